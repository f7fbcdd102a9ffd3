// --mlir-pass-statistics: what each pass has done, and how often each rule has applied in it.
#pragma once

#include "common.h"

typedef struct PassCounts PassCounts;

// It starts as {0}.
typedef struct Statistics {
    PassCounts *passes;
    size_t count;
    size_t current; // the pass that is running
} Statistics;

void statistics_note_pass(Statistics *statistics, PlPassEvent event, const PlPassDef *pass,
                          PlOp *op);
// The names must last.
void statistics_note_rule(Statistics *statistics, const char *rule, const char *op_name);
// Shows them, and frees all.
void statistics_finish(Statistics *statistics);
