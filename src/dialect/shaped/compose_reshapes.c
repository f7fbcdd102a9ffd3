// Chains of expand_shape and collapse_shape, on tensors and on memrefs alike.
#include "dialect/arith/ops.h"
#include "dialect/shaped/cast.h"
#include "dialect/shaped/dim.h"
#include "dialect/shaped/reassociation.h"
#include "dialect/shaped/strides.h"
#include "dialect/shaped/twins.h"

static bool is_expand(const PlOp *op) {
    return op_is(op, &tensor_expand_shape) || op_is(op, &memref_expand_shape);
}

// The collapse that feeds an expansion, or the expansion that feeds a collapse; or null.
static PlOp *inverse_producer(PlOp *op) {
    bool on_tensors = type_is_tensor(op_type(op));
    const PlOpDef *expand = on_tensors ? &tensor_expand_shape : &memref_expand_shape;
    const PlOpDef *collapse = on_tensors ? &tensor_collapse_shape : &memref_collapse_shape;
    return operand_producer(op, RESHAPE_SOURCE, is_expand(op) ? collapse : expand);
}

static PlValue *reshape_source(const PlOp *op) {
    return op_operand(op, RESHAPE_SOURCE);
}

static bool has_no_layouts(PlOp *producer, PlOp *op) {
    return memref_has_identity_layout(reshape_source(producer)->type) &&
           memref_has_identity_layout(op_type(producer)) && memref_has_identity_layout(op_type(op));
}

// With two unknown sizes, or one beside a zero, the product does not tell what they were.
static bool has_ambiguous_sizes(Ints sizes) {
    return ints_count(sizes, DYNAMIC) >= (list_contains(sizes, 0) ? 1 : 2);
}

// reshape(x) = x, if that has the result's type.
SHARED_FOLD(reshape_to_same_type) {
    return reshape_source(op)->type == op_type(op) ? mixed_value(reshape_source(op)) : NULL;
}

static bool restores_sizes(PlOp *producer, PlOp *op) {
    Ints shape = op_type(op)->shape;
    if (!has_ambiguous_sizes(shape))
        return true;
    if (op_property(op, RESHAPE_REASSOCIATION) != op_property(producer, RESHAPE_REASSOCIATION))
        return false;
    Reassociation groups = op_reassociation(op);
    for (uint32_t i = 0; is_expand(op) && i < groups.count; i++) {
        if (has_ambiguous_sizes(group_items(shape, groups.items[i])))
            return false;
    }
    return true;
}

// collapse(expand(x)) = x = expand(collapse(x)), if the type is x's and so are the unknown sizes.
SHARED_FOLD(reshape_of_inverse) {
    PlOp *producer = inverse_producer(op);
    if (!producer || reshape_source(producer)->type != op_type(op) || !restores_sizes(producer, op))
        return NULL;
    return mixed_value(reshape_source(producer));
}

// Replaces `op` with the one reshape that takes `source` to its type.
static bool replace_with_reshape(PlBuilder *builder, PlOp *op, PlValue *source,
                                 Reassociation groups) {
    PlType *type = op_type(op);
    bool expands = type_rank(type) > type_rank(source->type);
    op_replace_with(
        op, expands ? build_expand_shape(builder, source, type, groups, expand_output_shape(op))
                    : build_collapse_shape(builder, source, type, groups));
    return true;
}

// collapse(collapse(x)) = collapse(x), and expand(expand(x)) = expand(x).
SHARED_PATTERN(compose_like_reshapes) {
    PlOp *producer = operand_producer(op, RESHAPE_SOURCE, op->info->def);
    if (!producer || !has_no_layouts(producer, op))
        return false;
    Reassociation coarse = op_reassociation(is_expand(op) ? producer : op);
    Reassociation fine = op_reassociation(is_expand(op) ? op : producer);
    if (coarse.count == fine.count)
        return false;
    Reassociation composed = {0};
    for (uint32_t i = 0; i < coarse.count; i++) {
        Ints group = {0};
        for (uint32_t j = 0; j < coarse.items[i].count; j++)
            list_append(&group, fine.items[coarse.items[i].items[j]]);
        list_push(&composed, group);
    }
    return replace_with_reshape(builder, op, reshape_source(producer), composed);
}

