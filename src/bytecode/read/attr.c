// Decodes the builtin attributes. location.c has the locations.
#include "bytecode/read/reader.h"
#include "ir/attr/elements.h"

// Scalars

static PlAttr *decode_integer(Decoder *decoder) {
    PlType *type = decode_type(decoder);
    if (!decoder_require(decoder, type && type_is_int_or_index(type),
                         "an integer has a wrong type"))
        return NULL;
    Int bits = decode_bits(decoder, type->width);
    return decoder_is_sound(decoder) ? attr_integer(type, bits) : NULL;
}

static PlAttr *decode_float(Decoder *decoder) {
    PlType *type = decode_type(decoder);
    if (!decoder_require(decoder, type && type->kind == TYPE_FLOAT, "a float has a wrong type"))
        return NULL;
    Int bits = decode_bits(decoder, type->width);
    return decoder_is_sound(decoder) ? attr_float(float_from_bits(type->format, bits)) : NULL;
}

static PlAttr *decode_typed_string(Decoder *decoder) {
    PlAttr *string = decode_string(decoder);
    PlType *type = decode_type(decoder);
    return type && reader_spend(decoder->reader, string->string.length)
               ? attr_typed_string(string->string, type)
               : NULL;
}

static PlAttr *decode_type_attr(Decoder *decoder) {
    PlType *type = decode_type(decoder);
    return type ? attr_type(type) : NULL;
}

static PlAttr *decode_distinct(Decoder *decoder) {
    PlAttr *referenced = decode_attr(decoder);
    return referenced ? attr_distinct(referenced) : NULL;
}

// The names after the first are flat references.
static PlAttr *decode_symbol_ref(Decoder *decoder, bool is_nested) {
    Attrs path = {0};
    list_push(&path, decode_name(decoder));
    for (uint32_t left = is_nested ? decode_count(decoder) : 0; left > 0; left--) {
        PlAttr *part = decode_attr_of_kind(decoder, ATTR_SYMBOL_REF);
        if (!decoder_require(decoder, part && part->elements.count == 1, "a name is not flat"))
            return NULL;
        list_push(&path, part->elements.items[0]);
    }
    return decoder_is_sound(decoder) ? attr_symbol_ref(path) : NULL;
}

// Arrays and dictionaries

static PlAttr *decode_array(Decoder *decoder) {
    Attrs elements = {0};
    for (uint32_t left = decode_count(decoder); left > 0; left--)
        list_push(&elements, decode_attr(decoder));
    return decoder_is_sound(decoder) ? attr_array(elements) : NULL;
}

static PlAttr *decode_dictionary(Decoder *decoder) {
    NamedAttrs entries = {0};
    Map names = {0};
    for (uint32_t left = decode_count(decoder); left > 0; left--) {
        PlAttr *name = decode_name(decoder);
        bool is_new = name && name->string.length > 0 && map_add(&names, name);
        if (!decoder_require(decoder, is_new, "a name in a dictionary is empty or repeated"))
            return NULL;
        list_push(&entries, (NamedAttr){name, decode_attr(decoder)});
    }
    return decoder_is_sound(decoder) ? attr_dictionary(entries) : NULL;
}

// Constants with many elements

static PlAttr *decode_dense_array(Decoder *decoder) {
    PlType *element = decode_type(decoder);
    uint32_t count = decode_count(decoder);
    Str bytes = decode_blob(decoder);
    bool fits = element && dense_array_can_hold(element) &&
                bytes.length == count * dense_element_size(element);
    if (!decoder_require(decoder, fits, "a dense array does not fit its type"))
        return NULL;
    Ints words = {0};
    for (size_t offset = 0; offset < bytes.length; offset += dense_element_size(element))
        dense_array_push(&words, element, int_load(element->width, bytes.data + offset));
    return attr_dense_array(element, words);
}

