// The aliases of a file: `#map1 = affine_map<...>`.
//
// Their order is that in which the text first mentions them, which only the ops' own print hooks
// know. So a rehearsal of the printing, whose text is dropped, collects them.
#pragma once

#include "ir/op.h"

// A type, an attribute or a location that has an alias or contains something that has one.
typedef struct Alias {
    PlType *type;
    PlAttr *attr;
    PlLocation location; // if both are null
    Str stem;            // empty if it has no alias itself
    uint32_t suffix;
    uint32_t depth;   // an alias is defined after those of less depth, which it may mention
    uint32_t order;   // of first mention
    bool is_deferred; // it may be defined after the ops
} Alias;

typedef struct Aliases {
    Map indices;
    VEC(Alias) all;
    bool is_too_deep; // for the stack, so some are missing
} Aliases;

#define NO_ALIASES ((Aliases){.indices = LASTING_MAP})

static inline bool attr_is_aliased_kind(PlAttr *attr) {
    return attr->kind == ATTR_CUSTOM && (attr->custom.def->traits & PL_ALIASED);
}

void aliases_note_type(Aliases *aliases, PlType *type);
void aliases_note_attr(Aliases *aliases, PlAttr *attr, bool with_type);
void aliases_note_location(Aliases *aliases, PlLocation location, bool can_defer);
// Whether a rehearsal of the op could find anything, apart from its regions and its location.
bool op_may_mention_alias(PlOp *op);

// Ends the collecting: leaves in `all` only those with an alias, numbered and in order.
void aliases_finish(Aliases *aliases);
void aliases_free(Aliases *aliases);

// These give null if there is none.
const Alias *alias_of_type(const Aliases *aliases, PlType *type);
const Alias *alias_of_attr(const Aliases *aliases, PlAttr *attr);
const Alias *alias_of_location(const Aliases *aliases, PlLocation location);
