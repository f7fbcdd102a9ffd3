// Telling listeners what a conversion has done. They are muted throughout, and hear only of the
// changes that last: nothing of an op that the conversion has built and erased again.
#pragma once

#include "ir/change.h"
#include "ir/journal.h"

// All of it is in scratch memory. With no audience the calls below do nothing.
typedef struct Announcer {
    Listener *audience;
    Map unheard; // the new ops that no listener has heard of
    Ops leaving; // the ops that are being erased, nested ones first
    Map silent;  // those, and the casts while it is not known whether they stay
    Ops casts;
} Announcer;

// Tells of the changes in the journal, but for those to the casts and to what is to be erased.
void announce_changes(Announcer *announcer, Checkpoint start, Ops erased, Blocks erased_blocks,
                      Ops casts);
// Tells of those erasures.
void announce_erasures(Announcer *announcer);
// Tells of the casts that are left, and of the changes in the journal that has settled them.
void announce_rest(Announcer *announcer, Checkpoint start);
