// The legalizer. An op that is not legal is folded, or else rewritten by a pattern, and whatever
// that builds or changes must be legalized in turn. An attempt that falls short is rolled back.
#include "convert/order.h"
#include "convert/state.h"
#include "fold/explain.h"
#include "ir/placement.h"
#include "support/stack.h"

enum {
    DEEPEST_LEGALIZATION = 500, // rewrites of what other rewrites built
    MOST_ATTEMPTS_NOTED = 20,
};

// A failed attempt, kept in case the conversion fails too.
typedef struct Attempt {
    const OpInfo *op;
    const char *pattern;   // null for folding
    const char *reason;    // null if `culprit` is
    const OpInfo *culprit; // what it left that could not be legalized
} Attempt;

typedef struct Legalizer {
    PlConversion *conversion;
    Pending *pending;
    VEC(Attempt) attempts; // for the op in hand, and for those that its attempts built
    uint32_t depth;
    bool is_partial;
    bool keeps_progress;
    bool has_error; // one has been reported, so nothing more is tried
} Legalizer;

static bool legalize(Legalizer *legalizer, PlOp *op);
static bool legalize_by_patterns(Legalizer *legalizer, PlOp *op);

bool decline(const char *reason) {
    current_conversion()->decline_reason = attr_string(str(reason));
    return false;
}

static bool needs_legalizing(Legalizer *legalizer, PlOp *op) {
    if (!op->block || fate_of(legalizer->pending, op))
        return false;
    PlLegality legality = op_legality(legalizer->conversion, op);
    if (legality == PL_RECURSIVELY_LEGAL)
        add_nested_fates(legalizer->pending, op, FATE_IN_LEGAL);
    return legality != PL_LEGAL && legality != PL_RECURSIVELY_LEGAL;
}

// Attempts

static bool give_up(Legalizer *legalizer, Savepoint savepoint, Attempt attempt) {
    pending_roll_back(legalizer->pending, savepoint);
    legalizer->has_error |= diagnostics_have_error_since(savepoint.diagnostics);
    if (!legalizer->has_error)
        diagnostics_discard(savepoint.diagnostics);
    if (attempt.reason || attempt.culprit)
        vec_push(&legalizer->attempts, attempt);
    return false;
}

// Keeps the attempt unless it left a culprit.
static bool conclude(Legalizer *legalizer, Savepoint savepoint, Attempt attempt) {
    if (attempt.reason || attempt.culprit || diagnostics_have_error_since(savepoint.diagnostics))
        return give_up(legalizer, savepoint, attempt);
    journal_commit(savepoint.checkpoint);
    return true;
}

// Legalizes the op that `op_of` finds in each change, but for `root`. Gives the first that fails.
static inline const OpInfo *legalize_each(Legalizer *legalizer, Range changes, const PlOp *root,
                                          PlOp *(*op_of)(const Change *change)) {
    for (uint32_t i = 0; i < changes.count; i++) {
        PlOp *op = op_of(journal_change(current_worker()->journal, changes.start + i));
        if (op && op != root &&
            !conversion_plan(legalizer->conversion, op->info)->is_always_legal &&
            !legalize(legalizer, op))
            return op->info;
    }
    return NULL;
}

static Range changes_since(Savepoint savepoint) {
    uint32_t end = current_worker()->journal->count;
    return (Range){savepoint.checkpoint, end - savepoint.checkpoint};
}

static const char cycle_reason[] = "it would replace a value with itself";

// Folding

static void apply_fold(PlOp *op, const FoldOutcome *outcome) {
    for (uint32_t i = 0; outcome->replaces_any && i < op->result_count; i++) {
        if (outcome->values.items[i] != op_result(op, i))
            value_replace_with_parts(op_result(op, i), VALUES(outcome->values.items[i]));
    }
    if (outcome->may_erase)
        conversion_deferral.erase_op(op);
}

// A partial conversion leaves an op of the input that the target does not know.
static bool may_stay(const Legalizer *legalizer, PlOp *op) {
    return legalizer->is_partial && legalizer->depth == 1 &&
           op_legality(legalizer->conversion, op) != PL_ILLEGAL;
}

