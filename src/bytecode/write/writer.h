// The writer's state, and what its files share.
#pragma once

#include "bytecode/layout.h"
#include "bytecode/write/encoder.h"
#include "text/print/embedded.h"

// A table of byte strings, in which equal ones share an index.
typedef struct Pool {
    Buffer bytes;
    VEC(size_t) ends;
    Map by_hash;
} Pool;

#define NEW_POOL ((Pool){.by_hash = LASTING_MAP})

uint32_t pool_index(Pool *pool, Str item);
Str pool_item(const Pool *pool, uint32_t index);
void pool_free(Pool *pool);

// A number of an item that belongs to a dialect. Neighbours of one dialect are written as a group.
typedef struct DialectItem {
    uint32_t dialect;
    uint64_t flagged;
} DialectItem;

typedef VEC(DialectItem) DialectItems;

// The attributes or the types. Each comes after its parts.
typedef struct EntryTable {
    Buffer bytes;
    DialectItems sizes; // flagged unless the entry is text
    Map indices;        // an attribute, a location or a type -> its index
} EntryTable;

struct Writer {
    bool has_failed;
    Pool strings, dialects, properties;
    uint32_t builtin;      // among the dialects
    DialectItems op_names; // flagged if the op's properties are stored by their layout
    EntryTable attrs, types;
    PlPrinter *printer; // of the entries that are text
    Map searched;       // the parts of those entries: see text.c
    VEC(Resource *) resources;
    Map resource_indices;
};

// Reports an error, unless the writer has failed already.
void writer_fail(Writer *writer, PlLocation location, const char *message) COLD;
// Fails the writer if the stack is low.
bool writer_may_descend(Writer *writer);

// Entries

uint32_t type_table_index(Writer *writer, PlType *type);
uint32_t attr_table_index(Writer *writer, PlAttr *attr);
uint32_t resource_table_index(Writer *writer, Resource *resource);
// These return false, having written nothing, for one that is stored as text.
bool encode_builtin_type(Encoder *encoder, PlType *type);
bool encode_builtin_attr(Encoder *encoder, PlAttr *attr);
void encode_builtin_location(Encoder *encoder, PlLocation location);
// The text, and the zero byte that ends it.
void encode_type_text(Encoder *encoder, PlType *type);
void encode_attr_text(Encoder *encoder, PlAttr *attr);

// Ops

// The contents of the section of ops.
void encode_ops(Encoder *encoder, PlOp *root);

// How an op's properties are stored.
typedef enum PropertyPlace {
    PROPERTIES_BY_LAYOUT,
    PROPERTIES_AS_ONE_ATTR,
    PROPERTIES_AMONG_ATTRIBUTES,
} PropertyPlace;

PropertyPlace property_place(const OpInfo *info);
// What the file has in the place of the op's attributes, or null.
PlAttr *stored_attributes(const PlOp *op, PropertyPlace place);
// The index of the op's properties in their table, or NOT_FOUND if it needs none.
uint32_t stored_properties(Writer *writer, const PlOp *op, PropertyPlace place, Layout layout);

// Writes the two sections of resources to the file.
void encode_resources(Encoder *file, PlOp *root);
// Writes a section to the file, and frees its contents.
void encode_section(Encoder *file, Section section, Encoder *contents);
