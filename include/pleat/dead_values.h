// The interfaces that let --remove-dead-values remove an op's operands, arguments and results. An
// op without them keeps all of those. docs/analysis.md is the guide.
#ifndef PLEAT_DEAD_VALUES_H
#define PLEAT_DEAD_VALUES_H

#include "pleat/builder.h"

/// The interface of an op that carries values through its regions. The op must have a `flows` hook.
/// Its methods are a PlCarriedValues.
#define PL_CARRIED_VALUES "pleat.carried_values"

/// Groups the values that an op carries into slots, numbered from 0. A slot holds everything that
/// must be removed together, such as a loop's initial value, block argument, yielded value and
/// result. The op must stay valid without the slot, and must not use an operand in a slot for
/// anything else. Each method returns a slot's number, or -1 for something that is in no slot.
typedef struct PlCarriedValues {
    /// Returns the slot of a result, or of an argument of one of the op's regions.
    int32_t (*slot_of_value)(PlOp *op, PlValue *value);
    /// Returns the slot of an operand of `user`, which is the op itself or a terminator that leaves
    /// one of its regions.
    int32_t (*slot_of_operand)(PlOp *op, PlOp *user, size_t operand);
} PlCarriedValues;

/// The interface of a function or a call whose arguments and results can be removed. Its methods
/// are a PlSignatureEdit.
#define PL_SIGNATURE_EDIT "pleat.signature_edit"

/// The pass removes the dead arguments and results of a private function if the function and all
/// its calls have this interface.
typedef struct PlSignatureEdit {
    /// Removes each argument and result whose flag is true. For a function, change only its
    /// attributes, since the pass updates the body. For a call, replace it with a new call; the
    /// removed results have no uses. `builder` inserts before `op`.
    void (*erase)(PlBuilder *builder, PlOp *op, const bool *arguments, const bool *results);
} PlSignatureEdit;

#endif
