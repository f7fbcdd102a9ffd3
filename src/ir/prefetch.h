// Fetching ops before a walk needs them, since a walk of a long list waits for memory at each link.
// GCC takes a function that only prefetches to have no effect, and deletes its calls unless they
// have been inlined by then.
#pragma once

#include "ir/op.h"

// Fetches the header of an op, with its first result and operands. Any address will do.
static ALWAYS_INLINE void op_prefetch(const void *op) {
    enum { CACHE_LINE = 64 };
    for (uintptr_t i = 0; i < 3; i++)
        __builtin_prefetch((const void *)((uintptr_t)op - sizeof(PlValue) + i * CACHE_LINE));
}

// Ops that are made one after another lie so in memory.
static ALWAYS_INLINE void op_prefetch_after(const PlOp *op) {
    enum { DISTANCE = 4096 };
    op_prefetch((const void *)((uintptr_t)op + DISTANCE));
}
