#include "ir/context.h"

#include "ir/entry.h"
#include "ir/parallel.h"

void worker_init(Worker *worker, PlContext *context) {
    *worker = (Worker){.arena.heap = &context->heap, .context = context};
}

static bool fill_context(PlContext *context) {
    ENTER_WITH(context, true, false, false);
    scratch_prepare();
    UniqueTable *tables[] = {
        &context->types,
        &context->attrs,
        &context->affine_exprs,
        &context->locations,
        &context->data_layouts,
        &context->files.by_name,
        &context->ops_by_name,
        &context->ops_by_def,
        &context->interfaces.keys_by_name,
        &context->interfaces.kinds_by_def,
    };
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
        .options = {.has_implicit_module = true,
                    .thread_count = 1,
                    .fold_limit = DEFAULT_FOLD_LIMIT,
                    .most_decimal_elements = DEFAULT_DECIMAL_ELEMENTS,
                    .longest_printed_resource = UINT64_MAX},
        .tally.limit = UINT64_MAX,
        .counted_attrs.buckets = LASTING_MAP,
        .interfaces.attached = LASTING_MAP,
        .watches = LASTING_MAP,
        .external_resources = LASTING_MAP,
    };
    heap_init(&context->heap, &source);
    worker_init(&context->main_worker, context);
    lock_init(&context->lock);
    lock_init(&context->interfaces.lock);
    lock_init(&context->counted_attrs.lock);
    if (fill_context(context))
        return context;
    context_destroy(context);
    return NULL;
}

void context_destroy(PlContext *context) {
    team_stop(context);
    PlAllocator allocator = context->heap.allocator;
    heap_destroy(&context->heap);
    allocator.release(context, sizeof *context, allocator.user_data);
}
