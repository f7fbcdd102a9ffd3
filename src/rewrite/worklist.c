#include "rewrite/worklist.h"

Worklist worklist_begin(void) {
    return (Worklist){.marks = marks_begin(), .postponed_set = LASTING_MAP};
}

void worklist_clear(Worklist *list) {
    list->ops.count = list->queue_start = list->queue_end = 0;
    vec_free(&list->postponed);
    map_free(&list->postponed_set);
}

void worklist_end(Worklist *list) {
    worklist_clear(list);
    vec_free(&list->ops);
    marks_end(&list->marks);
}

bool worklist_postpone(Worklist *list, PlOp *op) {
    if (!map_add(&list->postponed_set, op))
        return false;
    vec_push(&list->postponed, op);
    return true;
}

bool worklist_resume(Worklist *list) {
    bool has_any = list->postponed_set.count > 0;
    while (list->postponed.count > 0) {
        PlOp *op = vec_pop(&list->postponed);
        if (map_contains(&list->postponed_set, op))
            worklist_push(list, op);
    }
    map_free(&list->postponed_set);
    return has_any;
}
