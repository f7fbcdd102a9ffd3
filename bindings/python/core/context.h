// A context, and the turns that threads take with it.
#pragma once

#include "shape.h"

typedef struct Handle Handle;

// Something to free once no call is running in the context.
typedef struct Garbage {
    void (*destroy)(void *object);
    void *object;
    PlWeak *weak; // if it is not null, it tells whether the object is still there
    PyObject *kept;
    struct Garbage *next;
} Garbage;

typedef struct Context {
    PyObject base;
    PlContext *pointer; // it outlasts closing while arrays look at its memory
    bool is_closed;
    size_t view_count;

    // The interpreter's lock guards these. Only the owner calls the library.
    unsigned long owner;
    uint32_t depth;
    uint32_t waiting_count;
    PyThread_type_lock bell; // it is unlocked to wake a thread that waits
    bool has_rung;
    Garbage *garbage;

    // Each object has at most one handle. The table holds no references.
    Handle **buckets;
    size_t bucket_count, handle_count;

    PyObject *op_classes, *type_classes, *attr_classes; // by name, or by kind
    PyObject *shared_hooks; // those that get no user data, by the names of their types
    PyObject *kept;         // what the library's definitions point to
} Context;

extern PyType_Spec context_spec;
extern PyTypeObject *context_type;

// Waits until no other thread is using the context. It raises if the context is closed.
bool context_enter(Context *context);
void context_leave(Context *context);
bool context_is_used_by_another_thread(const Context *context);
// Free the garbage at once, and as soon as no call is running. Both take over `garbage.kept`.
void context_free(const Context *context, Garbage garbage);
void context_discard(Context *context, Garbage garbage);
