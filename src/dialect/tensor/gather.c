// Reading and writing parts of a tensor at many coordinates: gather and scatter.
#include "dialect/tensor/internal.h"

static Ints gathered_dims(const PlOp *op) {
    return attr_ints(op_property(op, TENSOR_GATHER_DIMS));
}

static bool verify_dims(PlOp *op, PlType *whole, PlType *indices) {
    Ints dims = gathered_dims(op);
    if (dims.count == 0)
        return op_error(op, "must list at least one dimension");
    for (uint32_t i = 0; i < dims.count; i++) {
        int64_t least = i > 0 ? dims.items[i - 1] + 1 : 0;
        if (dims.items[i] < least || dims.items[i] >= type_rank(whole))
            return op_error(op, "lists %s, but those must be dimensions of %s in rising order",
                            ints_text(dims), type_text(whole));
    }
    return (type_rank(indices) > 0 && list_last(indices->shape) == dims.count) ||
           op_error(op, "lists %u dimensions, but that is not the last size of its indices %s",
                    dims.count, type_text(indices));
}

// One part of `whole` for each coordinate. A part has size 1 in each listed dimension, or lacks it.
static PlType *parts_type(PlType *whole, PlType *indices, Ints dims, bool keeps_unit_dims) {
    Ints shape = list_drop_last(indices->shape, 1);
    for (uint32_t i = 0; i < type_rank(whole); i++) {
        if (!list_contains(dims, i))
            list_push(&shape, whole->shape.items[i]);
        else if (keeps_unit_dims)
            list_push(&shape, 1);
    }
    return type_with_shape(whole, shape);
}

static bool verify_parts(PlOp *op, PlType *parts, PlType *whole, PlType *indices) {
    if (!verify_dims(op, whole, indices))
        return false;
    PlType *full = parts_type(whole, indices, gathered_dims(op), true);
    PlType *reduced = parts_type(whole, indices, gathered_dims(op), false);
    return parts == full || parts == reduced ||
           op_error(op, "has parts of type %s, but its indices pick %s or %s", type_text(parts),
                    type_text(full), type_text(reduced));
}

static bool verify_gather(PlOp *op) {
    return verify_parts(op, op_type(op), op_operand_type(op, TENSOR_SOURCE),
                        op_operand_type(op, TENSOR_EXTRACT_INDICES));
}

const PlOpDef tensor_gather = {
    .name = "tensor.gather",
    .summary = "The parts of a tensor at a list of coordinates.",
    .signature = "(source: tensor, indices: tensor<int|index>) -> (gather: tensor)"
                 " {gather_dims: i64s, unique: unit}",
    .format = "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?"
              " attr-dict `:` functional-type(operands, results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_gather,
    .folds = FOLDS(&tensor_of_splat_constant),
    .interfaces = INTERFACES(REQUIRES(cannot_be_shown)),
};

static bool verify_scatter(PlOp *op) {
    if (!op_property(op, TENSOR_GATHER_UNIQUE))
        return op_error(op, "needs 'unique', the promise that no coordinate repeats");
    return verify_parts(op, op_operand_type(op, TENSOR_SOURCE), op_operand_type(op, TENSOR_DEST),
                        op_operand_type(op, TENSOR_INSERT_INDICES));
}

const PlOpDef tensor_scatter = {
    .name = "tensor.scatter",
    .summary = "A copy of a tensor with the parts at a list of coordinates replaced.",
    .signature = "(source: tensor, dest: tensor, indices: tensor<int|index>) -> (scatter: tensor)"
                 " {scatter_dims: i64s, unique: unit}",
    .format = "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)`"
              " (`unique` $unique^)? attr-dict `:` functional-type(operands, results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_scatter,
    .interfaces = INTERFACES(REQUIRES(cannot_be_shown)),
};
