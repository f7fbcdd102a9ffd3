#include "handle.h"

#include "classes.h"
#include "hook.h"

#include <structmember.h>

_Static_assert(sizeof(PlLocation) == sizeof(void *), "a handle holds a location as its pointer");

PyTypeObject *handle_type;

static void erase_if_detached(void *op) {
    if (!pl_op_block(op) && pl_op_erase(pl_op_context(op), op) != PL_OK)
        pl_context_take_error(pl_op_context(op), NULL, NULL);
}

static void release_attr(void *attr) {
    pl_attr_release(attr);
}

const Shape shape_of_PlContext = {FORM_HANDLE, "Context", sizeof(void *)};
const Shape shape_of_PlOp = {FORM_HANDLE, "Operation", sizeof(void *),
                             .destroy = erase_if_detached};
const Shape shape_of_PlValue = {FORM_HANDLE, "Value", sizeof(void *)};
const Shape shape_of_PlBlock = {FORM_HANDLE, "Block", sizeof(void *)};
const Shape shape_of_PlRegion = {FORM_HANDLE, "Region", sizeof(void *)};
const Shape shape_of_PlType = {FORM_HANDLE, "Type", sizeof(void *)};
const Shape shape_of_PlAttr = {FORM_HANDLE, "Attribute", sizeof(void *), .destroy = release_attr};
const Shape shape_of_PlLocation = {FORM_HANDLE, "Location", sizeof(void *)};

static bool can_be_erased(const Shape *shape) {
    return shape == &shape_of_PlOp || shape == &shape_of_PlValue || shape == &shape_of_PlBlock ||
           shape == &shape_of_PlRegion;
}

static bool has_identity(const Shape *shape) {
    return can_be_erased(shape) || shape == &shape_of_PlType || shape == &shape_of_PlAttr ||
           shape == &shape_of_PlLocation;
}

static bool is_erased(const Handle *handle) {
    return handle->weak && !pl_weak_is_alive(handle->weak);
}

// The table

static Handle **bucket_for(const Context *context, const void *pointer) {
    uint64_t hash = (uintptr_t)pointer * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return &context->buckets[hash & (context->bucket_count - 1)];
}

static void link_handle(Context *context, Handle *handle) {
    Handle **bucket = bucket_for(context, handle->pointer);
    handle->next_in_bucket = *bucket;
    *bucket = handle;
}

// Without memory the table stays as it is, and only gets slower.
static void grow_table(Context *context) {
    Handle **old = context->buckets, **grown = PyMem_Calloc(2 * context->bucket_count, sizeof *old);
    if (!grown)
        return;
    size_t old_count = context->bucket_count;
    context->buckets = grown;
    context->bucket_count *= 2;
    for (size_t i = 0; i < old_count; i++) {
        for (Handle *handle = old[i], *next; handle; handle = next) {
            next = handle->next_in_bucket;
            link_handle(context, handle);
        }
    }
    PyMem_Free(old);
}

static void add_to_table(Context *context, Handle *handle) {
    if (++context->handle_count > context->bucket_count)
        grow_table(context);
    link_handle(context, handle);
}

static void remove_from_table(Context *context, Handle *handle) {
    for (Handle **link = bucket_for(context, handle->pointer); *link;
         link = &(*link)->next_in_bucket) {
        if (*link == handle) {
            *link = handle->next_in_bucket;
            context->handle_count--;
            return;
        }
    }
}

// An erased object's memory is used again, so its handle leaves the table once it is noticed.
static Handle *find_in_table(Context *context, const Shape *shape, const void *pointer) {
    for (Handle *handle = *bucket_for(context, pointer), *next; handle; handle = next) {
        next = handle->next_in_bucket;
        if (handle->pointer != pointer || handle->shape != shape || !Py_REFCNT(&handle->base))
            continue;
        if (!is_erased(handle))
            return handle;
        remove_from_table(context, handle);
    }
    return NULL;
}

PyObject *handles_in(Context *context) {
    PyObject *handles = PyList_New(0);
    for (size_t i = 0; handles && i < context->bucket_count; i++) {
        for (Handle *handle = context->buckets[i]; handle; handle = handle->next_in_bucket) {
            if (Py_REFCNT(&handle->base) && PyList_Append(handles, &handle->base) != 0) {
                Py_DECREF(handles);
                return NULL;
            }
        }
    }
    return handles;
}

// Making handles

static Handle *new_handle(Context *context, const Shape *shape, void *pointer, PyObject *class) {
    Handle *handle = (Handle *)PyType_GenericAlloc((PyTypeObject *)class, 0);
    if (!handle)
        return NULL;
    handle->context = (Context *)Py_NewRef(&context->base);
    handle->shape = shape;
    handle->pointer = pointer;
    return handle;
}

static PlWeak *weak_for(PlContext *context, const Shape *shape, void *pointer) {
    if (shape == &shape_of_PlValue)
        return pl_value_weak(context, pointer);
    if (shape == &shape_of_PlBlock)
        return pl_block_weak(context, pointer);
    return pl_op_weak(context, shape == &shape_of_PlRegion ? pl_region_op(pointer) : pointer);
}

static PlOp *op_at_or_around(const Shape *shape, void *pointer) {
    if (shape == &shape_of_PlOp)
        return pointer;
    if (shape == &shape_of_PlValue)
        return pl_value_op(pointer) ? pl_value_op(pointer)
                                    : op_at_or_around(&shape_of_PlBlock, pl_value_block(pointer));
    return pl_region_op(shape == &shape_of_PlBlock ? pl_block_region(pointer) : pointer);
}

