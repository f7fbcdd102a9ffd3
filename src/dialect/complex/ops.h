// The complex dialect: arithmetic on complex numbers. It is written with the public headers alone,
// as a user's dialect is, and tests/project/layers.py keeps it so.
#pragma once

#include "pleat/pleat.h"

#define COMPLEX_OPS(X)  \
    X(complex_abs)      \
    X(complex_add)      \
    X(complex_angle)    \
    X(complex_atan2)    \
    X(complex_bitcast)  \
    X(complex_conj)     \
    X(complex_constant) \
    X(complex_cos)      \
    X(complex_create)   \
    X(complex_div)      \
    X(complex_eq)       \
    X(complex_exp)      \
    X(complex_expm1)    \
    X(complex_im)       \
    X(complex_log)      \
    X(complex_log1p)    \
    X(complex_mul)      \
    X(complex_neg)      \
    X(complex_neq)      \
    X(complex_pow)      \
    X(complex_powi)     \
    X(complex_re)       \
    X(complex_rsqrt)    \
    X(complex_sign)     \
    X(complex_sin)      \
    X(complex_sqrt)     \
    X(complex_sub)      \
    X(complex_tan)      \
    X(complex_tanh)

#define DECLARE_COMPLEX_OP(op) extern const PlOpDef op;
COMPLEX_OPS(DECLARE_COMPLEX_OP)

extern const PlDialectDef complex_dialect;

// The only property of the ops that compute.
enum { COMPLEX_FASTMATH };

// The operands of complex.create, and the elements of a constant's array.
enum { REAL_PART, IMAGINARY_PART };

// #complex.number<:f32 1.0, 0.0>
extern const PlKindDef complex_number;
