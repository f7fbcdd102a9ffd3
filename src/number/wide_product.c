// Multiplication and division above 64 bits, which libtommath does.
//
// Its own conversions from and to words take quadratic time, so the digits are moved here. Operands
// and results lie in scratch memory that is taken beforehand: nothing unwinds while libtommath
// holds memory.
#include <tommath.h>

#include "number/wide.h"

// A number that libtommath may read, but not change or clear.
static mp_int borrow(Int a) {
    uint32_t count = (int_unsigned_bits(a) + MP_DIGIT_BIT - 1) / MP_DIGIT_BIT;
    mp_digit *digits = SCRATCH(mp_digit, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t word = i * MP_DIGIT_BIT / WORD_BITS;
        uint64_t next = word + 1 < words_for_width(a.width) ? a.words[word + 1] : 0;
        DoubleWord pair = double_word(next, a.words[word]);
        digits[i] = (mp_digit)(pair >> (i * MP_DIGIT_BIT % WORD_BITS)) & MP_MASK;
    }
    return (mp_int){.used = (int)count, .alloc = (int)count + 1, .sign = MP_ZPOS, .dp = digits};
}

static Int take(const mp_int *number, uint32_t width, uint64_t *words) {
    uint32_t end = words_for_width(width);
    for (uint32_t i = 0; i < (uint32_t)number->used && i * MP_DIGIT_BIT < width; i++) {
        uint32_t word = i * MP_DIGIT_BIT / WORD_BITS;
        DoubleWord pair = (DoubleWord)number->dp[i] << (i * MP_DIGIT_BIT % WORD_BITS);
        words[word] |= (uint64_t)pair;
        if (word + 1 < end)
            words[word + 1] |= high_word(pair);
    }
    return wide_finish(width, words);
}

Int wide_mul(Int a, Int b) {
    if (a.width <= DOUBLE_WORD_BITS)
        return int_from_double_word(a.width, int_to_double_word(a) * int_to_double_word(b));
    // A small negative number has all its high bits set, and its magnitude is far cheaper.
    mp_int lhs = borrow(int_abs(a));
    mp_int rhs = borrow(int_abs(b));
    uint64_t *words = wide_start(a.width);
    mp_int product;
    if (mp_init(&product) != MP_OKAY)
        unwind_out_of_memory();
    if (mp_mul(&lhs, &rhs, &product) != MP_OKAY) {
        mp_clear(&product);
        unwind_out_of_memory();
    }
    Int magnitude = take(&product, a.width, words);
    mp_clear(&product);
    return int_is_negative(a) == int_is_negative(b) ? magnitude : int_neg(magnitude);
}

Division wide_divide(Int a, Int b) {
    if (a.width <= DOUBLE_WORD_BITS) {
        DoubleWord dividend = int_to_double_word(a);
        DoubleWord divisor = int_to_double_word(b);
        return (Division){int_from_double_word(a.width, dividend / divisor),
                          int_from_double_word(a.width, dividend % divisor)};
    }
    mp_int dividend = borrow(a);
    mp_int divisor = borrow(b);
    uint64_t *quotient_words = wide_start(a.width);
    uint64_t *remainder_words = wide_start(a.width);
    mp_int quotient;
    mp_int remainder;
    if (mp_init_multi(&quotient, &remainder, NULL) != MP_OKAY)
        unwind_out_of_memory();
    if (mp_div(&dividend, &divisor, &quotient, &remainder) != MP_OKAY) {
        mp_clear_multi(&quotient, &remainder, NULL);
        unwind_out_of_memory();
    }
    Division division = {take(&quotient, a.width, quotient_words),
                         take(&remainder, a.width, remainder_words)};
    mp_clear_multi(&quotient, &remainder, NULL);
    return division;
}
