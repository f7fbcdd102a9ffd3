// What the names in a text stand for. The entries form a stack, so leaving a scope is popping, and
// a name that was added later hides an equal one. A table starts as {0}.
#pragma once

#include "text/parse/spelling_cache.h"

// `text` is a slice of the padded source. Keys with equal text and different hashes are different.
typedef struct NameKey {
    const char *text;
    uint32_t length;
    uint32_t hash;
} NameKey;

typedef struct Name {
    NameKey key;
    void *meaning;
    uint32_t count; // the user's
    uint32_t older; // 1 + the index of the next entry in its bucket, or 0
} Name;

typedef struct NameTable {
    VEC(Name) names;
    uint32_t *buckets; // 1 + the index of the newest entry, or 0
    uint32_t bucket_count;
    uint32_t floor; // entries below this index are out of sight
} NameTable;

// The last character is only added, so that %10, %11, ... fall into neighbouring buckets: in a long
// block that saves a cache miss for each name.
static inline NameKey name_key(Str name) {
    uint32_t hash = (uint32_t)(spelling_hash((Str){name.data, name.length - 1}) >> 32);
    return (NameKey){name.data, (uint32_t)name.length, hash + (uint8_t)name.data[name.length - 1]};
}

// The key of `name#number`.
static inline NameKey numbered_key(NameKey key, uint32_t number) {
    key.hash += number;
    return key;
}

static inline Str name_text(const Name *name) {
    return (Str){name->key.text, name->key.length};
}

static inline bool name_keys_equal(NameKey a, NameKey b) {
    return a.hash == b.hash && spellings_equal((Str){a.text, a.length}, (Str){b.text, b.length});
}

// Null if there is none. An entry is valid until the next is added.
static inline Name *name_table_find(const NameTable *table, NameKey key) {
    if (table->bucket_count == 0)
        return NULL;
    uint32_t link = table->buckets[key.hash & (table->bucket_count - 1)];
    while (link > table->floor) {
        Name *name = &table->names.items[link - 1];
        if (name_keys_equal(name->key, key))
            return name;
        link = name->older;
    }
    return NULL;
}

static inline void *name_table_meaning(const NameTable *table, Str name) {
    const Name *found = name_table_find(table, name_key(name));
    return found ? found->meaning : NULL;
}

void name_table_add(NameTable *table, NameKey key, const void *meaning, uint32_t count);
// Adds the entries of `more`, unless one of them is there already. Returns whether it did.
bool name_table_add_all(NameTable *table, const NameTable *more);
// Pops entries until `count` are left.
void name_table_truncate(NameTable *table, uint32_t count);
void name_table_free(NameTable *table);

// Between these two, the names so far are out of sight. Those that are added go at the end.
static inline uint32_t name_table_hide(NameTable *table) {
    uint32_t outer_floor = table->floor;
    table->floor = table->names.count;
    return outer_floor;
}

static inline void name_table_restore(NameTable *table, uint32_t outer_floor) {
    name_table_truncate(table, table->floor);
    table->floor = outer_floor;
}
