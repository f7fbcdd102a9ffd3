// Unreachable blocks, and dead code that trivial deadness does not find.
#include "rewrite/simplify.h"

#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/walk.h"
#include "rewrite/passing.h"

// Inner ones come first, so working on one frees none that is still to come.
static Regions regions_with_cycles(PlOp *root) {
    Regions regions = {0};
    for (PlOp *op = postorder_first(root); op; op = postorder_next(op, root)) {
        for (uint32_t i = 0; i < op->region_count; i++) {
            PlRegion *region = op_region(op, i);
            if (region_may_have_cycles(region))
                list_push(&regions, region);
        }
    }
    return regions;
}

// Unreachable blocks

static bool erase_unreachable_in(PlRegion *region) {
    if (region->first_block == region->last_block)
        return false;
    Blocks unreachable = region_unreachable_blocks(region);
    blocks_erase(unreachable);
    return unreachable.count > 0;
}

static bool for_each_region(Regions regions, bool (*simplify)(PlRegion *region)) {
    bool has_changed = false;
    for (uint32_t i = 0; i < regions.count; i++) {
        ScratchMark mark = scratch_mark();
        has_changed |= simplify(regions.items[i]);
        scratch_release(mark);
    }
    return has_changed;
}

bool erase_unreachable_blocks(PlOp *root) {
    return for_each_region(regions_with_cycles(root), erase_unreachable_in);
}

// Dead code. All that could be dead is suspected, and cleared when something live needs it.

enum { MARK_LIVE, MARK_SUSPECT };

typedef struct Liveness {
    Marks *marks;
    Ops suspect_ops;
    Blocks suspect_blocks; // whose arguments are
    Ops live_ops;          // whose operands are still to be cleared
    Values live_arguments; // the same for what is passed to them
} Liveness;

bool is_entered_by_branches_only(const PlBlock *block) {
    FOR_EACH_PREDECESSOR (edge, block) {
        if (!op_is_branch(edge->owner))
            return false;
    }
    return !block_is_entry(block);
}

static bool is_suspect(const Liveness *liveness, const uint32_t *field) {
    return mark_get(liveness->marks, field) == MARK_SUSPECT;
}

static void suspect_arguments(Liveness *liveness, PlBlock *block) {
    bool can_drop = block->arguments.count > 0 && is_entered_by_branches_only(block);
    for (uint32_t i = 0; i < block->arguments.count; i++)
        mark_set(liveness->marks, &block_argument(block, i)->scratch,
                 can_drop ? MARK_SUSPECT : MARK_LIVE);
    if (can_drop)
        list_push(&liveness->suspect_blocks, block);
}

static void suspect_all(Liveness *liveness, PlOp *root) {
    for (PlOp *op = postorder_first(root); op; op = postorder_next(op, root)) {
        for (uint32_t i = 0; i < op->region_count; i++) {
            FOR_EACH_BLOCK (block, op_region(op, i))
                suspect_arguments(liveness, block);
        }
        if (op == root)
            break;
        bool can_die = op_would_be_dead(op);
        mark_set(liveness->marks, &op->scratch, can_die ? MARK_SUSPECT : MARK_LIVE);
        Ops *list = can_die ? &liveness->suspect_ops : &liveness->live_ops;
        list_push(list, op);
    }
}

static inline void clear_value(Liveness *liveness, PlValue *value) {
    PlOp *definer = value_op(value);
    uint32_t *field = definer ? &definer->scratch : &value->scratch;
    if (!is_suspect(liveness, field))
        return;
    mark_set(liveness->marks, field, MARK_LIVE);
    if (definer)
        list_push(&liveness->live_ops, definer);
    else
        list_push(&liveness->live_arguments, value);
}

// What a branch passes on is only as live as the argument that receives it.
static void clear_operands(Liveness *liveness, PlOp *op) {
    bool *is_passed = op_is_branch(op) ? SCRATCH(bool, op->operand_count) : NULL;
    for (uint32_t i = 0; is_passed && i < op->successor_count; i++) {
        Range range = branch_operand_range(op, i);
        for (uint32_t j = 0; j < range.count; j++)
            is_passed[range.start + j] =
                is_suspect(liveness, &block_argument(op_successor(op, i), j)->scratch);
    }
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!is_passed || !is_passed[i])
            clear_value(liveness, op_operand(op, i));
    }
}

static void clear_what_is_needed(Liveness *liveness) {
    while (liveness->live_ops.count > 0 || liveness->live_arguments.count > 0) {
        if (liveness->live_ops.count > 0) {
            clear_operands(liveness, vec_pop(&liveness->live_ops));
            continue;
        }
        PlValue *argument = vec_pop(&liveness->live_arguments);
        FOR_EACH_PREDECESSOR (edge, value_block(argument)) {
            Range range = branch_operand_range(edge->owner, edge_index(edge));
            clear_value(liveness, op_operand(edge->owner, range.start + argument->index));
        }
    }
}

static Bools dead_arguments(const Liveness *liveness, const PlBlock *block) {
    Bools dead = {0};
    for (uint32_t i = 0; i < block->arguments.count; i++)
        list_push(&dead, is_suspect(liveness, &block_argument(block, i)->scratch));
    return dead;
}

// The dead use each other in any order, so all let go before any is erased.
static bool erase_suspects(const Liveness *liveness) {
    Ops dead_ops = {0};
    Blocks blocks = {0};
    Passing passing = {0};
    for (uint32_t i = 0; i < liveness->suspect_ops.count; i++) {
        PlOp *op = liveness->suspect_ops.items[i];
        if (is_suspect(liveness, &op->scratch)) {
            op_drop_references(op);
            list_push(&dead_ops, op);
        }
    }
    for (uint32_t i = 0; i < liveness->suspect_blocks.count; i++) {
        PlBlock *block = liveness->suspect_blocks.items[i];
        Bools dead = dead_arguments(liveness, block);
        if (bools_count(dead) > 0) {
            passing_drop(&passing, block, dead);
            list_push(&blocks, block);
        }
    }
    passing_finish(&passing);
    for (uint32_t i = 0; i < blocks.count; i++)
        block_erase_arguments(blocks.items[i], dead_arguments(liveness, blocks.items[i]));
    for (uint32_t i = 0; i < dead_ops.count; i++)
        op_erase(dead_ops.items[i]);
    return dead_ops.count > 0 || blocks.count > 0;
}

static bool erase_dead_code(PlOp *root, Marks *marks) {
    ScratchMark mark = scratch_mark();
    Liveness liveness = {marks};
    suspect_all(&liveness, root);
    clear_what_is_needed(&liveness);
    bool has_changed = erase_suspects(&liveness);
    scratch_release(mark);
    return has_changed;
}

bool simplify_regions(PlOp *root, Marks *marks, bool merges_blocks) {
    Regions regions = regions_with_cycles(root);
    if (regions.count == 0)
        return false;
    bool has_changed = for_each_region(regions, erase_unreachable_in);
    has_changed |= erase_dead_code(root, marks);
    if (!merges_blocks)
        return has_changed;
    regions = has_changed ? regions_with_cycles(root) : regions;
    bool has_merged = for_each_region(regions, merge_identical_blocks);
    regions = has_merged ? regions_with_cycles(root) : regions;
    return for_each_region(regions, drop_redundant_arguments) || has_merged || has_changed;
}
