// Lowering an op to one llvm op, and elementwise ops on vectors of several dimensions.
#pragma once

#include "lower/llvm/types.h"

// The pattern behind a OneToOne row, which is its `user_data`.
bool lower_by_row(PlBuilder *builder, PlOp *op, void *row);
// Replaces the op with a `def` of these converted operands. The op's overflow or fast-math flags
// and its other attributes carry over, and several results are taken from a struct. An elementwise
// op on a vector of several dimensions becomes one op for each innermost vector.
bool lower_one_to_one(PlBuilder *builder, PlOp *op, const PlOpDef *def, Values operands);

// Builds the part of the result of `op` that has `type`, a scalar or a vector of one dimension.
typedef PlValue *(*BuildPiece)(PlBuilder *builder, PlOp *op, PlType *type, Values operands);
// Replaces an elementwise op of one result with its pieces: just one, unless it is an array.
bool lower_in_pieces(PlBuilder *builder, PlOp *op, BuildPiece build_piece);

// The state of a `def` that has the op's location, flags and other attributes.
PlOpState state_carrying_attrs(PlOp *op, const PlOpDef *def);
// Builds one that gives a value of `type`.
PlValue *build_carrying_attrs(PlBuilder *builder, PlOp *op, const PlOpDef *def, PlType *type,
                              Values operands);

// The op's `fastmath` property as the llvm dialect has it, or null if it has none.
PlAttr *llvm_fastmath_of(const PlOp *op);
// Declines an op on floats that LLVM has only as the integers of their bits.
bool has_llvm_floats(PlOp *op);
