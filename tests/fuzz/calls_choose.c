// Choosing the arguments of a call.
#include "calls.h"

size_t choose(Session *session, size_t bound) {
    return session->next < session->end && bound > 0 ? *session->next++ % bound : 0;
}

void keep_op(Session *session, PlOp *op) {
    if (!op)
        return;
    KeptOp *kept = &session->ops[choose(session, KEPT)];
    pl_weak_destroy(kept->weak);
    *kept = (KeptOp){op, pl_op_weak(session->context, op)};
}

PlOp *some_op(Session *session) {
    size_t steps = choose(session, 64);
    if (steps < KEPT && pl_weak_is_alive(session->ops[steps].weak))
        return session->ops[steps].op;
    PlOp *op = pl_op_next_nested(session->module, session->module);
    for (PlOp *next = op; next && steps-- > KEPT; next = pl_op_next_nested(next, session->module))
        op = next;
    return op;
}

PlRegion *some_region(Session *session) {
    PlOp *op = some_op(session);
    size_t index = choose(session, 3);
    return index < pl_op_region_count(op) ? pl_op_region(op, index)
                                          : pl_block_region(pl_op_block(op));
}

PlBlock *some_block(Session *session) {
    PlBlock *block = pl_region_first_block(some_region(session));
    for (size_t steps = choose(session, 4); steps > 0 && pl_block_next(block); steps--)
        block = pl_block_next(block);
    return block;
}

PlValue *some_value(Session *session) {
    PlOp *op = some_op(session);
    size_t choice = choose(session, 9), index = choice / 3;
    if (choice % 3 == 0)
        return pl_op_result(op, index);
    return choice % 3 == 1 ? pl_op_operand(op, index) : pl_block_argument(pl_op_block(op), index);
}

PlValues some_values(Session *session, PlValue **items) {
    size_t count = choose(session, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = some_value(session);
    return (PlValues){items, count};
}

PlTypes some_types(Session *session, PlType **items) {
    size_t count = choose(session, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = CHOOSE(session, session->types);
    return (PlTypes){items, count};
}

PlAttrs some_attrs(Session *session, PlAttr **items) {
    size_t count = choose(session, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = CHOOSE(session, session->attrs);
    return (PlAttrs){items, count};
}
