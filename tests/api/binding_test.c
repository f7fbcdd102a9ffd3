// What a binding to another language needs: errors at once, dead handles that tell, safe readers.
#include "support.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(error_names_the_op_and_the_operand),
        TEST(error_that_a_hook_takes_is_handled),
        TEST(weak_handles_die_with_their_objects),
        TEST(readers_give_null_past_the_end),
        TEST(readers_give_null_for_null),
        TEST(greedy_driver_stops_at_its_limits),
        TEST(greedy_driver_canonicalizes_and_simplifies_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
