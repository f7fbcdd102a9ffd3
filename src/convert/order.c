#include "convert/order.h"

#include "convert/state.h"
#include "ir/walk.h"
#include "support/stack.h"

// Depth first from the entry, so that a block follows those that dominate it; then the blocks that
// nothing reaches.
static Blocks blocks_in_order(PlRegion *region) {
    Blocks order = {0};
    Map seen = {0};
    Blocks stack = BLOCKS(region->first_block);
    while (stack.count > 0) {
        PlBlock *block = stack.items[--stack.count];
        if (!map_add(&seen, block))
            continue;
        list_push(&order, block);
        for (uint32_t i = block->last_op ? block->last_op->successor_count : 0; i-- > 0;)
            list_push(&stack, op_successor(block->last_op, i));
    }
    FOR_EACH_BLOCK (block, region) {
        if (!map_contains(&seen, block))
            list_push(&order, block);
    }
    return order;
}

static void collect_nested(PlConversion *conversion, PlOp *parent, Ops *ops);

static void collect_block(PlConversion *conversion, PlBlock *block, Ops *ops) {
    WALK_OPS (op, block) {
        list_push(ops, op);
        if (op->region_count > 0 && op_legality(conversion, op) != PL_RECURSIVELY_LEGAL)
            collect_nested(conversion, op, ops);
    }
}

static void collect_nested(PlConversion *conversion, PlOp *parent, Ops *ops) {
    stack_check();
    for (uint32_t i = 0; i < parent->region_count; i++) {
        PlRegion *region = op_region(parent, i);
        if (region_has_one_block(region)) {
            collect_block(conversion, region->first_block, ops);
        } else if (region->first_block) {
            Blocks blocks = blocks_in_order(region);
            for (uint32_t j = 0; j < blocks.count; j++)
                collect_block(conversion, blocks.items[j], ops);
        }
    }
}

Ops ops_to_convert(PlConversion *conversion, PlOp *root) {
    Ops ops = {0};
    collect_nested(conversion, root, &ops);
    return ops;
}
