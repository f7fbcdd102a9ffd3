// Applying an answer: its constants, try-fold, create-or-fold, and folding for a driver.
#include "fold/explain.h"
#include "fold/folder.h"
#include "fold/plan.h"
#include "ir/watch.h"

// Constants

void discard_op(PlOp *op) {
    Worker *worker = current_worker();
    const Deferral *deferral = worker->deferral;
    Listener *listener = listeners_mute();
    worker->deferral = NULL;
    op_erase(op);
    worker->deferral = deferral;
    listeners_restore(listener);
}

static PlOp *op_before_place(const PlBuilder *builder) {
    return builder->before ? builder->before->previous : builder->block->last_op;
}

// Takes back what has been built since `last` stood before the insertion point.
static void discard_since(const PlBuilder *builder, const PlOp *last) {
    for (PlOp *op; (op = op_before_place(builder)) && op != last && op_is_unused(op);)
        discard_op(op);
}

PlOp *materialize_constant(PlBuilder *builder, const OpInfo *asker, PlAttr *constant,
                           PlType *type) {
    Materializer materializer = fold_plan_of((OpInfo *)asker)->materializer;
    if (!materializer.build)
        return NULL;
    if (!materializer.is_built_in)
        attr_show_to_hook(constant);
    PlOp *last = op_before_place(builder);
    PlBuilder copy = {builder->block, builder->before, builder->location};
    Loan loan;
    loan_begin(&loan, &copy);
    PlOp *op = materializer.build(&copy, constant, type, materializer.user_data);
    loan_end(&loan);
    unwind_if_exhausted();
    bool is_new = op && op == op_before_place(builder) && op->previous == last;
    if (is_new && op_has(op, PL_CONSTANT_LIKE) && op->result_count == 1 && op_type(op) == type)
        return op;
    if (op)
        error_at(builder->location,
                 "the materializer for '%s' gave '%s' for %s, but must build one constant-like op "
                 "of type %s",
                 asker->name.data, op_name(op), attr_text(constant), type_text(type));
    discard_since(builder, last);
    return NULL;
}

// Where the constants of one answer come from, and which of them are new.
typedef struct Realization {
    PlBuilder builder;
    bool skips_unused;
    Values values; // for each result; null keeps it
    Ops new_constants;
} Realization;

static PlValue *build_constant(Realization *realization, PlOp *op, PlAttr *constant, PlType *type) {
    bool is_new = true;
    PlOp *built = realization->builder.folder
                      ? folder_find_or_build(realization->builder.folder,
                                             insertion_region(realization->builder.block), op->info,
                                             constant, type, &is_new)
                      : materialize_constant(&realization->builder, op->info, constant, type);
    if (built && is_new)
        list_push(&realization->new_constants, built);
    return built ? op_value(built) : NULL;
}

static void discard_constants(Realization *realization) {
    for (uint32_t i = 0; i < realization->new_constants.count; i++) {
        PlOp *constant = realization->new_constants.items[i];
        if (realization->builder.folder)
            folder_forget(realization->builder.folder, constant);
        discard_op(constant);
    }
    realization->new_constants.count = 0;
}

// Turns the replacements into values, telling no listener. If a constant cannot be built, the
// answer loses them all.
static bool realize(Realization *realization, PlFold *fold) {
    PlOp *op = fold->op;
    PlValue **values = SCRATCH(PlValue *, op->result_count);
    realization->values = (Values){values, op->result_count, op->result_count};
    fold_follow_chains(fold);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlAttr *constant = mixed_as_attr(fold->results[i]);
        PlValue *result = op_result(op, i);
        values[i] = mixed_as_value(fold->results[i]);
        if (!constant || (realization->skips_unused && value_is_unused(result)))
            continue;
        uint32_t mark = diagnostics_mark();
        Listener *listener = listeners_mute();
        values[i] = build_constant(realization, op, constant, result->type);
        listeners_restore(listener);
        if (values[i])
            continue;
        fold->failed = diagnostics_have_error_since(mark);
        if (is_explaining())
            explain_dropped(op, fold->hook,
                            str_format("nobody can materialize %s as %s", attr_text(constant),
                                       type_text(result->type)));
        discard_constants(realization);
        memset(fold->results, 0, op->result_count * sizeof(PlMixed *));
        return false;
    }
    return fold_replaces_any(fold);
}

static void announce_constants(const Realization *realization) {
    for (uint32_t i = 0; i < realization->new_constants.count; i++)
        notify_inserted(realization->new_constants.items[i]);
}

// Try-fold and create-or-fold

