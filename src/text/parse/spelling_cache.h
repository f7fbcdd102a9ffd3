// Remembers what a piece of text stood for when it was last read, so that an op's name or a type
// that comes again and again costs one comparison. The text must be padded.
#pragma once

#include "support/hash.h"
#include "support/str.h"

typedef struct Spelling {
    Str text;
    const void *meaning;
} Spelling;

enum { SPELLING_CACHE_SIZE = 512 };

typedef struct SpellingCache {
    Spelling slots[SPELLING_CACHE_SIZE];
} SpellingCache;

// Short texts are hashed and compared a word at a time, with no loop for the last bytes.

// At most eight bytes, with zeros for those past the end.
static inline uint64_t spelling_word(const char *bytes, size_t count) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return count >= sizeof word ? word : word & ((UINT64_C(1) << (8 * count)) - 1);
}

// Its high bits are the good ones.
static inline uint64_t spelling_hash(Str text) {
    uint64_t hash = 0;
    for (; text.length > sizeof hash; text = str_drop(text, sizeof hash))
        hash = hash_combine(hash, spelling_word(text.data, sizeof hash));
    hash = hash_combine(hash, spelling_word(text.data, text.length));
    return hash * 0x9E3779B97F4A7C15U;
}

static inline bool spellings_equal(Str a, Str b) {
    if (a.length != b.length)
        return false;
    size_t done = 0;
    for (; a.length - done > sizeof(uint64_t); done += sizeof(uint64_t)) {
        if (memcmp(a.data + done, b.data + done, sizeof(uint64_t)) != 0)
            return false;
    }
    size_t left = a.length - done;
    return spelling_word(a.data + done, left) == spelling_word(b.data + done, left);
}

// Where the text, which is not empty, is or would go in the place of another.
static inline Spelling *spelling_slot(SpellingCache *cache, Str text) {
    return &cache->slots[(spelling_hash(text) >> 40) % SPELLING_CACHE_SIZE];
}

static inline bool spelling_is(const Spelling *slot, Str text) {
    return spellings_equal(slot->text, text);
}
