// What a binding to another language needs: errors at once, dead handles that tell, safe readers.
#include "support.h"

#include <stdlib.h>

static const char two_functions[] = "func.func @f(%x: i32) -> i32 {\n"
                                    "  %0 = arith.addi %x, %x : i32\n"
                                    "  %dead = arith.muli %x, %x : i32\n"
                                    "  return %0 : i32\n"
                                    "}\n"
                                    "func.func @g() { return }";

// Errors

static void keep_message(PlSeverity severity, PlLocation location, const char *message,
                         void *text) {
    append_text(message, strlen(message), text);
}

static PlOp *build_with_null_operand(PlBuilder *builder, PlValue *first) {
    return pl_build(builder, PL_OP("arith.subi", .operands = PL_VALUES(first, NULL)));
}

static void error_names_the_op_and_the_operand(void **state) {
    PlOp *add = find_op(parse(two_functions), "arith.addi");
    assert_refused(!build_with_null_operand(builder_before(add), pl_op_operand(add, 0)),
                   "pl_build: operand #1 is null (for 'arith.subi')");
    Text taken = {0};
    assert_true(pl_context_take_error(context, keep_message, &taken));
    assert_contains(taken.data, "operand #1 is null");
    assert_false(pl_context_take_error(context, keep_message, &taken));
}

static bool fail_and_recover(PlBuilder *builder, PlOp *op, void *text) {
    assert_null(build_with_null_operand(builder, pl_op_operand(op, 0)));
    assert_true(pl_context_take_error(context, keep_message, text));
    return pl_op_replace(context, op, PL_VALUES(pl_op_operand(op, 0))) == PL_OK;
}

static void error_that_a_hook_takes_is_handled(void **state) {
    Text taken = {0};
    PlPattern pattern = {PL_VERSION, "recover", "arith.addi", .rewrite = fail_and_recover, &taken};
    PlOp *module = parse(two_functions);
    assert_ok(pl_apply_patterns(context, module, PL_LIST(PlPattern, &pattern)));
    assert_contains(taken.data, "operand #1 is null");
    assert_string_equal(take_diagnostics(), "");
    assert_int_equal(count_ops(module, "arith.addi"), 0);
}

// Weak handles

static void weak_handles_die_with_their_objects(void **state) {
    assert_ok(pl_context_set(context, PL_THREADS, 2));
    PlOp *module = parse(two_functions), *function = find_op(module, "func.func");
    PlWeak *dead = pl_op_weak(context, find_op(module, "arith.muli"));
    PlWeak *inner[] = {pl_value_weak(context, pl_op_result(find_op(module, "arith.addi"), 0)),
                       pl_value_weak(context, pl_block_argument(body_of(function), 0)),
                       pl_block_weak(context, body_of(function))};
    run_passes(module, "func.func(canonicalize)");
    assert_false(pl_weak_is_alive(dead));
    for (size_t i = 0; i < 3; i++)
        assert_true(pl_weak_is_alive(inner[i]));
    assert_ok(pl_op_erase(context, function));
    // This takes the memory that has been freed.
    parse(two_functions);
    for (size_t i = 0; i < 3; i++) {
        assert_false(pl_weak_is_alive(inner[i]));
        pl_weak_destroy(inner[i]);
    }
    pl_weak_destroy(dead);
}

// Readers

static void readers_give_null_past_the_end(void **state) {
    PlOp *add = find_op(parse(two_functions), "arith.addi");
    assert_null(pl_op_operand(add, 2));
    assert_null(pl_op_operand(add, (size_t)1 << 32));
    assert_null(pl_op_result(add, 1));
    assert_null(pl_op_region(add, 0));
    assert_null(pl_op_successor(add, 0));
    assert_null(pl_block_argument(pl_op_block(add), 1));
}

static void readers_give_null_for_null(void **state) {
    assert_null(pl_op_name(NULL));
    assert_null(pl_op_attr(NULL, "value"));
    assert_null(pl_op_next_nested(NULL, NULL));
    assert_null(pl_type_element(pl_value_type(pl_op_operand(NULL, 0))));
    assert_null(pl_block_first_op(pl_region_first_block(pl_op_region(NULL, 0))));
    assert_null(pl_use_op(pl_use_next(pl_value_first_use(NULL))));
    assert_null(pl_fold_constant(NULL, 0));
    assert_int_equal(pl_type_shape(NULL).count, 0);
}

