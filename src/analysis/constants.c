#include "analysis/constants.h"

#include "fold/fold.h"
#include "ir/flow.h"
#include "ir/journal.h"

static void set_varying(void *state, PlValue *value UNUSED, void *user_data UNUSED) {
    *(KnownConstant *)state = (KnownConstant){0};
}

static bool join_constants(void *state, const void *other, void *user_data UNUSED) {
    KnownConstant *known = state;
    if (!known->constant || known->constant == ((const KnownConstant *)other)->constant)
        return false;
    known->constant = NULL;
    return true;
}

static PlAttr *constant_in_state(const void *state, PlValue *value UNUSED, void *user_data UNUSED) {
    return ((const KnownConstant *)state)->constant;
}

typedef struct Trial {
    PlFold fold;
    PlAnalysis *analysis;
} Trial;

// A fold that changes its op in place goes on with new operands, which must be watched too.
static PlAttr *guessed_constant(PlValue *value, void *data) {
    const Trial *trial = data;
    const KnownConstant *known =
        (trial->fold.own_changes > 0 ? analysis_read : analysis_state)(trial->analysis, value);
    return known ? constant_as(known->constant, value->type) : NULL;
}

static void join_replacement(PlAnalysis *analysis, PlValue *result, PlMixed *replacement) {
    PlValue *value = replacement ? mixed_as_value(replacement) : result;
    if (!value)
        analysis_join(analysis, result,
                      &(KnownConstant){mixed_as_attr(replacement), value_op(result)->info});
    else if (value != result && value->type == result->type)
        analysis_join(analysis, result, analysis_read(analysis, value));
}

// The constants are only a guess so far, so a change in place is undone.
static void try_folding(PlAnalysis *analysis, PlOp *op, void *user_data UNUSED) {
    if (op->region_count > 0 || op_is_call(op))
        return;
    if (op_has(op, PL_CONSTANT_LIKE)) {
        join_replacement(analysis, op_value(op), mixed_attr(op_constant(op)));
        return;
    }
    Trial trial = {{.op = op, .constant_of = guessed_constant, .data = &trial}, analysis};
    Checkpoint checkpoint = journal_begin();
    bool has_answer = fold_ask(&trial.fold);
    journal_roll_back(checkpoint);
    for (uint32_t i = 0; has_answer && i < op->result_count; i++)
        join_replacement(analysis, op_result(op, i), trial.fold.results[i]);
}

static const PlAnalysisDef constants = {
    .version = PL_VERSION,
    .name = "constants",
    .state_size = sizeof(KnownConstant),
    .unknown = set_varying,
    .join = join_constants,
    .transfer = try_folding,
    .constant = constant_in_state,
};

PlAnalysis *analyze_constants(PlOp *root) {
    Listener *listener = listeners_mute();
    PlAnalysis *analysis = analysis_run(&constants, root);
    listeners_restore(listener);
    return analysis;
}
