// Legalizing by folds and by patterns, and rolling back what falls short.
#include "support.h"

static const char sum_of_constants[] = "func.func @f() -> i32 {\n"
                                       "  %two = arith.constant 2 : i32\n"
                                       "  %three = arith.constant 3 : i32\n"
                                       "  %0 = arith.addi %two, %three : i32\n"
                                       "  return %0 : i32\n"
                                       "}";

static PlConversion *conversion_without(const char *illegal) {
    PlConversion *conversion = pl_conversion_create(context);
    assert_ok(pl_conversion_mark(conversion, "", PL_LEGAL));
    assert_ok(pl_conversion_mark(conversion, illegal, PL_ILLEGAL));
    return conversion;
}

static void add_pattern(PlConversion *conversion, PlPattern pattern) {
    assert_ok(pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &pattern), false));
}

static PlValue *returned(PlOp *module, size_t index) {
    return pl_op_operand(find_op(module, "func.return"), index);
}

static void assert_fails_without_a_trace(PlConversion *conversion, PlOp *module, const char *part) {
    Text before = {0};
    assert_ok(pl_op_print(context, module, NULL, append_text, &before));
    start_listening();
    assert_refused(pl_conversion_apply(conversion, module, PL_CONVERT_PARTIAL), part);
    stop_listening();
    assert_string_equal(op_text(module), before.data);
    assert_string_equal(take_events(), "");
}

// Replaces the op with one of another name, which is not folded.
static bool rename_op(PlBuilder *builder, PlOp *op, void *name) {
    PlOp *renamed = pl_build(
        builder, PL_OP(name, .operands = PL_VALUES(pl_op_operand(op, 0), pl_op_operand(op, 1))));
    return pl_op_replace(context, op, PL_VALUES(pl_op_result(renamed, 0))) == PL_OK;
}

static PlPattern renaming(const char *from, char *to) {
    return (PlPattern){PL_VERSION, to, from, .rewrite = rename_op, .user_data = to};
}

// Folds

static void fold_alone_legalizes(void **state) {
    PlOp *module = parse(sum_of_constants);
    assert_ok(pl_conversion_apply(conversion_without("arith.addi"), module, PL_CONVERT_FULL));
    assert_int_equal(integer_behind(returned(module, 0)), 5);
    assert_int_equal(count_ops(module, "arith.addi"), 0);
}

static PlLegality allow_below_five(PlConversion *conversion, PlOp *op, void *user_data) {
    return integer_behind(pl_op_result(op, 0)) < 5 ? PL_LEGAL : PL_ILLEGAL;
}

static void fold_with_an_illegal_constant_is_rolled_back(void **state) {
    PlOp *module = parse(sum_of_constants);
    PlConversion *conversion = conversion_without("arith.addi");
    assert_ok(pl_conversion_mark_dynamically(conversion, "arith.constant", allow_below_five, NULL));
    assert_fails_without_a_trace(conversion, module, "'arith.addi' op cannot be legalized");

    add_pattern(conversion, renaming("arith.addi", "arith.ori"));
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_int_equal(count_ops(module, "arith.ori"), 1);
    assert_int_equal(count_ops(module, "arith.constant"), 2);
}

static void second_is_seven(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_result(fold, 1, pl_mixed_attr(i32_attr(7)));
}

static bool forward_operand(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValue *operand = pl_op_operand(op, 0);
    return pl_op_replace(context, op, PL_VALUES(operand, operand)) == PL_OK;
}

static void partial_fold_holds_only_if_the_op_is_then_legalized(void **state) {
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    assert_ok(pl_context_add_fallback(context, "guest",
                                      &(PlFoldHook){PL_VERSION, .per_result = second_is_seven}));
    PlOp *module = parse("func.func @f(%x: i32) -> (i32, i32) {\n"
                         "  %0:2 = \"guest.pair\"(%x) : (i32) -> (i32, i32)\n"
                         "  return %0#0, %0#1 : i32, i32\n"
                         "}");
    PlConversion *conversion = conversion_without("guest");
    assert_fails_without_a_trace(conversion, module, "'guest.pair' op cannot be legalized");

    add_pattern(conversion,
                (PlPattern){PL_VERSION, .root = "guest.pair", .rewrite = forward_operand});
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_null(pl_value_op(returned(module, 0)));
    assert_int_equal(integer_behind(returned(module, 1)), 7);
}

