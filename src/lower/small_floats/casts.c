#include "lower/small_floats/casts.h"

#include <math.h>

static uint32_t fraction_width(FloatFormat format) {
    return float_format_precision(format) - 1;
}

// What the exponent field of `wide` holds for the least normal number of `small`.
static int64_t least_exponent_field(FloatFormat small, FloatFormat wide) {
    return float_layouts[small].min_exponent - float_layouts[wide].min_exponent + 1;
}

static int64_t bits_of(Float number) {
    return (int64_t)number.low;
}

PlValue *build_comparison(PlBuilder *builder, PlValue *bits, IntPredicate predicate,
                          int64_t number) {
    PlValue *constant = build_int_constant(builder, bits->type, number);
    return build_cmpi(builder, predicate, bits, constant);
}

static PlValue *build_override(PlBuilder *builder, PlValue *condition, int64_t number,
                               PlValue *otherwise) {
    PlValue *constant = build_int_constant(builder, otherwise->type, number);
    return build_select(builder, condition, constant, otherwise);
}

// Widening

// The bits of a wide number, for a magnitude that is finite.
static PlValue *build_finite(PlBuilder *builder, PlValue *magnitude, FloatFormat small,
                             FloatFormat wide) {
    bool has_subnormals = !float_layouts[small].is_exponent_only;
    PlValue *moved = build_with_constant(builder, &arith_shli, magnitude,
                                         fraction_width(wide) - fraction_width(small));
    int64_t added_bias = least_exponent_field(small, wide) - has_subnormals;
    PlValue *normal =
        build_with_constant(builder, &arith_addi, moved, added_bias << fraction_width(wide));
    if (!has_subnormals)
        return normal;
    double step = ldexp(1, float_layouts[small].min_exponent - (int)fraction_width(small));
    PlValue *steps = build_element_cast(builder, &arith_sitofp, magnitude, type_float(wide));
    PlValue *size =
        build_constant(builder, constant_of_float(steps->type, float_from_double(wide, step)));
    PlValue *subnormal = build_encoding(builder, build_binary(builder, &arith_mulf, steps, size));
    PlValue *is_subnormal =
        build_comparison(builder, magnitude, CMPI_ULT, (int64_t)1 << fraction_width(small));
    return build_select(builder, is_subnormal, subnormal, normal);
}

PlValue *build_widened(PlBuilder *builder, PlValue *small, FloatFormat wide) {
    FloatFormat format = format_of(small);
    uint32_t width = float_format_width(wide);
    PlValue *bits = build_element_cast(builder, &arith_extui, build_encoding(builder, small),
                                       type_integer(width));
    PlValue *magnitude = build_with_constant(builder, &arith_andi, bits, ~sign_bit_of(format));
    PlValue *result = build_finite(builder, magnitude, format, wide);
    if (float_format_has_nan(format)) {
        PlValue *is_nan = float_layouts[format].specials == SPECIALS_NAN_FOR_SIGN
                              ? build_comparison(builder, bits, CMPI_EQ, sign_bit_of(format))
                              : build_comparison(builder, magnitude, CMPI_UGT,
                                                 bits_of(float_largest(format, false)));
        result = build_override(builder, is_nan, bits_of(float_nan(wide)), result);
    }
    if (float_format_has_infinity(format)) {
        PlValue *is_infinite =
            build_comparison(builder, magnitude, CMPI_EQ, bits_of(float_infinity(format, false)));
        result = build_override(builder, is_infinite, bits_of(float_infinity(wide, false)), result);
    }
    PlValue *sign = build_binary(builder, &arith_xori, bits, magnitude);
    sign = build_with_constant(builder, &arith_shli, sign, width - float_format_width(format));
    return build_decoding(builder, build_binary(builder, &arith_ori, result, sign), wide);
}

// Narrowing

typedef struct Narrowing {
    FloatFormat small, wide;
    Rounding rounding;
    PlValue *magnitude; // of the wide number, as bits
    PlValue *is_negative;
} Narrowing;

// Chooses by whether a rounding that is not to the nearest makes the magnitude larger.
static PlValue *build_by_direction(PlBuilder *builder, const Narrowing *narrowing, PlValue *outward,
                                   PlValue *inward) {
    PlValue *if_negative = narrowing->rounding == ROUND_DOWNWARD ? outward : inward;
    PlValue *if_positive = narrowing->rounding == ROUND_UPWARD ? outward : inward;
    return build_select(builder, narrowing->is_negative, if_negative, if_positive);
}

static bool rounds_to_nearest(const Narrowing *narrowing) {
    return narrowing->rounding == ROUND_NEAREST_EVEN || narrowing->rounding == ROUND_NEAREST_AWAY;
}

