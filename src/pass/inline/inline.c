// The inliner. It takes callees before their callers, and cleans each function up before inlining
// into it and after, since constants can turn indirect calls into direct ones.
#include "ir/change.h"
#include "ir/parallel.h"
#include "ir/placement.h"
#include "ir/stack.h"
#include "ir/walk.h"
#include "pass/inline/budget.h"
#include "pass/inline/call_graph.h"
#include "pass/inline/casts.h"
#include "pass/inline/splice.h"
#include "pass/pass.h"
#include "pass/pipeline.h"

enum {
    OPTION_DEFAULT_PIPELINE,
    OPTION_OP_PIPELINES,
    OPTION_MAX_ITERATIONS,
    OPTION_THRESHOLD,
    OPTION_MAX_GROWTH
};

// A call that may be inlined.
typedef struct Site {
    PlOp *call;
    Function *caller, *callee;
    uint32_t origin; // the site whose inlining brought it here, or NOT_FOUND
} Site;

typedef struct Inliner {
    const PlPass *pass;
    CallGraph graph;
    PlPipeline *default_pipeline;
    PlPipeline *op_pipelines; // its nested steps are for callable ops of their anchors
    VEC(Site) sites;
    Budget budget;
    bool is_in_cycle; // the functions that are being inlined into call each other
} Inliner;

// Cleaning up

typedef struct CleanUp {
    const Inliner *inliner;
    Functions functions;
} CleanUp;

static const PlPipeline *pipeline_for(const Inliner *inliner, const PlOp *op) {
    for (uint32_t i = 0; i < inliner->op_pipelines->steps.count; i++) {
        const PlPipeline *nested = inliner->op_pipelines->steps.items[i].nested;
        if (nested && nested->anchor == op->info)
            return nested;
    }
    return inliner->default_pipeline;
}

static bool clean_up_function(void *data, uint32_t index) {
    const CleanUp *work = data;
    Function *function = work->functions.items[index];
    if (function->is_dead || function->has_nested_functions || !op_has(function->op, PL_ISOLATED))
        return true;
    function->needs_recount = true;
    return pipeline_run(pipeline_for(work->inliner, function->op), function->op);
}

static bool clean_up(const Inliner *inliner, Functions functions) {
    Ops parents = {0};
    for (uint32_t i = 0; functions.count > 1 && i < functions.count; i++)
        list_push(&parents, op_parent(functions.items[i]->op));
    prepare_for_parallel_work(parents);
    return parallel_for(functions.count, clean_up_function, &(CleanUp){inliner, functions});
}

// Choosing

static bool has_one_reference(const Function *function) {
    return function->is_discardable && function->reference_count == 1;
}

static bool is_small_enough(const Inliner *inliner, const Site *site) {
    int64_t percent = pass_number(inliner->pass, OPTION_THRESHOLD);
    if (percent <= 0)
        return percent < 0;
    return site->callee->size * 100 / MAX(site->caller->size, 1) <= (uint64_t)percent;
}

// Whether inlining would only go round a cycle of calls again.
static bool is_recursive(const Inliner *inliner, const Site *site) {
    if (site->callee->calls_itself || list_contains(site->callee->callees, site->caller))
        return true;
    for (uint32_t i = site->origin; i != NOT_FOUND; i = inliner->sites.items[i].origin) {
        if (inliner->sites.items[i].callee == site->callee)
            return true;
    }
    return false;
}

// The callee's stack memory would stay through each level of the recursion.
static bool deepens_stack(const Inliner *inliner, const Site *site) {
    return inliner->is_in_cycle && region_allocates_stack(op_region(site->callee->op, 0));
}

static bool fits_budget(const Inliner *inliner, const Site *site) {
    if (budget_allows(&inliner->budget, site->callee))
        return true;
    if (current_context()->options.explain_folds)
        report(PL_SEVERITY_REMARK, site->call->location,
               "not inlined: the inliner has copied as much as its budget allows");
    return false;
}

// In a long chain of functions that are each called once, the first body would move again at each
// link. So the later links wait to be inlined into their caller, and bring their calls along.
static bool waits_for_caller(const Inliner *inliner, Functions component) {
    enum { MOST_MOVES = 16 };
    Function *function = component.items[0];
    if (component.count > 1 || !has_one_reference(function) ||
        pass_number(inliner->pass, OPTION_THRESHOLD) >= 0)
        return false;
    for (uint32_t i = 0; i < function->callees.count; i++)
        function->height = MAX(function->height, function->callees.items[i]->height);
    return ++function->height > MOST_MOVES;
}

// Inlining

static void add_sites(Inliner *inliner, Function *caller, Ops calls, uint32_t origin) {
    for (uint32_t i = 0; i < calls.count; i++) {
        Function *callee = called_function(&inliner->graph, calls.items[i]);
        if (callee)
            vec_push(&inliner->sites, (Site){calls.items[i], caller, callee, origin});
    }
}

