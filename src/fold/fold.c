// The fold handle, and asking an op's hooks in turn.
#include "fold/fold.h"

#include "fold/explain.h"
#include "fold/plan.h"
#include "fold/tally.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/journal.h"
#include "ir/verify/verify.h"

// The handle

static inline void read_constants(PlFold *fold) {
    const PlOp *op = fold->op;
    fold->constants = scratch_allocate(op->operand_count * sizeof(PlAttr *));
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        fold->constants[i] = UNLIKELY(fold->constant_of) ? fold->constant_of(operand, fold->data)
                                                         : value_constant(operand);
    }
}

Attrs fold_group_constants(const PlFold *fold, uint32_t group) {
    Range range = op_group_range(fold->op, group);
    return (Attrs){.items = fold->constants + range.start, .count = range.count};
}

typedef struct Edit {
    Listener *listener;
    uint64_t change_count;
} Edit;

static Edit edit_begin(void) {
    return (Edit){listeners_mute(), current_worker()->change_count};
}

static void edit_end(PlFold *fold, Edit edit) {
    uint64_t count = current_worker()->change_count - edit.change_count;
    listeners_restore(edit.listener);
    if (count == 0)
        return;
    fold->own_changes += (uint32_t)count;
    fold->changed = true;
    read_constants(fold);
}

void fold_set_operand(PlFold *fold, uint32_t index, PlValue *value) {
    Edit edit = edit_begin();
    op_set_operand(fold->op, index, value);
    edit_end(fold, edit);
}

void fold_set_operands(PlFold *fold, Values values) {
    Edit edit = edit_begin();
    op_set_operands(fold->op, values);
    edit_end(fold, edit);
}

void fold_set_group(PlFold *fold, uint32_t group, Values values) {
    Edit edit = edit_begin();
    op_set_group(fold->op, group, values);
    edit_end(fold, edit);
}

void fold_set_property(PlFold *fold, uint32_t slot, PlAttr *value) {
    Edit edit = edit_begin();
    op_set_property(fold->op, slot, value);
    edit_end(fold, edit);
}

void fold_set_attr(PlFold *fold, Str name, PlAttr *value) {
    Edit edit = edit_begin();
    op_set_attr(fold->op, name, value);
    edit_end(fold, edit);
}

void fold_swap_regions(PlFold *fold, uint32_t a, uint32_t b) {
    Edit edit = edit_begin();
    op_swap_regions(fold->op, a, b);
    edit_end(fold, edit);
}

// The answer

static uint32_t count_replacements(const PlFold *fold) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < fold->op->result_count; i++)
        count += fold->results[i] != NULL;
    return count;
}

bool fold_replaces_any(const PlFold *fold) {
    return count_replacements(fold) > 0;
}

bool fold_replaces_op(const PlFold *fold) {
    return !fold->stays && fold->op->result_count > 0 &&
           count_replacements(fold) == fold->op->result_count;
}

static void drop_replacements(PlFold *fold) {
    for (uint32_t i = 0; i < fold->op->result_count; i++)
        fold->results[i] = NULL;
    fold->stays = false;
}

// The other result that replaces this one and is replaced too, or NOT_FOUND.
static uint32_t next_in_chain(const PlFold *fold, uint32_t result) {
    PlValue *value = mixed_as_value(fold->results[result]);
    bool is_link = value && value_op(value) == fold->op && fold->results[value->index];
    return is_link ? value->index : NOT_FOUND;
}

static bool has_chain(const PlFold *fold) {
    for (uint32_t i = 0; i < fold->op->result_count; i++) {
        if (next_in_chain(fold, i) != NOT_FOUND)
            return true;
    }
    return false;
}

void fold_follow_chains(PlFold *fold) {
    uint32_t count = fold->op->result_count;
    if (count < 2 || !has_chain(fold))
        return;
    uint32_t *visitor = SCRATCH(uint32_t, count); // the start, plus one, of the walk that came by
    for (uint32_t start = 0; start < count; start++) {
        uint32_t end = start;
        for (; next_in_chain(fold, end) != NOT_FOUND && visitor[end] != start + 1;
             end = next_in_chain(fold, end))
            visitor[end] = start + 1;
        // On a cycle the results are kept, and what leads into it ends there.
        for (uint32_t i = end; visitor[end] == start + 1 && fold->results[i];) {
            uint32_t next = mixed_as_value(fold->results[i])->index;
            fold->results[i] = NULL;
            i = next;
        }
        for (uint32_t i = start, next; (next = next_in_chain(fold, i)) != NOT_FOUND; i = next)
            fold->results[i] =
                fold->results[end] ? fold->results[end] : mixed_value(op_result(fold->op, end));
    }
}

