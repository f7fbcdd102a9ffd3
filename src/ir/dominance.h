// Dominance. A region's tree is built when it is first needed, and dropped when its blocks or
// branches change, so these may be asked at any time.
#pragma once

#include "ir/op.h"

// Whether a value may be used only after its definition. Not so in a graph region, nor in the
// single block of an unregistered op, which may be one.
bool region_is_ordered(const PlRegion *region);
// Makes `immediate_dominator` (null for the entry and for unreachable blocks) and the numbers of a
// walk of the tree valid in each block.
void region_compute_dominance(PlRegion *region);
bool block_is_reachable(PlBlock *block);
// For two blocks of one region. A block dominates itself, and every block an unreachable one.
bool block_dominates(PlBlock *a, PlBlock *b);
// Whether `user` may use the value.
bool value_dominates(PlValue *value, PlOp *user);
// Whether `a` comes before `b`, or contains it, on every path.
bool op_properly_dominates(PlOp *a, PlOp *b);
// Whether it uses a result of its own, or an op before it does, as a region without order allows.
bool op_is_used_early(PlOp *op);
// The blocks that the entry reaches, in post-order, in scratch memory.
Blocks region_postorder(PlRegion *region);
// The others, in the order of the region.
Blocks region_unreachable_blocks(PlRegion *region);

// A quick answer for any two different blocks, which is false while their region has no tree.
static inline bool block_is_known_to_dominate(const PlBlock *a, const PlBlock *b) {
    return a->region == b->region && a->region && a->region->has_dominance &&
           a->tree_entry <= b->tree_entry && b->tree_entry <= a->tree_exit;
}
