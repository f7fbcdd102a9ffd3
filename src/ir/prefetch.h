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

// Ops that are made one after another lie so in memory, until a pass thins them out or moves them.
// A job that knows their order can then leave a hint in each op's `scratch`, in place of a mark
// that it no longer needs: the distance to an op some steps on. A wrong hint does no harm.
#define IS_HINT (UINT32_C(1) << 31)

static inline uint32_t prefetch_hint(const PlOp *op, const PlOp *ahead) {
    return IS_HINT | (uint32_t)((uintptr_t)ahead - (uintptr_t)op) >> 1;
}

static ALWAYS_INLINE void op_prefetch_after(const PlOp *op) {
    enum { USUAL_DISTANCE = 4096 };
    intptr_t distance = op->scratch & IS_HINT ? (int32_t)(op->scratch << 1) : USUAL_DISTANCE;
    op_prefetch((const void *)((uintptr_t)op + (uintptr_t)distance));
}
