#include "ir/match.h"

// The bits of the element of a splat of floats, or of one of integers.
static inline bool splat_bits(PlAttr *attr, bool is_float, Int *bits) {
    if (!attr_is_splat(attr))
        return false;
    PlType *element = attr->type->element;
    if (!type_is_number(element) || (element->kind == TYPE_FLOAT) != is_float)
        return false;
    *bits = int_load(element->width, dense_storage_bytes(attr->dense));
    return true;
}

bool attr_as_int(PlAttr *attr, Int *value) {
    if (!attr_is(attr, ATTR_INTEGER))
        return splat_bits(attr, false, value);
    *value = attr->integer;
    return true;
}

bool attr_as_float(PlAttr *attr, Float *value) {
    Int bits;
    if (attr_is(attr, ATTR_FLOAT))
        *value = attr->real;
    else if (splat_bits(attr, true, &bits))
        *value = float_from_bits(attr->type->element->format, bits);
    else
        return false;
    return true;
}

bool attr_is_zero(PlAttr *attr) {
    Int value;
    return attr_as_int(attr, &value) && int_is_zero(value);
}

bool attr_is_one(PlAttr *attr) {
    Int value;
    return attr_as_int(attr, &value) && int_is_one(value);
}

bool attr_is_all_ones(PlAttr *attr) {
    Int value;
    return attr_as_int(attr, &value) && int_is_all_ones(value);
}

static PlAttr *spread(PlType *type, PlAttr *element) {
    return type_is_shaped(type) ? dense_splat(type, element) : element;
}

PlAttr *constant_of_int(PlType *type, Int value) {
    PlType *element = type_element_or_self(type);
    return type_is_int_or_index(element) ? spread(type, attr_integer(element, value)) : NULL;
}

PlAttr *constant_of_int64(PlType *type, int64_t value) {
    return constant_of_int(type, int_from_signed(type_element_or_self(type)->width, value));
}

PlAttr *constant_of_float(PlType *type, Float value) {
    return spread(type, attr_float(value));
}

PlAttr *constant_zero(PlType *type) {
    PlType *element = type_element_or_self(type);
    if (element->kind == TYPE_FLOAT)
        return constant_of_float(type, float_zero(element->format, false));
    return constant_of_int64(type, 0);
}

bool value_as_int64(PlValue *value, int64_t *constant) {
    return value && attr_as_int64(value_constant(value), constant);
}

bool value_equals(PlValue *value, int64_t constant) {
    return mixed_equals(mixed_value(value), constant);
}

PlMixed *mixed_index(int64_t value) {
    return mixed_attr(attr_index(value));
}

PlMixed *mixed_folded(PlValue *value) {
    PlAttr *constant = value ? value_constant(value) : NULL;
    return constant ? mixed_attr(constant) : mixed_value(value);
}

PlAttr *mixed_constant(PlMixed *mixed) {
    PlValue *value = mixed_as_value(mixed);
    return value ? value_constant(value) : mixed_as_attr(mixed);
}

bool mixed_as_int64(PlMixed *mixed, int64_t *constant) {
    return attr_as_int64(mixed_constant(mixed), constant);
}

bool mixed_equals(PlMixed *mixed, int64_t constant) {
    int64_t value = 0;
    return mixed_as_int64(mixed, &value) && value == constant;
}

bool mixed_is_same(PlMixed *a, PlMixed *b) {
    int64_t value = 0;
    return a == b || (mixed_as_int64(a, &value) && mixed_equals(b, value));
}

Mixeds mixeds_of_values(Values values) {
    Mixeds mixeds = {0};
    for (uint32_t i = 0; i < values.count; i++)
        list_push(&mixeds, mixed_value(values.items[i]));
    return mixeds;
}

Mixeds mixeds_of_indices(Ints ints) {
    Mixeds mixeds = {0};
    for (uint32_t i = 0; i < ints.count; i++)
        list_push(&mixeds, mixed_index(ints.items[i]));
    return mixeds;
}
