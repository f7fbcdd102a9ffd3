#include "text/parse/phrases.h"

#include "text/parse/spelling_cache.h"

// The table grows with the phrases that it has, so a text with few keeps it in the cache.
enum { FEWEST_SLOTS = 64, MOST_SLOTS = 1 << 13, SLOTS_PER_PHRASE = 16 };

struct Phrase {
    uint32_t meaning_size, length;
    char bytes[]; // the meaning, and then the text
};

static Str text_of(const Phrase *phrase) {
    return (Str){phrase->bytes + phrase->meaning_size, phrase->length};
}

static void forget(PhraseSlot *slot) {
    const Phrase *phrase = slot->phrase;
    slot->phrase = NULL;
    if (phrase)
        memory_free(phrase, sizeof *phrase + phrase->meaning_size + phrase->length);
}

Phrases *phrases_create(void) {
    Phrases *phrases = NEW(Phrases);
    phrases->slots = memory_allocate_zeroed(FEWEST_SLOTS * sizeof(PhraseSlot));
    phrases->slot_count = FEWEST_SLOTS;
    return phrases;
}

void phrases_destroy(Phrases *phrases) {
    for (uint32_t i = 0; i < phrases->slot_count; i++)
        forget(&phrases->slots[i]);
    memory_free(phrases->slots, phrases->slot_count * sizeof(PhraseSlot));
    held_attrs_release(&phrases->held);
    DELETE(phrases);
}

static inline uint32_t hash_of(Str text) {
    enum { LONGEST_HASHED_BY_WORDS = 40 };
    uint64_t hash = text.length <= LONGEST_HASHED_BY_WORDS ? spelling_hash(text)
                                                           : hash_bytes(text.data, text.length);
    return (uint32_t)(hash >> 32);
}

static inline PhraseSlot *slot_for(const Phrases *phrases, uint32_t hash) {
    return &phrases->slots[hash & (phrases->slot_count - 1)];
}

Recall phrase_recall(Phrases *phrases, Str text) {
    uint32_t hash = hash_of(text);
    PhraseSlot *slot = slot_for(phrases, hash);
    if (slot->hash == hash && slot->phrase && str_equal(text_of(slot->phrase), text))
        return (Recall){slot->phrase->bytes};
    bool was_missed = slot->missed_hash == hash;
    slot->missed_hash = hash;
    return (Recall){NULL, was_missed};
}

static void grow(Phrases *phrases) {
    PhraseSlot *old_slots = phrases->slots;
    uint32_t old_count = phrases->slot_count;
    phrases->slots = memory_allocate_zeroed(2 * (old_count * sizeof(PhraseSlot)));
    phrases->slot_count = 2 * old_count;
    for (uint32_t i = 0; i < old_count; i++) {
        if (old_slots[i].phrase)
            *slot_for(phrases, old_slots[i].hash) = old_slots[i];
    }
    memory_free(old_slots, old_count * sizeof(PhraseSlot));
}

void *phrase_store(Phrases *phrases, Str text, size_t meaning_size) {
    if (phrases->slot_count < MOST_SLOTS &&
        ++phrases->stored_count * SLOTS_PER_PHRASE > phrases->slot_count)
        grow(phrases);
    uint32_t hash = hash_of(text);
    PhraseSlot *slot = slot_for(phrases, hash);
    forget(slot);
    slot->hash = hash;
    Phrase *phrase = slot->phrase = memory_allocate(sizeof *phrase + meaning_size + text.length);
    *phrase = (Phrase){(uint32_t)meaning_size, (uint32_t)text.length};
    memcpy(phrase->bytes + meaning_size, text.data, text.length);
    return phrase->bytes;
}

void phrases_hold(Phrases *phrases, PlAttr *attr) {
    held_attrs_add(&phrases->held, attr);
}

Position guess_closing(Position start, signed char closing, size_t longest) {
    signed char opening = (signed char)*start;
    uint32_t depth = 1;
    for (Position at = start + 1; (size_t)(at - start) < longest;) {
        Chunk c = *(const Chunk *)at;
        uint32_t count = leading_matches((c != opening) & (c != closing) & (c >= ' '));
        at += count;
        if (count == sizeof(Chunk))
            continue;
        if (*at == opening)
            depth++;
        else if (*at != closing)
            return NULL;
        else if (at[-1] != '-' && --depth == 0)
            return at + 1;
        at++;
    }
    return NULL;
}
