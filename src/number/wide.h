// What the files that implement integers and floats share.
#pragma once

#include "number/integer.h"

__extension__ typedef unsigned __int128 DoubleWord;

enum { DOUBLE_WORD_BITS = 2 * WORD_BITS };

static inline DoubleWord double_word(uint64_t high, uint64_t low) {
    return (DoubleWord)high << WORD_BITS | low;
}

static inline uint64_t high_word(DoubleWord a) {
    return (uint64_t)(a >> WORD_BITS);
}

static inline uint32_t word_bit_length(uint64_t a) {
    return a == 0 ? 0 : WORD_BITS - (uint32_t)__builtin_clzll(a);
}

static inline uint32_t bit_length(DoubleWord a) {
    return high_word(a) ? WORD_BITS + word_bit_length(high_word(a)) : word_bit_length((uint64_t)a);
}

// For a value other than zero.
static inline uint32_t trailing_zeros(DoubleWord a) {
    return bit_length(a & -a) - 1;
}

// The low `count` bits, for a count below 128.
static inline DoubleWord low_bits(DoubleWord a, uint32_t count) {
    return a & (((DoubleWord)1 << count) - 1);
}

static inline Int int_from_double_word(uint32_t width, DoubleWord a) {
    if (width <= WORD_BITS)
        return int_from_unsigned(width, (uint64_t)a);
    return int_from_words(width, (uint64_t[]){(uint64_t)a, high_word(a)}, 2);
}

// The low 128 bits.
static inline DoubleWord int_to_double_word(Int a) {
    return int_is_wide(a) ? double_word(a.words[1], a.words[0]) : a.word;
}

// Zeroed words for a new value, and the value once they are filled in. Bits above the width are
// dropped.
uint64_t *wide_start(uint32_t width);
Int wide_finish(uint32_t width, uint64_t *words);

Int wide_add(Int a, Int b);
Int wide_sub(Int a, Int b);
Int wide_mul(Int a, Int b);
Int wide_and(Int a, Int b);
Int wide_or(Int a, Int b);
Int wide_xor(Int a, Int b);

typedef struct Division {
    Int quotient;
    Int remainder;
} Division;

// Unsigned, by a divisor other than zero.
Division wide_divide(Int a, Int b);
