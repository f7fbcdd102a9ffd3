// Defining passes, and running passes and patterns.
#ifndef PLEAT_PASS_H
#define PLEAT_PASS_H

#include "pleat/definition.h"

/// An option of a pass, which a pipeline sets as `pass{name=value}`.
typedef struct PlPassOption {
    const char *name;
    const char *summary;
    /// "bool", "int", "text", "list", or the choices with `|` between them. A list is a text whose
    /// values add up, with commas between them, if it is given several times.
    const char *kind;
    /// As a pipeline would spell it.
    const char *default_value;
} PlPassOption;

/// A pass. Like a dialect's definition, it must outlive the contexts that it is added to.
typedef struct PlPassDef {
    /// PL_VERSION.
    uint32_t version;
    /// Its name in a pipeline, and its flag.
    const char *name;
    const char *summary;
    /// The name of the only op that it can run on, or null.
    const char *anchor;
    /// Ends with an option that has no name.
    const PlPassOption *options;
    /// On an op that holds nothing but symbols, it does just what it would do on each of them, so
    /// they may be run in parallel.
    bool is_local;
    /// Works on what is inside `op`. Returns false after an error. Several threads may run it at
    /// once, on different ops.
    bool (*run)(const PlPass *pass, PlOp *op, void *user_data);
    void *user_data;
} PlPassDef;

// Pipelines

/// An empty pipeline for ops of this name, or, for null or "any", for any isolated op.
PL_API PlPipeline *pl_pipeline_create(PlContext *context, const char *anchor);
/// Null does nothing.
PL_API void pl_pipeline_destroy(PlPipeline *pipeline);
/// Appends passes: "canonicalize{top-down=false},func.func(cse)". After an error the pipeline is as
/// it was.
PL_API PlStatus pl_pipeline_add(PlPipeline *pipeline, const char *passes);
/// Writes it with all options, as pleat-opt's `--pass-pipeline` takes it.
PL_API PlStatus pl_pipeline_print(PlPipeline *pipeline, PlWriteFn write, void *user_data);
/// Whether IR that a pass has changed is verified after it. The default is true.
PL_API void pl_pipeline_verify_each(PlPipeline *pipeline, bool verify);

/// What an observer is told.
typedef enum PlPassEvent {
    PL_BEFORE_PASS,
    PL_AFTER_PASS_CHANGED,
    PL_AFTER_PASS_UNCHANGED,
} PlPassEvent;

/// Hears that `pass` is about to run on `op`, or has. It must not change the IR.
typedef void (*PlPassObserverFn)(PlPassEvent event, const PlPassDef *pass, PlOp *op,
                                 void *user_data);

/// The observer hears of each run of a pass. Passes then run one at a time, on one thread.
PL_API void pl_pipeline_observe(PlPipeline *pipeline, PlPassObserverFn observer, void *user_data);
/// Verifies the op, unless nothing has changed since it last was, and runs the passes on it.
PL_API PlStatus pl_pipeline_run(PlPipeline *pipeline, PlOp *op);

// In a pass

/// Gives the value of one of its options: an int, 0 or 1 for a bool, or the index of a choice. It
/// gives zero if the pass has no such option.
PL_API int64_t pl_pass_number(const PlPass *pass, const char *option);
/// Gives the same value as text, or null if the pass has no such option.
PL_API const char *pl_pass_text(const PlPass *pass, const char *option);

// The greedy driver. It works inside a pass and outside one.

/// Folds the ops inside `root`, applies the patterns and erases dead code, until nothing changes.
/// `root` must be isolated, and is verified first. The list ends with null.
PL_API PlStatus pl_apply_patterns(PlContext *context, PlOp *root, const PlPattern *const *patterns);

/// What the greedy driver does to blocks at the end of each iteration.
typedef enum PlRegionSimplification {
    /// It erases unreachable blocks, dead ops and dead block arguments.
    PL_SIMPLIFY_REGIONS,
    /// It does none of that.
    PL_KEEP_REGIONS,
    /// It also merges blocks that are alike.
    PL_MERGE_BLOCKS,
} PlRegionSimplification;

/// How the greedy driver works. A field that is zero means what pl_apply_patterns does.
typedef struct PlGreedyOptions {
    /// PL_VERSION.
    uint32_t version;
    /// The list ends with null.
    const PlPattern *const *patterns;
    /// Also applies the patterns of `canonicalize`.
    bool canonicalizes;
    /// Visits ops from the last to the first.
    bool is_bottom_up;
    PlRegionSimplification regions;
    /// The most times that all ops are visited. Zero means ten, and -1 sets no limit.
    int64_t max_iterations;
    /// The most patterns that apply in one iteration. Zero sets no limit.
    int64_t max_rewrites;
} PlGreedyOptions;

/// Does the same as pl_apply_patterns, with options. Reaching a limit is no error, but sets
/// `*has_converged` to false. That pointer may be null.
PL_API PlStatus pl_apply_patterns_with(PlContext *context, PlOp *root,
                                       const PlGreedyOptions *options, bool *has_converged);

#endif
