// Natural numbers on the stack, for moving between powers of two and powers of ten exactly. Common
// values take two or three words, so this is also the fast way.
#pragma once

#include "number/wide.h"

// The largest number needed is a significand of f128 times 5^16494, for its smallest values.
enum { NATURAL_CAPACITY = 608 };

typedef struct Natural {
    uint32_t count; // the highest word is not zero
    uint64_t words[NATURAL_CAPACITY];
} Natural;

void natural_set(Natural *number, DoubleWord value);
// The value, which fits 128 bits.
DoubleWord natural_get(const Natural *number);
uint32_t natural_bit_length(const Natural *number);
void natural_multiply_add(Natural *number, uint64_t factor, uint64_t addend);
// Multiplies by 2^twos * 5^fives and rounds down. Returns whether that was exact.
bool natural_scale(Natural *number, int32_t twos, int32_t fives);
