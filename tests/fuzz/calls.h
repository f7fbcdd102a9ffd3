// Random public calls, each chosen by the next bytes of a fuzzer's input. A call may fail, but gets
// only handles that are alive.
#ifndef FUZZ_CALLS_H
#define FUZZ_CALLS_H

#include "harness.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { KEPT = 8, MOST_ITEMS = 4, MOST_OPS = 200 };

// An op that the client has built, copied or detached.
typedef struct KeptOp {
    PlOp *op;
    PlWeak *weak;
} KeptOp;

typedef struct Client {
    Harness harness;
    PlContext *context;
    const uint8_t *next, *end;
    PlOp *module;
    PlBuilder *builders[2];
    PlBuilder *builder; // one of those, or a pattern's
    PlMapping *mapping;
    KeptOp ops[KEPT];
    PlType *types[KEPT];
    PlAttr *attrs[KEPT];
    PlLocation locations[KEPT];
} Client;

typedef void (*Call)(Client *client);

// Choosing. Each of these gives zero once the input is used up, and null if there is no such thing.

size_t choose(Client *client, size_t bound);
#define CHOOSE(client, array) ((array)[choose(client, COUNT_OF(array))])
// Never the module itself.
PlOp *some_op(Client *client);
PlValue *some_value(Client *client);
PlBlock *some_block(Client *client);
PlRegion *some_region(Client *client);
// These fill `items`, which has room for MOST_ITEMS.
PlValues some_values(Client *client, PlValue **items);
PlTypes some_types(Client *client, PlType **items);
PlAttrs some_attrs(Client *client, PlAttr **items);

void keep_op(Client *client, PlOp *op);

// One call that changes the IR, in any way.
void make_some_change(Client *client);
// One call that makes a type, an attribute or a location, which must then read back.
void compose_something(Client *client);

#endif
