// 64-bit arithmetic that reports overflow. Each call returns false if it has no exact result.
#pragma once

#include "support/base.h"

static inline bool checked_add(int64_t a, int64_t b, int64_t *sum) {
    return !__builtin_add_overflow(a, b, sum);
}

static inline bool checked_sub(int64_t a, int64_t b, int64_t *difference) {
    return !__builtin_sub_overflow(a, b, difference);
}

static inline bool checked_mul(int64_t a, int64_t b, int64_t *product) {
    return !__builtin_mul_overflow(a, b, product);
}

static inline bool can_divide(int64_t a, int64_t b) {
    return b != 0 && !(a == INT64_MIN && b == -1);
}

static inline bool checked_floor_div(int64_t a, int64_t b, int64_t *quotient) {
    if (!can_divide(a, b))
        return false;
    *quotient = a / b - (a % b != 0 && (a < 0) != (b < 0));
    return true;
}

static inline bool checked_ceil_div(int64_t a, int64_t b, int64_t *quotient) {
    if (!can_divide(a, b))
        return false;
    *quotient = a / b + (a % b != 0 && (a < 0) == (b < 0));
    return true;
}

// The remainder in [0, b), for a positive b.
static inline bool checked_mod(int64_t a, int64_t b, int64_t *remainder) {
    if (b < 1)
        return false;
    *remainder = a % b + (a % b < 0 ? b : 0);
    return true;
}

static inline bool is_power_of_two(int64_t a) {
    return a > 0 && (a & (a - 1)) == 0;
}

static inline uint64_t magnitude_of(int64_t a) {
    return a < 0 ? 0 - (uint64_t)a : (uint64_t)a;
}

static inline uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    while (b != 0) {
        a %= b;
        SWAP(a, b);
    }
    return a;
}
