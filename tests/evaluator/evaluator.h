// The tests' evaluator. It runs a function by what MLIR says its ops mean, and shares no code with
// Pleat's folds. It knows poison, undefined behaviour, bounds, data races and live stack memory.
//
// An op of an unknown dialect, or a call of a function whose body cannot be relied on, is the
// outside world: it sees its operands, writes to those that are memrefs, and gives arbitrary
// results.
#pragma once

#include "value.h"

typedef enum Ending {
    RETURNED,
    ASSERTION_FAILED,
    UNDEFINED,
    OUT_OF_STEPS,
    UNKNOWN, // the evaluator lacks an op or a type, or the data is too large
} Ending;

// What the arguments, and the results of the outside world, are drawn from.
typedef struct Inputs {
    uint64_t seed;
    PlInts notable;  // small numbers from the program, which make good sizes and indices
    bool is_printed; // whether only what vector.print shows is observed
} Inputs;

enum { LONGEST_TRACE = 1 << 16, MOST_STEPS = 1 << 17 };

typedef struct Behaviour {
    Ending ending;
    char reason[128];
    uint32_t steps;
    int deepest_pile; // the most stack slots from one op that were live at once
    int live_buffers; // on the heap, at the end
    bool has_tensors;
    // All that was observed: by the outside world, in the results, and in the arguments' memory.
    size_t length;
    Value trace[LONGEST_TRACE];
} Behaviour;

// Runs the function as a specification. Where the program leaves a value open, as in the last bits
// of a sine or the order of a sum, the trace says so, and what is computed from that value is
// poison.
void specify(PlOp *function, Inputs inputs, Behaviour *behaviour);
// Runs it as one implementation of `original`, on the arguments that `specify` gives to that. A
// tensor is copied to a memref where the function has come to take one.
void implement(PlOp *function, PlOp *original, Inputs inputs, Behaviour *behaviour);

// The scalars and sizes of those arguments, in words that last until the next call.
const char *describe_arguments(PlOp *function, Inputs inputs);

// Null if `after` is one of the behaviours that `before` allows, and else how it is not. `before`
// must be defined.
const char *find_departure(const Behaviour *after, const Behaviour *before);

static inline bool is_defined(const Behaviour *behaviour) {
    return behaviour->ending <= ASSERTION_FAILED;
}

// Draws a number below the limit, and steps the state.
uint64_t draw(uint64_t *state, uint64_t limit);
// An arbitrary scalar. It is never poison, and mostly small enough to keep float arithmetic exact.
Value draw_value(uint64_t *state, Type type, bool is_index, PlInts notable);
