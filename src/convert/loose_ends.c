// Checking that a conversion can be committed. The commit frees what the patterns have erased, so
// nothing that stays may be left pointing into it. Pleat's own patterns are trusted to see to that.
#include "convert/state.h"

static bool block_stays(const PlBlock *block) {
    return block && block->region && !op_is_replaced(block_parent(block));
}

// A detached op counts as staying.
static bool op_stays(PlOp *op) {
    return !op_is_replaced(op) && (!op->block || block_stays(op->block));
}

static PlOp *staying_user(const PlValue *value) {
    FOR_EACH_USE (use, value) {
        if (op_stays(use->owner))
            return use->owner;
    }
    return NULL;
}

static bool values_stay(const Pending *pending, Values values) {
    for (uint32_t i = 0; i < values.count; i++) {
        if (replacement_of(pending, values.items[i]) || !block_stays(value_block(values.items[i])))
            return false;
    }
    return true;
}

// Whether all that the commit may put in the value's place stays. If that is nothing, a cast from
// nothing will stand beside the value.
static bool has_stand_in(const Pending *pending, PlValue *value) {
    Values values = latest_values(value);
    if (values.count == 0)
        return block_stays(value_block(value));
    while (values_stay(pending, values)) {
        if (!follow_cast(pending, &values))
            return true;
    }
    return false;
}

static bool check_value(const Pending *pending, PlValue *value) {
    PlOp *user = staying_user(value);
    if (!user)
        return true;
    ScratchMark mark = scratch_mark();
    bool is_fine = has_stand_in(pending, value);
    scratch_release(mark);
    return is_fine || op_error(user, "uses a value that a pattern has erased with its block");
}

static bool check_leaving_op(const Pending *pending, PlOp *op) {
    const Fate *fate = fate_of(pending, op);
    if (!op_is_replaced(op) && !(fate && fate->kind == FATE_CAST))
        return op_error(op, "was put into a block that a pattern had erased");
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!check_value(pending, op_result(op, i)))
            return false;
    }
    return true;
}

static bool check_leaving_block(const Pending *pending, PlBlock *block) {
    PlOp *branch = staying_user(&block->label);
    if (branch)
        return op_error(branch, "branches to a block that a pattern has erased");
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        if (!check_value(pending, block_argument(block, i)))
            return false;
    }
    FOR_EACH_OP (op, block) {
        if (!check_leaving_op(pending, op))
            return false;
    }
    return true;
}

static bool check_fate(const Pending *pending, const Fate *fate) {
    PlOp *op = fate->op;
    if (fate_of(pending, op) != fate || !op_is_replaced(op))
        return true;
    if (fate->kind == FATE_IN_ERASED && (!op->block || block_stays(op->block)))
        return op_error(op, "was taken out of a block that a pattern had erased");
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            if (!check_leaving_block(pending, block))
                return false;
        }
    }
    return true;
}

bool check_loose_ends(const Pending *pending) {
    bool is_fine = true;
    for (uint32_t i = 0; is_fine && i < pending->fates.count; i++)
        is_fine = check_fate(pending, &pending->fates.items[i]);
    for (uint32_t i = 0; is_fine && i < pending->erased_blocks.count; i++)
        is_fine = check_leaving_block(pending, pending->erased_blocks.items[i]);
    for (uint32_t i = 0; is_fine && i < pending->links.count; i++) {
        const Link *link = &pending->links.items[i];
        is_fine = link->cast || check_value(pending, link->value);
    }
    return is_fine;
}
