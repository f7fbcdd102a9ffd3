// The order and the form in which MLIR stores the properties of an op. The file does not name them,
// so both follow from the signature: the attributes in the order of their names, then a plain
// property, then the sizes of the operand segments.
#pragma once

#include "bytecode/format.h"

typedef enum StoredForm {
    STORED_REQUIRED,
    STORED_OPTIONAL,
    STORED_ENUM,
    STORED_BOOL,
    STORED_SEGMENT_SIZES,
} StoredForm;

typedef struct StoredProperty {
    uint8_t slot;
    uint8_t form; // a StoredForm
} StoredProperty;

typedef VEC(StoredProperty) Layout;

// The caller frees it.
Layout layout_of(const OpInfo *info, uint64_t version);
