// Applying a body at each point of a grid of loops. Every operand is first seen through an array
// with the grid's shape, so what is left is the same for a matmul, a pad or an addition of tensors.
//
// The outcome is that of running the loops in order. A body whose ops all have arithmetic for one
// element is compiled and runs over rows (rows.c). Any other is interpreted at each point.
#pragma once

#include "evaluate/run.h"
#include "ir/affine/map.h"

// At each point, the value is that element of the view.
typedef struct GridInput {
    PlValue *value;
    Array view;
} GridInput;

typedef struct GridOutput {
    PlValue *yielded;
    Array view;
    PlValue *previous; // gets the element as it is so far; or null
} GridOutput;

typedef struct Grid {
    Ints trips;
    // For each loop, whether no element is written on two of its trips, or read on another. Such a
    // loop may be run in any order, and at once.
    Bools is_independent;
    LIST(GridInput) inputs;
    LIST(GridOutput) outputs;
    Ops ops;         // without the terminator
    bool is_aliased; // an input is memory that an output writes to
} Grid;

typedef struct LoopCounter {
    PlValue *value;
    uint32_t loop;
} LoopCounter;

// Makes a value count the trips of one loop, from `first` on.
bool grid_add_counter(PlRun *run, Grid *grid, LoopCounter counter, int64_t first);
// Takes the ops of a block, but for those whose result is an input. It fails if there are more
// blocks, or the block has no terminator.
bool grid_set_body(PlRun *run, Grid *grid, PlRegion *region);
// Fills the outputs.
bool grid_run(PlRun *run, const Grid *grid);
// For a grid without outputs: makes an array of what each of these values is at each point.
bool grid_collect(PlRun *run, Grid *grid, Values values, Array *arrays);
// Shortens to one trip each loop that would compute the same on every trip, into other elements.
void grid_drop_repeats(Grid *grid, Bools may_drop);

// Steps to the next point in the order of the loops. False after the last.
bool grid_next_point(Ints trips, int64_t *point);

// Runs a compiled body. It gives false, without a failure, if the body cannot be compiled.
bool grid_run_rows(PlRun *run, const Grid *grid);

// An op whose operands are indexed by maps, and whose first region is the body (structured.c).

typedef struct IndexedOp {
    const AffineMap *maps; // for each operand
    uint32_t init_count;   // the last operands
    LIST(LoopCounter) counters;
} IndexedOp;

// It must be valid as a linalg.generic with these maps would be.
bool run_indexed_op(PlRun *run, const IndexedOp *indexed);
