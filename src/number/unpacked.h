// Floats taken apart, so that one algorithm serves every format.
#pragma once

#include "number/native.h"
#include "number/wide.h"

typedef enum FloatKind { KIND_ZERO, KIND_NUMBER, KIND_INFINITY, KIND_NAN } FloatKind;

// A number is significand * 2^exponent. A NaN's significand is its fraction, moved up until the
// quiet bit is the highest bit.
typedef struct Unpacked {
    FloatKind kind;
    bool is_negative;
    int32_t exponent;
    DoubleWord significand;
} Unpacked;

#define QUIET_BIT ((DoubleWord)1 << (DOUBLE_WORD_BITS - 1))

Unpacked float_unpack(Float a);

// Rounds a value to a format, and makes a NaN quiet. A number that is already inexact must have two
// bits more than the format's precision, with the lowest set to stand for all that was dropped.
FloatStatus float_pack(Unpacked value, FloatFormat format, Rounding rounding, Float *result);

// The number magnitude * 2^exponent, for a magnitude of any width, ready for float_pack.
Unpacked unpacked_number(bool is_negative, Int magnitude, int32_t exponent);

// Rounds a number to a multiple of 2^exponent, which may be zero. Returns whether it was one.
bool unpacked_round(Unpacked *number, int32_t exponent, Rounding rounding);

static inline Unpacked unpacked_special(FloatKind kind, bool is_negative) {
    return (Unpacked){kind, is_negative, 0, kind == KIND_NAN ? QUIET_BIT : 0};
}
