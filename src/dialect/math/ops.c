// The ops of the math dialect, each with the evaluator that folds it.
#include <math.h>

#include "dialect/arith/ops.h"
#include "dialect/math/evaluate.h"
#include "dialect/math/ops.h"

#define FASTMATH_PROPERTY " {fastmath: arith.fastmath = none} "
#define FASTMATH_FORMAT " (`fastmath` `` $fastmath^)? attr-dict `:` "

#define ON_FLOATS(operands, syntax)                                                        \
    .signature = "(" operands ") -> (result: T)" FASTMATH_PROPERTY "where T: like<float>", \
    .format = syntax FASTMATH_FORMAT "type($result)"
#define ON_INTEGERS(operands, syntax)                                      \
    .signature = "(" operands ") -> (result: T) where T: like<int|index>", \
    .format = syntax " attr-dict `:` type($result)"

#define FLOAT_UNARY ON_FLOATS("operand: T", "$operand")
#define FLOAT_BINARY ON_FLOATS("lhs: T, rhs: T", "$lhs `,` $rhs")
#define INT_UNARY ON_INTEGERS("operand: T", "$operand")
#define INT_BINARY ON_INTEGERS("lhs: T, rhs: T", "$lhs `,` $rhs")

#define FOLDED(...) .folds = FOLDS(EVALUATE(__VA_ARGS__))

// An op that the C library's function of this name computes. Further fields are a LibmFunction's.
#define LIBM_UNARY(function, ...)                                                       \
    FLOAT_UNARY, FOLDED(.general = evaluate_libm), .user_data = &(const LibmFunction) { \
        .unary_f32 = function##f, .unary_f64 = function, __VA_ARGS__                    \
    }
#define LIBM_BINARY(function)                                                            \
    FLOAT_BINARY, FOLDED(.general = evaluate_libm), .user_data = &(const LibmFunction) { \
        .binary_f32 = function##f, .binary_f64 = function                                \
    }
#define ANYWHERE .domain = NULL
#define ROUNDS(mode)                                                                    \
    FLOAT_UNARY, FOLDED(.general = evaluate_rounding), .user_data = &(const Rounding) { \
        mode                                                                            \
    }
#define CLASSIFIES(test)                                                                        \
    .signature =                                                                                \
        "(operand: T) -> (result: bool_like(T))" FASTMATH_PROPERTY "where T: like<float>",      \
    .format = "$operand attr-dict `:` type($operand)",                                          \
    FOLDED(.general = evaluate_class, .keeps_poison = true), .user_data = &(const FloatClass) { \
        test                                                                                    \
    }

#define MATH_OP(op, text, ...)  \
    const PlOpDef math_##op = { \
        .name = "math." #op, .summary = text, .traits = PL_PURE | PL_ELEMENTWISE, __VA_ARGS__}

static bool verify_fpowi(PlOp *op) {
    PlType *base = op_operand_type(op, LHS), *power = op_operand_type(op, RHS);
    if (!type_shapes_are_compatible(base, power))
        return op_error(op, "needs operands of one shape, but has %s and %s", type_text(base),
                        type_text(power));
    return true;
}

// Zero to a negative power divides by zero.
static bool has_no_negative_power(PlOp *op) {
    Int power;
    return attr_as_int(value_constant(op_operand(op, RHS)), &power) && !int_is_negative(power);
}

static void name_sincos(PlNamer *namer, PlOp *op) {
    name_value(namer, op_result(op, 0), "sin");
    name_value(namer, op_result(op, 1), "cos");
}

// An op without folds is one that mlir-opt leaves alone.

MATH_OP(absi, "Absolute value of an integer.", INT_UNARY, FOLDED(.int_unary = int_abs));
MATH_OP(ctlz, "Counts leading zero bits.", INT_UNARY, FOLDED(.int_unary = count_leading_zeros));
MATH_OP(cttz, "Counts trailing zero bits.", INT_UNARY, FOLDED(.int_unary = count_trailing_zeros));
MATH_OP(ctpop, "Counts the bits that are set.", INT_UNARY, FOLDED(.int_unary = count_ones));
MATH_OP(ipowi, "A signed integer to an integer power.", INT_BINARY,
        FOLDED(.int_partial = integer_power),
        .interfaces = INTERFACES(REQUIRES(has_no_negative_power)));

MATH_OP(absf, "Absolute value of a float.", FLOAT_UNARY, FOLDED(.float_unary = float_abs));
MATH_OP(copysign, "The magnitude of one float with the sign of another.", FLOAT_BINARY,
        FOLDED(.float_binary = float_copy_sign));
MATH_OP(fma, "a * b + c, rounded once.", ON_FLOATS("a: T, b: T, c: T", "$a `,` $b `,` $c"));
MATH_OP(clampf, "Clamps a float between two bounds.",
        ON_FLOATS("value: T, min: T, max: T", "$value `to` ` ` `[` $min `,` $max `]`"));

