// Follows references to attributes and types, and decodes each entry at its first use.
#include "bytecode/interfaces.h"
#include "bytecode/read/reader.h"
#include "ir/attr/limits.h"

// Some entries are no level of the text, such as the name in a location.
enum { DEEPEST_ENTRIES = 2 * DEEPEST_NESTING + LONGEST_ALIAS_CHAIN };

typedef void (*ReadEntry)(Decoder *decoder, TableEntry *entry);

static TableEntry *read_once(Decoder *user, TableEntry *entry, ReadEntry read) {
    Reader *reader = user->reader;
    if (LIKELY(entry->state == ENTRY_READ))
        return entry;
    if (!decoder_require(user, entry->state == ENTRY_UNREAD,
                         "an attribute or a type holds itself") ||
        !reader_may_nest(reader, reader->entry_depth + 1, DEEPEST_ENTRIES))
        return NULL;
    ScratchMark mark = scratch_mark();
    Decoder decoder = {reader, entry->bytes, entry->bytes + entry->size};
    entry->state = ENTRY_BEING_READ;
    reader->entry_depth++;
    read(&decoder, entry);
    reader->entry_depth--;
    entry->state = ENTRY_READ;
    scratch_release(mark);
    return decoder_finish(&decoder) ? entry : NULL;
}

// Entries share their parts, so a short file can hold something too deep or too large to print.
static void check_nesting(Reader *reader, Nesting nesting) {
    const char *fault = nesting_fault(nesting);
    if (fault)
        reader_refuse(reader, "%s", fault);
}

static void refuse_encoding(Reader *reader, const char *what, Str dialect) {
    reader_refuse(reader,
                  "Pleat cannot decode %s of the dialect %s from bytecode; " CONVERT_TO_TEXT, what,
                  attr_text(attr_string(dialect)));
}

// Entries that are text

static const TableEntry *attr_entry(Decoder *decoder, uint64_t index);

static PlAttr *distinct_at(uint64_t index, void *decoder) {
    const TableEntry *entry = attr_entry(decoder, index);
    bool is_distinct = entry && !entry->is_location && entry->attr->kind == ATTR_DISTINCT;
    return decoder_require(decoder, is_distinct, "an attribute is not distinct") ? entry->attr
                                                                                 : NULL;
}

static Embedding embedding_of(Decoder *decoder) {
    const Reader *reader = decoder->reader;
    return (Embedding){&reader->resources_by_name, reader->is_by_pleat ? distinct_at : NULL,
                       decoder};
}

// Without the zero byte that ends it.
static Str decode_text(Decoder *decoder) {
    Str text = decode_bytes(decoder, MAX(decoder_left(decoder), 1) - 1);
    decoder_require(decoder, decode_byte(decoder) == 0, "a text has no end");
    return text;
}

// The parser has said what is wrong with the text.
static void note_failed_text(Reader *reader) {
    if (!reader->has_failed)
        note_at(location_in_file(reader->file, 0, 0), "that text is a part of this bytecode");
    reader->has_failed = true;
}

// Types

static PlType *decode_type_text(Decoder *decoder) {
    Str text = decode_text(decoder);
    Embedding embedding = embedding_of(decoder);
    PlType *type = decoder_is_sound(decoder) ? parse_embedded_type(text, &embedding) : NULL;
    if (!type)
        note_failed_text(decoder->reader);
    return type;
}

static void read_type(Decoder *decoder, TableEntry *entry) {
    Str dialect = decoder->reader->dialects.items[entry->dialect];
    if (entry->is_text)
        entry->type = decode_type_text(decoder);
    else if (str_is(dialect, "builtin"))
        entry->type = decode_builtin_type(decoder, decode_number(decoder));
    else
        refuse_encoding(decoder->reader, "a type", dialect);
    if (decoder_is_sound(decoder))
        check_nesting(decoder->reader, entry->type->nesting);
    const char *complaint = decoder_is_sound(decoder) ? type_check(entry->type) : NULL;
    decoder_require(decoder, !complaint, complaint);
}

