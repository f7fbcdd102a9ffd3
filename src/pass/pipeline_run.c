// Running pipelines. Steps that work on each child of an op by itself are taken together, so one
// task does all of them on one child while that is in the cache.
#include "fold/plan.h"
#include "fold/tally.h"
#include "ir/effects.h"
#include "ir/memo.h"
#include "ir/parallel.h"
#include "ir/verify/verify.h"
#include "pass/settled.h"
#include "rewrite/pattern.h"
#include "support/stack.h"

typedef LIST(Step) Steps;

// Steps that are running on one op.
typedef struct Run {
    const PlPipeline *top; // the outermost pipeline, whose settings hold throughout
    PlOp *op;
    Settled *settled;
    SettledChildren children; // as the last steps on each child left them
    Stamp since;              // of the first pass after those steps
    const ChildHooks *hooks;  // null once the children have been through them
} Run;

static bool run_steps(Run run, Steps steps);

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
bool pipeline_is_watched(const PlPipeline *top) {
    return top->observer || tally_is_kept();
}

// One pass on one op

// Stamps cost a little at each change, so they are used only where an op holds functions.
static bool call_pass(const PlPass *pass, PlOp *op, Stamp stamp) {
    Worker *worker = current_worker();
    Stamp outer = worker->stamp;
    uint32_t diagnostics = diagnostics_mark();
    worker->stamp = stamp ? stamp : outer;
    worker->pass_has_settled = false;
    bool succeeded = pass->def->run(pass, op, pass->def->user_data);
    worker->stamp = outer;
    unwind_if_exhausted();
    if (!succeeded && !diagnostics_have_error_since(diagnostics))
        op_error(op, "made the pass '%s' fail without a message", pass->def->name);
    return succeeded;
}

// What a pass has done.
typedef struct Outcome {
    bool succeeded;
    bool has_changed;
    bool is_settled;
    bool has_read_symbols;
    Stamp stamp; // zero unless the children that do not bear it are as they were
} Outcome;

static Outcome apply_pass(const PlPass *pass, PlOp *op) {
    Worker *worker = current_worker();
    uint64_t change_count = worker->change_count;
    uint64_t symbol_lookups = worker->symbol_lookups;
    uint32_t diagnostics = diagnostics_mark();
    PlAttr *attributes = op->attributes;
    Stamp stamp = op_has(op, PL_SYMBOL_TABLE) ? stamp_create() : 0;
    attr_retain(attributes);
    Outcome outcome = {call_pass(pass, op, stamp), worker->change_count != change_count};
    outcome.is_settled = (!outcome.has_changed || worker->pass_has_settled) &&
                         diagnostics_mark() == diagnostics &&
                         worker->memo.long_steps < MOST_LONG_STEPS;
    outcome.has_read_symbols = worker->symbol_lookups != symbol_lookups;
    outcome.stamp = op->attributes == attributes ? stamp : 0;
    attr_release(attributes);
    worker->pass_has_settled = false;
    return outcome;
}

// A user's pass may change anything that a user's hooks read.
static void note_outcome(Run *run, const Step *step, Outcome outcome) {
    if (outcome.has_changed || !step->is_built_in)
        *run->settled = (Settled){0};
    if (outcome.is_settled && step->repeat_bit) {
        run->settled->passes |= step->repeat_bit;
        run->settled->has_read_symbols |= outcome.has_read_symbols;
    }
    if (!outcome.stamp || !step->is_built_in)
        run->children = (SettledChildren){0};
    run->since = run->since ? run->since : outcome.stamp;
}

static bool run_pass(Run *run, const Step *step) {
    const PlPipeline *top = run->top;
    const PlPass *pass = &step->pass;
    PlOp *op = run->op;
    ScratchMark scratch = scratch_mark();
    uint32_t constants = constants_mark();
    memo_start_afresh();
    tell_observer(top, PL_BEFORE_PASS, pass, op);
    Outcome outcome = {.succeeded = true};
    if (!(run->settled->passes & step->repeat_bit)) {
        outcome = apply_pass(pass, op);
        note_outcome(run, step, outcome);
    }
    bool succeeded = outcome.succeeded;
    if (succeeded && outcome.has_changed && top->verify_each &&
        !verify_op_changed_since(op, outcome.stamp))
        succeeded = note_at(op->location, "the pass '%s' left this op invalid", pass->def->name);
    if (succeeded)
        tell_observer(top, outcome.has_changed ? PL_AFTER_PASS_CHANGED : PL_AFTER_PASS_UNCHANGED,
                      pass, op);
    constants_drain(constants);
    scratch_release(scratch);
    return succeeded;
}

// Steps on each child

// Whether a local pass would do nothing to this op itself. A user's pass makes that promise for
// symbols alone; Pleat's own keep it for a module's flags and lists too.
static bool is_inert(PlOp *op, bool is_for_built_in) {
    return (op_has(op, PL_SYMBOL) || (is_for_built_in && !op_is_dead(op))) &&
           op->operand_count == 0 && op->result_count == 0 && !has_fold_hooks(op->info) &&
           canonical_patterns(op->info)->count == 0;
}

