// Arithmetic on ranges of integers of at most 64 bits. The result of each function holds all that
// the operation gives for members of its operands, wherever that is defined and is not poison.
#pragma once

#include "pleat/ranges.h"
#include "support/base.h"

typedef PlIntRange IntRange;

// The results that an op promises to be exact. These are arith's overflow flags.
enum { RANGE_NO_SIGNED_WRAP = 1 << 0, RANGE_NO_UNSIGNED_WRAP = 1 << 1 };

IntRange range_full(uint32_t width);
// The numbers wrap to the width.
IntRange range_of_signed(uint32_t width, int64_t min, int64_t max);
IntRange range_of_unsigned(uint32_t width, uint64_t min, uint64_t max);

static inline bool range_is_constant(IntRange a) {
    return a.width > 0 && a.unsigned_min == a.unsigned_max;
}

static inline bool range_equal(IntRange a, IntRange b) {
    return a.unsigned_min == b.unsigned_min && a.unsigned_max == b.unsigned_max &&
           a.signed_min == b.signed_min && a.signed_max == b.signed_max;
}

IntRange range_join(IntRange a, IntRange b);
// Each pair of bounds is narrowed by the other. If nothing is in both ranges, it gives `a`.
IntRange range_meet(IntRange a, IntRange b);
// The join, with each bound that moves taken on to zero or to an end of the signed or unsigned
// order.
IntRange range_widen(IntRange a, IntRange b);
// It may widen or narrow.
IntRange range_resize(IntRange a, uint32_t width, bool is_signed);

IntRange range_add(IntRange a, IntRange b, uint32_t no_wrap);
IntRange range_sub(IntRange a, IntRange b, uint32_t no_wrap);
IntRange range_mul(IntRange a, IntRange b, uint32_t no_wrap);
IntRange range_shift_left(IntRange a, IntRange count, uint32_t no_wrap);
IntRange range_shift_right_unsigned(IntRange a, IntRange count);
IntRange range_shift_right_signed(IntRange a, IntRange count);

IntRange range_div_unsigned(IntRange a, IntRange b);
IntRange range_div_signed(IntRange a, IntRange b);
IntRange range_ceil_div_unsigned(IntRange a, IntRange b);
IntRange range_ceil_div_signed(IntRange a, IntRange b);
IntRange range_floor_div_signed(IntRange a, IntRange b);
IntRange range_rem_unsigned(IntRange a, IntRange b);
IntRange range_rem_signed(IntRange a, IntRange b);

IntRange range_and(IntRange a, IntRange b);
IntRange range_or(IntRange a, IntRange b);
IntRange range_xor(IntRange a, IntRange b);

IntRange range_smin(IntRange a, IntRange b);
IntRange range_smax(IntRange a, IntRange b);
IntRange range_umin(IntRange a, IntRange b);
IntRange range_umax(IntRange a, IntRange b);

// Ranges of one bit.
IntRange range_is_equal(IntRange a, IntRange b);
IntRange range_is_less(IntRange a, IntRange b, bool is_signed);
IntRange range_not(IntRange a);
