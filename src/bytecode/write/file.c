// Writes a whole file. The ops are encoded first, which fills the tables, and nothing is handed on
// before that has gone well.
#include "bytecode/bytecode.h"
#include "bytecode/write/writer.h"

static void encode_groups(Encoder *encoder, DialectItems items) {
    for (uint32_t start = 0, end = 0; start < items.count; start = end) {
        while (end < items.count && items.items[end].dialect == items.items[start].dialect)
            end++;
        encode_number(encoder, items.items[start].dialect);
        encode_number(encoder, end - start);
        for (uint32_t i = start; i < end; i++)
            encode_number(encoder, items.items[i].flagged);
    }
}

// No dialect has a version.
static void encode_dialects(Encoder *file) {
    Writer *writer = file->writer;
    Encoder section = {writer};
    encode_number(&section, writer->dialects.ends.count);
    for (uint32_t i = 0; i < writer->dialects.ends.count; i++)
        encode_flagged(&section, pool_index(&writer->strings, pool_item(&writer->dialects, i)),
                       false);
    encode_number(&section, writer->op_names.count);
    encode_groups(&section, writer->op_names);
    encode_section(file, SECTION_DIALECTS, &section);
}

static void encode_entries(Encoder *file) {
    const Writer *writer = file->writer;
    Encoder sizes = {file->writer};
    encode_number(&sizes, writer->attrs.sizes.count);
    encode_number(&sizes, writer->types.sizes.count);
    encode_groups(&sizes, writer->attrs.sizes);
    encode_groups(&sizes, writer->types.sizes);
    encode_section(file, SECTION_ENTRY_SIZES, &sizes);

    Str attrs = buffer_text(&writer->attrs.bytes);
    Str types = buffer_text(&writer->types.bytes);
    encode_byte(file, SECTION_ENTRIES);
    encode_number(file, attrs.length + types.length);
    buffer_add_str(&file->out, attrs);
    buffer_add_str(&file->out, types);
}

static void encode_strings(Encoder *file) {
    const Pool *strings = &file->writer->strings;
    Encoder section = {file->writer};
    encode_number(&section, strings->ends.count);
    for (uint32_t i = strings->ends.count; i-- > 0;)
        encode_number(&section, pool_item(strings, i).length + 1);
    for (uint32_t i = 0; i < strings->ends.count; i++) {
        buffer_add_str(&section.out, pool_item(strings, i));
        encode_byte(&section, 0);
    }
    encode_section(file, SECTION_STRINGS, &section);
}

static void encode_property_table(Encoder *file) {
    const Pool *properties = &file->writer->properties;
    Encoder section = {file->writer};
    encode_number(&section, properties->ends.count);
    for (uint32_t i = 0; i < properties->ends.count; i++)
        encode_blob(&section, pool_item(properties, i));
    encode_section(file, SECTION_PROPERTIES, &section);
}

static void encode_file(Encoder *file, PlOp *root, Encoder *ops) {
    buffer_add(&file->out, BYTECODE_MAGIC);
    encode_number(file, NEWEST_VERSION);
    buffer_add(&file->out, PLEAT_PRODUCER " " PLEAT_RELEASE);
    encode_byte(file, 0);
    encode_dialects(file);
    encode_entries(file);
    encode_section(file, SECTION_OPS, ops);
    encode_resources(file, root);
    encode_strings(file);
    encode_property_table(file);
}

static void entry_table_free(EntryTable *table) {
    buffer_free(&table->bytes);
    vec_free(&table->sizes);
    map_free(&table->indices);
}

static void writer_free(Writer *writer) {
    pool_free(&writer->strings);
    pool_free(&writer->dialects);
    pool_free(&writer->properties);
    vec_free(&writer->op_names);
    entry_table_free(&writer->attrs);
    entry_table_free(&writer->types);
    embedded_printer_destroy(writer->printer);
    map_free(&writer->searched);
    vec_free(&writer->resources);
    map_free(&writer->resource_indices);
}

bool bytecode_write(PlOp *root, PlWriteFn write, void *user_data) {
    Writer writer = {
        .strings = NEW_POOL,
        .dialects = NEW_POOL,
        .properties = NEW_POOL,
        .attrs.indices = LASTING_MAP,
        .types.indices = LASTING_MAP,
        .printer = embedded_printer_create(),
        .searched = LASTING_MAP,
        .resource_indices = LASTING_MAP,
    };
    writer.builtin = pool_index(&writer.dialects, str("builtin"));
    Encoder ops = {&writer};
    Encoder file = {&writer, {.write = write, .user_data = user_data}};
    encode_ops(&ops, root);
    if (!writer.has_failed)
        encode_file(&file, root, &ops);
    bool is_written = buffer_flush(&file.out) && !writer.has_failed;
    buffer_free(&ops.out);
    buffer_free(&file.out);
    writer_free(&writer);
    return is_written;
}
