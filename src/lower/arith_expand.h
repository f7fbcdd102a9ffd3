// What the files of --arith-expand share.
#pragma once

#include "convert/conversion.h"
#include "dialect/arith/ops.h"

// The lowering to LLVM uses these too.
extern const PlPattern expand_ceildivui, expand_ceildivsi, expand_floordivsi;

// Casts to and from a float format that many targets lack, as work on the bits of an f32.
typedef struct FormatExpansion {
    FloatFormat format;
    // Each gets a value of static shape, and gives its cast. `truncate` may decline with null.
    PlValue *(*extend)(PlBuilder *builder, PlOp *op, PlValue *value);
    PlValue *(*truncate)(PlBuilder *builder, PlOp *op, PlValue *value);
} FormatExpansion;

extern const FormatExpansion bf16_expansion, f8e8m0_expansion, f4e2m1_expansion;

static inline PlValue *build_binary(PlBuilder *builder, const PlOpDef *def, PlValue *lhs,
                                    PlValue *rhs) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(lhs, rhs));
}

// Casts each element of the value to `element`.
static inline PlValue *build_element_cast(PlBuilder *builder, const PlOpDef *def, PlValue *value,
                                          PlType *element) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(value),
                       .types = TYPES(type_with_element(value->type, element)));
}

// An extf or a truncf with the flags of `origin`, or the value itself if it has that format.
PlValue *build_float_resize(PlBuilder *builder, const PlOp *origin, PlValue *value,
                            FloatFormat format);
