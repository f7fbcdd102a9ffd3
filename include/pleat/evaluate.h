// Evaluation: running IR on constants. An op needs nothing from this header to be evaluated if it
// has a fold, PL_STRUCTURED, or `flows` that constants decide. docs/evaluation.md is the guide.
#ifndef PLEAT_EVALUATE_H
#define PLEAT_EVALUATE_H

#include "pleat/builder.h"

/// Calls a function, which is any callable op with a body, on constant arguments. It writes a
/// constant for each of the function's results, of which there must be `result_count`. It takes at
/// most `max_steps` steps, or any number if that is -1. The IR does not change. If an op cannot be
/// evaluated, the error names that op and the cause.
PL_API PlStatus pl_evaluate(PlContext *context, PlOp *function, PlAttrs arguments,
                            int64_t max_steps, PlAttr **results, size_t result_count);

/// One run of one op.
typedef struct PlRun PlRun;

/// The interface for an op that folds and flows cannot describe, such as a counted loop.
#define PL_EVALUATION "pleat.evaluation"

/// The methods of that interface.
typedef struct PlEvaluation {
    /// Gives the op's results with the calls below, and returns whether it could. It takes the
    /// place of the op's folds. Success promises that this run has no effect that others can see.
    /// Unless the op has regions, it is called only when all operands are known.
    bool (*run)(PlRun *run, PlOp *op, void *user_data);
    /// Optional. --evaluate-constants calls it for an op that it could not evaluate as a whole. It
    /// may build an op for the part that needs only constants, get that evaluated with
    /// pl_run_ahead, and rewrite `op` to use the outcome. It returns whether it has.
    bool (*fold_part)(PlRun *run, PlBuilder *builder, PlOp *op, void *user_data);
    void *user_data;
} PlEvaluation;

// In `run`. A call that returns false has recorded the cause, and the hook must return false too.

/// The constant behind an operand, or null if it is not known.
PL_API PlAttr *pl_run_operand(PlRun *run, size_t operand);
/// A result that is left out, or is given as null, is not known.
PL_API bool pl_run_set_result(PlRun *run, size_t result, PlAttr *constant);
/// Runs one of the op's regions until control leaves it. `yielded` gets the `yielded_count`
/// operands of the terminator. A null argument or operand is one that is not known.
PL_API bool pl_run_region(PlRun *run, size_t region, PlAttrs arguments, PlAttr **yielded,
                          size_t yielded_count);
/// Gives the reason why the op has no result, such as "divides by zero". It returns false.
PL_API bool pl_run_fail(PlRun *run, const char *cause);

// In `fold_part`

/// Evaluates a new op whose operands are constants, and erases it. `values` gets a constant for
/// each of its results. It returns false if that fails, or if a bound of the pass forbids it.
PL_API bool pl_run_ahead(PlRun *run, PlOp *part, PlValue **values);

#endif