// Whether the asker still cares what replaces the result.
static bool is_open(const PlFold *fold, uint32_t result) {
    if (fold->settled)
        return !fold->settled[result];
    return !fold->needs_uses || !value_is_unused(op_result(fold->op, result));
}

static bool replaces_open_result(const PlFold *fold) {
    for (uint32_t i = 0; i < fold->op->result_count; i++) {
        if (fold->results[i] && is_open(fold, i))
            return true;
    }
    return false;
}

// Calling one hook

static COLD void reject(PlFold *fold, const PlFoldHook *hook, const char *complaint) {
    fold_error(fold->op, hook, complaint);
    fold->failed = true;
}

static NOINLINE void call_all_or_nothing(PlFold *fold, const PlFoldHook *hook) {
    bool had_changed = fold->changed;
    uint32_t own_changes = fold->own_changes;
    Checkpoint checkpoint = journal_begin();
    if (hook->all_or_nothing(fold, fold->op, fold->results, hook->user_data)) {
        unwind_if_exhausted();
        journal_commit(checkpoint);
        uint32_t count = count_replacements(fold);
        if (count > 0 && count < fold->op->result_count)
            reject(fold, hook, "replaces some results, but must replace all or none");
        return;
    }
    unwind_if_exhausted();
    journal_roll_back(checkpoint);
    fold->changed = had_changed;
    fold->own_changes = own_changes;
    drop_replacements(fold);
    read_constants(fold);
}

// Returns whether the hook may have replaced anything.
static inline bool call_hook(PlFold *fold, const PlFoldHook *hook) {
    PlOp *op = fold->op;
    if (hook->single_result) {
        PlMixed *replacement =
            op->result_count <= 1 ? hook->single_result(fold, op, hook->user_data) : NULL;
        return op->result_count == 1 && (fold->results[0] = replacement);
    }
    if (hook->per_result)
        hook->per_result(fold, op, hook->user_data);
    else
        call_all_or_nothing(fold, hook);
    return op->result_count == 1 ? fold->results[0] != NULL : fold_replaces_any(fold);
}

// The journal keeps what the hook erases behind the handle's back, which may be the op itself.
static COLD bool call_and_watch(PlFold *fold, const PlFoldHook *hook) {
    uint64_t other_changes = current_worker()->change_count - fold->own_changes;
    Listener *listener = listeners_mute();
    Checkpoint checkpoint = journal_begin();
    bool replaces = call_hook(fold, hook);
    listeners_restore(listener);
    unwind_if_exhausted();
    if (current_worker()->change_count - fold->own_changes == other_changes) {
        journal_commit(checkpoint);
        return replaces;
    }
    journal_roll_back(checkpoint);
    reject(fold, hook, "changed the IR without going through its fold handle");
    return false;
}

static void check_change(PlFold *fold, const PlFoldHook *hook) {
    fold->needs_verifying = false;
    if (verify_op_alone(fold->op))
        return;
    note_at(fold->op->location, "the fold '%s' changed it so", rule_name(hook->name));
    fold->failed = true;
}

static void check_replacement(PlFold *fold, const PlFoldHook *hook, uint32_t result) {
    PlOp *op = fold->op;
    PlValue *value = mixed_as_value(fold->results[result]);
    PlAttr *constant = mixed_as_attr(fold->results[result]);
    PlType *type = op_result(op, result)->type;
    if (value == op_result(op, result))
        fold->results[result] = NULL;
    else if (constant && constant->context != type->context)
        reject(fold, hook, "gives a constant of another context");
    else if (value && value->type != type)
        reject(fold, hook,
               str_format("replaces result #%u, which is %s, with a value of type %s", result,
                          type_text(type), type_text(value->type)));
    else if (value && current_context()->options.check_folds && value_op(value) != op &&
             op->block && block_is_reachable(op->block) && !value_dominates(value, op))
        reject(
            fold, hook,
            str_format("replaces result #%u with a value that does not dominate the op", result));
}

// Puts the hook's replacements in their normal form, and returns whether any count.
static bool accept_replacements(PlFold *fold, const PlFoldHook *hook, FoldSource source) {
    for (uint32_t i = 0; i < fold->op->result_count && !fold->failed; i++)
        check_replacement(fold, hook, i);
    bool is_dropped = fold->failed;
    if (!is_dropped && source == FOLD_BY_OP && has_chain(fold)) {
        explain_dropped(fold->op, hook, "it names a result that it also replaces");
        is_dropped = true;
    }
    if (fold->needs_uses)
        fold_follow_chains(fold);
    if (is_dropped || !(fold_replaces_op(fold) || replaces_open_result(fold)))
        drop_replacements(fold);
    return fold_replaces_any(fold);
}

