#include "transform/dead_values/edit.h"

PlInterfaceKey carried_values_key = {PL_CARRIED_VALUES, ATTACHMENTS(carried_values)};
PlInterfaceKey signature_edit_key = {PL_SIGNATURE_EDIT, ATTACHMENTS(signature_edits)};

static Values operands_left(const PlOp *op, Range range, const bool *is_erased) {
    Values left = {0};
    for (uint32_t i = range.start; i < range.start + range.count; i++) {
        if (!is_erased[i])
            list_push(&left, op_operand(op, i));
    }
    return left;
}

// The last group goes first, so that the flags of the others keep their places.
void op_erase_operands(PlOp *op, const bool *is_erased) {
    const Signature *signature = &op->info->signature;
    if (signature->segment_sizes == NO_SLOT) {
        op_set_operands(op, operands_left(op, (Range){0, op->operand_count}, is_erased));
        return;
    }
    for (uint32_t group = signature->operands.count; group-- > 0;)
        op_set_group(op, group, operands_left(op, op_group_range(op, group), is_erased));
}

PlOp *op_erase_results(PlOp *op, const bool *is_erased) {
    PlOpState state = state_like(op);
    state.types = NO_TYPES;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!is_erased[i])
            list_push(&state.types, op_result(op, i)->type);
    }
    if (state.types.count == op->result_count)
        return op;
    PlOp *smaller = op_create(&state);
    op_insert(smaller, op->block, op);
    for (uint32_t i = 0; i < op->region_count; i++)
        region_move_blocks(op_region(op, i), op_region(smaller, i), NULL);
    Values replacements = {0};
    for (uint32_t i = 0, kept = 0; i < op->result_count; i++)
        list_push(&replacements, is_erased[i] ? NULL : op_result(smaller, kept++));
    op_replace(op, replacements);
    return smaller;
}
