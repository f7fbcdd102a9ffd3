// The interface through which --one-shot-bufferize handles an op on tensors. docs/bufferization.md
// is the guide.
#ifndef PLEAT_BUFFERIZE_H
#define PLEAT_BUFFERIZE_H

#include "pleat/interface.h"

/// The interface of an op that can be bufferized. Its methods are a PlBufferizable.
#define PL_BUFFERIZABLE "pleat.bufferizable"

/// Describes what an op will do with the buffer of a tensor operand after bufferization.
typedef struct PlBufferUse {
    /// The op needs the operand's elements. That includes an op that overwrites only some of them.
    bool reads;
    /// The op writes to the buffer. Pleat passes it a copy if the old elements are still needed.
    bool writes;
    /// The op finishes with each element of this operand before it writes the element at the same
    /// indices of another operand. Two such operands may therefore share a buffer.
    bool is_elementwise;
    /// `result` is a view: it covers a part of the buffer, or has a different type. If this is
    /// false, `result` is the buffer itself.
    bool is_view;
    /// The result that is stored in this buffer, or null. A result that no operand claims gets a
    /// new buffer.
    PlValue *result;
} PlBufferUse;

/// The methods of PL_BUFFERIZABLE. Leave both null for an op that only forwards tensors: a branch,
/// an op whose regions yield its results, a loop that carries its last operands, or the terminator
/// of such an op.
typedef struct PlBufferizable {
    /// Describes how the op uses one tensor operand. If this is null, every operand is only read.
    PlBufferUse (*use)(PlOp *op, size_t operand);
    /// Builds the equivalent of the op on memrefs. `operands` has a memref in place of each tensor.
    /// `results` already holds a buffer for each tensor result that reuses an operand's buffer or
    /// has a static shape. The hook must fill in the other entries, which are null. Pleat then
    /// erases the op and its regions. Returns false after an error.
    bool (*rewrite)(PlBuilder *builder, PlOp *op, PlValue *const *operands, PlValue **results);
} PlBufferizable;

#endif
