// --convert-complex-to-standard: complex arithmetic as arithmetic on the parts. The formulas keep
// what is on the way from overflowing, and small parts from cancelling.
#include <math.h>

#include "convert/conversion.h"
#include "dialect/complex/ops.h"
#include "lower/math/terms.h"
#include "pass/pass.h"

// x + yi. A result that is not complex has only `x`.
typedef struct Parts {
    Term *x, *y;
} Parts;

typedef Parts (*Formula)(Parts z, Parts w);

static Parts choose_parts(Term *condition, Parts if_true, Parts if_false) {
    return (Parts){choose(condition, if_true.x, if_false.x),
                   choose(condition, if_true.y, if_false.y)};
}

static Term *is_infinite(Term *a) {
    return holds(size_of(a), CMPF_OEQ, INFINITY);
}

static Term *has_infinite_part(Parts z) {
    return either(is_infinite(z.x), is_infinite(z.y));
}

static Term *is_zero(Parts z) {
    return both(holds(z.x, CMPF_OEQ, 0), holds(z.y, CMPF_OEQ, 0));
}

static Term *scaled(Term *a, double factor) {
    return times(a, term_number(a, factor));
}

// A zero stays one, even beside an infinity.
static Term *times_unless_zero(Term *a, Term *zero_or_factor) {
    return choose(holds(zero_or_factor, CMPF_OEQ, 0), zero_or_factor, times(a, zero_or_factor));
}

static Parts real_number(const Term *like, double number) {
    return (Parts){term_number(like, number), term_number(like, 0)};
}

static Parts times_i(Parts z) {
    return (Parts){negated(z.y), z.x};
}

static Parts over_i(Parts z) {
    return (Parts){z.y, negated(z.x)};
}

// Arithmetic

static Parts add(Parts z, Parts w) {
    return (Parts){plus(z.x, w.x), plus(z.y, w.y)};
}

static Parts subtract(Parts z, Parts w) {
    return (Parts){minus(z.x, w.x), minus(z.y, w.y)};
}

static Parts multiply(Parts z, Parts w) {
    return (Parts){minus(times(z.x, w.x), times(z.y, w.y)), plus(times(z.y, w.x), times(z.x, w.y))};
}

static Parts negate(Parts z, Parts w UNUSED) {
    return (Parts){negated(z.x), negated(z.y)};
}

static Parts conjugate(Parts z, Parts w UNUSED) {
    return (Parts){z.x, negated(z.y)};
}

static Parts are_equal(Parts z, Parts w) {
    return (Parts){both(term_compare(CMPF_OEQ, z.x, w.x), term_compare(CMPF_OEQ, z.y, w.y))};
}

static Parts differ(Parts z, Parts w) {
    return (Parts){either(term_compare(CMPF_UNE, z.x, w.x), term_compare(CMPF_UNE, z.y, w.y))};
}

// Division

static Parts divide_plainly(Parts z, Parts w) {
    Parts product = multiply(z, conjugate(w, w));
    Term *norm = plus(times(w.x, w.x), times(w.y, w.y));
    return (Parts){over(product.x, norm), over(product.y, norm)};
}

// Smith's method, for |w.x| >= |w.y|.
static Parts divide_by_flat(Parts z, Parts w) {
    Term *ratio = over(w.y, w.x), *denominator = plus(w.x, times(ratio, w.y));
    return (Parts){over(plus(z.x, times(z.y, ratio)), denominator),
                   over(minus(z.y, times(z.x, ratio)), denominator)};
}

// Each infinite part becomes 1 and each other one 0, with its sign.
static Parts direction_of(Parts z) {
    Term *one = term_number(z.x, 1), *zero = term_number(z.x, 0);
    return (Parts){with_sign_of(choose(is_infinite(z.x), one, zero), z.x),
                   with_sign_of(choose(is_infinite(z.y), one, zero), z.y)};
}

