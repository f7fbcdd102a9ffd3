// The aliases of a file: `#map1 = affine_map<...>`.
//
// Their order is that in which the text first mentions them, which only the ops' own print hooks
// know. So a rehearsal of the printing, whose text is dropped, collects them.
#pragma once

#include "ir/attr/parts.h"
#include "ir/op.h"

typedef enum AliasKind { ALIAS_OF_TYPE, ALIAS_OF_ATTR, ALIAS_OF_LOCATION } AliasKind;

// A type, an attribute or a location, where the text has it.
typedef struct Mention {
    uint64_t subject; // the address or the location
    uint8_t kind;     // an AliasKind
    bool has_type;    // an attribute is printed with its type
    bool can_defer;   // its alias need not be defined before this place
} Mention;

// What has an alias, or contains something that has one.
typedef struct Alias {
    uint64_t subject;
    uint32_t stem; // NOT_FOUND if it has no alias itself
    uint32_t suffix;
    uint32_t depth; // an alias is defined after those of less depth, which it may mention
    uint8_t kind;
    bool is_deferred; // it may be defined after the ops
} Alias;

typedef struct Stem {
    const Str *text; // padded
    uint32_t use_count;
} Stem;

typedef struct Aliases {
    VEC(Alias) all;      // in order of first mention
    VEC(uint32_t) slots; // a hash table of 1 + an index in `all`, or 0
    VEC(Stem) stems;
    Map stems_by_origin;   // the kind that has given a stem -> its index
    VEC(uint32_t) defined; // once they are finished: those with a stem, in the order of the text
    bool is_too_deep;      // for the stack, so some are missing
} Aliases;

#define NO_ALIASES ((Aliases){.stems_by_origin = LASTING_MAP})

void aliases_note(Aliases *aliases, Mention mention);
// Ends the collecting, and numbers them.
void aliases_finish(Aliases *aliases);
void aliases_free(Aliases *aliases);

// These give null if there is none.
const Alias *alias_of_type(const Aliases *aliases, PlType *type);
const Alias *alias_of_attr(const Aliases *aliases, PlAttr *attr);
const Alias *alias_of_location(const Aliases *aliases, PlLocation location);
