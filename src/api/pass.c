#include "api/check.h"
#include "ir/verify/verify.h"
#include "pass/pipeline.h"
#include "rewrite/greedy.h"

static PlContext *context_of_pipeline(const PlPipeline *pipeline) {
    return pipeline ? pipeline->context : NULL;
}

PlPipeline *pl_pipeline_create(PlContext *context, const char *anchor) {
    ENTER_OR(context, NULL);
    PlPipeline *pipeline = pipeline_create();
    if (!anchor || pipeline_set_anchor(pipeline, str(anchor)))
        return pipeline;
    pipeline_destroy(pipeline);
    return NULL;
}

void pl_pipeline_destroy(PlPipeline *pipeline) {
    ENTER_OR(context_of_pipeline(pipeline), );
    pipeline_destroy(pipeline);
}

PlStatus pl_pipeline_add(PlPipeline *pipeline, const char *passes) {
    ENTER(context_of_pipeline(pipeline));
    return status_of(require(passes, "the text of passes") && pipeline_add(pipeline, str(passes)));
}

PlStatus pl_pipeline_print(PlPipeline *pipeline, PlWriteFn write, void *user_data) {
    ENTER(context_of_pipeline(pipeline));
    Str text = pipeline_text(pipeline);
    return status_of(
        require(write, "a write function") &&
        (write(text.data, text.length, user_data) || refuse("the output was refused")));
}

void pl_pipeline_verify_each(PlPipeline *pipeline, bool verify) {
    if (pipeline)
        pipeline->verify_each = verify;
}

void pl_pipeline_observe(PlPipeline *pipeline, PlPassObserverFn observer, void *user_data) {
    if (!pipeline)
        return;
    pipeline->observer = observer;
    pipeline->observer_data = user_data;
}

PlStatus pl_pipeline_run(PlPipeline *pipeline, PlOp *op) {
    ENTER(context_of_pipeline(pipeline));
    if (!check_root(op) || !pipeline_run(pipeline, op) || call_has_failed())
        return PL_ERROR;
    if (pipeline->verify_each)
        verify_note_valid(op);
    return PL_OK;
}

static const OptionValue *option_named(const PlPass *pass, const char *name) {
    static const OptionValue none = {0};
    uint32_t index = pass && name ? pass_option_named(pass->def, str(name)) : NOT_FOUND;
    return index != NOT_FOUND ? &pass->options[index] : &none;
}

int64_t pl_pass_number(const PlPass *pass, const char *option) {
    return option_named(pass, option)->number;
}

const char *pl_pass_text(const PlPass *pass, const char *option) {
    return option_named(pass, option)->text.data;
}

// The greedy driver

static GreedyOptions greedy_options(const PlGreedyOptions *given) {
    static const PlPattern *const no_patterns[] = {NULL};
    static const RegionSimplification levels[] = {
        [PL_SIMPLIFY_REGIONS] = SIMPLIFY_REGIONS,
        [PL_KEEP_REGIONS] = SIMPLIFY_NO_REGIONS,
        [PL_MERGE_BLOCKS] = SIMPLIFY_REGIONS_AND_MERGE,
    };
    GreedyOptions options = greedy_defaults(given->patterns ? given->patterns : no_patterns);
    options.adds_canonical = given->canonicalizes;
    options.is_lowering = false;
    options.top_down = !given->is_bottom_up;
    options.regions = levels[given->regions];
    if (given->max_iterations != 0)
        options.max_iterations = MAX(given->max_iterations, NO_LIMIT);
    if (given->max_rewrites > 0)
        options.max_rewrites = given->max_rewrites;
    return options;
}

static GreedyResult run_greedy_driver(PlOp *root, const PlGreedyOptions *given) {
    if (!check_op(root) || !require(op_has(root, PL_ISOLATED), "an isolated op") ||
        !require(given, "options") || !check_version(given->version, "the options") ||
        !require((unsigned)given->regions <= PL_MERGE_BLOCKS, "a PlRegionSimplification") ||
        !check_patterns(given->patterns, "the list") || !check_root(root))
        return GREEDY_FAILED;
    GreedyOptions options = greedy_options(given);
    return apply_patterns_greedily(root, &options);
}

PlStatus pl_apply_patterns(PlContext *context, PlOp *root, const PlPattern *const *patterns) {
    ENTER(context);
    return status_of(run_greedy_driver(root, &(PlGreedyOptions){PL_VERSION, patterns}) !=
                     GREEDY_FAILED);
}

PlStatus pl_apply_patterns_with(PlContext *context, PlOp *root, const PlGreedyOptions *options,
                                bool *has_converged) {
    ENTER(context);
    GreedyResult result = run_greedy_driver(root, options);
    if (has_converged)
        *has_converged = result == GREEDY_CONVERGED;
    return status_of(result != GREEDY_FAILED);
}
