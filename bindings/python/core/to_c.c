#include "classes.h"
#include "convert.h"

// Memory

bool append_to_lazy_list(PyObject **list, PyObject *object) {
    if (!*list)
        *list = PyList_New(0);
    return *list && PyList_Append(*list, object) == 0;
}

bool pool_keep(Pool *pool, PyObject *object) {
    return append_to_lazy_list(&pool->kept, object);
}

// Takes over a new bytes object, or null after an error.
static char *pool_adopt(Pool *pool, PyObject *bytes) {
    char *memory = bytes && pool_keep(pool, bytes) ? PyBytes_AsString(bytes) : NULL;
    Py_XDECREF(bytes);
    return memory;
}

static void *pool_allocate(Pool *pool, size_t count, const Shape *shape) {
    size_t size = (count * shape->size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
    char *memory = pool->free;
    if (size <= pool->free_size) {
        pool->free += size;
        pool->free_size -= size;
    } else {
        memory = pool_adopt(pool, PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size));
    }
    return memory ? memset(memory, 0, size) : NULL;
}

// Numbers and text

static bool refuse_range(PyObject *number, const char *what) {
    PyErr_Clear();
    return PyErr_Format(PyExc_ValueError, "'%s' is out of range: %R", what, number);
}

static bool integer_to_c(const Shape *shape, PyObject *object, void *value, const char *what) {
    if (!PyLong_Check(object))
        return refuse_type(what, "int", object);
    bool is_signed = shape->form == FORM_SIGNED;
    uint64_t bits =
        is_signed ? (uint64_t)PyLong_AsLongLong(object) : PyLong_AsUnsignedLongLong(object);
    if (bits == UINT64_MAX && PyErr_Occurred())
        return refuse_range(object, what);
    if (shape->size == sizeof(uint64_t)) {
        *(uint64_t *)value = bits;
        return true;
    }
    *(uint32_t *)value = (uint32_t)bits;
    return bits == (is_signed ? (uint64_t)(int32_t)bits : (uint32_t)bits) ||
           refuse_range(object, what);
}

// Gives false for a string with surrogates, which stand for bytes that are no UTF-8.
static bool view_string(PyObject *object, PlString *string) {
    Py_ssize_t length = 0;
    if (PyBytes_Check(object))
        PyBytes_AsStringAndSize(object, (char **)&string->data, &length);
    else
        string->data = PyUnicode_AsUTF8AndSize(object, &length);
    string->length = (size_t)length;
    return string->data;
}

static bool string_to_c(Pool *pool, PyObject *object, PlString *string, const char *what) {
    if (!PyBytes_Check(object) && !PyUnicode_Check(object))
        return refuse_type(what, "str or bytes", object);
    // Only a pool with a buffer ends before the caller's arguments do.
    if (view_string(object, string))
        return pool->free || pool_keep(pool, object);
    PyErr_Clear();
    PyObject *bytes = PyUnicode_AsEncodedString(object, "utf-8", "surrogateescape");
    return pool_adopt(pool, bytes) && view_string(bytes, string);
}

static bool text_to_c(Pool *pool, PyObject *object, const char **text, const char *what) {
    PlString string = {0};
    if (!PyUnicode_Check(object))
        return refuse_type(what, "str", object);
    if (!string_to_c(pool, object, &string, what))
        return false;
    *text = string.data;
    return strlen(string.data) == string.length ||
           PyErr_Format(PyExc_ValueError, "'%s' holds a zero character", what);
}

// Handles

static bool handle_to_c(Pool *pool, const Shape *shape, PyObject *object, void **pointer,
                        const char *what) {
    if (shape == &shape_of_PlContext) {
        *pointer = pool->context->pointer;
        return object == &pool->context->base || refuse_type(what, shape->name, object);
    }
    if (!check_handle(pool->context, shape, object, what))
        return false;
    *pointer = ((Handle *)object)->pointer;
    return true;
}

static bool mixed_to_c(Pool *pool, PyObject *object, PlMixed **mixed, const char *what) {
    bool is_value = is_handle_of(object, &shape_of_PlValue);
    void *pointer = NULL;
    if (!handle_to_c(pool, is_value ? &shape_of_PlValue : &shape_of_PlAttr, object, &pointer, what))
        return false;
    *mixed = is_value ? pl_mixed_value(pointer) : pl_mixed_attr(pointer);
    return true;
}

// Arrays

static bool is_sequence(PyObject *object) {
    return PyList_Check(object) || PyTuple_Check(object);
}

static size_t length_of(PyObject *sequence) {
    return (size_t)(PyList_Check(sequence) ? PyList_Size : PyTuple_Size)(sequence);
}

bool items_to_c(Pool *pool, const Shape *item, PyObject *list, void *items, const char *what) {
    PyObject *(*get)(PyObject *, Py_ssize_t) =
        PyList_Check(list) ? PyList_GetItem : PyTuple_GetItem;
    for (size_t i = 0, count = length_of(list); i < count; i++) {
        if (!to_c(pool, item, get(list, (Py_ssize_t)i), (char *)items + i * item->size, what))
            return false;
    }
    return true;
}