static const char two_ops[] = "func.func @f(%x: i32) -> i32 {\n"
                              "  %two = arith.constant 2 : i32\n"
                              "  %0 = arith.addi %two, %x : i32\n"
                              "  %1 = arith.divui %0, %x : i32\n"
                              "  return %1 : i32\n"
                              "}";

static PlLegality allow_constant_on_the_right(PlConversion *conversion, PlOp *op, void *user_data) {
    return pl_value_constant(pl_op_operand(op, 1)) ? PL_LEGAL : PL_ILLEGAL;
}

static void change_in_place_legalizes_or_is_undone(void **state) {
    PlOp *module = parse(two_ops);
    PlConversion *conversion = conversion_without("arith.addi");
    assert_fails_without_a_trace(conversion, module, "'arith.addi' op cannot be legalized");

    assert_ok(pl_conversion_mark_dynamically(conversion, "arith.addi", allow_constant_on_the_right,
                                             NULL));
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_contains(op_text(module), "arith.addi %arg0, %c2_i32");
}

// Patterns

static bool give_up_half_way(PlBuilder *builder, PlOp *op, void *user_data) {
    rename_op(builder, op, "arith.ori");
    pl_op_set_attr(context, pl_op_parent(op), "touched", pl_attr_unit(context));
    return pl_decline(context, "the moon is full");
}

static void failed_conversion_leaves_the_ir_as_it_was(void **state) {
    PlConversion *conversion = conversion_without("arith.addi");
    assert_ok(pl_conversion_mark(conversion, "arith.divui", PL_ILLEGAL));
    add_pattern(conversion, renaming("arith.addi", "arith.subi"));
    add_pattern(conversion,
                (PlPattern){PL_VERSION, "moody", "arith.divui", .rewrite = give_up_half_way});
    assert_fails_without_a_trace(conversion, parse(two_ops),
                                 "error: 'arith.divui' op cannot be legalized\n"
                                 "note: tried pattern 'moody' on 'arith.divui': the moon is full");
}

static void patterns_chain_and_a_loop_ends(void **state) {
    PlOp *module = parse(two_ops);
    PlConversion *conversion = conversion_without("arith.divui");
    assert_ok(pl_conversion_mark(conversion, "arith.remui", PL_ILLEGAL));
    add_pattern(conversion, renaming("arith.divui", "arith.remui"));
    add_pattern(conversion, renaming("arith.remui", "arith.divui"));
    assert_fails_without_a_trace(conversion, module, "'arith.divui' op cannot be legalized");

    add_pattern(conversion, renaming("arith.remui", "arith.shli"));
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_string_equal(pl_op_name(pl_value_op(returned(module, 0))), "arith.shli");
}

static void endless_recursion_is_an_error(void **state) {
    PlConversion *conversion = conversion_without("arith.divui");
    PlPattern pattern = renaming("arith.divui", "arith.divui");
    pattern.may_recurse = true;
    add_pattern(conversion, pattern);
    assert_fails_without_a_trace(conversion, parse(two_ops), "error: 'arith.divui' op");
}

// The target

static void modes_differ_on_unknown_ops(void **state) {
    PlOp *module = parse(two_ops);
    PlConversion *conversion = conversion_without("arith.addi");
    assert_ok(pl_conversion_mark(conversion, "arith.divui", PL_LEGALITY_UNKNOWN));
    add_pattern(conversion, renaming("arith.addi", "arith.subi"));

    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_ANALYSIS));
    assert_contains(take_diagnostics(), "remark: 'arith.divui'");
    assert_refused(pl_conversion_apply(conversion, module, PL_CONVERT_FULL),
                   "error: 'arith.divui'");
    assert_int_equal(count_ops(module, "arith.subi"), 0);
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_PARTIAL));
    assert_int_equal(count_ops(module, "arith.subi"), 1);
}

static void recursively_legal_op_shields_its_contents(void **state) {
    PlOp *module = parse(sum_of_constants);
    PlConversion *conversion = conversion_without("arith");
    assert_ok(pl_conversion_mark(conversion, "func.func", PL_RECURSIVELY_LEGAL));
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_int_equal(count_ops(module, "arith.addi"), 1);
}

static void calls_for_hooks_are_refused_elsewhere(void **state) {
    assert_refused(!pl_converted_type(context, i32()), "pl_converted_type: can only be called");
    assert_refused(!pl_decline(context, "why"), "pl_decline: can only be called");
}

