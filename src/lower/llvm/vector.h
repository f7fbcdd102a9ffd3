// The vector dialect's patterns. They take the ops that LLVM has; src/lower/vector reduces the
// others to those.
#pragma once

#include "dialect/vector/ops.h"
#include "lower/llvm/one_to_one.h"

typedef struct VectorOptions {
    bool reassociates_reductions;
    bool has_32_bit_indices;
    bool uses_vector_alignment;
} VectorOptions;

// All off under --convert-to-llvm.
VectorOptions vector_options(void);

extern const LlvmPatterns vector_lanes_to_llvm, vector_accesses_to_llvm;
extern const LlvmPatterns vector_reductions_to_llvm, vector_print_to_llvm;

// What the op's result becomes, if that is a scalar or a vector; null for an array.
static inline PlType *flat_result_type(PlOp *op) {
    return type_rank(op_type(op)) <= 1 ? converted_type(op_type(op)) : NULL;
}
