// A `parse` hook sees each occurrence once and in order, unless it says that it keeps no state.
#include "support.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

// Enough to be read in pieces.
enum { LINES = 60000 };

static atomic_int calls;

static bool parse_numbered_op(PlParser *parser, PlOpState *state) {
    return pl_state_set_attr(state, "number", i32_attr(calls++)) == PL_OK;
}

static void print_nothing(PlPrinter *printer, PlOp *op) {
}

static PlAttr *parse_numbered_kind(PlParser *parser, const void *user_data) {
    return pl_attr_array(context, PL_ATTRS(i32_attr(calls++)));
}

static void print_no_parameters(PlPrinter *printer, PlAttr *parameters, const void *user_data) {
}

#define NUMBERED_OP .signature = "() -> ()", .parse = parse_numbered_op, .print = print_nothing
#define NUMBERED_KIND .parse = parse_numbered_kind, .print = print_no_parameters

static const PlOpDef next = {"toy.next", NUMBERED_OP};
static const PlOpDef same = {"toy.same", NUMBERED_OP, .traits = PL_STATELESS_PARSE};
static const PlKindDef fresh_type = {"toy.fresh", NUMBERED_KIND};
static const PlKindDef fresh_attr = {"toy.tag", NUMBERED_KIND};
static const PlDialectDef toy = {
    .version = PL_VERSION,
    .name = "toy",
    .ops = PL_LIST(PlOpDef, &next, &same),
    .types = PL_LIST(PlKindDef, &fresh_type),
    .attributes = PL_LIST(PlKindDef, &fresh_attr),
};

// The format may use the number of the line.
static PlOp *first_of_lines(const char *format) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    for (int i = 0; i < LINES; i++)
        fprintf(stream, format, i);
    fclose(stream);
    calls = 0;
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_ok(pl_context_set(context, PL_THREADS, 3));
    PlOp *module = parse(text);
    free(text);
    return pl_block_first_op(body_of(module));
}

static void assert_numbered(const char *format, PlAttr *(*number_of)(PlOp *op)) {
    int64_t count = 0;
    for (PlOp *op = first_of_lines(format); op; op = pl_op_next(op))
        assert_ptr_equal(number_of(op), i32_attr(count++));
    assert_int_equal(count, LINES);
    assert_int_equal(calls, LINES);
}

static PlAttr *number_of_op(PlOp *op) {
    return pl_op_attr(op, "number");
}

static void an_op(void **state) {
    assert_numbered("toy.next\n", number_of_op);
}

static PlAttr *number_of_type(PlOp *op) {
    return pl_type_parameters(pl_value_type(pl_op_result(op, 0))).items[0];
}

static void a_type_in_a_built_in_op(void **state) {
    assert_numbered("%%v%d = ub.poison : !toy.fresh\n", number_of_type);
}

static PlAttr *number_of_attr(PlOp *op) {
    return pl_attr_elements(pl_op_attr(op, "tag")).items[0];
}

static void an_attribute_in_a_built_in_op(void **state) {
    assert_numbered("%%v%d = arith.constant {tag = #toy.tag} true\n", number_of_attr);
}

static void a_hook_without_state_is_spared_the_repeats(void **state) {
    first_of_lines("toy.same\n");
    assert_in_range(calls, 1, LINES / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_op),
        TEST(a_type_in_a_built_in_op),
        TEST(an_attribute_in_a_built_in_op),
        TEST(a_hook_without_state_is_spared_the_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
