#include "lower/llvm/blocks.h"

bool can_split_at(const PlOp *op) {
    const PlOp *parent = op_parent(op);
    const Signature *signature = &parent->info->signature;
    uint32_t index = MIN(region_index(op_parent_region(op)), signature->regions.count - 1);
    bool takes_blocks =
        !parent->info->is_registered || signature->regions.items[index].shape == REGION_ANY;
    return takes_blocks ||
           decline("it needs new blocks, but the region around it can have only one");
}

PlBlock *add_block_before(PlBlock *next, Types types, PlLocation location) {
    PlBlock *block = region_add_block(next->region, types, location);
    block_insert(block, next->region, next);
    return block;
}

// True of the second half of an earlier split.
static bool can_change_places(const PlBlock *block) {
    FOR_EACH_PREDECESSOR (edge, block) {
        if (!op_is(edge->owner, &llvm_br) && !op_is(edge->owner, &llvm_cond_br))
            return false;
    }
    return !block_is_entry(block) && block->arguments.count == 0;
}

// Ops are lowered from first to last, so always moving the second half would take quadratic time.
PlBlock *split_before(PlOp *op) {
    PlBlock *block = op->block;
    if (!can_change_places(block)) {
        block_split(block, op);
        return block;
    }
    PlBlock *head = add_block_before(block, NO_TYPES, op->location);
    block_replace_uses(block, head);
    while (block->first_op != op)
        op_insert(block->first_op, head, NULL);
    return head;
}

void build_llvm_br(PlBuilder *builder, PlBlock *target, Values operands) {
    BUILD(builder, llvm_br, .operands = operands, .successors = BLOCKS(target));
}

void build_llvm_cond_br(PlBuilder *builder, PlValue *condition, PlBlock *if_true, PlBlock *if_false,
                        Values false_operands) {
    BUILD(builder, llvm_cond_br, .groups = GROUPS(VALUES(condition), NO_VALUES, false_operands),
          .successors = BLOCKS(if_true, if_false));
}