// The greedy driver's options

static bool count_up(PlBuilder *builder, PlOp *op, void *user_data) {
    int64_t count = 0;
    pl_attr_as_integer(pl_op_attr(op, "count"), &count);
    return pl_op_set_attr(context, op, "count", i32_attr(count + 1)) == PL_OK;
}

static void greedy_driver_stops_at_its_limits(void **state) {
    static const PlPattern pattern = {PL_VERSION, "count", "arith.addi", .rewrite = count_up};
    PlOp *module = parse(two_functions);
    PlGreedyOptions options = {PL_VERSION, PL_LIST(PlPattern, &pattern), .max_iterations = 2,
                               .max_rewrites = 3};
    bool has_converged = true;
    assert_ok(pl_apply_patterns_with(context, module, &options, &has_converged));
    assert_false(has_converged);
    assert_ptr_equal(pl_op_attr(find_op(module, "arith.addi"), "count"), i32_attr(6));
}

static void greedy_driver_canonicalizes_and_simplifies_if_asked(void **state) {
    PlOp *module = parse("func.func @f() {\n"
                         "  cf.br ^next\n"
                         "^next:\n"
                         "  return\n"
                         "^unreachable:\n"
                         "  return\n"
                         "}");
    PlGreedyOptions options = {PL_VERSION};
    assert_ok(pl_apply_patterns_with(context, module, &options, NULL));
    assert_int_equal(count_ops(module, "func.return"), 1);
    assert_int_equal(count_ops(module, "cf.br"), 1);
    options.canonicalizes = true;
    assert_ok(pl_apply_patterns_with(context, module, &options, NULL));
    assert_int_equal(count_ops(module, "cf.br"), 0);
}

// Unfinished IR

static void op_is_verified_alone(void **state) {
    PlOp *module = parse(two_functions);
    PlOp *add = find_op(module, "arith.addi");
    PlOp *call = pl_build(
        builder_before(add),
        PL_OP("func.call", .attrs = PL_NAMED_ATTRS({"callee", pl_attr_parse(context, "@later")})));
    assert_ok(pl_op_verify_alone(context, call));
    assert_refused(pl_op_verify(context, call) == PL_ERROR, "@later");

    assert_ok(pl_value_set_type(context, pl_op_result(add, 0), pl_type_float(context, 32)));
    assert_ok(pl_op_verify_alone(context, pl_op_parent(add)));
    assert_refused(pl_op_verify_alone(context, add) == PL_ERROR, "'arith.addi' op");
    assert_refused(pl_op_verify_alone(context, NULL) == PL_ERROR, "the op is null");
}

static void caller_of_an_unfinished_function_is_printed_in_generic_form(void **state) {
    PlOp *module = parse("func.func private @callee()\n"
                         "func.func @caller() { call @callee() : () -> () return }");
    PlOp *callee = find_op(module, "func.func");
    assert_ok(pl_op_set_attr(context, callee, "function_type", NULL));
    Text text = {0};
    PlPrintOptions options = {PL_VERSION, .local_scope = true};
    assert_ok(pl_op_print(context, pl_op_next(callee), &options, append_text, &text));
    assert_contains(text.data, "\"func.call\"()");
}

static bool erase_and_fail(PlBuilder *builder, PlOp *op, void *run_count) {
    ++*(int *)run_count;
    assert_ok(pl_op_replace(context, op, PL_VALUES(pl_op_operand(op, 0))));
    pl_report(context, PL_SEVERITY_ERROR, PL_UNKNOWN_LOCATION, "failed half-way");
    return false;
}

static void no_pattern_is_tried_after_one_that_fails(void **state) {
    int run_count = 0;
    PlPattern pattern = {PL_VERSION, "fail", "arith.addi", .rewrite = erase_and_fail, &run_count};
    PlStatus status =
        pl_apply_patterns(context, parse(two_functions), PL_LIST(PlPattern, &pattern, &pattern));
    assert_refused(status == PL_ERROR, "failed half-way");
    assert_int_equal(run_count, 1);
}

