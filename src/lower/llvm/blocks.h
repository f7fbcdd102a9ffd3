// New blocks and branches, for the ops that become control flow.
#pragma once

#include "lower/llvm/types.h"

// Declines an op whose region cannot have several blocks.
bool can_split_at(const PlOp *op);
// Splits the op's block just before it, and gives the first half, which has no terminator. The op
// starts the second half, which has no arguments.
PlBlock *split_before(PlOp *op);
// A new block just before `next`.
PlBlock *add_block_before(PlBlock *next, Types types, PlLocation location);

void build_llvm_br(PlBuilder *builder, PlBlock *target, Values operands);
// Only the second target takes operands.
void build_llvm_cond_br(PlBuilder *builder, PlValue *condition, PlBlock *if_true, PlBlock *if_false,
                        Values false_operands);
