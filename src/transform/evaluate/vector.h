// What the evaluations of the vector dialect share.
#pragma once

#include "dialect/vector/ops.h"
#include "transform/evaluate/methods.h"

// Whether each shaped operand and result is an array.
bool has_plain_vectors(const PlRun *run);

// EVALUATION for an op of which that holds. The body also sees `mask`: the Array that a vector.mask
// around the op gives, or null.
#define VECTOR_EVALUATION(name)                                                                \
    static bool name##_plain(PlRun *run, PlOp *op, const Array *mask);                         \
    EVALUATION(name) {                                                                         \
        return has_plain_vectors(run) ? name##_plain(run, op, user_data) : run_folds(run, op); \
    }                                                                                          \
    static bool name##_plain(PlRun *run, PlOp *op UNUSED, const Array *mask UNUSED)

static inline const Array *operand_array(const PlRun *run, uint32_t operand) {
    return &run->operands[operand].array;
}
