#include "support/list.h"

#include <stdlib.h>

#include "support/checked.h"

// A vec lasts, and the commonest are the arguments of blocks, of which there are few.
enum { FIRST_CAPACITY = 8, FIRST_VEC_CAPACITY = 2 };

static uint32_t grown_capacity(uint32_t capacity, size_t wanted, uint32_t least) {
    if (wanted > UINT32_MAX / 2)
        unwind_out_of_memory();
    return MAX(MAX(capacity * 2, (uint32_t)wanted), least);
}

void *list_grow(const void *items, size_t item_size, uint32_t count, uint32_t *capacity,
                size_t wanted) {
    if (LIKELY(count == 0 && wanted <= FIRST_CAPACITY)) {
        *capacity = FIRST_CAPACITY;
        return scratch_allocate(FIRST_CAPACITY * item_size);
    }
    *capacity = grown_capacity(*capacity, MAX(wanted, count), FIRST_CAPACITY);
    void *grown = scratch_allocate(*capacity * item_size);
    array_move(grown, items, count * item_size);
    return grown;
}

void *list_duplicate(const void *items, size_t size) {
    void *copy = scratch_allocate(size);
    array_move(copy, items, size);
    return copy;
}

void *vec_grow(void *items, size_t item_size, uint32_t *capacity, size_t wanted) {
    uint32_t grown = grown_capacity(*capacity, wanted, FIRST_VEC_CAPACITY);
    items = memory_resize(items, *capacity * item_size, grown * item_size);
    *capacity = grown;
    return items;
}

// Unlike memmove, this takes the null pointer of an empty array.
void array_move(void *to, const void *from, size_t size) {
    if (size > 0)
        memmove(to, from, size);
}

uint32_t array_find(const void *items, uint32_t count, const void *item, size_t item_size) {
    for (uint32_t i = 0; i < count; i++)
        if (memcmp((const char *)items + i * item_size, item, item_size) == 0)
            return i;
    return NOT_FOUND;
}

Ints ints_iota(uint32_t count) {
    Ints ints = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&ints, i);
    return ints;
}

Ints ints_repeat(int64_t item, uint32_t count) {
    Ints ints = {0};
    list_fill(&ints, count, item);
    return ints;
}

static int compare_ints(const void *a, const void *b) {
    int64_t left = *(const int64_t *)a;
    int64_t right = *(const int64_t *)b;
    return COMPARE(left, right);
}

Ints ints_sorted(Ints ints) {
    Ints sorted = list_copy(ints);
    qsort(LIST_SLOTS(sorted), sorted.count, sizeof(int64_t), compare_ints);
    return sorted;
}

uint32_t ints_count(Ints ints, int64_t item) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < ints.count; i++)
        count += ints.items[i] == item;
    return count;
}

bool ints_all_equal(Ints ints, int64_t item) {
    return ints_count(ints, item) == ints.count;
}

bool ints_product(Ints ints, int64_t *product) {
    *product = ints_count(ints, 0) == 0;
    for (uint32_t i = 0; i < ints.count; i++)
        if (!checked_mul(*product, ints.items[i], product))
            return false;
    return true;
}

bool ints_are_identity(Ints ints) {
    for (uint32_t i = 0; i < ints.count; i++)
        if (ints.items[i] != i)
            return false;
    return true;
}

bool ints_are_permutation(Ints ints) {
    return ints_are_identity(ints_sorted(ints));
}

Ints ints_permute(Ints ints, Ints permutation) {
    Ints permuted = {0};
    for (uint32_t i = 0; i < permutation.count; i++)
        list_push(&permuted, ints.items[permutation.items[i]]);
    return permuted;
}

Ints ints_invert_permutation(Ints permutation) {
    Ints inverse = ints_repeat(0, permutation.count);
    for (uint32_t i = 0; i < permutation.count; i++)
        list_set(&inverse, permutation.items[i], i);
    return inverse;
}

uint32_t bools_count(Bools bools) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < bools.count; i++)
        count += bools.items[i];
    return count;
}
