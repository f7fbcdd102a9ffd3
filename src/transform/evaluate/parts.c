// Folding a part of an op that also needs values which are not known.
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/walk.h"
#include "ir/watch.h"
#include "transform/evaluate/pass.h"

typedef struct Sizes {
    uint64_t sources; // the constants that a part reads
    uint64_t shared;  // those of them that other ops go on using
    bool has_large_source;
} Sizes;

static bool has_user_outside(const PlValue *value, const PlOp *a, const PlOp *b) {
    FOR_EACH_USE (use, value) {
        if (use->owner != a && use->owner != b)
            return true;
    }
    return false;
}

static Sizes measure_operands(const PlOp *part, const PlOp *whole) {
    Sizes sizes = {0};
    for (uint32_t i = 0; i < part->operand_count; i++) {
        uint64_t size = constant_size(value_constant(op_operand(part, i)));
        sizes.sources += size;
        sizes.has_large_source |= size > SMALL_CONSTANT;
        if (size > SMALL_CONSTANT && has_user_outside(op_operand(part, i), part, whole))
            sizes.shared += size;
    }
    return sizes;
}

static bool is_too_large(const EvaluatePass *pass, const PlOp *op, Sizes sizes, uint64_t size) {
    bool is_over =
        size > SMALL_CONSTANT && exceeds_growth(pass->bounds, size + sizes.shared, sizes.sources);
    if (is_over)
        explain_growth(op, size + sizes.shared, sizes.sources);
    return is_over;
}

static bool build_results(PlOp *part, const Datum *results, PlAttr *resource, PlValue **values) {
    for (uint32_t i = 0; i < part->result_count; i++) {
        values[i] = build_result(op_result(part, i), &results[i], resource);
        if (values[i])
            continue;
        while (i-- > 0)
            op_erase(value_op(values[i]));
        return false;
    }
    return true;
}

static bool evaluate_part(EvaluatePass *pass, const PlOp *whole, PlOp *part, PlValue **values) {
    Sizes sizes = measure_operands(part, whole);
    uint64_t size = 0;
    for (uint32_t i = 0; i < part->result_count && sizes.has_large_source; i++)
        size = MIN(size + size_by_type(op_result(part, i)->type), (uint64_t)INT64_MAX);
    if (is_too_large(pass, whole, sizes, size))
        return false;
    Interpreter interpreter = {0};
    Datum *results = SCRATCH(Datum, part->result_count);
    bool has_run = evaluate_within_bounds(pass, &interpreter, part, results);
    size = 0;
    for (uint32_t i = 0; i < part->result_count; i++)
        size = MIN(size + datum_size(&results[i]), (uint64_t)INT64_MAX);
    has_run = has_run && !is_too_large(pass, whole, sizes, size) &&
              build_results(part, results, interpreter.inner_resource, values);
    data_release(results, part->result_count);
    return has_run;
}

static bool run_ahead(PlRun *run, PlOp *part, PlValue **values) {
    bool has_run = evaluate_part(run->ahead_data, run->op, part, values);
    erase_evaluated(run->ahead_data, part);
    return has_run;
}

// Runs the op with what is known, and replaces the results that come out all the same. What it
// reads stays in the program, so it counts on both sides of the bound.
static bool replace_known_results(EvaluatePass *pass, PlOp *op) {
    Interpreter interpreter = {0};
    Datum *results = SCRATCH(Datum, op->result_count);
    bool has_run = evaluate_within_bounds(pass, &interpreter, op, results), has_changed = false;
    Sizes sizes = {interpreter.inner_bytes, interpreter.inner_bytes};
    for (uint32_t i = 0; has_run && i < op->result_count; i++) {
        PlValue *result = op_result(op, i);
        if (value_is_unused(result) || datum_problem(&results[i], result->type) ||
            is_too_large(pass, op, sizes, datum_size(&results[i])))
            continue;
        PlValue *constant = build_result(result, &results[i], interpreter.inner_resource);
        if (constant)
            value_replace_uses(result, constant);
        has_changed |= constant != NULL;
    }
    data_release(results, op->result_count);
    if (has_changed && op_is_unused(op))
        erase_evaluated(pass, op);
    return has_changed;
}

static bool fold_part(EvaluatePass *pass, PlOp *op) {
    const PlEvaluation *evaluation = op_evaluation(op);
    if (!evaluation || !evaluation->fold_part)
        return replace_known_results(pass, op);
    PlRun run = {.op = op, .ahead = run_ahead, .ahead_data = pass};
    PlBuilder builder = builder_before(op);
    uint32_t mark = diagnostics_mark();
    Loan loan;
    loan_begin(&loan, &builder);
    bool has_changed = evaluation->fold_part(&run, &builder, op, evaluation->user_data);
    loan_end(&loan);
    unwind_if_exhausted();
    pass->has_failed |= diagnostics_have_error_since(mark);
    return has_changed;
}

static void add_outer_constants(Values *constants, const PlOp *user, const PlOp *op) {
    for (uint32_t i = 0; i < user->operand_count; i++) {
        PlValue *operand = op_operand(user, i);
        if (value_constant(operand) && !value_is_defined_inside(operand, op))
            list_push(constants, operand);
    }
}

// Those of the op and of the ops directly in it.
static Values constants_used_by(PlOp *op) {
    Values constants = {0};
    add_outer_constants(&constants, op, op);
    for (PlOp *inner = op_first_nested(op); inner; inner = op_next_sibling(inner))
        add_outer_constants(&constants, inner, op);
    return constants;
}

static bool may_fold_in_part(PlOp *op) {
    const PlEvaluation *evaluation = op_evaluation(op);
    bool is_composite = op_is_call(op) || (op->region_count > 0 && op_may_run(op)) ||
                        (evaluation && evaluation->fold_part);
    return is_composite && !op_is_unused(op) && !op_has(op, PL_BOUND_TO_PARENT);
}

bool fold_parts(EvaluatePass *pass, PlOp *root, const Map *skipped) {
    // Constants are erased last, since one of them may be the next op.
    Map is_listed = {0};
    Ops maybe_unused = {0};
    bool has_changed = false;
    for (PlOp *op = op_first_nested(root), *after = NULL; op && !pass->has_failed; op = after) {
        after = preorder_skip(op, root);
        if (map_contains(skipped, op))
            continue;
        bool is_tried = may_fold_in_part(op) && !map_contains(&pass->exhausted, op);
        Values constants = is_tried ? constants_used_by(op) : NO_VALUES;
        is_tried &= constants.count > 0 || !op_is_call(op);
        if (!is_tried || !fold_part(pass, op)) {
            if (!op_has(op, PL_ISOLATED) && !op_has(op, PL_BINDS_CHILDREN))
                after = preorder_next(op, root);
            continue;
        }
        has_changed = true;
        for (uint32_t i = 0; i < constants.count; i++) {
            if (map_add(&is_listed, constants.items[i]))
                list_push(&maybe_unused, value_op(constants.items[i]));
        }
    }
    for (uint32_t i = 0; i < maybe_unused.count; i++) {
        if (op_is_unused(maybe_unused.items[i]))
            op_erase(maybe_unused.items[i]);
    }
    return has_changed;
}
