// The sizes and the rank of a memref.
#include "dialect/memref/ops.h"

// The operand that gives an unknown size of the op's result, or null.
static PlMixed *size_operand(PlOp *op, uint32_t dim) {
    if (op_is(op, &memref_alloc) || op_is(op, &memref_alloca))
        return op_result_sizes(op, ALLOC_SIZES).items[dim];
    if (op_is(op, &memref_view))
        return op_result_sizes(op, VIEW_SIZES).items[dim];
    if (op_is(op, &memref_subview)) {
        // The dimensions that a subview drops are static, so its unknown sizes keep their order.
        Values sizes = mixeds_split(op_slice_list(op, SLICE_SIZES)).dynamics;
        return mixed_value(dynamic_size_operand(op_type(op), sizes, dim));
    }
    return NULL;
}

// dim(alloc(n), 0) = n, and so for alloca, view and subview.
FOLD(memref_dim_of_sized_op) {
    uint32_t dim;
    if (!dim_fold_index(fold, &dim))
        return NULL;
    return size_operand(value_op(op_operand(op, DIM_SOURCE)), dim);
}

// dim(cast(m), i) = dim(m, i), for a known dimension.
FOLD(memref_dim_of_cast) {
    uint32_t dim;
    if (dim_fold_index(fold, &dim))
        fold_memref_casts_from(fold, DIM_SOURCE);
    return NULL;
}

// dim(reshape(m, shape), i) = shape[i], read just after the reshape, before it can change.
// An index that may be out of bounds is read there only if the op is sure to run.
PATTERN(memref_dim_of_reshape) {
    PlOp *reshape = operand_producer(op, DIM_SOURCE, &memref_reshape);
    PlValue *index = op_operand(op, DIM_INDEX);
    if (!reshape || !value_dominates(index, reshape) ||
        !(dim_is_speculatable(op) || op_surely_leads_to(reshape, op)))
        return false;
    PlBuilder after = builder_after(reshape);
    after.location = op->location;
    PlValue *shape = op_operand(reshape, MEMREF_RESHAPE_SHAPE);
    return dim_replace_with_size(&after, op, memref_build_load(&after, shape, VALUES(index)));
}

const PlOpDef memref_dim = {
    .name = "memref.dim",
    .summary = "The size of one dimension.",
    .signature = "(source: any_memref, index: index) -> (dim: index)",
    .format = DIM_FORMAT,
    .traits = PL_NO_EFFECTS,
    .name_values = name_result_as_declared,
    .verify = dim_verify,
    .is_speculatable = dim_is_speculatable,
    .folds = FOLDS(&dim_of_static_size, &memref_dim_of_sized_op, &memref_dim_of_cast),
    .patterns = PATTERNS(&memref_dim_of_reshape),
};

const PlOpDef memref_rank = {
    .name = "memref.rank",
    .summary = "The number of dimensions.",
    .signature = "(memref: any_memref) -> (result: index)",
    .format = "$memref attr-dict `:` type($memref)",
    .traits = PL_PURE,
    .folds = FOLDS(&rank_of_ranked),
};
