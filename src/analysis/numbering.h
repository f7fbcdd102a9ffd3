// Dense numbers for values, blocks and ops, so that an analysis keeps its facts in flat arrays. All
// the analyses that are alive on a thread share one numbering, since an object has room for one
// number. A block is numbered as the value that is its label.
#pragma once

#include "ir/marks.h"
#include "ir/op.h"

// For each number, the `scratch` field of its object. Number 0 is nobody's.
typedef VEC(const uint32_t *) Owners;

struct Numbering {
    Marks marks;
    Owners values, ops;
    uint32_t user_count;
};

// The numbers that lie between the lowest and the highest inside some op.
typedef struct Extent {
    Range values, ops;
} Extent;

Numbering *numbering_acquire(void);
void numbering_release(Numbering *numbering);
// These number what has no number yet, and widen the extent to hold it: an op with its results and
// its blocks, or only the blocks, with their arguments.
void numbering_cover_op(Numbering *numbering, PlOp *op, Extent *extent);
void numbering_cover_blocks(Numbering *numbering, PlOp *op, Extent *extent);

static inline PlValue *numbered_value(const Numbering *numbering, uint32_t number) {
    return (PlValue *)((const char *)numbering->values.items[number] - offsetof(PlValue, scratch));
}

// 0 for an object that has no number.
static inline uint32_t number_of(const Numbering *numbering, const Owners *owners,
                                 const uint32_t *field) {
    uint32_t number = mark_get(&numbering->marks, field);
    return number < owners->count && owners->items[number] == field ? number : 0;
}
