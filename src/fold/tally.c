#include "fold/tally.h"

#include "fold/explain.h"

static void start_or_stop(PlContext *context) {
    Tally *tally = &context->tally;
    tally->is_kept = tally->observer || tally->limit != UINT64_MAX;
    if (tally->is_kept)
        context->options.thread_count = 1;
}

void tally_set_limit(uint64_t limit) {
    PlContext *context = current_context();
    context->tally.count = 0;
    context->tally.limit = limit;
    start_or_stop(context);
}

void tally_set_observer(PlRuleObserverFn observer, void *user_data) {
    PlContext *context = current_context();
    context->tally.observer = observer;
    context->tally.observer_data = user_data;
    start_or_stop(context);
}

bool tally_has_stopped(void) {
    const Tally *tally = &current_context()->tally;
    return tally->count >= tally->limit && !tally->is_in_counted_pattern;
}

void tally_note(const char *rule, const OpInfo *info, PlLocation location, bool is_needed) {
    Tally *tally = &current_context()->tally;
    uint64_t number = is_needed || tally->is_in_counted_pattern ? 0 : ++tally->count;
    if (tally->observer)
        tally->observer(number, rule_name(rule), info->name.data, location, tally->observer_data);
}
