// The verifier.
#pragma once

#include "ir/stamp.h"

// Verifies the op and all that it contains. Reports the first error, and returns false on it.
bool verify_op(PlOp *op);
// The same, but takes on trust the insides of the isolated ops in it, which are verified already.
bool verify_op_outside_isolated(PlOp *op);
// The same as verify_op, for an op that was valid before the stamp and has kept its attributes.
// A stamp of zero stands for the beginning of time.
bool verify_op_changed_since(PlOp *op, Stamp stamp);

// The same as verify_op, but it takes the word of verify_note_valid while no IR has changed.
bool verify_op_if_changed(PlOp *op);
// The op is valid, and has no escaping values either.
void verify_note_valid(const PlOp *op);
bool op_is_noted_valid(const PlOp *op);

// Its signature, its traits and its `verify` hook: all that needs no look inside it.
bool verify_op_alone(PlOp *op);

// Steps of the above. The first two look at nothing but the op's shape: see sound_shapes.h.
bool verify_signature(PlOp *op);
bool verify_shape_traits(PlOp *op);
bool verify_region_shapes(PlOp *op);
bool verify_other_traits(PlOp *op);
bool verify_region_traits(PlOp *op);
// That the types agree along each way into, between and out of its regions.
bool verify_flows(PlOp *op);

// For verifiers: reports "<what> are (i32), but <others> are (f32)" unless the lists are equal.
bool verify_same_types(PlOp *op, const char *what, Types types, const char *others,
                       Types other_types);
