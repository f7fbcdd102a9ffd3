// Finding the ops that need only constants.
#include "transform/evaluate/plan.h"

#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/symbol.h"
#include "ir/walk.h"
#include "support/checked.h"

uint64_t size_by_type(PlType *type) {
    int64_t size = 0;
    if (!type_fits_array(type) || !type_has_static_shape(type))
        return 0;
    int64_t count = type_element_count(type);
    bool fits =
        count != DYNAMIC && checked_mul(count, (int64_t)dense_element_size(type->element), &size);
    return fits ? (uint64_t)size : INT64_MAX;
}

void known_set_resource(Known *known, PlAttr *resource) {
    attr_retain(resource);
    attr_release(known->resource);
    known->resource = resource;
}

static void add_known(Plan *plan, Known known) {
    map_entry(&plan->numbers, known.value)->number = plan->knowns.count;
    vec_push(&plan->knowns, known);
}

static bool add_input(Plan *plan, PlValue *value) {
    if (!map_contains(&plan->numbers, value)) {
        PlAttr *source = value_constant(value);
        if (!source)
            return false;
        uint64_t size = constant_size(source);
        add_known(plan,
                  (Known){value, source, .size = size, .source_size = size, .is_measured = true});
        if (attr_is(source, ATTR_RESOURCE))
            known_set_resource(&list_last(plan->knowns), source);
    }
    vec_push(&plan->inputs, (uint32_t)map_find(&plan->numbers, value)->number);
    return true;
}

static bool refers_to_symbol(const PlOp *op) {
    return op_symbol_references(op).count > 0;
}

// False if the op, or one in it, uses a value that is not known.
static bool add_inputs(Plan *plan, PlanTask *task) {
    Map inner_blocks = {0};
    for (PlOp *op = task->op; op; op = preorder_next(op, task->op)) {
        for (uint32_t i = 0; i < op->operand_count; i++) {
            PlValue *operand = op_operand(op, i);
            if (!map_contains(&inner_blocks, value_block(operand)) && !add_input(plan, operand))
                return false;
        }
        for (uint32_t i = 0; i < op->region_count; i++) {
            FOR_EACH_BLOCK (block, op_region(op, i))
                map_add(&inner_blocks, block);
        }
        bool has_inner_array =
            op != task->op && op->result_count > 0 && type_is_shaped(op_type(op));
        task->is_opaque |= op_is_call(op) || has_inner_array;
    }
    return true;
}

static bool may_be_task(PlOp *op) {
    return op->result_count > 0 && !op_has(op, PL_CONSTANT_LIKE) && !op_has(op, PL_TERMINATOR) &&
           !op_has(op, PL_BOUND_TO_PARENT) && op_may_run(op);
}

// A cast of a constant is how a value whose type leaves sizes open is given one.
static bool is_cast_of_constant(PlOp *op) {
    return op_has(op, PL_CAST) && op->operand_count == 1 && value_constant(op_operand(op, 0)) &&
           type_is_shaped(op_type(op)) && !type_has_static_shape(op_type(op));
}

static void add_results(Plan *plan, PlanTask *task) {
    PlOp *op = task->op;
    // What a global holds is a constant of the program already.
    bool reads_global =
        op->operand_count == 0 && op->region_count == 0 && !op_is_call(op) && refers_to_symbol(op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *result = op_result(op, i);
        uint64_t size = size_by_type(result->type);
        bool is_stored = reads_global && size > SMALL_CONSTANT && plan->bounds.growth >= 0;
        bool stays = is_stored || type_is_memref(result->type) || is_cast_of_constant(op);
        task->inner_size += reads_global ? size : 0;
        add_known(plan, (Known){result, .verdict = stays ? VERDICT_NO_CONSTANT : VERDICT_NONE});
    }
}

static bool add_task(Plan *plan, PlOp *op) {
    ScratchMark mark = scratch_mark();
    PlanTask task = {op, {plan->inputs.count}};
    bool is_task = add_inputs(plan, &task);
    if (is_task) {
        task.inputs.count = plan->inputs.count - task.inputs.start;
        task.first_result = plan->knowns.count;
        for (uint32_t i = 0; i < task.inputs.count; i++)
            task_input(plan, &task, i)->task_uses++;
        add_results(plan, &task);
        vec_push(&plan->tasks, task);
    } else {
        plan->inputs.count = task.inputs.start;
    }
    scratch_release(mark);
    return is_task;
}

static bool has_more_uses(const PlValue *value, uint32_t count) {
    const PlUse *use = value->first_use;
    for (; use && count > 0; count--)
        use = use->next;
    return use != NULL;
}

Plan plan_create(PlOp *root, Bounds bounds, const Map *excluded, Ops *isolated) {
    Plan plan = {bounds, .numbers = LASTING_MAP};
    for (PlOp *op = op_first_nested(root); op;) {
        bool is_task = may_be_task(op) && !map_contains(excluded, op) && add_task(&plan, op);
        if (!is_task && op_has(op, PL_ISOLATED))
            list_push(isolated, op);
        bool is_closed = is_task || op_has(op, PL_ISOLATED) || op_has(op, PL_BINDS_CHILDREN);
        op = is_closed ? preorder_skip(op, root) : preorder_next(op, root);
    }
    for (uint32_t i = 0; i < plan.knowns.count; i++) {
        Known *known = &plan.knowns.items[i];
        known->has_other_use = has_more_uses(known->value, known->task_uses);
    }
    return plan;
}

void plan_free(Plan *plan) {
    for (uint32_t i = 0; i < plan->knowns.count; i++) {
        datum_release(&plan->knowns.items[i].datum);
        known_set_resource(&plan->knowns.items[i], NULL);
    }
    vec_free(&plan->knowns);
    vec_free(&plan->tasks);
    vec_free(&plan->inputs);
    map_free(&plan->numbers);
}

bool task_stays(const Plan *plan, const PlanTask *task) {
    for (uint32_t i = 0; i < task->op->result_count; i++) {
        const Known *result = task_result(plan, task, i);
        if (result->is_wanted && result->verdict != VERDICT_NONE)
            return true;
    }
    return task->has_failed;
}
