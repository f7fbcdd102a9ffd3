// --convert-math-to-llvm. An op for which LLVM has no intrinsic stays.
#include "dialect/arith/ops.h"
#include "dialect/math/ops.h"
#include "lower/llvm/one_to_one.h"

// The bits of llvm.is.fpclass.
enum { CLASSES_OF_NAN = 0x3, CLASSES_OF_FINITE = 0x1F8 };

static PlValue *build_one(PlBuilder *builder, PlType *type) {
    Float one = float_one(type_element_or_self(type)->format);
    return build_llvm_constant(builder, type, constant_of_float(type, one));
}

// Whether the op allows a result that loses a small operand, or the sign of a zero.
static bool may_approximate(const PlOp *op) {
    enum { FLAGS = FASTMATH_AFN | FASTMATH_NSZ };
    return (attr_enum_value(op_attr(op, "fastmath")) & FLAGS) == FLAGS;
}

// Kahan's correction. `rounded` is what is left of x after the rounding on the way to `result`, so
// the result is scaled by x / rounded; but it is x if nothing is left, and stays if `is_far`.
static PlValue *build_corrected(PlBuilder *builder, PlValue *result, PlValue *x, PlValue *rounded,
                                PlValue *is_far) {
    PlValue *scale = build_llvm_binary(builder, &llvm_fdiv, x, rounded);
    PlValue *scaled = build_llvm_binary(builder, &llvm_fmul, result, scale);
    PlValue *zero = build_llvm_zero(builder, x->type);
    PlValue *is_lost = build_llvm_fcmp(builder, CMPF_OEQ, rounded, zero);
    PlValue *near = build_llvm_select(builder, is_lost, x, scaled);
    return build_llvm_select(builder, is_far, result, near);
}

static PlValue *build_unary(PlBuilder *builder, const PlOpDef *def, PlValue *value) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(value));
}

// |x| >= 1, where the plain formulas lose nothing.
static PlValue *build_is_far_from_zero(PlBuilder *builder, PlValue *x, PlValue *one) {
    return build_llvm_fcmp(builder, CMPF_UGE, build_unary(builder, &llvm_intr_fabs, x), one);
}

// exp(x) - 1
static PlValue *build_expm1(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type), *x = operands.items[0];
    if (may_approximate(op)) {
        PlValue *power = build_carrying_attrs(builder, op, &llvm_intr_exp, type, operands);
        return build_carrying_attrs(builder, op, &llvm_fsub, type, VALUES(power, one));
    }
    PlValue *power = build_unary(builder, &llvm_intr_exp, x);
    PlValue *result = build_llvm_binary(builder, &llvm_fsub, power, one);
    PlValue *rounded = build_unary(builder, &llvm_intr_log, power);
    return build_corrected(builder, result, x, rounded, build_is_far_from_zero(builder, x, one));
}

// log(1 + x)
static PlValue *build_log1p(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type), *x = operands.items[0];
    if (may_approximate(op)) {
        PlValue *sum = build_carrying_attrs(builder, op, &llvm_fadd, type, VALUES(one, x));
        return build_carrying_attrs(builder, op, &llvm_intr_log, type, VALUES(sum));
    }
    PlValue *sum = build_llvm_binary(builder, &llvm_fadd, one, x);
    PlValue *result = build_unary(builder, &llvm_intr_log, sum);
    PlValue *rounded = build_llvm_binary(builder, &llvm_fsub, sum, one);
    return build_corrected(builder, result, x, rounded, build_is_far_from_zero(builder, x, one));
}

// 1 / sqrt(x)
static PlValue *build_rsqrt(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type);
    PlValue *root = build_carrying_attrs(builder, op, &llvm_intr_sqrt, type, operands);
    return build_carrying_attrs(builder, op, &llvm_fdiv, type, VALUES(one, root));
}

static PlValue *build_class_test(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlAttr *classes = attr_i32(op_is(op, &math_isnan) ? CLASSES_OF_NAN : CLASSES_OF_FINITE);
    return BUILD_VALUE(builder, llvm_intr_is_fpclass, .operands = operands, .types = TYPES(type),
                       .properties = ATTRS(classes));
}

// These intrinsics can make poison of one input, zero or the least integer; math's ops do not.
static PlValue *build_without_poison(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    const PlOpDef *def = op_is(op, &math_absi)   ? &llvm_intr_abs
                         : op_is(op, &math_ctlz) ? &llvm_intr_ctlz
                                                 : &llvm_intr_cttz;
    return BUILD_VALUE(builder, *def, .operands = operands, .types = TYPES(type),
                       .properties = ATTRS(attr_bool(false)));
}

static bool lower_by_pieces(PlBuilder *builder, PlOp *op, void *build_piece) {
    return lower_in_pieces(builder, op, *(const BuildPiece *)build_piece);
}

#define IN_PIECES(op, build_piece) \
    LOWERING_WITH(op, lower_by_pieces, &(const BuildPiece){build_piece})

