// The float formats: how each lays out its bits, and how a value is rounded into them.
#include "number/unpacked.h"

const FloatLayout float_layouts[FLOAT_FORMAT_COUNT] = {
    [FLOAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 0, 2, SPECIALS_NONE},
    [FLOAT_F6E2M3FN] = {"f6E2M3FN", 6, 4, 0, 2, SPECIALS_NONE},
    [FLOAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, -2, 4, SPECIALS_NONE},
    [FLOAT_F8E5M2] = {"f8E5M2", 8, 3, -14, 15, SPECIALS_IEEE},
    [FLOAT_F8E4M3] = {"f8E4M3", 8, 4, -6, 7, SPECIALS_IEEE},
    [FLOAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, -6, 8, SPECIALS_NAN_ALL_ONES},
    [FLOAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 3, -15, 15, SPECIALS_NAN_FOR_SIGN},
    [FLOAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, -7, 7, SPECIALS_NAN_FOR_SIGN},
    [FLOAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, -10, 4, SPECIALS_NAN_FOR_SIGN},
    [FLOAT_F8E3M4] = {"f8E3M4", 8, 5, -2, 3, SPECIALS_IEEE},
    [FLOAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 1, -127, 127, SPECIALS_NAN_ALL_ONES,
                         .is_exponent_only = true},
    [FLOAT_BF16] = {"bf16", 16, 8, -126, 127, SPECIALS_IEEE},
    [FLOAT_F16] = {"f16", 16, 11, -14, 15, SPECIALS_IEEE},
    [FLOAT_TF32] = {"tf32", 19, 11, -126, 127, SPECIALS_IEEE},
    [FLOAT_F32] = {"f32", 32, 24, -126, 127, SPECIALS_IEEE},
    [FLOAT_F64] = {"f64", 64, 53, -1022, 1023, SPECIALS_IEEE},
    [FLOAT_F80] = {"f80", 80, 64, -16382, 16383, SPECIALS_IEEE, .stores_leading_bit = true},
    [FLOAT_F128] = {"f128", 128, 113, -16382, 16383, SPECIALS_IEEE},
};

// The three parts of an encoding. The significand has its leading bit whether that is stored or
// not.
typedef struct Fields {
    bool sign;
    uint32_t exponent;
    DoubleWord significand;
} Fields;

static uint32_t stored_significand_bits(const FloatLayout *layout) {
    return layout->precision - !layout->stores_leading_bit;
}

static uint32_t greatest_exponent_field(const FloatLayout *layout) {
    uint32_t sign_bits = !layout->is_exponent_only;
    return (1U << (layout->width - sign_bits - stored_significand_bits(layout))) - 1;
}

// Exponent field 0 is for subnormal numbers, in the formats that have them.
static uint32_t least_normal_field(const FloatLayout *layout) {
    return !layout->is_exponent_only;
}

static DoubleWord leading_bit(const FloatLayout *layout) {
    return (DoubleWord)1 << (layout->precision - 1);
}

static DoubleWord full_significand(const FloatLayout *layout) {
    return 2 * leading_bit(layout) - 1;
}

// The exponent of the lowest bit of the smallest numbers.
static int32_t least_unit(const FloatLayout *layout) {
    return layout->min_exponent - (int32_t)layout->precision + 1;
}

static Fields split(Float a) {
    const FloatLayout *layout = &float_layouts[a.format];
    DoubleWord bits = double_word(a.high, a.low);
    uint32_t stored = stored_significand_bits(layout);
    Fields fields = {
        .sign = !layout->is_exponent_only && bits >> (layout->width - 1),
        .exponent = (uint32_t)(bits >> stored) & greatest_exponent_field(layout),
        .significand = low_bits(bits, stored),
    };
    if (!layout->stores_leading_bit && fields.exponent >= least_normal_field(layout))
        fields.significand |= leading_bit(layout);
    return fields;
}

static Float join(FloatFormat format, Fields fields) {
    const FloatLayout *layout = &float_layouts[format];
    uint32_t stored = stored_significand_bits(layout);
    DoubleWord bits = (DoubleWord)fields.exponent << stored | low_bits(fields.significand, stored);
    if (fields.sign && !layout->is_exponent_only)
        bits |= (DoubleWord)1 << (layout->width - 1);
    return (Float){format, (uint64_t)bits, high_word(bits)};
}