static PlType *decode_static_type(Decoder *decoder) {
    PlType *type = decode_type(decoder);
    bool is_static = type && type_has_static_shape(type);
    return decoder_require(decoder, is_static, "a constant has no static shape") ? type : NULL;
}

static PlAttr *decode_dense(Decoder *decoder) {
    PlType *type = decode_static_type(decoder);
    Str bytes = decode_blob(decoder);
    bool has_numbers = decoder_is_sound(decoder) && dense_can_hold(type->element);
    PlAttr *attr = has_numbers ? dense_from_raw(type, bytes) : NULL;
    decoder_require(decoder, attr, "a constant does not fit its type");
    return attr;
}

static PlAttr *decode_dense_strings(Decoder *decoder) {
    PlType *type = decode_static_type(decoder);
    bool is_splat = decode_number(decoder) != 0;
    if (!decoder_require(decoder, type && !dense_can_hold(type->element), "strings are no numbers"))
        return NULL;
    uint64_t count = is_splat ? 1 : (uint64_t)type_element_count(type);
    Attrs strings = {0};
    for (uint32_t left = decoder_bound_count(decoder, count); left > 0; left--)
        list_push(&strings, decode_string(decoder));
    return decoder_is_sound(decoder) ? attr_dense_strings(type, strings) : NULL;
}

static PlAttr *decode_sparse(Decoder *decoder) {
    PlType *type = decode_static_type(decoder);
    PlAttr *indices = decode_attr_of_kind(decoder, ATTR_DENSE);
    PlAttr *values = decode_attr(decoder);
    bool has_parts = (attr_is(values, ATTR_DENSE) || attr_is(values, ATTR_DENSE_STRINGS)) &&
                     values->type->element == type->element &&
                     type_is_integer_of(indices->type->element, 64);
    if (!decoder_require(decoder, has_parts, "a sparse constant has parts of wrong types") ||
        !reader_spend(decoder->reader, indices->dense->size + type_rank(type)))
        return NULL;
    const char *complaint = sparse_check(type, indices, values);
    return decoder_require(decoder, !complaint, complaint) ? attr_sparse(type, indices, values)
                                                           : NULL;
}

static PlAttr *decode_resource(Decoder *decoder) {
    const Reader *reader = decoder->reader;
    PlType *type = decode_type(decoder);
    uint64_t index = decode_number(decoder);
    return decoder_check_index(decoder, index, reader->resources.count, "resource") &&
                   decoder_require(decoder, type_is_shaped(type), "a resource has no shape")
               ? attr_resource(type, reader->resources.items[index])
               : NULL;
}

PlAttr *decode_builtin_attr(Decoder *decoder, uint64_t code) {
    switch (code) {
    case CODE_UNIT:
        return attr_unit();
    case CODE_INTEGER:
        return decode_integer(decoder);
    case CODE_FLOAT:
        return decode_float(decoder);
    case CODE_STRING:
        return decode_string(decoder);
    case CODE_TYPED_STRING:
        return decode_typed_string(decoder);
    case CODE_TYPE:
        return decode_type_attr(decoder);
    case CODE_DISTINCT:
        return decode_distinct(decoder);
    case CODE_FLAT_SYMBOL_REF:
    case CODE_SYMBOL_REF:
        return decode_symbol_ref(decoder, code == CODE_SYMBOL_REF);
    case CODE_ARRAY:
        return decode_array(decoder);
    case CODE_DICTIONARY:
        return decode_dictionary(decoder);
    case CODE_DENSE_ARRAY:
        return decode_dense_array(decoder);
    case CODE_DENSE:
        return decode_dense(decoder);
    case CODE_DENSE_STRINGS:
        return decode_dense_strings(decoder);
    case CODE_SPARSE:
        return decode_sparse(decoder);
    case CODE_RESOURCE:
        return decode_resource(decoder);
    default:
        decoder_fail(decoder, "there is no kind of attribute #%" PRIu64, code);
        return NULL;
    }
}