// For two groupings of the same dimensions: the groups of `fine` that make up each of `coarse`.
// False if one lies across two.
static bool nest_groups(Reassociation fine, Reassociation coarse, Reassociation *nested) {
    Ints lengths = {0};
    uint32_t next = 0;
    for (uint32_t i = 0; i < coarse.count; i++) {
        int64_t end = list_last(coarse.items[i]);
        uint32_t first = next;
        while (list_last(fine.items[next]) < end)
            next++;
        if (list_last(fine.items[next]) != end)
            return false;
        next++;
        list_push(&lengths, next - first);
    }
    *nested = reassociation_of_lengths(lengths);
    return true;
}

static PlValue *build_product(PlBuilder *builder, PlValue *product, PlValue *factor) {
    return product ? BUILD_VALUE(builder, arith_muli, .operands = VALUES(product, factor)) : factor;
}

static PlMixed *build_group_size(PlBuilder *builder, Mixeds sizes, Ints group) {
    // Sizes multiply as index values do, which wrap.
    uint64_t known = 1;
    PlValue *product = NULL;
    for (uint32_t i = 0; i < group.count; i++) {
        PlMixed *size = sizes.items[group.items[i]];
        int64_t constant;
        if (mixed_as_int64(size, &constant))
            known *= (uint64_t)constant;
        else
            product = build_product(builder, product, mixed_as_value(size));
    }
    if (!product && (int64_t)known != DYNAMIC)
        return mixed_index((int64_t)known);
    if (known != 1)
        product = build_product(builder, product, build_index_constant(builder, (int64_t)known));
    return mixed_value(product);
}

// collapse(expand(x)) is one reshape of x, if the groups of one lie within those of the other.
SHARED_PATTERN(compose_collapse_of_expand) {
    PlOp *expand = inverse_producer(op);
    if (!expand || !has_no_layouts(expand, op) || reshape_source(expand)->type == op_type(op))
        return false;
    PlValue *source = reshape_source(expand);
    Reassociation split = op_reassociation(expand), joined = op_reassociation(op), groups;
    if (split.count > joined.count)
        return nest_groups(split, joined, &groups) &&
               replace_with_reshape(builder, op, source, groups);
    if (!nest_groups(joined, split, &groups))
        return false;
    if (split.count == joined.count)
        return op_replace_with_cast(builder, op, source);

    Mixeds sizes = expand_result_sizes(expand), output_shape = {0};
    for (uint32_t i = 0; i < joined.count; i++)
        list_push(&output_shape, build_group_size(builder, sizes, joined.items[i]));
    op_replace_with(op, build_expand_shape(builder, source, op_type(op), groups, output_shape));
    return true;
}

// Appends the lengths of the groups that collapse `longer` to `shorter`, which have equal products.
static bool add_group_lengths(Ints longer, Ints shorter, Ints *lengths) {
    if (has_ambiguous_sizes(longer) && has_ambiguous_sizes(shorter))
        return false;
    if (list_equal(longer, shorter)) {
        list_fill(lengths, longer.count, 1);
        return true;
    }
    Reassociation groups;
    if (longer.count < shorter.count || !reassociation_between(longer, shorter, &groups))
        return false;
    for (uint32_t i = 0; i < groups.count; i++)
        list_push(lengths, groups.items[i].count);
    return true;
}

// A shape, and how it is grouped to give the shape between two reshapes.
typedef struct GroupedShape {
    Ints shape;
    Reassociation groups;
} GroupedShape;

static bool find_direct_groups(GroupedShape longer, GroupedShape shorter, Reassociation *groups) {
    if (longer.groups.count == 0)
        return reassociation_between(longer.shape, shorter.shape, groups);
    Ints lengths = {0};
    for (uint32_t i = 0; i < longer.groups.count; i++) {
        if (!add_group_lengths(group_items(longer.shape, longer.groups.items[i]),
                               group_items(shorter.shape, shorter.groups.items[i]), &lengths))
            return false;
    }
    *groups = reassociation_of_lengths(lengths);
    return true;
}

// expand(collapse(x)) is one reshape of x, if the sizes show how the dimensions correspond.
SHARED_PATTERN(compose_expand_of_collapse) {
    PlOp *collapse = inverse_producer(op);
    if (!collapse || !has_no_layouts(collapse, op))
        return false;
    PlValue *source = reshape_source(collapse);
    GroupedShape longer = {source->type->shape, op_reassociation(collapse)};
    GroupedShape shorter = {op_type(op)->shape, op_reassociation(op)};
    if (longer.shape.count == shorter.shape.count)
        return false;
    if (longer.shape.count < shorter.shape.count)
        SWAP(longer, shorter);
    Reassociation groups;
    return find_direct_groups(longer, shorter, &groups) &&
           replace_with_reshape(builder, op, source, groups);
}