static Parts scale_parts(Parts z, Term *factor) {
    return (Parts){times(factor, z.x), times(factor, z.y)};
}

// Where that gives NaN, the infinities and zeros that Annex G of the C standard asks for.
static Parts divide(Parts z, Parts w) {
    Term *is_flat = term_compare(CMPF_OGE, size_of(w.x), size_of(w.y));
    Parts quotient =
        divide_by_flat(choose_parts(is_flat, z, over_i(z)), choose_parts(is_flat, w, over_i(w)));
    Term *infinity = term_number(z.x, INFINITY);
    Parts by_zero = scale_parts(z, with_sign_of(infinity, w.x));
    Parts of_infinite = scale_parts(multiply(direction_of(z), conjugate(w, w)), infinity);
    Parts by_infinite =
        scale_parts(multiply(z, conjugate(direction_of(w), w)), term_number(z.x, 0));
    Parts special =
        choose_parts(is_zero(w), by_zero,
                     choose_parts(has_infinite_part(w), by_infinite,
                                  choose_parts(has_infinite_part(z), of_infinite, quotient)));
    Term *is_lost = both(holds(quotient.x, CMPF_UNO, 0), holds(quotient.y, CMPF_UNO, 0));
    return choose_parts(is_lost, special, quotient);
}

// Sizes and roots

// |z| = large * sqrt(1 + spread)
typedef struct Size {
    Term *large, *spread;
} Size;

static Size size_of_parts(Parts z) {
    Term *large = larger(size_of(z.x), size_of(z.y)), *small = smaller(size_of(z.x), size_of(z.y));
    Term *is_extreme = either(holds(large, CMPF_OEQ, 0), has_infinite_part(z));
    Term *ratio = choose(is_extreme, term_number(large, 0), over(small, large));
    return (Size){choose(has_infinite_part(z), term_number(large, INFINITY), large),
                  times(ratio, ratio)};
}

static Term *stretch_of(Size size) {
    return root_of(plus(term_number(size.large, 1), size.spread));
}

static Parts absolute(Parts z, Parts w UNUSED) {
    Size size = size_of_parts(z);
    return (Parts){times(size.large, stretch_of(size))};
}

static Parts angle(Parts z, Parts w UNUSED) {
    return (Parts){atan2_of(z.y, z.x)};
}

static Parts sign(Parts z, Parts w UNUSED) {
    Size size = size_of_parts(z);
    Term *stretch = stretch_of(size);
    Parts unit = {over(over(z.x, size.large), stretch), over(over(z.y, size.large), stretch)};
    return choose_parts(is_zero(z), z, unit);
}

// With t = sqrt((|x| + |z|) / 2), the root is t + yi / 2t, or that mirrored if x is negative.
static Parts square_root(Parts z, Parts w UNUSED) {
    Size size = size_of_parts(z);
    Term *mean = scaled(plus(over(size_of(z.x), size.large), stretch_of(size)), 0.5);
    Term *t = choose(has_infinite_part(z), size.large, times(root_of(size.large), root_of(mean)));
    Term *other = choose(is_infinite(z.y), size.large, over(size_of(z.y), scaled(t, 2)));
    Term *is_left = holds(z.x, CMPF_OLT, 0);
    Parts root = {choose(is_left, other, t), with_sign_of(choose(is_left, t, other), z.y)};
    return choose_parts(is_zero(z), (Parts){size_of(z.x), z.y}, root);
}

static Parts inverse_root(Parts z, Parts w) {
    return divide(real_number(z.x, 1), square_root(z, w));
}

// Exponentials and logarithms

// e^x may overflow where its product with a sine does not, so it is taken in halves.
static Parts exponential(Parts z, Parts w UNUSED) {
    Term *whole = exp_of(z.x), *half = exp_of(scaled(z.x, 0.5)), *overflows = is_infinite(whole);
    Term *first = choose(overflows, half, whole);
    Term *second = choose(overflows, half, term_number(half, 1));
    Term *real = times(times(first, cos_of(z.y)), second);
    Term *imaginary = times(times(first, sin_of(z.y)), second);
    return (Parts){real, choose(holds(z.y, CMPF_OEQ, 0), z.y, imaginary)};
}

