// What the lowerings of math ops to calls share.
#pragma once

#include "dialect/func/ops.h"

// Builds an op like `op` on other operands, without its flags.
PlOp *build_like(PlBuilder *builder, PlOp *op, Values operands, Types types);
// Replaces an elementwise op on fixed vectors with one for each lane. False for any other op.
bool unroll_into_lanes(PlBuilder *builder, PlOp *op);

// The function of this name in the symbol table around `op`, which must be in `root`. If there is
// none, a private one without a body is added at the start, and `is_new` is set. Null after an
// error.
PlOp *function_for(PlOp *op, PlOp *root, const char *name, PlType *type, bool *is_new);
bool replace_with_call(PlBuilder *builder, PlOp *op, PlOp *function);
