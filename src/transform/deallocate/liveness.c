// A memref is live in each block on the ways back from its uses to its definition.
#include "transform/deallocate/deallocate.h"

static void mark_live(Map *live, PlValue *memref, PlBlock *user) {
    Blocks pending = {0};
    list_push(&pending, user);
    while (pending.count > 0) {
        PlBlock *block = pending.items[--pending.count];
        Values *needed = map_get(live, block);
        if (block == value_block(memref) || (needed->count > 0 && list_last(*needed) == memref))
            continue;
        list_push(needed, memref);
        FOR_EACH_PREDECESSOR (edge, block)
            list_push(&pending, edge->owner->block);
    }
}

static void mark_uses(Map *live, PlRegion *region, PlValue *value) {
    if (!type_is_memref(value->type))
        return;
    FOR_EACH_USE (use, value)
        mark_live(live, value, op_ancestor_in_region(use->owner, region)->block);
}

Map find_live_memrefs(PlRegion *region) {
    Map live = {0};
    FOR_EACH_BLOCK (block, region)
        map_put(&live, block, SCRATCH(Values, 1));
    if (region_has_one_block(region))
        return live;
    FOR_EACH_BLOCK (block, region) {
        for (uint32_t i = 0; i < block->arguments.count; i++)
            mark_uses(&live, region, block_argument(block, i));
        FOR_EACH_OP (op, block) {
            for (uint32_t i = 0; i < op->result_count; i++)
                mark_uses(&live, region, op_result(op, i));
        }
    }
    return live;
}
