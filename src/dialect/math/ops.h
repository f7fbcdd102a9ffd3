// The math dialect: functions beyond plain arithmetic.
#pragma once

#include "dialect/dialect.h"

#define MATH_OPS(X)   \
    X(math_absf)      \
    X(math_absi)      \
    X(math_acos)      \
    X(math_acosh)     \
    X(math_asin)      \
    X(math_asinh)     \
    X(math_atan)      \
    X(math_atan2)     \
    X(math_atanh)     \
    X(math_cbrt)      \
    X(math_ceil)      \
    X(math_clampf)    \
    X(math_copysign)  \
    X(math_cos)       \
    X(math_cosh)      \
    X(math_ctlz)      \
    X(math_ctpop)     \
    X(math_cttz)      \
    X(math_erf)       \
    X(math_erfc)      \
    X(math_exp)       \
    X(math_exp2)      \
    X(math_expm1)     \
    X(math_floor)     \
    X(math_fma)       \
    X(math_fpowi)     \
    X(math_ipowi)     \
    X(math_isfinite)  \
    X(math_isinf)     \
    X(math_isnan)     \
    X(math_isnormal)  \
    X(math_log)       \
    X(math_log10)     \
    X(math_log1p)     \
    X(math_log2)      \
    X(math_powf)      \
    X(math_round)     \
    X(math_roundeven) \
    X(math_rsqrt)     \
    X(math_sin)       \
    X(math_sincos)    \
    X(math_sinh)      \
    X(math_sqrt)      \
    X(math_tan)       \
    X(math_tanh)      \
    X(math_trunc)

MATH_OPS(DECLARE_OP)

extern const PlDialectDef math_dialect;

// The only property of the ops on floats.
enum { MATH_FASTMATH };
