#include "lower/affine_symbols.h"

#include "dialect/affine/inputs.h"

// The operands that must be dimensions or symbols.
static Values affine_inputs(PlOp *op) {
    if (op_is(op, &affine_for))
        return op_operands_in(op, (Range){0, op_group_range(op, AFFINE_FOR_INITS).start});
    if (op_is(op, &affine_if) || op_is(op, &affine_parallel))
        return op_operands(op);
    if (op_is(op, &affine_load) || op_is(op, &affine_store) || op_is(op, &affine_vector_load) ||
        op_is(op, &affine_vector_store) || op_is(op, &affine_prefetch))
        return affine_applied_map(op).operands;
    Values inputs = {0};
    if (op_is(op, &affine_dma_start) || op_is(op, &affine_dma_wait)) {
        AppliedMaps indices = affine_transfer(op).indices;
        for (uint32_t i = 0; i < indices.count; i++)
            list_append(&inputs, indices.items[i].operands);
    }
    return inputs;
}

// The op behind an operand that has yet to move out of `outer`, or null.
static PlOp *next_to_move(PlOp *op, const PlOp *outer, Map *seen) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlOp *source = value_op(op_operand(op, i));
        if (source && op_contains(outer, source) && map_add(seen, source))
            return source;
    }
    return NULL;
}

static bool can_move_out(PlOp *op, const PlOp *outer) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (value_is_defined_inside(op_operand(op, i), outer))
            return false;
    }
    return op->region_count == 0 && op_is_effect_free(op);
}

// These ops stand for one that was free to move, so they cannot trap, whatever their traits say.
static void move_out(PlOp *last, PlOp *outer) {
    Map seen = {0};
    Ops pending = LIST_OF(Ops, PlOp *, last);
    while (pending.count > 0) {
        PlOp *op = list_last(pending), *source = next_to_move(op, outer, &seen);
        if (source) {
            list_push(&pending, source);
            continue;
        }
        pending.count--;
        if (can_move_out(op, outer))
            op_move_before(op, outer);
    }
}

void restore_affine_symbols(PlOp *root) {
    Ops ops = nested_ops_preorder(root);
    for (uint32_t i = 0; i < ops.count; i++) {
        ScratchMark mark = scratch_mark();
        Values inputs = affine_inputs(ops.items[i]);
        PlRegion *scope = inputs.count > 0 ? affine_scope(ops.items[i]) : NULL;
        PlOp *outer = scope ? op_ancestor_in_region(ops.items[i], scope) : NULL;
        for (uint32_t j = 0; outer && j < inputs.count; j++) {
            PlOp *source = value_op(inputs.items[j]);
            if (source && op_contains(outer, source) && !affine_is_dim(inputs.items[j], scope))
                move_out(source, outer);
        }
        scratch_release(mark);
    }
}
