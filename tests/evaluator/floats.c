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

static double reciprocal_root(double a) {
    return 1 / sqrt(a);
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
    step->out[0] = round_result(step, step->out[0].type, result);
}

static void multiply_and_add(Step *step) {
    double result = fma(as_double(step->in[0]), as_double(step->in[1]), as_double(step->in[2]));
    step->out[0] = round_result(step, step->out[0].type, result);
}

static void clamp(Step *step) {
    double least = as_double(step->in[1]), most = as_double(step->in[2]);
    double result = maximum(minimum(as_double(step->in[0]), most), least);
    step->out[0] = float_value(step->out[0].type, result);
    step->out[0].is_poison = !(least <= most);
}

// A large exponent loses its parity as a double.
static void integer_power(Step *step) {
    double base = as_double(step->in[0]);
    double size = pow(fabs(base), (double)as_signed(step->in[1]));
    step->out[0] =
        round_result(step, step->out[0].type, step->in[1].bits % 2 ? copysign(size, base) : size);
    // It is made of products, and then a reciprocal, each of which may round or overflow.
    Exact exponent = as_signed(step->in[1]);
    step->out[0].is_poison |= step->has_rounded && (exponent < -4 || exponent > 4);
    step->has_rounded |= exponent < 0;
}

static void sine_and_cosine(Step *step) {
    step->out[0] = round_result(step, step->out[0].type, sin(as_double(step->in[0])));
    step->out[1] = round_result(step, step->out[1].type, cos(as_double(step->in[0])));
}

// A scale counts only by its exponent, and is first brought to the wider of the two types.
static void scale(Step *step) {
    double factor = as_double(step->in[1]);
    Type in = step->in[0].type, out = step->out[0].type;
    Value widened = float_value(in.width > out.width ? in : out, factor);
    arithmetic(step);
    step->out[0].is_poison |= ldexp(1, isnormal(factor) ? ilogb(factor) : 0) != factor ||
                              as_double(widened) != factor || step->has_rounded;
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

#define LIBM(function) \
    {" math." #function " ", arithmetic, .unary = (function), .is_approximate = true}
#define EXACT(function) {" math." #function " ", arithmetic, .unary = (function)}

const Meaning float_meanings[] = {
    {" arith.addf llvm.fadd ", arithmetic, .binary = add},
    {" arith.subf llvm.fsub ", arithmetic, .binary = subtract},
    {" arith.mulf llvm.fmul ", arithmetic, .binary = multiply},
    {" arith.divf llvm.fdiv ", arithmetic, .binary = divide},
    {" arith.remf llvm.frem ", arithmetic, .binary = fmod},
    {" arith.maximumf ", arithmetic, .binary = maximum},
    {" arith.minimumf ", arithmetic, .binary = minimum},
    {" arith.maxnumf ", prefer_number, .binary = fmax},
    {" arith.minnumf ", prefer_number, .binary = fmin},
    {" arith.negf llvm.fneg ", arithmetic, .unary = negate},
    {" arith.extf arith.truncf llvm.fpext llvm.fptrunc ", arithmetic, .unary = keep},
    {" arith.cmpf llvm.fcmp ", compare},
    {" arith.uitofp llvm.uitofp ", from_integer},
    {" arith.sitofp llvm.sitofp ", from_integer, .is_signed = true},
    {" arith.fptoui llvm.fptoui ", to_integer},
    {" arith.fptosi llvm.fptosi ", to_integer, .is_signed = true},
    {" math.isfinite ", classify, IS_FINITE},
    {" math.isinf ", classify, IS_INFINITE},
    {" math.isnan ", classify, IS_NAN},
    {" math.isnormal ", classify, IS_NORMAL},
    {" math.absf ", arithmetic, .unary = fabs},
    {" math.roundeven ", arithmetic, .unary = nearbyint},
    {" math.copysign ", arithmetic, .binary = copysign},
    {" math.powf ", arithmetic, .binary = pow, .is_approximate = true},
    {" math.atan2 ", arithmetic, .binary = atan2, .is_approximate = true},
    {" math.rsqrt ", arithmetic, .unary = reciprocal_root, .is_approximate = true},
    {" math.fpowi ", integer_power, .is_approximate = true},
    {" math.sincos ", sine_and_cosine, .is_approximate = true},
    {" math.fma vector.fma llvm.intr.fma ", multiply_and_add},
    {" math.clampf ", clamp},
    {" arith.scaling_extf ", scale, .binary = multiply},
    {" arith.scaling_truncf ", scale, .binary = divide},
    EXACT(ceil),
    EXACT(floor),
    EXACT(round),
    EXACT(trunc),
    EXACT(sqrt),
    LIBM(cbrt),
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
