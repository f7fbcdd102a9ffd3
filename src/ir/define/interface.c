#include "ir/define/interface.h"

#include "ir/attr/attr.h"
#include "support/hash.h"

// One in a chain of those whose subjects have the same name.
typedef struct UserAttachment {
    PlSubjectKind kind;
    const PlInterfaceKey *key;
    const void *methods;
    struct UserAttachment *next;
} UserAttachment;

// Keys. Slot 0 stays empty, Pleat's own keys come next, and users' keys last.

static uint32_t slot_of(const PlInterfaceKey *key) {
    const InterfaceRegistry *registry = &current_context()->interfaces;
    if (atomic_load(&key->slot) == 0) {
        uint32_t index = list_find(registry->own_keys, key);
        assert(index != NOT_FOUND);
        atomic_store(&((PlInterfaceKey *)key)->slot, index + 1);
    }
    return atomic_load(&key->slot);
}

static bool key_has_name(const void *key, const void *name) {
    return str_is(*(const Str *)name, ((const PlInterfaceKey *)key)->name);
}

static const void *create_key(const void *name) {
    InterfaceRegistry *registry = &current_context()->interfaces;
    for (uint32_t i = 0; i < registry->own_keys.count; i++) {
        if (key_has_name(registry->own_keys.items[i], name))
            return registry->own_keys.items[i];
    }
    PlInterfaceKey *key = NEW(PlInterfaceKey);
    key->name = str_keep(*(const Str *)name).data;
    atomic_init(&key->slot, registry->own_keys.count + ++registry->user_key_count);
    return key;
}

const PlInterfaceKey *interface_key_named(Str name) {
    return unique(&current_context()->interfaces.keys_by_name, hash_bytes(name.data, name.length),
                  &name, key_has_name, create_key);
}

// Attaching

const void *interface_attached(PlSubjectKind kind, Str name, const PlInterfaceKey *key) {
    const Map *attached = &current_context()->interfaces.attached;
    const UserAttachment *attachment =
        attached->count ? map_get(attached, attr_string(name)) : NULL;
    while (attachment && (attachment->kind != kind || attachment->key != key))
        attachment = attachment->next;
    return attachment ? attachment->methods : NULL;
}

bool interface_has_attachments(Str name) {
    const Map *attached = &current_context()->interfaces.attached;
    return attached->count > 0 && map_contains(attached, attr_string(name));
}

static void forget_answers(Str name, uint32_t slot) {
    const InterfaceRegistry *registry = &current_context()->interfaces;
    for (uint32_t i = 0; i < registry->resolved.count; i++) {
        const Subject *subject = registry->resolved.items[i];
        MethodTable *table = atomic_load(&subject->table);
        if (slot < table->count && str_is(name, subject->name))
            atomic_store(&table->slots[slot], NULL);
    }
}

void interface_attach(PlSubjectKind kind, Str name, const PlInterfaceKey *key,
                      const void *methods) {
    PlContext *context = current_context();
    UserAttachment *attachment = NEW(UserAttachment);
    MapEntry *chain = map_entry(&context->interfaces.attached, attr_string(name));
    *attachment = (UserAttachment){kind, key, methods, chain->pointer};
    chain->pointer = attachment;
    forget_answers(name, slot_of(key));
    context->registry_version++;
}

// Resolving

static const void *listed_methods(const Subject *subject, const PlInterfaceKey *key) {
    for (const PlInterface *const *listed = subject->listed; listed && *listed; listed++) {
        if (strcmp((*listed)->name, key->name) == 0)
            return (*listed)->methods;
    }
    return NULL;
}

static const void *methods_in_tables(const Subject *subject, const PlInterfaceKey *key) {
    for (const Attachment *const *table = key->attachments; table && *table; table++) {
        for (const Attachment *row = *table; row->def; row++) {
            if (row->def == subject->def)
                return row->methods;
        }
    }
    return NULL;
}

// An outgrown table is kept, since another thread may be reading it, and the new one starts empty.
static MethodTable *table_with_slot(Subject *subject, uint32_t slot) {
    InterfaceRegistry *registry = &current_context()->interfaces;
    MethodTable *table = atomic_load(&subject->table);
    if (table && slot < table->count)
        return table;
    if (!table)
        vec_push(&registry->resolved, subject);
    uint32_t count = MAX(registry->own_keys.count + 1, table ? 2 * slot : slot + 1);
    table = memory_allocate_zeroed(sizeof *table + count * sizeof *table->slots);
    table->count = count;
    atomic_store(&subject->table, table);
    return table;
}

const void *subject_resolve(const Subject *subject, const PlInterfaceKey *key) {
    const void *methods = listed_methods(subject, key);
    if (!methods)
        methods = methods_in_tables(subject, key);
    if (!methods)
        methods = interface_attached(subject->kind, str(subject->name), key);
    uint32_t slot = slot_of(key);
    Lock *lock = &current_context()->interfaces.lock;
    lock_acquire(lock);
    MethodTable *table = table_with_slot((Subject *)subject, slot);
    atomic_store(&table->slots[slot], methods ? methods : table);
    lock_release(lock);
    return methods;
}

bool report_missing_method(PlOp *op, const char *interface) {
    return op_error(op, "has the interface '%s', but lacks one of its methods", interface);
}
