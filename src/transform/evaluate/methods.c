#include "transform/evaluate/methods.h"

#include "dialect/linalg/ops.h"

PlInterfaceKey evaluation_key = {
    PL_EVALUATION,
    ATTACHMENTS(affine_evaluations, arith_evaluations, complex_evaluations, linalg_evaluations,
                llvm_evaluations, math_evaluations, memref_evaluations, scf_evaluations,
                shaped_evaluations, tensor_evaluations, vector_evaluations,
                vector_memory_evaluations, vector_reduction_evaluations),
};

const PlEvaluation *op_evaluation(const PlOp *op) {
    const PlEvaluation *own = op_interface(op, &evaluation_key);
    return own || !linalg_is_structured(op) ? own : &structured_evaluation;
}
