// Simplifying the regions inside an op. Each call returns whether it changed anything.
#pragma once

#include "ir/dominance.h"
#include "ir/marks.h"

// One with many blocks, or a graph region. Without any of those, the calls below find nothing that
// erasing trivially dead ops does not.
static inline bool region_may_have_cycles(const PlRegion *region) {
    return region->first_block != region->last_block || !region_is_ordered(region);
}

bool erase_unreachable_blocks(PlOp *root);
// Erases unreachable blocks, and the ops and block arguments that only serve each other. With
// `merges_blocks`, it goes on to the two calls below. It overwrites the marks.
bool simplify_regions(PlOp *root, Marks *marks, bool merges_blocks);

// Merges blocks that differ only in values from outside them, which become arguments.
bool merge_identical_blocks(PlRegion *region);
// Drops each block argument for which every branch passes the same value.
bool drop_redundant_arguments(PlRegion *region);

bool is_entered_by_branches_only(const PlBlock *block);
