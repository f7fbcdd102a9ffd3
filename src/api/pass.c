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

void pl_pipeline_verify_each(PlPipeline *pipeline, bool verify) {
    pipeline->verify_each = verify;
}

void pl_pipeline_observe(PlPipeline *pipeline, PlPassObserverFn observer, void *user_data) {
    pipeline->observer = observer;
    pipeline->observer_data = user_data;
}

PlStatus pl_pipeline_run(PlPipeline *pipeline, PlOp *op) {
    ENTER(context_of_pipeline(pipeline));
    if (!check_op(op) || !verify_op_if_changed(op) || !pipeline_run(pipeline, op) ||
        call_has_failed())
        return PL_ERROR;
    if (pipeline->verify_each)
        verify_note_valid(op);
    return PL_OK;
}

static const OptionValue *option_named(const PlPass *pass, const char *name) {
    uint32_t index = pass_option_named(pass->def, str(name));
    assert(index != NOT_FOUND);
    return &pass->options[index];
}

int64_t pl_pass_number(const PlPass *pass, const char *option) {
    return option_named(pass, option)->number;
}

const char *pl_pass_text(const PlPass *pass, const char *option) {
    return option_named(pass, option)->text.data;
}

PlStatus pl_apply_patterns(PlContext *context, PlOp *root, const PlPattern *const *patterns) {
    static const PlPattern *const no_patterns[] = {NULL};
    ENTER(context);
    if (!check_op(root) || !require(op_has(root, PL_ISOLATED), "an isolated op") ||
        !check_patterns(patterns, "the list") || !verify_op_if_changed(root))
        return PL_ERROR;
    GreedyOptions options = greedy_defaults(patterns ? patterns : no_patterns);
    options.is_lowering = false;
    options.top_down = true;
    options.regions = SIMPLIFY_REGIONS;
    return status_of(apply_patterns_greedily(root, &options) != GREEDY_FAILED);
}
