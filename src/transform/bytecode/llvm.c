// The attributes of the llvm dialect that are not stored as text: most of debug information, and
// loop annotations. Each is its code and then its fields, in the order of its table.
#include "bytecode/interfaces.h"
#include "dialect/llvm/attributes.h"
#include "dialect/llvm/dwarf.h"
#include "dialect/llvm/ops.h"

// In Pleat an operation is an array within its expression, and in bytecode an attribute by itself.
static const PlKindDef operation_attr = {"llvm.di_expression_elem"};

// By their codes.
static const PlKindDef *const kinds[] = {
    &llvm_di_basic_type_attr,
    &llvm_di_compile_unit_attr,
    &llvm_di_composite_type_attr,
    &llvm_di_derived_type_attr,
    &operation_attr,
    &llvm_di_expression_attr,
    &llvm_di_file_attr,
    &llvm_di_global_variable_attr,
    &llvm_di_global_variable_expression_attr,
    &llvm_di_imported_entity_attr,
    &llvm_di_label_attr,
    &llvm_di_lexical_block_attr,
    &llvm_di_lexical_block_file_attr,
    &llvm_di_local_variable_attr,
    &llvm_di_namespace_attr,
    &llvm_di_subprogram_attr,
    &llvm_di_subrange_attr,
    &llvm_di_subroutine_type_attr,
    &llvm_loop_annotation_attr,
};

// MLIR's encoding leaves it out, so a compile unit that has it is stored as text.
static const char unstored_field[] = "splitDebugFilename";

static bool is_stored(const PlField *field) {
    return strcmp(field->name, unstored_field) != 0;
}

static bool is_optional(const PlField *field) {
    return field->flags & PL_FIELD_OPTIONAL;
}

// Any optional field but a number or a name of DWARF's refers to an attribute.
static bool is_optional_attr(const PlField *field) {
    return is_optional(field) && (field->kind == PL_FIELD_ATTR || field->kind == PL_FIELD_STRING ||
                                  field->kind == PL_FIELD_BOOL);
}

// Decoding. A list starts with a byte that says whether it has any items.

static uint32_t decode_list_length(Decoder *decoder) {
    return decode_byte(decoder) ? decode_count(decoder) : 0;
}

static Attrs decode_list(Decoder *decoder) {
    Attrs items = {0};
    for (uint32_t left = decode_list_length(decoder); left > 0; left--) {
        PlAttr *item = decode_optional_attr(decoder);
        if (decoder_require(decoder, item, "a list has a gap"))
            list_push(&items, item);
    }
    return items;
}

// Gives null for zero.
static PlAttr *decode_dwarf_name(Decoder *decoder, bool (*is_of_family)(PlAttr *name)) {
    uint64_t number = decode_number(decoder);
    PlAttr *name = dwarf_name(is_of_family, number);
    if (!name && number != 0)
        decoder_fail(decoder, "DWARF has no such constant as %" PRIu64, number);
    return name;
}

// The arguments of a conversion, after the first, are encodings.
static PlAttr *decode_operation(Decoder *decoder) {
    Attrs parts = {0};
    list_push(&parts, decode_dwarf_name(decoder, dwarf_is_operation));
    if (!decoder_require(decoder, parts.items[0], "an operation of DWARF has no name"))
        return NULL;
    bool converts = str_is(parts.items[0]->string, "DW_OP_LLVM_convert");
    for (uint32_t left = decode_list_length(decoder); left > 0; left--) {
        uint64_t number = decode_number(decoder);
        PlAttr *name = converts && parts.count > 1 ? dwarf_name(dwarf_is_encoding, number) : NULL;
        list_push(&parts, name ? name : attr_i64((int64_t)number));
    }
    return attr_array(parts);
}

static PlAttr *decode_number_field(Decoder *decoder, const PlField *field) {
    bool is_there = true;
    uint64_t number =
        is_optional(field) ? decode_flagged(decoder, &is_there) : decode_number(decoder);
    return is_there ? attr_i64((int64_t)number) : NULL;
}

// Gives null for one that is absent.
static PlAttr *decode_field(Decoder *decoder, const PlField *field) {
    if (field->flags & PL_FIELD_LIST)
        return attr_array(decode_list(decoder));
    if (is_optional_attr(field))
        return decode_optional_attr(decoder);
    switch (field->kind) {
    case PL_FIELD_ATTR:
        return decode_attr(decoder);
    case PL_FIELD_STRING:
        return decode_string(decoder);
    case PL_FIELD_KEYWORD:
        return decode_dwarf_name(decoder, field->accepts);
    case PL_FIELD_BOOL:
        return attr_bool(decode_byte(decoder) != 0);
    case PL_FIELD_ENUM:
        return attr_enum(field->cases, decode_number(decoder));
    default:
        return decode_number_field(decoder, field);
    }
}

