// Allocating a memref that has a layout, as a view of one that has none.
#pragma once

#include "dialect/memref/ops.h"

// Whether the ranked type is strided, with nothing that is known to be negative.
bool can_allocate_layout(PlType *type);
// `def` is memref_alloc or memref_alloca, and `sizes` are the dynamic ones. The strides and the
// offset that the type leaves open are chosen here. `alignment` may be null.
PlValue *build_allocation_as(PlBuilder *builder, const PlOpDef *def, PlType *type, Values sizes,
                             PlAttr *alignment);
