// Multiplication and division above 64 bits. Long numbers are divided in halves, so that most of
// the work is a few large multiplications, which take less than quadratic time.
#include "number/tommath.h"

Int wide_mul(Int a, Int b) {
    if (a.width <= DOUBLE_WORD_BITS)
        return int_from_double_word(a.width, int_to_double_word(a) * int_to_double_word(b));
    // A small negative number has all its high bits set, and its magnitude is far cheaper.
    Int magnitude = tommath_multiply(int_abs(a), int_abs(b));
    return int_is_negative(a) == int_is_negative(b) ? magnitude : int_neg(magnitude);
}

// With fewer bits than this in the quotient or the divisor, long division is faster.
enum { FEWEST_SPLIT_BITS = 64 * WORD_BITS };

// Without the low bits of both, the quotient is right or one too large, if the divisor keeps more
// bits than the quotient has.
static Division divide_by_high_bits(Int a, Int b, uint32_t dropped) {
    Int quotient =
        wide_divide(int_shift_right_unsigned(a, dropped), int_shift_right_unsigned(b, dropped))
            .quotient;
    Int remainder = int_sub(a, int_mul(quotient, b));
    if (int_is_negative(remainder))
        return (Division){int_sub(quotient, int_one(a.width)), int_add(remainder, b)};
    return (Division){quotient, remainder};
}

static Division divide_in_two_steps(Int a, Int b, uint32_t low_count) {
    Division high = wide_divide(int_shift_right_unsigned(a, low_count), b);
    Int low_part = int_zext(int_trunc(a, low_count), a.width);
    Division low = wide_divide(int_or(int_shift_left(high.remainder, low_count), low_part), b);
    return (Division){int_or(int_shift_left(high.quotient, low_count), low.quotient),
                      low.remainder};
}

// The dividend is no less than the divisor, and has a sign bit to spare.
static Division divide_narrowed(Int a, Int b) {
    uint32_t divisor_bits = int_unsigned_bits(b);
    uint32_t quotient_bits = int_unsigned_bits(a) - divisor_bits + 1;
    if (MIN(divisor_bits, quotient_bits) < FEWEST_SPLIT_BITS)
        return tommath_divide(a, b);
    if (divisor_bits > quotient_bits + WORD_BITS)
        return divide_by_high_bits(a, b, divisor_bits - quotient_bits - WORD_BITS);
    return divide_in_two_steps(a, b, quotient_bits / 2);
}

Division wide_divide(Int a, Int b) {
    if (int_compare_unsigned(a, b) < 0)
        return (Division){int_zero(a.width), a};
    if (int_fits_unsigned(a, DOUBLE_WORD_BITS)) {
        DoubleWord dividend = int_to_double_word(a);
        DoubleWord divisor = int_to_double_word(b);
        return (Division){int_from_double_word(a.width, dividend / divisor),
                          int_from_double_word(a.width, dividend % divisor)};
    }
    uint64_t *quotient = wide_start(a.width);
    uint64_t *remainder = wide_start(a.width);
    ScratchMark mark = scratch_mark();
    uint32_t width = int_unsigned_bits(a) + 1;
    Division division = divide_narrowed(int_zext(a, width), int_zext(b, width));
    int_store(int_zext(division.quotient, a.width), quotient);
    int_store(int_zext(division.remainder, a.width), remainder);
    scratch_release(mark);
    return (Division){wide_finish(a.width, quotient), wide_finish(a.width, remainder)};
}
