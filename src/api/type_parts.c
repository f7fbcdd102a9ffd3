// Types, from their parts and into them.
#include "api/parts.h"

static PlType *compose_float(const char *name) {
    for (FloatFormat format = 0; format < FLOAT_FORMAT_COUNT; format++) {
        if (strcmp(float_format_name(format), name) == 0)
            return type_float(format);
    }
    refuse("there is no float type '%s'", name);
    return NULL;
}

static bool check_optional(PlAttr *attr) {
    return !attr || check_attr(attr);
}

// For a type with elements.
static PlType *compose_container(const PlTypeParts *parts) {
    if (!check_type(parts->element) || !check_array(parts->shape.items, parts->shape.count) ||
        !check_optional(parts->encoding) || !check_optional(parts->layout) ||
        !check_optional(parts->memory_space))
        return NULL;
    Ints shape = AS_LIST(Ints, parts->shape);
    Bools scalable = {.items = parts->scalable, .count = parts->scalable ? shape.count : 0};
    switch (parts->kind) {
    case PL_TYPE_COMPLEX:
        return type_complex(parts->element);
    case PL_TYPE_VECTOR:
        return type_scalable_vector(shape, scalable, parts->element);
    case PL_TYPE_TENSOR:
        return type_tensor(shape, parts->element, parts->encoding);
    case PL_TYPE_UNRANKED_TENSOR:
        return type_unranked_tensor(parts->element);
    case PL_TYPE_MEMREF:
        return type_memref(shape, parts->element, parts->layout, parts->memory_space);
    default:
        return type_unranked_memref(parts->element, parts->memory_space);
    }
}

static PlType *compose_opaque(Attrs parts) {
    return check_opaque_parts(parts) ? type_opaque(parts.items[0]->string, parts.items[1]->string)
                                     : NULL;
}

static PlType *compose_custom(const char *name, Attrs parameters) {
    const PlKindDef *def = type_def_named(str(name));
    if (def)
        return check_parameters(def, parameters) ? type_custom(def, parameters) : NULL;
    refuse("no dialect defines the type '%s'", name);
    return NULL;
}

static PlType *compose_type(const PlTypeParts *parts) {
    Types inputs = AS_LIST(Types, parts->inputs);
    Attrs parameters = AS_LIST(Attrs, parts->parameters);
    switch (parts->kind) {
    case PL_TYPE_INTEGER:
        return require((unsigned)parts->signedness <= PL_UNSIGNED, "a PlSignedness")
                   ? type_integer_with_sign(parts->width, (Signedness)parts->signedness)
                   : NULL;
    case PL_TYPE_INDEX:
        return type_index();
    case PL_TYPE_FLOAT:
        return check_name(parts->name) ? compose_float(parts->name) : NULL;
    case PL_TYPE_NONE:
        return type_none();
    case PL_TYPE_TUPLE:
        return type_tuple(inputs);
    case PL_TYPE_FUNCTION:
        return type_function(inputs, AS_LIST(Types, parts->results));
    case PL_TYPE_OPAQUE:
        return compose_opaque(parameters);
    case PL_TYPE_CUSTOM:
        return check_name(parts->name) ? compose_custom(parts->name, parameters) : NULL;
    default:
        return compose_container(parts);
    }
}

PlType *new_type_from_parts(const PlTypeParts *parts) {
    if (!require(parts, "parts") ||
        !require((unsigned)parts->kind <= PL_TYPE_CUSTOM, "a PlTypeKind") ||
        !check_types(parts->inputs) || !check_types(parts->results) ||
        !check_attrs(parts->parameters))
        return NULL;
    PlType *type = compose_type(parts);
    if (!type || !hand_over_new_type(type))
        return NULL;
    return type->kind < TYPE_OPAQUE || check_type_reads_back(type) ? type : NULL;
}

PlType *pl_type_from_parts(PlContext *context, const PlTypeParts *parts) {
    ENTER_OR(context, NULL);
    return new_type_from_parts(parts);
}

static const char *name_of(PlType *type) {
    if (type->kind == TYPE_FLOAT)
        return float_format_name(type->format);
    return type->def ? type->def->name : NULL;
}

PlTypeParts pl_type_parts(PlType *type) {
    if (!type)
        return (PlTypeParts){0};
    return (PlTypeParts){
        .kind = (PlTypeKind)type->kind,
        .name = name_of(type),
        .width = type->width,
        .signedness = (PlSignedness)type->signedness,
        .element = type->element,
        .shape = AS_ARRAY(PlInts, type->shape),
        .scalable = type_is_scalable(type) ? type->scalable.items : NULL,
        .encoding = type->encoding,
        .layout = type->layout,
        .memory_space = type->memory_space,
        .inputs = AS_ARRAY(PlTypes, type->inputs),
        .results = AS_ARRAY(PlTypes, type->results),
        .parameters = pl_attr_elements(type->parameters),
    };
}
