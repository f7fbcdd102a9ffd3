#include "ir/entry.h"

#include "ir/attr/counted.h"
#include "ir/memo.h"
#include "support/stack.h"

// What was valid on one thread may be too deep for the next.
static void enter_from_outside(PlContext *context, uintptr_t stack_end) {
    Worker *worker = &context->main_worker;
    current_arena = &worker->arena;
    if (UNLIKELY(worker->arena.stack_end != stack_end)) {
        worker->arena.stack_end = stack_end;
        worker->valid_op = NULL;
    }
    context->affordable_depth = (uint32_t)MIN(stack_levels(), DEEPEST_NESTING);
}

// Nothing can be allocated by now, so the handler is told directly.
static COLD void tell_if_out_of_stack(PlContext *context) {
    if (atomic_exchange(&context->heap.has_run_out_of_stack, false) && context->handler)
        context->handler(PL_SEVERITY_ERROR, PL_UNKNOWN_LOCATION, STACK_IS_TOO_SMALL,
                         context->handler_data);
}

void entry_begin(Entry *entry, PlContext *context, const char *name, bool keeps_scratch) {
    uintptr_t stack_end = system_stack_end();
    entry->name = name;
    entry->op_name = NULL;
    entry->location = PL_UNKNOWN_LOCATION;
    entry->outer = current_arena;
    if (!is_in_context(context))
        enter_from_outside(context, stack_end);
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
        memo_start_afresh();
        heap_release_spares(current_arena->heap, SIZE_MAX);
    } else if (!entry->point.outer) {
        tell_if_out_of_stack(current_context());
    }
    current_worker()->last_call =
        (Range){entry->diagnostics, diagnostics_mark() - entry->diagnostics};
    if (!entry->keeps_scratch)
        scratch_release(entry->scratch);
    unwind_pop(&entry->point);
    float_environment_leave(entry->environment);
    current_arena = entry->outer;
}
