// Decodes the properties of an op.
#include "bytecode/read/reader.h"

// Either the first few sizes, or those that are not zero, each above the bits of its index.
static PlAttr *decode_segment_sizes(Decoder *decoder, uint32_t segment_count) {
    enum { MOST_INDEX_BITS = 8 };
    bool is_sparse;
    uint32_t count = decoder_bound_count(decoder, decode_flagged(decoder, &is_sparse));
    uint32_t index_bits = is_sparse && count > 0 ? decode_u32(decoder) : 0;
    if (!decoder_require(decoder, count <= segment_count && index_bits <= MOST_INDEX_BITS,
                         "an op has too many segments"))
        return NULL;
    Ints sizes = ints_repeat(0, segment_count);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t number = decode_number(decoder);
        uint64_t index = is_sparse ? number & low_bits_mask(index_bits) : i;
        if (!decoder_check_index(decoder, index, segment_count, "segment") ||
            !decoder_require(decoder, number >> index_bits <= INT32_MAX, "a segment is too long"))
            return NULL;
        list_set(&sizes, index, (int64_t)(number >> index_bits));
    }
    return attr_i32s(sizes);
}

static PlAttr *decode_property(Decoder *decoder, const Signature *signature,
                               StoredProperty stored) {
    switch ((StoredForm)stored.form) {
    case STORED_REQUIRED:
        return decode_attr(decoder);
    case STORED_OPTIONAL:
        return decode_optional_attr(decoder);
    case STORED_ENUM:
        return attr_enum(signature->properties.items[stored.slot].enum_def, decode_u32(decoder));
    case STORED_BOOL:
        return decode_byte(decoder) ? attr_unit() : attr_bool(false);
    case STORED_SEGMENT_SIZES:
        return decode_segment_sizes(decoder, signature->operands.count);
    }
    UNREACHABLE();
}

static void decode_by_layout(Decoder *decoder, Layout layout, PlOpState *state) {
    for (uint32_t i = 0; i < layout.count; i++)
        state_set_property(state, layout.items[i].slot,
                           decode_property(decoder, &state->info->signature, layout.items[i]));
}

// A writer that did not know the op has stored what its `<...>` held.
static void decode_by_name(Decoder *decoder, PlOpState *state) {
    const Signature *signature = &state->info->signature;
    PlAttr *dictionary = decode_attr_of_kind(decoder, ATTR_DICTIONARY);
    for (uint32_t slot = 0; slot < signature->properties.count; slot++)
        state_set_property(state, slot,
                           dictionary_get(dictionary, signature->properties.items[slot].name));
}

void decode_properties(Decoder *decoder, const OpName *name, PlOpState *state) {
    Reader *reader = decoder->reader;
    uint64_t index = decode_number(decoder);
    if (!decoder_check_index(decoder, index, reader->properties.count, "list of properties"))
        return;
    Decoder stored = reader->properties.items[index];
    if (name->was_registered && name->info->is_registered)
        decode_by_layout(&stored, name->layout, state);
    else if (name->info->is_registered)
        decode_by_name(&stored, state);
    else if (!name->was_registered)
        state_set_property(state, 0, decode_attr(&stored));
    else
        reader_refuse(reader,
                      "Pleat lacks the op '%s', and so cannot decode its properties from "
                      "bytecode; " CONVERT_TO_TEXT,
                      name->info->name.data);
    if (decoder_left(&stored) > 0)
        decoder_fail(&stored, "'%s' has more properties than in MLIR 22", name->info->name.data);
}
