// Turning Python objects into C values and back, by their shapes.
//
// Turning an object into C runs no Python code, so a handle that has been checked is still alive
// when the library gets it.
#pragma once

#include "handle.h"

// The memory that C values point to.
typedef struct Pool {
    Context *context;
    PyObject *kept; // a list of objects that own memory, or null
    char *free;     // what is left of a buffer on the stack, which is used first
    size_t free_size;
} Pool;

// Makes the list if it is null.
bool append_to_lazy_list(PyObject **list, PyObject *object);
bool pool_keep(Pool *pool, PyObject *object);

// Each of these writes to memory that starts as zeros. `what` names the object in errors.
bool to_c(Pool *pool, const Shape *shape, PyObject *object, void *value, const char *what);
// Writes each item of a list.
bool items_to_c(Pool *pool, const Shape *item, PyObject *list, void *items, const char *what);
// Fills in a member that Python does not see. `user_data` leads to the hooks beside it.
bool hidden_to_c(Pool *pool, const Member *member, PyObject *user_data, void *record);

PyObject *to_python(Context *context, const Shape *shape, const void *value);
PyObject *member_to_python(Context *context, const Member *member, const void *record);
// Replaces each item of a list.
bool items_to_python(Context *context, const Shape *item, const void *items, PyObject *list);

// The layout of PlInts and the other lists.
typedef struct AnyList {
    const void *items;
    size_t count;
} AnyList;