// What is asked, and what is heard

static void first_is_seven(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_result(fold, 0, pl_mixed_attr(i32_attr(7)));
}

static const PlOpDef pair_op = {
    .name = "toy.pair",
    .signature = "() -> (first: i32, second: i32)",
    .traits = PL_PURE,
    .folds = PL_LIST(PlFoldHook, &(const PlFoldHook){PL_VERSION, .per_result = first_is_seven}),
    .fold_traits =
        PL_LIST(PlFoldHook, &(const PlFoldHook){PL_VERSION, .per_result = second_is_seven}),
};

static void partial_fold_does_not_starve_the_traits(void **state) {
    static const char text[] = "func.func @f() -> (i32, i32) {\n"
                               "  %0:2 = \"toy.pair\"() : () -> (i32, i32)\n"
                               "  return %0#0, %0#1 : i32, i32\n"
                               "}";
    static const PlOpDef *const ops[] = {&pair_op, NULL};
    static const PlDialectDef toy = {PL_VERSION, "toy", .ops = ops};
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *converted = parse(text), *propagated = parse(text);
    assert_ok(pl_conversion_apply(conversion_without("toy"), converted, PL_CONVERT_FULL));
    assert_int_equal(integer_behind(returned(converted, 1)), 7);
    run_passes(propagated, "sccp");
    assert_int_equal(integer_behind(returned(propagated, 0)), 7);
    assert_int_equal(integer_behind(returned(propagated, 1)), 7);
}

static const char sum_of_arguments[] = "func.func @f(%x: i32, %y: i32) -> i32 {\n"
                                       "  %0 = arith.addi %x, %y : i32\n"
                                       "  return %0 : i32\n"
                                       "}";

static void listener_hears_nothing_of_an_op_in_between(void **state) {
    PlOp *module = parse(sum_of_arguments);
    PlConversion *conversion = conversion_without("arith.addi");
    assert_ok(pl_conversion_mark(conversion, "arith.ori", PL_ILLEGAL));
    add_pattern(conversion, renaming("arith.addi", "arith.ori"));
    add_pattern(conversion, renaming("arith.ori", "arith.xori"));
    start_listening();
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_string_equal(take_events(), "+arith.xori ~func.return -arith.addi");
}

static bool widen_sum(PlBuilder *builder, PlOp *op, void *user_data) {
    PlOp *wide = pl_build(builder, PL_OP("arith.extsi", PL_VALUES(pl_op_operand(op, 0)),
                                         .types = PL_TYPES(pl_type_integer(context, 64))));
    return pl_op_replace(context, op, PL_VALUES(pl_op_result(wide, 0))) == PL_OK;
}

static bool note_operand(PlBuilder *builder, PlOp *op, void *seen) {
    *(PlValue **)seen = pl_converted_value(context, pl_op_operand(op, 0));
    return false;
}

static void with_no_type_rule_a_pattern_sees_the_replacement(void **state) {
    PlOp *module = parse(sum_of_arguments);
    PlValue *seen = NULL;
    PlConversion *conversion = conversion_without("arith.addi");
    assert_ok(pl_conversion_mark(conversion, "func.return", PL_LEGALITY_UNKNOWN));
    add_pattern(conversion, (PlPattern){PL_VERSION, "widen", "arith.addi", .rewrite = widen_sum});
    add_pattern(conversion,
                (PlPattern){PL_VERSION, "note", "func.return", .rewrite = note_operand, &seen});
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_PARTIAL));
    assert_ptr_equal(seen, pl_op_result(find_op(module, "arith.extsi"), 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(fold_alone_legalizes),
        TEST(fold_with_an_illegal_constant_is_rolled_back),
        TEST(partial_fold_holds_only_if_the_op_is_then_legalized),
        TEST(change_in_place_legalizes_or_is_undone),
        TEST(failed_conversion_leaves_the_ir_as_it_was),
        TEST(patterns_chain_and_a_loop_ends),
        TEST(endless_recursion_is_an_error),
        TEST(modes_differ_on_unknown_ops),
        TEST(recursively_legal_op_shields_its_contents),
        TEST(calls_for_hooks_are_refused_elsewhere),
        TEST(partial_fold_does_not_starve_the_traits),
        TEST(listener_hears_nothing_of_an_op_in_between),
        TEST(with_no_type_rule_a_pattern_sees_the_replacement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
