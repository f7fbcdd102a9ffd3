// --evaluate-constants: replaces each computation that needs only constants with what it gives.
#include "transform/evaluate/pass.h"

#include "dialect/builtin/ops.h"
#include "fold/explain.h"
#include "fold/folder.h"
#include "ir/placement.h"
#include "ir/walk.h"
#include "number/decimal.h"
#include "pass/pass.h"
#include "transform/evaluate/methods.h"

enum { OPTION_MAX_GROWTH, OPTION_MAX_STEPS };

// One op

static void explain_failure(const EvaluatePass *pass, const PlOp *op, const Failure *failure) {
    if (failure->kind == FAILURE_STEPS)
        remark_at(op->location, "max-steps keeps '%s': it takes more than %" PRId64 " steps",
                  op_name(op), pass->bounds.steps);
    else if (failure->kind == FAILURE_UNDEFINED)
        remark_at(op->location, "'%s' is not evaluated: '%s' %s", op_name(op), op_name(failure->op),
                  failure->cause);
}

void explain_growth(const PlOp *op, uint64_t size, uint64_t source_size) {
    if (is_explaining())
        remark_at(op->location,
                  "max-growth keeps '%s': it would leave %" PRIu64
                  " bytes of constants for %" PRIu64,
                  op_name(op), size, source_size);
}

bool evaluate_within_bounds(EvaluatePass *pass, Interpreter *interpreter, PlOp *op,
                            Datum *results) {
    interpreter->root = pass->root;
    interpreter->steps_left = step_budget(pass->bounds.steps);
    if (interpret_op(interpreter, op, results))
        return true;
    pass->has_failed |= interpreter->failure.kind == FAILURE_ERROR;
    if (interpreter->failure.kind == FAILURE_STEPS)
        map_add(&pass->exhausted, op);
    if (is_explaining())
        explain_failure(pass, op, &interpreter->failure);
    return false;
}

PlValue *build_result(PlValue *result, const Datum *datum, PlAttr *model) {
    PlOp *op = value_op(result);
    PlBuilder builder = builder_before(op);
    PlType *type = datum_type(datum, result->type);
    PlAttr *constant = model ? datum_resource(datum, type, model->resource) : NULL;
    constant = constant ? constant : datum_constant(datum, type);
    PlOp *built = constant ? materialize_constant(&builder, op->info, constant, type) : NULL;
    if (!built && datum->kind == DATUM_CONSTANT && datum->maker)
        built = materialize_constant(&builder, datum->maker, constant, type);
    // The op may only pass values on, as a call does, and its dialect have no such constants.
    if (!built && constant)
        built = materialize_constant(&builder, op_info_of(&builtin_module), constant, type);
    if (!built)
        return NULL;
    if (is_explaining())
        remark_at(op->location, "evaluated '%s': result #%u is %s", op_name(op), result->index,
                  attr_text(constant));
    return type == result->type ? op_value(built)
                                : build_cast_to_open_sizes(&builder, op_value(built), result->type);
}

void erase_evaluated(EvaluatePass *pass, PlOp *op) {
    for (PlOp *part = op; part && pass->exhausted.count > 0; part = preorder_next(part, op))
        map_remove(&pass->exhausted, part);
    op_erase(op);
}

// The inside of one op

static void explain_plan(const Plan *plan) {
    for (uint32_t i = 0; i < plan->tasks.count; i++) {
        const PlanTask *task = &plan->tasks.items[i];
        for (uint32_t result = 0; task->op && result < task->op->result_count; result++) {
            const Known *known = task_result(plan, task, result);
            if (known->is_wanted && known->verdict == VERDICT_TOO_LARGE)
                explain_growth(task->op, known->size_if_folded, known->size_now);
        }
    }
}

typedef VEC(PlOp *) Pending;

// Gives whether a part of some op has been folded, which may have made more values constant.
static bool evaluate_inside(EvaluatePass *pass, PlOp *root, Pending *pending) {
    Ops unvisited = {0}, stayed = {0};
    Plan plan = plan_create(root, pass->bounds, &pass->exhausted, &unvisited);
    carry_out_plan(pass, &plan, &stayed);
    Map skipped = {0};
    for (uint32_t i = 0; i < stayed.count; i++) {
        map_add(&skipped, stayed.items[i]);
        if (stayed.items[i]->region_count > 0 && !op_has(stayed.items[i], PL_BINDS_CHILDREN))
            list_push(&unvisited, stayed.items[i]);
    }
    bool has_changed = !pass->has_failed && fold_parts(pass, root, &skipped);
    if (!has_changed) {
        explain_plan(&plan);
        while (unvisited.count > 0)
            vec_push(pending, unvisited.items[--unvisited.count]);
    }
    plan_free(&plan);
    return has_changed;
}

// The pass

// -1, or digits with at most one point.
static bool read_growth(Str text, double *growth) {
    size_t whole = strspn(text.data, "0123456789");
    size_t fraction = text.data[whole] == '.' ? 1 + strspn(text.data + whole + 1, "0123456789") : 0;
    if (!str_is(text, "-1") && (whole == 0 || whole + fraction != text.length))
        return false;
    *growth =
        whole == 0 ? -1 : decimal_to_double(fraction ? text : str(str_format("%s.", text.data)));
    return true;
}

static bool run_evaluate_constants(const PlPass *options, PlOp *root, void *user_data UNUSED) {
    EvaluatePass pass = {root, {.steps = pass_number(options, OPTION_MAX_STEPS)}, LASTING_MAP};
    Str growth = pass_text(options, OPTION_MAX_GROWTH);
    if (!read_growth(growth, &pass.bounds.growth))
        return error_at(root->location, "max-growth must be a factor such as 1.5, or -1, not '%s'",
                        growth.data);
    if (pass.bounds.steps < -1)
        return error_at(root->location, "max-steps must be a count, or -1, not %" PRId64,
                        pass.bounds.steps);
    Pending pending = {0};
    vec_push(&pending, root);
    while (pending.count > 0 && !pass.has_failed) {
        PlOp *op = vec_pop(&pending);
        ScratchMark mark = scratch_mark();
        uint32_t constants = constants_mark();
        if (evaluate_inside(&pass, op, &pending))
            vec_push(&pending, op);
        constants_drain(constants);
        scratch_release(mark);
    }
    vec_free(&pending);
    map_free(&pass.exhausted);
    settle_affine_inputs(root);
    return !pass.has_failed;
}

const PlPassDef evaluate_constants_pass = {
    .version = PL_VERSION,
    .name = "evaluate-constants",
    .summary = "Replaces each computation that depends only on constants with its result.",
    .options = PASS_OPTIONS({"max-growth",
                             "The maximum size of new constants, as a multiple of those that they "
                             "replace, or -1 for no limit.",
                             "text", "1.5"},
                            {"max-steps",
                             "The maximum number of steps to evaluate one op, or -1 for no limit.",
                             "int", "20000000"}),
    .run = run_evaluate_constants,
};
