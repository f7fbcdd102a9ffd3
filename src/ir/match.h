// Recognizing constants, and things that are either a value or a constant. Every query takes null,
// which matches nothing.
#pragma once

#include "ir/op.h"

// An integer or a float, or a splat of one.
bool attr_as_int(PlAttr *attr, Int *value);
bool attr_as_float(PlAttr *attr, Float *value);
// An integer, or a splat of one, with this value.
bool attr_is_zero(PlAttr *attr);
bool attr_is_one(PlAttr *attr);
bool attr_is_all_ones(PlAttr *attr);

// A number of the type, or a splat if the type is shaped. Null if the type has no such constant,
// as one with a dynamic shape has not.
PlAttr *constant_of_int(PlType *type, Int value);
PlAttr *constant_of_int64(PlType *type, int64_t value);
PlAttr *constant_of_float(PlType *type, Float value);
// Zero, of an integer or float type or a shaped one of those.
PlAttr *constant_zero(PlType *type);

// A scalar integer constant that fits in 64 bits.
bool value_as_int64(PlValue *value, int64_t *constant);
bool value_equals(PlValue *value, int64_t constant);

// A PlMixed is the address of a value, or that of an attribute plus one.
static inline PlMixed *mixed_value(PlValue *value) {
    return (PlMixed *)value;
}

static inline PlMixed *mixed_attr(PlAttr *attr) {
    return attr ? (PlMixed *)((const char *)attr + 1) : NULL;
}

// Null if it is the other kind.
static inline PlValue *mixed_as_value(PlMixed *mixed) {
    return (uintptr_t)mixed & 1 ? NULL : (PlValue *)mixed;
}

static inline PlAttr *mixed_as_attr(PlMixed *mixed) {
    return (uintptr_t)mixed & 1 ? (PlAttr *)((const char *)mixed - 1) : NULL;
}

PlMixed *mixed_index(int64_t value);
// The constant behind the value if there is one, and the value if not.
PlMixed *mixed_folded(PlValue *value);
// The attribute, or the constant behind the value, or null.
PlAttr *mixed_constant(PlMixed *mixed);
bool mixed_as_int64(PlMixed *mixed, int64_t *constant);
bool mixed_equals(PlMixed *mixed, int64_t constant);
// The same value, or the same integer constant.
bool mixed_is_same(PlMixed *a, PlMixed *b);
Mixeds mixeds_of_values(Values values);
Mixeds mixeds_of_indices(Ints ints);
