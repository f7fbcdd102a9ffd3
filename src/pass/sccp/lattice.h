// What is known of each value, and the queue of ops that must look at that again.
//
// A cell only rises, from unreached through one constant to varying, so it changes at most twice.
#pragma once

#include "ir/marks.h"
#include "ir/op.h"

typedef enum Level { UNREACHED, CONSTANT, VARYING } Level;

typedef struct Cell {
    PlAttr *constant;    // null unless the level is CONSTANT
    const OpInfo *maker; // of the op that folded to the constant: its dialect materializes it
    Level level;
    uint32_t first_watcher; // or 0
} Cell;

// An op that depends on a cell other than through its operands.
typedef struct Watcher {
    PlOp *op;
    uint32_t next; // or 0
} Watcher;

typedef struct OpFacts {
    PlOp *next_in_queue;
    uint32_t unreached_operands;
    bool is_live;
    bool is_queued;
    bool is_watching; // a call: its callee's exit
} OpFacts;

// The mark of a value or an op is its index here. That of a block says whether it is live.
typedef struct Lattice {
    Marks marks;
    VEC(Cell) cells;
    VEC(OpFacts) ops;
    VEC(Watcher) watchers;
    PlOp *first_queued, *last_queued;
} Lattice;

// Everything inside `root` starts as unreached.
void lattice_init(Lattice *lattice, PlOp *root);
void lattice_free(Lattice *lattice);

// These are valid until cells are added. A value that was made since lattice_init is varying.
static inline Cell *cell_of(Lattice *lattice, const PlValue *value) {
    return &lattice->cells.items[mark_get(&lattice->marks, &value->scratch)];
}

static inline OpFacts *facts_of(Lattice *lattice, const PlOp *op) {
    return &lattice->ops.items[mark_get(&lattice->marks, &op->scratch)];
}

// Cells that belong to no value. Returns the index of the first.
uint32_t add_cells(Lattice *lattice, uint32_t count);
// Returns whether `cell` rose. It tells nobody.
bool cell_join(Cell *cell, Cell other);
void watch_cell(Lattice *lattice, Cell *cell, PlOp *op);
void wake_watchers(Lattice *lattice, const Cell *cell);

// These queue whatever depends on a value that rises.
void join_value(Lattice *lattice, PlValue *value, Cell other);
void pass_value(Lattice *lattice, PlValue *from, PlValue *to);
void vary_value(Lattice *lattice, PlValue *value);
void vary_results(Lattice *lattice, PlOp *op);
void vary_arguments(Lattice *lattice, PlBlock *block);

// Queues the block's ops, if it was not live.
void reach_block(Lattice *lattice, PlBlock *block);
// Null if the queue is empty.
PlOp *take_queued_op(Lattice *lattice);
