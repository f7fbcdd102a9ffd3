// vector.shape_cast.
#include "dialect/vector/common.h"

PlValue *vector_build_shape_cast(PlBuilder *builder, PlValue *source, PlType *type) {
    return BUILD_VALUE(builder, vector_shape_cast, .operands = VALUES(source),
                       .types = TYPES(type));
}

static bool verify_shape_cast(PlOp *op) {
    PlType *source = source_type_of(op);
    if (!verify_same_elements(op, "source", source, "result", op_type(op)))
        return false;
    if (source != op_type(op) && !vectors_have_equal_lane_counts(source, op_type(op)))
        return op_error(op, "casts %s to %s, which has another number of lanes", type_text(source),
                        type_text(op_type(op)));
    return true;
}

// A shape_cast can skip an op that keeps the order of the lanes: another, or such a transpose.
FOLD(shape_cast_of_reshaped) {
    PlOp *inner = value_op(source_of(op));
    if (op_is(inner, &vector_shape_cast) ||
        (op_is(inner, &vector_transpose) && transpose_keeps_order(inner)))
        fold_set_operand(fold, VECTOR_SOURCE, source_of(inner));
    return NULL;
}

// shape_cast(broadcast(x)) = x, if that has the result's type.
FOLD(shape_cast_undoes_broadcast) {
    PlOp *broadcast = producer_of(op, &vector_broadcast);
    bool undoes = broadcast && source_type_of(broadcast) == op_type(op);
    return undoes ? mixed_value(source_of(broadcast)) : NULL;
}

// A shape_cast of a constant is a constant.
FOLD(shape_cast_of_constant) {
    PlAttr *source = fold_constant(fold, VECTOR_SOURCE);
    if (!source || type_is_scalable(op_type(op)))
        return NULL;
    return mixed_attr(dense_reshape(source, op_type(op)));
}

// The vector without its last unit dimensions, but with at least one dimension.
static PlType *without_trailing_units(PlType *type) {
    uint32_t rank = type_rank(type);
    while (rank > 1 && vector_dim_is_unit(type, rank - 1))
        rank--;
    return vector_of_dims(type, ints_iota(rank));
}

// shape_cast(create_mask(a, 1)) = create_mask(a), if the cast drops just the last unit dimensions,
// and the same for constant_mask.
PATTERN(shape_cast_of_mask) {
    PlOp *mask = value_op(source_of(op));
    bool is_constant = op_is(mask, &vector_constant_mask);
    if ((!is_constant && !op_is(mask, &vector_create_mask)) || op_type(mask) == op_type(op) ||
        without_trailing_units(op_type(mask)) != op_type(op))
        return false;
    Mixeds bounds = is_constant ? mixeds_of_indices(op_ints(mask, CONSTANT_MASK_SIZES))
                                : mixeds_of_values(op_operands(mask));
    uint32_t rank = type_rank(op_type(op));
    if (!mixeds_all_equal(list_drop(bounds, rank), 1))
        return false;
    SplitList kept = mixeds_split(list_take(bounds, rank));
    if (!is_constant)
        return REPLACE(builder, op, vector_create_mask, .operands = kept.dynamics,
                       .types = TYPES(op_type(op)));
    op_replace_with(op, vector_build_constant_mask(builder, op_type(op), kept.statics));
    return true;
}

// For each dimension along which `source` varies, the distance in lanes between its steps once it
// is broadcast to `type`, as two numbers: a factor, and a power of vscale.
static Ints broadcast_strides(PlType *source, PlType *type) {
    Ints strides = {0};
    for (uint32_t dim = 0; dim < type_rank(source); dim++) {
        if (vector_dim_is_unit(source, dim))
            continue;
        PlType *inner = vector_drop_dims(type, type_rank(type) - type_rank(source) + dim + 1);
        list_push(&strides, type_element_count(inner));
        list_push(&strides, bools_count(inner->scalable));
    }
    return strides;
}

// shape_cast(broadcast(x)) = shape_cast(x) if the broadcast repeats nothing, and broadcast(x) if
// that puts each lane of x in the same places.
PATTERN(shape_cast_of_broadcast) {
    PlOp *broadcast = producer_of(op, &vector_broadcast);
    if (!broadcast)
        return false;
    PlValue *source = source_of(broadcast);
    if (source->type->kind == TYPE_VECTOR &&
        vectors_have_equal_lane_counts(source->type, op_type(op))) {
        op_replace_with(op, vector_build_shape_cast(builder, source, op_type(op)));
        return true;
    }
    if (!vector_can_broadcast(source->type, op_type(op)))
        return false;
    Ints before = broadcast_strides(source->type, op_type(broadcast));
    Ints after = broadcast_strides(source->type, op_type(op));
    if (!list_equal(before, after))
        return false;
    op_replace_with(op, vector_build_broadcast(builder, source, op_type(op)));
    return true;
}

const PlOpDef vector_shape_cast = {
    .name = "vector.shape_cast",
    .summary = "The same lanes, in the same order, in another shape.",
    .signature = "(source: vector) -> (result: vector)",
    .format = "$source attr-dict `:` type($source) `to` type($result)",
    .traits = PL_PURE,
    .verify = verify_shape_cast,
    .folds = FOLDS(&unchanged_vector, &shape_cast_of_reshaped, &shape_cast_undoes_broadcast,
                   &rearranged_uniform_constant, &shape_cast_of_constant),
    .patterns = PATTERNS(&shape_cast_of_mask, &shape_cast_of_broadcast),
};