static Attrs decode_fields(Decoder *decoder, const PlField *fields) {
    Attrs values = {0};
    for (const PlField *field = fields; field->name; field++) {
        PlAttr *value = is_stored(field) ? decode_field(decoder, field) : NULL;
        list_push(&values, value ? value : attr_unit());
    }
    return values;
}

static PlAttr *decode(Decoder *decoder) {
    uint64_t code = decode_number(decoder);
    if (!decoder_check_index(decoder, code, COUNT_OF(kinds), "kind of llvm attribute"))
        return NULL;
    const PlKindDef *kind = kinds[code];
    if (kind == &operation_attr)
        return decode_operation(decoder);
    Attrs values = kind == &llvm_di_expression_attr ? decode_list(decoder)
                                                    : decode_fields(decoder, kind->user_data);
    const char *complaint =
        decoder_is_sound(decoder) ? kind->check(attr_array(values), kind->user_data) : NULL;
    return decoder_require(decoder, !complaint, complaint) ? attr_custom(kind, values, NULL) : NULL;
}

// Encoding

static void encode_list_length(Encoder *encoder, uint32_t count) {
    encode_byte(encoder, count > 0);
    if (count > 0)
        encode_number(encoder, count);
}

static void encode_list(Encoder *encoder, Attrs items) {
    encode_list_length(encoder, items.count);
    for (uint32_t i = 0; i < items.count; i++)
        encode_optional_attr(encoder, items.items[i]);
}

static void encode_operation(Encoder *encoder, Attrs parts) {
    encode_number(encoder, dwarf_number(parts.items[0]));
    encode_list_length(encoder, parts.count - 1);
    for (uint32_t i = 1; i < parts.count; i++) {
        PlAttr *argument = parts.items[i];
        encode_number(encoder, attr_is(argument, ATTR_STRING) ? dwarf_number(argument)
                                                              : int_to_unsigned(argument->integer));
    }
}

static void encode_expression(Encoder *encoder, Attrs operations) {
    Attrs items = {0};
    for (uint32_t i = 0; i < operations.count; i++)
        list_push(&items, attr_custom(&operation_attr, operations.items[i]->elements, NULL));
    encode_list(encoder, items);
}

static void encode_optional_field(Encoder *encoder, const PlField *field, PlAttr *value) {
    PlAttr *given = field_is_default(field, value) ? NULL : value;
    if (is_optional_attr(field))
        encode_optional_attr(encoder, given);
    else
        encode_flagged(encoder, given ? int_to_unsigned(given->integer) : 0, given != NULL);
}

static void encode_field(Encoder *encoder, const PlField *field, PlAttr *value) {
    if (field->flags & PL_FIELD_LIST)
        encode_list(encoder, value->elements);
    else if (field->kind == PL_FIELD_KEYWORD)
        encode_number(encoder, dwarf_number(value));
    else if (is_optional(field))
        encode_optional_field(encoder, field, value);
    else if (field->kind == PL_FIELD_ATTR)
        encode_attr(encoder, value);
    else if (field->kind == PL_FIELD_STRING)
        encode_string(encoder, value->string);
    else if (field->kind == PL_FIELD_BOOL)
        encode_byte(encoder, attr_is_true(value));
    else
        encode_number(encoder, int_to_unsigned(value->integer));
}

static bool encode(Encoder *encoder, PlAttr *attr) {
    const PlKindDef *kind = attr->custom.def;
    Attrs values = attr->custom.parameters->elements;
    uint32_t code = array_find(kinds, COUNT_OF(kinds), &kind, sizeof kind);
    if (code == NOT_FOUND || attr->type ||
        (kind == &llvm_di_compile_unit_attr && attr_field(attr, unstored_field)))
        return false;
    encode_number(encoder, code);
    if (kind == &operation_attr)
        encode_operation(encoder, values);
    else if (kind == &llvm_di_expression_attr)
        encode_expression(encoder, values);
    for (const PlField *field = attr_fields(attr); field && field->name; field++) {
        if (is_stored(field))
            encode_field(encoder, field, values.items[field - attr_fields(attr)]);
    }
    return true;
}

static const Attachment encodings[] = {{&llvm_dialect, &(const AttrEncoding){decode, encode}}, {0}};

PlInterfaceKey attr_encoding_key = {"pleat.attr_encoding", ATTACHMENTS(encodings)};
