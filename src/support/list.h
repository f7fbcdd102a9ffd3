// Two kinds of array.
//
// A LIST is for hooks and their helpers. It is passed by value and never freed: it either borrows
// its items (a type's shape, a literal) or keeps them in scratch memory. A borrowed list is copied
// the first time that it is changed. Copies of a list share its items, so change only one of them,
// or start from list_copy.
//
// A VEC owns lasting memory, and is for state that outlives a hook. Free it with vec_free.
//
// Both start as {0}. The macros evaluate the array argument more than once.
#pragma once

#include "support/memory.h"

#define LIST(Item)                             \
    struct {                                   \
        Item const *items;                     \
        uint32_t count;                        \
        uint32_t capacity; /* 0 if borrowed */ \
    }

#define VEC(Item)          \
    struct {               \
        Item *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

typedef LIST(int64_t) Ints;
typedef LIST(bool) Bools;

// A list of the arguments. It lives as long as the enclosing block.
#define LIST_OF(List, Item, ...)            \
    ((List){.items = (Item[]){__VA_ARGS__}, \
            .count = (uint32_t)(sizeof((Item[]){__VA_ARGS__}) / sizeof(Item))})
#define INTS(...) LIST_OF(Ints, int64_t, __VA_ARGS__)
#define NO_INTS ((Ints){0})

void *list_grow(const void *items, size_t item_size, uint32_t count, uint32_t *capacity,
                size_t wanted);
void *list_duplicate(const void *items, size_t size);
void *vec_grow(void *items, size_t item_size, uint32_t *capacity, size_t wanted);
void array_move(void *to, const void *from, size_t size);
uint32_t array_find(const void *items, uint32_t count, const void *item, size_t item_size);

#define ITEM_SIZE(array) sizeof *(array).items
// The comma operator drops the const.
#define ITEM_TYPE(list) __typeof__(((void)0, *(list).items))
#define LIST_SLOTS(list) ((ITEM_TYPE(list) *)(list).items)

// Makes the list its own, with room for `wanted` items.
#define list_reserve(list, wanted)                                                            \
    ((wanted) > (list)->capacity                                                              \
         ? (void)((list)->items = list_grow((list)->items, ITEM_SIZE(*(list)), (list)->count, \
                                            &(list)->capacity, wanted))                       \
         : (void)0)

#define list_push(list, ...)                                \
    do {                                                    \
        ITEM_TYPE(*(list)) pushed_item = __VA_ARGS__;       \
        list_reserve(list, (size_t)(list)->count + 1);      \
        LIST_SLOTS(*(list))[(list)->count++] = pushed_item; \
    } while (0)

#define list_set(list, index, item)            \
    do {                                       \
        assert((index) < (list)->count);       \
        ITEM_TYPE(*(list)) set_item = (item);  \
        list_reserve(list, (list)->count);     \
        LIST_SLOTS(*(list))[index] = set_item; \
    } while (0)

#define list_append(list, more)                                         \
    do {                                                                \
        __typeof__(*(list)) appended = (more);                          \
        list_reserve(list, (size_t)(list)->count + appended.count + 1); \
        array_move(LIST_SLOTS(*(list)) + (list)->count, appended.items, \
                   appended.count * ITEM_SIZE(appended));               \
        (list)->count += appended.count;                                \
    } while (0)

#define list_insert(list, index, item)                                                 \
    do {                                                                               \
        ITEM_TYPE(*(list)) inserted_item = (item);                                     \
        uint32_t inserted_at = (index);                                                \
        list_reserve(list, (size_t)(list)->count + 1);                                 \
        array_move(LIST_SLOTS(*(list)) + inserted_at + 1, (list)->items + inserted_at, \
                   ((list)->count++ - inserted_at) * ITEM_SIZE(*(list)));              \
        LIST_SLOTS(*(list))[inserted_at] = inserted_item;                              \
    } while (0)

#define list_remove(list, index)                                                     \
    do {                                                                             \
        uint32_t removed_at = (index);                                               \
        list_reserve(list, (list)->count);                                           \
        array_move(LIST_SLOTS(*(list)) + removed_at, (list)->items + removed_at + 1, \
                   (--(list)->count - removed_at) * ITEM_SIZE(*(list)));             \
    } while (0)

// Appends `item` the given number of times.
#define list_fill(list, times, item)                                \
    for (size_t fills_left = (times); fills_left > 0; fills_left--) \
    list_push(list, item)

#define list_last(list) ((list).items[(list).count - 1])

// Borrowed views, and a copy that outlives the original's items.
#define list_slice(list, start, length)                                           \
    ((__typeof__(list)){.items = (start) ? (list).items + (start) : (list).items, \
                        .count = (length)})
#define list_take(list, length) ((__typeof__(list)){.items = (list).items, .count = (length)})
#define list_drop(list, length) list_slice(list, length, (list).count - (length))
#define list_drop_last(list, length) list_take(list, (list).count - (length))
#define list_take_last(list, length) list_slice(list, (list).count - (length), length)
#define list_copy(list)                                                                        \
    ((__typeof__(list)){.items = list_duplicate((list).items, (list).count * ITEM_SIZE(list)), \
                        .count = (list).count,                                                 \
                        .capacity = (list).count})
// A borrowed view of a copy in lasting memory, for what lives as long as the context.
#define list_keep(list)                                                                          \
    ((__typeof__(list)){.items = memory_duplicate((list).items, (list).count * ITEM_SIZE(list)), \
                        .count = (list).count})

// These compare bytes, so they are for lists of numbers and of pointers.
#define list_equal(a, b)                                                    \
    ((a).count == (b).count && ((a).count == 0 || (a).items == (b).items || \
                                memcmp((a).items, (b).items, (a).count * ITEM_SIZE(a)) == 0))
#define list_find(list, item) \
    array_find((list).items, (list).count, (ITEM_TYPE(list)[]){item}, ITEM_SIZE(list))
#define list_contains(list, item) (list_find(list, item) != NOT_FOUND)

#define vec_reserve(vec, wanted)                                                           \
    (UNLIKELY((wanted) > (vec)->capacity)                                                  \
         ? (void)((vec)->items =                                                           \
                      vec_grow((vec)->items, ITEM_SIZE(*(vec)), &(vec)->capacity, wanted)) \
         : (void)0)

#define vec_push(vec, ...)                                   \
    do {                                                     \
        __typeof__(*(vec)->items) pushed_item = __VA_ARGS__; \
        vec_reserve(vec, (size_t)(vec)->count + 1);          \
        (vec)->items[(vec)->count++] = pushed_item;          \
    } while (0)

#define vec_pop(vec) ((vec)->items[--(vec)->count])

#define vec_free(vec)                                                   \
    do {                                                                \
        memory_free((vec)->items, (vec)->capacity * ITEM_SIZE(*(vec))); \
        (vec)->items = NULL;                                            \
        (vec)->count = (vec)->capacity = 0;                             \
    } while (0)

// 0, 1, ... count - 1
Ints ints_iota(uint32_t count);
Ints ints_repeat(int64_t item, uint32_t count);
Ints ints_sorted(Ints ints);
bool ints_all_equal(Ints ints, int64_t item);
uint32_t ints_count(Ints ints, int64_t item);
// False on overflow.
bool ints_product(Ints ints, int64_t *product);
bool ints_are_permutation(Ints ints);
bool ints_are_identity(Ints ints);
// result[i] = ints[permutation[i]]
Ints ints_permute(Ints ints, Ints permutation);
Ints ints_invert_permutation(Ints permutation);

uint32_t bools_count(Bools bools);
