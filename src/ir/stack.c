#include "ir/stack.h"

#include "ir/change.h"
#include "ir/walk.h"

static Ops first_stack_allocations(PlRegion *region, uint32_t most) {
    Ops allocations = {0};
    FOR_EACH_BLOCK (block, region) {
        FOR_EACH_OP (outer, block) {
            for (PlOp *op = outer; op && allocations.count < most;) {
                if (op_has(op, PL_STACK_ALLOCATION))
                    list_push(&allocations, op);
                op = op_has(op, PL_ALLOCATION_SCOPE) ? preorder_skip(op, outer)
                                                     : preorder_next(op, outer);
            }
        }
    }
    return allocations;
}

Ops region_stack_allocations(PlRegion *region) {
    return first_stack_allocations(region, UINT32_MAX);
}

bool region_allocates_stack(PlRegion *region) {
    return first_stack_allocations(region, 1).count > 0;
}

// Any block but an entry is taken to lie on a cycle, which saves a search for each question.
static bool stack_may_grow_in(const PlBlock *block) {
    for (PlOp *owner; (owner = block_parent(block)) && block_is_entry(block);
         block = owner->block) {
        if (op_has(owner, PL_ALLOCATION_SCOPE))
            return false;
        if (op_has(owner, PL_LOOP) || !op_has(owner, PL_SEQUENTIAL))
            return true;
    }
    return true;
}

bool stack_may_grow_at(const PlOp *op) {
    return stack_may_grow_in(op->block);
}

bool is_fixed_stack_slot(const PlOp *op) {
    return op_has(op, PL_STACK_ALLOCATION) && op->operand_count == 0 && !stack_may_grow_at(op);
}

PlBlock *stack_slot_home(const PlOp *user) {
    PlOp *owner = op_parent(user);
    while (owner && op_has(owner, PL_SEQUENTIAL) && !op_has(owner, PL_ISOLATED)) {
        user = owner;
        owner = op_parent(user);
    }
    return owner && op_has(owner, PL_ALLOCATION_SCOPE) ? op_parent_region(user)->first_block : NULL;
}

bool stack_can_hold(Ops allocations, const PlOp *place) {
    if (allocations.count == 0 || !stack_may_grow_at(place))
        return true;
    for (uint32_t i = 0; i < allocations.count; i++) {
        if (!is_fixed_stack_slot(allocations.items[i]))
            return false;
    }
    return stack_slot_home(place) != NULL;
}

void stack_absorb(Ops allocations, const PlOp *place) {
    if (allocations.count == 0 || !stack_may_grow_at(place))
        return;
    PlBlock *home = stack_slot_home(place);
    for (uint32_t i = allocations.count; i-- > 0;)
        op_insert(allocations.items[i], home, home->first_op);
}

bool stack_dissolve_scope(PlOp *scope) {
    Ops allocations = region_stack_allocations(op_region(scope, 0));
    if (!stack_can_hold(allocations, scope))
        return false;
    stack_absorb(allocations, scope);
    return true;
}
