// Taking dead values out of a user's ops.
#include "support.h"

// toy.scope runs its body once, and gives what that yields.
static void scope_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    pl_flows_add(flows, from == op ? pl_op_region(op, 0) : NULL, 0,
                 (uint32_t)pl_op_operand_count(from), 0);
}

static int32_t slot_of_result(PlOp *op, PlValue *value) {
    return (int32_t)pl_value_index(value);
}

static int32_t slot_of_yielded(PlOp *op, PlOp *user, size_t operand) {
    return (int32_t)operand;
}

// toy.call has no results.
static PlMixed *callee(PlOp *op) {
    return pl_mixed_attr(pl_op_attr(op, "callee"));
}

static void erase_arguments(PlBuilder *builder, PlOp *op, const bool *arguments,
                            const bool *results) {
    PlValue *left[2];
    size_t count = 0;
    for (size_t i = 0; i < pl_op_operand_count(op); i++) {
        if (!arguments[i])
            left[count++] = pl_op_operand(op, i);
    }
    pl_op_set_operands(context, op, (PlValues){left, count});
}

static const PlOpDef scope_op = {"toy.scope", .signature = "() -> (results: any*) [body: block]",
                                 .traits = PL_RECURSIVE_EFFECTS, .flows = scope_flows};
static const PlOpDef yield_op = {"toy.yield", .signature = "(values: any*)",
                                 .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE};
static const PlOpDef call_op = {"toy.call", .signature = "(arguments: any*) {callee: symbol_ref}",
                                .callee = callee};
static const PlDialectDef toy = {PL_VERSION, "toy",
                                 .ops = PL_LIST(PlOpDef, &scope_op, &yield_op, &call_op)};

static void attach(const char *op, const char *name, const void *methods) {
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, op, &(PlInterface){name, methods}));
}

static void slots_go_once_the_op_names_them(void **state) {
    static const PlCarriedValues methods = {slot_of_result, slot_of_yielded};
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *module = parse("func.func @f(%x: i32) -> i32 {\n"
                         "  %r:2 = \"toy.scope\"() ({\n"
                         "    %0 = arith.muli %x, %x : i32\n"
                         "    \"toy.yield\"(%0, %x) : (i32, i32) -> ()\n"
                         "  }) : () -> (i32, i32)\n"
                         "  return %r#1 : i32\n"
                         "}");
    run_passes(module, "remove-dead-values");
    assert_int_equal(count_ops(module, "arith.muli"), 1);
    attach("toy.scope", PL_CARRIED_VALUES, &methods);
    run_passes(module, "remove-dead-values");
    assert_int_equal(count_ops(module, "arith.muli"), 0);
    assert_int_equal(pl_op_result_count(find_op(module, "toy.scope")), 1);
}

static void arguments_go_once_every_call_can_be_edited(void **state) {
    static const PlSignatureEdit methods = {erase_arguments};
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *module = parse("func.func private @show(%unused: f32, %x: i32) {\n"
                         "  vector.print %x : i32\n"
                         "  return\n"
                         "}\n"
                         "func.func @f(%a: f32, %b: i32) {\n"
                         "  \"toy.call\"(%a, %b) {callee = @show} : (f32, i32) -> ()\n"
                         "  return\n"
                         "}");
    run_passes(module, "remove-dead-values");
    assert_int_equal(pl_op_operand_count(find_op(module, "toy.call")), 2);
    attach("toy.call", PL_SIGNATURE_EDIT, &methods);
    run_passes(module, "remove-dead-values");
    assert_int_equal(pl_op_operand_count(find_op(module, "toy.call")), 1);
    assert_contains(op_text(module), "@show(%arg0: i32)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(slots_go_once_the_op_names_them),
        TEST(arguments_go_once_every_call_can_be_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
