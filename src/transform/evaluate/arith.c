// What arith's folds leave alone so that canonicalize matches mlir-opt.
#include "dialect/arith/ops.h"
#include "dialect/cf/ops.h"
#include "transform/evaluate/methods.h"

static bool round_to(Float value, FloatFormat format, Rounding rounding, Float *result) {
    return float_convert(value, format, rounding, result) != FLOAT_NO_VALUE;
}

static Rounding rounding_of(const PlOp *op) {
    bool has_mode = op_is(op, &arith_truncf) || op_is(op, &arith_scaling_truncf);
    return has_mode ? (Rounding)attr_enum_value(op_property(op, TRUNCF_ROUNDING))
                    : ROUND_NEAREST_EVEN;
}

bool convert_float(PlOp *op, const Number *in, Number *out) {
    return round_to(in->real, result_element_type(op)->format, rounding_of(op), &out->real);
}

bool compare_floats(PlOp *op, const Number *in, Number *out) {
    out->integer =
        int_from_bool(float_predicate_holds(cmpf_predicate(op), in[LHS].real, in[RHS].real));
    return true;
}

// Lowerings disagree on how any other scale becomes a power of two.
static bool read_scale(const Number *in, FloatFormat format, Float *scale) {
    return in[RHS].real.format == FLOAT_F8E8M0FNU &&
           round_to(in[RHS].real, format, ROUND_NEAREST_EVEN, scale);
}

// extf(x) * extf(scale)
static bool widen_and_scale(PlOp *op, const Number *in, Number *out) {
    Float scale;
    return convert_float(op, in, out) && read_scale(in, out->real.format, &scale) &&
           float_mul(out->real, scale, ROUND_NEAREST_EVEN, &out->real);
}

// truncf(x / extf(scale))
static bool scale_and_narrow(PlOp *op, const Number *in, Number *out) {
    Number scaled;
    return read_scale(in, in[LHS].real.format, &scaled.real) &&
           float_div(in[LHS].real, scaled.real, ROUND_NEAREST_EVEN, &scaled.real) &&
           convert_float(op, &scaled, out);
}

// An assertion that holds has no effect.
EVALUATION(check_assertion) {
    int64_t holds = 0;
    return run_int(run, 0, &holds) && (holds != 0 || run_fail(run, "does not hold"));
}

const Attachment arith_evaluations[] = {
    {&arith_extf, ARITHMETIC(.general = convert_float)},
    {&arith_truncf, ARITHMETIC(.general = convert_float)},
    {&arith_scaling_extf, ARITHMETIC(.general = widen_and_scale)},
    {&arith_scaling_truncf, ARITHMETIC(.general = scale_and_narrow)},
    {&arith_cmpf, ARITHMETIC(.general = compare_floats)},
    {&arith_ceildivsi, ARITHMETIC(.int_partial = int_ceil_div_signed)},
    {&cf_assert, &check_assertion},
    {0},
};
