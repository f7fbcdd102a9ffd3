// An op on symbols gives an affine symbol wherever it stands, but what it is lowered to may give
// one only at the top of the affine scope.
#pragma once

#include "ir/op.h"

// After a lowering: moves the ops behind each symbol that has become invalid to the top.
void restore_affine_symbols(PlOp *root);
