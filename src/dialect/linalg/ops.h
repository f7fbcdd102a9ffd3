// The linalg dialect: loop nests over tensors and memrefs, given by what indexes each operand.
#pragma once

#include "dialect/linalg/named_ops.h"
#include "dialect/tensor/ops.h"
#include "ir/affine/map.h"

// Those that are not rows of named_ops.h.
// clang-format off
#define LINALG_OPS(X)                                                                       \
    X(linalg_generic) X(linalg_yield) X(linalg_index)                                       \
    X(linalg_map) X(linalg_reduce) X(linalg_transpose) X(linalg_broadcast)                  \
    X(linalg_elementwise) X(linalg_contract)                                                \
    X(linalg_matmul) X(linalg_batch_matmul) X(linalg_batch_reduce_matmul)                   \
    X(linalg_pack) X(linalg_unpack) X(linalg_softmax) X(linalg_winograd_filter_transform)   \
    X(linalg_winograd_input_transform) X(linalg_winograd_output_transform)
// clang-format on

#define DECLARE_NAMED_OP(name, ...) DECLARE_OP(linalg_##name)

LINALG_OPS(DECLARE_OP)
LINALG_NAMED_OPS(DECLARE_NAMED_OP)
extern const PlDialectDef linalg_dialect;

// The first operand groups of every op but yield and index.
enum { LINALG_INPUTS, LINALG_INITS };
enum { LINALG_INDEX_DIM };

// A structured op runs its body at each point of a grid of loops. The body takes an element of each
// operand, and yields one for each init.

typedef LIST(AffineMap) AffineMaps;

// Takes null, which is not.
bool linalg_is_structured(const PlOp *op);
// For each operand, the map from the loops to the indices of its element.
AffineMaps linalg_maps(PlOp *op);
// For each loop, whether it is a reduction.
Bools linalg_reductions(PlOp *op);

// Any other operand, a vector too, goes to the body whole.
static inline bool linalg_is_indexed(PlType *type) {
    return type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF;
}

// A structured op has tensors or memrefs, never both.
bool linalg_has_memrefs(const PlOp *op);

// With an empty region.
PlOp *linalg_build_generic(PlBuilder *builder, Values inputs, Values inits, AffineMaps maps,
                           Bools reductions);