// e^x cos y - 1 = expm1(x) cos y - 2 sin^2(y / 2)
static Parts exponential_less_one(Parts z, Parts w) {
    Term *sine = sin_of(scaled(z.y, 0.5));
    return (Parts){minus(times(expm1_of(z.x), cos_of(z.y)), scaled(times(sine, sine), 2)),
                   exponential(z, w).y};
}

static Parts logarithm(Parts z, Parts w UNUSED) {
    Size size = size_of_parts(z);
    return (Parts){plus(log_of(size.large), scaled(log1p_of(size.spread), 0.5)),
                   atan2_of(z.y, z.x)};
}

// Near zero, log |1 + z| = log1p(x (2 + x) + y^2) / 2.
static Parts logarithm_of_one_plus(Parts z, Parts w) {
    Parts far = logarithm((Parts){plus(z.x, term_number(z.x, 1)), z.y}, w);
    Term *excess = plus(times(z.x, plus(z.x, term_number(z.x, 2))), times(z.y, z.y));
    Term *is_near = holds(larger(size_of(z.x), size_of(z.y)), CMPF_OLT, 0.5);
    return (Parts){choose(is_near, scaled(log1p_of(excess), 0.5), far.x), far.y};
}

// z^0 = 1, and 0^w = 0 for a positive real part.
static Parts power(Parts z, Parts w) {
    Parts general = exponential(multiply(w, logarithm(z, w)), w);
    Term *vanishes = both(is_zero(z), holds(w.x, CMPF_OGT, 0));
    return choose_parts(is_zero(w), real_number(z.x, 1),
                        choose_parts(vanishes, real_number(z.x, 0), general));
}

// Trigonometry

static Parts sine(Parts z, Parts w UNUSED) {
    return (Parts){times_unless_zero(cosh_of(z.y), sin_of(z.x)), times(cos_of(z.x), sinh_of(z.y))};
}

static Parts cosine(Parts z, Parts w UNUSED) {
    Term *sine_of_x = sin_of(z.x), *growth = sinh_of(z.y);
    Term *product =
        choose(is_infinite(growth), times_unless_zero(growth, sine_of_x), times(growth, sine_of_x));
    return (Parts){times(cos_of(z.x), cosh_of(z.y)), negated(product)};
}

// With t = tanh x and s = 1 / cosh x: (t + i s^2 sin y cos y) / (t^2 + s^2 cos^2 y)
static Parts hyperbolic_tangent(Parts z, Parts w UNUSED) {
    Term *t = tanh_of(z.x), *s = over(term_number(z.x, 1), cosh_of(z.x));
    Term *flat = times(s, cos_of(z.y)), *denominator = plus(times(t, t), times(flat, flat));
    return (Parts){over(t, denominator), over(times(times(s, sin_of(z.y)), flat), denominator)};
}

static Parts tangent(Parts z, Parts w) {
    return over_i(hyperbolic_tangent(times_i(z), w));
}

// atan2(z, w) = -i log((w + iz) / sqrt(w^2 + z^2))
static Parts arc_tangent(Parts z, Parts w) {
    Parts radius = square_root(add(multiply(w, w), multiply(z, z)), w);
    return over_i(logarithm(divide(add(w, times_i(z)), radius), w));
}

// The patterns

static Parts build_parts(PlBuilder *builder, PlValue *number, PlType *part) {
    if (number->type->kind != TYPE_COMPLEX) {
        Term *real = term_of(
            BUILD_VALUE(builder, arith_sitofp, .operands = VALUES(number), .types = TYPES(part)));
        return (Parts){real, term_number(real, 0)};
    }
    PlValue *real = BUILD_VALUE(builder, complex_re, .operands = VALUES(number));
    return (Parts){term_of(real),
                   term_of(BUILD_VALUE(builder, complex_im, .operands = VALUES(number)))};
}

