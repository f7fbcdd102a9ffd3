#include "convert/order.h"

#include "convert/state.h"
#include "ir/walk.h"
#include "support/stack.h"

typedef struct Collector {
    PlConversion *conversion;
    bool is_partial;
    Ops ops;
    Blocks seen; // a block's mark is its place here
} Collector;

// A partial conversion leaves an op that is not illegal, and that nothing can rewrite.
static bool is_sure_to_stay(const Collector *collector, const PlOp *op) {
    const OpPlan *plan = conversion_plan(collector->conversion, op->info);
    return plan->is_always_legal ||
           (collector->is_partial && plan->patterns.count == 0 && !plan->mark.decide &&
            plan->mark.legality == PL_LEGALITY_UNKNOWN && !may_fold(op));
}

static void collect_nested(Collector *collector, PlOp *parent);

static void collect_block(Collector *collector, PlBlock *block) {
    WALK_OPS (op, block) {
        if (!is_sure_to_stay(collector, op))
            list_push(&collector->ops, op);
        if (op->region_count > 0 && op_legality(collector->conversion, op) != PL_RECURSIVELY_LEGAL)
            collect_nested(collector, op);
    }
}

// Returns false if it has been collected before.
static bool collect_block_once(Collector *collector, PlBlock *block) {
    Marks *marks = &collector->conversion->pending.marks;
    uint32_t place = mark_get(marks, &block->label.scratch);
    if (place < collector->seen.count && collector->seen.items[place] == block)
        return false;
    mark_set(marks, &block->label.scratch, collector->seen.count);
    list_push(&collector->seen, block);
    collect_block(collector, block);
    return true;
}

// Depth first from the entry, so that a block follows those that dominate it; then the blocks that
// nothing reaches.
static void collect_graph(Collector *collector, PlRegion *region) {
    Blocks stack = BLOCKS(region->first_block);
    while (stack.count > 0) {
        PlBlock *block = stack.items[--stack.count];
        if (!collect_block_once(collector, block))
            continue;
        for (uint32_t i = block->last_op ? block->last_op->successor_count : 0; i-- > 0;)
            list_push(&stack, op_successor(block->last_op, i));
    }
    FOR_EACH_BLOCK (block, region)
        collect_block_once(collector, block);
}

static void collect_nested(Collector *collector, PlOp *parent) {
    stack_check();
    for (uint32_t i = 0; i < parent->region_count; i++) {
        PlRegion *region = op_region(parent, i);
        if (region_has_one_block(region))
            collect_block(collector, region->first_block);
        else if (region->first_block)
            collect_graph(collector, region);
    }
}

Ops ops_to_convert(PlConversion *conversion, PlOp *root, PlConversionMode mode) {
    Collector collector = {conversion, .is_partial = mode == PL_CONVERT_PARTIAL};
    collect_nested(&collector, root);
    return collector.ops;
}
