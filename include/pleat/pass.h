// Running passes and patterns.
#ifndef PLEAT_PASS_H
#define PLEAT_PASS_H

#include "pleat/definition.h"

/// An empty pipeline for ops of this name, or, for null or "any", for any isolated op.
PL_API PlPipeline *pl_pipeline_create(PlContext *context, const char *anchor);
/// Null does nothing.
PL_API void pl_pipeline_destroy(PlPipeline *pipeline);
/// Appends passes: "canonicalize{top-down=false},func.func(cse)". After an error the pipeline is as
/// it was.
PL_API PlStatus pl_pipeline_add(PlPipeline *pipeline, const char *passes);
/// Whether IR that a pass has changed is verified after it. The default is true.
PL_API void pl_pipeline_verify_each(PlPipeline *pipeline, bool verify);

typedef enum PlPassEvent {
    PL_BEFORE_PASS,
    PL_AFTER_PASS_CHANGED,
    PL_AFTER_PASS_UNCHANGED,
} PlPassEvent;

typedef void (*PlPassObserverFn)(PlPassEvent event, const PlPassDef *pass, PlOp *op,
                                 void *user_data);

/// The observer hears of each run of a pass. Passes then run one at a time, on one thread.
PL_API void pl_pipeline_observe(PlPipeline *pipeline, PlPassObserverFn observer, void *user_data);
/// Verifies the op, unless nothing has changed since it last was, and runs the passes on it.
PL_API PlStatus pl_pipeline_run(PlPipeline *pipeline, PlOp *op);

// In a pass

/// The value of one of its options: an int, 0 or 1 for a bool, or the index of a choice.
PL_API int64_t pl_pass_number(const PlPass *pass, const char *option);
/// The same as text.
PL_API const char *pl_pass_text(const PlPass *pass, const char *option);
/// Folds what is inside `root`, applies the patterns, and erases dead code, until nothing changes.
/// The list ends with null.
PL_API PlStatus pl_apply_patterns(PlContext *context, PlOp *root, const PlPattern *const *patterns);

#endif
