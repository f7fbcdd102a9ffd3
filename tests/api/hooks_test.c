// What a hook may say, who is asked, and who builds its constants.
#include "support.h"

static const char guest[] = "func.func @f(%x: i32) -> (i32, i32) {\n"
                            "  %k = arith.constant 5 : i32\n"
                            "  %0:2 = \"guest.pair.op\"(%k, %x) : (i32, i32) -> (i32, i32)\n"
                            "  return %0#0, %0#1 : i32, i32\n"
                            "}";

static PlOp *parse_guest(void) {
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    return find_op(parse(guest), "guest.pair.op");
}

static void add_fallback(const char *prefix, PlFoldHook hook) {
    assert_ok(pl_context_add_fallback(context, prefix, &hook));
}

static uint32_t ask(PlOp *op) {
    PlMixed *results[2];
    uint32_t outcome = 0;
    assert_ok(pl_op_fold(context, op, false, results, &outcome));
    return outcome;
}

// Answers

static void forward_first(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_result(fold, 0, pl_mixed_attr(pl_fold_constant(fold, 0)));
}

static void partial_fold_mixes_in_the_kept_results(void **state) {
    PlOp *op = parse_guest();
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = forward_first});
    const PlOpSpec *spec = PL_OP("guest.again", .operands = PL_VALUES(pl_op_operand(op, 0)),
                                 .types = PL_TYPES(i32(), i32()));
    PlValue *values[2];
    start_listening();
    assert_ok(pl_build_or_fold(builder_before(op), spec, values, 2));
    assert_int_equal(integer_behind(values[0]), 5);
    assert_string_equal(pl_op_name(pl_value_op(values[1])), "guest.again");
    assert_string_equal(take_events(), "+arith.constant +guest.again");
}

static void forward_all_and_stay(PlFold *fold, PlOp *op, void *user_data) {
    for (size_t i = 0; i < pl_op_result_count(op); i++)
        pl_fold_set_result(fold, i, pl_mixed_value(pl_op_operand(op, i)));
    pl_fold_stay(fold);
}

static void op_that_stays_loses_only_its_uses(void **state) {
    PlOp *op = parse_guest();
    PlOp *function = pl_op_parent(op);
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = forward_all_and_stay});
    assert_int_equal(ask(op), PL_FOLD_REPLACES);
    run_passes(function, "canonicalize{test-convergence}");
    assert_int_equal(count_ops(function, "guest.pair.op"), 1);
    assert_contains(op_text(function), "return %c5_i32, %arg0");
}

static void write_what_is_there(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_operands(fold, PL_VALUES(pl_op_operand(op, 0), pl_op_operand(op, 1)));
    pl_fold_set_attr(fold, "absent", NULL);
}

static void writing_an_equal_value_is_no_change(void **state) {
    PlOp *op = parse_guest();
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = write_what_is_there});
    assert_int_equal(ask(op), 0);
}

static bool change_then_fail(PlFold *fold, PlOp *op, PlMixed **results, void *seen) {
    results[0] = pl_mixed_value(pl_op_operand(op, 0));
    pl_fold_set_operands(fold, PL_VALUES(pl_op_operand(op, 1)));
    *(PlAttr **)seen = pl_fold_constant(fold, 0);
    return false;
}

static void failed_hook_is_undone_and_constants_are_read_again(void **state) {
    PlOp *op = parse_guest();
    PlAttr *seen = pl_attr_unit(context);
    add_fallback("guest",
                 (PlFoldHook){PL_VERSION, .all_or_nothing = change_then_fail, .user_data = &seen});
    assert_int_equal(ask(op), 0);
    assert_null(seen);
    assert_int_equal(pl_op_operand_count(op), 2);

    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = forward_first});
    assert_int_equal(ask(op), PL_FOLD_REPLACES);
}

static void swap(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_swap_regions(fold, 0, 1);
}

static void regions_change_places_and_a_trial_restores_them(void **state) {
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    PlOp *op = find_op(parse("\"guest.two\"() ({ \"other.op\"() : () -> () }, {}) : () -> ()"),
                       "guest.two");
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = swap});
    uint32_t outcome = 0;
    assert_ok(pl_op_fold(context, op, true, NULL, &outcome));
    assert_int_equal(outcome, PL_FOLD_CHANGED);
    assert_non_null(body_of(op));
    assert_int_equal(ask(op), PL_FOLD_CHANGED);
    assert_null(body_of(op));
}

static void count_up(PlFold *fold, PlOp *op, void *count) {
    pl_fold_set_attr(fold, "count", i32_attr(++*(int *)count));
}

static void try_fold_stops_at_its_limit(void **state) {
    PlOp *op = parse_guest();
    int count = 0;
    add_fallback("guest",
                 (PlFoldHook){PL_VERSION, "count_up", .per_result = count_up, .user_data = &count});
    PlValue *values[2];
    uint32_t outcome = 0;
    assert_ok(pl_try_fold(builder_before(op), op, values, &outcome));
    assert_int_equal(count, 1000);
    assert_ok(pl_context_set(context, PL_CHECK_FOLDS, 1));
    assert_refused(pl_try_fold(builder_before(op), op, values, &outcome),
                   "'count_up' never settles");
}