static bool watch(Handle *handle) {
    handle->weak = weak_for(handle->context->pointer, handle->shape, handle->pointer);
    if (!handle->weak)
        return PyErr_NoMemory();
    PlOp *root = op_at_or_around(handle->shape, handle->pointer);
    for (PlOp *op = root; op; op = pl_op_parent(op))
        root = op;
    if (!root || (handle->shape == &shape_of_PlOp && root == handle->pointer))
        return true;
    handle->root = (Handle *)handle_for(handle->context, &shape_of_PlOp, root);
    return handle->root;
}

static Handle *new_handle_with_identity(Context *context, const Shape *shape, void *pointer) {
    PyObject *class = class_for(context, shape, pointer);
    Handle *handle = class ? new_handle(context, shape, pointer, class) : NULL;
    Py_XDECREF(class);
    if (!handle)
        return NULL;
    if (can_be_erased(shape) && !watch(handle)) {
        Py_DECREF(&handle->base);
        return NULL;
    }
    if (shape == &shape_of_PlAttr) {
        pl_attr_retain(pointer);
        handle->is_owner = true;
    }
    add_to_table(context, handle);
    return handle;
}

PyObject *handle_for(Context *context, const Shape *shape, void *pointer) {
    if (!pointer && shape != &shape_of_PlLocation)
        Py_RETURN_NONE;
    if (has_identity(shape)) {
        Handle *known = find_in_table(context, shape, pointer);
        return known ? Py_NewRef(&known->base)
                     : (PyObject *)new_handle_with_identity(context, shape, pointer);
    }
    Handle *handle = new_handle(context, shape, pointer, (PyObject *)handle_type);
    if (handle)
        handle->is_owner = true;
    return (PyObject *)handle;
}

PyObject *handle_for_hook(Context *context, const Shape *shape, void *pointer) {
    if (has_identity(shape))
        return handle_for(context, shape, pointer);
    Handle *handle = new_handle(context, shape, pointer, (PyObject *)handle_type);
    if (handle)
        handle->loan = innermost_hook_number();
    return (PyObject *)handle;
}

// Using them

bool check_handle(Context *context, const Shape *shape, PyObject *object, const char *what) {
    if (!is_handle_of(object, shape))
        return refuse_type(what, shape->name, object);
    const Handle *handle = (Handle *)object;
    if (handle->context != context)
        return PyErr_Format(PyExc_ValueError, "'%s' belongs to another context", what);
    if (is_erased(handle))
        return PyErr_Format(package_class(CLASS_ERASED_ERROR), "'%s' has been erased", what);
    if (handle->loan && handle->loan != innermost_hook_number())
        return PyErr_Format(package_class(CLASS_ERASED_ERROR),
                            "'%s' can only be used in the hook that it was given to", what);
    return true;
}

// The class

static int handle_traverse(Handle *handle, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(&handle->base));
    Py_VISIT(handle->context);
    Py_VISIT(handle->root);
    Py_VISIT(handle->kept);
    return 0;
}

// A hook may make any number of handles, so those that only watch or hold do not wait for its end.
static void let_go(Handle *handle) {
    Context *context = handle->context;
    Garbage garbage = {handle->is_owner ? handle->shape->destroy : NULL, handle->pointer,
                       handle->weak, handle->kept};
    bool must_wait = context_is_used_by_another_thread(context) ||
                     (garbage.destroy && handle->shape != &shape_of_PlAttr);
    if (must_wait)
        context_discard(context, garbage);
    else
        context_free(context, garbage);
}

static void handle_dealloc(Handle *handle) {
    PyTypeObject *type = Py_TYPE(&handle->base);
    PyObject_GC_UnTrack(handle);
    if (handle->context) {
        remove_from_table(handle->context, handle);
        let_go(handle);
    }
    Py_XDECREF((PyObject *)handle->root);
    Py_XDECREF((PyObject *)handle->context);
    PyObject_GC_Del(handle);
    Py_DECREF(type);
}

// Only the extension makes handles, and so each has a context. A subclass may have a `__new__` that
// gives one of those.
static PyObject *handle_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                            PyObject *Py_UNUSED(keywords)) {
    return PyErr_Format(PyExc_TypeError, "%R has no constructor: see its class methods", type);
}

static PyObject *handle_is_alive(Handle *handle, void *Py_UNUSED(closure)) {
    if (handle->context->is_closed)
        Py_RETURN_FALSE;
    if (!context_enter(handle->context))
        return NULL;
    bool is_alive = !is_erased(handle);
    context_leave(handle->context);
    return PyBool_FromLong(is_alive);
}

static PyMemberDef handle_members[] = {
    {"context", T_OBJECT_EX, offsetof(Handle, context), READONLY, "The context that it is in."},
    {"_is_owner", T_BOOL, offsetof(Handle, is_owner)},
    {0},
};

static PyGetSetDef handle_properties[] = {
    {"is_alive", (getter)handle_is_alive, NULL, "False once it is erased, or its context closed."},
    {0},
};

static PyType_Slot handle_slots[] = {
    {Py_tp_new, handle_new},           {Py_tp_dealloc, handle_dealloc},
    {Py_tp_traverse, handle_traverse}, {Py_tp_members, handle_members},
    {Py_tp_getset, handle_properties}, {0},
};

PyType_Spec handle_spec = {"pleat._core.Handle", sizeof(Handle), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
                           handle_slots};
