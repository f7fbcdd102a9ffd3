// A user's hand-written syntax for ops, types and attributes.
#include "support.h"

// !toy.grid<2 by 3>, and #toy.range<2 by 3>

static PlAttr *parse_pair(PlParser *parser, const void *user_data) {
    PlContext *owner = pl_parser_context(parser);
    int64_t first = 0;
    int64_t second = 0;
    if (!pl_parse_token(parser, "<") || !pl_parse_integer(parser, &first) ||
        !pl_parse_token(parser, "by") || !pl_parse_integer(parser, &second) ||
        !pl_parse_token(parser, ">"))
        return NULL;
    return pl_attr_array(owner, PL_ATTRS(i32_attr(first), i32_attr(second)));
}

static int64_t parameter(PlAttr *parameters, size_t index) {
    int64_t number = 0;
    assert_true(pl_attr_as_integer(pl_attr_elements(parameters).items[index], &number));
    return number;
}

static void print_pair(PlPrinter *printer, PlAttr *parameters, const void *user_data) {
    pl_print_text(printer, "<");
    pl_print_integer(printer, parameter(parameters, 0));
    pl_print_text(printer, " by ");
    pl_print_integer(printer, parameter(parameters, 1));
    pl_print_text(printer, ">");
}

static const char *check_order(PlAttr *parameters, const void *user_data) {
    return parameter(parameters, 0) <= parameter(parameters, 1) ? NULL : "the range is empty";
}

static const PlKindDef grid = {"toy.grid", .parse = parse_pair, .print = print_pair};
static const PlKindDef range = {"toy.range", .parse = parse_pair, .print = print_pair,
                                .check = check_order};

// %r = toy.let %x = %y scaled 4 : i32 {...} {attributes}

static bool parse_let(PlParser *parser, PlOpState *state) {
    PlValueName inner;
    PlValueName outer;
    if (!pl_parse_value_name(parser, &inner) || !pl_parse_token(parser, "=") ||
        !pl_parse_value_name(parser, &outer))
        return false;
    if (pl_parse_if(parser, "scaled")) {
        PlAttr *scale = pl_parse_attr(parser, i32());
        if (!scale || pl_state_set_attr(state, "scale", scale) != PL_OK)
            return false;
    }
    if (!pl_parse_if(parser, ":"))
        return pl_parse_error(parser, "a let needs a type");
    PlType *type = pl_parse_type(parser);
    return type && pl_parse_add_operand(parser, state, &outer, type) &&
           pl_state_add_type(state, type) == PL_OK &&
           pl_parse_region(parser, state, &inner, PL_TYPES(type)) &&
           pl_parse_attr_dict(parser, state);
}

static void print_let(PlPrinter *printer, PlOp *op) {
    pl_print_text(printer, " ");
    pl_print_value(printer, pl_block_argument(body_of(op), 0));
    pl_print_text(printer, " = ");
    pl_print_value(printer, pl_op_operand(op, 0));
    if (pl_op_attr(op, "scale")) {
        pl_print_text(printer, " scaled ");
        pl_print_attr(printer, pl_op_attr(op, "scale"), false);
    }
    pl_print_text(printer, " : ");
    pl_print_type(printer, pl_value_type(pl_op_result(op, 0)));
    pl_print_text(printer, " ");
    pl_print_region(printer, pl_op_region(op, 0), false);
    pl_print_attr_dict(printer, op, PL_LIST(char, "scale"));
}

static void name_let(PlNamer *namer, PlOp *op) {
    pl_name_value(namer, pl_op_result(op, 0), "the result");
    pl_name_value(namer, pl_block_argument(body_of(op), 0), "it");
}

static const PlOpDef let = {
    "toy.let",
    .signature = "(input: T) -> (result: T) {scale: i32?} [body: block]",
    .traits = PL_NO_TERMINATOR,
    .parse = parse_let,
    .print = print_let,
    .name_values = name_let,
};

// toy.goto ^bb1

static bool parse_goto(PlParser *parser, PlOpState *state) {
    return pl_parse_successor(parser, state);
}

static void print_goto(PlPrinter *printer, PlOp *op) {
    pl_print_text(printer, " ");
    pl_print_successor(printer, pl_op_successor(op, 0));
}

static const PlOpDef go_to = {"toy.goto", .signature = "^(target)", .traits = PL_TERMINATOR,
                              .parse = parse_goto, .print = print_goto};

// %r = toy.repeat %x, 3 : i32, which gives a vector<3xi32>

static bool infer_repeat(PlOpState *state) {
    int64_t count = 0;
    assert_string_equal(pl_state_def(state)->user_data, "its own data");
    assert_true(pl_attr_as_integer(pl_state_attr(state, "count"), &count));
    PlType *element = pl_value_type(pl_state_operands(state).items[0]);
    PlType *type = pl_type_shaped(context, PL_TYPE_VECTOR, PL_INTS(count), element);
    return type && pl_state_add_type(state, type) == PL_OK;
}

static const PlOpDef repeat = {
    "toy.repeat",
    .signature = "(input: any) -> (result: vector) {count: i64}",
    .format = "$input `,` $count attr-dict `:` type($input)",
    .infer_types = infer_repeat,
    .user_data = "its own data",
};

static const PlDialectDef toy = {
    PL_VERSION,
    "toy",
    .ops = PL_LIST(PlOpDef, &let, &go_to, &repeat),
    .types = PL_LIST(PlKindDef, &grid),
    .attributes = PL_LIST(PlKindDef, &range),
};

static bool is_refused(const char *text) {
    return !pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
}

static void ops_round_trip(void **state) {
    static const char text[] =
        "module {\n"
        "  func.func @f(%arg0: !toy.grid<2 by -3>, %arg1: i32) -> vector<3xi32> {\n"
        "    %the_result = toy.let %it = %arg0 scaled 4 : !toy.grid<2 by -3> {\n"
        "      %1 = toy.repeat %arg1, 2 : i32\n"
        "    } {span = #toy.range<1 by 2>}\n"
        "    toy.goto ^bb1\n"
        "  ^bb1:  // pred: ^bb0\n"
        "    %0 = toy.repeat %arg1, 3 : i32\n"
        "    return %0 : vector<3xi32>\n"
        "  }\n"
        "}\n";
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_string_equal(op_text(parse(text)), text);
}

static void errors_of_hooks_are_reported(void **state) {
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_refused(is_refused("%0 = toy.let %a = %b {}"), "a let needs a type");
    assert_refused(is_refused("%0 = toy.let %a, %b"), "'='");
    assert_refused(is_refused("%k = arith.constant 1 : i32\n%0 = toy.repeat %k, -1 : i32"),
                   "error");
    assert_refused(!pl_type_parse(context, "!toy.grid<2, 3>"), "'by'");
    assert_refused(!pl_attr_parse(context, "#toy.range<3 by 2>"), "the range is empty");
}

static void attribute_is_the_same_built_or_read(void **state) {
    assert_ok(pl_context_add_dialect(context, &toy));
    PlAttr *built = pl_attr_custom(context, "toy.range", PL_ATTRS(i32_attr(1), i32_attr(2)), NULL);
    assert_ptr_equal(built, pl_attr_parse(context, "#toy.range<1 by 2>"));
    assert_true(pl_attr_is(built, "toy.range"));
    assert_refused(!pl_attr_custom(context, "toy.range", PL_ATTRS(i32_attr(2), i32_attr(1)), NULL),
                   "the range is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(ops_round_trip),
        TEST(errors_of_hooks_are_reported),
        TEST(attribute_is_the_same_built_or_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
