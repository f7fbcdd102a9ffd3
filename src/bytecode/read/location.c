// Decodes locations.
#include "bytecode/read/reader.h"

static SourceFile file_named(Reader *reader, PlAttr *name) {
    const MapEntry *known = map_find(&reader->file_numbers, name);
    if (LIKELY(known))
        return (SourceFile){name, (uint32_t)known->number};
    SourceFile file = source_file(name->string);
    map_entry(&reader->file_numbers, name)->number = file.number;
    return file;
}

// A range has up to four numbers. With three, it ends on the line where it starts.
static PlLocation decode_file_location(Decoder *decoder, bool is_range) {
    enum { PLACE_NUMBERS = 2, MOST_NUMBERS = 4 };
    LocationParts parts = {LOCATION_FILE, .name = decode_name(decoder)};
    uint32_t count = is_range ? decode_count(decoder) : PLACE_NUMBERS;
    parts.line = count > 0 ? decode_u32(decoder) : 0;
    parts.column = count > 1 ? decode_u32(decoder) : 0;
    parts.end_line = count == MOST_NUMBERS ? decode_u32(decoder) : parts.line;
    parts.end_column = count > PLACE_NUMBERS ? decode_u32(decoder) : parts.column;
    if (!decoder_require(decoder, count <= MOST_NUMBERS, "a range has too many numbers"))
        return PL_UNKNOWN_LOCATION;
    if (parts.end_line != parts.line || parts.end_column != parts.column)
        return location_from_parts(parts);
    return location_in_file(file_named(decoder->reader, parts.name), parts.line, parts.column);
}

static PlLocation decode_name_location(Decoder *decoder) {
    LocationParts parts = {LOCATION_NAME, .name = decode_name(decoder)};
    list_push(&parts.children, decode_location(decoder));
    return decoder_is_sound(decoder) ? location_from_parts(parts) : PL_UNKNOWN_LOCATION;
}

static PlLocation decode_call_site(Decoder *decoder) {
    PlLocation callee = decode_location(decoder);
    return location_call_site(callee, decode_location(decoder));
}

// Its writer has flattened it already.
static PlLocation decode_fused(Decoder *decoder, bool has_metadata) {
    LocationParts parts = {LOCATION_FUSED};
    for (uint32_t left = decode_count(decoder); left > 0; left--)
        list_push(&parts.children, decode_location(decoder));
    parts.metadata = has_metadata ? decode_attr(decoder) : NULL;
    return parts.children.count > 0 ? location_from_parts(parts)
                                    : location_fuse(parts.children, parts.metadata);
}

bool is_location_code(uint64_t code) {
    return (code >= CODE_CALL_SITE_LOCATION && code <= CODE_UNKNOWN_LOCATION) ||
           code == CODE_RANGE_LOCATION;
}

PlLocation decode_builtin_location(Decoder *decoder, uint64_t code) {
    switch (code) {
    case CODE_PLACE_LOCATION:
    case CODE_RANGE_LOCATION:
        return decode_file_location(decoder, code == CODE_RANGE_LOCATION);
    case CODE_NAME_LOCATION:
        return decode_name_location(decoder);
    case CODE_CALL_SITE_LOCATION:
        return decode_call_site(decoder);
    case CODE_FUSED_LOCATION:
    case CODE_FUSED_LOCATION_WITH_METADATA:
        return decode_fused(decoder, code == CODE_FUSED_LOCATION_WITH_METADATA);
    default:
        return PL_UNKNOWN_LOCATION;
    }
}
