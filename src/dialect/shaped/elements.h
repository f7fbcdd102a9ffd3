// Reading parts of a constant. Nothing here reads outside one, whatever the indices are.
#pragma once

#include "dialect/dialect.h"

// The row-major position of an element. False if an index is out of bounds, or on overflow.
bool linear_position(Ints shape, Ints indices, int64_t *position);
// The indices of the element at a position that lies within the shape.
Ints position_indices(Ints shape, int64_t position);
// Steps to the next element in row-major order. False after the last one.
bool next_indices(Ints shape, int64_t *indices);
// False unless each attribute is an integer that fits.
bool constant_indices(Attrs constants, Ints *indices);

// One element of a dense, resource, sparse or string constant; or null.
PlAttr *constant_element(PlAttr *constant, Ints indices);
// The elements at offsets[d] + i * strides[d], for i below sizes[d], as a constant of `type`, which
// has as many. The lists have the constant's rank. Null if it cannot be read or built.
PlAttr *constant_slice(PlAttr *constant, PlType *type, Ints offsets, Ints sizes, Ints strides);
