// Remembers what long pieces of text stood for: types, dictionaries and the skeletons of lines. No
// two of those end in the same character, so they share one table. Each thread that reads a part of
// a document has its own, which outlives the parsers of its pieces.
#pragma once

#include "ir/attr/attr.h"
#include "ir/attr/counted.h"
#include "text/parse/lexer.h"

typedef struct Phrase Phrase;

typedef struct PhraseSlot {
    Phrase *phrase; // or null
    uint32_t hash;  // of its text
    uint32_t missed_hash;
} PhraseSlot;

typedef struct Phrases {
    PhraseSlot *slots;
    uint32_t slot_count;
    uint32_t stored_count; // until the slots are as many as they can be
    HeldAttrs held;
} Phrases;

typedef struct Recall {
    const void *meaning; // or null; it lasts until the next phrase is stored
    bool was_missed;     // the last time too, so it is likely to come again
} Recall;

Phrases *phrases_create(void);
void phrases_destroy(Phrases *phrases);

// The text must be padded.
Recall phrase_recall(Phrases *phrases, Str text);
// Gives room for the meaning, which the caller fills in. It may take the place of another.
void *phrase_store(Phrases *phrases, Str text, size_t meaning_size);
// Keeps alive an attribute, or null, that a meaning names.
void phrases_hold(Phrases *phrases, PlAttr *attr);

// The end of the brackets that open at `start`, if they close soon and on the same line; or null.
// It is only a guess, since it takes no heed of strings.
Position guess_closing(Position start, signed char closing, size_t longest);
