#include "classes.h"

static PyObject *package_classes[CLASS_COUNT];

PyObject *set_classes(PyObject *Py_UNUSED(module), PyObject *classes) {
    for (Py_ssize_t i = 0; i < CLASS_COUNT; i++) {
        package_classes[i] = Py_XNewRef(PyTuple_GetItem(classes, i));
        if (!package_classes[i])
            return NULL;
    }
    Py_RETURN_NONE;
}

PyObject *package_class(PackageClass which) {
    return package_classes[which];
}

PyObject *decode_text(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "surrogateescape");
}

// A type's class goes by its name if it is a float type or a dialect's, and otherwise by its kind.
static PyObject *key_of_type(PlType *type) {
    PlTypeKind kind = pl_type_kind(type);
    bool has_name = kind == PL_TYPE_FLOAT || kind == PL_TYPE_CUSTOM;
    return has_name ? decode_text(pl_type_parts(type).name) : PyLong_FromLong(kind);
}

static bool is_bool(PlType *type) {
    return pl_type_kind(type) == PL_TYPE_INTEGER && pl_type_width(type) == 1 &&
           pl_type_signedness(type) == PL_SIGNLESS;
}

// The same goes for an attribute, where "bool" names the integers of one bit.
static PyObject *key_of_attr(PlAttr *attr) {
    PlAttrKind kind = pl_attr_kind(attr);
    if (kind == PL_ATTR_CUSTOM)
        return decode_text(pl_attr_as_string(pl_attr_part(attr, 0)).data);
    if (kind == PL_ATTR_INTEGER && is_bool(pl_attr_type(attr)))
        return decode_text("bool");
    return PyLong_FromLong(kind);
}

// Takes over the key.
static PyObject *look_up(PyObject *classes, PyObject *key) {
    PyObject *class = key ? PyObject_GetItem(classes, key) : NULL;
    Py_XDECREF(key);
    if (!class || (PyType_Check(class) && PyType_IsSubtype((PyTypeObject *)class, handle_type)))
        return class;
    Py_DECREF(class);
    return PyErr_Format(PyExc_TypeError, "the class of a handle must derive from Handle");
}

PyObject *class_for(const Context *context, const Shape *shape, void *pointer) {
    if (shape == &shape_of_PlOp)
        return look_up(context->op_classes, decode_text(pl_op_name(pointer)));
    if (shape == &shape_of_PlValue)
        return Py_NewRef(
            package_class(pl_value_op(pointer) ? CLASS_OP_RESULT : CLASS_BLOCK_ARGUMENT));
    if (shape == &shape_of_PlType)
        return look_up(context->type_classes, key_of_type(pointer));
    if (shape == &shape_of_PlAttr)
        return look_up(context->attr_classes, key_of_attr(pointer));
    if (shape == &shape_of_PlLocation)
        return Py_NewRef(package_class(CLASS_LOCATION));
    return Py_NewRef(package_class(shape == &shape_of_PlBlock ? CLASS_BLOCK : CLASS_REGION));
}

bool refuse_type(const char *what, const char *expected, PyObject *given) {
    PyObject *name = PyObject_GetAttrString((PyObject *)Py_TYPE(given), "__name__");
    if (name)
        PyErr_Format(PyExc_TypeError, "'%s' must be %s, not %U", what, expected, name);
    Py_XDECREF(name);
    return false;
}
