#include "ir/external.h"

#include "ir/context.h"

void external_resources_add(ExternalResources *resources, Str owner, Str key, Str value) {
    vec_push(resources, (ExternalResource){str_keep(owner), str_keep(key), str_keep(value)});
}

void external_resources_free(ExternalResources *resources) {
    for (uint32_t i = 0; i < resources->count; i++) {
        ExternalResource resource = resources->items[i];
        memory_free(resource.owner.data, resource.owner.length + 1);
        memory_free(resource.key.data, resource.key.length + 1);
        memory_free(resource.value.data, resource.value.length + 1);
    }
    vec_free(resources);
}

void op_adopt_external_resources(PlOp *op, ExternalResources *resources) {
    if (resources->count == 0)
        return;
    PlContext *context = current_context();
    lock_acquire(&context->lock);
    map_put(&context->external_resources, op, memory_duplicate(resources, sizeof *resources));
    lock_release(&context->lock);
    atomic_store(&context->has_external_resources, true);
    *resources = (ExternalResources){0};
}

ExternalResources op_external_resources(const PlOp *op) {
    PlContext *context = current_context();
    lock_acquire(&context->lock);
    const ExternalResources *resources = map_get(&context->external_resources, op);
    lock_release(&context->lock);
    return resources ? *resources : (ExternalResources){0};
}

void op_free_external_resources(const PlOp *op) {
    PlContext *context = current_context();
    if (!atomic_load(&context->has_external_resources))
        return;
    lock_acquire(&context->lock);
    ExternalResources *resources = map_get(&context->external_resources, op);
    if (resources) {
        map_remove(&context->external_resources, op);
        external_resources_free(resources);
        DELETE(resources);
    }
    lock_release(&context->lock);
}
