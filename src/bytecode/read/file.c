// Reads a whole file: its header, and its sections in the order in which they need each other.
#include "bytecode/bytecode.h"
#include "bytecode/read/reader.h"

// For reader_spend.
enum { BASE_ALLOWANCE = 64 << 20, ALLOWANCE_PER_BYTE = 64 };

// No text starts with the first three bytes either.
bool is_bytecode(Str bytes) {
    Str magic = str(BYTECODE_MAGIC);
    return str_starts_with(bytes, magic) || str_equal(bytes, (Str){magic.data, magic.length - 1});
}

static bool read_header(Decoder *decoder) {
    Reader *reader = decoder->reader;
    decode_bytes(decoder, strlen(BYTECODE_MAGIC));
    reader->version = decode_number(decoder);
    if (reader->version > NEWEST_VERSION)
        return reader_refuse(reader,
                             "the bytecode has version %" PRIu64
                             ", which is newer than the %d that Pleat reads; write it with "
                             "--emit-bytecode-version=%d, or as text",
                             reader->version, NEWEST_VERSION, NEWEST_VERSION);
    Str producer = str_before((Str){(const char *)decoder->next, decoder_left(decoder)}, '\0');
    reader->is_by_pleat = str_starts_with(producer, str(PLEAT_PRODUCER));
    decode_bytes(decoder, producer.length + 1);
    return decoder_is_sound(decoder);
}

static bool is_needed(const Reader *reader, Section section) {
    return section <= SECTION_OPS ||
           (section == SECTION_PROPERTIES && reader->version >= SINCE_PROPERTIES);
}

// A section that the file need not have, and lacks, is empty.
static bool find_sections(Decoder *decoder, Decoder *sections) {
    Reader *reader = decoder->reader;
    while (decoder_left(decoder) > 0) {
        Section section;
        Decoder contents = decode_section(decoder, &section);
        if (!decoder_require(decoder, !sections[section].reader, "a section is there twice"))
            return false;
        sections[section] = contents;
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (!sections[section].reader)
            sections[section] = decode_part(decoder, is_needed(reader, section));
    }
    reader->has_sections = true;
    return decoder_is_sound(decoder);
}

static bool read_file(Reader *reader, PlBlock *block) {
    const uint8_t *start = (const uint8_t *)reader->source.text.data;
    Decoder file = {reader, start, start + reader->source.text.length};
    Decoder sections[SECTION_COUNT] = {0};
    return read_header(&file) && find_sections(&file, sections) &&
           read_strings(&sections[SECTION_STRINGS]) && read_dialects(&sections[SECTION_DIALECTS]) &&
           read_entry_table(&sections[SECTION_ENTRY_SIZES], &sections[SECTION_ENTRIES]) &&
           read_property_table(&sections[SECTION_PROPERTIES]) &&
           read_resources(&sections[SECTION_RESOURCE_SIZES], &sections[SECTION_RESOURCES]) &&
           read_ops(&sections[SECTION_OPS], block) && apply_use_orders(reader);
}

static void reader_free(Reader *reader) {
    for (uint32_t i = 0; i < reader->op_names.count; i++)
        vec_free(&LIST_SLOTS(reader->op_names)[i].layout);
    for (uint32_t i = 0; i < reader->resources.count; i++)
        resource_release(reader->resources.items[i]);
    map_free(&reader->resources_by_name);
    external_resources_free(&reader->external_resources);
    map_free(&reader->file_numbers);
    vec_free(&reader->use_orders);
}

PlOp *bytecode_read(Source source) {
    ScratchMark mark = scratch_mark();
    Reader reader = {
        .source = source,
        .file = source_file(source.name),
        .allowance = BASE_ALLOWANCE + ALLOWANCE_PER_BYTE * (uint64_t)source.text.length,
        .resources_by_name = LASTING_MAP,
        .file_numbers = LASTING_MAP,
    };
    Listener *listener = listeners_mute();
    PlOp *holder = top_level_create(reader.file);
    PlOp *root = NULL;
    if (read_file(&reader, op_body(holder, 0))) {
        root = top_level_finish(holder);
    } else {
        op_drop_references(holder);
        op_erase(holder);
    }
    listeners_restore(listener);
    if (root)
        op_adopt_external_resources(root, &reader.external_resources);
    reader_free(&reader);
    scratch_release(mark);
    return root;
}
