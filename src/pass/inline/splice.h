// Replacing one call with the body of its callee.
#pragma once

#include "ir/op.h"

// Whether the dialects concerned allow it, and the body fits where the call stands. casts.h sees to
// the types.
bool can_inline_call(PlOp *call, PlOp *callee);
// Erases the call. With `takes_body` the callee is left empty; otherwise its body is copied.
// Returns the calls in the inlined ops, in scratch memory.
Ops inline_call(PlOp *call, PlOp *callee, bool takes_body);

// The calls in the blocks from `first` up to `end`, which may be null, but for those in callable
// ops. The calls of a block come before those nested in its ops.
Ops calls_in_blocks(PlBlock *first, const PlBlock *end);
