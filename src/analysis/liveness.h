// Which values a program needs. A value is live if an effect, a branch, or what a caller outside
// can see depends on it, or if it cannot be taken out: so whatever uses a dead value can go too.
#pragma once

#include "analysis/solver.h"
#include "pleat/dead_values.h"

extern PlInterfaceKey carried_values_key, signature_edit_key;

// The functions inside `root` whose signatures may change, each with its calls (an Ops *). It is in
// scratch memory.
Map find_editable_functions(PlOp *root);

// Null after an error.
PlAnalysis *analyze_liveness(PlOp *root, const Map *editable_functions);
bool value_is_live(PlAnalysis *liveness, PlValue *value);
// Whether the op has an effect, ends a block, or gives a value that is live.
bool op_is_live(PlAnalysis *liveness, PlOp *op);

// The results of the op, and the arguments of its regions.
Values op_results_and_arguments(PlOp *op);
// The terminators that leave its regions.
Ops op_exits(PlOp *op);
// Those of them that return.
Ops function_returns(PlOp *function);
// For each slot of an op that has PL_CARRIED_VALUES, whether all that is in it is dead.
Bools find_dead_slots(PlAnalysis *liveness, PlOp *op);

static inline bool slot_is_dead(Bools dead_slots, int32_t slot) {
    return slot >= 0 && (uint32_t)slot < dead_slots.count && dead_slots.items[slot];
}
