// Running an op earlier than it would have run, or where it might not have run at all.
#pragma once

#include "ir/op.h"
#include "pleat/dialect.h"

// MLIR declares some ops speculatable that can trap, read out of bounds or branch on poison. What
// is a valid affine symbol follows from that declaration, so they keep it, and list this interface.
// A user's op says the same with its `is_speculatable` hook.
#define PRECONDITION "pleat.precondition"
extern PlInterfaceKey precondition_key;

typedef struct Precondition {
    // Whether the op, regions aside, is known to be defined wherever its operands are available.
    bool (*is_met)(PlOp *op);
} Precondition;

#define REQUIRES(test) INTERFACE(PRECONDITION, (&(const Precondition){test}))

// For a precondition that nothing short of running the op can check. Gives false.
bool cannot_be_shown(PlOp *op);

extern PlInterfaceKey loop_entry_key;

#define ENTERED_IF(test) INTERFACE(PL_LOOP_ENTRY, (&(const PlLoopEntry){test}))

// Whether it may run where it would not have.
bool op_is_speculatable(PlOp *op);
// The same, but for the preconditions.
bool op_is_declared_speculatable(PlOp *op);

// Whether each operand in the range is an integer constant, and so safe to branch on.
bool operands_are_never_poison(const PlOp *op, Range range);

// Whether control that enters the op comes out of it again, unless the behaviour is undefined.
bool op_surely_continues(PlOp *op);

// Whether `later` runs whenever `op` does, so that what it asserts may be assumed from `op` on.
// Only a nearby op of the same block is recognized.
bool op_surely_leads_to(PlOp *op, const PlOp *later);
