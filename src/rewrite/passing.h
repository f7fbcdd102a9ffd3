// Changing what branches pass to their successors.
//
// A change to one edge moves the operands of all the later ones. So for a branch with many
// successors, the changes wait until passing_finish, which makes them all at once.
#pragma once

#include "ir/flow.h"

// It starts as {0}, and is in scratch memory. Nothing may erase or change a wide branch meanwhile.
typedef struct Passing {
    Map waiting; // an edge -> its Values, and a branch that has such an edge -> nothing
    Ops branches;
} Passing;

static inline bool branch_is_wide(const PlOp *op) {
    enum { MOST_SUCCESSORS = 64 };
    return op->successor_count > MOST_SUCCESSORS;
}

// Once for each edge.
void passing_set(Passing *passing, const PlUse *edge, Values values);
// The branches to the block no longer pass anything for these arguments.
void passing_drop(Passing *passing, PlBlock *block, Bools dropped);
void passing_finish(Passing *passing);