// What is added to the significand, so that cutting off `shift` bits rounds it.
static PlValue *build_increment(PlBuilder *builder, const Narrowing *narrowing,
                                PlValue *significand, PlValue *shift) {
    PlValue *one = build_int_constant(builder, shift->type, 1);
    PlValue *step = build_binary(builder, &arith_shli, one, shift);
    if (!rounds_to_nearest(narrowing)) {
        PlValue *nothing = build_int_constant(builder, shift->type, 0);
        return build_by_direction(builder, narrowing, build_binary(builder, &arith_subi, step, one),
                                  nothing);
    }
    PlValue *half = build_binary(builder, &arith_shrui, step, one);
    if (narrowing->rounding == ROUND_NEAREST_AWAY)
        return half;
    PlValue *kept = build_binary(builder, &arith_shrui, significand, shift);
    PlValue *is_odd = build_binary(builder, &arith_andi, kept, one);
    return build_binary(builder, &arith_addi, build_binary(builder, &arith_subi, half, one),
                        is_odd);
}

// The bits of the small magnitude, as if its exponent had no upper end. A number below the normal
// ones loses more bits. The leading one, and a carry out of the fraction, count in the exponent.
static PlValue *build_rounded(PlBuilder *builder, const Narrowing *narrowing) {
    uint32_t fraction = fraction_width(narrowing->wide);
    int64_t leading_one = (int64_t)1 << fraction;
    int64_t least = least_exponent_field(narrowing->small, narrowing->wide);
    PlValue *field = build_with_constant(builder, &arith_shrui, narrowing->magnitude, fraction);
    PlValue *exponent = build_with_constant(builder, &arith_maxui, field, least);
    PlValue *shift = build_binary(builder, &arith_subi, exponent, field);
    shift = build_with_constant(builder, &arith_addi, shift,
                                fraction - fraction_width(narrowing->small));
    shift = build_with_constant(builder, &arith_minui, shift, fraction + 2);

    PlValue *significand =
        build_with_constant(builder, &arith_andi, narrowing->magnitude, leading_one - 1);
    significand = build_with_constant(builder, &arith_ori, significand, leading_one);
    significand = build_binary(builder, &arith_minui, significand, narrowing->magnitude);
    PlValue *increment = build_increment(builder, narrowing, significand, shift);
    significand = build_binary(builder, &arith_addi, significand, increment);
    significand = build_binary(builder, &arith_shrui, significand, shift);
    if (float_layouts[narrowing->small].is_exponent_only) {
        significand = build_with_constant(builder, &arith_maxui, significand, 1);
        significand = build_with_constant(builder, &arith_subi, significand, 1);
    }

    exponent = build_with_constant(builder, &arith_subi, exponent, least);
    exponent =
        build_with_constant(builder, &arith_shli, exponent, fraction_width(narrowing->small));
    return build_binary(builder, &arith_addi, exponent, significand);
}

static PlValue *build_within_range(PlBuilder *builder, const Narrowing *narrowing, PlValue *bits) {
    int64_t largest = bits_of(float_largest(narrowing->small, false));
    int64_t infinity = bits_of(float_infinity(narrowing->small, false));
    int64_t wide_infinity = bits_of(float_infinity(narrowing->wide, false));
    PlValue *overflows = build_comparison(builder, bits, CMPI_UGT, largest);
    PlValue *result = build_override(builder, overflows, infinity, bits);
    if (!rounds_to_nearest(narrowing)) {
        PlValue *clamped = build_with_constant(builder, &arith_minui, bits, largest);
        result = build_by_direction(builder, narrowing, result, clamped);
        PlValue *is_infinite =
            build_comparison(builder, narrowing->magnitude, CMPI_EQ, wide_infinity);
        result = build_override(builder, is_infinite, infinity, result);
    }
    PlValue *is_nan = build_comparison(builder, narrowing->magnitude, CMPI_UGT, wide_infinity);
    return build_override(builder, is_nan, bits_of(float_nan(narrowing->small)), result);
}

PlValue *build_narrowed(PlBuilder *builder, PlValue *wide, FloatFormat small, Rounding rounding) {
    PlValue *bits = build_encoding(builder, wide);
    Narrowing narrowing = {small, format_of(wide), rounding};
    narrowing.magnitude =
        build_with_constant(builder, &arith_andi, bits, ~sign_bit_of(narrowing.wide));
    narrowing.is_negative = build_comparison(builder, bits, CMPI_SLT, 0);
    PlValue *magnitude =
        build_within_range(builder, &narrowing, build_rounded(builder, &narrowing));
    PlValue *has_sign = narrowing.is_negative;
    if (float_layouts[small].specials == SPECIALS_NAN_FOR_SIGN)
        has_sign = build_binary(builder, &arith_andi, has_sign,
                                build_comparison(builder, magnitude, CMPI_NE, 0));
    PlValue *negative = build_with_constant(builder, &arith_ori, magnitude, sign_bit_of(small));
    PlValue *result = build_element_cast(builder, &arith_trunci,
                                         build_select(builder, has_sign, negative, magnitude),
                                         type_integer(float_format_width(small)));
    return build_decoding(builder, result, small);
}