// Listeners hear of the constants, but not of the op.
static FoldOutcome fold_until_settled(PlBuilder builder, PlOp *op) {
    FoldOutcome outcome = {.values = op_results(op)};
    Realization realization = {builder};
    realization.builder.location = op->location;
    for (uint32_t round = 1; !op_has(op, PL_CONSTANT_LIKE); round++) {
        PlFold fold = {.op = op};
        outcome.replaces_any = fold_ask(&fold) && realize(&realization, &fold);
        outcome.changed_in_place |= fold.changed;
        outcome.failed = fold.failed;
        if (fold.failed || !(fold.changed || outcome.replaces_any))
            break;
        explain_answer(&fold, builder.folder ? insertion_region(builder.block) : NULL);
        if (outcome.replaces_any) {
            outcome.may_erase = fold_replaces_op(&fold);
            break;
        }
        if (round == MOST_FOLDS_IN_PLACE) {
            outcome.failed = !report_unsettled(op, fold.hook);
            break;
        }
    }
    for (uint32_t i = 0; outcome.replaces_any && i < op->result_count; i++) {
        if (realization.values.items[i])
            list_set(&outcome.values, i, realization.values.items[i]);
    }
    announce_constants(&realization);
    return outcome;
}

FoldOutcome try_fold(PlBuilder *builder, PlOp *op) {
    FoldOutcome outcome = fold_until_settled(*builder, op);
    if (outcome.changed_in_place)
        notify_modified(op);
    return outcome;
}

// The op stands in its block while it is folded, since hooks look at what is around it.
FoldOutcome fold_new_op(const PlBuilder *builder, PlOp *op) {
    PlBuilder before = *builder;
    before.before = op;
    FoldOutcome outcome = fold_until_settled(before, op);
    if (builder->folder && op_has(op, PL_CONSTANT_LIKE)) {
        Listener *listener = listeners_mute();
        PlOp *kept = folder_adopt(builder->folder, op);
        listeners_restore(listener);
        list_set(&outcome.values, 0, op_value(kept));
        if (kept != op)
            return outcome;
    }
    if (outcome.may_erase)
        discard_op(op);
    else
        notify_inserted_whole(op);
    return outcome;
}

Values build_state_or_fold(PlBuilder *builder, PlOpState *state) {
    Listener *listener = listeners_mute();
    PlOp *op = build_state(builder, state);
    listeners_restore(listener);
    return fold_new_op(builder, op).values;
}

Values build_or_fold(PlBuilder *builder, const PlOpDef *def, PlOpState *state) {
    state->info = op_info_of(def);
    state->location = builder->location;
    return build_state_or_fold(builder, state);
}

// Drivers

static FoldProgress replace_results(PlFold *fold, Values values) {
    PlOp *op = fold->op;
    if (fold_replaces_op(fold)) {
        op_replace(op, values);
        return FOLDED_AWAY;
    }
    bool has_progress = fold->changed;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (values.items[i] && !value_is_unused(op_result(op, i))) {
            value_replace_uses(op_result(op, i), values.items[i]);
            has_progress = true;
        }
    }
    return has_progress ? FOLDED_IN_PLACE : FOLDED_NOTHING;
}

static NOINLINE FoldProgress apply_answer(PlFolder *folder, PlFold *fold) {
    PlOp *op = fold->op;
    Realization realization = {builder_before(op), .skips_unused = true};
    realization.builder.folder = folder;
    bool replaces_any = fold_replaces_any(fold) && realize(&realization, fold);
    if (fold->failed)
        return FOLD_FAILED;
    if (is_explaining() && (replaces_any || fold->changed))
        explain_answer(fold, insertion_region(op->block));
    if (fold->changed)
        notify_modified(op);
    if (!replaces_any)
        return fold->changed ? FOLDED_IN_PLACE : FOLDED_NOTHING;
    announce_constants(&realization);
    return replace_results(fold, realization.values);
}

FoldProgress fold_and_apply(PlFolder *folder, PlOp *op, bool is_greedy,
                            const PlFoldHook **answerer) {
    if (op_has(op, PL_CONSTANT_LIKE))
        return !folder || folder_adopt(folder, op) == op ? FOLDED_NOTHING : FOLDED_AWAY;
    if (!has_fold_hooks(op->info))
        return FOLDED_NOTHING;
    PlFold fold = {.op = op, .is_greedy = is_greedy, .needs_uses = true};
    if (!fold_ask(&fold))
        return fold.failed ? FOLD_FAILED : FOLDED_NOTHING;
    if (answerer)
        *answerer = fold.hook;
    return apply_answer(folder, &fold);
}
