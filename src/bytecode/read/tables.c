// Reads the tables of strings, dialects, op names and properties, and finds where each entry lies.
#include "bytecode/read/reader.h"

// Strings

// The sizes come first, from the last string's on. Each counts the zero byte that ends the string.
bool read_strings(Decoder *decoder) {
    uint32_t count = decode_count(decoder);
    StringItem *strings = SCRATCH(StringItem, count);
    for (uint32_t i = count; i-- > 0;) {
        uint64_t size = decode_number(decoder);
        if (!decoder_require(decoder, size > 0 && size <= decoder_left(decoder),
                             "a string has a wrong size"))
            return false;
        decoder->end -= size;
        strings[i].text = (Str){(const char *)decoder->end, size - 1};
    }
    decoder->reader->strings.items = strings;
    decoder->reader->strings.count = count;
    return decoder_finish(decoder);
}

static PlAttr *string_at(Decoder *decoder, uint64_t index) {
    Reader *reader = decoder->reader;
    if (!decoder_check_index(decoder, index, reader->strings.count, "string"))
        return NULL;
    StringItem *item = &LIST_SLOTS(reader->strings)[index];
    if (!item->attr)
        item->attr = attr_string(item->text);
    return item->attr;
}

PlAttr *decode_string(Decoder *decoder) {
    return string_at(decoder, decode_number(decoder));
}

// Dialects and op names

// The reference to a name has a flag from this version on.
static PlAttr *decode_flagged_string(Decoder *decoder, uint64_t first_version, bool *flag) {
    *flag = false;
    bool has_flag = decoder->reader->version >= first_version;
    return string_at(decoder, has_flag ? decode_flagged(decoder, flag) : decode_number(decoder));
}

// A dialect's version says how to upgrade its ops, and only its own code could read that.
static bool read_dialect(Decoder *decoder) {
    bool has_version;
    PlAttr *name = decode_flagged_string(decoder, SINCE_DIALECT_VERSIONS, &has_version);
    Section section = SECTION_DIALECT_VERSION;
    if (has_version)
        decode_section(decoder, &section);
    if (!decoder_require(decoder, section == SECTION_DIALECT_VERSION, "a version is misplaced"))
        return false;
    list_push(&decoder->reader->dialects, name->string);
    return true;
}

uint32_t decode_dialect(Decoder *decoder) {
    uint64_t index = decode_number(decoder);
    bool exists = decoder_check_index(decoder, index, decoder->reader->dialects.count, "dialect");
    return exists ? (uint32_t)index : 0;
}

static OpInfo *op_info_in_dialect(Decoder *decoder, Str dialect, Str name) {
    if (!reader_spend(decoder->reader, dialect.length + name.length))
        return NULL;
    Buffer buffer = {0};
    buffer_add_str(&buffer, dialect);
    buffer_add(&buffer, name.length > 0 ? "." : "");
    buffer_add_str(&buffer, name);
    Str full = buffer_finish(&buffer);
    bool is_legal = full.length > 0 && strlen(full.data) == full.length;
    return decoder_require(decoder, is_legal, "an op's name is empty or holds a zero byte")
               ? op_info_named(full)
               : NULL;
}

static bool read_op_name(Decoder *decoder, uint32_t dialect) {
    Reader *reader = decoder->reader;
    OpName item = {0};
    PlAttr *name = decode_flagged_string(decoder, SINCE_PROPERTIES, &item.was_registered);
    item.info =
        name ? op_info_in_dialect(decoder, reader->dialects.items[dialect], name->string) : NULL;
    if (!item.info)
        return false;
    item.layout = layout_of(item.info, reader->version);
    list_push(&reader->op_names, item);
    return true;
}

// The names of ops come in groups, each of one dialect.
bool read_dialects(Decoder *decoder) {
    for (uint32_t left = decode_count(decoder); left > 0; left--) {
        if (!read_dialect(decoder))
            return false;
    }
    if (decoder->reader->version >= SINCE_OP_NAME_COUNT)
        decode_count(decoder);
    while (decoder_is_sound(decoder) && decoder_left(decoder) > 0) {
        uint32_t dialect = decode_dialect(decoder);
        for (uint32_t left = decode_count(decoder); left > 0; left--) {
            if (!read_op_name(decoder, dialect))
                return false;
        }
    }
    return decoder_is_sound(decoder);
}

// Attributes and types. Their sizes come in such groups too.

static TableEntry *find_entries(Decoder *sizes, Decoder *entries, uint32_t count) {
    TableEntry *table = SCRATCH(TableEntry, count);
    for (uint32_t done = 0; done < count && decoder_is_sound(sizes);) {
        uint32_t dialect = decode_dialect(sizes);
        uint32_t group = decode_count(sizes);
        if (!decoder_require(sizes, group <= count - done, "there are more entries than declared"))
            break;
        for (; group > 0; group--) {
            bool is_encoded;
            Str bytes = decode_bytes(entries, decode_flagged(sizes, &is_encoded));
            table[done++] = (TableEntry){.bytes = (const uint8_t *)bytes.data,
                                         .size = bytes.length,
                                         .dialect = dialect,
                                         .is_text = !is_encoded};
        }
    }
    return table;
}

bool read_entry_table(Decoder *sizes, Decoder *entries) {
    Reader *reader = sizes->reader;
    reader->attrs.count = decode_count(sizes);
    reader->types.count = decode_count(sizes);
    reader->attrs.items = find_entries(sizes, entries, reader->attrs.count);
    reader->types.items = find_entries(sizes, entries, reader->types.count);
    return decoder_finish(sizes) && decoder_finish(entries);
}

// Properties

bool read_property_table(Decoder *decoder) {
    for (uint32_t left = decoder_left(decoder) > 0 ? decode_count(decoder) : 0; left > 0; left--)
        list_push(&decoder->reader->properties, decode_part(decoder, decode_number(decoder)));
    return decoder_finish(decoder);
}
