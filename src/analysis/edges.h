// Following control out of an op: along branches, into and out of regions, and through calls. The
// cells at the two ends of each edge are linked, in the direction of the analysis.
#pragma once

#include "analysis/callees.h"

typedef struct Solver {
    PlAnalysis *analysis;
    PlOp *root;
    Callees callees;
} Solver;

// Whether control may go anywhere from the op but on to the next one.
static inline bool op_has_edges(const PlOp *op) {
    return !op->next || op->region_count > 0 || op->successor_count > 0 || op->info->def->callee;
}

// Follows the edges out of the op that the states of its operands allow. Once that is all of
// them, it does nothing more.
void follow_edges(Solver *solver, PlOp *op);
// Control comes into the op's regions with values that only its transfer can know anything about.
void enter_regions_blindly(PlAnalysis *analysis, PlOp *op);
// The function in the root that the op calls, or null.
const Callee *callee_of(const Solver *solver, PlOp *op);
