// Casts to and from bf16, f8E8M0FNU and f4E2M1FN, as integer arithmetic.
#include "lower/arith_expand.h"

enum { F32_FRACTION_BITS = 23, F32_BIAS = 127, F32_WIDTH = 32 };

// A constant in the shape of `model`.
static PlValue *build_bits(PlBuilder *builder, const PlValue *model, uint32_t width, int64_t bits) {
    return build_int_constant(builder, type_with_element(model->type, type_integer(width)), bits);
}

// The result of an extf, from the bits of its value as an f32.
static PlValue *finish_extension(PlBuilder *builder, PlOp *op, PlValue *bits) {
    PlValue *single = build_decoding(builder, bits, FLOAT_F32);
    return build_float_resize(builder, op, single, type_element_or_self(op_type(op))->format);
}

// bf16 is the upper half of an f32.

enum { BF16_WIDTH = 16, BF16_NAN = 0x7FC0, BELOW_HALF_OF_BF16_STEP = 0x7FFF };

static PlValue *extend_bf16(PlBuilder *builder, PlOp *op, PlValue *value) {
    PlValue *bits = build_encoding(builder, value);
    PlValue *wide = build_element_cast(builder, &arith_extui, bits, type_integer(F32_WIDTH));
    return finish_extension(builder, op,
                            build_with_constant(builder, &arith_shli, wide, BF16_WIDTH));
}

// Adding just under half a step, and one more to an odd number, rounds to the nearest even one. A
// carry out of the fraction rightly raises the exponent.
static PlValue *truncate_to_bf16(PlBuilder *builder, PlOp *op UNUSED, PlValue *value) {
    if (type_element_or_self(value->type)->format != FLOAT_F32) {
        decline("rounding to f32 first would round twice");
        return NULL;
    }
    PlValue *is_nan = build_cmpf(builder, CMPF_UNE, value, value);
    PlValue *below_half = build_bits(builder, value, F32_WIDTH, BELOW_HALF_OF_BF16_STEP);
    PlValue *nan = build_bits(builder, value, BF16_WIDTH, BF16_NAN);
    PlValue *shift = build_bits(builder, value, F32_WIDTH, BF16_WIDTH);
    PlValue *one = build_bits(builder, value, F32_WIDTH, 1);
    PlValue *bits = build_encoding(builder, value);
    PlValue *upper = build_binary(builder, &arith_shrui, bits, shift);
    PlValue *is_odd = build_binary(builder, &arith_andi, upper, one);
    PlValue *bias = build_binary(builder, &arith_addi, is_odd, below_half);
    PlValue *biased = build_binary(builder, &arith_addi, bits, bias);
    PlValue *rounded = build_binary(builder, &arith_shrui, biased, shift);
    PlValue *narrow = build_element_cast(builder, &arith_trunci, rounded, type_integer(BF16_WIDTH));
    return build_decoding(builder, build_select(builder, is_nan, nan, narrow), FLOAT_BF16);
}

const FormatExpansion bf16_expansion = {FLOAT_BF16, extend_bf16, truncate_to_bf16};

// f8E8M0FNU is the exponent of an f32, but for its ends: all ones is NaN, and 0 is 2^-127.

enum { F8_WIDTH = 8, F32_OF_LEAST_E8M0 = 1 << (F32_FRACTION_BITS - 1) };

static PlValue *build_special_case(PlBuilder *builder, PlValue *bits, int64_t special,
                                   int64_t replacement, PlValue *otherwise) {
    PlValue *tested = build_int_constant(builder, bits->type, special);
    PlValue *is_special = build_cmpi(builder, CMPI_EQ, bits, tested);
    PlValue *chosen = build_int_constant(builder, otherwise->type, replacement);
    return build_select(builder, is_special, chosen, otherwise);
}

static PlValue *extend_e8m0(PlBuilder *builder, PlOp *op, PlValue *value) {
    PlValue *bits = build_encoding(builder, value);
    PlValue *wide = build_element_cast(builder, &arith_extui, bits, type_integer(F32_WIDTH));
    PlValue *single = build_with_constant(builder, &arith_shli, wide, F32_FRACTION_BITS);
    single = build_special_case(builder, bits, -1, -1, single);
    single = build_special_case(builder, bits, 0, F32_OF_LEAST_E8M0, single);
    return finish_extension(builder, op, single);
}

