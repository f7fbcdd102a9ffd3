// The functions inside an analysis's root, and whether all their calls can be seen.
#pragma once

#include "analysis/cells.h"

// A callable op with a body.
typedef struct Callee {
    bool has_unknown_callers;
    // One of its return ops, or null. It has a cell for each operand of that, which stands between
    // all its returns and all its calls.
    PlOp *a_return;
    Cell *results;
} Callee;

typedef struct Callees {
    Map by_op; // in scratch memory
    uint32_t result_count;
} Callees;

// `callables` are all the callable ops with bodies inside `root`. The cells are left null.
Callees find_callees(PlOp *root, Ops callables, bool may_miss_calls);

static inline uint32_t callee_result_count(const Callee *callee) {
    return callee->a_return ? callee->a_return->operand_count : 0;
}
