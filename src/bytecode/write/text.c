// Entries that are stored as text. Each is first searched for the resources and the distinct
// attributes that it shares with the rest of the file.
#include "bytecode/write/writer.h"
#include "ir/attr/parts.h"

static void search_type(Writer *writer, PlType *type);
static void search_attr(Writer *writer, PlAttr *attr);

static bool needs_search(Writer *writer, const void *part, Nesting nesting) {
    return (nesting.contents & (CONTAINS_ALIASED | CONTAINS_RESOURCE)) &&
           writer_may_descend(writer) && map_add(&writer->searched, part);
}

static void search_parts(Writer *writer, Parts parts) {
    for (uint32_t i = 0; i < parts.types.count; i++)
        search_type(writer, parts.types.items[i]);
    for (uint32_t i = 0; i < parts.attrs.count; i++)
        search_attr(writer, parts.attrs.items[i]);
}

static void search_location(Writer *writer, PlLocation location) {
    LocationParts parts = location_parts(location);
    if (!needs_search(writer, (const void *)(uintptr_t)location, parts.nesting))
        return;
    if (parts.metadata)
        search_attr(writer, parts.metadata);
    for (uint32_t i = 0; i < parts.children.count; i++)
        search_location(writer, parts.children.items[i]);
}

static void search_type(Writer *writer, PlType *type) {
    if (needs_search(writer, type, type->nesting))
        search_parts(writer, type_parts(type));
}

static void search_attr(Writer *writer, PlAttr *attr) {
    if (!needs_search(writer, attr, attr->nesting))
        return;
    if (attr->kind == ATTR_LOCATION)
        search_location(writer, attr->location);
    else if (attr->kind == ATTR_DISTINCT)
        embedded_number_distinct(writer->printer, attr, attr_table_index(writer, attr));
    else if (attr->kind == ATTR_RESOURCE)
        resource_table_index(writer, attr->resource);
    search_parts(writer, attr_parts(attr));
}

static void finish_text(Encoder *encoder) {
    encoder->writer->has_failed |= !embedded_take_text(encoder->writer->printer, &encoder->out);
    encode_byte(encoder, 0);
}

void encode_type_text(Encoder *encoder, PlType *type) {
    search_type(encoder->writer, type);
    print_type(encoder->writer->printer, type);
    finish_text(encoder);
}

void encode_attr_text(Encoder *encoder, PlAttr *attr) {
    search_attr(encoder->writer, attr);
    print_attr(encoder->writer->printer, attr);
    finish_text(encoder);
}
