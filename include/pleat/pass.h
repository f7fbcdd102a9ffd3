// Defining passes, and running passes and patterns.
#ifndef PLEAT_PASS_H
#define PLEAT_PASS_H

#include "pleat/text.h"

/// An option of a pass, which a pipeline sets as `pass{name=value}`.
typedef struct PlPassOption {
    const char *name;
    const char *summary;
    /// One of "bool", "int", "text" and "list", or a set of choices separated by `|`. A "list" is a
    /// text option that may be given several times; its values are joined with commas.
    const char *kind;
    /// The default, written as it would be in a pipeline.
    const char *default_value;
} PlPassOption;

/// The definition of a pass. It must outlive every context that it is added to.
typedef struct PlPassDef {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// The pass's name in a pipeline, which is also its flag in pleat-opt.
    const char *name;
    const char *summary;
    /// The name of the only op that the pass can run on, or null if it can run on any.
    const char *anchor;
    /// An array of options, ended by an entry without a name.
    const PlPassOption *options;
    /// Set this if running the pass on a module is the same as running it on each function of the
    /// module separately. When an op contains only symbols, Pleat then runs the pass on those
    /// symbols in parallel.
    bool is_local;
    /// Runs the pass on the contents of `op`. Returns false after reporting an error. Several
    /// threads may call it at once, on different ops.
    bool (*run)(const PlPass *pass, PlOp *op, void *user_data);
    void *user_data;
} PlPassDef;

// Pipelines

/// Creates an empty pipeline that runs on ops named `anchor`. If that is null or "any", the
/// pipeline runs on any isolated op.
PL_API PlPipeline *pl_pipeline_create(PlContext *context, const char *anchor);
/// Frees the pipeline. Does nothing for null.
PL_API void pl_pipeline_destroy(PlPipeline *pipeline);
/// Appends the passes that a text describes, such as "canonicalize{top-down=false},func.func(cse)".
/// After an error the pipeline is unchanged.
PL_API PlStatus pl_pipeline_add(PlPipeline *pipeline, const char *passes);
/// Writes the pipeline with all its options, in the form that pleat-opt's `--pass-pipeline` takes.
PL_API PlStatus pl_pipeline_print(PlPipeline *pipeline, PlWriteFn write, void *user_data);
/// Sets whether the IR is verified after each pass that changes it. The default is true.
PL_API void pl_pipeline_verify_each(PlPipeline *pipeline, bool verify);

/// The events that a pass observer receives.
typedef enum PlPassEvent {
    PL_BEFORE_PASS,
    PL_AFTER_PASS_CHANGED,
    PL_AFTER_PASS_UNCHANGED,
} PlPassEvent;

/// Is called before and after `pass` runs on `op`. It must not change the IR.
typedef void (*PlPassObserverFn)(PlPassEvent event, const PlPassDef *pass, PlOp *op,
                                 void *user_data);

/// Sets the pipeline's observer. With an observer, passes run one at a time on one thread.
PL_API void pl_pipeline_observe(PlPipeline *pipeline, PlPassObserverFn observer, void *user_data);
/// Runs the passes on the op. The op is verified first, unless it is unchanged since it was last
/// verified.
PL_API PlStatus pl_pipeline_run(PlPipeline *pipeline, PlOp *op);
/// Gives the same text and diagnostics as pl_op_parse, pl_pipeline_run and pl_op_print in turn, in
/// less time and memory: where it can, it reads, transforms and prints one function at a time. It
/// writes nothing if the input or a pass fails. Do not call this from a hook.
PL_API PlStatus pl_pipeline_translate(PlPipeline *pipeline, const PlSource *source,
                                      const PlPrintOptions *options, PlWriteFn write,
                                      void *user_data);

// Calls for a pass's `run` hook

/// Returns an option's value as a number: the value of an int, 0 or 1 for a bool, or the index of a
/// choice. Returns zero if the pass has no such option.
PL_API int64_t pl_pass_number(const PlPass *pass, const char *option);
/// Returns an option's value as text, or null if the pass has no such option.
PL_API const char *pl_pass_text(const PlPass *pass, const char *option);

// The greedy driver. You can call it from a pass or on its own.

/// Folds the ops inside `root`, applies the patterns and erases dead code, until nothing changes.
/// `root` must be isolated from above, and is verified first. The list of patterns ends with null.
PL_API PlStatus pl_apply_patterns(PlContext *context, PlOp *root, const PlPattern *const *patterns);

/// What the greedy driver does to blocks at the end of each iteration.
typedef enum PlRegionSimplification {
    /// It erases unreachable blocks, dead ops and dead block arguments.
    PL_SIMPLIFY_REGIONS,
    /// It does none of that.
    PL_KEEP_REGIONS,
    /// It does the same as PL_SIMPLIFY_REGIONS, and also merges equivalent blocks.
    PL_MERGE_BLOCKS,
} PlRegionSimplification;

/// The options of the greedy driver. A field that is zero selects the behaviour of
/// pl_apply_patterns.
typedef struct PlGreedyOptions {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// The patterns to apply. The list ends with null.
    const PlPattern *const *patterns;
    /// Also applies the patterns of `canonicalize`.
    bool canonicalizes;
    /// Visits ops from the last to the first.
    bool is_bottom_up;
    PlRegionSimplification regions;
    /// The maximum number of iterations over all the ops. Zero means ten, and -1 sets no limit.
    int64_t max_iterations;
    /// The maximum number of patterns that apply in one iteration. Zero sets no limit.
    int64_t max_rewrites;
} PlGreedyOptions;

/// Does the same as pl_apply_patterns, with options. Reaching a limit is not an error, but sets
/// `*has_converged` to false. `has_converged` may be null.
PL_API PlStatus pl_apply_patterns_with(PlContext *context, PlOp *root,
                                       const PlGreedyOptions *options, bool *has_converged);

#endif
