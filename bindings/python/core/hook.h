// Calls from the library into Python. The package keeps a context that has hooks to one thread, so
// a hook runs on the thread of the call that led to it.
#pragma once

#include "call.h"

typedef struct Hook {
    Context *context;
    Pool *pool;      // that of the call that has led to it
    uint64_t number; // no other run of a hook has it
    PyObject *scope; // what the package lets it change; it starts as False
    struct Hook *outer;
} Hook;

// The body of each trampoline. After an exception it reports an error and leaves the result zero.
void run_hook(const Shape *shape, void *frame);

// Null, and 0, outside a hook.
Hook *innermost_hook_in(const Context *context);
uint64_t innermost_hook_number(void);
