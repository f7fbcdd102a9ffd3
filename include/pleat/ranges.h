// Integer ranges: what --int-range-optimizations and --arith-unsigned-when-equivalent ask of an op.
// docs/analysis.md is the guide.
#ifndef PLEAT_RANGES_H
#define PLEAT_RANGES_H

#include "pleat/base.h"

/// Bounds on an integer, or on each element of a vector or a tensor of integers, when its bits are
/// read as unsigned and as signed. Both hold, and include their ends. Poison is in every range.
typedef struct PlIntRange {
    /// From 1 to 64. It is 0 for a value of any other type, whose bounds mean nothing.
    uint32_t width;
    uint64_t unsigned_min, unsigned_max;
    int64_t signed_min, signed_max;
} PlIntRange;

/// An interface of an op. Its methods are a PlIntRanges.
#define PL_INT_RANGES "pleat.int_ranges"

/// The methods of that interface.
typedef struct PlIntRanges {
    /// Narrows `range`, which starts as all that the type of `value` can hold, given a range for
    /// each operand. Either pair of bounds is enough. `value` is a result, or an argument of one of
    /// the op's regions. Returns false to say nothing, as it must for a value that `flows` feed.
    bool (*infer)(PlOp *op, PlValue *value, const PlIntRange *operands, PlIntRange *range,
                  void *user_data);
    void *user_data;
} PlIntRanges;

#endif
