// Teaching --one-shot-bufferize about an op on tensors. docs/bufferization.md is the guide.
#ifndef PLEAT_BUFFERIZE_H
#define PLEAT_BUFFERIZE_H

#include "pleat/interface.h"

/// An interface of an op.
#define PL_BUFFERIZABLE "pleat.bufferizable"

/// What an op does with the buffer of a tensor operand, once it works on memrefs.
typedef struct PlBufferUse {
    /// It needs the operand's elements. An op that overwrites only some of them does.
    bool reads;
    /// It writes to the buffer. Pleat gives it a copy if the old elements are still needed.
    bool writes;
    /// It is done with an element of this operand before it writes the element at the same indices
    /// of another, so two such operands may be one buffer.
    bool is_elementwise;
    /// The result is a part of the buffer, or has another type. Otherwise it is the buffer itself.
    bool is_view;
    /// The result that lives in this buffer, or null. A result that no operand names has a new one.
    PlValue *result;
} PlBufferUse;

/// The methods of PL_BUFFERIZABLE. An op that only passes tensors along leaves both null: one whose
/// regions yield its results, a loop that carries its last operands, their terminators, a branch.
typedef struct PlBufferizable {
    /// Is asked about each tensor operand. If it is null, each is only read.
    PlBufferUse (*use)(PlOp *op, size_t operand);
    /// Builds ops that do the op's work on `operands`, which has a memref in the place of each
    /// tensor. `results` already holds the buffer of each tensor result that is an operand's
    /// buffer, or a new one of a static shape. The hook fills in the others, which are null. Pleat
    /// then erases the op with its regions. Returns false after an error.
    bool (*rewrite)(PlBuilder *builder, PlOp *op, PlValue *const *operands, PlValue **results);
} PlBufferizable;

#endif
