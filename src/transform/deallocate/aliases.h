// Which memrefs of a function may lie in one allocation.
//
// Memrefs that an op or a flow of control connects are in one group. All that come from outside,
// as arguments and globals do, are in one group too.
#pragma once

#include "dialect/memref/ops.h"
#include "transform/deallocate/deallocate.h"

// In scratch memory.
typedef struct Aliases {
    const DeallocationOptions
        *convention; // that calls follow; or null, if they may return anything
    Map leaders;     // memref -> another in its group
    Map bases;       // the cache of memref_base
} Aliases;

Aliases find_aliases(PlOp *root, const DeallocationOptions *convention);
// The same for any two memrefs that may alias.
const void *alias_group(Aliases *aliases, PlValue *memref);
// What a chain of views starts from. Memrefs with one base surely lie in one allocation.
PlValue *memref_base(Aliases *aliases, PlValue *memref);
// For a base that is sure to be no other such base: its allocation, or one thing for all that come
// from outside. Otherwise null.
const void *distinct_source(const Aliases *aliases, PlValue *base);
bool memrefs_may_alias(Aliases *aliases, PlValue *a, PlValue *b);

// Whether the op that gives the value has this effect on it, and whether an op has it on an
// operand.
bool is_allocated_by_its_op(PlValue *value);
bool op_frees(PlOp *op, PlValue *operand);
// The memref that the op writes into another memref, or null.
PlValue *stored_memref(PlOp *op);
// Whether control hands values to the op's regions and results, so that more can be handed along.
bool op_forwards_values(PlOp *op);