static bool array_to_c(Pool *pool, const Shape *item, PyObject *object, const void **pointer,
                       const char *what) {
    if (!is_sequence(object))
        return refuse_type(what, "a list", object);
    void *items = pool_allocate(pool, length_of(object) + 1, item);
    *pointer = items;
    return items && items_to_c(pool, item, object, items, what);
}

static bool list_to_c(Pool *pool, const Shape *item, PyObject *object, AnyList *list,
                      const char *what) {
    if (!array_to_c(pool, item, object, &list->items, what))
        return false;
    list->count = length_of(object);
    return true;
}

static bool pointer_to_c(Pool *pool, const Shape *item, PyObject *object, const void **pointer,
                         const char *what) {
    if (is_sequence(object))
        return array_to_c(pool, item, object, pointer, what);
    void *value = pool_allocate(pool, 1, item);
    *pointer = value;
    return value && to_c(pool, item, object, value, what);
}

// Structs and hooks

bool hidden_to_c(Pool *pool, const Member *member, PyObject *user_data, void *record) {
    if (member->shape->form == FORM_VERSION) {
        *(uint32_t *)member_in(member, record) = PL_VERSION;
        return true;
    }
    *(void **)member_in(member, record) = user_data;
    return pool_keep(pool, user_data);
}

static const Member *member_named(const Shape *shape, PyObject *key) {
    const char *name = PyUnicode_AsUTF8AndSize(key, NULL);
    for (const Member *member = shape->members; name && member->name; member++) {
        if (strcmp(member->name, name) == 0)
            return member;
    }
    PyErr_Format(PyExc_TypeError, "%s has no field %R", shape->name, key);
    return NULL;
}

static bool struct_to_c(Pool *pool, const Shape *shape, PyObject *fields, void *record,
                        const char *what) {
    if (!PyDict_Check(fields))
        return refuse_type(what, "dict", fields);
    for (const Member *member = shape->members; member->name; member++) {
        if (is_hidden(member) && !hidden_to_c(pool, member, fields, record))
            return false;
    }
    PyObject *key = NULL, *value = NULL;
    for (Py_ssize_t position = 0; PyDict_Next(fields, &position, &key, &value);) {
        const Member *member = member_named(shape, key);
        if (!member || !to_c(pool, member->shape, value, member_in(member, record), member->name))
            return false;
    }
    return true;
}

static bool methods_to_c(Pool *pool, PyObject *object, const void **methods, const char *what) {
    const char *name = NULL;
    PyObject *fields = NULL;
    if (!PyArg_ParseTuple(object, "sO", &name, &fields))
        return false;
    for (const Shape *const *shape = api_structs; *shape; shape++) {
        if (strcmp((*shape)->name, name) == 0)
            return pointer_to_c(pool, *shape, fields, methods, what);
    }
    return PyErr_Format(PyExc_ValueError, "there is no struct %s", name);
}

// A context has one callable for all hooks of a type that gets no user data.
static bool hook_to_c(Pool *pool, const Shape *shape, PyObject *callable, Trampoline *trampoline,
                      const char *what) {
    if (!PyCallable_Check(callable))
        return refuse_type(what, "callable", callable);
    *trampoline = shape->trampoline;
    return user_data_of(shape) ||
           PyDict_SetItemString(pool->context->shared_hooks, shape->name, callable) == 0;
}

bool to_c(Pool *pool, const Shape *shape, PyObject *object, void *value, const char *what) {
    if (object == Py_None)
        return true;
    switch (shape->form) {
    case FORM_BOOL:
        *(bool *)value = object == Py_True;
        return PyBool_Check(object) || refuse_type(what, "bool", object);
    case FORM_SIGNED:
    case FORM_UNSIGNED:
        return integer_to_c(shape, object, value, what);
    case FORM_DOUBLE:
        if (!PyFloat_Check(object))
            return refuse_type(what, "float", object);
        *(double *)value = PyFloat_AsDouble(object);
        return true;
    case FORM_TEXT:
        return text_to_c(pool, object, value, what);
    case FORM_STRING:
        return string_to_c(pool, object, value, what);
    case FORM_HANDLE:
        return handle_to_c(pool, shape, object, value, what);
    case FORM_MIXED:
        return mixed_to_c(pool, object, value, what);
    case FORM_LIST:
        return list_to_c(pool, shape->item, object, value, what);
    case FORM_POINTER:
        return pointer_to_c(pool, shape->item, object, value, what);
    case FORM_OUTPUT:
        return array_to_c(pool, shape->item, object, value, what);
    case FORM_STRUCT:
        return struct_to_c(pool, shape, object, value, what);
    case FORM_HOOK:
        return hook_to_c(pool, shape, object, value, what);
    case FORM_METHODS:
        return methods_to_c(pool, object, value, what);
    default:
        return true;
    }
}
