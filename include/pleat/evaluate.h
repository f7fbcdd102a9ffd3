// Evaluation, which runs IR on constants. An op can be evaluated without anything from this header
// if it has a fold, PL_STRUCTURED, or a `flows` hook that picks one path for constant operands.
// docs/evaluation.md is the guide.
#ifndef PLEAT_EVALUATE_H
#define PLEAT_EVALUATE_H

#include "pleat/builder.h"

/// Calls a function on constant arguments, and writes a constant for each result to `results`. The
/// function may be any callable op with a body, and must have `result_count` results. The call
/// takes at most `max_steps` steps, or any number if that is -1. It does not change the IR. If an
/// op cannot be evaluated, the error names the op and the cause.
PL_API PlStatus pl_evaluate(PlContext *context, PlOp *function, PlAttrs arguments,
                            int64_t max_steps, PlAttr **results, size_t result_count);

/// One execution of one op.
typedef struct PlRun PlRun;

/// The interface of an op that folds and flows cannot describe, such as a counted loop. Its methods
/// are a PlEvaluation.
#define PL_EVALUATION "pleat.evaluation"

/// The methods of PL_EVALUATION.
typedef struct PlEvaluation {
    /// Computes the op's results with the calls below, and returns whether it succeeded. The
    /// evaluator calls it instead of the op's folds. Returning true promises that this execution
    /// has no observable side effect. For an op without regions, it is called only when all
    /// operands are known.
    bool (*run)(PlRun *run, PlOp *op, void *user_data);
    /// Optional. --evaluate-constants calls it for an op that it could not evaluate as a whole. The
    /// hook may build an op for the part that needs only constants, evaluate that with
    /// pl_run_ahead, and rewrite `op` to use the result. It returns whether it changed `op`.
    bool (*fold_part)(PlRun *run, PlBuilder *builder, PlOp *op, void *user_data);
    void *user_data;
} PlEvaluation;

// Calls for a `run` hook. A call that returns false has recorded the cause, and the hook must then
// return false too.

/// Returns the constant value of an operand, or null if it is not known.
PL_API PlAttr *pl_run_operand(PlRun *run, size_t operand);
/// Sets the value of a result. A result that is not set, or is set to null, is unknown.
PL_API bool pl_run_set_result(PlRun *run, size_t result, PlAttr *constant);
/// Runs one of the op's regions until control leaves it, and writes the `yielded_count` operands of
/// the terminator to `yielded`. In `arguments` and in `yielded`, null means an unknown value.
PL_API bool pl_run_region(PlRun *run, size_t region, PlAttrs arguments, PlAttr **yielded,
                          size_t yielded_count);
/// Records why the op cannot be evaluated, such as "divides by zero", and returns false.
PL_API bool pl_run_fail(PlRun *run, const char *cause);

// Calls for a `fold_part` hook

/// Evaluates a newly built op whose operands are constants, and erases it. It writes a constant
/// value for each of the op's results to `values`. Returns false if the evaluation fails, or would
/// exceed the pass's `max-growth` or `max-steps`.
PL_API bool pl_run_ahead(PlRun *run, PlOp *part, PlValue **values);

#endif
