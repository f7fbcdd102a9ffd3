#include "text/parse/name_table.h"

enum { FIRST_BUCKET_COUNT = 64, BUCKET_GROWTH = 4 };

static uint32_t *bucket_of(const NameTable *table, const Name *name) {
    return &table->buckets[name->key.hash & (table->bucket_count - 1)];
}

static void link_entry(NameTable *table, uint32_t index) {
    Name *name = &table->names.items[index];
    name->older = *bucket_of(table, name);
    *bucket_of(table, name) = index + 1;
}

// At least half the buckets stay empty, since each new name is first looked for in vain.
static NOINLINE void grow(NameTable *table) {
    uint32_t count = MAX(table->bucket_count * BUCKET_GROWTH, FIRST_BUCKET_COUNT);
    memory_free(table->buckets, table->bucket_count * sizeof(uint32_t));
    table->buckets = memory_allocate_zeroed(count * sizeof(uint32_t));
    table->bucket_count = count;
    vec_reserve(&table->names, count / 2);
    for (uint32_t i = 0; i < table->names.count; i++)
        link_entry(table, i);
}

void name_table_add(NameTable *table, NameKey key, const void *meaning, uint32_t count) {
    if (UNLIKELY(table->names.count == table->bucket_count / 2))
        grow(table);
    vec_push(&table->names, (Name){key, (void *)meaning, count, 0});
    link_entry(table, table->names.count - 1);
}

bool name_table_add_all(NameTable *table, const NameTable *more) {
    uint32_t old_count = table->names.count;
    for (uint32_t i = 0; i < more->names.count; i++) {
        const Name *name = &more->names.items[i];
        if (name_table_find(table, name->key)) {
            name_table_truncate(table, old_count);
            return false;
        }
        name_table_add(table, name->key, name->meaning, name->count);
    }
    return true;
}

void name_table_truncate(NameTable *table, uint32_t count) {
    enum { BUCKETS_PER_CACHE_LINE = 16 };
    // Popping so many would touch each line of the buckets, and in no order.
    if (count == 0 && table->names.count > table->bucket_count / BUCKETS_PER_CACHE_LINE) {
        memset(table->buckets, 0, table->bucket_count * sizeof(uint32_t));
        table->names.count = 0;
    }
    while (table->names.count > count) {
        const Name *newest = &vec_pop(&table->names);
        *bucket_of(table, newest) = newest->older;
    }
}

void name_table_free(NameTable *table) {
    vec_free(&table->names);
    memory_free(table->buckets, table->bucket_count * sizeof(uint32_t));
    *table = (NameTable){0};
}
