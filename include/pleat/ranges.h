// The interface through which --int-range-optimizations and --arith-unsigned-when-equivalent find
// the range of an op's results. docs/analysis.md is the guide.
#ifndef PLEAT_RANGES_H
#define PLEAT_RANGES_H

#include "pleat/base.h"

/// Inclusive bounds on an integer, or on each element of a vector or a tensor of integers. One pair
/// bounds the bits read as unsigned, and the other the bits read as signed; both pairs hold at
/// once. Poison counts as being in every range.
typedef struct PlIntRange {
    /// The integer's width, from 1 to 64. For a value of any other type it is 0, and the bounds are
    /// meaningless.
    uint32_t width;
    uint64_t unsigned_min, unsigned_max;
    int64_t signed_min, signed_max;
} PlIntRange;

/// The interface of an op that knows the range of its values. Its methods are a PlIntRanges.
#define PL_INT_RANGES "pleat.int_ranges"

/// The methods of PL_INT_RANGES.
typedef struct PlIntRanges {
    /// Narrows `range` for `value`, which is a result of the op or an argument of one of its
    /// regions. `operands` holds the range of each operand, and `range` starts as the full range of
    /// the value's type. It is enough to narrow one pair of bounds. Return false if nothing is
    /// known, and always for a value that the op's `flows` hook forwards another value to.
    bool (*infer)(PlOp *op, PlValue *value, const PlIntRange *operands, PlIntRange *range,
                  void *user_data);
    void *user_data;
} PlIntRanges;

#endif
