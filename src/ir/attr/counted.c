#include "ir/attr/counted.h"

#include "ir/attr/dense.h"
#include "ir/attr/parts.h"
#include "ir/context.h"

// The table's lock guards the bucket, and the count's way up from or down to zero.
typedef struct Counted {
    struct PlAttrStorage attr;
    const void *bucket; // its key in the table
    struct Counted *next_in_bucket;
    _Atomic(uint64_t) references;
} Counted;

static CountedAttrs *lock_table(void) {
    CountedAttrs *table = &current_context()->counted_attrs;
    lock_acquire(&table->lock);
    return table;
}

static Counted *add_to_bucket(Map *buckets, const void *bucket, CountedKey key) {
    Counted *counted = NEW(Counted);
    *counted = (Counted){*key.model, bucket, map_get(buckets, bucket)};
    counted->attr.is_counted = true;
    key.fill(&counted->attr);
    map_put(buckets, bucket, counted);
    return counted;
}

PlAttr *counted_intern(CountedKey key) {
    const void *bucket = (const void *)(uintptr_t)(key.hash | 1);
    CountedAttrs *table = lock_table();
    Counted *counted = map_get(&table->buckets, bucket);
    while (counted && !key.equals(&counted->attr, key.model))
        counted = counted->next_in_bucket;
    if (!counted)
        counted = add_to_bucket(&table->buckets, bucket, key);
    counted->references++;
    lock_release(&table->lock);
    counted_release(&counted->attr);
    return &counted->attr;
}

void counted_retain(PlAttr *attr) {
    ((Counted *)attr)->references++;
}

void counted_release(PlAttr *attr) {
    vec_push(&current_worker()->touched_constants, attr);
}

void held_attrs_add(HeldAttrs *held, PlAttr *attr) {
    if (!attr || !attr->is_counted)
        return;
    vec_push(held, attr);
    counted_retain(attr);
}

void held_attrs_release(HeldAttrs *held) {
    for (uint32_t i = 0; i < held->count; i++)
        counted_release(held->items[i]);
    vec_free(held);
}

void attr_show_to_hook(PlAttr *attr) {
    if (!attr || !attr->is_counted)
        return;
    counted_retain(attr);
    // The hook may run a driver that erases the op, and that drains only what it has touched
    // itself.
    if (attr_is_large_constant(attr))
        counted_release(attr);
}

static void remove_from_bucket(Map *buckets, Counted *counted) {
    Counted *before = map_get(buckets, counted->bucket);
    if (before == counted && counted->next_in_bucket) {
        map_put(buckets, counted->bucket, counted->next_in_bucket);
    } else if (before == counted) {
        map_remove(buckets, counted->bucket);
    } else {
        while (before->next_in_bucket != counted)
            before = before->next_in_bucket;
        before->next_in_bucket = counted->next_in_bucket;
    }
}

// Its parts join the touched ones, so that a deep nest is freed without recursion.
static void release_parts(PlAttr *attr) {
    ScratchMark mark = scratch_mark();
    Attrs parts = attr_parts(attr).attrs;
    for (uint32_t i = 0; i < parts.count; i++)
        attr_release(parts.items[i]);
    scratch_release(mark);
}

static bool drop_unless_last(Counted *counted) {
    uint64_t count = atomic_load(&counted->references);
    while (count > 1) {
        if (atomic_compare_exchange_weak(&counted->references, &count, count - 1))
            return true;
    }
    return false;
}

static void drop_count(Counted *counted) {
    if (drop_unless_last(counted))
        return;
    CountedAttrs *table = lock_table();
    bool is_last = atomic_fetch_sub(&counted->references, 1) == 1;
    if (is_last)
        remove_from_bucket(&table->buckets, counted);
    lock_release(&table->lock);
    if (!is_last)
        return;
    release_parts(&counted->attr);
    attr_free_members(&counted->attr);
    DELETE(counted);
}

void constants_drain_slow(uint32_t mark) {
    Worker *worker = current_worker();
    while (worker->touched_constants.count > mark)
        drop_count((Counted *)vec_pop(&worker->touched_constants));
}
