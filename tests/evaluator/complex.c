// The meanings of the complex ops. Those that have no simple formula are left open for zeros,
// infinities and NaN, on which C and MLIR's lowerings disagree.
#include <complex.h>
#include <math.h>

#include "meaning.h"

static double complex as_complex(Value value) {
    return __builtin_complex(as_double(real_part(value)), as_double(imaginary_part(value)));
}

static void give(Step *step, double complex exact) {
    Type part = real_part(step->out[0]).type;
    step->out[0] = complex_value(round_result(step, part, creal(exact)),
                                 round_result(step, part, cimag(exact)));
}

static bool is_finite(double complex z) {
    return isfinite(creal(z)) && isfinite(cimag(z));
}

enum { ADD, SUBTRACT, NEGATE, CONJUGATE };

static void by_parts(Step *step) {
    double complex a = as_complex(step->in[0]);
    switch (step->meaning->variant) {
    case ADD:
        give(step, a + as_complex(step->in[1]));
        break;
    case SUBTRACT:
        give(step, a - as_complex(step->in[1]));
        break;
    default:
        give(step, step->meaning->variant == NEGATE ? -a : conj(a));
    }
}

enum {
    MULTIPLY,
    DIVIDE,
    POWER,
    INTEGER_POWER,
    EXP,
    EXPM1,
    LOG,
    LOG1P,
    SQRT,
    RSQRT,
    SIGN,
    SIN,
    COS,
    TAN,
    TANH
};

static double complex function_of(int variant, double complex a, double complex b) {
    const double complex results[] = {
        [MULTIPLY] = a * b,   [DIVIDE] = a / b,
        [POWER] = cpow(a, b), [INTEGER_POWER] = cpow(a, b),
        [EXP] = cexp(a),      [EXPM1] = cexp(a) - 1,
        [LOG] = clog(a),      [LOG1P] = clog(1 + a),
        [SQRT] = csqrt(a),    [RSQRT] = 1 / csqrt(a),
        [SIGN] = a / cabs(a), [SIN] = csin(a),
        [COS] = ccos(a),      [TAN] = ctan(a),
        [TANH] = ctanh(a),
    };
    return results[variant];
}

static void function(Step *step) {
    int variant = step->meaning->variant;
    double complex a = as_complex(step->in[0]), b = 0;
    if (variant <= INTEGER_POWER)
        b = variant == INTEGER_POWER ? (double)as_signed(step->in[1]) : as_complex(step->in[1]);
    give(step, function_of(variant, a, b));
    bool is_on_cut = variant >= POWER && cimag(a) == 0 && creal(a) <= 0;
    step->out[0].is_poison =
        !is_finite(a) || !is_finite(b) || is_on_cut || !is_finite(as_complex(step->out[0]));
    step->out[0].has_either_sign = has_zero_part(step->out[0]);
    step->out[0].is_approximate = step->has_rounded || step->meaning->is_approximate;
}

static void measure(Step *step) {
    double complex a = as_complex(step->in[0]);
    step->out[0] = round_result(step, step->out[0].type, step->meaning->binary(cimag(a), creal(a)));
    step->out[0].is_poison = !is_finite(a);
}

static void create(Step *step) {
    step->out[0] = complex_value(step->in[0], step->in[1]);
}

static void part(Step *step) {
    step->out[0] = step->meaning->variant ? imaginary_part(step->in[0]) : real_part(step->in[0]);
}

static void compare(Step *step) {
    step->out[0].bits =
        (as_complex(step->in[0]) == as_complex(step->in[1])) == step->meaning->variant;
}

// The real part has the low bits.
static void bitcast(Step *step) {
    Value in = step->in[0], *out = &step->out[0];
    Exact bits = in.bits | (Exact)in.imaginary << in.type.width;
    out->bits = integer_value(out->type, bits).bits;
    out->imaginary = integer_value(out->type, bits >> out->type.width).bits;
}

const Meaning complex_meanings[] = {
    {" complex.add ", by_parts, ADD},
    {" complex.sub ", by_parts, SUBTRACT},
    {" complex.neg ", by_parts, NEGATE},
    {" complex.conj ", by_parts, CONJUGATE},
    {" complex.mul ", function, MULTIPLY},
    {" complex.div ", function, DIVIDE, .is_approximate = true},
    {" complex.pow ", function, POWER, .is_approximate = true},
    {" complex.powi ", function, INTEGER_POWER, .is_approximate = true},
    {" complex.exp ", function, EXP, .is_approximate = true},
    {" complex.expm1 ", function, EXPM1, .is_approximate = true},
    {" complex.log ", function, LOG, .is_approximate = true},
    {" complex.log1p ", function, LOG1P, .is_approximate = true},
    {" complex.sqrt ", function, SQRT, .is_approximate = true},
    {" complex.rsqrt ", function, RSQRT, .is_approximate = true},
    {" complex.sign ", function, SIGN, .is_approximate = true},
    {" complex.sin ", function, SIN, .is_approximate = true},
    {" complex.cos ", function, COS, .is_approximate = true},
    {" complex.tan ", function, TAN, .is_approximate = true},
    {" complex.tanh ", function, TANH, .is_approximate = true},
    {" complex.abs ", measure, .binary = hypot, .is_approximate = true},
    {" complex.angle ", measure, .binary = atan2, .is_approximate = true},
    {" complex.create ", create},
    {" complex.re ", part, false},
    {" complex.im ", part, true},
    {" complex.eq ", compare, true},
    {" complex.neq ", compare, false},
    {" complex.bitcast ", bitcast},
    {0},
};
