#include "support/map.h"

#include "support/hash.h"

enum { FIRST_CAPACITY = 16 };

static uint32_t home_of(const Map *map, const void *key) {
    return (uint32_t)hash_pointer(0, key) & (map->capacity - 1);
}

// The key's entry, or the empty one where it belongs.
static MapEntry *probe(const Map *map, const void *key) {
    uint32_t i = home_of(map, key);
    while (map->entries[i].key && map->entries[i].key != key)
        i = (i + 1) & (map->capacity - 1);
    return &map->entries[i];
}

static NOINLINE void grow(Map *map) {
    Map grown = *map;
    grown.capacity = MAX(map->capacity * 2, FIRST_CAPACITY);
    size_t size = grown.capacity * sizeof(MapEntry);
    grown.entries = map->is_lasting ? memory_allocate_zeroed(size) : scratch_allocate_zeroed(size);
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *probe(&grown, map->entries[i].key) = map->entries[i];
    map_free(map);
    *map = grown;
}

MapEntry *map_find(const Map *map, const void *key) {
    if (map->count == 0)
        return NULL;
    MapEntry *entry = probe(map, key);
    return entry->key ? entry : NULL;
}

MapEntry *map_entry(Map *map, const void *key) {
    assert(key);
    if (UNLIKELY(map->count * 2 >= map->capacity))
        grow(map);
    MapEntry *entry = probe(map, key);
    map->count += !entry->key;
    entry->key = key;
    return entry;
}

// Later entries of the same run move back, so that no tombstone is needed.
void map_remove(Map *map, const void *key) {
    MapEntry *entry = map_find(map, key);
    if (!entry)
        return;
    uint32_t mask = map->capacity - 1;
    uint32_t hole = (uint32_t)(entry - map->entries);
    for (uint32_t i = (hole + 1) & mask; map->entries[i].key; i = (i + 1) & mask) {
        if (((i - home_of(map, map->entries[i].key)) & mask) >= ((i - hole) & mask)) {
            map->entries[hole] = map->entries[i];
            hole = i;
        }
    }
    map->entries[hole] = (MapEntry){0};
    map->count--;
}

void map_clear(Map *map) {
    if (map->count > 0)
        memset(map->entries, 0, map->capacity * sizeof(MapEntry));
    map->count = 0;
}

void map_free(Map *map) {
    if (map->is_lasting)
        memory_free(map->entries, map->capacity * sizeof(MapEntry));
    *map = (Map){.is_lasting = map->is_lasting};
}