// A scale is the exponent alone, so the fraction is cut off.
static PlValue *truncate_to_e8m0(PlBuilder *builder, PlOp *op, PlValue *value) {
    PlValue *bits = build_encoding(builder, build_float_resize(builder, op, value, FLOAT_F32));
    PlValue *exponent = build_with_constant(builder, &arith_shrui, bits, F32_FRACTION_BITS);
    PlValue *narrow = build_element_cast(builder, &arith_trunci, exponent, type_integer(F8_WIDTH));
    return build_decoding(builder, narrow, FLOAT_F8E8M0FNU);
}

const FormatExpansion f8e8m0_expansion = {FLOAT_F8E8M0FNU, extend_e8m0, truncate_to_e8m0};

// f4E2M1FN is a sign, and one of eight magnitudes.

enum {
    F4_WIDTH = 4,
    F4_SIGN = 1 << (F4_WIDTH - 1),
    F32_OF_HALF = (F32_BIAS - 1) << F32_FRACTION_BITS
};

static const double f4_magnitudes[F4_SIGN] = {0, 0.5, 1, 1.5, 2, 3, 4, 6};

// From 1 on, the magnitude's bits are the top of an f32's, counted from those of 0.5.
static PlValue *extend_f4(PlBuilder *builder, PlOp *op, PlValue *value) {
    PlValue *bits = build_encoding(builder, value);
    PlValue *wide = build_element_cast(builder, &arith_extui, bits, type_integer(F32_WIDTH));
    PlValue *magnitude = build_with_constant(builder, &arith_andi, wide, F4_SIGN - 1);
    PlValue *single = build_with_constant(builder, &arith_shli, magnitude, F32_FRACTION_BITS - 1);
    single = build_with_constant(builder, &arith_addi, single, F32_OF_HALF);
    single = build_special_case(builder, magnitude, 1, F32_OF_HALF, single);
    single = build_special_case(builder, magnitude, 0, 0, single);
    PlValue *sign = build_with_constant(builder, &arith_andi, wide, F4_SIGN);
    sign = build_with_constant(builder, &arith_shli, sign, F32_WIDTH - F4_WIDTH);
    return finish_extension(builder, op, build_binary(builder, &arith_ori, single, sign));
}

// Counts the midpoints between magnitudes that the value passes. A tie goes to the even one.
static PlValue *build_nearest_f4_magnitude(PlBuilder *builder, PlValue *magnitude) {
    FloatFormat format = type_element_or_self(magnitude->type)->format;
    PlValue *nearest = build_bits(builder, magnitude, F4_WIDTH, 0);
    for (int64_t i = 1; i < F4_SIGN; i++) {
        Float middle = float_from_double(format, (f4_magnitudes[i - 1] + f4_magnitudes[i]) / 2);
        PlValue *bound = build_constant(builder, constant_of_float(magnitude->type, middle));
        PlValue *passes = build_cmpf(builder, i % 2 == 0 ? CMPF_UGE : CMPF_UGT, magnitude, bound);
        PlValue *next = build_bits(builder, magnitude, F4_WIDTH, i);
        nearest = build_select(builder, passes, next, nearest);
    }
    return nearest;
}

static PlValue *truncate_to_f4(PlBuilder *builder, PlOp *op, PlValue *value) {
    if (type_element_or_self(value->type)->width < F32_WIDTH)
        value = build_float_resize(builder, op, value, FLOAT_F32);
    PlValue *bits = build_encoding(builder, value);
    PlValue *zero = build_int_constant(builder, bits->type, 0);
    PlValue *is_negative = build_cmpi(builder, CMPI_SLT, bits, zero);
    PlValue *negated = BUILD_VALUE(builder, arith_negf, .operands = VALUES(value));
    PlValue *magnitude = build_select(builder, is_negative, negated, value);
    PlValue *positive = build_nearest_f4_magnitude(builder, magnitude);
    PlValue *negative = build_with_constant(builder, &arith_ori, positive, F4_SIGN);
    return build_decoding(builder, build_select(builder, is_negative, negative, positive),
                          FLOAT_F4E2M1FN);
}

const FormatExpansion f4e2m1_expansion = {FLOAT_F4E2M1FN, extend_f4, truncate_to_f4};
