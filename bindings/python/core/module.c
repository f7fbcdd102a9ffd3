// pleat._core: the C API, made safe for the package to call, and the few calls that need more than
// a declaration says.
#include "call.h"
#include "classes.h"

// A use has no weak handle, so Python never holds one.
static PyObject *list_uses(Context *context, PlUse *use) {
    PyObject *uses = PyList_New(0);
    for (; uses && use; use = pl_use_next(use)) {
        PyObject *pair = Py_BuildValue("Nn", handle_for(context, &shape_of_PlOp, pl_use_op(use)),
                                       (Py_ssize_t)pl_use_index(use));
        if (!pair || PyList_Append(uses, pair) != 0)
            Py_CLEAR(uses);
        Py_XDECREF(pair);
    }
    return uses;
}

static PyObject *uses_of(PyObject *Py_UNUSED(module), PyObject *object) {
    bool is_block = is_handle_of(object, &shape_of_PlBlock);
    const Shape *shape = is_block ? &shape_of_PlBlock : &shape_of_PlValue;
    Context *context = enter_context_of(object, shape, "value");
    if (!context)
        return NULL;
    PyObject *uses = NULL;
    if (check_handle(context, shape, object, is_block ? "block" : "value")) {
        void *used = ((Handle *)object)->pointer;
        uses = list_uses(context, is_block ? pl_block_first_use(used) : pl_value_first_use(used));
    }
    context_leave(context);
    return uses;
}

// The stable ABI of Python 3.10 has no buffers, so arrays come and go as addresses.

static PyObject *memory_of(PyObject *Py_UNUSED(module), PyObject *attr) {
    Context *context = enter_context_of(attr, &shape_of_PlAttr, "attr");
    if (!context)
        return NULL;
    PyObject *memory = NULL;
    PlString bytes = {0};
    if (check_handle(context, &shape_of_PlAttr, attr, "attr"))
        memory = pl_attr_as_bytes(((Handle *)attr)->pointer, &bytes)
                     ? Py_BuildValue("Nn", PyLong_FromVoidPtr((void *)bytes.data), bytes.length)
                     : Py_NewRef(Py_None);
    context_leave(context);
    return memory;
}

static PyObject *attr_from_memory(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *type = NULL, *attr = NULL;
    unsigned long long address = 0;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "OKn", &type, &address, &size))
        return NULL;
    Context *context = enter_context_of(type, &shape_of_PlType, "type");
    if (!context)
        return NULL;
    if (check_handle(context, &shape_of_PlType, type, "type")) {
        PlString bytes = {(const char *)(uintptr_t)address, (size_t)size};
        PlAttr *made = pl_attr_from_bytes(context->pointer, ((Handle *)type)->pointer, bytes);
        if (made || check_last_call(context))
            attr = handle_for(context, &shape_of_PlAttr, (void *)made);
    }
    context_leave(context);
    return attr;
}

// The module

static PyMethodDef methods[] = {
    {"set_classes", set_classes, METH_VARARGS},
    {"uses_of", uses_of, METH_O},
    {"memory_of", memory_of, METH_O},
    {"attr_from_memory", attr_from_memory, METH_VARARGS},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "pleat._core", .m_size = -1, methods};

// Takes over a new object, or null after an error.
static bool add(PyObject *module, const char *name, PyObject *object) {
    bool is_added = PyModule_AddObjectRef(module, name, object) == 0;
    Py_XDECREF(object);
    return is_added;
}

// Its definition lasts as long as the process.
static PyObject *new_function(const Function *function) {
    PyMethodDef *method = PyMem_Malloc(sizeof *method);
    if (!method)
        return PyErr_NoMemory();
    *method = (PyMethodDef){function->name, (PyCFunction)(Trampoline)call_function, METH_FASTCALL};
    PyObject *capsule = PyCapsule_New((void *)function, NULL, NULL);
    PyObject *callable = capsule ? PyCFunction_NewEx(method, capsule, NULL) : NULL;
    Py_XDECREF(capsule);
    return callable;
}

static bool add_api(PyObject *module) {
    for (const Function *function = api_functions; function->name; function++) {
        if (!add(module, function->name, new_function(function)))
            return false;
    }
    for (const Constant *constant = api_constants; constant->name; constant++) {
        if (!add(module, constant->name,
                 constant->text ? decode_text(constant->text)
                                : PyLong_FromLongLong(constant->number)))
            return false;
    }
    return add(module, "version", decode_text(pl_version()));
}

static bool add_class(PyObject *module, PyType_Spec *spec, PyTypeObject **class) {
    *class = (PyTypeObject *)PyType_FromSpec(spec);
    return *class && PyModule_AddType(module, *class) == 0;
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && !(add_class(module, &context_spec, &context_type) &&
                    add_class(module, &handle_spec, &handle_type) && add_api(module)))
        Py_CLEAR(module);
    return module;
}