// The op is folded as far as it goes, so if it stays, only patterns can take it further.
static bool legalize_by_folding(Legalizer *legalizer, PlOp *op) {
    if (!may_fold(op))
        return false;
    Savepoint savepoint = pending_save(legalizer->pending);
    Attempt attempt = {.op = op->info};
    PlBuilder builder = builder_before(op);
    FoldOutcome outcome = try_fold(&builder, op);
    if (outcome.failed || !(outcome.changed_in_place || outcome.replaces_any))
        return give_up(legalizer, savepoint, attempt);
    apply_fold(op, &outcome);
    if (legalizer->pending->met_cycle)
        attempt.reason = cycle_reason;
    else
        attempt.culprit = legalize_each(legalizer, changes_since(savepoint), op, op_created_by);
    if (!attempt.reason && !attempt.culprit && needs_legalizing(legalizer, op) &&
        !legalize_by_patterns(legalizer, op) && !may_stay(legalizer, op))
        attempt.culprit = op->info;
    return conclude(legalizer, savepoint, attempt);
}

// Patterns

static bool convert_operands(const PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        Values parts;
        if (!converted_operand(op, i) && !converted_parts(op_operand(op, i), &parts))
            return false;
    }
    return true;
}

// Returns why it failed, or null.
static const char *run_pattern(PlConversion *conversion, const ConversionPattern *entry, PlOp *op) {
    if (entry->running > 0 && !entry->pattern.may_recurse)
        return "it would apply to its own result, in a loop";
    if (entry->is_typed && !convert_operands(op))
        return "the type of an operand cannot be converted";
    conversion->decline_reason = NULL;
    conversion->pending.has_run_user_pattern |= entry->is_from_user;
    current_worker()->deferral = &conversion_deferral;
    bool has_applied = pattern_apply(&entry->pattern, op, true);
    current_worker()->deferral = NULL;
    if (has_applied)
        return conversion->pending.met_cycle ? cycle_reason : NULL;
    return conversion->decline_reason ? conversion->decline_reason->string.data
                                      : "it does not apply";
}

static const OpInfo *legalize_rewritten(Legalizer *legalizer, PlOp *root, Range changes) {
    if (!legalize(legalizer, root))
        return root->info;
    const OpInfo *culprit = legalize_each(legalizer, changes, root, op_modified_by);
    return culprit ? culprit : legalize_each(legalizer, changes, root, op_created_by);
}

static bool try_pattern(Legalizer *legalizer, ConversionPattern *entry, PlOp *op) {
    Savepoint savepoint = pending_save(legalizer->pending);
    Attempt attempt = {op->info, .pattern = rule_name(entry->pattern.name)};
    attempt.reason = run_pattern(legalizer->conversion, entry, op);
    if (!attempt.reason) {
        entry->running++;
        attempt.culprit = legalize_rewritten(legalizer, op, changes_since(savepoint));
        entry->running--;
    }
    return conclude(legalizer, savepoint, attempt);
}

static bool legalize_by_patterns(Legalizer *legalizer, PlOp *op) {
    const OpPlan *plan = conversion_plan(legalizer->conversion, op->info);
    for (uint32_t i = 0; i < plan->patterns.count && !legalizer->has_error; i++) {
        if (try_pattern(legalizer, plan->patterns.items[i], op))
            return true;
    }
    return false;
}

static bool legalize(Legalizer *legalizer, PlOp *op) {
    if (!needs_legalizing(legalizer, op))
        return true;
    if (legalizer->depth == DEEPEST_LEGALIZATION) {
        legalizer->has_error = true;
        return op_error(op,
                        "is still not legal after %d rewrites, each of the last one's result: "
                        "the patterns seem to loop",
                        DEEPEST_LEGALIZATION);
    }
    if (stack_is_low()) {
        legalizer->has_error = true;
        return op_error(op, "cannot be legalized: " STACK_IS_TOO_SMALL);
    }
    uint32_t attempt_count = legalizer->attempts.count;
    ScratchMark mark = scratch_mark();
    legalizer->depth++;
    bool is_legal = legalize_by_folding(legalizer, op) || legalize_by_patterns(legalizer, op);
    legalizer->depth--;
    scratch_release(mark);
    if (is_legal)
        legalizer->attempts.count = attempt_count;
    return is_legal;
}

