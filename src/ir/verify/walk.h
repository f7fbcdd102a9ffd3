// What the files of the verifier's walk share.
#pragma once

#include "ir/stamp.h"

typedef VEC(PlOp *) OpVec;

// The walk of one op, down to the isolated ops in it.
typedef struct Walk {
    PlOp *root;
    uint32_t depth;
    bool enters_isolated;
    Stamp since;          // if not zero, the isolated ops were valid before it
    const PlUse *bad_use; // the first that its value does not dominate
    OpVec symbol_users;   // they wait for the table around them
    // In a deep nest: the op at SHALLOW_DEPTH that the walk is inside, and for each region from
    // there on, its op that the walk is inside.
    PlOp *gate;
    Map open_ops;
} Walk;

static inline void take_symbol_users(Walk *walk, Walk *finished) {
    for (uint32_t i = 0; i < finished->symbol_users.count; i++)
        vec_push(&walk->symbol_users, finished->symbol_users.items[i]);
    vec_free(&finished->symbol_users);
}

// Verifies the ops of a region from `first`, which is in `block`, up to `end` or the region's own.
// The isolated ones are only listed.
bool verify_run(Walk *walk, PlBlock *block, PlOp *first, const PlOp *end, Ops *isolated);

// Returns whether several threads have found all the ops of a large function's body valid. It
// reports nothing: where it gives false, one thread finds the first error, if there is any.
bool verify_in_parallel(Walk *walk, PlRegion *body);
