// The meanings of the float ops. A double has more than twice the precision of the narrower
// formats, so computing in it and then rounding gives the correctly rounded result.
#include <math.h>

#include "meaning.h"

static double add(double a, double b) {
    return a + b;
}

static double subtract(double a, double b) {
    return a - b;
}

static double multiply(double a, double b) {
    return a * b;
}

static double divide(double a, double b) {
    return a / b;
}

static double negate(double a) {
    return -a;
}

static double keep(double a) {
    return a;
}

static double maximum(double a, double b) {
    if (isnan(a) || isnan(b))
        return NAN;
    return a > b || (a == b && signbit(b)) ? a : b;
}

static double minimum(double a, double b) {
    return -maximum(-a, -b);
}

static void arithmetic(Step *step) {
    const Meaning *meaning = step->meaning;
    double a = as_double(step->in[0]);
    double result = meaning->unary ? meaning->unary(a) : meaning->binary(a, as_double(step->in[1]));
    step->out[0] = float_value(step->out[0].type, result);
}

static bool is_signaling(Value value) {
    const Format *format = value.type.format;
    return format->specials == INFINITY_AND_NAN && isnan(as_double(value)) &&
           !(value.bits >> (format->fraction_bits - 1) & 1);
}

// maxnumf and minnumf may give either of two zeros, and NaN for a signaling one, as LLVM's do.
static void prefer_number(Step *step) {
    arithmetic(step);
    step->out[0].may_be_nan = is_signaling(step->in[0]) || is_signaling(step->in[1]);
    step->out[0].has_either_sign = as_double(step->in[0]) == 0 && as_double(step->in[1]) == 0 &&
                                   step->in[0].bits != step->in[1].bits;
}

static void compare(Step *step) {
    // For each predicate, in MLIR's order, the relations in which it holds.
    static const char *const relations[] = {"",   "=",  ">",   ">=", "<",   "<=",  "<>", "<=>",
                                            "?=", "?>", "?>=", "?<", "?<=", "?<>", "?",  "?<=>"};
    double a = as_double(step->in[0]);
    double b = as_double(step->in[1]);
    int relation = isunordered(a, b) ? '?' : a < b ? '<' : a > b ? '>' : '=';
    step->out[0].bits = strchr(relations[step->flags->predicate], relation) != NULL;
}

enum { IS_FINITE, IS_INFINITE, IS_NAN, IS_NORMAL };

static void classify(Step *step) {
    double a = as_double(step->in[0]);
    double least_normal = ldexp(1, 1 - step->in[0].type.format->bias);
    const bool holds[] = {isfinite(a), isinf(a), isnan(a), isfinite(a) && fabs(a) >= least_normal};
    step->out[0].bits = holds[step->meaning->variant];
}

static void from_integer(Step *step) {
    Exact number = step->meaning->is_signed ? as_signed(step->in[0]) : step->in[0].bits;
    step->out[0] = float_value(step->out[0].type, (double)number);
}

static void to_integer(Step *step) {
    double a = as_double(step->in[0]);
    Type type = step->out[0].type;
    bool (*fits)(Type, Exact) = step->meaning->is_signed ? fits_signed : fits_unsigned;
    if (fabs(a) < 0x1p100 && fits(type, (Exact)a))
        step->out[0] = integer_value(type, (Exact)a);
    else
        step->out[0].is_poison = true;
}

#define LIBM(function) {" math." #function " ", arithmetic, .unary = (function)}

const Meaning float_meanings[] = {
    {" arith.addf ", arithmetic, .binary = add},
    {" arith.subf ", arithmetic, .binary = subtract},
    {" arith.mulf ", arithmetic, .binary = multiply},
    {" arith.divf ", arithmetic, .binary = divide},
    {" arith.remf ", arithmetic, .binary = fmod},
    {" arith.maximumf ", arithmetic, .binary = maximum},
    {" arith.minimumf ", arithmetic, .binary = minimum},
    {" arith.maxnumf ", prefer_number, .binary = fmax},
    {" arith.minnumf ", prefer_number, .binary = fmin},
    {" arith.negf ", arithmetic, .unary = negate},
    {" arith.extf arith.truncf ", arithmetic, .unary = keep},
    {" arith.cmpf ", compare},
    {" arith.uitofp ", from_integer},
    {" arith.sitofp ", from_integer, .is_signed = true},
    {" arith.fptoui ", to_integer},
    {" arith.fptosi ", to_integer, .is_signed = true},
    {" math.isfinite ", classify, IS_FINITE},
    {" math.isinf ", classify, IS_INFINITE},
    {" math.isnan ", classify, IS_NAN},
    {" math.isnormal ", classify, IS_NORMAL},
    {" math.absf ", arithmetic, .unary = fabs},
    {" math.roundeven ", arithmetic, .unary = nearbyint},
    {" math.copysign ", arithmetic, .binary = copysign},
    {" math.powf ", arithmetic, .binary = pow},
    {" math.atan2 ", arithmetic, .binary = atan2},
    LIBM(ceil),
    LIBM(floor),
    LIBM(round),
    LIBM(trunc),
    LIBM(sqrt),
    LIBM(exp),
    LIBM(exp2),
    LIBM(expm1),
    LIBM(log),
    LIBM(log2),
    LIBM(log10),
    LIBM(log1p),
    LIBM(erf),
    LIBM(erfc),
    LIBM(sin),
    LIBM(cos),
    LIBM(tan),
    LIBM(asin),
    LIBM(acos),
    LIBM(atan),
    LIBM(sinh),
    LIBM(cosh),
    LIBM(tanh),
    LIBM(asinh),
    LIBM(acosh),
    LIBM(atanh),
    {0},
};
