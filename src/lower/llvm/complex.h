// Arithmetic on the parts of complex numbers, for their lowering to LLVM.
#pragma once

#include "lower/llvm/one_to_one.h"

typedef struct Complex {
    PlValue *real, *imaginary;
} Complex;

// Builds float ops that all have these fast-math flags.
typedef struct FloatBuilder {
    PlBuilder *builder;
    PlAttr *flags;
} FloatBuilder;

static inline PlValue *build_float_op(FloatBuilder floats, const PlOpDef *def, Values operands) {
    return BUILD_VALUE(floats.builder, *def, .operands = operands,
                       .properties = ATTRS(floats.flags));
}

// x1 * y1 + x2 * y2, or with another op than llvm.fadd between them.
static inline PlValue *build_combined_products(FloatBuilder floats, const PlOpDef *combine,
                                               Values first, Values second) {
    PlValue *lhs = build_float_op(floats, &llvm_fmul, first);
    PlValue *rhs = build_float_op(floats, &llvm_fmul, second);
    return build_float_op(floats, combine, VALUES(lhs, rhs));
}

// By the school formula, which overflows early.
Complex build_plain_quotient(FloatBuilder floats, Complex lhs, Complex rhs);
// By Smith's method, with the infinities and zeros that Annex G of the C standard asks for.
Complex build_careful_quotient(FloatBuilder floats, Complex lhs, Complex rhs);
