// The math dialect's arithmetic for one element.
#include "dialect/math/evaluate.h"

#include "number/native.h"

bool evaluate_libm(PlOp *op, const Number *in, Number *out) {
    const LibmFunction *function = op->info->def->user_data;
    Float a = in[LHS].real;
    if ((a.format != FLOAT_F32 && a.format != FLOAT_F64) ||
        (function->domain && !function->domain(a)))
        return false;
    if (function->unary_f32 && a.format == FLOAT_F32)
        out->real = float_of_f32(function->unary_f32(float_as_f32(a)));
    else if (function->unary_f32)
        out->real = float_of_f64(function->unary_f64(float_as_f64(a)));
    else if (a.format == FLOAT_F32)
        out->real = float_of_f32(function->binary_f32(float_as_f32(a), float_as_f32(in[RHS].real)));
    else
        out->real = float_of_f64(function->binary_f64(float_as_f64(a), float_as_f64(in[RHS].real)));
    return true;
}

bool evaluate_class(PlOp *op, const Number *in, Number *out) {
    const FloatClass *float_class = op->info->def->user_data;
    out->integer = int_from_bool(float_class->contains(in->real));
    return true;
}

bool evaluate_rounding(PlOp *op, const Number *in, Number *out) {
    const Rounding *rounding = op->info->def->user_data;
    return float_round_to_integral(in->real, *rounding, &out->real);
}

bool has_no_sign(Float a) {
    return !float_is_negative(a);
}

bool is_at_least_minus_one(Float a) {
    return has_no_sign(a) || float_to_double(a) >= -1;
}

Int count_leading_zeros(Int a) {
    return int_from_unsigned(a.width, int_leading_zeros(a));
}

Int count_trailing_zeros(Int a) {
    return int_from_unsigned(a.width, int_trailing_zeros(a));
}

Int count_ones(Int a) {
    return int_from_unsigned(a.width, int_popcount(a));
}

// 1 / base^n, rounded toward zero.
static bool negative_power(Int base, Int power, Int *result) {
    if (int_is_all_ones(base))
        *result = int_bit(power, 0) ? base : int_one(base.width);
    else
        *result = int_is_one(base) ? base : int_zero(base.width);
    return !int_is_zero(base);
}

bool integer_power(Int base, Int power, Int *result) {
    // Each bit of the power costs two products, which a very wide type makes slow.
    enum { MOST_POWER_BITS = 256 };
    if (int_is_negative(power))
        return negative_power(base, power, result);
    if (int_unsigned_bits(power) > MOST_POWER_BITS)
        return false;
    *result = int_one(base.width);
    for (uint32_t bit = int_unsigned_bits(power); bit-- > 0;) {
        *result = int_mul(*result, *result);
        if (int_bit(power, bit))
            *result = int_mul(*result, base);
    }
    return true;
}
