// What the aliases of a text stand for. Debug information has them by the hundred thousand, with
// names that count up: #loc1, #loc2. Such neighbours share one entry of the table of names, which
// so stays small enough for the cache. A table starts as {0}.
#pragma once

#include "ir/attr/location.h"
#include "text/parse/name_table.h"

// A type, an attribute or a location, in one word. The alias of a location needs no attribute.
typedef uint64_t AliasMeaning;

enum { NO_MEANING = 0, LOCATION_TAG = 2 };

static inline AliasMeaning meaning_of_location(PlLocation location) {
    return location_is_packed(location) ? location : location | LOCATION_TAG;
}

static inline bool means_location(AliasMeaning meaning) {
    return location_is_packed(meaning) || (meaning & LOCATION_TAG);
}

static inline PlLocation meant_location(AliasMeaning meaning) {
    return location_is_packed(meaning) ? meaning : meaning & ~(AliasMeaning)LOCATION_TAG;
}

static inline PlAttr *meant_attr(AliasMeaning meaning) {
    return means_location(meaning) ? attr_location(meant_location(meaning))
                                   : (PlAttr *)(uintptr_t)meaning;
}

typedef struct AliasSlot {
    const char *text; // what follows the `=`, or null if the alias is not defined
    AliasMeaning meaning;
} AliasSlot;

typedef struct AliasTable {
    NameTable pages;
} AliasTable;

// A name is a slice of the padded source, with its `#` or `!`. Null if it has no slot yet.
AliasSlot *alias_table_find(const AliasTable *table, Str name);
// A slot starts as {0}, and lasts as long as the table.
AliasSlot *alias_table_slot(AliasTable *table, Str name);
void alias_table_free(AliasTable *table);
