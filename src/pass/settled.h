// Which passes would find nothing to do on an op, so that a pipeline can skip them.
//
// Only Pleat's own local passes are ever skipped, since they do nothing but change the IR. What
// they do depends on the op, on the attributes of those around it, and on symbols that they look
// up.
#pragma once

#include "ir/stamp.h"
#include "pass/pipeline.h"

typedef struct Settled {
    uint64_t passes;       // their steps' `repeat_bit`s
    bool has_read_symbols; // one of them has
} Settled;

// Gives each pass that can be skipped and stands more than once in the pipeline its `repeat_bit`.
void pipeline_find_repeats(PlPipeline *pipeline);

// What is known of the isolated ops that stand directly in one op.
typedef struct SettledChildren {
    Ops ops;
    Settled *settled; // for each of them
} SettledChildren;

// Lists the op's children anew, in scratch memory, and keeps what still holds of those that were
// there before the stamp.
SettledChildren settled_children_after(SettledChildren before, PlOp *op, Stamp stamp);
