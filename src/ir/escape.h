// Uses that reach into an op or a block from outside it. Valid IR has none from the IR around it,
// but an op that stands in no block may have one.
#pragma once

#include "ir/op.h"

// Whether a value or a block in the op's regions is used by an op outside it.
bool op_has_escaping_values(PlOp *op);
// The same for the block, its arguments and all that it contains.
bool block_has_escaping_values(const PlBlock *block);
