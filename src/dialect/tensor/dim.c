// The sizes and the rank of a tensor.
#include "dialect/tensor/internal.h"

// dim(generate(n), 0) = n, and so for a slice that drops no dimension.
FOLD(tensor_dim_of_sized_op) {
    PlOp *producer = value_op(op_operand(op, DIM_SOURCE));
    uint32_t dim;
    if (!dim_fold_index(fold, &dim))
        return NULL;
    if (op_is(producer, &tensor_generate))
        return op_result_sizes(producer, TENSOR_SIZES).items[dim];
    if (op_is(producer, &tensor_extract_slice) &&
        type_rank(op_type(producer)) == type_rank(op_operand_type(producer, TENSOR_SOURCE)))
        return op_slice_list(producer, SLICE_SIZES).items[dim];
    return NULL;
}

// dim(cast(t), i) = dim(t, i), for a known dimension, if the cast only forgets sizes.
FOLD(tensor_dim_of_forgetful_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, DIM_SOURCE));
    uint32_t dim;
    if (source && dim_fold_index(fold, &dim))
        fold_set_operand(fold, DIM_SOURCE, source);
    return NULL;
}

// dim(cast(t), i) = dim(t, i), unless t has no dimensions to ask for.
PATTERN(tensor_dim_of_cast) {
    PlOp *cast = operand_producer(op, DIM_SOURCE, &tensor_cast);
    PlValue *source = cast ? op_operand(cast, TENSOR_SOURCE) : NULL;
    return source && source != op_value(cast) && type_may_have_dims(source->type) &&
           REPLACE(builder, op, tensor_dim, .operands = VALUES(source, op_operand(op, DIM_INDEX)));
}

// The result of a destination-style op has the sizes of its init.
PATTERN(tensor_dim_of_destination) {
    PlValue *source = op_operand(op, DIM_SOURCE), *init = tied_init(source);
    if (!init || init == source)
        return false;
    op_set_operand(op, DIM_SOURCE, init);
    return true;
}

// dim(reshape(t, shape), i) = shape[i]. Away from the reshape, only the former is an affine symbol.
PATTERN(tensor_dim_of_reshape) {
    PlOp *reshape = operand_producer(op, DIM_SOURCE, &tensor_reshape);
    if (!reshape || (reshape->block != op->block && value_may_serve_as_symbol(op_value(op), NULL)))
        return false;
    PlValue *size = tensor_build_extract(builder, op_operand(reshape, TENSOR_RESHAPE_SHAPE),
                                         op_group(op, DIM_INDEX));
    return dim_replace_with_size(builder, op, size);
}

// dim(empty(n), 0) = n
SHARED_PATTERN_WITH(tensor_dim_of_empty, .root = "tensor.dim") {
    PlOp *empty = operand_producer(op, DIM_SOURCE, &tensor_empty);
    uint32_t dim;
    if (!empty || !dim_constant_index(op, &dim))
        return false;
    PlValue *size = mixed_as_value(op_result_sizes(empty, TENSOR_SIZES).items[dim]);
    if (!size || size == op_value(op))
        return false;
    op_replace_with(op, size);
    return true;
}

const PlOpDef tensor_dim = {
    .name = "tensor.dim",
    .summary = "The size of one dimension.",
    .signature = "(source: any_tensor, index: index) -> (dim: index)",
    .format = DIM_FORMAT,
    .traits = PL_NO_EFFECTS,
    .name_values = name_result_as_declared,
    .verify = dim_verify,
    .is_speculatable = dim_is_speculatable,
    .folds = FOLDS(&dim_of_static_size, &tensor_dim_of_sized_op, &tensor_dim_of_forgetful_cast),
    .patterns = PATTERNS(&tensor_dim_of_cast, &tensor_dim_of_destination, &tensor_dim_of_reshape),
};

const PlOpDef tensor_rank = {
    .name = "tensor.rank",
    .summary = "The number of dimensions.",
    .signature = "(tensor: any_tensor) -> (rank: index)",
    .format = "$tensor attr-dict `:` type($tensor)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .folds = FOLDS(&rank_of_ranked),
};
