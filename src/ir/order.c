// The numbers that tell which of two ops in a block comes first.
#include "ir/link.h"

// The least gap that renumbering leaves, so that it is not soon needed again.
enum { ROOMY_GAP = 128 };

// A run of ops.
typedef struct Window {
    PlOp *first, *last;
    uint32_t count;
} Window;

// Takes in `more` ops on each side, and then any whose numbers are not known.
static void widen(Window *window, uint32_t more) {
    for (uint32_t i = 0; window->first->previous && (i < more || !window->first->previous->order);
         i++) {
        window->first = window->first->previous;
        window->count++;
    }
    for (uint32_t i = 0; window->last->next && (i < more || !window->last->next->order); i++) {
        window->last = window->last->next;
        window->count++;
    }
}

// Spreads out the smallest neighbourhood that has room, which doubles until one does.
void op_number_around(PlOp *op) {
    Window window = {op, op, 1};
    uint32_t order = 0;
    uint32_t gap = 0;
    widen(&window, 0);
    for (;; widen(&window, window.count)) {
        PlOp *before = window.first->previous;
        PlOp *after = window.last->next;
        order = before ? before->order : 0;
        gap = ((after ? after->order : UINT32_MAX) - order) / (window.count + 1);
        if (gap >= MIN(window.count, ROOMY_GAP) || (!before && !after))
            break;
    }
    for (PlOp *member = window.first; member != window.last->next; member = member->next) {
        order += MIN(gap, ORDER_GAP);
        member->order = order;
    }
}

void block_number_ops(PlBlock *block) {
    FOR_EACH_OP (op, block) {
        if (!op->order)
            op_number_around(op);
    }
}
