// Asking for a fold: plainly, as a trial, as try-fold and as create-or-fold.
#include "support.h"

static const char arithmetic[] = "func.func @f(%x: i32) -> i32 {\n"
                                 "  %k = arith.constant 2 : i32\n"
                                 "  %swapped = arith.muli %k, %x : i32\n"
                                 "  %sum = arith.addi %k, %k : i32\n"
                                 "  %both = arith.xori %swapped, %sum : i32\n"
                                 "  return %both : i32\n"
                                 "}";

static PlValue *argument_of(PlOp *module) {
    return pl_block_argument(body_of(find_op(module, "func.func")), 0);
}

static PlValue *constant(PlBuilder *builder, int64_t value) {
    return pl_build_value(
        builder, PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", i32_attr(value)})));
}

static void request_replaces_nothing(void **state) {
    PlOp *module = parse(arithmetic);
    PlMixed *result = NULL;
    uint32_t outcome = 0;
    start_listening();
    assert_ok(pl_op_fold(context, find_op(module, "arith.addi"), false, &result, &outcome));
    assert_int_equal(outcome, PL_FOLD_REPLACES | PL_FOLD_REPLACES_OP);
    assert_ptr_equal(pl_mixed_as_attr(result), i32_attr(4));
    assert_null(pl_mixed_as_value(result));
    assert_string_equal(take_events(), "");
}

static void constant_folds_to_its_attribute(void **state) {
    PlOp *op = find_op(parse(arithmetic), "arith.constant");
    PlMixed *result = NULL;
    PlValue *value = NULL;
    uint32_t outcome = 0;
    assert_ok(pl_op_fold(context, op, false, &result, &outcome));
    assert_ptr_equal(result, pl_mixed_attr(i32_attr(2)));

    assert_ok(pl_try_fold(builder_before(op), op, &value, &outcome));
    assert_int_equal(outcome, 0);
    assert_ptr_equal(value, pl_op_result(op, 0));
}

static void change_in_place_is_heard_once(void **state) {
    PlOp *module = parse(arithmetic);
    PlOp *product = find_op(module, "arith.muli");
    PlMixed *result = NULL;
    uint32_t outcome = 0;
    start_listening();
    assert_ok(pl_op_fold(context, product, false, &result, &outcome));
    assert_int_equal(outcome, PL_FOLD_CHANGED);
    assert_ptr_equal(pl_op_operand(product, 0), argument_of(module));
    assert_string_equal(take_events(), "~arith.muli");
}

static void trial_leaves_no_trace(void **state) {
    PlOp *module = parse(arithmetic);
    PlOp *product = find_op(module, "arith.muli");
    PlValue *two = pl_op_operand(product, 0);
    PlOp *newest_user = pl_use_op(pl_value_first_use(two));
    PlMixed *result = NULL;
    uint32_t outcome = 0;
    start_listening();
    assert_ok(pl_op_fold(context, product, true, &result, &outcome));
    assert_int_equal(outcome, PL_FOLD_CHANGED);
    assert_ptr_equal(pl_op_operand(product, 0), two);
    assert_ptr_equal(pl_use_op(pl_value_first_use(two)), newest_user);
    assert_string_equal(take_events(), "");
}

static void try_fold_builds_at_the_insertion_point_and_erases_nothing(void **state) {
    PlOp *module = parse(arithmetic);
    PlOp *end = find_op(module, "func.return");
    PlValue *value = NULL;
    uint32_t outcome = 0;
    start_listening();
    assert_ok(pl_try_fold(builder_before(end), find_op(module, "arith.addi"), &value, &outcome));
    assert_int_equal(outcome, PL_FOLD_REPLACES | PL_FOLD_REPLACES_OP);
    assert_int_equal(integer_behind(value), 4);
    assert_ptr_equal(pl_op_next(pl_value_op(value)), end);
    assert_string_equal(take_events(), "+arith.constant");
}

static void try_fold_goes_on_after_a_change_in_place(void **state) {
    PlOp *module = parse("func.func @f(%x: i32) -> i32 {\n"
                         "  %one = arith.constant 1 : i32\n"
                         "  %0 = arith.muli %one, %x : i32\n"
                         "  return %0 : i32\n"
                         "}");
    PlOp *product = find_op(module, "arith.muli");
    PlValue *value = NULL;
    uint32_t outcome = 0;
    assert_ok(pl_try_fold(builder_before(product), product, &value, &outcome));
    assert_int_equal(outcome, PL_FOLD_CHANGED | PL_FOLD_REPLACES | PL_FOLD_REPLACES_OP);
    assert_ptr_equal(value, argument_of(module));
}

static void folded_op_never_appears(void **state) {
    PlOp *module = parse(arithmetic);
    PlBuilder *builder = builder_before(find_op(module, "func.return"));
    PlValue *two = constant(builder, 2);
    PlValue *three = constant(builder, 3);
    start_listening();
    PlValue *sum = pl_build_value(builder, PL_OP("arith.addi", .operands = PL_VALUES(two, three)));
    assert_int_equal(integer_behind(sum), 5);
    assert_string_equal(take_events(), "+arith.constant");

    PlValue *x = argument_of(module);
    PlValue *product = pl_build_value(builder, PL_OP("arith.muli", .operands = PL_VALUES(sum, x)));
    assert_ptr_equal(pl_op_operand(pl_value_op(product), 1), sum);
    assert_string_equal(take_events(), "+arith.muli");
    assert_int_equal(count_ops(module, "arith.addi"), 1);
}

static void create_or_fold_gives_every_result(void **state) {
    PlBuilder *builder = builder_before(find_op(parse(arithmetic), "func.return"));
    PlValue *most = constant(builder, -1);
    const PlOpSpec *spec = PL_OP("arith.mului_extended", .operands = PL_VALUES(most, most));
    PlValue *halves[2];
    assert_ok(pl_build_or_fold(builder, spec, halves, 2));
    assert_int_equal(integer_behind(halves[0]), 1);
    assert_int_equal(integer_behind(halves[1]), -2);
    assert_refused(!pl_build_value(builder, spec), "room for exactly the op's results");
}

static void invalid_op_is_not_folded(void **state) {
    PlOp *module = parse(arithmetic);
    PlBuilder *builder = builder_before(find_op(module, "func.return"));
    PlValue *x = argument_of(module);
    start_listening();
    assert_refused(!pl_build_value(builder, PL_OP("arith.addf", .operands = PL_VALUES(x, x))),
                   "'arith.addf' op");
    assert_string_equal(take_events(), "");
    assert_int_equal(count_ops(module, "arith.addf"), 0);
}

// x ^ y = (x | y) - (x & y)
static bool expand_xor(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValues operands = PL_VALUES(pl_op_operand(op, 0), pl_op_operand(op, 1));
    PlValue *either = pl_build_value(builder, PL_OP("arith.ori", .operands = operands));
    PlValue *both = pl_build_value(builder, PL_OP("arith.andi", .operands = operands));
    PlValue *zero = pl_build_value(builder, PL_OP("arith.subi", .operands = PL_VALUES(both, both)));
    *(int64_t *)user_data = integer_behind(zero);
    PlValue *result =
        pl_build_value(builder, PL_OP("arith.subi", .operands = PL_VALUES(either, both)));
    return pl_op_replace(pl_builder_context(builder), op, PL_VALUES(result)) == PL_OK;
}

static void create_or_fold_in_a_pattern(void **state) {
    PlOp *module = parse(arithmetic);
    int64_t folded = -1;
    PlPattern pattern = {PL_VERSION, "expand_xor", "arith.xori", .rewrite = expand_xor,
                         .user_data = &folded};
    assert_ok(pl_apply_patterns(context, module, PL_LIST(PlPattern, &pattern)));
    assert_int_equal(folded, 0);
    assert_int_equal(count_ops(module, "arith.xori"), 0);
    assert_int_equal(count_ops(module, "arith.subi"), 1);
}

static void greedy_driver_tells_listeners(void **state) {
    PlOp *module = parse(arithmetic);
    start_listening();
    run_passes(module, "canonicalize");
    assert_contains(take_events(), "~arith.muli +arith.constant ~arith.xori -arith.addi");
    stop_listening();
    assert_ok(pl_op_erase(context, module));
    assert_string_equal(take_events(), "");
}

static void limit_keeps_a_large_constant_unfolded(void **state) {
    PlOp *module = parse("func.func @f() -> vector<4xi32> {\n"
                         "  %k = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>\n"
                         "  %0 = arith.muli %k, %k : vector<4xi32>\n"
                         "  return %0 : vector<4xi32>\n"
                         "}");
    assert_ok(pl_context_set(context, PL_FOLD_LIMIT, 15));
    run_passes(module, "canonicalize");
    assert_int_equal(count_ops(module, "arith.muli"), 1);
    assert_ok(pl_context_set(context, PL_FOLD_LIMIT, 16));
    run_passes(module, "canonicalize");
    assert_contains(op_text(module), "dense<[1, 4, 9, 16]>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(request_replaces_nothing),
        TEST(constant_folds_to_its_attribute),
        TEST(change_in_place_is_heard_once),
        TEST(trial_leaves_no_trace),
        TEST(try_fold_builds_at_the_insertion_point_and_erases_nothing),
        TEST(try_fold_goes_on_after_a_change_in_place),
        TEST(folded_op_never_appears),
        TEST(create_or_fold_gives_every_result),
        TEST(invalid_op_is_not_folded),
        TEST(create_or_fold_in_a_pattern),
        TEST(greedy_driver_tells_listeners),
        TEST(limit_keeps_a_large_constant_unfolded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
