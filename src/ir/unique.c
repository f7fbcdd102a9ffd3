#include "ir/unique.h"

#include "ir/context.h"

enum { FIRST_CAPACITY = 16 };

static size_t slots_size(size_t capacity) {
    return sizeof(UniqueSlots) + capacity * sizeof(UniqueSlot);
}

static UniqueSlots *create_slots(size_t capacity) {
    UniqueSlots *slots = memory_allocate_zeroed(slots_size(capacity));
    slots->mask = capacity - 1;
    return slots;
}

void unique_table_init(UniqueTable *table) {
    lock_init(&table->lock);
    atomic_init(&table->current, create_slots(FIRST_CAPACITY));
}

static void place(UniqueSlots *slots, uint64_t hash, const void *object) {
    size_t i = hash & slots->mask;
    while (atomic_load_explicit(&slots->slots[i].object, memory_order_relaxed))
        i = (i + 1) & slots->mask;
    slots->slots[i].hash = hash;
    atomic_store_explicit(&slots->slots[i].object, object, memory_order_release);
}

// Outside a task no other thread is reading, so the outgrown tables can go.
static void free_outgrown(UniqueSlots *slots) {
    while (slots->replaced) {
        UniqueSlots *outgrown = slots->replaced;
        slots->replaced = outgrown->replaced;
        memory_free(outgrown, slots_size(outgrown->mask + 1));
    }
}

static UniqueSlots *grow(UniqueTable *table, UniqueSlots *old) {
    UniqueSlots *slots = create_slots((old->mask + 1) * 2);
    for (size_t i = 0; i <= old->mask; i++) {
        const void *object = atomic_load_explicit(&old->slots[i].object, memory_order_relaxed);
        if (object)
            place(slots, old->slots[i].hash, object);
    }
    slots->replaced = old;
    atomic_store_explicit(&table->current, slots, memory_order_release);
    if (!current_worker()->is_in_task)
        free_outgrown(slots);
    return slots;
}

static const void *add(UniqueTable *table, uint64_t hash, const void *object) {
    UniqueSlots *slots = atomic_load_explicit(&table->current, memory_order_relaxed);
    if (++table->count > slots->mask / 8 * 5)
        slots = grow(table, slots);
    place(slots, hash, object);
    return object;
}

const void *unique_insert(UniqueTable *table, uint64_t hash, const void *key, UniqueEqual equal,
                          UniqueCreate create) {
    if (!current_worker()->is_in_task)
        return add(table, hash, create(key));
    lock_acquire(&table->lock);
    const void *object = unique_find(table, hash, key, equal);
    if (!object)
        object = add(table, hash, create(key));
    lock_release(&table->lock);
    return object;
}
