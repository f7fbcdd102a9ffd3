// Taking an attribute apart. attr_compose.c puts it together again.
#include "api/parts.h"

static uint32_t words_for_item(PlAttr *array) {
    return words_for_width(array->array.element->width);
}

size_t pl_attr_part_count(PlAttr *attr) {
    switch (attr ? attr->kind : ATTR_UNIT) {
    case ATTR_STRING:
    case ATTR_DISTINCT:
        return 1;
    case ATTR_ARRAY:
    case ATTR_SYMBOL_REF:
        return attr->elements.count;
    case ATTR_DENSE_ARRAY:
        return attr->array.ints.count / words_for_item(attr);
    case ATTR_DENSE:
    case ATTR_DENSE_STRINGS: {
        // A splat may have more elements than can be counted.
        int64_t count = type_element_count(attr->type);
        return count == DYNAMIC ? 1 : (size_t)count;
    }
    case ATTR_RESOURCE:
        return attr->resource->has_data ? 3 : 1;
    case ATTR_SPARSE:
    case ATTR_STRIDED:
    case ATTR_OPAQUE:
    case ATTR_ENUM:
    case ATTR_CUSTOM:
        return 2;
    case ATTR_AFFINE_MAP:
        return 3;
    case ATTR_INTEGER_SET:
        return 4;
    default:
        return 0;
    }
}

static PlAttr *array_item(PlAttr *array, size_t index) {
    PlType *element = array->array.element;
    uint32_t count = words_for_item(array);
    const int64_t *words = array->array.ints.items + index * count;
    Int bits = int_from_words(element->width, (const uint64_t *)words, count);
    return element->kind == TYPE_FLOAT ? attr_float(float_from_bits(element->format, bits))
                                       : attr_integer(element, bits);
}

static PlAttr *resource_part(Resource *resource, size_t index) {
    if (index < 2)
        return index == 0 ? resource->name : attr_i64(resource->alignment);
    const char *bytes = (const char *)dense_storage_bytes(&resource->data);
    return attr_string((Str){bytes, resource->data.size});
}

static PlAttr *dense_part(PlAttr *attr, size_t index) {
    Dense dense;
    return dense_read(attr, &dense) ? dense_element(&dense, (int64_t)index) : NULL;
}

static PlAttr *part_at(PlAttr *attr, size_t index) {
    switch (attr->kind) {
    case ATTR_STRING:
        return attr_string(attr->string);
    case ATTR_DENSE_ARRAY:
        return array_item(attr, index);
    case ATTR_DENSE:
        return dense_part(attr, index);
    case ATTR_DENSE_STRINGS:
        return attr->elements.items[attr->elements.count == 1 ? 0 : index];
    case ATTR_RESOURCE:
        return resource_part(attr->resource, index);
    case ATTR_AFFINE_MAP:
    case ATTR_INTEGER_SET:
        return affine_part(attr, (uint32_t)index);
    case ATTR_STRIDED:
        return index == 0 ? attr_i64s(attr->strided.strides) : attr_i64(attr->strided.offset);
    case ATTR_DISTINCT:
        return attr->distinct.referenced;
    case ATTR_ENUM:
        return index == 0 ? attr_string(str(attr->enumerator.def->name))
                          : attr_i64((int64_t)attr->enumerator.value);
    case ATTR_CUSTOM:
        return index == 0 ? attr_string(str(attr->custom.def->name)) : attr->custom.parameters;
    default:
        return attr->elements.items[index];
    }
}

PlAttr *pl_attr_part(PlAttr *attr, size_t index) {
    ENTER_OR(index < pl_attr_part_count(attr) ? attr->context : NULL, NULL);
    return hand_over(part_at(attr, index));
}
