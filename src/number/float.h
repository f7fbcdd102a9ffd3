// Values of MLIR's float formats. A Float holds the encoding, so copying one keeps every bit of a
// NaN. Both operands of a function have the same format. Nothing here depends on the locale, but
// the thread must be in the default floating-point environment: see environment.h.
#pragma once

#include "number/integer.h"

typedef enum FloatFormat {
    FLOAT_F4E2M1FN,
    FLOAT_F6E2M3FN,
    FLOAT_F6E3M2FN,
    FLOAT_F8E5M2,
    FLOAT_F8E4M3,
    FLOAT_F8E4M3FN,
    FLOAT_F8E5M2FNUZ,
    FLOAT_F8E4M3FNUZ,
    FLOAT_F8E4M3B11FNUZ,
    FLOAT_F8E3M4,
    FLOAT_F8E8M0FNU,
    FLOAT_BF16,
    FLOAT_F16,
    FLOAT_TF32,
    FLOAT_F32,
    FLOAT_F64,
    FLOAT_F80,
    FLOAT_F128,
    FLOAT_FORMAT_COUNT
} FloatFormat;

// How a format encodes what is not a finite number.
typedef enum FloatSpecials {
    SPECIALS_IEEE,         // the greatest exponent holds infinities and NaNs
    SPECIALS_NAN_ALL_ONES, // no infinity; a NaN has every exponent and fraction bit set
    SPECIALS_NAN_FOR_SIGN, // no infinity; the one NaN takes the place of -0
    SPECIALS_NONE,
} FloatSpecials;

typedef struct FloatLayout {
    const char *name; // as a type is spelled
    uint32_t width;
    uint32_t precision;   // bits of the significand, with the leading one
    int32_t min_exponent; // normal numbers lie in [2^min_exponent, 2^(max_exponent + 1))
    int32_t max_exponent;
    FloatSpecials specials;
    bool stores_leading_bit;
    bool is_exponent_only; // no sign, no zero and no fraction
} FloatLayout;

extern const FloatLayout float_layouts[FLOAT_FORMAT_COUNT];

// The bits above the format's width are zero.
typedef struct Float {
    FloatFormat format;
    uint64_t low, high;
} Float;

// In the order of arith's rounding mode attribute.
typedef enum Rounding {
    ROUND_NEAREST_EVEN,
    ROUND_DOWNWARD,
    ROUND_UPWARD,
    ROUND_TOWARD_ZERO,
    ROUND_NEAREST_AWAY,
} Rounding;

// How a conversion went, from best to worst.
typedef enum FloatStatus {
    FLOAT_EXACT,
    FLOAT_INEXACT,  // rounded, or lost the sign of a zero or a part of a NaN
    FLOAT_OVERFLOW, // too large: the result is an infinity, a NaN or the largest number
    FLOAT_INVALID,  // a signaling NaN was made quiet, or there is no such integer
    FLOAT_NO_VALUE, // the format has nothing that could stand for the result
} FloatStatus;

typedef enum FloatOrder { FLOAT_LESS, FLOAT_EQUAL, FLOAT_GREATER, FLOAT_UNORDERED } FloatOrder;

static inline const char *float_format_name(FloatFormat format) {
    return float_layouts[format].name;
}

static inline uint32_t float_format_width(FloatFormat format) {
    return float_layouts[format].width;
}

static inline uint32_t float_format_precision(FloatFormat format) {
    return float_layouts[format].precision;
}

static inline bool float_format_has_infinity(FloatFormat format) {
    return float_layouts[format].specials == SPECIALS_IEEE;
}

static inline bool float_format_has_nan(FloatFormat format) {
    return float_layouts[format].specials != SPECIALS_NONE;
}

// Making values.

// `bits` has the format's width.
Float float_from_bits(FloatFormat format, Int bits);
Int float_to_bits(Float a);
// Rounds to nearest. Where the format has no value for the number, gives its NaN, or else zero.
Float float_from_double(FloatFormat format, double number);
double float_to_double(Float a);

// A format without the value asked for gives the nearest thing: +0 for -0, its smallest number for
// zero, its NaN or else its largest number for an infinity, and zero for a NaN.
Float float_zero(FloatFormat format, bool is_negative);
Float float_one(FloatFormat format);
Float float_infinity(FloatFormat format, bool is_negative);
Float float_nan(FloatFormat format);
Float float_largest(FloatFormat format, bool is_negative);

// Asking about values.

bool float_is_nan(Float a);
bool float_is_signaling(Float a);
bool float_is_infinity(Float a);
bool float_is_finite(Float a);
bool float_is_normal(Float a);
bool float_is_zero(Float a);
bool float_is_positive_zero(Float a);
bool float_is_negative_zero(Float a);
bool float_is_one(Float a);
// The sign bit, also of a zero or a NaN.
bool float_is_negative(Float a);
FloatOrder float_compare(Float a, Float b);

// Whether the format and every bit are the same.
static inline bool float_identical(Float a, Float b) {
    return a.format == b.format && a.low == b.low && a.high == b.high;
}

// Signs. They leave alone a value that the format has with one sign only.

Float float_neg(Float a);
Float float_abs(Float a);
Float float_copy_sign(Float magnitude, Float sign);

// Arithmetic. Each returns false if the format has no value for the result, as f4E2M1FN has none
// for 0 / 0 and f8E8M0FNU none for 1 - 2. The first NaN operand is passed on, made quiet.

bool float_add(Float a, Float b, Rounding rounding, Float *sum);
bool float_sub(Float a, Float b, Rounding rounding, Float *difference);
bool float_mul(Float a, Float b, Rounding rounding, Float *product);
bool float_div(Float a, Float b, Rounding rounding, Float *quotient);
// a * b + c, rounded once.
bool float_fma(Float a, Float b, Float c, Rounding rounding, Float *result);
// As C's fmod.
bool float_rem(Float a, Float b, Float *remainder);
bool float_round_to_integral(Float a, Rounding rounding, Float *result);

// All four take -0 to be less than +0. The first two pass a NaN on; the last two prefer a number
// to a quiet NaN.
Float float_minimum(Float a, Float b);
Float float_maximum(Float a, Float b);
Float float_minnum(Float a, Float b);
Float float_maxnum(Float a, Float b);

// Conversions. Each stores a result whatever its status.

FloatStatus float_convert(Float a, FloatFormat format, Rounding rounding, Float *result);
FloatStatus float_from_int(Int a, bool is_signed, FloatFormat format, Rounding rounding,
                           Float *result);
// FLOAT_INVALID, with zero as the result, for a NaN and for a value out of range.
FloatStatus float_to_int(Float a, uint32_t width, bool is_signed, Rounding rounding, Int *result);