static FloatKind kind_of(const FloatLayout *layout, Fields fields) {
    bool has_greatest_exponent = fields.exponent == greatest_exponent_field(layout);
    // Only f80 can spell a normal number without its leading bit, and x87 takes that for a NaN.
    if (fields.exponent > 0 && fields.significand < leading_bit(layout))
        return KIND_NAN;
    if (has_greatest_exponent && layout->specials == SPECIALS_IEEE)
        return fields.significand == leading_bit(layout) ? KIND_INFINITY : KIND_NAN;
    if (has_greatest_exponent && layout->specials == SPECIALS_NAN_ALL_ONES)
        return fields.significand == full_significand(layout) ? KIND_NAN : KIND_NUMBER;
    if (fields.significand != 0)
        return KIND_NUMBER;
    return fields.sign && layout->specials == SPECIALS_NAN_FOR_SIGN ? KIND_NAN : KIND_ZERO;
}

// How far a NaN's fraction moves when it is unpacked.
static uint32_t payload_shift(const FloatLayout *layout) {
    return DOUBLE_WORD_BITS - (layout->precision - 1);
}

Unpacked float_unpack(Float a) {
    const FloatLayout *layout = &float_layouts[a.format];
    Fields fields = split(a);
    FloatKind kind = kind_of(layout, fields);
    if (kind == KIND_NUMBER) {
        uint32_t steps = fields.exponent - MIN(fields.exponent, least_normal_field(layout));
        return (Unpacked){kind, fields.sign, least_unit(layout) + (int32_t)steps,
                          fields.significand};
    }
    if (kind != KIND_NAN)
        return unpacked_special(kind, fields.sign);
    if (layout->specials == SPECIALS_NAN_FOR_SIGN || layout->is_exponent_only)
        return unpacked_special(KIND_NAN, false);
    return (Unpacked){kind, fields.sign, 0, fields.significand << payload_shift(layout)};
}

Float float_zero(FloatFormat format, bool is_negative) {
    bool has_negative_zero = float_layouts[format].specials != SPECIALS_NAN_FOR_SIGN;
    return join(format, (Fields){.sign = is_negative && has_negative_zero});
}

Float float_largest(FloatFormat format, bool is_negative) {
    const FloatLayout *layout = &float_layouts[format];
    uint32_t steps = (uint32_t)(layout->max_exponent - layout->min_exponent);
    Fields fields = {is_negative, least_normal_field(layout) + steps, full_significand(layout)};
    if (kind_of(layout, fields) == KIND_NAN)
        fields.significand--;
    return join(format, fields);
}

static Float encode_nan(FloatFormat format, bool is_negative, DoubleWord payload) {
    const FloatLayout *layout = &float_layouts[format];
    Fields fields = {is_negative, greatest_exponent_field(layout), full_significand(layout)};
    switch (layout->specials) {
    case SPECIALS_IEEE:
        fields.significand = leading_bit(layout) | (payload | QUIET_BIT) >> payload_shift(layout);
        return join(format, fields);
    case SPECIALS_NAN_ALL_ONES:
        return join(format, fields);
    case SPECIALS_NAN_FOR_SIGN:
        return join(format, (Fields){.sign = true});
    case SPECIALS_NONE:
        return float_zero(format, false);
    }
    UNREACHABLE();
}

Float float_nan(FloatFormat format) {
    return encode_nan(format, false, 0);
}

Float float_infinity(FloatFormat format, bool is_negative) {
    const FloatLayout *layout = &float_layouts[format];
    if (!float_format_has_nan(format))
        return float_largest(format, is_negative);
    if (!float_format_has_infinity(format))
        return encode_nan(format, is_negative, 0);
    return join(format,
                (Fields){is_negative, greatest_exponent_field(layout), leading_bit(layout)});
}

// Whether a directed mode moves the magnitude of a number with this sign up.
static bool points_away_from_zero(Rounding rounding, bool is_negative) {
    return rounding == (is_negative ? ROUND_DOWNWARD : ROUND_UPWARD);
}

bool unpacked_round(Unpacked *number, int32_t exponent, Rounding rounding) {
    if (exponent <= number->exponent)
        return true;
    uint32_t below_half = (uint32_t)(exponent - number->exponent) - 1;
    bool is_all_dropped = below_half >= DOUBLE_WORD_BITS;
    DoubleWord halves = is_all_dropped ? 0 : number->significand >> below_half;
    bool has_rest = is_all_dropped || low_bits(number->significand, below_half) != 0;
    bool has_half = halves & 1;
    DoubleWord kept = halves >> 1;
    if (rounding == ROUND_NEAREST_EVEN)
        kept += has_half && (has_rest || kept & 1);
    else if (rounding == ROUND_NEAREST_AWAY)
        kept += has_half;
    else
        kept += (has_half || has_rest) && points_away_from_zero(rounding, number->is_negative);
    *number = (Unpacked){kept ? KIND_NUMBER : KIND_ZERO, number->is_negative, exponent, kept};
    return !has_half && !has_rest;
}

