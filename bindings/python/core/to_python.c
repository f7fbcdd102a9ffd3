#include "classes.h"
#include "convert.h"

bool items_to_python(Context *context, const Shape *item, const void *items, PyObject *list) {
    for (Py_ssize_t i = 0, count = PyList_Size(list); i < count; i++) {
        PyObject *object = to_python(context, item, (const char *)items + (size_t)i * item->size);
        if (!object || PyList_SetItem(list, i, object) != 0)
            return false;
    }
    return true;
}

static PyObject *array_to_python(Context *context, const Shape *item, AnyList array) {
    PyObject *list = PyList_New((Py_ssize_t)array.count);
    if (list && !items_to_python(context, item, array.items, list))
        Py_CLEAR(list);
    return list;
}

static PyObject *pointer_to_python(Context *context, const Shape *shape, const void *items) {
    if (!items)
        Py_RETURN_NONE;
    if (shape->form == FORM_OUTPUT)
        return array_to_python(context, shape->item, (AnyList){items, 1});
    if (shape->item->form != FORM_POINTER)
        return to_python(context, shape->item, items);
    AnyList pointers = {items, length_before_null(items, shape->item->size)};
    return array_to_python(context, shape->item, pointers);
}

PyObject *member_to_python(Context *context, const Member *member, const void *record) {
    const void *value = member_in(member, record);
    if (!member->length)
        return to_python(context, member->shape, value);
    const void *items = *(const void *const *)value;
    size_t length = items ? member->length(record) : 0;
    if (member->shape->form == FORM_TEXT)
        return PyBytes_FromStringAndSize(items, (Py_ssize_t)length);
    return array_to_python(context, member->shape->item, (AnyList){items, length});
}

static PyObject *struct_to_python(Context *context, const Shape *shape, const void *record) {
    PyObject *fields = PyDict_New();
    for (const Member *member = shape->members; fields && member->name; member++) {
        PyObject *value = member_to_python(context, member, record);
        if (!value || PyDict_SetItemString(fields, member->name, value) != 0)
            Py_CLEAR(fields);
        Py_XDECREF(value);
    }
    return fields;
}

static PyObject *mixed_to_python(Context *context, PlMixed *mixed) {
    PlValue *value = pl_mixed_as_value(mixed);
    return value ? handle_for(context, &shape_of_PlValue, value)
                 : handle_for(context, &shape_of_PlAttr, (void *)pl_mixed_as_attr(mixed));
}

static PyObject *string_to_python(PlString string) {
    return PyBytes_FromStringAndSize(string.data, (Py_ssize_t)string.length);
}

PyObject *to_python(Context *context, const Shape *shape, const void *value) {
    bool is_wide = shape->size == sizeof(uint64_t);
    switch (shape->form) {
    case FORM_BOOL:
        return PyBool_FromLong(*(const bool *)value);
    case FORM_SIGNED:
        return PyLong_FromLongLong(is_wide ? *(const int64_t *)value : *(const int32_t *)value);
    case FORM_UNSIGNED:
        return PyLong_FromUnsignedLongLong(is_wide ? *(const uint64_t *)value
                                                   : *(const uint32_t *)value);
    case FORM_DOUBLE:
        return PyFloat_FromDouble(*(const double *)value);
    case FORM_TEXT:
        return *(char *const *)value ? decode_text(*(char *const *)value) : Py_NewRef(Py_None);
    case FORM_STRING:
        return string_to_python(*(const PlString *)value);
    case FORM_HANDLE:
        return handle_for(context, shape, *(void *const *)value);
    case FORM_MIXED:
        return mixed_to_python(context, *(PlMixed *const *)value);
    case FORM_LIST:
        return array_to_python(context, shape->item, *(const AnyList *)value);
    case FORM_POINTER:
    case FORM_OUTPUT:
        return pointer_to_python(context, shape, *(void *const *)value);
    case FORM_STRUCT:
        return struct_to_python(context, shape, value);
    default:
        Py_RETURN_NONE;
    }
}
