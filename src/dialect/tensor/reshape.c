// The same elements in another shape: reshape, expand_shape and collapse_shape.
#include "dialect/tensor/internal.h"

// reshape

// True if either count is unknown.
static bool element_counts_may_agree(PlType *a, PlType *b) {
    return !type_has_static_shape(a) || !type_has_static_shape(b) ||
           type_element_count(a) == type_element_count(b);
}

static bool verify_reshape(PlOp *op) {
    PlType *source = op_operand_type(op, TENSOR_SOURCE);
    return verify_reshape_by_operand(op) &&
           (element_counts_may_agree(source, op_type(op)) ||
            op_error(op, "reshapes %s to %s, which has another number of elements",
                     type_text(source), type_text(op_type(op))));
}

// Only the last of two reshapes counts, unless the outer types contradict each other.
FOLD(tensor_reshape_of_reshape) {
    PlOp *inner = operand_producer(op, TENSOR_SOURCE, &tensor_reshape);
    if (inner && element_counts_may_agree(op_operand_type(inner, TENSOR_SOURCE), op_type(op)))
        fold_set_operand(fold, TENSOR_SOURCE, op_operand(inner, TENSOR_SOURCE));
    return NULL;
}

static bool is_size_of(PlValue *size, PlValue *tensor, uint32_t dim) {
    PlOp *query = defining_op(size, &tensor_dim);
    if (query)
        return op_operand(query, DIM_SOURCE) == tensor &&
               value_equals(op_operand(query, DIM_INDEX), dim);
    int64_t known = tensor->type->shape.items[dim];
    return known != DYNAMIC && value_equals(size, known);
}

// reshape(t, shape) = t, if the type stays, and there is no other shape or `shape` is t's own.
FOLD(tensor_reshape_to_own_shape) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    if (source->type != op_type(op) || !type_has_rank(source->type))
        return NULL;
    if (type_rank(source->type) <= 1)
        return mixed_value(source);
    PlOp *sizes = operand_producer(op, TENSOR_RESHAPE_SHAPE, &tensor_from_elements);
    if (!sizes)
        return NULL;
    for (uint32_t i = 0; i < sizes->operand_count; i++) {
        if (!is_size_of(op_operand(sizes, i), source, i))
            return NULL;
    }
    return mixed_value(source);
}

const PlOpDef tensor_reshape = {
    .name = "tensor.reshape",
    .summary = "The same elements, with the sizes that another tensor holds.",
    .signature = "(source: any_tensor, shape: tensor<int|index>) -> (reshape: any_tensor)",
    .format = RESHAPE_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_reshape,
    .folds =
        FOLDS(&tensor_of_splat_constant, &tensor_reshape_of_reshape, &tensor_reshape_to_own_shape),
    .interfaces = INTERFACES(REQUIRES(op_has_static_shapes)),
};

// What expand_shape and collapse_shape share

// A dense constant in another static shape is a constant. A resource keeps its one copy.
FOLD(reshape_of_constant) {
    PlAttr *source = fold_constant(fold, RESHAPE_SOURCE);
    if (!attr_is(source, ATTR_DENSE) || !type_has_static_shape(op_type(op)))
        return NULL;
    return mixed_attr(dense_reshape(source, op_type(op)));
}

// A splat or a from_elements takes the new shape itself, if both are static.
PATTERN(reshape_of_scalars) {
    PlOp *producer = value_op(op_operand(op, RESHAPE_SOURCE));
    if (!op_is(producer, &tensor_splat) && !op_is(producer, &tensor_from_elements))
        return false;
    return type_has_static_shape(op_type(producer)) && type_has_static_shape(op_type(op)) &&
           REPLACE(builder, op, *producer->info->def, .operands = op_operands(producer),
                   .types = TYPES(op_type(op)));
}

// expand_shape

static bool verify_expand(PlOp *op) {
    return verify_output_shape(op) &&
           verify_reassociation(op, op_type(op), op_operand_type(op, RESHAPE_SOURCE));
}

// The output shape, with its constants made static in each group whose size `source` has.
static Mixeds sizes_known_from(PlOp *expand, PlType *source, Reassociation groups) {
    Mixeds all = expand_result_sizes(expand);
    Mixeds sizes = {0};
    for (uint32_t i = 0; i < groups.count; i++) {
        Mixeds group = list_slice(all, sizes.count, groups.items[i].count);
        if (source->shape.items[i] != DYNAMIC)
            mixeds_fold_constants(&group, 0);
        list_append(&sizes, group);
    }
    return sizes;
}

// expand(cast(t)) = cast(expand(cast(t))) with more static sizes, if t and the constants give them.
PATTERN(tensor_expand_of_cast) {
    PlValue *cast = op_operand(op, RESHAPE_SOURCE), *source = source_of_forgetful_cast(cast);
    if (!source)
        return false;
    Reassociation groups = op_reassociation(op);
    Mixeds sizes = sizes_known_from(op, source->type, groups);
    Ints shape = mixeds_split(sizes).statics, collapsed = collapsed_shape(shape, groups);
    if (list_equal(shape, op_type(op)->shape) || ints_have_negative_size(shape) ||
        !shapes_are_compatible(collapsed, source->type->shape))
        return false;
    PlValue *input = build_shaped_cast(builder, cast, type_with_shape(cast->type, collapsed));
    PlType *type = type_with_shape(op_type(op), shape);
    return op_replace_with_cast(builder, op,
                                build_expand_shape(builder, input, type, groups, sizes));
}

// The verifier does not compare the sizes that the op lists with those of its type.
static bool expands_to_its_type(PlOp *op) {
    Ints listed = attr_ints(op_property(op, RESHAPE_STATIC_OUTPUT_SHAPE));
    return op_has_static_shapes(op) && list_equal(listed, op_type(op)->shape);
}

const PlOpDef tensor_expand_shape = {
    .name = "tensor.expand_shape",
    .summary = "The same elements, with dimensions split.",
    .signature = "(src: tensor, output_shape: index*) -> (expanded: tensor)"
                 " {reassociation: array, static_output_shape: i64s}",
    .format = EXPAND_SHAPE_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_expand,
    .folds = FOLDS(&reshape_to_same_type, &reshape_of_constant, &reshape_of_inverse),
    .patterns = PATTERNS(&compose_like_reshapes, &compose_expand_of_collapse,
                         &tensor_expand_of_cast, &reshape_of_scalars),
    .interfaces = INTERFACES(REQUIRES(expands_to_its_type)),
};

// collapse_shape

static bool verify_collapse(PlOp *op) {
    return verify_reassociation(op, op_operand_type(op, RESHAPE_SOURCE), op_type(op));
}

// collapse(cast(t)) = cast(collapse(t)), if the cast only forgets sizes.
PATTERN(tensor_collapse_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, RESHAPE_SOURCE));
    if (!source)
        return false;
    Ints shape = collapsed_shape(source->type->shape, op_reassociation(op));
    return collapse_retype(builder, op, source, type_with_shape(op_type(op), shape));
}

const PlOpDef tensor_collapse_shape = {
    .name = "tensor.collapse_shape",
    .summary = "The same elements, with neighbouring dimensions joined.",
    .signature = "(src: tensor) -> (collapsed: tensor) {reassociation: array}",
    .format = COLLAPSE_SHAPE_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_collapse,
    .folds = FOLDS(&reshape_to_same_type, &reshape_of_constant, &reshape_of_inverse),
    .patterns = PATTERNS(&compose_like_reshapes, &compose_collapse_of_expand, &reshape_of_scalars,
                         &tensor_collapse_of_cast),
};
