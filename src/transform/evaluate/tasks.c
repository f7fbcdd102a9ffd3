// Carrying out a plan: computing its values, each no longer than it is needed, and then replacing.
#include "ir/effects.h"
#include "transform/evaluate/pass.h"

static bool is_computed(const Known *known) {
    return known->source || known->datum.kind != DATUM_UNKNOWN;
}

// Reading every element is worth it only for what is to become a constant. Gives whether it has.
static bool inspect_if_wanted(Known *known) {
    if (!becomes_constant(known) || !is_computed(known) || known->is_inspected)
        return false;
    known->is_inspected = true;
    known->size = datum_size(&known->datum);
    if (datum_problem(&known->datum, known->value->type))
        known->verdict = VERDICT_NO_CONSTANT;
    return true;
}

// Gives whether the plan is still open. A task that may have effects runs even if nobody needs its
// results, since it can go only once it has shown none.
static bool choose_tasks(Plan *plan) {
    bool has_work = false;
    for (uint32_t i = 0; i < plan->knowns.count; i++) {
        plan->knowns.items[i].pending_uses = 0;
        has_work |= inspect_if_wanted(&plan->knowns.items[i]);
    }
    for (uint32_t i = plan->tasks.count; i-- > 0;) {
        PlanTask *task = &plan->tasks.items[i];
        task->must_run = !task->has_run && !task_stays(plan, task) && !op_would_be_dead(task->op);
        for (uint32_t result = 0; result < task->op->result_count; result++) {
            const Known *known = task_result(plan, task, result);
            task->must_run |= (becomes_constant(known) || known->pending_uses > 0) &&
                              !is_computed(known) && known->verdict != VERDICT_UNKNOWN;
        }
        task->must_run &= !task->has_failed;
        for (uint32_t input = 0; task->must_run && input < task->inputs.count; input++)
            task_input(plan, task, input)->pending_uses++;
        has_work |= task->must_run;
    }
    return has_work;
}

// An op that updates a value which nothing else uses gets the only reference, and so can write in
// place. If it fails after all, the next round computes the value again.
static bool is_updated_by(const Known *known, PlOp *op) {
    return !known->is_wanted && value_has_one_use(known->value) &&
           known->value->first_use->owner == op && op->result_count == 1 && op->region_count == 0 &&
           op_type(op) == known->value->type;
}

static Datum datum_in_plan(PlRun *run, PlValue *value, void *data) {
    const Plan *plan = data;
    const MapEntry *entry = map_find(&plan->numbers, value);
    Datum datum = {DATUM_UNKNOWN};
    if (!entry)
        return datum;
    Known *known = &plan->knowns.items[entry->number];
    if (known->source)
        return datum_retain(
            datum_of_constant(run, known->source, value->type, value_op(value)->info));
    if (run->interpreter->depth > 0 || !is_updated_by(known, run->op))
        return datum_retain(known->datum);
    SWAP(datum, known->datum);
    return datum;
}

static void release_if_done(Known *known) {
    if (known->pending_uses == 0 && !becomes_constant(known))
        datum_release(&known->datum);
}

static void record_result(Known *known, Datum datum) {
    datum_release(&known->datum);
    known->datum = datum;
    known->size = datum_size_at_most(&datum);
    known->is_measured = true;
    known->is_inspected = false;
    if (datum.kind == DATUM_UNKNOWN)
        known->verdict = VERDICT_UNKNOWN;
    inspect_if_wanted(known);
}

static void run_task(EvaluatePass *pass, Plan *plan, PlanTask *task) {
    PlOp *op = task->op;
    Interpreter interpreter = {.outer_datum = datum_in_plan, .outer_data = plan};
    PlAttr *resource = NULL;
    for (uint32_t i = 0; i < task->inputs.count; i++) {
        const Known *input = task_input(plan, task, i);
        task->has_failed |= !is_computed(input);
        resource = resource ? resource : input->resource;
    }
    Datum *results = SCRATCH(Datum, op->result_count);
    task->has_failed = task->has_failed || !evaluate_within_bounds(pass, &interpreter, op, results);
    task->has_run = !task->has_failed;
    task->inner_size = interpreter.inner_bytes;
    resource = resource ? resource : interpreter.inner_resource;
    for (uint32_t i = 0; i < op->result_count; i++) {
        known_set_resource(task_result(plan, task, i), resource);
        record_result(task_result(plan, task, i), results[i]);
    }
    // The inputs of an op that stays are wanted as constants.
    if (task_stays(plan, task))
        return;
    for (uint32_t i = 0; i < task->inputs.count; i++) {
        task_input(plan, task, i)->pending_uses--;
        release_if_done(task_input(plan, task, i));
    }
}

static void replace_results(Plan *plan, const PlanTask *task) {
    for (uint32_t i = 0; i < task->op->result_count; i++) {
        Known *known = task_result(plan, task, i);
        bool is_replaced = becomes_constant(known) && !value_is_unused(known->value);
        PlValue *constant =
            is_replaced ? build_result(known->value, &known->datum, known->resource) : NULL;
        if (constant)
            value_replace_uses(known->value, constant);
        datum_release(&known->datum);
    }
}

static void erase_unused_sources(const Plan *plan) {
    for (uint32_t i = 0; i < plan->knowns.count; i++) {
        const Known *known = &plan->knowns.items[i];
        if (known->source && known->task_uses > 0 && value_is_unused(known->value))
            op_erase(value_op(known->value));
    }
}

// Each round that finds a result larger than it was thought to be, or none, leads to another.
static void compute_values(EvaluatePass *pass, Plan *plan) {
    for (plan_bound_growth(plan); !pass->has_failed && choose_tasks(plan);
         plan_bound_growth(plan)) {
        for (uint32_t i = 0; i < plan->tasks.count && !pass->has_failed; i++) {
            if (!plan->tasks.items[i].must_run)
                continue;
            ScratchMark mark = scratch_mark();
            uint32_t constants = constants_mark();
            run_task(pass, plan, &plan->tasks.items[i]);
            constants_drain(constants);
            scratch_release(mark);
        }
    }
}

void carry_out_plan(EvaluatePass *pass, Plan *plan, Ops *stayed) {
    compute_values(pass, plan);
    if (pass->has_failed)
        return;
    for (uint32_t i = plan->tasks.count; i-- > 0;) {
        PlanTask *task = &plan->tasks.items[i];
        ScratchMark mark = scratch_mark();
        uint32_t constants = constants_mark();
        replace_results(plan, task);
        constants_drain(constants);
        scratch_release(mark);
        if (!task->has_failed && op_is_unused(task->op) &&
            (task->has_run || op_would_be_dead(task->op))) {
            erase_evaluated(pass, task->op);
            task->op = NULL;
        } else {
            list_push(stayed, task->op);
        }
    }
    erase_unused_sources(plan);
}
