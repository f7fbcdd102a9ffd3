// Choosing the arguments of a call.
#include "calls.h"

size_t choose(Client *client, size_t bound) {
    return client->next < client->end && bound > 0 ? *client->next++ % bound : 0;
}

void keep_op(Client *client, PlOp *op) {
    if (!op)
        return;
    KeptOp *kept = &client->ops[choose(client, KEPT)];
    pl_weak_destroy(kept->weak);
    *kept = (KeptOp){op, pl_op_weak(client->context, op)};
}

PlOp *some_op(Client *client) {
    size_t steps = choose(client, 64);
    if (steps < KEPT && pl_weak_is_alive(client->ops[steps].weak))
        return client->ops[steps].op;
    PlOp *op = pl_op_next_nested(client->module, client->module);
    for (PlOp *next = op; next && steps-- > KEPT; next = pl_op_next_nested(next, client->module))
        op = next;
    return op;
}

PlRegion *some_region(Client *client) {
    PlOp *op = some_op(client);
    size_t index = choose(client, 3);
    return index < pl_op_region_count(op) ? pl_op_region(op, index)
                                          : pl_block_region(pl_op_block(op));
}

PlBlock *some_block(Client *client) {
    PlBlock *block = pl_region_first_block(some_region(client));
    for (size_t steps = choose(client, 4); steps > 0 && pl_block_next(block); steps--)
        block = pl_block_next(block);
    return block;
}

PlValue *some_value(Client *client) {
    PlOp *op = some_op(client);
    size_t choice = choose(client, 9), index = choice / 3;
    if (choice % 3 == 0)
        return pl_op_result(op, index);
    return choice % 3 == 1 ? pl_op_operand(op, index) : pl_block_argument(pl_op_block(op), index);
}

PlValues some_values(Client *client, PlValue **items) {
    size_t count = choose(client, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = some_value(client);
    return (PlValues){items, count};
}

PlTypes some_types(Client *client, PlType **items) {
    size_t count = choose(client, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = CHOOSE(client, client->types);
    return (PlTypes){items, count};
}

PlAttrs some_attrs(Client *client, PlAttr **items) {
    size_t count = choose(client, MOST_ITEMS + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = CHOOSE(client, client->attrs);
    return (PlAttrs){items, count};
}
