// Running an op by asking its folds, with constants from the frame where the IR has none.
#include "evaluate/run.h"
#include "fold/plan.h"
#include "ir/effects.h"
#include "ir/journal.h"

static PlAttr *constant_in_frame(PlValue *value, void *data) {
    PlRun *run = data;
    Datum datum = run_value(run, value);
    if (datum.kind == DATUM_ARRAY && !run_spend_on_elements(run, datum.array.storage->count, 1))
        return NULL;
    // No fold expects a constant behind a value whose type leaves sizes open.
    return datum_type(&datum, value->type) == value->type ? datum_constant(&datum, value->type)
                                                          : NULL;
}

// A hook that changes its op in place may answer the next time.
static bool ask_until_answered(PlRun *run, PlFold *fold) {
    for (uint32_t i = 0; i < MOST_FOLDS_IN_PLACE; i++) {
        *fold = (PlFold){.op = run->op, .constant_of = constant_in_frame, .data = run};
        if (!fold_ask(fold))
            return false;
        if (fold_replaces_any(fold))
            return true;
    }
    return false;
}

static bool explain_silence(PlRun *run, PlOp *op) {
    if (!op_has_only_effects(op, PL_EFFECT_READ))
        return run_give_up(run, "may have effects, and no fold gives its results");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        const Datum *operand = &run->operands[i];
        if (operand->kind == DATUM_UNKNOWN ||
            (operand->kind == DATUM_CONSTANT && attr_is(operand->constant, ATTR_RESOURCE)))
            return run_refuse(run, operand);
        if (operand->kind == DATUM_ARRAY && !array_is_written(&operand->array))
            return run_give_up(run, UNWRITTEN);
    }
    return run_give_up(run, "has no fold that gives its results for these operands");
}

static bool take_answer(PlRun *run, PlOp *op, PlFold *fold) {
    fold_follow_chains(fold);
    if (!fold_replaces_op(fold) && !op_has_only_effects(op, PL_EFFECT_READ))
        return explain_silence(run, op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *value = mixed_as_value(fold->results[i]);
        PlAttr *constant = mixed_as_attr(fold->results[i]);
        Datum result = {DATUM_UNKNOWN};
        if (value && value_op(value) != op)
            result = run_value(run, value);
        else if (constant)
            result = datum_of_constant(run, constant, op_result(op, i)->type, op->info);
        if (result.kind == DATUM_UNKNOWN && run->interpreter->is_strict)
            return explain_silence(run, op);
        run->interpreter->passed_over += result.kind == DATUM_UNKNOWN;
        run_give(run, i, result);
    }
    return true;
}

bool run_folds(PlRun *run, PlOp *op) {
    if (!has_fold_hooks(op->info))
        return explain_silence(run, op);
    // A hook names values, so the operands that were used for the last time go back for now.
    Values arrays = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        if (run->operands[i].kind == DATUM_ARRAY && run_value(run, operand).kind == DATUM_UNKNOWN) {
            run_bind(run, operand, datum_retain(run->operands[i]));
            list_push(&arrays, operand);
        }
    }
    PlFold fold;
    Listener *listener = listeners_mute();
    Checkpoint checkpoint = journal_begin();
    bool has_answer = ask_until_answered(run, &fold);
    journal_roll_back(checkpoint);
    listeners_restore(listener);
    if (fold.failed)
        run->interpreter->failure = (Failure){FAILURE_ERROR, op};
    bool has_run = run->interpreter->failure.kind == FAILURE_NONE &&
                   (has_answer ? take_answer(run, op, &fold) : explain_silence(run, op));
    for (uint32_t i = 0; i < arrays.count; i++)
        run_bind(run, arrays.items[i], (Datum){DATUM_UNKNOWN});
    return has_run;
}
