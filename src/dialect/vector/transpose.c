// vector.transpose.
#include "dialect/vector/common.h"

static Ints permutation_of(PlOp *op) {
    return op_ints(op, VECTOR_PERMUTATION);
}

PlValue *vector_build_transpose(PlBuilder *builder, PlValue *source, Ints permutation) {
    return BUILD_VALUE(builder, vector_transpose, .operands = VALUES(source),
                       .types = TYPES(vector_of_dims(source->type, permutation)),
                       .properties = ATTRS(attr_i64s(permutation)));
}

bool transpose_keeps_order(PlOp *op) {
    Ints permutation = permutation_of(op);
    int64_t previous = 0;
    for (uint32_t dim = 0; dim < permutation.count; dim++) {
        if (vector_dim_is_unit(op_type(op), dim))
            continue;
        if (permutation.items[dim] < previous)
            return false;
        previous = permutation.items[dim];
    }
    return true;
}

static bool verify_transpose(PlOp *op) {
    PlType *source = source_type_of(op);
    Ints permutation = permutation_of(op);
    if (permutation.count != type_rank(source) || !ints_are_permutation(permutation))
        return op_error(op, "has %s, which is no permutation of the dimensions of %s",
                        ints_text(permutation), type_text(source));
    return verify_result_is(op, vector_of_dims(source, permutation));
}

// A transpose that keeps the type and the order of the lanes is its source.
FOLD(transpose_in_order) {
    bool is_identity = source_type_of(op) == op_type(op) && transpose_keeps_order(op);
    return is_identity ? mixed_value(source_of(op)) : NULL;
}

// transpose(create_mask(a, b)) = create_mask(b, a), and the same for constant_mask.
PATTERN(transpose_of_mask) {
    PlOp *mask = value_op(source_of(op));
    Ints permutation = permutation_of(op);
    if (permutation.count == 0)
        return false;
    if (op_is(mask, &vector_constant_mask)) {
        Ints bounds = ints_permute(op_ints(mask, CONSTANT_MASK_SIZES), permutation);
        op_replace_with(op, vector_build_constant_mask(builder, op_type(op), bounds));
        return true;
    }
    if (!op_is(mask, &vector_create_mask))
        return false;
    Values bounds = {0};
    for (uint32_t dim = 0; dim < permutation.count; dim++)
        list_push(&bounds, op_operand(mask, (uint32_t)permutation.items[dim]));
    return REPLACE(builder, op, vector_create_mask, .operands = bounds,
                   .types = TYPES(op_type(op)));
}

// transpose(shape_cast(x)) = shape_cast(x), if the transpose keeps the order of the lanes.
PATTERN(transpose_of_shape_cast) {
    PlOp *cast = producer_of(op, &vector_shape_cast);
    if (!cast || !transpose_keeps_order(op))
        return false;
    op_replace_with(op, vector_build_shape_cast(builder, source_of(cast), op_type(op)));
    return true;
}

// A chain of transposes is one, unless it goes round a cycle.
SHARED_PATTERN(transpose_of_transpose) {
    Ints permutation = permutation_of(op);
    PlOp *first = op;
    for (uint32_t step = 0; producer_of(first, &vector_transpose); step++) {
        if (!may_climb(step))
            return false;
        first = producer_of(first, &vector_transpose);
        permutation = ints_permute(permutation_of(first), permutation);
    }
    return first != op &&
           replace_with_value(op, vector_build_transpose(builder, source_of(first), permutation));
}

// A transpose of from_elements reorders its operands.
PATTERN(transpose_of_elements) {
    PlOp *elements = producer_of(op, &vector_from_elements);
    if (!elements)
        return false;
    Ints shape = op_type(op)->shape;
    Ints inverse = ints_invert_permutation(permutation_of(op));
    int64_t *indices = SCRATCH(int64_t, shape.count + 1);
    Values reordered = {0};
    do {
        int64_t lane = 0;
        for (uint32_t dim = 0; dim < shape.count; dim++)
            lane = lane * shape.items[inverse.items[dim]] + indices[inverse.items[dim]];
        list_push(&reordered, op_operand(elements, (uint32_t)lane));
    } while (next_indices(shape, indices));
    return REPLACE(builder, op, vector_from_elements, .operands = reordered,
                   .types = TYPES(op_type(op)));
}

// transpose(broadcast(x)) = broadcast(x), if no dimension moves, or moves past, one along which x
// varies.
PATTERN(transpose_of_broadcast) {
    PlOp *broadcast = producer_of(op, &vector_broadcast);
    if (!broadcast)
        return false;
    PlType *source = source_type_of(broadcast);
    Ints permutation = permutation_of(op);
    uint32_t added = permutation.count - type_rank(source);
    int64_t highest = 0;
    for (uint32_t dim = 0; dim < permutation.count; dim++) {
        highest = MAX(highest, permutation.items[dim]);
        bool varies = dim >= added && !vector_dim_is_unit(source, dim - added);
        if (varies && (permutation.items[dim] != dim || highest != dim))
            return false;
    }
    op_replace_with(op, vector_build_broadcast(builder, source_of(broadcast), op_type(op)));
    return true;
}

const PlOpDef vector_transpose = {
    .name = "vector.transpose",
    .summary = "A vector with its dimensions in another order.",
    .signature = "(vector: vector) -> (result: vector) {permutation: i64s}",
    .format = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)",
    .traits = PL_PURE,
    .verify = verify_transpose,
    .folds = FOLDS(&rearranged_uniform_constant, &transpose_in_order),
    .patterns = PATTERNS(&transpose_of_mask, &transpose_of_shape_cast, &transpose_of_transpose,
                         &transpose_of_elements, &transpose_of_broadcast),
};