// The formulas make infinities and NaNs of their own, and count on the order of their steps.
static PlAttr *flags_for_parts(const PlOp *op, Formula formula) {
    bool is_plain = formula == add || formula == subtract || formula == multiply ||
                    formula == divide_plainly || formula == angle;
    return is_plain ? op_attr(op, "fastmath") : NULL;
}

static bool apply_formula(PlBuilder *builder, PlOp *op, void *data) {
    Formula formula = *(const Formula *)data;
    PlType *part = op_operand_type(op, LHS)->element;
    Parts z = build_parts(builder, op_operand(op, LHS), part);
    Parts w = op->operand_count > RHS ? build_parts(builder, op_operand(op, RHS), part) : z;
    Parts result = formula(z, w);
    PlValue *x = build_term(builder, result.x, flags_for_parts(op, formula));
    if (!result.y)
        return replace_with_value(op, x);
    PlValue *y = build_term(builder, result.y, flags_for_parts(op, formula));
    return REPLACE(builder, op, complex_create, .operands = VALUES(x, y),
                   .types = op_result_types(op));
}

#define FORMULA(op, formula)                          \
    &(const PlPattern){.name = "expand_complex_" #op, \
                       .root = "complex." #op,        \
                       .rewrite = apply_formula,      \
                       .user_data = (void *)&(const Formula){formula}}

static const PlPattern *const formulas[] = {FORMULA(abs, absolute),
                                            FORMULA(add, add),
                                            FORMULA(angle, angle),
                                            FORMULA(atan2, arc_tangent),
                                            FORMULA(conj, conjugate),
                                            FORMULA(cos, cosine),
                                            FORMULA(eq, are_equal),
                                            FORMULA(exp, exponential),
                                            FORMULA(expm1, exponential_less_one),
                                            FORMULA(log, logarithm),
                                            FORMULA(log1p, logarithm_of_one_plus),
                                            FORMULA(mul, multiply),
                                            FORMULA(neg, negate),
                                            FORMULA(neq, differ),
                                            FORMULA(pow, power),
                                            FORMULA(powi, power),
                                            FORMULA(rsqrt, inverse_root),
                                            FORMULA(sign, sign),
                                            FORMULA(sin, sine),
                                            FORMULA(sqrt, square_root),
                                            FORMULA(sub, subtract),
                                            FORMULA(tan, tangent),
                                            FORMULA(tanh, hyperbolic_tangent),
                                            NULL};

static bool run(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    enum { RANGE_IMPROVED };
    PlConversion *conversion = conversion_create(NULL);
    conversion_mark(conversion, "arith", PL_LEGAL);
    conversion_mark(conversion, "math", PL_LEGAL);
    conversion_mark(conversion, "complex", PL_LEGAL);
    for (const PlPattern *const *pattern = formulas; *pattern; pattern++)
        conversion_mark(conversion, (*pattern)->root, PL_ILLEGAL);
    conversion_mark(conversion, complex_div.name, PL_ILLEGAL);
    conversion_add_plain_patterns(conversion, formulas);
    const PlPattern *careful = FORMULA(div, divide), *plain = FORMULA(div, divide_plainly);
    conversion_add_pattern(conversion, pass_number(pass, 0) == RANGE_IMPROVED ? careful : plain,
                           false);
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef complex_to_standard_pass = {
    .version = PL_VERSION,
    .name = "convert-complex-to-standard",
    .summary = "Turns complex arithmetic into arith and math ops on the parts.",
    .options =
        PASS_OPTIONS({"complex-range", "With `improved`, division avoids intermediate overflow.",
                      "improved|basic|none", "improved"}),
    .is_local = true,
    .run = run,
};