// The whole conversion

// The last attempt to end is the outermost, so the notes go from the op to the deepest cause.
static void note_attempts(const Legalizer *legalizer, PlOp *op) {
    uint32_t count = legalizer->attempts.count;
    if (count == 0)
        note_at(op->location, "it does not fold, and no pattern is for it");
    for (uint32_t i = 0; i < MIN(count, MOST_ATTEMPTS_NOTED); i++) {
        const Attempt *attempt = &legalizer->attempts.items[count - 1 - i];
        const char *way =
            attempt->pattern ? str_format("pattern '%s' on", attempt->pattern) : "folding";
        const char *reason = attempt->reason
                                 ? attempt->reason
                                 : str_format("it leaves '%s', which cannot be legalized",
                                              attempt->culprit->name.data);
        note_at(op->location, "tried %s '%s': %s", way, attempt->op->name.data, reason);
    }
}

static bool legalize_all(Legalizer *legalizer, Ops ops, PlConversionMode mode) {
    Checkpoint forgotten = current_worker()->journal->count;
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i];
        if (legalizer->keeps_progress)
            forgotten = journal_forget(forgotten);
        legalizer->attempts.count = 0;
        if (legalize(legalizer, op))
            continue;
        if (legalizer->has_error)
            return false;
        if (mode == PL_CONVERT_ANALYSIS) {
            remark_at(op->location, "'%s' op cannot be legalized", op_name(op));
            note_attempts(legalizer, op);
        } else if (mode == PL_CONVERT_FULL ||
                   op_legality(legalizer->conversion, op) == PL_ILLEGAL) {
            op_error(op, "cannot be legalized");
            note_attempts(legalizer, op);
            return false;
        }
    }
    return true;
}

static bool convert(PlConversion *conversion, PlOp *root, PlConversionMode mode) {
    Legalizer legalizer = {.conversion = conversion,
                           .pending = &conversion->pending,
                           .is_partial = mode == PL_CONVERT_PARTIAL};
    // A listener, or whoever has a journal open, needs the whole record.
    legalizer.keeps_progress =
        conversion->keeps_progress && !current_worker()->journal && !current_worker()->listener;
    Savepoint start = pending_save(legalizer.pending);
    Listener *listener = listeners_mute();
    Ops ops = ops_to_convert(conversion, root, mode);
    if (conversion->survey)
        conversion->survey(root, ops);
    pending_reserve(legalizer.pending, ops.count);
    bool has_succeeded = legalize_all(&legalizer, ops, mode);
    if (has_succeeded && mode != PL_CONVERT_ANALYSIS && legalizer.pending->has_run_user_pattern)
        has_succeeded = check_loose_ends(legalizer.pending);
    listeners_restore(listener);
    vec_free(&legalizer.attempts);
    if (legalizer.keeps_progress || (has_succeeded && mode != PL_CONVERT_ANALYSIS))
        conversion_commit(conversion, start);
    else
        pending_roll_back(legalizer.pending, start);
    return has_succeeded;
}

bool conversion_apply(PlConversion *conversion, PlOp *root, PlConversionMode mode) {
    Worker *worker = current_worker();
    if (worker->conversion)
        return op_error(root, "cannot be converted while another conversion is being applied");
    ScratchMark mark = scratch_mark();
    worker->conversion = conversion;
    conversion->is_running = true;
    pending_begin(&conversion->pending);
    bool has_succeeded = convert(conversion, root, mode);
    pending_end(&conversion->pending);
    conversion->is_running = false;
    worker->conversion = NULL;
    if (has_succeeded && mode != PL_CONVERT_ANALYSIS && conversion->has_affine_inputs)
        settle_affine_inputs(root);
    scratch_release(mark);
    return has_succeeded;
}
