// Which types are well formed.
#include "ir/diagnostic.h"

static bool is_custom_with(PlType *type, uint32_t trait) {
    return type->kind == TYPE_CUSTOM && (type->def->traits & trait);
}

static bool can_hold(PlType *container, PlType *element) {
    if (container->kind == TYPE_COMPLEX)
        return element->kind == TYPE_INTEGER || element->kind == TYPE_FLOAT;
    if (type_is_number(element))
        return true;
    if (container->kind == TYPE_VECTOR)
        return is_custom_with(element, PL_VECTOR_ELEMENT);
    if (element->kind == TYPE_COMPLEX || element->kind == TYPE_VECTOR)
        return true;
    if (type_is_tensor(container))
        return element->kind == TYPE_OPAQUE || element->kind == TYPE_CUSTOM;
    return type_is_memref(element) || is_custom_with(element, PL_MEMREF_ELEMENT);
}

static const char *container_name(PlType *type) {
    if (type_is_tensor(type))
        return "tensor";
    if (type_is_memref(type))
        return "memref";
    return type->kind == TYPE_VECTOR ? "vector" : "complex number";
}

static const char *check_shape(PlType *type) {
    for (uint32_t i = 0; i < type_rank(type); i++) {
        int64_t size = type->shape.items[i];
        if (type->kind == TYPE_VECTOR && size <= 0)
            return "the sizes of a vector must be known and positive";
        if (size < 0 && size != DYNAMIC)
            return str_format("a %s cannot have a negative size", container_name(type));
    }
    return NULL;
}

static const char *check_layout(PlAttr *layout, uint32_t rank) {
    if (layout->kind != ATTR_AFFINE_MAP && layout->kind != ATTR_STRIDED)
        return "the layout of a memref must be an affine map or a strided layout";
    uint32_t dim_count =
        layout->kind == ATTR_STRIDED ? layout->strided.strides.count : layout->map.dim_count;
    if (dim_count == rank)
        return NULL;
    return str_format("the memref has rank %u, but its layout is for rank %u", rank, dim_count);
}

static bool is_memory_space(PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_INTEGER:
    case ATTR_STRING:
    case ATTR_DICTIONARY:
    case ATTR_ENUM:
    case ATTR_CUSTOM:
    case ATTR_OPAQUE:
        return true;
    default:
        return false;
    }
}

const char *type_check(PlType *type) {
    if (type->kind == TYPE_INTEGER && type->width > WIDEST_INTEGER)
        return str_format("an integer type can have at most %d bits", WIDEST_INTEGER);
    if (type->kind == TYPE_CUSTOM && type->def->check)
        return type->def->check(type->parameters, type->def->user_data);
    if (type->element && !can_hold(type, type->element))
        return str_format("a %s cannot hold %s", container_name(type), type_text(type->element));
    if (type->memory_space && !is_memory_space(type->memory_space))
        return str_format("%s cannot be a memory space", attr_text(type->memory_space));
    const char *fault = check_shape(type);
    return fault || !type->layout ? fault : check_layout(type->layout, type_rank(type));
}
