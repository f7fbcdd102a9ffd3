// The ops that tensor and memref both have, and whose rules are in this folder. Those rules know
// them only by address: the two dialects, which come later, define them.
#pragma once

#include "dialect/dialect.h"

extern const PlOpDef tensor_cast, tensor_dim, tensor_collapse_shape, tensor_expand_shape;
extern const PlOpDef memref_cast, memref_dim, memref_collapse_shape, memref_expand_shape;
