// What --remove-dead-values asks of an op before it takes values out of it. Ops without these
// interfaces keep theirs. docs/analysis.md is the guide.
#ifndef PLEAT_DEAD_VALUES_H
#define PLEAT_DEAD_VALUES_H

#include "pleat/builder.h"

/// An interface of an op with `flows`. Its methods are a PlCarriedValues.
#define PL_CARRIED_VALUES "pleat.carried_values"

/// Sorts what an op carries into slots, which are numbered from 0. All that is in one slot goes
/// together, as a loop's initial value, argument, yielded value and result do, and the op is valid
/// without it. Each method gives -1 for what is in no slot. No operand that is in a slot may be put
/// to another use.
typedef struct PlCarriedValues {
    /// For a result, or an argument of one of the op's regions.
    int32_t (*slot_of_value)(PlOp *op, PlValue *value);
    /// For an operand of the op itself, or of a terminator that leaves one of its regions.
    int32_t (*slot_of_operand)(PlOp *op, PlOp *user, size_t operand);
} PlCarriedValues;

/// An interface of a callable op, and of a call. Its methods are a PlSignatureEdit.
#define PL_SIGNATURE_EDIT "pleat.signature_edit"

/// A private function loses its dead arguments and results if it and all its calls have this.
typedef struct PlSignatureEdit {
    /// Takes out each argument and result whose flag is set. A function changes only its own
    /// attributes, since the pass sees to its body. A call replaces itself with a new one, and the
    /// results that go have no uses. `builder` inserts before `op`.
    void (*erase)(PlBuilder *builder, PlOp *op, const bool *arguments, const bool *results);
} PlSignatureEdit;

#endif
