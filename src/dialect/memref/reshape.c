// Views with another shape: reshape, expand_shape and collapse_shape.
#include "dialect/memref/ops.h"

static bool verify_reshape(PlOp *op) {
    return verify_reshape_by_operand(op) && verify_identity_layouts(op);
}

const PlOpDef memref_reshape = {
    .name = "memref.reshape",
    .summary = "A view whose sizes are read from another memref.",
    .signature = "(source: any_memref, shape: memref<int|index> @read) -> (reshape: any_memref)",
    .format = RESHAPE_FORMAT,
    .traits = PL_SPECULATABLE,
    .name_values = name_result_as_declared,
    .verify = verify_reshape,
};

static bool verify_result_type(PlOp *op, PlType *expected) {
    return op_type(op) == expected || op_error(op, "gives %s, but the reshaped source is %s",
                                               type_text(op_type(op)), type_text(expected));
}

// expand_shape

PlType *memref_expanded_type(PlType *source, Ints shape, Reassociation groups) {
    if (memref_has_identity_layout(source))
        return memref_with_identity_layout(source, shape);
    Layout whole = strided_layout(source);
    Layout expanded = {ints_repeat(1, shape.count), whole.offset};
    for (uint32_t i = 0; i < groups.count; i++) {
        int64_t stride = whole.strides.items[i];
        for (uint32_t j = groups.items[i].count; j-- > 0;) {
            uint32_t dim = (uint32_t)groups.items[i].items[j];
            list_set(&expanded.strides, dim, stride);
            stride = size_mul(stride, shape.items[dim]);
        }
    }
    return memref_with_layout(source, shape, expanded);
}

static bool verify_expand(PlOp *op) {
    PlType *source = op_operand_type(op, RESHAPE_SOURCE), *result = op_type(op);
    if (!verify_reassociation(op, result, source) ||
        !verify_result_type(op,
                            memref_expanded_type(source, result->shape, op_reassociation(op))) ||
        !verify_output_shape(op))
        return false;
    Ints sizes = attr_ints(op_property(op, RESHAPE_STATIC_OUTPUT_SHAPE));
    return verify_states_all_of(op, "output sizes", sizes, result->shape);
}

// expand(cast(m)) = cast(expand(m)), if the cast only forgets and the output sizes recover that.
PATTERN(memref_expand_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, RESHAPE_SOURCE));
    if (!source)
        return false;
    Mixeds sizes = expand_output_shape(op);
    mixeds_fold_constants(&sizes, 0);
    Reassociation groups = op_reassociation(op);
    Ints shape = mixeds_split(sizes).statics, collapsed = collapsed_shape(shape, groups);
    if (!list_equal(collapsed, source->type->shape) || ints_have_negative_size(shape))
        return false;
    PlType *type = memref_expanded_type(source->type, shape, groups);
    return memref_can_cast(type, op_type(op)) &&
           op_replace_with_cast(builder, op,
                                build_expand_shape(builder, source, type, groups, sizes));
}

const PlOpDef memref_expand_shape = {
    .name = "memref.expand_shape",
    .summary = "A view that splits dimensions.",
    .signature = "(src: strided_memref, output_shape: index*) -> (expand_shape: strided_memref)"
                 " {reassociation: array, static_output_shape: i64s}",
    .format = EXPAND_SHAPE_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_expand,
    .folds = FOLDS(&reshape_to_same_type, &reshape_of_inverse),
    .patterns =
        PATTERNS(&compose_like_reshapes, &compose_expand_of_collapse, &memref_expand_of_cast),
};

// collapse_shape

// The stride of the last dimension that has more than one element, if it is known which that is.
static int64_t group_stride(Ints sizes, Ints strides) {
    uint32_t last = sizes.count - 1;
    while (last > 0 && sizes.items[last] == 1)
        last--;
    return last == 0 || sizes.items[last] != DYNAMIC ? strides.items[last] : DYNAMIC;
}

static bool group_may_be_contiguous(Ints sizes, Ints strides) {
    int64_t expected = group_stride(sizes, strides);
    for (uint32_t i = sizes.count - 1; i > 0; i--) {
        expected = size_mul(expected, sizes.items[i]);
        if (sizes.items[i - 1] != 1 && !sizes_may_be_equal(expected, strides.items[i - 1]))
            return false;
    }
    return true;
}

PlType *memref_collapsed_type(PlType *source, Reassociation groups) {
    Ints shape = collapsed_shape(source->shape, groups);
    if (memref_has_identity_layout(source))
        return memref_with_identity_layout(source, shape);
    Layout whole = strided_layout(source);
    Layout collapsed = {.offset = whole.offset};
    for (uint32_t i = 0; i < groups.count; i++) {
        Ints sizes = group_items(source->shape, groups.items[i]);
        Ints strides = group_items(whole.strides, groups.items[i]);
        if (!group_may_be_contiguous(sizes, strides))
            return NULL;
        list_push(&collapsed.strides, group_stride(sizes, strides));
    }
    return memref_with_layout(source, shape, collapsed);
}

static bool verify_collapse(PlOp *op) {
    PlType *source = op_operand_type(op, RESHAPE_SOURCE);
    if (!verify_reassociation(op, source, op_type(op)))
        return false;
    PlType *expected = memref_collapsed_type(source, op_reassociation(op));
    if (!expected)
        return op_error(op, "has the groups %s, which are not contiguous in %s",
                        attr_text(op_property(op, RESHAPE_REASSOCIATION)), type_text(source));
    return verify_result_type(op, expected);
}

// collapse(cast(m)) = cast(collapse(m)), if the cast only forgets and m's groups have no gaps.
PATTERN(memref_collapse_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, RESHAPE_SOURCE));
    PlType *type = source ? memref_collapsed_type(source->type, op_reassociation(op)) : NULL;
    return type && memref_can_cast(type, op_type(op)) && collapse_retype(builder, op, source, type);
}

const PlOpDef memref_collapse_shape = {
    .name = "memref.collapse_shape",
    .summary = "A view that joins neighbouring dimensions.",
    .signature = "(src: strided_memref) -> (collapse_shape: strided_memref) {reassociation: array}",
    .format = COLLAPSE_SHAPE_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_collapse,
    .folds = FOLDS(&reshape_to_same_type, &reshape_of_inverse),
    .patterns =
        PATTERNS(&compose_like_reshapes, &compose_collapse_of_expand, &memref_collapse_of_cast),
};
