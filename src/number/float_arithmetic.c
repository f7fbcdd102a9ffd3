// Float arithmetic in every format and rounding mode.
//
// Significands are worked on as Ints a little over twice the precision wide, which holds a product
// exactly and needs no memory up to f32. The processor does f32 and f64 when it rounds to nearest,
// unless the result is a NaN, whose sign and payload differ from one processor to the next.
#include <math.h>

#include "number/unpacked.h"

typedef enum Operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER } Operation;

// A number whose highest bit is the second highest of its Int, which leaves room for a carry.
typedef struct Term {
    bool is_negative;
    int32_t exponent;
    Int magnitude;
} Term;

enum { SPARE_BITS = 4 };

static uint32_t working_width(FloatFormat format) {
    return 2 * float_format_precision(format) + SPARE_BITS;
}

static Term make_term(bool is_negative, int32_t exponent, Int magnitude) {
    uint32_t shift = int_leading_zeros(magnitude) - 1;
    return (Term){is_negative, exponent - (int32_t)shift, int_shift_left(magnitude, shift)};
}

static Term term_of(Unpacked a, uint32_t width) {
    return make_term(a.is_negative, a.exponent, int_from_double_word(width, a.significand));
}

static Term product_term(Unpacked a, Unpacked b, uint32_t width) {
    Int product = int_mul(int_from_double_word(width, a.significand),
                          int_from_double_word(width, b.significand));
    return make_term(a.is_negative != b.is_negative, a.exponent + b.exponent, product);
}

static Int mark_inexact(Int magnitude, bool is_inexact) {
    return int_or(magnitude, int_from_unsigned(magnitude.width, is_inexact));
}

static Unpacked cancelled(Rounding rounding) {
    return unpacked_special(KIND_ZERO, rounding == ROUND_DOWNWARD);
}

static Unpacked invalid(void) {
    return unpacked_special(KIND_NAN, false);
}

// Aligning drops bits only when the terms are so far apart that at most one leading bit cancels.
static Unpacked add_terms(Term a, Term b, Rounding rounding) {
    if (a.exponent < b.exponent ||
        (a.exponent == b.exponent && int_compare_unsigned(a.magnitude, b.magnitude) < 0))
        SWAP(a, b);
    uint32_t distance = (uint32_t)(a.exponent - b.exponent);
    Int aligned = mark_inexact(int_shift_right_unsigned(b.magnitude, distance),
                               int_trailing_zeros(b.magnitude) < distance);
    Int sum = a.is_negative == b.is_negative ? int_add(a.magnitude, aligned)
                                             : int_sub(a.magnitude, aligned);
    return int_is_zero(sum) ? cancelled(rounding) : unpacked_number(a.is_negative, sum, a.exponent);
}

static Unpacked add(Unpacked a, Unpacked b, uint32_t width, Rounding rounding) {
    // A number outweighs a zero, an infinity both, and a NaN all three.
    if (a.kind != b.kind)
        return a.kind > b.kind ? a : b;
    if (a.kind == KIND_NUMBER)
        return add_terms(term_of(a, width), term_of(b, width), rounding);
    if (a.kind == KIND_NAN || a.is_negative == b.is_negative)
        return a;
    return a.kind == KIND_ZERO ? cancelled(rounding) : invalid();
}

static Unpacked multiply(Unpacked a, Unpacked b, uint32_t width) {
    bool has_zero = a.kind == KIND_ZERO || b.kind == KIND_ZERO;
    bool has_infinity = a.kind == KIND_INFINITY || b.kind == KIND_INFINITY;
    if (has_zero && has_infinity)
        return invalid();
    if (has_zero || has_infinity)
        return unpacked_special(has_zero ? KIND_ZERO : KIND_INFINITY,
                                a.is_negative != b.is_negative);
    Term product = product_term(a, b, width);
    return unpacked_number(product.is_negative, product.magnitude, product.exponent);
}

static Unpacked divide(Unpacked a, Unpacked b, uint32_t width) {
    bool is_negative = a.is_negative != b.is_negative;
    if (a.kind != b.kind)
        return unpacked_special(a.kind < b.kind ? KIND_ZERO : KIND_INFINITY, is_negative);
    if (a.kind != KIND_NUMBER)
        return invalid();
    Term dividend = term_of(a, width);
    Int divisor = int_from_double_word(width, b.significand);
    Int quotient;
    int_div_unsigned(dividend.magnitude, divisor, &quotient);
    bool is_inexact = !int_equal(int_mul(quotient, divisor), dividend.magnitude);
    return unpacked_number(is_negative, mark_inexact(quotient, is_inexact),
                           dividend.exponent - b.exponent);
}

