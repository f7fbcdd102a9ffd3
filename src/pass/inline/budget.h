// How much the inliner may copy. Without a bound, each level of calls could double the code.
#pragma once

#include "pass/inline/call_graph.h"

// In ops.
typedef struct Budget {
    uint64_t left;
    Map cycles; // a function on a cycle of calls -> what is left for copies of all on that cycle
} Budget;

// `growth` is a multiple of the ops of all functions; a negative one has no bound. In scratch
// memory.
Budget budget_create(Components components, int64_t growth);
bool budget_allows(const Budget *budget, const Function *callee);
void budget_spend(Budget *budget, const Function *callee);
