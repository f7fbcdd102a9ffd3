// The values that are one constant on every path that can run, as far as fold hooks can tell.
#pragma once

#include "analysis/solver.h"

typedef struct KnownConstant {
    PlAttr *constant;    // null if the value may vary
    const OpInfo *maker; // of the op that folded to the constant: its dialect materializes it
} KnownConstant;

// Its states are KnownConstants. Null after an error in a fold.
PlAnalysis *analyze_constants(PlOp *root);
