#include "api/check.h"
#include "fold/folder.h"
#include "ir/journal.h"
#include "ir/verify/verify.h"

// In a hook

PlAttr *pl_fold_constant(PlFold *fold, size_t operand) {
    return fold && operand < fold->op->operand_count
               ? hand_over_from_reader(fold_constant(fold, (uint32_t)operand))
               : NULL;
}

bool pl_fold_is_greedy(PlFold *fold) {
    return fold && fold->is_greedy;
}

PlStatus pl_fold_set_result(PlFold *fold, size_t result, PlMixed *replacement) {
    ENTER_HOOK(fold);
    if (!check_index(result, fold->op->result_count, "result"))
        return PL_ERROR;
    fold_set_result(fold, (uint32_t)result, replacement);
    return PL_OK;
}

void pl_fold_stay(PlFold *fold) {
    if (fold)
        fold_stay(fold);
}

PlStatus pl_fold_set_operands(PlFold *fold, PlValues values) {
    ENTER_HOOK(fold);
    if (!check_op(fold->op) || !check_operands(values))
        return PL_ERROR;
    fold->needs_verifying = true;
    fold_set_operands(fold, AS_LIST(Values, values));
    return PL_OK;
}

PlStatus pl_fold_set_attr(PlFold *fold, const char *name, PlAttr *value) {
    ENTER_HOOK(fold);
    if (!check_name(name) || (value && !check_attr(value)))
        return PL_ERROR;
    fold->needs_verifying = true;
    fold_set_attr(fold, str(name), value);
    return PL_OK;
}

PlStatus pl_fold_swap_regions(PlFold *fold, size_t first, size_t second) {
    ENTER_HOOK(fold);
    if (!check_index(MAX(first, second), fold->op->region_count, "region"))
        return PL_ERROR;
    fold_swap_regions(fold, (uint32_t)first, (uint32_t)second);
    return PL_OK;
}

// Asking

static bool check_room(const PlOp *op, const void *results, const uint32_t *outcome) {
    return require(outcome && (results || op->result_count == 0), "room for its answer");
}

static uint32_t outcome_bits(bool changed, bool replaces, bool replaces_op) {
    return (changed ? PL_FOLD_CHANGED : 0) | (replaces ? PL_FOLD_REPLACES : 0) |
           (replaces_op ? PL_FOLD_REPLACES_OP : 0);
}

PlStatus pl_op_fold(PlContext *context, PlOp *op, bool is_trial, PlMixed **results,
                    uint32_t *outcome) {
    ENTER(context);
    if (!check_valid_op(op) || !check_room(op, results, outcome))
        return PL_ERROR;
    PlFold fold = {.op = op, .takes_first = true};
    Checkpoint checkpoint = journal_begin();
    fold_ask(&fold);
    (is_trial || fold.failed ? journal_roll_back : journal_commit)(checkpoint);
    if (fold.failed)
        return PL_ERROR;
    if (fold.changed && !is_trial)
        notify_modified(op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        results[i] = fold.results[i];
        hand_over(mixed_as_attr(results[i]));
    }
    *outcome = outcome_bits(fold.changed, fold_replaces_any(&fold), fold_replaces_op(&fold));
    return call_status();
}

PlStatus pl_try_fold(PlBuilder *builder, PlOp *op, PlValue **results, uint32_t *outcome) {
    ENTER(context_of_builder(builder));
    if (!check_place(builder) || !check_valid_op(op) || !check_room(op, results, outcome))
        return PL_ERROR;
    FoldOutcome folded = try_fold(builder, op);
    array_move(results, folded.values.items, op->result_count * sizeof *results);
    *outcome = outcome_bits(folded.changed_in_place, folded.replaces_any, folded.may_erase);
    return status_of(!folded.failed);
}

static bool create_or_fold(PlBuilder *builder, const PlOpSpec *spec, PlValue **results,
                           size_t result_count) {
    PlOpState state;
    if (!state_from_spec(builder, spec, &state) || !check_place(builder) ||
        !check_array(results, result_count))
        return false;
    Listener *listener = listeners_mute();
    PlOp *op = build_state(builder, &state);
    listeners_restore(listener);
    if (!require(op->region_count == 0, "an op without regions") ||
        !require(op->result_count == result_count, "room for exactly the op's results") ||
        (op->info->def->verify && !check_parent(op)) || !verify_op_alone(op)) {
        discard_op(op);
        return false;
    }
    FoldOutcome folded = fold_new_op(builder, op);
    array_move(results, folded.values.items, result_count * sizeof *results);
    return !folded.failed;
}

PlStatus pl_build_or_fold(PlBuilder *builder, const PlOpSpec *spec, PlValue **results,
                          size_t result_count) {
    ENTER(context_of_builder(builder));
    return status_of(create_or_fold(builder, spec, results, result_count));
}

PlValue *pl_build_value(PlBuilder *builder, const PlOpSpec *spec) {
    ENTER_OR(context_of_builder(builder), NULL);
    PlValue *result = NULL;
    return create_or_fold(builder, spec, &result, 1) ? UNLESS_FAILED(result) : NULL;
}

// The folder

static PlContext *context_of_folder(const PlFolder *folder) {
    return folder ? folder->context : NULL;
}

static void forget(PlOp *op, void *folder) {
    folder_forget(folder, op);
}

PlFolder *pl_folder_create(PlContext *context) {
    ENTER_OR(context, NULL);
    PlFolder *folder = NEW(PlFolder);
    folder->context = context;
    folder->listener.calls =
        (PlListener){PL_VERSION, .modified = forget, .erased = forget, .user_data = folder};
    listener_push(&folder->listener);
    return folder;
}

void pl_folder_destroy(PlFolder *folder) {
    ENTER_OR(context_of_folder(folder), );
    listener_pop(&folder->listener);
    folder_clear(folder);
    DELETE(folder);
}

PlValue *pl_folder_constant(PlFolder *folder, PlBlock *block, const char *op_name, PlAttr *constant,
                            PlType *type) {
    ENTER_OR(context_of_folder(folder), NULL);
    if (!check_block(block) || !check_name(op_name) || !check_attr(constant) || !check_type(type))
        return NULL;
    PlValue *value = folder_constant(folder, block, op_info_named(str(op_name)), constant, type);
    return UNLESS_FAILED(value);
}

PlStatus pl_folder_fold(PlFolder *folder, PlOp *op, uint32_t *outcome) {
    ENTER(context_of_folder(folder));
    if (!check_valid_op(op) || !require(op->block, "an op that stands in a block") ||
        !require(outcome, "room for its answer"))
        return PL_ERROR;
    FoldProgress progress = fold_and_apply(folder, op, false, NULL);
    bool is_gone = progress == FOLDED_AWAY;
    *outcome = outcome_bits(progress == FOLDED_IN_PLACE, is_gone, is_gone);
    return status_of(progress != FOLD_FAILED);
}

PlStatus pl_builder_set_folder(PlBuilder *builder, PlFolder *folder) {
    ENTER(context_of_builder(builder));
    if (!require(!folder || folder->context == current_context(), "a folder of its own context"))
        return PL_ERROR;
    builder->folder = folder;
    return PL_OK;
}
