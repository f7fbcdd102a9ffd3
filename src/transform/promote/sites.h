// Where a slot's content comes from in each block, and which blocks need it as an argument.
//
// Writes meet in the iterated dominance frontier of their blocks. Those meetings that some read can
// see become arguments. The work follows the slot's own uses and arguments, and never walks the
// blocks between them, so many slots that live across many blocks cost their sum and not their
// product.
#pragma once

#include "transform/promote/slot.h"

// A reachable block that accesses the slot, or in which writes meet.
typedef struct Site {
    PlBlock *block;
    SlotUses accesses; // in order
    bool writes;
    bool reads_first; // it needs the content that it is entered with
    bool is_join;
    bool needs_argument;
    struct Site *source; // the nearest strict dominator that writes or is a join; or null
    PlValue *argument;   // the caller's, as is the next
    PlValue *outgoing;   // the content at its end
} Site;

// From a number in the walk of the dominator tree on, this site is the source.
typedef struct Stretch {
    uint32_t start;
    Site *source;
} Stretch;

typedef struct Sites {
    LIST(Site *) all; // dominators first
    LIST(Stretch) stretches;
} Sites;

// Each block's dominance frontier, worked out when first needed. It starts as {region}.
typedef struct Frontiers {
    PlRegion *region;
    bool are_known;
    Map of_block; // Blocks *
} Frontiers;

// The accesses must all stand directly in the region of the allocation, whose block is reachable.
Sites find_sites(const Slot *slot, Frontiers *frontiers);
// The site whose outgoing content is that at the end of a block. Null if the block is unreachable.
Site *source_at_end(const Sites *sites, PlBlock *block);
