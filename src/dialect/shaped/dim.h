// The sizes of a tensor or a memref, and what the two `dim` and `rank` ops share.
#pragma once

#include "dialect/shaped/mixed.h"

// The operands of tensor.dim and memref.dim.
enum { DIM_SOURCE, DIM_INDEX };

// An index constant, then a tensor.dim or memref.dim. The second folds the dim if it can.
PlValue *build_dim(PlBuilder *builder, PlValue *source, uint32_t dim);
PlValue *build_folded_dim(PlBuilder *builder, PlValue *source, uint32_t dim);
// An attribute for a static size, and build_folded_dim for an unknown one.
PlMixed *build_size(PlBuilder *builder, PlValue *source, uint32_t dim);
Mixeds build_sizes(PlBuilder *builder, PlValue *source);

// Of an op's operands for the unknown sizes of `type`, the one for dimension `dim`.
PlValue *dynamic_size_operand(PlType *type, Values sizes, uint32_t dim);
Mixeds op_result_sizes(PlOp *op, uint32_t group);
// Checks that there is an operand in `group` for each unknown size of the result.
bool verify_dynamic_sizes(PlOp *op, uint32_t group);
// The result's sizes with the constants in `group` made static. False if there are none.
bool fold_dynamic_sizes(PlOp *op, uint32_t group, SplitList *sizes);
// Checks that `group` has an index for each dimension of `type`.
bool verify_index_count(PlOp *op, PlType *type, uint32_t group);

// What a dim op gives for a size that was read from an operand of a `reshape`. Gives true.
bool dim_replace_with_size(PlBuilder *builder, PlOp *dim, PlValue *size);
// In a fold of a dim op: the dimension that it asks for, if that is known and within the rank.
bool dim_fold_index(const PlFold *fold, uint32_t *dim);
// The same outside a fold.
bool dim_constant_index(PlOp *op, uint32_t *dim);

static inline bool type_may_have_dims(PlType *type) {
    return !type_has_rank(type) || type_rank(type) > 0;
}

#define DIM_FORMAT "attr-dict $source `,` $index `:` type($source)"
bool dim_verify(PlOp *op);
bool dim_is_speculatable(PlOp *op);
extern const PlFoldHook dim_of_static_size;
extern const PlFoldHook rank_of_ranked;
