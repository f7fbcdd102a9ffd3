// Running pipelines. Steps that work on each child of an op by itself are taken together, so one
// task does all of them on one child while that is in the cache.
#include "fold/plan.h"
#include "fold/tally.h"
#include "ir/memo.h"
#include "ir/parallel.h"
#include "ir/verify/verify.h"
#include "pass/pipeline.h"
#include "rewrite/pattern.h"
#include "support/stack.h"

typedef LIST(Step) Steps;

// `top` is the outermost pipeline, whose settings hold throughout.
static bool run_steps(const PlPipeline *top, Steps steps, PlOp *op);

static Steps steps_of(const PlPipeline *pipeline) {
    return (Steps){pipeline->steps.items, pipeline->steps.count};
}

static void tell_observer(const PlPipeline *top, PlPassEvent event, const PlPass *pass, PlOp *op) {
    if (top->observer)
        top->observer(event, pass->def, op, top->observer_data);
    unwind_if_exhausted();
}

// Passes then run one after the other, each on all that it is for. So rules apply in one order,
// whether or not somebody is watching the passes too.
static bool is_watched(const PlPipeline *top) {
    return top->observer || tally_is_kept();
}

// One pass on one op

static bool run_pass(const PlPipeline *top, const PlPass *pass, PlOp *op) {
    ScratchMark scratch = scratch_mark();
    uint32_t constants = constants_mark();
    memo_start_afresh();
    tell_observer(top, PL_BEFORE_PASS, pass, op);
    uint32_t diagnostics = diagnostics_mark();
    uint64_t change_count = current_worker()->change_count;
    bool succeeded = pass->def->run(pass, op, pass->def->user_data);
    unwind_if_exhausted();
    if (!succeeded && !diagnostics_have_error_since(diagnostics))
        op_error(op, "made the pass '%s' fail without a message", pass->def->name);
    bool has_changed = current_worker()->change_count != change_count;
    if (succeeded && has_changed && top->verify_each && !verify_op(op))
        succeeded = note_at(op->location, "the pass '%s' left this op invalid", pass->def->name);
    if (succeeded)
        tell_observer(top, has_changed ? PL_AFTER_PASS_CHANGED : PL_AFTER_PASS_UNCHANGED, pass, op);
    constants_drain(constants);
    scratch_release(scratch);
    return succeeded;
}

// Steps on each child

// Whether a local pass would do nothing to this op but work inside it.
static bool is_inert_symbol(PlOp *op) {
    return op_has(op, PL_SYMBOL) && op->operand_count == 0 && op->result_count == 0 &&
           (op->region_count == 0 || op_has(op, PL_ISOLATED)) && !has_fold_hooks(op->info) &&
           canonical_patterns(op->info)->count == 0;
}

static bool holds_only_symbols(PlOp *op) {
    if (!op_has(op, PL_SYMBOL_TABLE))
        return false;
    FOR_EACH_OP (child, op_body(op, 0)) {
        if (!is_inert_symbol(child))
            return false;
    }
    return true;
}

// A pass for another op runs on the children of that name.
static bool is_for_other_op(const Step *step, const PlOp *op) {
    const char *anchor = step->pass.def->anchor;
    return anchor && !str_is(op->info->name, anchor);
}

// How many of the first steps work on each child by itself.
static uint32_t count_child_steps(const PlPipeline *top, Steps steps, PlOp *op) {
    bool is_split = false;
    for (uint32_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        if (step->nested || is_for_other_op(step, op))
            continue;
        if (!step->pass.def->is_local || step->pass.def->anchor || is_watched(top) ||
            !(is_split || holds_only_symbols(op)))
            return i;
        is_split = true;
    }
    return steps.count;
}

typedef struct ChildWork {
    const PlPipeline *top;
    Steps steps;
    Ops children;
} ChildWork;

static bool run_on_child(void *data, uint32_t index) {
    const ChildWork *work = data;
    PlOp *child = work->children.items[index];
    for (uint32_t i = 0; i < work->steps.count; i++) {
        const Step *step = &work->steps.items[i];
        const PlPipeline *nested = step->nested;
        if (nested ? nested->anchor && nested->anchor != child->info : is_for_other_op(step, child))
            continue;
        if (!run_steps(work->top, nested ? steps_of(nested) : list_slice(work->steps, i, 1), child))
            return false;
    }
    return true;
}

static Ops isolated_children(PlOp *op) {
    Ops children = {0};
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            FOR_EACH_OP (child, block) {
                if (op_has(child, PL_ISOLATED))
                    list_push(&children, child);
            }
        }
    }
    return children;
}

static bool run_on_children(const PlPipeline *top, Steps steps, PlOp *op) {
    ScratchMark mark = scratch_mark();
    uint64_t change_count = current_worker()->change_count;
    ChildWork work = {top, steps, isolated_children(op)};
    bool succeeded = true;
    if (is_watched(top)) {
        for (uint32_t i = 0; succeeded && i < work.children.count; i++)
            succeeded = run_on_child(&work, i);
    } else {
        prepare_for_parallel_work(OPS(op));
        succeeded = parallel_for(work.children.count, run_on_child, &work);
    }
    scratch_release(mark);
    bool needs_verifying = top->verify_each && current_worker()->change_count != change_count;
    return succeeded && (!needs_verifying || verify_op_outside_isolated(op));
}

static bool run_steps(const PlPipeline *top, Steps steps, PlOp *op) {
    stack_check();
    while (steps.count > 0) {
        uint32_t count = count_child_steps(top, steps, op);
        if (!(count > 0 ? run_on_children(top, list_take(steps, count), op)
                        : run_pass(top, &steps.items[0].pass, op)))
            return false;
        steps = list_drop(steps, MAX(count, 1));
    }
    return true;
}

bool pipeline_run(const PlPipeline *pipeline, PlOp *op) {
    if (pipeline->anchor && pipeline->anchor != op->info)
        return op_error(op, "cannot take a pipeline for '%s'", pipeline->anchor->name.data);
    if (!op_has(op, PL_ISOLATED))
        return op_error(op, "is not isolated, so a pipeline cannot run on it");
    return run_steps(pipeline, steps_of(pipeline), op);
}
