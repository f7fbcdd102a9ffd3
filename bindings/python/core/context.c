#include "context.h"

#include "classes.h"
#include "hook.h"

#include <structmember.h>

enum { FIRST_BUCKET_COUNT = 64, MICROSECONDS_BETWEEN_SIGNAL_CHECKS = 50000 };

PyTypeObject *context_type;

// Garbage

void context_free(const Context *context, Garbage garbage) {
    if (!context->is_closed) {
        if (garbage.destroy && (!garbage.weak || pl_weak_is_alive(garbage.weak)))
            garbage.destroy(garbage.object);
        pl_weak_destroy(garbage.weak);
    }
    Py_XDECREF(garbage.kept);
}

static void collect_garbage(Context *context) {
    while (context->garbage && context->depth == 0) {
        Garbage garbage = *context->garbage;
        PyMem_Free(context->garbage);
        context->garbage = garbage.next;
        context_free(context, garbage);
    }
}

// Without memory for the list, the object stays until the context goes.
void context_discard(Context *context, Garbage garbage) {
    if (context->depth == 0) {
        context_free(context, garbage);
        return;
    }
    Garbage *entry = PyMem_Malloc(sizeof *entry);
    if (!entry)
        return;
    *entry = garbage;
    entry->next = context->garbage;
    context->garbage = entry;
}

static void destroy_if_unused(Context *context) {
    if (!context->is_closed || context->depth > 0 || context->view_count > 0)
        return;
    pl_context_destroy(context->pointer);
    context->pointer = NULL;
}

// Taking turns

bool context_is_used_by_another_thread(const Context *context) {
    return context->depth > 0 && context->owner != PyThread_get_thread_ident();
}

static bool wait_for_bell(Context *context) {
    context->waiting_count++;
    PyThreadState *thread = PyEval_SaveThread();
    PyLockStatus status =
        PyThread_acquire_lock_timed(context->bell, MICROSECONDS_BETWEEN_SIGNAL_CHECKS, 0);
    PyEval_RestoreThread(thread);
    context->waiting_count--;
    if (status == PY_LOCK_ACQUIRED)
        context->has_rung = false;
    return PyErr_CheckSignals() == 0;
}

bool context_enter(Context *context) {
    while (context_is_used_by_another_thread(context)) {
        if (!wait_for_bell(context))
            return false;
    }
    if (context->is_closed) {
        PyErr_SetString(package_class(CLASS_ERASED_ERROR), "the context is closed");
        return false;
    }
    context->owner = PyThread_get_thread_ident();
    context->depth++;
    return true;
}

void context_leave(Context *context) {
    if (--context->depth > 0)
        return;
    collect_garbage(context);
    destroy_if_unused(context);
    if (context->waiting_count > 0 && !context->has_rung) {
        context->has_rung = true;
        PyThread_release_lock(context->bell);
    }
}

// The class

static bool fill_context(Context *context) {
    context->bucket_count = FIRST_BUCKET_COUNT;
    return (context->buckets = PyMem_Calloc(context->bucket_count, sizeof *context->buckets)) &&
           (context->shared_hooks = PyDict_New()) && (context->kept = PyList_New(0)) &&
           (context->bell = PyThread_allocate_lock()) &&
           PyThread_acquire_lock(context->bell, NOWAIT_LOCK) &&
           (context->pointer = pl_context_create(NULL));
}

static PyObject *context_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                             PyObject *Py_UNUSED(keywords)) {
    PyObject *context = PyType_GenericAlloc(type, 0);
    if (!context || fill_context((Context *)context))
        return context;
    Py_DECREF(context);
    return PyErr_NoMemory();
}

static int context_traverse(Context *context, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(&context->base));
    Py_VISIT(context->op_classes);
    Py_VISIT(context->type_classes);
    Py_VISIT(context->attr_classes);
    Py_VISIT(context->shared_hooks);
    Py_VISIT(context->kept);
    return 0;
}

// The library must let go of the definitions before they are freed.
static int context_clear(Context *context) {
    context->is_closed = true;
    context->view_count = 0;
    destroy_if_unused(context);
    collect_garbage(context);
    Py_CLEAR(context->op_classes);
    Py_CLEAR(context->type_classes);
    Py_CLEAR(context->attr_classes);
    Py_CLEAR(context->shared_hooks);
    Py_CLEAR(context->kept);
    return 0;
}

static void context_dealloc(Context *context) {
    PyTypeObject *type = Py_TYPE(&context->base);
    PyObject_GC_UnTrack(context);
    context_clear(context);
    if (context->bell)
        PyThread_free_lock(context->bell);
    PyMem_Free(context->buckets);
    PyObject_GC_Del(context);
    Py_DECREF(type);
}

static PyObject *context_close(Context *context, PyObject *Py_UNUSED(nothing)) {
    if (context->is_closed)
        Py_RETURN_NONE;
    if (!context_enter(context))
        return NULL;
    context->is_closed = context->depth == 1;
    context_leave(context);
    if (!context->is_closed)
        return PyErr_Format(PyExc_RuntimeError, "a hook cannot close its context");
    Py_RETURN_NONE;
}

static PyObject *context_add_views(Context *context, PyObject *count) {
    context->view_count += (size_t)PyLong_AsSsize_t(count);
    destroy_if_unused(context);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *context_handles(Context *context, PyObject *Py_UNUSED(nothing)) {
    return handles_in(context);
}

static PyObject *context_get_scope(Context *context, void *Py_UNUSED(closure)) {
    const Hook *hook = innermost_hook_in(context);
    return Py_NewRef(hook ? hook->scope : Py_None);
}

static int context_set_scope(Context *context, PyObject *scope, void *Py_UNUSED(closure)) {
    Hook *hook = innermost_hook_in(context);
    if (!hook || !scope) {
        PyErr_SetString(PyExc_RuntimeError, "only a hook has a scope");
        return -1;
    }
    PyObject *old = hook->scope;
    hook->scope = Py_NewRef(scope);
    Py_DECREF(old);
    return 0;
}

static PyMethodDef context_methods[] = {
    {"close", (PyCFunction)context_close, METH_NOARGS,
     "Frees all that was made in the context. Using any of it then raises ErasedError."},
    {"_add_views", (PyCFunction)context_add_views, METH_O},
    {"_handles", (PyCFunction)context_handles, METH_NOARGS},
    {0},
};

static PyMemberDef context_members[] = {
    {"closed", T_BOOL, offsetof(Context, is_closed), READONLY, "Whether it has been closed."},
    {"_op_classes", T_OBJECT_EX, offsetof(Context, op_classes)},
    {"_type_classes", T_OBJECT_EX, offsetof(Context, type_classes)},
    {"_attr_classes", T_OBJECT_EX, offsetof(Context, attr_classes)},
    {0},
};

static PyGetSetDef context_properties[] = {
    {"_scope", (getter)context_get_scope, (setter)context_set_scope},
    {0},
};

static PyType_Slot context_slots[] = {
    {Py_tp_new, context_new},           {Py_tp_dealloc, context_dealloc},
    {Py_tp_traverse, context_traverse}, {Py_tp_clear, context_clear},
    {Py_tp_methods, context_methods},   {Py_tp_members, context_members},
    {Py_tp_getset, context_properties}, {0},
};

PyType_Spec context_spec = {"pleat._core.Context", sizeof(Context), 0,
                            Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
                            context_slots};
