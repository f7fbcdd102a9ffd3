// vector.broadcast, and the rules that hold for every op that only moves or repeats lanes.
#include "dialect/vector/common.h"

SHARED_FOLD(unchanged_vector) {
    return source_type_of(op) == op_type(op) ? mixed_value(source_of(op)) : NULL;
}

// Such as `llvm.mlir.constant(1 : index) : i64`, a broadcast of which mlir-opt leaves.
static bool is_number_of_other_type(PlValue *value) {
    PlOp *op = value_op(value);
    return op && op_has(op, PL_CONSTANT_LIKE) && attr_is(op_constant(op), ATTR_INTEGER) &&
           op_constant(op)->type != value->type;
}

SHARED_FOLD(rearranged_uniform_constant) {
    PlAttr *source =
        is_number_of_other_type(source_of(op)) ? NULL : fold_constant(fold, VECTOR_SOURCE);
    if (!source || attr_is_poison(source))
        return mixed_attr(source);
    PlAttr *element = source_type_of(op)->kind == TYPE_VECTOR ? attr_splat_element(source) : source;
    if (!element || !dense_can_hold(op_type(op)->element))
        return NULL;
    return mixed_attr(dense_splat(op_type(op), constant_as_lane(element, op_type(op)->element)));
}

PlValue *vector_build_broadcast(PlBuilder *builder, PlValue *source, PlType *type) {
    return BUILD_VALUE(builder, vector_broadcast, .operands = VALUES(source), .types = TYPES(type));
}

PlValue *broadcast_source(PlValue *value) {
    PlOp *op = value_op(value);
    if (op_is(op, &vector_broadcast))
        return source_of(op);
    if (!op_is(op, &vector_shape_cast))
        return NULL;
    PlType *source = source_type_of(op);
    bool only_prepends = type_rank(source) <= type_rank(value->type) &&
                         trailing_dims_are_equal(source, value->type, type_rank(source));
    return only_prepends ? source_of(op) : NULL;
}

PlValue *splat_scalar(PlValue *value) {
    PlOp *op = defining_op(value, &vector_broadcast);
    return op && source_type_of(op)->kind != TYPE_VECTOR ? source_of(op) : NULL;
}

static bool verify_broadcast(PlOp *op) {
    PlType *source = source_type_of(op);
    if (!verify_same_elements(op, "source", source, "result", op_type(op)))
        return false;
    if (!vector_can_broadcast(source, op_type(op)))
        return op_error(op,
                        "cannot stretch %s to %s: each dimension must be 1 or match the result's,"
                        " counting from the last",
                        type_text(source), type_text(op_type(op)));
    return true;
}

// broadcast(shape_cast(x)) = broadcast(x), if the cast only adds or drops leading unit dimensions.
FOLD(broadcast_of_shape_cast) {
    PlOp *cast = producer_of(op, &vector_shape_cast);
    if (!cast)
        return NULL;
    PlType *original = source_type_of(cast);
    uint32_t shared = MIN(type_rank(original), type_rank(op_type(cast)));
    if (vector_can_broadcast(original, op_type(op)) &&
        trailing_dims_are_equal(original, op_type(cast), shared))
        fold_set_operand(fold, VECTOR_SOURCE, source_of(cast));
    return NULL;
}

// broadcast(broadcast(x)) = broadcast(x)
PATTERN(broadcast_of_broadcast) {
    PlOp *inner = producer_of(op, &vector_broadcast);
    if (!inner || source_type_of(inner) == op_type(inner))
        return false;
    op_replace_with(op, vector_build_broadcast(builder, source_of(inner), op_type(op)));
    return true;
}

const PlOpDef vector_broadcast = {
    .name = "vector.broadcast",
    .summary = "Repeats a scalar or a vector along new dimensions and those of size 1.",
    .signature = "(source: any) -> (vector: vector)",
    .format = "$source attr-dict `:` type($source) `to` type($vector)",
    .traits = PL_PURE,
    .verify = verify_broadcast,
    .folds = FOLDS(&unchanged_vector, &broadcast_of_shape_cast, &rearranged_uniform_constant),
    .patterns = PATTERNS(&broadcast_of_broadcast),
};
