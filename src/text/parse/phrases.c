#include "text/parse/phrases.h"

#include "text/parse/spelling_cache.h"

enum { FEWEST_SLOTS = 16, MOST_SLOTS = 1 << 13, TEXT_PER_SLOT = 256 };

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

Phrases *phrases_create(size_t document_length) {
    Phrases *phrases = NEW(Phrases);
    uint32_t count = FEWEST_SLOTS;
    while (count < MOST_SLOTS && count < document_length / TEXT_PER_SLOT)
        count *= 2;
    phrases->slots = memory_allocate_zeroed(count * sizeof(PhraseSlot));
    phrases->slot_count = count;
    return phrases;
}

void phrases_destroy(Phrases *phrases) {
    for (uint32_t i = 0; i < phrases->slot_count; i++)
        forget(&phrases->slots[i]);
    memory_free(phrases->slots, phrases->slot_count * sizeof(PhraseSlot));
    held_attrs_release(&phrases->held);
    DELETE(phrases);
}

Recall phrase_recall(Phrases *phrases, Str text) {
    enum { LONGEST_HASHED_BY_WORDS = 40 };
    uint64_t wide_hash = text.length <= LONGEST_HASHED_BY_WORDS
                             ? spelling_hash(text)
                             : hash_bytes(text.data, text.length);
    uint32_t hash = (uint32_t)(wide_hash >> 32);
    PhraseSlot *slot = &phrases->slots[hash & (phrases->slot_count - 1)];
    if (slot->phrase && str_equal(text_of(slot->phrase), text))
        return (Recall){slot->phrase->bytes, slot};
    bool was_missed = slot->missed_hash == hash;
    slot->missed_hash = hash;
    return (Recall){NULL, slot, was_missed};
}

void *phrase_store(PhraseSlot *slot, Str text, size_t meaning_size) {
    forget(slot);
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
