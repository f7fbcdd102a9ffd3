// What the built-in dialects say about ranges.
#pragma once

#include "analysis/ranges.h"
#include "dialect/arith/ops.h"

extern const Attachment affine_ranges[], arith_ranges[], index_ranges[], scf_ranges[],
    shaped_ranges[];

// Defines `const PlIntRanges name`, whose body sees `op`, `value`, `operands` and `range`.
#define RANGES(name)                                                                              \
    static bool name##_infer(PlOp *op, PlValue *value, const IntRange *operands, IntRange *range, \
                             void *user_data);                                                    \
    static const PlIntRanges name = {name##_infer};                                               \
    static bool name##_infer(PlOp *op UNUSED, PlValue *value UNUSED,                              \
                             const IntRange *operands UNUSED, IntRange *range,                    \
                             void *user_data UNUSED)

// One of the two is set.
typedef struct RangeFunction {
    IntRange (*plain)(IntRange a, IntRange b);
    IntRange (*wrapping)(IntRange a, IntRange b, uint32_t no_wrap);
} RangeFunction;

// The methods of a binary op, whose `infer` gets a RangeFunction as its `user_data`.
#define BINARY_RANGES(infer, ...) \
    (&(const PlIntRanges){infer, (void *)&(const RangeFunction){__VA_ARGS__}})

static inline IntRange apply_range_function(const RangeFunction *function, IntRange a, IntRange b,
                                            uint32_t no_wrap) {
    return function->plain ? function->plain(a, b) : function->wrapping(a, b, no_wrap);
}

// arith.c
IntRange range_of_comparison(IntPredicate predicate, IntRange a, IntRange b);
// scf.c: what a counter holds that goes from `lower` up to, and not including, `upper`.
IntRange range_of_counter(IntRange lower, IntRange upper, IntRange step, bool is_signed);
