// Calls from Python into the library.
#pragma once

#include "convert.h"

typedef struct Exception {
    PyObject *type, *value, *traceback;
} Exception;

typedef struct Call {
    Pool pool;
    Exception exception; // the first that a hook has raised
    struct Call *outer;
} Call;

// The innermost call on this thread, or null.
extern _Thread_local Call *current_call;

// The body of each `pl_` function. `capsule` holds its Function.
PyObject *call_function(PyObject *capsule, PyObject *const *arguments, Py_ssize_t count);

// Enters the context of a handle, or a context itself, and gives it.
Context *enter_context_of(PyObject *object, const Shape *shape, const char *what);
// Raises what the last call of the library has reported, if anything, and then gives false.
bool check_last_call(Context *context);
