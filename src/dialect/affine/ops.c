// The affine dialect, its terminator, and what may be inlined into its loops.
#include "dialect/arith/ops.h"
#include "dialect/affine/inputs.h"

static bool verify_yield(PlOp *op) {
    PlOp *parent = op_parent(op);
    if (op->operand_count == 0 && parent->result_count == 0)
        return true;
    return verify_same_types(op, "operands", op_operand_types(op), "the results of its parent",
                             op_result_types(parent));
}

const PlOpDef affine_yield = {
    .name = "affine.yield",
    .summary = "Ends the body of an affine loop or branch, with its values.",
    .signature = "(operands: any*)",
    .format = "attr-dict ($operands^ `:` type($operands))?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "affine.for|affine.if|affine.parallel",
    .verify = verify_yield,
};

// Inlining

static bool is_affine_region_op(const PlOp *op) {
    return op_is(op, &affine_for) || op_is(op, &affine_if) || op_is(op, &affine_parallel);
}

static bool is_load_or_store(const PlOp *op) {
    return op_is(op, &affine_load) || op_is(op, &affine_store) || op_is(op, &affine_vector_load) ||
           op_is(op, &affine_vector_store);
}

// What stood at the top of the callee was a symbol for that reason, which inlining takes away.
static bool stays_valid_input(PlValue *input, bool is_dim, PlOp *call, PlRegion *body) {
    PlOp *producer = value_op(input);
    if (value_block(input)->region != body)
        return true;
    if (producer)
        return op_has(producer, PL_CONSTANT_LIKE);
    PlValue *argument = op_operand(call, call_argument_range(call).start + input->index);
    PlRegion *scope = affine_scope(call);
    return is_dim ? affine_is_dim(argument, scope) : affine_is_symbol(argument, scope);
}

static bool stays_affine(PlOp *op, PlOp *call, PlRegion *body) {
    if (!is_load_or_store(op))
        return op_has(op, PL_NO_EFFECTS) ||
               (op->info->def->effects && op_own_effect_kinds(op) == 0);
    AppliedMap applied = affine_applied_map(op);
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        if (!stays_valid_input(applied.operands.items[i], i < applied.map.dim_count, call, body))
            return false;
    }
    return true;
}

// An affine region takes one block whose ops have no effects of their own but affine accesses.
static bool can_inline_into(PlOp *call, PlRegion *body, void *user_data UNUSED) {
    if (!region_has_one_block(body))
        return false;
    FOR_EACH_OP (op, body->first_block) {
        if (!stays_affine(op, call, body))
            return false;
    }
    return true;
}

// Below the top of a scope, can_inline_into sees to the accesses at the top of the callee. One that
// is nested there may use a value that is a symbol only at the top.
static bool can_inline_op(PlOp *op, PlOp *call, void *user_data UNUSED) {
    PlOp *parent = op_parent(call);
    if (op_has(parent, PL_AFFINE_SCOPE))
        return true;
    return is_affine_region_op(parent) &&
           (!op_needs_affine_inputs(op) || op_has(op_parent(op), PL_CALLABLE));
}

const PlDialectDef affine_dialect = {
    .version = PL_VERSION,
    .name = "affine",
    .summary = "Loops, conditions and accesses whose indices are affine maps of values.",
    .ops = OP_LIST(AFFINE_OPS),
    .materialize = arith_materialize,
    .is_inlinable = true,
    .can_inline_op = can_inline_op,
    .can_inline_into = can_inline_into,
};