static PlValue *build_float_resize(PlBuilder *builder, PlValue *value, PlType *type) {
    const PlOpDef *cast = type->width > value->type->width ? &llvm_fpext : &llvm_fptrunc;
    return value->type == type ? value : build_llvm_cast(builder, cast, value, type);
}

// x^n = |x|^n, with the sign of x if n is odd. As a float, n may not show whether it is.
static PlValue *build_wide_power(PlBuilder *builder, PlValue *base, PlValue *exponent) {
    PlType *f64 = type_float(FLOAT_F64), *wide = base->type->width > f64->width ? base->type : f64;
    PlValue *size = build_float_resize(builder, build_unary(builder, &llvm_intr_fabs, base), wide);
    PlValue *count = build_llvm_cast(builder, &llvm_sitofp, exponent, wide);
    PlValue *power = build_llvm_binary(builder, &llvm_intr_pow, size, count);
    power = build_float_resize(builder, power, base->type);
    PlValue *with_sign = build_llvm_binary(builder, &llvm_intr_copysign, power, base);
    PlValue *is_odd = build_llvm_cast(builder, &llvm_trunc, exponent, type_bool());
    return build_llvm_select(builder, is_odd, with_sign, power);
}

// LLVM compiles llvm.powi only for an exponent that is a C int.
LOWERING(lower_fpowi, "math.fpowi") {
    if (type_is_shaped(op_type(op)))
        return decline("LLVM takes no vector of exponents");
    if (!has_llvm_floats(op))
        return false;
    PlType *c_int = type_integer(32);
    PlValue *base = converted_operand(op, LHS), *exponent = converted_operand(op, RHS);
    if (exponent->type->width > c_int->width)
        return replace_with_value(op, build_wide_power(builder, base, exponent));
    exponent = build_llvm_resize(builder, &llvm_sext, exponent, c_int);
    return lower_one_to_one(builder, op, &llvm_intr_powi, VALUES(base, exponent));
}

LOWERING(lower_sincos, "math.sincos") {
    if (type_rank(op_type(op)) > 1)
        return decline("the vectors have several dimensions");
    return has_llvm_floats(op) &&
           lower_one_to_one(builder, op, &llvm_intr_sincos, converted_operands(op));
}

// clang-format off
static const OneToOne rows[] = {
    {&math_absf, &llvm_intr_fabs},          {&math_acos, &llvm_intr_acos},
    {&math_asin, &llvm_intr_asin},          {&math_atan, &llvm_intr_atan},
    {&math_atan2, &llvm_intr_atan2},        {&math_ceil, &llvm_intr_ceil},
    {&math_copysign, &llvm_intr_copysign},  {&math_cos, &llvm_intr_cos},
    {&math_cosh, &llvm_intr_cosh},          {&math_ctpop, &llvm_intr_ctpop},
    {&math_exp, &llvm_intr_exp},            {&math_exp2, &llvm_intr_exp2},
    {&math_floor, &llvm_intr_floor},        {&math_fma, &llvm_intr_fma},
    {&math_log, &llvm_intr_log},            {&math_log10, &llvm_intr_log10},
    {&math_log2, &llvm_intr_log2},          {&math_powf, &llvm_intr_pow},
    {&math_round, &llvm_intr_round},        {&math_roundeven, &llvm_intr_roundeven},
    {&math_sin, &llvm_intr_sin},            {&math_sinh, &llvm_intr_sinh},
    {&math_sqrt, &llvm_intr_sqrt},          {&math_tan, &llvm_intr_tan},
    {&math_tanh, &llvm_intr_tanh},          {&math_trunc, &llvm_intr_trunc},
    {0},
};
// clang-format on

static const LlvmPatterns without_log1p = {
    .rows = rows,
    .patterns = PATTERNS(
        &lower_fpowi, &lower_sincos, IN_PIECES("math.expm1", build_expm1),
        IN_PIECES("math.rsqrt", build_rsqrt), IN_PIECES("math.isnan", build_class_test),
        IN_PIECES("math.isfinite", build_class_test), IN_PIECES("math.absi", build_without_poison),
        IN_PIECES("math.ctlz", build_without_poison), IN_PIECES("math.cttz", build_without_poison)),
};

const LlvmPatterns math_to_llvm = {
    .patterns = PATTERNS(IN_PIECES("math.log1p", build_log1p)),
    .parts = PL_LIST(LlvmPatterns, &without_log1p),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    return lower_to_llvm(op, (LlvmOptions){0},
                         pass_number(pass, 0) ? &math_to_llvm : &without_log1p);
}

const PlPassDef math_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-math-to-llvm",
    .summary = "Lowers the math dialect to LLVM's intrinsics.",
    .options = PASS_OPTIONS({"approximate-log1p", "Lowers log1p in terms of log.", "bool", "true"}),
    .run = run,
};