static void give_constant(PlFold *fold, PlOp *op, void *constant) {
    pl_fold_set_result(fold, 0, pl_mixed_attr(constant));
}

static void set_third_result(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_result(fold, 2, NULL);
}

static void wrong_answers_are_errors(void **state) {
    PlOp *op = parse_guest();
    PlContext *other = pl_context_create(NULL);
    PlMixed *results[2];
    uint32_t outcome = 0;
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = set_third_result});
    assert_refused(pl_op_fold(context, op, false, results, &outcome), "there is no result #2");
    add_fallback("guest.pair", (PlFoldHook){PL_VERSION, .per_result = give_constant,
                                            .user_data = (void *)pl_attr_unit(other)});
    assert_refused(pl_op_fold(context, op, false, results, &outcome), "of another context");
    pl_context_destroy(other);
}

// Who is asked

static Text asked;

static void sign(PlFold *fold, PlOp *op, void *name) {
    append_text(name, strlen(name), &asked);
}

static PlMixed *sign_single(PlFold *fold, PlOp *op, void *name) {
    sign(fold, op, name);
    return NULL;
}

static const PlDialectDef guest_dialect = {
    PL_VERSION,
    "guest",
    .ops = PL_LIST(PlOpDef,
                   &(const PlOpDef){"guest.pair.op", .signature = "(in: any*) -> (out: any*)"}),
    .fallbacks = PL_LIST(PlFoldHook,
                         &(const PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "own "}),
};

static void longest_prefix_first_then_in_order_of_registration(void **state) {
    add_fallback("", (PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "all "});
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "before "});
    assert_ok(pl_context_add_dialect(context, &guest_dialect));
    PlOp *op = parse_guest();
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "after "});
    add_fallback("guest.pair.op", (PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "op "});
    add_fallback("guest.pa", (PlFoldHook){PL_VERSION, .per_result = sign, .user_data = "part "});
    add_fallback("guest.pair",
                 (PlFoldHook){PL_VERSION, .single_result = sign_single, .user_data = "single "});
    assert_int_equal(ask(op), 0);
    assert_string_equal(asked.data, "op before own after all ");
}

static void fallback_serves_a_builtin_dialect(void **state) {
    PlOp *module = parse("func.func @f(%x: i32) -> i32 {\n"
                         "  %0 = math.ctpop %x : i32\n"
                         "  return %0 : i32\n"
                         "}");
    run_passes(module, "canonicalize");
    add_fallback("math", (PlFoldHook){PL_VERSION, .per_result = give_constant,
                                      .user_data = (void *)i32_attr(3)});
    run_passes(module, "canonicalize");
    assert_contains(op_text(module), "return %c3_i32");
}

// Who builds the constants

static PlOp *build_llvm_constant(PlBuilder *builder, PlAttr *value, PlType *type, void *user_data) {
    return pl_build(builder, PL_OP("llvm.mlir.constant", .types = PL_TYPES(type),
                                   .attrs = PL_NAMED_ATTRS({"value", value})));
}

static PlOp *decline(PlBuilder *builder, PlAttr *value, PlType *type, void *user_data) {
    return NULL;
}

static const char *name_of_replacement(PlOp *op) {
    PlValue *values[2];
    uint32_t outcome = 0;
    assert_ok(pl_try_fold(builder_before(op), op, values, &outcome));
    return pl_op_name(pl_value_op(values[0]));
}

static void longest_prefix_materializes_and_a_decline_is_final(void **state) {
    PlOp *op = parse_guest();
    add_fallback("guest", (PlFoldHook){PL_VERSION, .per_result = forward_first});
    assert_string_equal(name_of_replacement(op), "arith.constant");
    assert_ok(pl_context_add_materializer(context, "", build_llvm_constant, NULL));
    assert_string_equal(name_of_replacement(op), "llvm.mlir.constant");
    assert_ok(pl_context_add_materializer(context, "guest.pair", decline, NULL));
    assert_ok(pl_context_add_materializer(context, "guest", build_llvm_constant, NULL));
    assert_string_equal(name_of_replacement(op), "guest.pair.op");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(partial_fold_mixes_in_the_kept_results),
        TEST(op_that_stays_loses_only_its_uses),
        TEST(writing_an_equal_value_is_no_change),
        TEST(failed_hook_is_undone_and_constants_are_read_again),
        TEST(regions_change_places_and_a_trial_restores_them),
        TEST(try_fold_stops_at_its_limit),
        TEST(wrong_answers_are_errors),
        TEST(longest_prefix_first_then_in_order_of_registration),
        TEST(fallback_serves_a_builtin_dialect),
        TEST(longest_prefix_materializes_and_a_decline_is_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
