// Dividing a + bi by c + di.
#include <math.h>

#include "dialect/arith/ops.h"
#include "lower/llvm/complex.h"

static PlValue *build_product(FloatBuilder floats, PlValue *lhs, PlValue *rhs) {
    return build_float_op(floats, &llvm_fmul, VALUES(lhs, rhs));
}

static PlValue *build_ratio(FloatBuilder floats, PlValue *lhs, PlValue *rhs) {
    return build_float_op(floats, &llvm_fdiv, VALUES(lhs, rhs));
}

// ac + bd
static PlValue *build_real_numerator(FloatBuilder floats, Complex lhs, Complex rhs) {
    return build_combined_products(floats, &llvm_fadd, VALUES(lhs.real, rhs.real),
                                   VALUES(lhs.imaginary, rhs.imaginary));
}

// bc - ad
static PlValue *build_imaginary_numerator(FloatBuilder floats, Complex lhs, Complex rhs) {
    return build_combined_products(floats, &llvm_fsub, VALUES(lhs.imaginary, rhs.real),
                                   VALUES(lhs.real, rhs.imaginary));
}

Complex build_plain_quotient(FloatBuilder floats, Complex lhs, Complex rhs) {
    PlValue *norm = build_real_numerator(floats, rhs, rhs);
    PlValue *real = build_real_numerator(floats, lhs, rhs);
    PlValue *imaginary = build_imaginary_numerator(floats, lhs, rhs);
    real = build_ratio(floats, real, norm);
    return (Complex){real, build_ratio(floats, imaginary, norm)};
}

// Smith's method

// For |c| < |d|, with r = c / d: ((ar + b) + (br - a)i) / (d + rc)
static Complex build_scaled_by_imaginary(FloatBuilder floats, Complex lhs, Complex rhs) {
    PlValue *ratio = build_ratio(floats, rhs.real, rhs.imaginary);
    PlValue *term = build_product(floats, ratio, rhs.real);
    PlValue *denominator = build_float_op(floats, &llvm_fadd, VALUES(rhs.imaginary, term));
    term = build_product(floats, lhs.real, ratio);
    PlValue *numerator = build_float_op(floats, &llvm_fadd, VALUES(term, lhs.imaginary));
    PlValue *real = build_ratio(floats, numerator, denominator);
    term = build_product(floats, lhs.imaginary, ratio);
    numerator = build_float_op(floats, &llvm_fsub, VALUES(term, lhs.real));
    return (Complex){real, build_ratio(floats, numerator, denominator)};
}

// Otherwise, with r = d / c: ((a + br) + (b - ar)i) / (c + rd)
static Complex build_scaled_by_real(FloatBuilder floats, Complex lhs, Complex rhs) {
    PlValue *ratio = build_ratio(floats, rhs.imaginary, rhs.real);
    PlValue *term = build_product(floats, ratio, rhs.imaginary);
    PlValue *denominator = build_float_op(floats, &llvm_fadd, VALUES(rhs.real, term));
    term = build_product(floats, lhs.imaginary, ratio);
    PlValue *numerator = build_float_op(floats, &llvm_fadd, VALUES(lhs.real, term));
    PlValue *real = build_ratio(floats, numerator, denominator);
    term = build_product(floats, lhs.real, ratio);
    numerator = build_float_op(floats, &llvm_fsub, VALUES(lhs.imaginary, term));
    return (Complex){real, build_ratio(floats, numerator, denominator)};
}

// The cases in which that gives NaN and should not

typedef struct Division {
    FloatBuilder floats;
    PlBuilder *builder;
    Complex lhs, rhs;
    Complex lhs_sizes, rhs_sizes; // the absolute values of the parts
    PlValue *zero, *one, *infinity;
} Division;

typedef struct SpecialCase {
    PlValue *applies;
    Complex quotient;
} SpecialCase;

static PlValue *build_number(const Division *division, double number) {
    PlType *type = division->lhs.real->type;
    PlAttr *value = attr_float(float_from_double(type->format, number));
    return build_llvm_constant(division->builder, type, value);
}

static Complex build_compare_parts(PlBuilder *builder, FloatPredicate predicate, Complex number,
                                   PlValue *bound) {
    PlValue *real = build_llvm_fcmp(builder, predicate, number.real, bound);
    return (Complex){real, build_llvm_fcmp(builder, predicate, number.imaginary, bound)};
}

static PlValue *build_both(PlBuilder *builder, Complex truths) {
    return build_llvm_binary(builder, &llvm_and, truths.real, truths.imaginary);
}

static PlValue *build_either(PlBuilder *builder, Complex truths) {
    return build_llvm_binary(builder, &llvm_or, truths.real, truths.imaginary);
}

// Fills in the absolute values of the parts, and gives whether each equals the bound.
static Complex build_sizes_equal(const Division *division, Complex number, Complex *sizes,
                                 PlValue *bound) {
    sizes->real = build_float_op(division->floats, &llvm_intr_fabs, VALUES(number.real));
    PlValue *real = build_llvm_fcmp(division->builder, CMPF_OEQ, sizes->real, bound);
    sizes->imaginary = build_float_op(division->floats, &llvm_intr_fabs, VALUES(number.imaginary));
    return (Complex){real, build_llvm_fcmp(division->builder, CMPF_OEQ, sizes->imaginary, bound)};
}

