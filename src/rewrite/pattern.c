#include "rewrite/pattern.h"

// Choosing

// It keeps the list in order of benefit, and then of adding.
static void add_patterns(Patterns *chosen, const PlPattern *const *patterns, const OpInfo *info) {
    for (; patterns && *patterns; patterns++) {
        const PlPattern *pattern = *patterns;
        if (pattern->root && !str_is(info->name, pattern->root))
            continue;
        uint32_t place = chosen->count;
        while (place > 0 && chosen->items[place - 1]->benefit < pattern->benefit)
            place--;
        list_insert(chosen, place, pattern);
    }
}

static size_t plan_size(uint32_t count) {
    return sizeof(PatternPlan) + count * sizeof(const PlPattern *);
}

static PatternPlan *plan_of(Patterns patterns) {
    PatternPlan *plan = memory_allocate(plan_size(patterns.count));
    *plan = (PatternPlan){current_context()->registry_version, patterns.count};
    array_move(plan->patterns, patterns.items, patterns.count * ITEM_SIZE(patterns));
    return plan;
}

static void add_canonical_patterns(Patterns *chosen, const OpInfo *info) {
    const PlContext *context = info->context;
    add_patterns(chosen, info->def->patterns, info);
    for (uint32_t i = 0; i < context->dialects.count; i++)
        add_patterns(chosen, context->dialects.items[i]->def->patterns, info);
}

PatternPlan *pattern_plan_select(const PlPattern *const *patterns, const OpInfo *info,
                                 bool adds_canonical) {
    Patterns chosen = {0};
    add_patterns(&chosen, patterns, info);
    if (adds_canonical)
        add_canonical_patterns(&chosen, info);
    return plan_of(chosen);
}

void pattern_plan_free(PatternPlan *plan) {
    if (plan)
        memory_free(plan, plan_size(plan->count));
}

// An outdated plan stays, since another thread may be reading its version.
static NOINLINE const PatternPlan *plan_canonical_patterns(OpInfo *info) {
    Patterns chosen = {0};
    add_canonical_patterns(&chosen, info);
    const PatternPlan *plan = plan_of(chosen);
    atomic_store_explicit(&info->pattern_plan, plan, memory_order_release);
    return plan;
}

const PatternPlan *canonical_patterns(OpInfo *info) {
    const PatternPlan *plan = atomic_load_explicit(&info->pattern_plan, memory_order_acquire);
    if (LIKELY(plan && plan->registry_version == info->context->registry_version))
        return plan;
    return plan_canonical_patterns(info);
}

// Applying

enum { LONGEST_ACCOUNT = 8 };

// What a pattern has done, for its remark.
typedef struct Account {
    const PlOp *root;
    Buffer text;
    uint32_t count;
    bool has_changed_root;
} Account;

static void add_deed(Account *account, const char *verb, const PlOp *op) {
    if (++account->count <= LONGEST_ACCOUNT)
        buffer_format(&account->text, "%s %s %s%s%s", account->count > 1 ? "," : ":", verb,
                      op == account->root ? "it" : "'", op == account->root ? "" : op_name(op),
                      op == account->root ? "" : "'");
}

static void note_inserted(PlOp *op, void *account) {
    add_deed(account, "placed", op);
}

static void note_modified(PlOp *op, void *data) {
    Account *account = data;
    if (op == account->root && !account->has_changed_root)
        add_deed(account, "changed", op);
    account->has_changed_root |= op == account->root;
}

static void note_erased(PlOp *op, void *data) {
    Account *account = data;
    add_deed(account, "erased", op);
    if (op == account->root)
        account->root = NULL;
}

static bool run_and_explain(const PlPattern *pattern, PlOp *op) {
    const char *name = op_name(op);
    PlLocation location = op->location;
    Account account = {op};
    Listener listener = {{PL_VERSION, note_inserted, note_modified, note_erased, &account}};
    listener_push(&listener);
    bool has_applied = pattern_run(pattern, op);
    unwind_if_exhausted();
    listener_pop(&listener);
    if (account.count > LONGEST_ACCOUNT)
        buffer_format(&account.text, ", and %u more", account.count - LONGEST_ACCOUNT);
    const char *deeds = buffer_finish(&account.text).data;
    if (has_applied)
        remark_at(location, "the pattern '%s' rewrote '%s'%s", rule_name(pattern->name), name,
                  deeds);
    return has_applied;
}

static bool run_and_count(const PlPattern *pattern, PlOp *op, bool is_needed) {
    if (!is_needed && tally_has_stopped())
        return false;
    Tally *tally = &current_context()->tally;
    const OpInfo *info = op->info;
    PlLocation location = op->location;
    bool was_inside = tally->is_in_counted_pattern;
    tally->is_in_counted_pattern |= !is_needed;
    bool has_applied = is_explaining() ? run_and_explain(pattern, op) : pattern_run(pattern, op);
    tally->is_in_counted_pattern = was_inside;
    if (has_applied)
        tally_note(pattern->name, info, location, is_needed);
    return has_applied;
}

bool pattern_run_watched(const PlPattern *pattern, PlOp *op, bool is_needed) {
    return tally_is_kept() ? run_and_count(pattern, op, is_needed) : run_and_explain(pattern, op);
}
