// What the files of --arith-expand and --expand-small-floats share.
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

static inline PlValue *build_with_constant(PlBuilder *builder, const PlOpDef *def, PlValue *value,
                                           int64_t number) {
    PlValue *constant = build_int_constant(builder, value->type, number);
    return build_binary(builder, def, value, constant);
}

// The bits of a float, and the float that has these bits.

static inline PlValue *build_encoding(PlBuilder *builder, PlValue *value) {
    uint32_t width = type_element_or_self(value->type)->width;
    return build_element_cast(builder, &arith_bitcast, value, type_integer(width));
}

static inline PlValue *build_decoding(PlBuilder *builder, PlValue *bits, FloatFormat format) {
    return build_element_cast(builder, &arith_bitcast, bits, type_float(format));
}

// An extf or a truncf with the flags of `origin`, or the value itself if it has that format.
PlValue *build_float_resize(PlBuilder *builder, const PlOp *origin, PlValue *value,
                            FloatFormat format);
