// The greedy driver's stack of ops.
//
// An iteration may start with ops that are taken first to last. They lie at the bottom, and are
// never reversed, which would take a second pass over them. An op's mark is its place in `ops`.
#pragma once

#include "ir/marks.h"
#include "ir/prefetch.h"

typedef struct Worklist {
    VEC(PlOp *) ops; // null where one has been taken out
    uint32_t queue_start, queue_end;
    Marks marks;
    // The ops that wait until all others are done. Those that are not in the set have been erased.
    VEC(PlOp *) postponed;
    Map postponed_set;
} Worklist;

// The mark of an op that is being erased, and must not come back.
#define MARK_ERASED UINT32_MAX

Worklist worklist_begin(void);
void worklist_clear(Worklist *list);
void worklist_end(Worklist *list);

static inline bool worklist_holds(const Worklist *list, const PlOp *op, uint32_t place) {
    return place < list->ops.count && list->ops.items[place] == op;
}

static inline void worklist_push(Worklist *list, PlOp *op) {
    if (worklist_holds(list, op, mark_get(&list->marks, &op->scratch)))
        return;
    mark_set(&list->marks, &op->scratch, list->ops.count);
    vec_push(&list->ops, op);
}

// For the ops that are taken first to last, before any is pushed.
static inline void worklist_enqueue(Worklist *list, PlOp *op) {
    worklist_push(list, op);
    list->queue_end = list->ops.count;
}

// Returns false if it waits already.
bool worklist_postpone(Worklist *list, PlOp *op);
// Pushes the postponed ops, and returns whether there were any.
bool worklist_resume(Worklist *list);

static inline bool worklist_has_erased(const Worklist *list, const PlOp *op) {
    return mark_get(&list->marks, &op->scratch) == MARK_ERASED;
}

static inline void worklist_erase(Worklist *list, PlOp *op) {
    uint32_t place = mark_get(&list->marks, &op->scratch);
    if (worklist_holds(list, op, place))
        list->ops.items[place] = NULL;
    mark_set(&list->marks, &op->scratch, MARK_ERASED);
    if (UNLIKELY(list->postponed.count > 0))
        map_remove(&list->postponed_set, op);
}

// How far ahead ops are fetched. A fold touches its op's users, which lie some dozens of ops on.
enum { QUEUE_LOOKAHEAD = 64, STACK_LOOKAHEAD = 24, WALK_LOOKAHEAD = 32 };

// The op needs its mark no more, and takes a hint for the walks that follow.
static inline PlOp *worklist_dequeue(Worklist *list) {
    uint32_t place = list->queue_start++;
    PlOp **queue = list->ops.items + place;
    PlOp *op = queue[0];
    queue[0] = NULL;
    if (place + QUEUE_LOOKAHEAD < list->queue_end) {
        op_prefetch(queue[QUEUE_LOOKAHEAD]);
        if (op && list->marks.owns_fields)
            op->scratch = prefetch_hint(op, queue[WALK_LOOKAHEAD]);
    }
    return op;
}

// Null if only postponed ops are left.
static inline PlOp *worklist_pop(Worklist *list) {
    PlOp *op = NULL;
    while (!op && list->ops.count > list->queue_end) {
        if (list->ops.count > list->queue_end + STACK_LOOKAHEAD)
            op_prefetch(list->ops.items[list->ops.count - STACK_LOOKAHEAD]);
        op = vec_pop(&list->ops);
    }
    while (!op && list->queue_start < list->queue_end)
        op = worklist_dequeue(list);
    return op;
}
