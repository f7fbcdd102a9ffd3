// Which functions a pass over a whole module has changed.
//
// While a worker has a stamp, each change puts it on the region that the change is in and on those
// around that. A change to an op counts as one inside it.
#pragma once

#include "ir/op.h"

// Zero is no stamp. Later stamps are greater, but for wrapping around.
typedef uint32_t Stamp;

static inline Stamp stamp_create(void) {
    return atomic_fetch_add(&current_context()->stamp_count, 2) | 1;
}

// Threads that work on different functions share the regions further out.
static inline Stamp stamp_of(PlRegion *region) {
    return atomic_load_explicit(&region->stamp, memory_order_relaxed);
}

static inline void stamp_region(PlRegion *region, Stamp stamp) {
    while (region && stamp_of(region) != stamp) {
        atomic_store_explicit(&region->stamp, stamp, memory_order_relaxed);
        region = region->owner ? op_parent_region(region->owner) : NULL;
    }
}

// For an op with regions. After the stamps have wrapped around, it may err towards true.
static inline bool op_has_changed_since(PlOp *op, Stamp stamp) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (stamp_of(op_region(op, i)) - stamp <= INT32_MAX)
            return true;
    }
    return false;
}
