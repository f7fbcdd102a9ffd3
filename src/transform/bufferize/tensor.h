// The methods of the tensor ops that tensor.c does not define itself.
#pragma once

#include "dialect/tensor/ops.h"
#include "transform/bufferize/methods.h"

// tensor_views.c
extern const BufferMethods cast_methods, extract_slice_methods, expand_methods, collapse_methods,
    reshape_methods;

// The slice of a buffer as a memref of this shape, which may leave out unit dimensions.
PlValue *build_subview_shaped(PlBuilder *builder, PlValue *buffer, Slice slice, Ints shape);
