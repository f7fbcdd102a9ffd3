// What a rehearsal finds. On the thread that writes, it goes straight to the aliases; another
// thread keeps it in a list.
#pragma once

#include "text/print/aliases.h"

enum { RECENT_MENTIONS = 64 };

// It holds its counted attributes, which a print hook may have just made.
typedef VEC(Mention) MentionList;

typedef struct Mentions {
    Aliases *aliases; // or null
    MentionList list;
    Mention recent[RECENT_MENTIONS]; // these need not be listed again
} Mentions;

static inline Mention mention_of_attr(PlAttr *attr, bool has_type) {
    return attr->kind == ATTR_LOCATION ? (Mention){attr->location, ALIAS_OF_LOCATION}
                                       : (Mention){(uintptr_t)attr, ALIAS_OF_ATTR, has_type};
}

// Null if it is no attribute.
static inline PlAttr *attr_in_mention(Mention mention) {
    return mention.kind == ALIAS_OF_ATTR ? (PlAttr *)(uintptr_t)mention.subject : NULL;
}

// What is released here lives until the caller drains its constants, which is after the printing.
void mention_list_free(MentionList *list);

void mention_type(Mentions *mentions, PlType *type);
void mention_attr(Mentions *mentions, PlAttr *attr, bool has_type);
void mention_location(Mentions *mentions, PlLocation location, bool can_defer);