// The exponent of the lowest bit that the format keeps of this number.
static int32_t unit_of(const FloatLayout *layout, Unpacked number) {
    int32_t excess = (int32_t)bit_length(number.significand) - (int32_t)layout->precision;
    return MAX(number.exponent + excess, least_unit(layout));
}

static Float overflowed(FloatFormat format, bool is_negative, Rounding rounding) {
    bool is_unbounded = rounding == ROUND_NEAREST_EVEN || rounding == ROUND_NEAREST_AWAY ||
                        points_away_from_zero(rounding, is_negative);
    return is_unbounded ? float_infinity(format, is_negative) : float_largest(format, is_negative);
}

static FloatStatus pack_number(Unpacked number, FloatFormat format, Rounding rounding,
                               Float *result) {
    const FloatLayout *layout = &float_layouts[format];
    bool is_exact = unpacked_round(&number, unit_of(layout, number), rounding);
    if (number.kind == KIND_ZERO) {
        *result = float_zero(format, number.is_negative);
        return FLOAT_INEXACT;
    }
    // Rounding up may have carried into one more bit.
    int32_t unit = unit_of(layout, number);
    Fields fields = {.sign = number.is_negative};
    fields.significand = unit > number.exponent ? number.significand >> 1
                                                : number.significand << (number.exponent - unit);
    if (fields.significand >= leading_bit(layout))
        fields.exponent = least_normal_field(layout) + (uint32_t)(unit - least_unit(layout));
    if (unit + (int32_t)layout->precision - 1 > layout->max_exponent ||
        kind_of(layout, fields) != KIND_NUMBER) {
        *result = overflowed(format, number.is_negative, rounding);
        return FLOAT_OVERFLOW;
    }
    *result = join(format, fields);
    return is_exact ? FLOAT_EXACT : FLOAT_INEXACT;
}

static FloatStatus pack_nan(Unpacked nan, FloatFormat format, Float *result) {
    *result = encode_nan(format, nan.is_negative, nan.significand);
    if (!float_format_has_nan(format))
        return FLOAT_NO_VALUE;
    if (!(nan.significand & QUIET_BIT))
        return FLOAT_INVALID;
    bool keeps_payload = float_format_has_infinity(format) &&
                         low_bits(nan.significand, payload_shift(&float_layouts[format])) == 0;
    return keeps_payload ? FLOAT_EXACT : FLOAT_INEXACT;
}

FloatStatus float_pack(Unpacked value, FloatFormat format, Rounding rounding, Float *result) {
    const FloatLayout *layout = &float_layouts[format];
    switch (value.kind) {
    case KIND_ZERO:
        *result = float_zero(format, value.is_negative);
        // In f8E8M0FNU the smallest number stands for either zero.
        if (layout->is_exponent_only || float_is_negative(*result) == value.is_negative)
            return FLOAT_EXACT;
        return FLOAT_INEXACT;
    case KIND_NUMBER:
        if (layout->is_exponent_only && value.is_negative) {
            *result = float_nan(format);
            return FLOAT_NO_VALUE;
        }
        return pack_number(value, format, rounding, result);
    case KIND_INFINITY:
        *result = float_infinity(format, value.is_negative);
        if (!float_format_has_nan(format))
            return FLOAT_NO_VALUE;
        return float_format_has_infinity(format) ? FLOAT_EXACT : FLOAT_OVERFLOW;
    case KIND_NAN:
        return pack_nan(value, format, result);
    }
    UNREACHABLE();
}

Unpacked unpacked_number(bool is_negative, Int magnitude, int32_t exponent) {
    uint32_t length = int_unsigned_bits(magnitude);
    if (length <= DOUBLE_WORD_BITS)
        return (Unpacked){length ? KIND_NUMBER : KIND_ZERO, is_negative, exponent,
                          int_to_double_word(magnitude)};
    uint32_t dropped = length - DOUBLE_WORD_BITS;
    DoubleWord kept = int_to_double_word(int_shift_right_unsigned(magnitude, dropped));
    bool is_inexact = int_trailing_zeros(magnitude) < dropped;
    return (Unpacked){KIND_NUMBER, is_negative, exponent + (int32_t)dropped, kept | is_inexact};
}
