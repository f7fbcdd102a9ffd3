// Hashing of words and of bytes. No output may depend on a hash, since pointers are hashed.
#pragma once

#include "support/list.h"

static inline uint64_t hash_combine(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_pointer(uint64_t hash, const void *pointer) {
    return hash_combine(hash, (uintptr_t)pointer);
}

uint64_t hash_bytes(const void *bytes, size_t size);

#define hash_list(hash, list)                                                                    \
    ((list).count ? hash_combine(hash, hash_bytes((list).items, (list).count * ITEM_SIZE(list))) \
                  : (hash))
