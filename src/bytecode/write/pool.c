// Tables of byte strings.
#include "bytecode/write/writer.h"
#include "support/hash.h"

Str pool_item(const Pool *pool, uint32_t index) {
    size_t start = index > 0 ? pool->ends.items[index - 1] : 0;
    size_t end = pool->ends.items[index];
    return start < end ? (Str){pool->bytes.start + start, end - start} : str("");
}

// Items whose hashes collide take the next free key.
uint32_t pool_index(Pool *pool, Str item) {
    uintptr_t key = (uintptr_t)hash_bytes(item.data, item.length) | 1;
    for (; !map_add(&pool->by_hash, (const void *)key); key += 2) {
        uint32_t index = (uint32_t)map_find(&pool->by_hash, (const void *)key)->number;
        if (str_equal(pool_item(pool, index), item))
            return index;
    }
    map_find(&pool->by_hash, (const void *)key)->number = pool->ends.count;
    buffer_add_str(&pool->bytes, item);
    vec_push(&pool->ends, buffer_text(&pool->bytes).length);
    return pool->ends.count - 1;
}

void pool_free(Pool *pool) {
    buffer_free(&pool->bytes);
    vec_free(&pool->ends);
    map_free(&pool->by_hash);
}
