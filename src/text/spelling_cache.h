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

// Eight bytes of the text from `offset` on, with zeros for those past its end.
static inline uint64_t spelling_word(Str text, size_t offset) {
    uint64_t word;
    memcpy(&word, text.data + offset, sizeof word);
    size_t left = text.length - offset;
    return left >= sizeof word ? word : word & ((UINT64_C(1) << (8 * left)) - 1);
}

// Where the text is, or would go in the place of another.
static inline Spelling *spelling_slot(SpellingCache *cache, Str text) {
    uint64_t hash = 0;
    for (size_t offset = 0; offset < text.length; offset += sizeof hash)
        hash = hash_combine(hash, spelling_word(text, offset));
    return &cache->slots[(hash >> 40) % SPELLING_CACHE_SIZE];
}

static inline bool spelling_is(const Spelling *slot, Str text) {
    if (slot->text.length != text.length)
        return false;
    for (size_t offset = 0; offset < text.length; offset += sizeof(uint64_t)) {
        if (spelling_word(slot->text, offset) != spelling_word(text, offset))
            return false;
    }
    return true;
}