// A body that is moved cannot come round again, so it is not the origin of its calls.
static bool try_site(Inliner *inliner, uint32_t index) {
    Site site = inliner->sites.items[index];
    if (site.caller->is_dead || site.callee->is_dead || is_recursive(inliner, &site))
        return false;
    recount_references(&inliner->graph, site.callee);
    bool is_last_use = has_one_reference(site.callee);
    if (!(is_last_use || fits_budget(inliner, &site)) || deepens_stack(inliner, &site) ||
        !is_small_enough(inliner, &site) || !can_inline_call(site.call, site.callee->op))
        return false;
    PlRegion *body = op_region(site.callee->op, 0);
    site.call = fit_call_to_body(site.call, body);
    if (!site.call)
        return false;
    if (!is_last_use)
        budget_spend(&inliner->budget, site.callee);
    // The call goes, and so does the return of a single block.
    site.caller->size += site.callee->size - 1 - region_has_one_block(body);
    add_sites(inliner, site.caller, inline_call(site.call, site.callee->op, is_last_use),
              is_last_use ? site.origin : index);
    add_reference(site.caller, site.callee, -1);
    copy_references(site.callee, site.caller);
    if (is_last_use) {
        drop_references(site.callee);
        site.callee->is_dead = true;
    }
    return true;
}

// Returns whether it inlined any.
static bool inline_calls_of(Inliner *inliner, Functions component) {
    for (uint32_t i = 0; i < component.count; i++)
        recount_references(&inliner->graph, component.items[i]);
    inliner->sites.count = 0;
    for (uint32_t i = 0; i < component.count; i++) {
        Function *function = component.items[i];
        function->is_dead |= function->is_discardable && function->reference_count == 0;
        if (!function->is_dead)
            add_sites(inliner, function, calls_in_blocks(op_body(function->op, 0), NULL),
                      NOT_FOUND);
    }
    bool has_inlined = false;
    for (uint32_t i = 0; i < inliner->sites.count; i++) {
        ScratchMark mark = scratch_mark();
        has_inlined |= try_site(inliner, i);
        scratch_release(mark);
    }
    for (uint32_t i = 0; has_inlined && i < component.count; i++)
        settle_affine_inputs(component.items[i]->op);
    return has_inlined;
}

static bool inline_component(Inliner *inliner, Functions component) {
    int64_t rounds_left = pass_number(inliner->pass, OPTION_MAX_ITERATIONS);
    ScratchMark mark = scratch_mark();
    bool succeeded = true;
    inliner->is_in_cycle = component.count > 1 || component.items[0]->calls_itself;
    while (succeeded && inline_calls_of(inliner, component) && --rounds_left > 0)
        succeeded = clean_up(inliner, component);
    scratch_release(mark);
    return succeeded;
}

// The first clean-up of a function depends on no other, so all are done at once.
static bool inline_all(Inliner *inliner) {
    Functions functions = inliner->graph.functions;
    Components components = call_graph_components(&inliner->graph);
    inliner->budget = budget_create(components, pass_number(inliner->pass, OPTION_MAX_GROWTH));
    bool succeeded = clean_up(inliner, functions);
    Components waiting = {0};
    for (uint32_t i = 0; succeeded && i < components.count; i++) {
        if (waits_for_caller(inliner, components.items[i]))
            list_push(&waiting, components.items[i]);
        else
            succeeded = inline_component(inliner, components.items[i]);
    }
    // Some may not have been taken in.
    while (succeeded && waiting.count > 0)
        succeeded = inline_component(inliner, vec_pop(&waiting));
    for (uint32_t i = functions.count; i-- > 0;) {
        if (functions.items[i]->is_dead)
            op_erase(functions.items[i]->op);
    }
    return succeeded;
}

static bool run_inline(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    if (!op_has(root, PL_SYMBOL_TABLE))
        return op_error(root, "is no symbol table, so 'inline' cannot run on it");
    Inliner inliner = {pass, call_graph_create(root), pipeline_create(), pipeline_create()};
    inliner.default_pipeline->verify_each = false;
    bool succeeded =
        pipeline_add(inliner.default_pipeline, pass_text(pass, OPTION_DEFAULT_PIPELINE)) &&
        pipeline_add(inliner.op_pipelines, pass_text(pass, OPTION_OP_PIPELINES)) &&
        inline_all(&inliner);
    vec_free(&inliner.sites);
    pipeline_destroy(inliner.op_pipelines);
    pipeline_destroy(inliner.default_pipeline);
    call_graph_free(&inliner.graph);
    return succeeded;
}

static const PlPassOption options[] = {
    [OPTION_DEFAULT_PIPELINE] = {"default-pipeline", "The pipeline that simplifies each function.",
                                 "text", "canonicalize"},
    [OPTION_OP_PIPELINES] = {"op-pipelines",
                             "Pipelines to use instead for particular ops, such as func.func(cse).",
                             "list", ""},
    [OPTION_MAX_ITERATIONS] = {"max-iterations",
                               "The maximum number of rounds of inlining into a function.", "int",
                               "4"},
    [OPTION_THRESHOLD] =
        {"inlining-threshold",
         "The largest callee to inline, as a percentage of its caller's ops, or -1 for no limit.",
         "int", "-1"},
    [OPTION_MAX_GROWTH] = {"max-growth",
                           "How many ops may be copied beyond the first 100,000, as a multiple of "
                           "the ops in all functions, or -1 for no limit.",
                           "int", "16"},
    {0},
};

const PlPassDef inline_pass = {
    .version = PL_VERSION,
    .name = "inline",
    .summary = "Replaces calls with the bodies of their callees.",
    .options = options,
    .run = run_inline,
};
