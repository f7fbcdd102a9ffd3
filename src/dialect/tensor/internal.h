// What the tensor dialect's files share.
#pragma once

#include "dialect/shaped/elements.h"
#include "dialect/shaped/strides.h"
#include "dialect/tensor/ops.h"

extern const PlDestinationStyle tensor_writes_into_dest;
extern const PlFoldHook tensor_of_splat_constant;

// Checks that the op's body takes the indices of an element of the result, and yields one.
bool verify_element_body(PlOp *op);

// `sizes`, with each one that is not dropped made static where `type` has it so.
Mixeds slice_sizes_refined_by(Mixeds sizes, Bools dropped, PlType *type);

// The dialect lists it, since a lowering that tidies tensor.dim is not to look through an empty.
extern const PlPattern tensor_dim_of_empty;

// A static type with the sizes that the tensor is known to have, or else its own type.
PlType *tensor_known_type(PlValue *tensor);
