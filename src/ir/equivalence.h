// Whether two ops do the same. Locations do not count.
#pragma once

#include "ir/op.h"

// An op's shape is its name, properties, attributes and result types, and the counts of the rest.
uint64_t op_hash_shape(PlOp *op);
bool ops_have_same_shape(PlOp *a, PlOp *b);

// Also the same operands, in any order if the op is commutative, and regions that are alike.
uint64_t op_hash(PlOp *op);
bool ops_are_equivalent(PlOp *a, PlOp *b);