static Unpacked modulo(Unpacked a, Unpacked b, uint32_t width) {
    if (a.kind == KIND_INFINITY || b.kind == KIND_ZERO)
        return invalid();
    if (a.kind == KIND_ZERO || b.kind == KIND_INFINITY || a.exponent < b.exponent)
        return a;
    uint32_t distance = (uint32_t)(a.exponent - b.exponent);
    Int dividend = int_shift_left(int_from_double_word(width + distance, a.significand), distance);
    Int rest;
    int_rem_unsigned(dividend, int_from_double_word(width + distance, b.significand), &rest);
    return unpacked_number(a.is_negative, rest, b.exponent);
}

static Unpacked compute(Operation operation, Unpacked a, Unpacked b, uint32_t width,
                        Rounding rounding) {
    if (a.kind == KIND_NAN || b.kind == KIND_NAN)
        return a.kind == KIND_NAN ? a : b;
    switch (operation) {
    case ADD:
        return add(a, b, width, rounding);
    case SUBTRACT:
        b.is_negative = !b.is_negative;
        return add(a, b, width, rounding);
    case MULTIPLY:
        return multiply(a, b, width);
    case DIVIDE:
        return divide(a, b, width);
    case REMAINDER:
        return modulo(a, b, width);
    }
    UNREACHABLE();
}

static ALWAYS_INLINE double compute_natively(Operation operation, double a, double b) {
    switch (operation) {
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    case DIVIDE:
        return a / b;
    case REMAINDER:
        return fmod(a, b);
    }
    UNREACHABLE();
}

static bool apply_in_software(Operation operation, Float a, Float b, Rounding rounding,
                              Float *result) {
    ScratchMark mark = scratch_mark();
    Unpacked value =
        compute(operation, float_unpack(a), float_unpack(b), working_width(a.format), rounding);
    scratch_release(mark);
    return float_pack(value, a.format, rounding, result) != FLOAT_NO_VALUE;
}

static ALWAYS_INLINE bool apply(Operation operation, Float a, Float b, Rounding rounding,
                                Float *result) {
    assert(a.format == b.format);
    if (rounding == ROUND_NEAREST_EVEN && (a.format == FLOAT_F32 || a.format == FLOAT_F64)) {
        // A double has over twice the precision of an f32, so rounding twice does no harm.
        double number = a.format == FLOAT_F32
                            ? compute_natively(operation, float_as_f32(a), float_as_f32(b))
                            : compute_natively(operation, float_as_f64(a), float_as_f64(b));
        if (!isnan(number)) {
            *result = a.format == FLOAT_F32 ? float_of_f32((float)number) : float_of_f64(number);
            return true;
        }
    }
    return apply_in_software(operation, a, b, rounding, result);
}

bool float_add(Float a, Float b, Rounding rounding, Float *sum) {
    return apply(ADD, a, b, rounding, sum);
}

bool float_sub(Float a, Float b, Rounding rounding, Float *difference) {
    return apply(SUBTRACT, a, b, rounding, difference);
}

bool float_mul(Float a, Float b, Rounding rounding, Float *product) {
    return apply(MULTIPLY, a, b, rounding, product);
}

bool float_div(Float a, Float b, Rounding rounding, Float *quotient) {
    return apply(DIVIDE, a, b, rounding, quotient);
}

bool float_rem(Float a, Float b, Float *remainder) {
    return apply(REMAINDER, a, b, ROUND_NEAREST_EVEN, remainder);
}

static Unpacked multiply_add(Unpacked a, Unpacked b, Unpacked c, uint32_t width,
                             Rounding rounding) {
    if (a.kind == KIND_NUMBER && b.kind == KIND_NUMBER && c.kind == KIND_NUMBER)
        return add_terms(product_term(a, b, width), term_of(c, width), rounding);
    return add(compute(MULTIPLY, a, b, width, rounding), c, width, rounding);
}

bool float_fma(Float a, Float b, Float c, Rounding rounding, Float *result) {
    ScratchMark mark = scratch_mark();
    Unpacked value = multiply_add(float_unpack(a), float_unpack(b), float_unpack(c),
                                  working_width(a.format), rounding);
    scratch_release(mark);
    return float_pack(value, a.format, rounding, result) != FLOAT_NO_VALUE;
}

bool float_round_to_integral(Float a, Rounding rounding, Float *result) {
    Unpacked value = float_unpack(a);
    if (value.kind == KIND_NUMBER)
        unpacked_round(&value, 0, rounding);
    FloatStatus status = float_pack(value, a.format, rounding, result);
    // A narrow format may lack the integer: f6E2M3FN ends at 7.5, and f8E8M0FNU has no zero.
    return status != FLOAT_OVERFLOW && (value.kind != KIND_ZERO || float_is_zero(*result));
}
