#include "ir/placement.h"

#include "ir/dominance.h"
#include "ir/walk.h"

PlInterfaceKey affine_inputs_key = {AFFINE_INPUTS};

// A symbol is an index, and may be the size of a tensor or a memref.
static bool may_lead_to_symbol(const PlValue *value) {
    return value->type->kind == TYPE_INDEX || type_is_tensor(value->type) ||
           type_is_memref(value->type);
}

bool value_may_serve_as_symbol(PlValue *value, const PlOp *within) {
    enum { MOST_USES_SEEN = 1024 };
    Values pending = {0};
    Map seen = {0};
    uint32_t uses = 0;
    list_push(&pending, value);
    while (pending.count > 0) {
        value = pending.items[--pending.count];
        if (!may_lead_to_symbol(value))
            continue;
        FOR_EACH_USE (use, value) {
            PlOp *user = use->owner;
            if (++uses > MOST_USES_SEEN)
                return true;
            if (within && !op_contains(within, user))
                continue;
            if (value->type->kind == TYPE_INDEX && op_needs_affine_inputs(user))
                return true;
            if (map_add(&seen, user))
                list_append(&pending, op_results(user));
        }
    }
    return false;
}

void settle_affine_inputs(PlOp *root) {
    for (PlOp *op = postorder_first(root), *next; op != root; op = next) {
        next = postorder_next(op, root);
        const AffineInputRules *rules = op_interface(op, &affine_inputs_key);
        if (!rules || !rules->settle)
            continue;
        ScratchMark mark = scratch_mark();
        rules->settle(op);
        scratch_release(mark);
    }
}

bool region_takes_many_blocks(const PlRegion *region) {
    const Signature *signature = &region->owner->info->signature;
    if (signature->regions.count == 0 || !region_is_ordered(region))
        return false;
    uint32_t index = MIN(region_index(region), signature->regions.count - 1);
    return signature->regions.items[index].shape == REGION_ANY;
}
