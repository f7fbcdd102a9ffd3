#include "ir/attr/location.h"

#include "ir/attr/parts.h"
#include "ir/context.h"
#include "support/hash.h"

SourceFile source_file(Str name) {
    PlContext *context = current_context();
    PlAttr *name_attr = attr_string(name);
    lock_acquire(&context->lock);
    if (map_add(&context->file_numbers, name_attr)) {
        map_entry(&context->file_numbers, name_attr)->number = context->file_names.count;
        vec_push(&context->file_names, name_attr);
    }
    uint32_t number = (uint32_t)map_find(&context->file_numbers, name_attr)->number;
    lock_release(&context->lock);
    return (SourceFile){name_attr, number};
}

static LocationParts place_parts(PlAttr *file_name, uint32_t line, uint32_t column) {
    return (LocationParts){
        .kind = LOCATION_FILE,
        .line = line,
        .column = column,
        .end_line = line,
        .end_column = column,
        .name = file_name,
        .nesting = LEAF_NESTING,
    };
}

static LocationParts unpack(PlLocation location) {
    PlContext *context = current_context();
    uint64_t word = location >> 1;
    uint32_t column = (uint32_t)(word & low_bits_mask(PACKED_COLUMN_BITS));
    word >>= PACKED_COLUMN_BITS;
    uint32_t line = (uint32_t)(word & low_bits_mask(PACKED_LINE_BITS));
    lock_acquire(&context->lock);
    PlAttr *file_name = context->file_names.items[word >> PACKED_LINE_BITS];
    lock_release(&context->lock);
    return place_parts(file_name, line, column);
}

LocationParts location_parts(PlLocation location) {
    if (location == PL_UNKNOWN_LOCATION)
        return (LocationParts){.kind = LOCATION_UNKNOWN, .nesting = LEAF_NESTING};
    return location & 1 ? unpack(location) : *(const LocationParts *)(uintptr_t)location;
}

static bool locations_equal(const void *object, const void *key) {
    const LocationParts *a = object;
    const LocationParts *b = key;
    return a->kind == b->kind && a->line == b->line && a->column == b->column &&
           a->end_line == b->end_line && a->end_column == b->end_column && a->name == b->name &&
           a->metadata == b->metadata && list_equal(a->children, b->children);
}

static const void *create_location(const void *key) {
    LocationParts *parts = memory_duplicate(key, sizeof *parts);
    parts->children = list_keep(parts->children);
    parts->nesting = LEAF_NESTING;
    for (uint32_t i = 0; i < parts->children.count; i++)
        nesting_include(&parts->nesting, location_parts(parts->children.items[i]).nesting);
    if (parts->metadata)
        adopt_parts(&parts->nesting, (Parts){.attrs = ATTRS(parts->metadata)});
    return parts;
}

static PlLocation intern(const LocationParts *parts) {
    uint64_t hash = hash_combine(parts->kind, (uint64_t)parts->line << 32 | parts->column);
    hash = hash_combine(hash, (uint64_t)parts->end_line << 32 | parts->end_column);
    hash = hash_pointer(hash_pointer(hash, parts->name), parts->metadata);
    hash = hash_list(hash, parts->children);
    return (uintptr_t)unique(&current_context()->locations, hash, parts, locations_equal,
                             create_location);
}

PlLocation location_unpacked(SourceFile file, uint32_t line, uint32_t column) {
    LocationParts parts = place_parts(file.name, line, column);
    return intern(&parts);
}

PlLocation location_from_parts(LocationParts parts) {
    if (parts.kind == LOCATION_UNKNOWN)
        return PL_UNKNOWN_LOCATION;
    bool is_place = parts.kind == LOCATION_FILE && parts.end_line == parts.line &&
                    parts.end_column == parts.column;
    if (is_place)
        return location_in_file(source_file(parts.name->string), parts.line, parts.column);
    return intern(&parts);
}

static void add_distinct(Locations *distinct, Map *seen, Locations more) {
    for (uint32_t i = 0; i < more.count; i++) {
        PlLocation location = more.items[i];
        if (location != PL_UNKNOWN_LOCATION && map_add(seen, (const void *)(uintptr_t)location))
            list_push(distinct, location);
    }
}

PlLocation location_fuse(Locations locations, PlAttr *metadata) {
    Locations children = {0};
    Map seen = {0};
    for (uint32_t i = 0; i < locations.count; i++) {
        LocationParts parts = location_parts(locations.items[i]);
        bool is_flattened = parts.kind == LOCATION_FUSED && parts.metadata == metadata;
        add_distinct(&children, &seen, is_flattened ? parts.children : list_slice(locations, i, 1));
    }
    if (children.count == 0)
        list_push(&children, PL_UNKNOWN_LOCATION);
    if (children.count == 1 && !metadata)
        return children.items[0];
    return intern(
        &(LocationParts){.kind = LOCATION_FUSED, .metadata = metadata, .children = children});
}

PlLocation location_call_site(PlLocation callee, PlLocation caller) {
    return intern(&(LocationParts){.kind = LOCATION_CALL_SITE,
                                   .children = LIST_OF(Locations, PlLocation, callee, caller)});
}
