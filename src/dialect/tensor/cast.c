// The same tensor under another type: cast and bitcast.
#include "dialect/tensor/internal.h"
#include "ir/memo.h"

// cast

static bool verify_cast(PlOp *op) {
    PlType *from = op_operand_type(op, TENSOR_SOURCE), *to = op_type(op);
    return (from->element == to->element && type_shapes_are_compatible(from, to)) ||
           report_bad_cast(op);
}

// Whether a cast to `middle` asserts a rank or a size that neither of the other types has.
static bool asserts_more(PlType *middle, PlType *first, PlType *last) {
    if (!type_has_rank(first) && !type_has_rank(last))
        return type_has_rank(middle);
    for (uint32_t i = 0; i < type_rank(middle); i++) {
        bool is_known = (type_has_rank(first) && first->shape.items[i] != DYNAMIC) ||
                        (type_has_rank(last) && last->shape.items[i] != DYNAMIC);
        if (middle->shape.items[i] != DYNAMIC && !is_known)
            return true;
    }
    return false;
}

// cast(cast(t)) = cast(t), if the inner cast asserts nothing of its own.
PATTERN(tensor_cast_of_cast) {
    PlOp *inner = operand_producer(op, TENSOR_SOURCE, &tensor_cast);
    if (!inner)
        return false;
    PlValue *source = op_operand(inner, TENSOR_SOURCE);
    if (source == op_value(op) || source == op_value(inner) ||
        !type_shapes_are_compatible(source->type, op_type(op)) ||
        asserts_more(op_type(inner), source->type, op_type(op)))
        return false;
    op_replace_with(op, build_shaped_cast(builder, source, op_type(op)));
    return true;
}

// cast(extract_slice(t)) is a slice with the sizes that the cast adds, if that is within t.
PATTERN(tensor_cast_of_slice) {
    PlOp *extract = operand_producer(op, TENSOR_SOURCE, &tensor_extract_slice);
    if (!extract || !tensor_cast_only_refines(op) || op_type(op) == op_type(extract))
        return false;
    PlValue *source = op_operand(extract, TENSOR_SOURCE);
    Slice slice = op_slice(extract);
    slice.sizes =
        slice_sizes_refined_by(slice.sizes, tensor_slice_dropped_dims(extract), op_type(op));
    if (!slice_may_fit(slice, source->type->shape))
        return false;
    op_replace_with(op, tensor_build_extract_slice(builder, source, slice, op_type(op)));
    return true;
}

// cast(empty) is an empty tensor with the sizes that the cast adds.
PATTERN(tensor_cast_of_empty) {
    PlOp *empty = operand_producer(op, TENSOR_SOURCE, &tensor_empty);
    if (!empty || !tensor_cast_only_refines(op))
        return false;
    PlType *type = op_type(op);
    Mixeds sizes = mixeds_with_statics(op_result_sizes(empty, TENSOR_SIZES), type->shape);
    op_replace_with(op, tensor_build_empty(builder, sizes, type->element, type->encoding));
    return true;
}

// The tensor that this one is a cast or an update of, or null.
static PlValue *tensor_with_same_sizes(PlValue *tensor) {
    PlOp *op = value_op(tensor);
    if (op_is(op, &tensor_insert))
        return op_operand(op, TENSOR_DEST);
    return op_is(op, &tensor_cast) ? op_operand(op, TENSOR_SOURCE) : NULL;
}

PlType *tensor_known_type(PlValue *tensor) {
    PlValue *origin = tensor;
    for (uint32_t steps = 0; origin && steps < SHORT_CLIMB; steps++) {
        if (type_has_static_shape(origin->type))
            return type_shapes_are_compatible(origin->type, tensor->type) ? origin->type
                                                                          : tensor->type;
        origin = tensor_with_same_sizes(origin);
    }
    return tensor->type;
}

static bool cast_surely_holds(PlOp *op) {
    PlType *known = tensor_known_type(op_operand(op, TENSOR_SOURCE));
    return cast_asserts_nothing(op) ||
           (type_has_static_shape(known) && type_shapes_are_compatible(known, op_type(op)));
}

const PlOpDef tensor_cast = {
    .name = "tensor.cast",
    .summary = "Makes the rank or sizes of a tensor static or dynamic.",
    .signature = "(source: any_tensor) -> (cast: any_tensor)",
    .format = CAST_FORMAT,
    .traits = PL_PURE | PL_CAST,
    .name_values = name_result_as_declared,
    .verify = verify_cast,
    .patterns = PATTERNS(&tensor_cast_of_cast, &tensor_cast_of_slice, &tensor_cast_of_empty),
    .interfaces = INTERFACES(REQUIRES(cast_surely_holds)),
};

// bitcast

static bool verify_bitcast(PlOp *op) {
    PlType *from = op_operand_type(op, TENSOR_SOURCE), *to = op_type(op);
    return (from->element->width == to->element->width && type_shapes_are_compatible(from, to)) ||
           report_bad_cast(op);
}

// bitcast(bitcast(t)) = bitcast(t), if the outer shapes do not contradict each other.
PATTERN(tensor_bitcast_of_bitcast) {
    PlOp *inner = operand_producer(op, TENSOR_SOURCE, &tensor_bitcast);
    PlValue *source = inner ? op_operand(inner, TENSOR_SOURCE) : NULL;
    return source && source != op_value(op) && source != op_value(inner) &&
           type_shapes_are_compatible(source->type, op_type(op)) &&
           REPLACE(builder, op, tensor_bitcast, .operands = VALUES(source),
                   .types = TYPES(op_type(op)));
}

const PlOpDef tensor_bitcast = {
    .name = "tensor.bitcast",
    .summary = "The bits of each element, as another type of the same width.",
    .signature = "(source: any_tensor<any_int|float>) -> (dest: any_tensor<any_int|float>)",
    .format = CAST_FORMAT,
    .traits = PL_PURE | PL_CAST,
    .verify = verify_bitcast,
    .patterns = PATTERNS(&tensor_bitcast_of_bitcast),
    .interfaces = INTERFACES(REQUIRES(op_has_static_shapes)),
};
