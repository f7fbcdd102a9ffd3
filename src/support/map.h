// A hash map from non-null pointers to pointers or numbers. It starts as {0} and lives in scratch
// memory, or as LASTING_MAP and needs map_free. It cannot be iterated: its order is not stable.
#pragma once

#include "support/memory.h"

typedef struct MapEntry {
    const void *key;
    union {
        void *pointer;
        uint64_t number;
    };
} MapEntry;

typedef struct Map {
    MapEntry *entries;
    uint32_t count;
    uint32_t capacity;
    bool is_lasting;
} Map;

#define LASTING_MAP ((Map){.is_lasting = true})

// Null if the key is absent. An entry is valid until the next insertion or removal.
MapEntry *map_find(const Map *map, const void *key);
// Inserts a zeroed entry if the key is absent.
MapEntry *map_entry(Map *map, const void *key);
void map_remove(Map *map, const void *key);
// Empties it, but keeps its room.
void map_clear(Map *map);
void map_free(Map *map);

static inline void *map_get(const Map *map, const void *key) {
    MapEntry *entry = map_find(map, key);
    return entry ? entry->pointer : NULL;
}

static inline void map_put(Map *map, const void *key, const void *value) {
    map_entry(map, key)->pointer = (void *)value;
}

static inline bool map_contains(const Map *map, const void *key) {
    return map_find(map, key) != NULL;
}

// For a map used as a set. Returns whether the key is new.
static inline bool map_add(Map *map, const void *key) {
    uint32_t before = map->count;
    map_entry(map, key);
    return map->count != before;
}
