// The solver's memory: a cell for each value, links along which states flow from cell to cell, and
// the queue of ops that must look at their states again. It knows nothing of control: solver.c
// decides which blocks are reached and which cells are linked.
#pragma once

#include "analysis/numbering.h"
#include "analysis/solver.h"

typedef struct Cell {
    // Null in a cell whose number belongs to a value outside the root. A cell for a result of a
    // function has one of the values that are returned.
    PlValue *value;
    uint32_t first_dependent; // or 0
    uint32_t rise_count : 28; // 0 while it has no state; for a block, 1 once it is reached
    bool is_unknown : 1;      // nothing can change its state any more
    bool is_inferred : 1;     // the latest transfer of its op gave it a state
    bool is_returned : 1;     // it stands for a result of a function
    bool is_pending : 1;      // it has risen, and its dependents have not yet heard
} Cell;

// An op that has read a cell other than through its operands, or a cell that the state flows into.
typedef struct Dependent {
    PlOp *op;
    Cell *cell;
    uint32_t next; // or 0
} Dependent;

typedef struct OpFacts {
    PlOp *next_in_queue;
    uint32_t unreached_operands; // it counts only once the op is reached
    uint32_t first_operand : 29; // in `forwarded`
    bool is_reached : 1;
    bool is_queued : 1;
    bool is_linked : 1; // along every edge that it has
} OpFacts;

struct PlAnalysis {
    PlAnalysisDef def;
    PlContext *context;
    Numbering *numbering;
    Extent extent;
    // The values' cells, by number, and then the spare ones.
    VEC(Cell) cells;
    char *states; // one for each cell that there is room for
    size_t state_size;
    OpFacts *ops;
    VEC(Dependent) dependents;
    VEC(bool) forwarded;        // going backward: for each operand, whether control hands it on
    VEC(void *) outside_states; // those given out for values that have no cell

    VEC(Cell *) pending;
    PlOp *first_queued, *last_queued;
    PlOp *current; // the op whose transfer is running, or null
};

// Every cell starts without a value and without a state. The analysis releases the numbering.
PlAnalysis *analysis_create(const PlAnalysisDef *def, Numbering *numbering, Extent extent);
// Makes room for more cells, and for all the states. From then on no cell moves.
void cells_make_room(PlAnalysis *analysis, uint32_t spare_count);

// The cell with the value's number, whether or not it is the value's yet. Null if there is none.
static inline Cell *cell_by_number(const PlAnalysis *analysis, const PlValue *value) {
    const Numbering *numbering = analysis->numbering;
    Range range = analysis->extent.values;
    uint32_t index = number_of(numbering, &numbering->values, &value->scratch) - range.start;
    return index < range.count ? &analysis->cells.items[index] : NULL;
}

// Null for a value that the analysis does not cover.
static inline Cell *cell_of(const PlAnalysis *analysis, const PlValue *value) {
    Cell *cell = cell_by_number(analysis, value);
    return cell && cell->value ? cell : NULL;
}

// For an op inside the root.
static inline OpFacts *facts_of(const PlAnalysis *analysis, const PlOp *op) {
    uint32_t number = mark_get(&analysis->numbering->marks, &op->scratch);
    return &analysis->ops[number - analysis->extent.ops.start];
}

// These take a null cell for one outside the root, which is unknown already.
void cell_set_unknown(PlAnalysis *analysis, Cell *cell);
// From now on, the state of `from` flows into `to`.
void cell_link(PlAnalysis *analysis, Cell *from, Cell *to);

// Queues the block's ops, unless it has been reached before.
void reach_block(PlAnalysis *analysis, PlBlock *block);
// Lets all states flow along their links, and gives the next op to visit, or null.
PlOp *take_queued_op(PlAnalysis *analysis);
