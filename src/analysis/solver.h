// The dataflow solver. pleat/analysis.h has its contract; these are the same calls, unchecked.
#pragma once

#include "ir/op.h"
#include "pleat/analysis.h"

// Null after an error in a hook.
PlAnalysis *analysis_run(const PlAnalysisDef *def, PlOp *root);
void analysis_free(PlAnalysis *analysis);

// Null if nothing has reached the value.
const void *analysis_state(PlAnalysis *analysis, PlValue *value);
bool analysis_reaches(const PlAnalysis *analysis, const PlBlock *block);

// In `transfer`

// analysis_state for a value that need not be an operand: the hook runs again when it rises.
const void *analysis_read(PlAnalysis *analysis, PlValue *value);
// A null state is the unknown one.
void analysis_join(PlAnalysis *analysis, PlValue *value, const void *state);
bool analysis_is_forwarded(const PlAnalysis *analysis, uint32_t operand);
