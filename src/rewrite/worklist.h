// The greedy driver's stack of ops. An op's mark is its place on the stack.
#pragma once

#include "ir/marks.h"
#include "ir/op.h"

typedef struct Worklist {
    VEC(PlOp *) ops; // null where one has been taken out
    Marks marks;
} Worklist;

// The mark of an op that is being erased, and must not come back.
#define MARK_ERASED UINT32_MAX

static inline bool worklist_holds(const Worklist *list, const PlOp *op, uint32_t place) {
    return place < list->ops.count && list->ops.items[place] == op;
}

static inline void worklist_push(Worklist *list, PlOp *op) {
    if (worklist_holds(list, op, mark_get(&list->marks, &op->scratch)))
        return;
    mark_set(&list->marks, &op->scratch, list->ops.count);
    vec_push(&list->ops, op);
}

static inline bool worklist_has_erased(const Worklist *list, const PlOp *op) {
    return mark_get(&list->marks, &op->scratch) == MARK_ERASED;
}

static inline void worklist_erase(Worklist *list, PlOp *op) {
    uint32_t place = mark_get(&list->marks, &op->scratch);
    if (worklist_holds(list, op, place))
        list->ops.items[place] = NULL;
    mark_set(&list->marks, &op->scratch, MARK_ERASED);
}

// Null if it is empty.
static inline PlOp *worklist_pop(Worklist *list) {
    PlOp *op = NULL;
    while (!op && list->ops.count > 0)
        op = vec_pop(&list->ops);
    return op;
}

static inline void worklist_reverse(Worklist *list) {
    uint32_t count = list->ops.count;
    for (uint32_t i = 0; i < count / 2; i++)
        SWAP(list->ops.items[i], list->ops.items[count - 1 - i]);
    for (uint32_t i = 0; i < count; i++) {
        if (list->ops.items[i])
            mark_set(&list->marks, &list->ops.items[i]->scratch, i);
    }
}