// Asking

// What the worker and the handle had counted before a hook ran.
typedef struct Counts {
    uint32_t own_changes;
    uint32_t diagnostics;
} Counts;

// For a hook that seems to have done something: returns whether it has answered.
static NOINLINE bool examine(PlFold *fold, const FoldPlan *plan, uint32_t index, Counts before) {
    const PlFoldHook *hook = plan->hooks[index];
    FoldSource source = FOLD_BY_OP;
    while (index >= plan->ends[source])
        source++;
    unwind_if_exhausted();
    uint32_t own_changes = fold->own_changes - before.own_changes;
    fold->failed |= diagnostics_have_error_since(before.diagnostics);
    if (fold->needs_verifying && !fold->failed)
        check_change(fold, hook);
    if (!accept_replacements(fold, hook, source) && own_changes == 0 && !fold->failed)
        return false;
    fold->hook = hook;
    fold->source = source;
    return true;
}

static ALWAYS_INLINE void ask_hooks(PlFold *fold, const FoldPlan *plan) {
    const Worker *worker = current_worker();
    bool is_watching = UNLIKELY(worker->context->options.check_folds);
    Counts counts = {0, worker->diagnostics.count};
    for (uint32_t i = 0, end = plan->ends[FOLD_BY_FALLBACK]; i < end; i++) {
        bool replaces =
            is_watching ? call_and_watch(fold, plan->hooks[i]) : call_hook(fold, plan->hooks[i]);
        if (LIKELY(!replaces && fold->own_changes == counts.own_changes &&
                   worker->diagnostics.count == counts.diagnostics)) {
            fold->stays = false;
            continue;
        }
        if (examine(fold, plan, i, counts)) {
            if (fold->source != FOLD_BY_OP || fold->failed || fold_replaces_any(fold))
                return;
            // After a change in place by the op's own hook, its traits are asked, and nobody else.
            i = plan->ends[FOLD_BY_OP] - 1;
            end = plan->ends[FOLD_BY_TRAIT];
        }
        counts = (Counts){fold->own_changes, worker->diagnostics.count};
    }
}

// The greedy driver applies a partial answer and asks again, and so comes to the later hooks. This
// gives the same to those who ask only once. Of two replacements for one result the first holds.
static COLD void add_later_answers(PlFold *fold, const FoldPlan *plan) {
    for (uint32_t round = 0; round < MOST_FOLDS_IN_PLACE && !fold->failed; round++) {
        PlFold later = {.op = fold->op,
                        .results = SCRATCH(PlMixed *, fold->op->result_count),
                        .is_greedy = fold->is_greedy,
                        .constant_of = fold->constant_of,
                        .data = fold->data,
                        .settled = fold->results};
        read_constants(&later);
        ask_hooks(&later, plan);
        if (!later.hook)
            break;
        for (uint32_t i = 0; i < fold->op->result_count; i++)
            fold->results[i] = fold->results[i] ? fold->results[i] : later.results[i];
        fold->hook = later.hook;
        fold->source = later.source;
        fold->changed |= later.changed;
        fold->failed = later.failed;
        if (fold_replaces_op(&later)) {
            fold->stays = false;
            return;
        }
        fold->stays |= later.stays;
    }
    // No one hook has said that the op's effects may go.
    fold->stays |= fold->failed || !op_would_be_dead(fold->op);
}

static const PlFoldHook constant_like = {.name = "constant_like"};

bool fold_ask(PlFold *fold) {
    PlOp *op = fold->op;
    fold->results =
        op->result_count <= 1 ? &fold->only_result : SCRATCH(PlMixed *, op->result_count);
    if (op_has(op, PL_CONSTANT_LIKE)) {
        fold->results[0] = mixed_attr(op_constant(op));
        fold->hook = &constant_like;
        return fold->results[0] != NULL;
    }
    if (tally_is_kept() && tally_has_stopped())
        return false;
    const FoldPlan *plan = fold_plan_of(op->info);
    read_constants(fold);
    ask_hooks(fold, plan);
    if (fold->hook && !fold->needs_uses && !fold->takes_first && fold_replaces_any(fold) &&
        !fold_replaces_op(fold))
        add_later_answers(fold, plan);
    unwind_if_exhausted();
    if (fold->hook && tally_is_kept())
        tally_note(fold->hook->name, op->info, op->location, false);
    return fold->hook && !fold->failed;
}
