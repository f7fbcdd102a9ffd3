// Following jumps through blocks that only pass control on.
#include "dialect/cf/jump.h"

bool replace_with_jump(PlBuilder *builder, PlOp *branch, Jump jump) {
    build_br(builder, jump.target, jump.operands);
    op_erase(branch);
    return true;
}

static PlBlock *unconditional_successor(PlBlock *block) {
    return op_is(block->last_op, &cf_br) ? op_successor(block->last_op, 0) : NULL;
}

// Whether unconditional branches from the block go round for ever. One walker moves at twice the
// speed of the other, and in a ring catches up with it.
static bool leads_into_ring(PlBlock *block) {
    PlBlock *slow = block;
    PlBlock *fast = block;
    for (bool slow_moves = false; (fast = unconditional_successor(fast));
         slow_moves = !slow_moves) {
        if (fast == slow)
            return true;
        if (slow_moves)
            slow = unconditional_successor(slow);
    }
    return false;
}

static bool only_passes_on(PlBlock *block) {
    if (!op_is(block->first_op, &cf_br))
        return false;
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        FOR_EACH_USE (use, block_argument(block, i)) {
            if (use->owner != block->first_op)
                return false;
        }
    }
    return true;
}

bool can_skip_block(PlBlock *block) {
    return only_passes_on(block) && !leads_into_ring(block);
}

static Jump skip_one_block(Jump jump) {
    Jump onward = jump_of(jump.target->first_op, 0);
    for (uint32_t i = 0; i < onward.operands.count; i++) {
        PlValue *value = onward.operands.items[i];
        if (value_block(value) == jump.target)
            list_set(&onward.operands, i, jump.operands.items[value->index]);
    }
    return onward;
}

Jump skip_blocks(Jump jump) {
    if (!can_skip_block(jump.target))
        return jump;
    Ops chain = {0};
    for (PlBlock *block = jump.target; only_passes_on(block);
         block = unconditional_successor(block))
        list_push(&chain, block->first_op);
    for (uint32_t i = chain.count - 1; i-- > 0;) {
        Jump shortcut = skip_one_block(jump_of(chain.items[i], 0));
        op_set_successor(chain.items[i], 0, shortcut.target);
        op_set_operands(chain.items[i], shortcut.operands);
    }
    return skip_one_block(jump);
}

PlUse *edge_on_same_value(PlOp *branch) {
    if (!block_single_predecessor(branch->block))
        return NULL;
    PlUse *edge = branch->block->label.first_use;
    PlOp *earlier = edge->owner;
    bool is_alike =
        earlier->info == branch->info && op_operand(earlier, 0) == op_operand(branch, 0);
    return is_alike ? edge : NULL;
}
