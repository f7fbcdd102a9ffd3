#include "ir/entry.h"

#include "ir/attr/dense.h"

void entry_begin(Entry *entry, PlContext *context, const char *name, bool keeps_scratch) {
    entry->name = name;
    entry->op_name = NULL;
    entry->location = PL_UNKNOWN_LOCATION;
    entry->outer = current_arena;
    if (!is_in_context(context))
        current_arena = &context->main_worker.arena;
    entry->diagnostics = current_worker()->diagnostics.count;
    entry->keeps_scratch = keeps_scratch;
    entry->scratch = scratch_mark();
    entry->environment = float_environment_enter();
    unwind_push(&entry->point);
}

// If memory runs out in here, the function that entered returns once more, and so comes back.
void entry_end(Entry *entry) {
    if (!entry->point.outer && !heap_is_exhausted(current_arena->heap)) {
        diagnostics_deliver();
        constants_drain(0);
    }
    current_worker()->last_call =
        (Range){entry->diagnostics, diagnostics_mark() - entry->diagnostics};
    if (!entry->keeps_scratch)
        scratch_release(entry->scratch);
    unwind_pop(&entry->point);
    float_environment_leave(entry->environment);
    current_arena = entry->outer;
}
