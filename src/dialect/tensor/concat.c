// tensor.concat: tensors joined along one dimension.
#include "dialect/tensor/internal.h"

static uint32_t joined_dim(const PlOp *op) {
    return (uint32_t)attr_int64(op_property(op, CONCAT_DIM));
}

// All that the inputs tell about the result's shape. False if they disagree.
static bool infer_shape(const PlOp *op, Ints *shape) {
    uint32_t dim = joined_dim(op);
    *shape = op_operand_type(op, 0)->shape;
    for (uint32_t input = 1; input < op->operand_count; input++) {
        Ints sizes = op_operand_type(op, input)->shape;
        for (uint32_t i = 0; i < sizes.count; i++) {
            if (i == dim)
                list_set(shape, i, size_add(shape->items[i], sizes.items[i]));
            else if (!sizes_may_be_equal(shape->items[i], sizes.items[i]))
                return false;
            else if (sizes.items[i] != DYNAMIC)
                list_set(shape, i, sizes.items[i]);
        }
    }
    return true;
}

static bool verify_concat(PlOp *op) {
    PlType *result = op_type(op);
    if (op->operand_count == 0)
        return op_error(op, "needs at least one input");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlType *input = op_operand_type(op, i);
        if (type_rank(input) != type_rank(result) || input->element != result->element)
            return op_error(op,
                            "has the input %s and the result %s, whose ranks or elements differ",
                            type_text(input), type_text(result));
    }
    int64_t dim = attr_int64(op_property(op, CONCAT_DIM));
    if (dim < 0 || dim >= type_rank(result))
        return op_error(op, "joins along dimension %" PRId64 ", but %s has rank %u", dim,
                        type_text(result), type_rank(result));
    Ints shape;
    if (!infer_shape(op, &shape))
        return op_error(op, "has the inputs %s, which may differ only in dimension %" PRId64,
                        types_text(op_operand_types(op)), dim);
    return shapes_are_compatible(shape, result->shape) ||
           op_error(op, "gives %s, but its inputs join to the shape %s", type_text(result),
                    ints_text(shape));
}

// concat(t) = t, if that has the result's type.
FOLD(concat_of_itself) {
    bool is_same = op->operand_count == 1 && op_operand_type(op, 0) == op_type(op);
    return is_same ? mixed_value(op_operand(op, 0)) : NULL;
}

// concat(t) = cast(t)
PATTERN(concat_of_one) {
    return op->operand_count == 1 && op_operand(op, 0) != op_value(op) &&
           op_replace_with_cast(builder, op, op_operand(op, 0));
}

// Each input is cast to the sizes that the others have.
PATTERN(concat_refines_inputs) {
    Ints shape;
    infer_shape(op, &shape);
    uint32_t dim = joined_dim(op);
    bool changed = false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *input = op_operand(op, i);
        list_set(&shape, dim, input->type->shape.items[dim]);
        if (!list_equal(shape, input->type->shape)) {
            op_set_operand(op, i,
                           build_shaped_cast(builder, input, type_with_shape(input->type, shape)));
            changed = true;
        }
    }
    return changed;
}

// The result takes the sizes that the inputs tell, and is cast back.
PATTERN(concat_refines_result) {
    Ints shape;
    infer_shape(op, &shape);
    PlType *type = type_with_shape(op_type(op), shape);
    if (tensor_keeps_static_sizes(type, op_type(op)))
        return false;
    PlValue *joined = BUILD_VALUE(builder, tensor_concat, .operands = op_operands(op),
                                  .types = TYPES(type), .properties = op_properties(op));
    return op_replace_with_cast(builder, op, joined);
}

const PlOpDef tensor_concat = {
    .name = "tensor.concat",
    .summary = "Joins tensors along one dimension.",
    .signature = "(inputs: tensor*) -> (concat: tensor) {dim: i64}",
    .format = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_concat,
    .folds = FOLDS(&concat_of_itself),
    .patterns = PATTERNS(&concat_of_one, &concat_refines_inputs, &concat_refines_result),
    .interfaces = INTERFACES(REQUIRES(op_has_static_shapes)),
};
