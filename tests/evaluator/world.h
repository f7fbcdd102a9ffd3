// The outside world: where a program's inputs come from, and what observes it.
#pragma once

#include "data.h"

// Adds to the trace.
void observe(Value value);
void observe_data(const Data *data);

// Data of the type that is drawn from the state.
Data *draw_data(uint64_t *state, PlType *type);
PlTypes result_types(PlOp *op);
// Runs an unknown op or function of this name.
Datas meet_world(const char *name, Datas operands, PlTypes types);
// The memref of a memref.global, as this run has left it so far.
Data *global_memref(PlOp *global);
// Whether the linker may choose another definition than this one, if it is one.
bool is_replaceable(PlOp *symbol);
