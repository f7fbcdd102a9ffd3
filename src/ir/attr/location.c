#include "ir/attr/location.h"

#include "ir/attr/parts.h"
#include "ir/context.h"
#include "support/hash.h"

static bool file_has_name(const void *file, const void *name) {
    return str_equal(((const SourceFile *)file)->name->string, *(const Str *)name);
}

// An outgrown list of names stays, since another thread may be reading it.
static const void *create_file(const void *name) {
    SourceFiles *files = &current_context()->files;
    SourceFile file = {attr_string(*(const Str *)name), files->count};
    PlAttr **names = atomic_load(&files->names);
    if ((file.number & (file.number - 1)) == 0) {
        PlAttr **longer = memory_allocate(MAX(file.number, 1) * sizeof *names * 2);
        array_move(longer, names, file.number * sizeof *names);
        names = longer;
    }
    names[files->count++] = file.name;
    atomic_store(&files->names, names);
    return memory_duplicate(&file, sizeof file);
}

SourceFile source_file(Str name) {
    return *(const SourceFile *)unique(&current_context()->files.by_name,
                                       hash_bytes(name.data, name.length), &name, file_has_name,
                                       create_file);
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
    PackedPlace place = location_unpack(location);
    PlAttr **names = atomic_load_explicit(&current_context()->files.names, memory_order_acquire);
    return place_parts(names[place.file], place.line, place.column);
}

LocationParts location_parts(PlLocation location) {
    if (location == PL_UNKNOWN_LOCATION)
        return (LocationParts){.kind = LOCATION_UNKNOWN, .nesting = LEAF_NESTING};
    return location_is_packed(location) ? unpack(location) : *location_stored(location);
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
        nesting_include(&parts->nesting, location_nesting(parts->children.items[i]));
    if (parts->metadata)
        adopt_parts(&parts->nesting, (Parts){.attrs = ATTRS(parts->metadata)});
    return parts;
}

static PlLocation intern(const LocationParts *parts) {
    uint64_t hash = hash_combine(parts->kind, (uint64_t)parts->line << 32 | parts->column);
    hash = hash_combine(hash, (uint64_t)parts->end_line << 32 | parts->end_column);
    hash = hash_pointer(hash_pointer(hash, parts->name), parts->metadata);
    for (uint32_t i = 0; i < parts->children.count; i++)
        hash = hash_combine(hash, parts->children.items[i]);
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

// A few are searched. `seen` is filled once there are more.
static bool is_among(Locations distinct, Map *seen, PlLocation location) {
    enum { MOST_SEARCHED = 8 };
    if (distinct.count <= MOST_SEARCHED)
        return list_contains(distinct, location);
    while (seen->count < distinct.count)
        map_add(seen, (const void *)(uintptr_t)distinct.items[seen->count]);
    return map_contains(seen, (const void *)(uintptr_t)location);
}

static void add_distinct(Locations *distinct, Map *seen, Locations more) {
    for (uint32_t i = 0; i < more.count; i++) {
        if (more.items[i] != PL_UNKNOWN_LOCATION && !is_among(*distinct, seen, more.items[i]))
            list_push(distinct, more.items[i]);
    }
}

PlLocation location_fuse(Locations locations, PlAttr *metadata) {
    Locations children = {0};
    Map seen = {0};
    for (uint32_t i = 0; i < locations.count; i++) {
        const LocationParts *parts = location_stored(locations.items[i]);
        bool is_flattened = parts && parts->kind == LOCATION_FUSED && parts->metadata == metadata;
        add_distinct(&children, &seen,
                     is_flattened ? parts->children : list_slice(locations, i, 1));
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
