// The table that makes types, attributes, affine expressions and locations unique. Finding takes
// no lock, and nothing is ever removed.
#pragma once

#include "support/memory.h"

typedef struct UniqueSlot {
    _Atomic(const void *) object; // stored last, so a reader that sees it sees the hash
    uint64_t hash;
} UniqueSlot;

typedef struct UniqueSlots {
    size_t mask;
    struct UniqueSlots *replaced; // an outgrown table that another thread may still be reading
    UniqueSlot slots[];
} UniqueSlots;

typedef struct UniqueTable {
    _Atomic(UniqueSlots *) current;
    size_t count;
    Lock lock;
} UniqueTable;

typedef bool (*UniqueEqual)(const void *object, const void *key);
// Makes the lasting object for a key. It runs under the table's lock, so it may not use the table.
typedef const void *(*UniqueCreate)(const void *key);

void unique_table_init(UniqueTable *table);
// For a key that unique_find has just missed.
const void *unique_insert(UniqueTable *table, uint64_t hash, const void *key, UniqueEqual equal,
                          UniqueCreate create);

static ALWAYS_INLINE const void *unique_find(UniqueTable *table, uint64_t hash, const void *key,
                                             UniqueEqual equal) {
    UniqueSlots *slots = atomic_load_explicit(&table->current, memory_order_acquire);
    for (size_t i = hash & slots->mask;; i = (i + 1) & slots->mask) {
        const void *object = atomic_load_explicit(&slots->slots[i].object, memory_order_acquire);
        if (!object || (slots->slots[i].hash == hash && equal(object, key)))
            return object;
    }
}

static ALWAYS_INLINE const void *unique(UniqueTable *table, uint64_t hash, const void *key,
                                        UniqueEqual equal, UniqueCreate create) {
    const void *object = unique_find(table, hash, key, equal);
    return LIKELY(object) ? object : unique_insert(table, hash, key, equal, create);
}
