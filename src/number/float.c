// Classifying, comparing and converting floats.
#include "number/unpacked.h"

Float float_from_bits(FloatFormat format, Int bits) {
    assert(bits.width == float_format_width(format));
    DoubleWord words = int_to_double_word(bits);
    return (Float){format, (uint64_t)words, high_word(words)};
}

Int float_to_bits(Float a) {
    return int_from_double_word(float_format_width(a.format), double_word(a.high, a.low));
}

Float float_from_double(FloatFormat format, double number) {
    Float result;
    float_convert(float_of_f64(number), format, ROUND_NEAREST_EVEN, &result);
    return result;
}

double float_to_double(Float a) {
    if (a.format == FLOAT_F32)
        return float_as_f32(a);
    float_convert(a, FLOAT_F64, ROUND_NEAREST_EVEN, &a);
    return float_as_f64(a);
}

Float float_one(FloatFormat format) {
    return float_from_double(format, 1);
}

bool float_is_nan(Float a) {
    return float_unpack(a).kind == KIND_NAN;
}

bool float_is_signaling(Float a) {
    Unpacked value = float_unpack(a);
    return value.kind == KIND_NAN && !(value.significand & QUIET_BIT);
}

bool float_is_infinity(Float a) {
    return float_unpack(a).kind == KIND_INFINITY;
}

bool float_is_finite(Float a) {
    FloatKind kind = float_unpack(a).kind;
    return kind == KIND_ZERO || kind == KIND_NUMBER;
}

bool float_is_normal(Float a) {
    Unpacked value = float_unpack(a);
    return value.kind == KIND_NUMBER &&
           bit_length(value.significand) == float_format_precision(a.format);
}

bool float_is_zero(Float a) {
    return float_unpack(a).kind == KIND_ZERO;
}

bool float_is_positive_zero(Float a) {
    return float_is_zero(a) && !float_is_negative(a);
}

bool float_is_negative_zero(Float a) {
    return float_is_zero(a) && float_is_negative(a);
}

bool float_is_one(Float a) {
    return float_identical(a, float_one(a.format));
}

static DoubleWord sign_bit(FloatFormat format) {
    const FloatLayout *layout = &float_layouts[format];
    return layout->is_exponent_only ? 0 : (DoubleWord)1 << (layout->width - 1);
}

bool float_is_negative(Float a) {
    return double_word(a.high, a.low) & sign_bit(a.format);
}

Float float_neg(Float a) {
    DoubleWord sign = sign_bit(a.format);
    bool is_zero_or_nan = (double_word(a.high, a.low) & ~sign) == 0;
    if (is_zero_or_nan && float_layouts[a.format].specials == SPECIALS_NAN_FOR_SIGN)
        return a;
    return (Float){a.format, a.low ^ (uint64_t)sign, a.high ^ high_word(sign)};
}

Float float_abs(Float a) {
    return float_is_negative(a) ? float_neg(a) : a;
}

Float float_copy_sign(Float magnitude, Float sign) {
    bool differs = float_is_negative(magnitude) != float_is_negative(sign);
    return differs ? float_neg(magnitude) : magnitude;
}

// For values of one format that are not NaN.
static bool has_less_magnitude(Unpacked a, Unpacked b) {
    if (a.kind != b.kind)
        return a.kind < b.kind;
    return a.exponent != b.exponent ? a.exponent < b.exponent : a.significand < b.significand;
}

// With -0 less than +0.
static bool is_less(Unpacked a, Unpacked b) {
    if (a.is_negative != b.is_negative)
        return a.is_negative;
    return a.is_negative ? has_less_magnitude(b, a) : has_less_magnitude(a, b);
}

FloatOrder float_compare(Float a, Float b) {
    assert(a.format == b.format);
    Unpacked lhs = float_unpack(a);
    Unpacked rhs = float_unpack(b);
    if (lhs.kind == KIND_NAN || rhs.kind == KIND_NAN)
        return FLOAT_UNORDERED;
    if (lhs.kind == KIND_ZERO && rhs.kind == KIND_ZERO)
        return FLOAT_EQUAL;
    if (is_less(lhs, rhs))
        return FLOAT_LESS;
    return is_less(rhs, lhs) ? FLOAT_GREATER : FLOAT_EQUAL;
}

static Float extreme(Float a, Float b, bool wants_least) {
    Unpacked lhs = float_unpack(a);
    Unpacked rhs = float_unpack(b);
    if (lhs.kind == KIND_NAN || rhs.kind == KIND_NAN) {
        Float quiet;
        float_pack(lhs.kind == KIND_NAN ? lhs : rhs, a.format, ROUND_NEAREST_EVEN, &quiet);
        return quiet;
    }
    return is_less(lhs, rhs) == wants_least ? a : b;
}

static Float extreme_number(Float a, Float b, bool wants_least) {
    if (float_is_nan(a) && !float_is_signaling(a))
        return extreme(b, b, wants_least);
    if (float_is_nan(b) && !float_is_signaling(b))
        return extreme(a, a, wants_least);
    return extreme(a, b, wants_least);
}

Float float_minimum(Float a, Float b) {
    return extreme(a, b, true);
}

Float float_maximum(Float a, Float b) {
    return extreme(a, b, false);
}

Float float_minnum(Float a, Float b) {
    return extreme_number(a, b, true);
}

Float float_maxnum(Float a, Float b) {
    return extreme_number(a, b, false);
}

FloatStatus float_convert(Float a, FloatFormat format, Rounding rounding, Float *result) {
    if (format == a.format) {
        *result = a;
        return FLOAT_EXACT;
    }
    Unpacked value = float_unpack(a);
    FloatStatus status = float_pack(value, format, rounding, result);
    // A format without infinity has one kind of NaN, so there is no payload to lose.
    if (status == FLOAT_INEXACT && value.kind == KIND_NAN && !float_format_has_infinity(a.format) &&
        !float_format_has_infinity(format))
        return FLOAT_EXACT;
    return status;
}

FloatStatus float_from_int(Int a, bool is_signed, FloatFormat format, Rounding rounding,
                           Float *result) {
    bool is_negative = is_signed && int_is_negative(a);
    Unpacked number = unpacked_number(is_negative, is_negative ? int_neg(a) : a, 0);
    return float_pack(number, format, rounding, result);
}

FloatStatus float_to_int(Float a, uint32_t width, bool is_signed, Rounding rounding, Int *result) {
    Unpacked value = float_unpack(a);
    *result = int_zero(width);
    if (value.kind != KIND_NUMBER)
        return value.kind == KIND_ZERO ? FLOAT_EXACT : FLOAT_INVALID;
    FloatStatus status = unpacked_round(&value, 0, rounding) ? FLOAT_EXACT : FLOAT_INEXACT;
    if (value.kind == KIND_ZERO)
        return status;
    if (bit_length(value.significand) + (uint32_t)value.exponent > width)
        return FLOAT_INVALID;
    Int magnitude =
        int_shift_left(int_from_double_word(width, value.significand), (uint32_t)value.exponent);
    Int number = value.is_negative ? int_neg(magnitude) : magnitude;
    if (value.is_negative != (is_signed && int_is_negative(number)))
        return FLOAT_INVALID;
    *result = number;
    return status;
}
