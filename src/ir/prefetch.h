// Fetching ops before a walk needs them. A walk of a long list would wait for memory at each link,
// so each op has a hint at where the op some steps after it lies. A wrong hint does no harm.
#pragma once

#include "ir/op.h"

// A new op's hint, since ops that are made one after another lie so in memory.
enum { FIRST_HINT = 4096 / CELL_ALIGNMENT };

// Fetches the header of an op, with its first result and operands. Any address will do.
static inline void op_prefetch(const void *op) {
    enum { CACHE_LINE = 64 };
    for (uintptr_t i = 0; i < 3; i++)
        __builtin_prefetch((const void *)((uintptr_t)op - sizeof(PlValue) + i * CACHE_LINE));
}

static inline void op_prefetch_after(const PlOp *op) {
    op_prefetch((const void *)((uintptr_t)op + (uintptr_t)op->hint * CELL_ALIGNMENT));
}

static inline void op_hint_at(PlOp *op, const PlOp *later) {
    op->hint = (int32_t)((intptr_t)((uintptr_t)later - (uintptr_t)op) / CELL_ALIGNMENT);
}

enum { TRAIL_LENGTH = 32 };

// The last ops of a walk that sets their hints. It starts as {0}, and none of them may be erased.
typedef struct Trail {
    PlOp *ops[TRAIL_LENGTH];
    uint32_t count;
} Trail;

static inline void trail_add(Trail *trail, PlOp *op) {
    PlOp **oldest = &trail->ops[trail->count++ % TRAIL_LENGTH];
    if (*oldest)
        op_hint_at(*oldest, op);
    *oldest = op;
}
