// The passes know no dialect: a user's control flow, calls and memory work through their hooks.
#include "support.h"

// toy.if runs its first region if its operand is true, and its second if not.
static void if_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    if (from != op) {
        pl_flows_add(flows, NULL, 0, (uint32_t)pl_op_operand_count(from), 0);
        return;
    }
    int64_t condition = 0;
    bool is_known = pl_attr_as_integer(constants[0], &condition);
    if (!is_known || condition)
        pl_flows_add(flows, pl_op_region(op, 0), 0, 0, 0);
    if (!is_known || !condition)
        pl_flows_add(flows, pl_op_region(op, 1), 0, 0, 0);
}

static int32_t fork_successor(PlOp *op, PlAttr *const *constants) {
    int64_t condition = 0;
    return pl_attr_as_integer(constants[0], &condition) ? !condition : -1;
}

static PlMixed *call_target(PlOp *op) {
    return pl_mixed_attr(pl_op_attr(op, "target"));
}

static void access_effects(PlEffects *effects, PlOp *op) {
    pl_effects_add(effects, pl_op_attr(op, "writes") ? PL_EFFECT_WRITE : PL_EFFECT_READ, NULL);
}

static bool is_not_pinned(PlOp *op, PlOp *call, void *user_data) {
    return !pl_op_attr(op, "pinned");
}

#define OP(...) &(const PlOpDef){__VA_ARGS__}

static const PlDialectDef toy = {
    PL_VERSION,
    "toy",
    .ops = PL_LIST(
        PlOpDef,
        OP("toy.if", .signature = "(condition: i1) -> (results: any*) [yes: block, no: block]",
           .traits = PL_RECURSIVE_EFFECTS, .flows = if_flows),
        OP("toy.yield", .signature = "(values: any*)",
           .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE),
        OP("toy.fork", .signature = "(condition: i1, passed: any*) ^(yes: passed, no: passed)",
           .traits = PL_TERMINATOR, .taken_successor = fork_successor),
        OP("toy.forever", .signature = "[body: block]", .traits = PL_LOOP | PL_NO_TERMINATOR),
        OP("toy.call",
           .signature = "(arguments: any*) -> (results: any*) {target: flat_symbol_ref}",
           .callee = call_target),
        OP("toy.access", .signature = "-> (value: i32)", .effects = access_effects,
           .interfaces = PL_LIST(PlInterface, &(const PlInterface){"cost", "dear"})),
        OP("toy.abs", .signature = "(input: T) -> (result: T)", .traits = PL_PURE | PL_IDEMPOTENT),
        OP("toy.neg", .signature = "(input: T) -> (result: T)", .traits = PL_PURE | PL_INVOLUTION),
        OP("toy.cast", .signature = "(input: any) -> (result: any)", .traits = PL_PURE | PL_CAST)),
    .is_inlinable = true,
    .can_inline_op = is_not_pinned,
};

static PlOp *after_passes(const char *passes, const char *text) {
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *module = parse(text);
    run_passes(module, passes);
    return module;
}

static PlValue *returned(PlOp *module) {
    return pl_op_operand(find_op(module, "func.return"), 0);
}

static void sccp_follows_regions_and_branches(void **state) {
    PlOp *module = after_passes(
        "sccp", "func.func @f(%x: i32) -> i32 {\n"
                "  %no = arith.constant false\n"
                "  %k = arith.constant 4 : i32\n"
                "  %0 = \"toy.if\"(%no) ({ \"toy.yield\"(%x) : (i32) -> () },\n"
                "                       { \"toy.yield\"(%k) : (i32) -> () }) : (i1) -> i32\n"
                "  \"toy.fork\"(%no)[^yes, ^no] : (i1) -> ()\n"
                "^yes: cf.br ^end(%x : i32)\n"
                "^no: cf.br ^end(%0 : i32)\n"
                "^end(%1: i32): return %1 : i32\n"
                "}");
    assert_int_equal(integer_behind(returned(module)), 4);
}

static void calls_are_inlined_where_the_dialect_allows(void **state) {
    PlOp *module =
        after_passes("inline", "func.func @f(%x: i32) -> i32 {\n"
                               "  %0 = \"toy.call\"(%x) {target = @free} : (i32) -> i32\n"
                               "  %1 = \"toy.call\"(%0) {target = @pinned} : (i32) -> i32\n"
                               "  return %1 : i32\n"
                               "}\n"
                               "func.func private @free(%x: i32) -> i32 {\n"
                               "  %0 = \"toy.neg\"(%x) : (i32) -> i32\n"
                               "  return %0 : i32\n"
                               "}\n"
                               "func.func private @pinned(%x: i32) -> i32 {\n"
                               "  %0 = \"toy.abs\"(%x) {pinned} : (i32) -> i32\n"
                               "  return %0 : i32\n"
                               "}");
    assert_int_equal(count_ops(module, "toy.call"), 1);
    assert_string_equal(attr_text(pl_op_attr(pl_value_op(returned(module)), "target")), "@pinned");
}

static void invariant_op_leaves_a_loop(void **state) {
    PlOp *module =
        after_passes("loop-invariant-code-motion", "func.func @f(%x: i32) {\n"
                                                   "  \"toy.forever\"() ({\n"
                                                   "    %0 = \"toy.neg\"(%x) : (i32) -> i32\n"
                                                   "    %1 = \"toy.access\"() : () -> i32\n"
                                                   "  }) : () -> ()\n"
                                                   "  return\n"
                                                   "}");
    PlOp *loop = find_op(module, "toy.forever");
    assert_string_equal(pl_op_name(pl_op_previous(loop)), "toy.neg");
    assert_int_equal(count_ops(loop, "toy.access"), 1);
}

static void reads_merge_until_a_write(void **state) {
    PlOp *module = after_passes("cse", "func.func @f() -> (i32, i32, i32) {\n"
                                       "  %0 = \"toy.access\"() : () -> i32\n"
                                       "  %1 = \"toy.access\"() : () -> i32\n"
                                       "  %2 = \"toy.access\"() {writes} : () -> i32\n"
                                       "  %3 = \"toy.access\"() : () -> i32\n"
                                       "  return %0, %1, %3 : i32, i32, i32\n"
                                       "}");
    assert_contains(op_text(module), "return %0, %0, %2 :");
    assert_string_equal(pl_op_interface(find_op(module, "toy.access"), "cost"), "dear");
    assert_null(pl_op_interface(module, "cost"));
}

static void builtin_fold_traits_serve_a_user(void **state) {
    PlOp *module = after_passes("canonicalize", "func.func @f(%x: i32) -> i32 {\n"
                                                "  %0 = \"toy.abs\"(%x) : (i32) -> i32\n"
                                                "  %1 = \"toy.neg\"(%0) : (i32) -> i32\n"
                                                "  %2 = \"toy.cast\"(%1) : (i32) -> i32\n"
                                                "  %3 = \"toy.neg\"(%2) : (i32) -> i32\n"
                                                "  %4 = \"toy.abs\"(%3) : (i32) -> i32\n"
                                                "  return %4 : i32\n"
                                                "}");
    assert_contains(op_text(module),
                    "{\n    %0 = \"toy.abs\"(%arg0) : (i32) -> i32\n    return %0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(sccp_follows_regions_and_branches), TEST(calls_are_inlined_where_the_dialect_allows),
        TEST(invariant_op_leaves_a_loop),        TEST(reads_merge_until_a_write),
        TEST(builtin_fold_traits_serve_a_user),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
