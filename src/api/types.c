#include "api/parts.h"

static_assert((int)PL_TYPE_VECTOR == TYPE_VECTOR && (int)PL_TYPE_CUSTOM == TYPE_CUSTOM,
              "PlTypeKind mirrors TypeKind");

PlType *pl_type_integer(PlContext *context, uint32_t width) {
    ENTER_OR(context, NULL);
    return hand_over_new_type(type_integer(width));
}

PlType *pl_type_index(PlContext *context) {
    return context ? context->index_type : NULL;
}

PlType *pl_type_float(PlContext *context, uint32_t width) {
    static const FloatFormat formats[] = {FLOAT_F16, FLOAT_F32, FLOAT_F64, FLOAT_F128};
    ENTER_OR(context, NULL);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (float_format_width(formats[i]) == width)
            return type_float(formats[i]);
    }
    refuse("there is no IEEE type of %u bits", width);
    return NULL;
}

PlType *pl_type_tuple(PlContext *context, PlTypes members) {
    ENTER_OR(context, NULL);
    return check_types(members) ? hand_over_new_type(type_tuple(AS_LIST(Types, members))) : NULL;
}

PlType *pl_type_function(PlContext *context, PlTypes inputs, PlTypes results) {
    ENTER_OR(context, NULL);
    if (!check_types(inputs) || !check_types(results))
        return NULL;
    return hand_over_new_type(type_function(AS_LIST(Types, inputs), AS_LIST(Types, results)));
}

PlType *pl_type_shaped(PlContext *context, PlTypeKind kind, PlInts shape, PlType *element) {
    ENTER_OR(context, NULL);
    if (!require(kind == PL_TYPE_VECTOR || kind == PL_TYPE_TENSOR || kind == PL_TYPE_MEMREF,
                 "PL_TYPE_VECTOR, PL_TYPE_TENSOR or PL_TYPE_MEMREF"))
        return NULL;
    return new_type_from_parts(&(PlTypeParts){kind, .element = element, .shape = shape});
}

PlType *pl_type_custom(PlContext *context, const char *name, PlAttrs parameters) {
    ENTER_OR(context, NULL);
    return new_type_from_parts(&(PlTypeParts){PL_TYPE_CUSTOM, name, .parameters = parameters});
}

PlContext *pl_type_context(PlType *type) {
    return type ? type->context : NULL;
}

PlTypeKind pl_type_kind(PlType *type) {
    return type ? (PlTypeKind)type->kind : 0;
}

uint32_t pl_type_width(PlType *type) {
    return type ? type->width : 0;
}

PlSignedness pl_type_signedness(PlType *type) {
    static_assert((int)PL_SIGNED == SIGNED && (int)PL_UNSIGNED == UNSIGNED, "the enums agree");
    return type ? (PlSignedness)type->signedness : PL_SIGNLESS;
}

PlType *pl_type_element(PlType *type) {
    return type ? type->element : NULL;
}

PlInts pl_type_shape(PlType *type) {
    return type ? AS_ARRAY(PlInts, type->shape) : (PlInts){0};
}

PlTypes pl_type_inputs(PlType *type) {
    return type ? AS_ARRAY(PlTypes, type->inputs) : (PlTypes){0};
}

PlTypes pl_type_results(PlType *type) {
    return type ? AS_ARRAY(PlTypes, type->results) : (PlTypes){0};
}

bool pl_type_is(PlType *type, const char *name) {
    return type && name && type->def && strcmp(type->def->name, name) == 0;
}

PlAttrs pl_type_parameters(PlType *type) {
    return pl_attr_elements(type && type->def ? type->parameters : NULL);
}
