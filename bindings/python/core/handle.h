// The Python object that stands for an object of the library, and knows whether that is still
// there. Operation, Value, Type and the rest derive from it.
#pragma once

#include "context.h"

struct Handle {
    PyObject base;
    Context *context;
    const Shape *shape;
    void *pointer;  // or the word of a location
    PlWeak *weak;   // for what can be erased
    uint64_t loan;  // the number of the hook that it was lent to, or 0
    bool is_owner;  // it erases, destroys or releases its object when it goes
    Handle *root;   // the outermost op around it, which it keeps from being erased
    PyObject *kept; // what its object points to
    Handle *next_in_bucket;
};

extern PyType_Spec handle_spec;
extern PyTypeObject *handle_type;

static inline bool is_handle_of(PyObject *object, const Shape *shape) {
    return PyObject_TypeCheck(object, handle_type) && ((Handle *)object)->shape == shape;
}

// The thread must have entered the context for the rest.

// Gives the handle of an op, a value, a block, a region, a type, an attribute or a location, or a
// new owner of anything else. None stands for null.
PyObject *handle_for(Context *context, const Shape *shape, void *pointer);
// The same, but anything else is only lent to the hook that is running.
PyObject *handle_for_hook(Context *context, const Shape *shape, void *pointer);
// Raises an error that names `what`, unless the object is a live handle of this shape and context.
bool check_handle(Context *context, const Shape *shape, PyObject *object, const char *what);
PyObject *handles_in(Context *context);