PlType *type_at(Decoder *decoder, uint64_t index) {
    Reader *reader = decoder->reader;
    if (!decoder_check_index(decoder, index, reader->types.count, "type"))
        return NULL;
    const TableEntry *entry = read_once(decoder, &LIST_SLOTS(reader->types)[index], read_type);
    return entry ? entry->type : NULL;
}

PlType *decode_type(Decoder *decoder) {
    return type_at(decoder, decode_number(decoder));
}

Types decode_types(Decoder *decoder) {
    Types types = {0};
    for (uint32_t left = decode_count(decoder); left > 0 && decoder_is_sound(decoder); left--)
        list_push(&types, decode_type(decoder));
    return types;
}

// Attributes

static PlAttr *decode_attr_text(Decoder *decoder) {
    Str text = decode_text(decoder);
    Embedding embedding = embedding_of(decoder);
    PlAttr *attr = decoder_is_sound(decoder) ? parse_embedded_attr(text, &embedding) : NULL;
    if (!attr)
        note_failed_text(decoder->reader);
    return attr;
}

static void read_builtin_attr(Decoder *decoder, TableEntry *entry) {
    uint64_t code = decode_number(decoder);
    entry->is_location = is_location_code(code);
    if (entry->is_location)
        entry->location = decode_builtin_location(decoder, code);
    else
        entry->attr = decode_builtin_attr(decoder, code);
    if (decoder_is_sound(decoder) && entry->is_location && code != CODE_PLACE_LOCATION)
        check_nesting(decoder->reader, location_nesting(entry->location));
}

static void read_attr(Decoder *decoder, TableEntry *entry) {
    Str dialect = decoder->reader->dialects.items[entry->dialect];
    if (entry->is_text)
        entry->attr = decode_attr_text(decoder);
    else if (str_is(dialect, "builtin"))
        read_builtin_attr(decoder, entry);
    else if (attr_encoding_of(dialect))
        entry->attr = attr_encoding_of(dialect)->decode(decoder);
    else
        refuse_encoding(decoder->reader, "an attribute", dialect);
    if (decoder_is_sound(decoder) && !entry->is_location)
        check_nesting(decoder->reader, entry->attr->nesting);
}

static const TableEntry *attr_entry(Decoder *decoder, uint64_t index) {
    Reader *reader = decoder->reader;
    if (!decoder_check_index(decoder, index, reader->attrs.count, "attribute"))
        return NULL;
    return read_once(decoder, &LIST_SLOTS(reader->attrs)[index], read_attr);
}

static PlAttr *attr_at(Decoder *decoder, uint64_t index) {
    const TableEntry *entry = attr_entry(decoder, index);
    if (!entry)
        return NULL;
    return entry->is_location ? attr_location(entry->location) : entry->attr;
}

PlAttr *decode_attr(Decoder *decoder) {
    return attr_at(decoder, decode_number(decoder));
}

PlAttr *decode_optional_attr(Decoder *decoder) {
    bool is_there;
    uint64_t index = decode_flagged(decoder, &is_there);
    return is_there ? attr_at(decoder, index) : NULL;
}

PlAttr *decode_attr_of_kind(Decoder *decoder, AttrKind kind) {
    PlAttr *attr = decode_attr(decoder);
    bool fits = decoder_require(decoder, attr_is(attr, kind), "an attribute is of the wrong kind");
    return fits ? attr : NULL;
}

PlAttr *decode_name(Decoder *decoder) {
    PlAttr *name = decode_attr_of_kind(decoder, ATTR_STRING);
    return decoder_require(decoder, name && !name->type, "a name has a type") ? name : NULL;
}

PlLocation decode_location(Decoder *decoder) {
    const TableEntry *entry = attr_entry(decoder, decode_number(decoder));
    if (LIKELY(entry && entry->is_location))
        return entry->location;
    // As in text, the location of a dialect that is not registered is kept as metadata.
    if (entry && entry->attr->kind == ATTR_OPAQUE)
        return location_fuse((Locations){0}, entry->attr);
    bool is_location = entry && entry->attr->kind == ATTR_LOCATION;
    return decoder_require(decoder, is_location, "an attribute stands for a location")
               ? entry->attr->location
               : PL_UNKNOWN_LOCATION;
}
