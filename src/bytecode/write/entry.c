// Gives attributes, locations and types their indices, and encodes each when it is first met.
#include "bytecode/interfaces.h"
#include "bytecode/write/writer.h"
#include "support/stack.h"

typedef struct NewEntry {
    Encoder encoder;
    ScratchMark mark;
    uint32_t dialect;
    bool is_text;
} NewEntry;

static NewEntry entry_start(Writer *writer, Str dialect) {
    stack_check();
    uint32_t index = dialect.data ? pool_index(&writer->dialects, dialect) : writer->builtin;
    return (NewEntry){{writer}, scratch_mark(), index};
}

static uint32_t entry_finish(EntryTable *table, const void *key, NewEntry *entry) {
    Str bytes = buffer_text(&entry->encoder.out);
    uint32_t index = table->sizes.count;
    buffer_add_str(&table->bytes, bytes);
    vec_push(&table->sizes, (DialectItem){entry->dialect, bytes.length << 1 | !entry->is_text});
    map_entry(&table->indices, key)->number = index;
    buffer_free(&entry->encoder.out);
    scratch_release(entry->mark);
    return index;
}

// For entry_start.
#define BUILTIN ((Str){0})

static Str prefix_of(const char *name) {
    return str_before(str(name), '.');
}

// Types

static Str dialect_of_type(PlType *type) {
    if (type->kind == TYPE_OPAQUE)
        return type->parameters->elements.items[0]->string;
    return type->kind == TYPE_CUSTOM ? prefix_of(type->def->name) : BUILTIN;
}

uint32_t type_table_index(Writer *writer, PlType *type) {
    const MapEntry *known = map_find(&writer->types.indices, type);
    if (LIKELY(known))
        return (uint32_t)known->number;
    NewEntry entry = entry_start(writer, dialect_of_type(type));
    entry.is_text = !encode_builtin_type(&entry.encoder, type);
    if (entry.is_text)
        encode_type_text(&entry.encoder, type);
    return entry_finish(&writer->types, type, &entry);
}

void encode_type(Encoder *encoder, PlType *type) {
    encode_number(encoder, type_table_index(encoder->writer, type));
}

void encode_types(Encoder *encoder, Types types) {
    encode_number(encoder, types.count);
    for (uint32_t i = 0; i < types.count; i++)
        encode_type(encoder, types.items[i]);
}

// Locations

// A location is odd, or the address of its parts, so none is taken for an attribute.
static uint32_t location_table_index(Writer *writer, PlLocation location) {
    const void *key = location != PL_UNKNOWN_LOCATION ? (const void *)(uintptr_t)location : writer;
    const MapEntry *known = map_find(&writer->attrs.indices, key);
    if (known)
        return (uint32_t)known->number;
    NewEntry entry = entry_start(writer, BUILTIN);
    encode_builtin_location(&entry.encoder, location);
    return entry_finish(&writer->attrs, key, &entry);
}

void encode_location(Encoder *encoder, PlLocation location) {
    encode_number(encoder, location_table_index(encoder->writer, location));
}

// Attributes

static Str dialect_of_attr(PlAttr *attr) {
    if (attr->kind == ATTR_OPAQUE)
        return attr->elements.items[0]->string;
    if (attr->kind == ATTR_ENUM)
        return prefix_of(attr->enumerator.def->name);
    return attr->kind == ATTR_CUSTOM ? prefix_of(attr->custom.def->name) : BUILTIN;
}

static bool encode_without_text(Encoder *encoder, PlAttr *attr) {
    if (attr->kind != ATTR_CUSTOM)
        return encode_builtin_attr(encoder, attr);
    const AttrEncoding *encoding = attr_encoding_of(dialect_of_attr(attr));
    return encoding && encoding->encode(encoder, attr);
}

uint32_t attr_table_index(Writer *writer, PlAttr *attr) {
    if (attr->kind == ATTR_LOCATION)
        return location_table_index(writer, attr->location);
    const MapEntry *known = map_find(&writer->attrs.indices, attr);
    if (known)
        return (uint32_t)known->number;
    if (!writer_may_descend(writer))
        return 0;
    NewEntry entry = entry_start(writer, dialect_of_attr(attr));
    entry.is_text = !encode_without_text(&entry.encoder, attr);
    if (entry.is_text)
        encode_attr_text(&entry.encoder, attr);
    return entry_finish(&writer->attrs, attr, &entry);
}

void encode_attr(Encoder *encoder, PlAttr *attr) {
    encode_number(encoder, attr_table_index(encoder->writer, attr));
}

void encode_optional_attr(Encoder *encoder, PlAttr *attr) {
    encode_flagged(encoder, attr ? attr_table_index(encoder->writer, attr) : 0, attr != NULL);
}