// Each infinite part becomes 1 and each other one 0, with its sign.
static Complex build_direction(const Division *division, Complex number, Complex is_infinite) {
    PlBuilder *builder = division->builder;
    PlValue *size = build_llvm_select(builder, is_infinite.real, division->one, division->zero);
    PlValue *real = build_llvm_binary(builder, &llvm_intr_copysign, size, number.real);
    size = build_llvm_select(builder, is_infinite.imaginary, division->one, division->zero);
    return (Complex){real, build_llvm_binary(builder, &llvm_intr_copysign, size, number.imaginary)};
}

static SpecialCase build_number_by_zero(Division *division) {
    PlBuilder *builder = division->builder;
    division->zero = build_number(division, 0);
    Complex is_zero =
        build_sizes_equal(division, division->rhs, &division->rhs_sizes, division->zero);
    PlValue *has_number = build_either(
        builder, build_compare_parts(builder, CMPF_ORD, division->lhs, division->zero));
    PlValue *applies =
        build_llvm_binary(builder, &llvm_and, has_number, build_both(builder, is_zero));
    division->infinity = build_number(division, INFINITY);
    PlValue *scale =
        build_llvm_binary(builder, &llvm_intr_copysign, division->infinity, division->rhs.real);
    PlValue *real = build_product(division->floats, scale, division->lhs.real);
    return (SpecialCase){applies,
                         {real, build_product(division->floats, scale, division->lhs.imaginary)}};
}

static SpecialCase build_infinite_by_finite(Division *division) {
    PlBuilder *builder = division->builder;
    FloatBuilder floats = division->floats;
    Complex rhs = division->rhs;
    PlValue *is_finite = build_both(
        builder, build_compare_parts(builder, CMPF_ONE, division->rhs_sizes, division->infinity));
    Complex is_infinite =
        build_sizes_equal(division, division->lhs, &division->lhs_sizes, division->infinity);
    PlValue *applies =
        build_llvm_binary(builder, &llvm_and, build_either(builder, is_infinite), is_finite);
    division->one = build_number(division, 1);
    Complex lhs = build_direction(division, division->lhs, is_infinite);
    PlValue *real =
        build_product(floats, division->infinity, build_real_numerator(floats, lhs, rhs));
    PlValue *subtrahend = build_product(floats, lhs.real, rhs.imaginary);
    PlValue *minuend = build_product(floats, lhs.imaginary, rhs.real);
    PlValue *numerator = build_float_op(floats, &llvm_fsub, VALUES(minuend, subtrahend));
    return (SpecialCase){applies, {real, build_product(floats, division->infinity, numerator)}};
}

static SpecialCase build_finite_by_infinite(const Division *division) {
    PlBuilder *builder = division->builder;
    FloatBuilder floats = division->floats;
    PlValue *is_finite = build_both(
        builder, build_compare_parts(builder, CMPF_ONE, division->lhs_sizes, division->infinity));
    Complex is_infinite =
        build_compare_parts(builder, CMPF_OEQ, division->rhs_sizes, division->infinity);
    PlValue *applies =
        build_llvm_binary(builder, &llvm_and, is_finite, build_either(builder, is_infinite));
    Complex rhs = build_direction(division, division->rhs, is_infinite);
    PlValue *real =
        build_product(floats, division->zero, build_real_numerator(floats, division->lhs, rhs));
    PlValue *numerator = build_imaginary_numerator(floats, division->lhs, rhs);
    return (SpecialCase){applies, {real, build_product(floats, division->zero, numerator)}};
}

static Complex build_choice(PlBuilder *builder, PlValue *condition, Complex yes, Complex no) {
    PlValue *real = build_llvm_select(builder, condition, yes.real, no.real);
    return (Complex){real, build_llvm_select(builder, condition, yes.imaginary, no.imaginary)};
}

Complex build_careful_quotient(FloatBuilder floats, Complex lhs, Complex rhs) {
    PlBuilder *builder = floats.builder;
    Complex by_imaginary = build_scaled_by_imaginary(floats, lhs, rhs);
    Complex by_real = build_scaled_by_real(floats, lhs, rhs);
    Division division = {floats, builder, lhs, .rhs = rhs};
    SpecialCase cases[3];
    cases[0] = build_number_by_zero(&division);
    cases[1] = build_infinite_by_finite(&division);
    cases[2] = build_finite_by_infinite(&division);
    PlValue *is_steep =
        build_llvm_fcmp(builder, CMPF_OLT, division.rhs_sizes.real, division.rhs_sizes.imaginary);
    Complex usual = build_choice(builder, is_steep, by_imaginary, by_real);
    Complex special = usual;
    for (size_t i = COUNT_OF(cases); i-- > 0;)
        special = build_choice(builder, cases[i].applies, cases[i].quotient, special);
    PlValue *is_nan =
        build_both(builder, build_compare_parts(builder, CMPF_UNO, usual, division.zero));
    return build_choice(builder, is_nan, special, usual);
}
