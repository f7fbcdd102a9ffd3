// The math dialect on every operand, computed as its lowerings compute it.
#include <math.h>

#include "dialect/math/evaluate.h"
#include "dialect/math/ops.h"
#include "number/native.h"
#include "transform/evaluate/methods.h"

// LLVM computes functions of f16 and bf16 in f32.
static bool is_promoted(FloatFormat format) {
    return format == FLOAT_F16 || format == FLOAT_BF16;
}

static Float converted(Float value, FloatFormat format) {
    if (value.format != format)
        float_convert(value, format, ROUND_NEAREST_EVEN, &value);
    return value;
}

static bool call_library(const LibmFunction *function, const Number *in, Number *out) {
    Float a = in[LHS].real, b = function->binary_f32 ? in[RHS].real : a;
    if (a.format == FLOAT_F64) {
        double x = float_as_f64(a), y = float_as_f64(b);
        out->real =
            float_of_f64(function->unary_f64 ? function->unary_f64(x) : function->binary_f64(x, y));
        return true;
    }
    if (a.format != FLOAT_F32 && !is_promoted(a.format))
        return false;
    float x = float_as_f32(converted(a, FLOAT_F32)), y = float_as_f32(converted(b, FLOAT_F32));
    float result = function->unary_f32 ? function->unary_f32(x) : function->binary_f32(x, y);
    out->real = converted(float_of_f32(result), a.format);
    return true;
}

bool apply_library_function(const PlOpDef *math_op, const Number *in, Number *out) {
    return call_library(math_op->user_data, in, out);
}

static bool own_library_function(PlOp *op, const Number *in, Number *out) {
    return apply_library_function(op->info->def, in, out);
}

static bool cube_root(PlOp *op UNUSED, const Number *in, Number *out) {
    return call_library(&(const LibmFunction){cbrtf, cbrt}, in, out);
}

static bool sine_and_cosine(PlOp *op UNUSED, const Number *in, Number *out) {
    return apply_library_function(&math_sin, in, &out[0]) &&
           apply_library_function(&math_cos, in, &out[1]);
}

// 1 / sqrt(x), which rounds twice.
static bool reciprocal_root(PlOp *op UNUSED, const Number *in, Number *out) {
    return apply_library_function(&math_sqrt, in, out) &&
           float_div(float_one(in->real.format), out->real, ROUND_NEAREST_EVEN, &out->real);
}

bool fused_multiply_add(PlOp *op UNUSED, const Number *in, Number *out) {
    return float_fma(in[0].real, in[1].real, in[2].real, ROUND_NEAREST_EVEN, &out->real);
}

// By repeated squaring from the lowest bit, and one division for a negative power.
bool float_to_integer_power(PlOp *op UNUSED, const Number *in, Number *out) {
    FloatFormat format = in[LHS].real.format;
    Float square = converted(in[LHS].real, is_promoted(format) ? FLOAT_F32 : format);
    Float one = float_one(square.format), result = one;
    Int power = int_abs(in[RHS].integer);
    if (int_unsigned_bits(power) > WORD_BITS)
        return false;
    bool is_defined = true;
    for (uint64_t bits = int_to_unsigned(power); bits != 0 && is_defined; bits >>= 1) {
        is_defined = (!(bits & 1) || float_mul(result, square, ROUND_NEAREST_EVEN, &result)) &&
                     float_mul(square, square, ROUND_NEAREST_EVEN, &square);
    }
    if (int_is_negative(in[RHS].integer))
        is_defined = is_defined && float_div(one, result, ROUND_NEAREST_EVEN, &result);
    out->real = converted(result, format);
    return is_defined;
}

// Bounds in the wrong order give poison.
static bool clamp(PlOp *op UNUSED, const Number *in, Number *out) {
    enum { VALUE, LEAST, GREATEST };
    out->real = float_maximum(float_minimum(in[VALUE].real, in[GREATEST].real), in[LEAST].real);
    return float_compare(in[LEAST].real, in[GREATEST].real) != FLOAT_GREATER;
}

static const Evaluator by_library = {.general = own_library_function};
static const PlEvaluation library = {run_elementwise, .user_data = (void *)&by_library};

// clang-format off
const Attachment math_evaluations[] = {
    {&math_acos, &library},  {&math_acosh, &library}, {&math_asin, &library},
    {&math_asinh, &library}, {&math_atan, &library},  {&math_atan2, &library},
    {&math_atanh, &library}, {&math_cos, &library},   {&math_cosh, &library},
    {&math_erf, &library},   {&math_erfc, &library},  {&math_exp, &library},
    {&math_exp2, &library},  {&math_expm1, &library}, {&math_log, &library},
    {&math_log10, &library}, {&math_log1p, &library}, {&math_log2, &library},
    {&math_powf, &library},  {&math_round, &library}, {&math_sin, &library},
    {&math_sinh, &library},  {&math_sqrt, &library},  {&math_tan, &library},
    {&math_tanh, &library},  {&math_trunc, &library},
    {&math_cbrt, ARITHMETIC(.general = cube_root)},
    {&math_clampf, ARITHMETIC(.general = clamp)},
    {&math_fma, ARITHMETIC(.general = fused_multiply_add)},
    {&math_fpowi, ARITHMETIC(.general = float_to_integer_power)},
    {&math_rsqrt, ARITHMETIC(.general = reciprocal_root)},
    {&math_sincos, ARITHMETIC(.general = sine_and_cosine)},
    {0},
};
// clang-format on
