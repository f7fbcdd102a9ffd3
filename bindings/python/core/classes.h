// The package's classes, of which the extension makes handles and errors.
#pragma once

#include "handle.h"

// The order of the arguments of `set_classes`.
typedef enum PackageClass {
    CLASS_OP_RESULT,
    CLASS_BLOCK_ARGUMENT,
    CLASS_BLOCK,
    CLASS_REGION,
    CLASS_LOCATION,
    CLASS_MLIR_ERROR,
    CLASS_ERASED_ERROR,
    CLASS_COUNT,
} PackageClass;

PyObject *set_classes(PyObject *module, PyObject *classes);
// A borrowed reference.
PyObject *package_class(PackageClass which);
// A new reference to the class of the object's handle.
PyObject *class_for(const Context *context, const Shape *shape, void *pointer);

// Raises a TypeError, and gives false.
bool refuse_type(const char *what, const char *expected, PyObject *given);
// Bytes that are no UTF-8 come back unchanged when the string is passed in again.
PyObject *decode_text(const char *text);
