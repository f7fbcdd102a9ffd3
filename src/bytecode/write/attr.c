// Encodes the builtin attributes and locations.
#include "bytecode/write/writer.h"
#include "ir/attr/elements.h"

// Attributes

static void encode_attrs(Encoder *encoder, Attrs attrs) {
    for (uint32_t i = 0; i < attrs.count; i++)
        encode_attr(encoder, attrs.items[i]);
}

static void encode_typed(Encoder *encoder, AttrCode code, PlType *type) {
    encode_number(encoder, code);
    encode_type(encoder, type);
}

static void encode_string_attr(Encoder *encoder, PlAttr *attr) {
    encode_number(encoder, attr->type ? CODE_TYPED_STRING : CODE_STRING);
    encode_string(encoder, attr->string);
    if (attr->type)
        encode_type(encoder, attr->type);
}

static void encode_dictionary(Encoder *encoder, NamedAttrs entries) {
    encode_number(encoder, CODE_DICTIONARY);
    encode_number(encoder, entries.count);
    for (uint32_t i = 0; i < entries.count; i++)
        encode_attrs(encoder, ATTRS(entries.items[i].name, entries.items[i].value));
}

static void encode_symbol_ref(Encoder *encoder, Attrs path) {
    encode_number(encoder, path.count == 1 ? CODE_FLAT_SYMBOL_REF : CODE_SYMBOL_REF);
    encode_attr(encoder, path.items[0]);
    if (path.count > 1)
        encode_number(encoder, path.count - 1);
    for (uint32_t i = 1; i < path.count; i++)
        encode_attr(encoder, attr_symbol_ref(list_slice(path, i, 1)));
}

static void encode_dense_array(Encoder *encoder, PlType *element, Ints words) {
    uint32_t step = words_for_width(element->width);
    uint32_t count = words.count / step;
    size_t size = dense_element_size(element);
    char *bytes = scratch_allocate(count * size);
    for (size_t i = 0; i < count; i++)
        int_store(int_from_words(element->width, (const uint64_t *)words.items + i * step, step),
                  bytes + i * size);
    encode_typed(encoder, CODE_DENSE_ARRAY, element);
    encode_number(encoder, count);
    encode_blob(encoder, (Str){bytes, count * size});
}

static void encode_dense_strings(Encoder *encoder, PlAttr *attr) {
    encode_typed(encoder, CODE_DENSE_STRINGS, attr->type);
    encode_number(encoder, attr->elements.count == 1);
    for (uint32_t i = 0; i < attr->elements.count; i++)
        encode_string(encoder, attr->elements.items[i]->string);
}

static bool encode_elements(Encoder *encoder, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_DENSE_ARRAY:
        encode_dense_array(encoder, attr->array.element, attr->array.ints);
        return true;
    case ATTR_DENSE:
        encode_typed(encoder, CODE_DENSE, attr->type);
        encode_blob(encoder, dense_raw(attr));
        return true;
    case ATTR_DENSE_STRINGS:
        encode_dense_strings(encoder, attr);
        return true;
    case ATTR_SPARSE:
        encode_typed(encoder, CODE_SPARSE, attr->type);
        encode_attrs(encoder, attr->elements);
        return true;
    case ATTR_RESOURCE:
        encode_typed(encoder, CODE_RESOURCE, attr->type);
        encode_number(encoder, resource_table_index(encoder->writer, attr->resource));
        return true;
    default:
        return false;
    }
}

bool encode_builtin_attr(Encoder *encoder, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_UNIT:
        encode_number(encoder, CODE_UNIT);
        return true;
    case ATTR_INTEGER:
        encode_typed(encoder, CODE_INTEGER, attr->type);
        encode_bits(encoder, attr->integer);
        return true;
    case ATTR_FLOAT:
        encode_typed(encoder, CODE_FLOAT, attr->type);
        encode_bits(encoder, float_to_bits(attr->real));
        return true;
    case ATTR_STRING:
        encode_string_attr(encoder, attr);
        return true;
    case ATTR_TYPE:
        encode_typed(encoder, CODE_TYPE, attr->type_value);
        return true;
    case ATTR_ARRAY:
        encode_number(encoder, CODE_ARRAY);
        encode_number(encoder, attr->elements.count);
        encode_attrs(encoder, attr->elements);
        return true;
    case ATTR_DICTIONARY:
        encode_dictionary(encoder, attr->entries);
        return true;
    case ATTR_SYMBOL_REF:
        encode_symbol_ref(encoder, attr->elements);
        return true;
    case ATTR_DISTINCT:
        encode_number(encoder, CODE_DISTINCT);
        encode_attr(encoder, attr->distinct.referenced);
        return true;
    default:
        return encode_elements(encoder, attr);
    }
}

// Locations

static void encode_file_location(Encoder *encoder, const LocationParts *parts) {
    const uint32_t numbers[] = {parts->line, parts->column, parts->end_line, parts->end_column};
    bool is_range = parts->end_line != parts->line || parts->end_column != parts->column;
    encode_number(encoder, is_range ? CODE_RANGE_LOCATION : CODE_PLACE_LOCATION);
    encode_attr(encoder, parts->name);
    if (is_range)
        encode_number(encoder, COUNT_OF(numbers));
    for (size_t i = 0; i < (is_range ? COUNT_OF(numbers) : 2); i++)
        encode_number(encoder, numbers[i]);
}

void encode_builtin_location(Encoder *encoder, PlLocation location) {
    LocationParts parts = location_parts(location);
    switch (parts.kind) {
    case LOCATION_UNKNOWN:
        encode_number(encoder, CODE_UNKNOWN_LOCATION);
        break;
    case LOCATION_FILE:
        encode_file_location(encoder, &parts);
        break;
    case LOCATION_NAME:
        encode_number(encoder, CODE_NAME_LOCATION);
        encode_attr(encoder, parts.name);
        break;
    case LOCATION_CALL_SITE:
        encode_number(encoder, CODE_CALL_SITE_LOCATION);
        break;
    case LOCATION_FUSED:
        encode_number(encoder,
                      parts.metadata ? CODE_FUSED_LOCATION_WITH_METADATA : CODE_FUSED_LOCATION);
        encode_number(encoder, parts.children.count);
        break;
    }
    for (uint32_t i = 0; i < parts.children.count; i++)
        encode_location(encoder, parts.children.items[i]);
    if (parts.metadata)
        encode_attr(encoder, parts.metadata);
}
