// Where the elements of a view lie, as index arithmetic on the metadata of its source.
#pragma once

#include "dialect/memref/ops.h"

// A memref that has been taken apart.
typedef struct Parts {
    PlValue *base;
    Metadata metadata;
} Parts;

Parts build_extracted_parts(PlBuilder *builder, PlValue *memref);
// `view` is a subview, an expand_shape or a collapse_shape.
Parts build_view_parts(PlBuilder *builder, PlOp *view);
// The strides of a memref with these sizes and no layout.
Mixeds build_row_major_strides(PlBuilder *builder, Mixeds sizes);