// Such as a table of comdats.
static bool is_plain_table(PlOp *op) {
    if (!op_has(op, PL_SYMBOL_TABLE))
        return false;
    FOR_EACH_OP (member, op_body(op, 0)) {
        if (member->region_count > 0 || !is_inert(member, true))
            return false;
    }
    return true;
}

// Whether a local pass would do nothing in the op but work inside its isolated symbols.
static bool can_split(PlOp *op, bool is_for_built_in) {
    if (!op_has(op, PL_SYMBOL_TABLE))
        return false;
    FOR_EACH_OP (child, op_body(op, 0)) {
        bool is_covered = child->region_count == 0 ||
                          (op_has(child, PL_ISOLATED) && op_has(child, PL_SYMBOL)) ||
                          (is_for_built_in && is_plain_table(child));
        if (!is_covered || !is_inert(child, is_for_built_in))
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
        if (!step->pass.def->is_local || step->pass.def->anchor || pipeline_is_watched(top) ||
            !((is_split && step->is_built_in) || can_split(op, step->is_built_in)))
            return i;
        is_split = true;
    }
    return steps.count;
}

static bool run_on_child(const PlPipeline *top, Steps steps, PlOp *child, Settled *settled) {
    bool succeeded = true;
    for (uint32_t i = 0; succeeded && i < steps.count; i++) {
        const Step *step = &steps.items[i];
        const PlPipeline *nested = step->nested;
        if (nested ? nested->anchor && nested->anchor != child->info : is_for_other_op(step, child))
            continue;
        succeeded = run_steps((Run){top, child, settled},
                              nested ? steps_of(nested) : list_slice(steps, i, 1));
    }
    return succeeded;
}

typedef struct ChildWork {
    const Run *run;
    Steps steps;
    bool are_last;
} ChildWork;

static bool run_child_task(void *data, uint32_t index) {
    const ChildWork *work = data;
    const Run *run = work->run;
    const ChildHooks *hooks = run->hooks;
    PlOp *child = run->children.ops.items[index];
    if ((hooks && !hooks->before_steps(child, hooks->data)) ||
        !run_on_child(run->top, work->steps, child, &run->children.settled[index]))
        return false;
    if (hooks && work->are_last)
        hooks->after_last_step(child, hooks->data);
    return true;
}

static bool run_on_children(Run *run, Steps steps, bool are_last) {
    uint64_t change_count = current_worker()->change_count;
    run->children = settled_children_after(run->children, run->op, run->since);
    run->since = 0;
    *run->settled = (Settled){0};
    ChildWork work = {run, steps, are_last};
    bool succeeded = true;
    if (pipeline_is_watched(run->top)) {
        for (uint32_t i = 0; succeeded && i < run->children.ops.count; i++)
            succeeded = run_child_task(&work, i);
    } else {
        prepare_for_parallel_work(OPS(run->op));
        succeeded = parallel_for(run->children.ops.count, run_child_task, &work);
    }
    run->hooks = NULL;
    bool needs_verifying = run->top->verify_each && current_worker()->change_count != change_count;
    return succeeded && (!needs_verifying || verify_op_outside_isolated(run->op));
}

static bool run_steps(Run run, Steps steps) {
    stack_check();
    ScratchMark mark = scratch_mark();
    const PlOp *outer = current_worker()->own_op;
    current_worker()->own_op = run.op;
    bool succeeded = true;
    while (succeeded && (steps.count > 0 || run.hooks)) {
        uint32_t count = count_child_steps(run.top, steps, run.op);
        bool is_on_children = count > 0 || run.hooks;
        succeeded = is_on_children
                        ? run_on_children(&run, list_take(steps, count), count == steps.count)
                        : run_pass(&run, &steps.items[0]);
        steps = list_drop(steps, is_on_children ? count : 1);
    }
    current_worker()->own_op = outer;
    scratch_release(mark);
    return succeeded;
}

bool pipeline_fits(const PlPipeline *pipeline, PlOp *op) {
    if (pipeline->anchor && pipeline->anchor != op->info)
        return op_error(op, "cannot take a pipeline for '%s'", pipeline->anchor->name.data);
    return op_has(op, PL_ISOLATED) ||
           op_error(op, "is not isolated, so a pipeline cannot run on it");
}

bool pipeline_run_with(const PlPipeline *pipeline, PlOp *op, const ChildHooks *hooks) {
    return run_steps((Run){pipeline, op, &(Settled){0}, .hooks = hooks}, steps_of(pipeline));
}

bool pipeline_run(const PlPipeline *pipeline, PlOp *op) {
    return pipeline_fits(pipeline, op) && pipeline_run_with(pipeline, op, NULL);
}
