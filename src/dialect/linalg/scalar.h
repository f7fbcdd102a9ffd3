// The arithmetic on elements that the bodies of named ops are made of.
#pragma once

#include "dialect/dialect.h"

// The values of #linalg.elementwise_kind.
typedef enum ScalarFn {
    FN_EXP,
    FN_LOG,
    FN_ABS,
    FN_CEIL,
    FN_FLOOR,
    FN_NEGF,
    FN_RECIPROCAL,
    FN_ROUND,
    FN_SQRT,
    FN_RSQRT,
    FN_SQUARE,
    FN_TANH,
    FN_ERF,
    FN_ADD,
    FN_SUB,
    FN_MUL,
    FN_DIV,
    FN_DIV_UNSIGNED,
    FN_MAX_SIGNED,
    FN_MIN_SIGNED,
    FN_MAX_UNSIGNED,
    FN_MIN_UNSIGNED,
    FN_POWF,
    FN_SELECT,
} ScalarFn;

extern const PlEnumDef linalg_elementwise_kind, linalg_unary_fn, linalg_binary_fn,
    linalg_ternary_fn;

static inline uint32_t scalar_arity(ScalarFn fn) {
    return 1 + (fn >= FN_ADD) + (fn >= FN_SELECT);
}

// These give null after reporting that there is no such arithmetic on the types, and pass a null
// operand on.
PlValue *build_scalar(PlBuilder *builder, ScalarFn fn, Values operands);
PlValue *build_scalar_cast(PlBuilder *builder, PlValue *value, PlType *type, bool is_unsigned);

// What the body of a named op computes.
typedef struct BodySpec {
    ScalarFn fn;
    bool is_unsigned; // how inputs are cast to the type of the output
} BodySpec;

// Each takes the body's arguments, the output last, and gives what the body yields, or null.
typedef PlValue *(*BodyBuilder)(PlBuilder *builder, Values arguments, BodySpec spec);

// out = in
PlValue *build_copy_body(PlBuilder *builder, Values arguments, BodySpec spec);
// out = fn(in...)
PlValue *build_pointwise_body(PlBuilder *builder, Values arguments, BodySpec spec);
// out += a * b, or, with two more inputs, out += (a - a_zero) * (b - b_zero)
PlValue *build_product_body(PlBuilder *builder, Values arguments, BodySpec spec);
// out = fn(out, in)
PlValue *build_pooling_body(PlBuilder *builder, Values arguments, BodySpec spec);
// out = a number between the first two inputs, which follows from the third and from the indices
PlValue *build_random_body(PlBuilder *builder, Values arguments, BodySpec spec);
