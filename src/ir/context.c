#include "ir/context.h"

#include "ir/dense.h"
#include "ir/parallel.h"
#include "number/environment.h"

void worker_init(Worker *worker, PlContext *context) {
    *worker = (Worker){.arena.heap = &context->heap, .context = context};
}

static bool fill_context(void *data) {
    PlContext *context = data;
    UniqueTable *tables[] = {&context->types,     &context->attrs,       &context->affine_exprs,
                             &context->locations, &context->ops_by_name, &context->ops_by_def};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        unique_table_init(tables[i]);
    context->index_type = type_index();
    context->unit = attr_unit();
    context->bools[false] = attr_int(type_bool(), 0);
    context->bools[true] = attr_int(type_bool(), 1);
    return true;
}

PlContext *context_create(const PlAllocator *allocator) {
    PlAllocator source = allocator ? *allocator : system_allocator();
    PlContext *context = source.allocate(sizeof *context, source.user_data);
    if (!context)
        return NULL;
    *context = (PlContext){
        .options = {.thread_count = 1, .fold_limit = DEFAULT_FOLD_LIMIT},
        .large_constants.buckets = LASTING_MAP,
        .file_numbers = LASTING_MAP,
        .resources = LASTING_MAP,
    };
    heap_init(&context->heap, &source);
    worker_init(&context->main_worker, context);
    lock_init(&context->lock);
    lock_init(&context->large_constants.lock);
    if (context_run(context, fill_context, context) == PL_OK)
        return context;
    context_destroy(context);
    return NULL;
}

void context_destroy(PlContext *context) {
    team_stop(context);
    while (context->cleanups.count > 0) {
        Cleanup cleanup = vec_pop(&context->cleanups);
        cleanup.run(cleanup.pointer, cleanup.size);
    }
    PlAllocator allocator = context->heap.allocator;
    heap_destroy(&context->heap);
    allocator.release(context, sizeof *context, allocator.user_data);
}

void context_add_cleanup(Cleanup cleanup) {
    PlContext *context = current_context();
    lock_acquire(&context->lock);
    vec_push(&context->cleanups, cleanup);
    lock_release(&context->lock);
}

// A call from a hook leaves its scratch memory and diagnostics to whoever called the hook.
static bool run_outermost(bool (*work)(void *data), void *data) {
    ScratchMark mark = scratch_mark();
    bool succeeded = work(data);
    diagnostics_deliver();
    constants_drain(0);
    scratch_release(mark);
    return succeeded;
}

static bool run_until_exhausted(bool (*work)(void *data), void *data) {
    UnwindPoint point;
    volatile bool succeeded = false;
    unwind_push(&point);
    if (setjmp(point.jump) == 0)
        succeeded = point.outer ? work(data) : run_outermost(work, data);
    unwind_pop(&point);
    return succeeded;
}

PlStatus context_run(PlContext *context, bool (*work)(void *data), void *data) {
    if (heap_is_exhausted(&context->heap))
        return PL_OUT_OF_MEMORY;
    Arena *outer = current_arena;
    if (!outer || current_context() != context)
        current_arena = &context->main_worker.arena;
    FloatEnvironment environment = float_environment_enter();
    bool succeeded = run_until_exhausted(work, data);
    float_environment_leave(environment);
    current_arena = outer;
    if (heap_is_exhausted(&context->heap))
        return PL_OUT_OF_MEMORY;
    return succeeded ? PL_OK : PL_ERROR;
}
