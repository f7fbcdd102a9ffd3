// The math dialect's arithmetic for one element.
#pragma once

#include "dialect/dialect.h"

// Each `general` evaluator reads its op's `user_data`, whose type is declared just above it.

// Only f32 and f64 are folded, since the C library has no others.
typedef struct LibmFunction {
    float (*unary_f32)(float);
    double (*unary_f64)(double);
    float (*binary_f32)(float, float);
    double (*binary_f64)(double, double);
    bool (*domain)(Float a); // where it is folded; null means everywhere
} LibmFunction;

bool evaluate_libm(PlOp *op, const Number *in, Number *out);

typedef struct FloatClass {
    bool (*contains)(Float a);
} FloatClass;

bool evaluate_class(PlOp *op, const Number *in, Number *out);

// This one reads a Rounding.
bool evaluate_rounding(PlOp *op, const Number *in, Number *out);

// Domains.
bool has_no_sign(Float a);
bool is_at_least_minus_one(Float a);

Int count_leading_zeros(Int a);
Int count_trailing_zeros(Int a);
Int count_ones(Int a);
bool integer_power(Int base, Int power, Int *result);