MATH_OP(ceil, "Rounds up to an integer.", ROUNDS(ROUND_UPWARD));
MATH_OP(floor, "Rounds down to an integer.", ROUNDS(ROUND_DOWNWARD));
MATH_OP(roundeven, "Rounds to the nearest integer, and a tie to the even one.",
        ROUNDS(ROUND_NEAREST_EVEN));
MATH_OP(round, "Rounds to the nearest integer, and a tie away from zero.",
        LIBM_UNARY(round, ANYWHERE));
MATH_OP(trunc, "Rounds toward zero to an integer.", LIBM_UNARY(trunc, ANYWHERE));

MATH_OP(isfinite, "Whether a float is neither infinite nor NaN.", CLASSIFIES(float_is_finite));
MATH_OP(isinf, "Whether a float is infinite.", CLASSIFIES(float_is_infinity));
MATH_OP(isnan, "Whether a float is NaN.", CLASSIFIES(float_is_nan));
MATH_OP(isnormal, "Whether a float is finite, and neither zero nor subnormal.",
        CLASSIFIES(float_is_normal));

MATH_OP(sqrt, "Square root.", LIBM_UNARY(sqrt, .domain = has_no_sign));
MATH_OP(rsqrt, "Reciprocal of the square root.", FLOAT_UNARY);
MATH_OP(cbrt, "Cube root.", FLOAT_UNARY);
MATH_OP(powf, "A float to a float power.", LIBM_BINARY(pow));
MATH_OP(fpowi, "A float to a signed integer power.",
        .signature = "(lhs: T, rhs: like<int|index>) -> (result: T)" FASTMATH_PROPERTY
                     "where T: like<float>",
        .format = "$lhs `,` $rhs" FASTMATH_FORMAT "type($lhs) `,` type($rhs)",
        .verify = verify_fpowi);

MATH_OP(exp, "The exponential function.", LIBM_UNARY(exp, ANYWHERE));
MATH_OP(exp2, "The base-2 exponential function.", LIBM_UNARY(exp2, ANYWHERE));
MATH_OP(expm1, "Computes exp(x) - 1.", LIBM_UNARY(expm1, ANYWHERE));
MATH_OP(log, "Natural logarithm.", LIBM_UNARY(log, .domain = has_no_sign));
MATH_OP(log2, "Logarithm to base 2.", LIBM_UNARY(log2, .domain = has_no_sign));
MATH_OP(log10, "Logarithm to base 10.", LIBM_UNARY(log10, .domain = has_no_sign));
MATH_OP(log1p, "Natural logarithm of one plus a float.",
        LIBM_UNARY(log1p, .domain = is_at_least_minus_one));
MATH_OP(erf, "The error function.", LIBM_UNARY(erf, ANYWHERE));
MATH_OP(erfc, "The complementary error function, 1 - erf(x).", LIBM_UNARY(erfc, ANYWHERE));

MATH_OP(sin, "Sine.", LIBM_UNARY(sin, ANYWHERE));
MATH_OP(cos, "Cosine.", LIBM_UNARY(cos, ANYWHERE));
MATH_OP(tan, "Tangent.", LIBM_UNARY(tan, ANYWHERE));
MATH_OP(sincos, "Sine and cosine at once.",
        .signature = "(operand: T) -> (sin: T, cos: T)" FASTMATH_PROPERTY "where T: like<float>",
        .format = "$operand" FASTMATH_FORMAT "type($operand)", .name_values = name_sincos);
MATH_OP(asin, "Inverse sine.", LIBM_UNARY(asin, ANYWHERE));
MATH_OP(acos, "Inverse cosine.", LIBM_UNARY(acos, ANYWHERE));
MATH_OP(atan, "Inverse tangent.", LIBM_UNARY(atan, ANYWHERE));
MATH_OP(atan2, "The angle of the point (rhs, lhs).", LIBM_BINARY(atan2));
MATH_OP(sinh, "Hyperbolic sine.", LIBM_UNARY(sinh, ANYWHERE));
MATH_OP(cosh, "Hyperbolic cosine.", LIBM_UNARY(cosh, ANYWHERE));
MATH_OP(tanh, "Hyperbolic tangent.", LIBM_UNARY(tanh, ANYWHERE));
MATH_OP(asinh, "Inverse hyperbolic sine.", LIBM_UNARY(asinh, ANYWHERE));
MATH_OP(acosh, "Inverse hyperbolic cosine.", LIBM_UNARY(acosh, ANYWHERE));
MATH_OP(atanh, "Inverse hyperbolic tangent.", LIBM_UNARY(atanh, ANYWHERE));

const PlDialectDef math_dialect = {
    .version = PL_VERSION,
    .name = "math",
    .summary = "Mathematical functions, such as exp, log and sqrt.",
    .ops = OP_LIST(MATH_OPS),
    .materialize = arith_materialize,
    .is_inlinable = true,
};