// Large constants

static void *allocate(size_t size, void *released) {
    return malloc(size);
}

static void release(void *memory, size_t size, void *released) {
    *(size_t *)released += size;
    free(memory);
}

enum { LARGE_SIZE = 1 << 22 };

static bool erase_a_constant_that_was_read(const PlPass *pass, PlOp *module, void *released) {
    PlAttr *large = pl_op_attr(find_op(module, "arith.constant"), "value");
    size_t released_before = *(size_t *)released;
    assert_ok(pl_apply_patterns(pl_op_context(module), module, NULL));
    assert_int_equal(count_ops(module, "arith.constant"), 0);
    assert_true(*(size_t *)released - released_before < LARGE_SIZE);
    return pl_attr_kind(large) == PL_ATTR_DENSE;
}

static bool build_a_large_constant(const PlPass *pass, PlOp *module, void *released) {
    static const char bytes[LARGE_SIZE] = {1};
    PlContext *own = pl_op_context(module);
    PlType *type =
        pl_type_shaped(own, PL_TYPE_TENSOR, PL_INTS(LARGE_SIZE), pl_type_integer(own, 8));
    PlAttr *large = pl_attr_from_bytes(own, type, (PlString){bytes, LARGE_SIZE});
    PlBuilder *builder = pl_builder_create(own);
    assert_ok(pl_builder_move(builder, body_of(module), NULL));
    return pl_build(builder, PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", large})));
}

static void large_constant_lasts_while_its_hook_runs_a_driver(void **state) {
    size_t released = 0;
    PlPassDef build = {PL_VERSION, "build", .run = build_a_large_constant};
    PlPassDef erase = {PL_VERSION, "erase", .run = erase_a_constant_that_was_read, &released};
    PlContext *own = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &released});
    assert_ok(pl_context_add_pass(own, &build));
    assert_ok(pl_context_add_pass(own, &erase));
    PlPipeline *pipeline = pl_pipeline_create(own, NULL);
    assert_ok(pl_pipeline_add(pipeline, "build,erase"));
    assert_ok(pl_pipeline_run(pipeline, pl_op_parse(own, &(PlSource){PL_VERSION, .text = {""}})));
    assert_true(released >= LARGE_SIZE);
    pl_context_destroy(own);
}

static bool retain_the_constant(const PlPass *pass, PlOp *module, void *retained) {
    *(PlAttr **)retained = pl_op_attr(find_op(module, "arith.constant"), "value");
    pl_attr_retain(*(PlAttr **)retained);
    return true;
}

static void retained_constant_lasts_until_it_is_released(void **state) {
    size_t released = 0;
    PlAttr *large = NULL;
    PlPassDef build = {PL_VERSION, "build", .run = build_a_large_constant};
    PlPassDef retain = {PL_VERSION, "retain", .run = retain_the_constant, &large};
    PlContext *own = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &released});
    assert_ok(pl_context_add_pass(own, &build));
    assert_ok(pl_context_add_pass(own, &retain));
    PlPipeline *pipeline = pl_pipeline_create(own, NULL);
    assert_ok(pl_pipeline_add(pipeline, "build,retain,canonicalize"));
    assert_ok(pl_pipeline_run(pipeline, pl_op_parse(own, &(PlSource){PL_VERSION, .text = {""}})));
    assert_true(released < LARGE_SIZE);
    pl_attr_release(large);
    assert_true(released >= LARGE_SIZE);
    pl_attr_retain(NULL);
    pl_attr_release(NULL);
    pl_context_destroy(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(error_names_the_op_and_the_operand),
        TEST(error_that_a_hook_takes_is_handled),
        TEST(weak_handles_die_with_their_objects),
        TEST(readers_give_null_past_the_end),
        TEST(readers_give_null_for_null),
        TEST(greedy_driver_stops_at_its_limits),
        TEST(greedy_driver_canonicalizes_and_simplifies_if_asked),
        TEST(op_is_verified_alone),
        TEST(no_pattern_is_tried_after_one_that_fails),
        TEST(caller_of_an_unfinished_function_is_printed_in_generic_form),
        TEST(large_constant_lasts_while_its_hook_runs_a_driver),
        TEST(retained_constant_lasts_until_it_is_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
