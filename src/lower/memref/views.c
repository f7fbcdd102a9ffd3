// Where the elements of a view lie, as index arithmetic on the metadata of its source.
#include "lower/memref/views.h"

#include "dialect/affine/ops.h"
#include "dialect/arith/ops.h"

Parts build_extracted_parts(PlBuilder *builder, PlValue *memref) {
    PlOp *extract = memref_build_extract_metadata(builder, memref);
    return (Parts){op_result(extract, METADATA_BASE), memref_extracted_metadata(extract)};
}

static PlMixed *build_product(PlBuilder *builder, Mixeds factors) {
    AffineExpr *product = expr_constant(1);
    for (uint32_t i = 0; i < factors.count; i++)
        product = expr_mul(product, expr_symbol(i));
    return affine_folded_expr(builder, product, factors);
}

Mixeds build_row_major_strides(PlBuilder *builder, Mixeds sizes) {
    Mixeds strides = list_copy(sizes);
    for (uint32_t i = sizes.count; i-- > 0;)
        list_set(&strides, i, build_product(builder, list_drop(sizes, i + 1)));
    return strides;
}

// subview

static Metadata build_sliced(PlBuilder *builder, PlOp *subview, Metadata source) {
    Slice slice = op_slice(subview);
    Mixeds strides = {0}, terms = {0};
    AffineExpr *offset = expr_symbol(0);
    list_push(&terms, source.offset);
    for (uint32_t i = 0; i < source.strides.count; i++) {
        PlMixed *stride = source.strides.items[i];
        list_push(&strides, build_product(builder, MIXEDS(slice.strides.items[i], stride)));
        offset = expr_add(offset, expr_mul(expr_symbol(terms.count), expr_symbol(terms.count + 1)));
        list_push(&terms, slice.offsets.items[i]);
        list_push(&terms, stride);
    }
    Bools dropped = memref_subview_dropped_dims(subview);
    return (Metadata){affine_folded_expr(builder, offset, terms),
                      mixeds_without(slice.sizes, dropped), mixeds_without(strides, dropped)};
}

// expand_shape

// Appends dimensions with these sizes, whose elements lie `stride` apart.
static void split_by_sizes(PlBuilder *builder, Mixeds sizes, PlMixed *stride, Metadata *result) {
    list_append(&result->sizes, sizes);
    for (uint32_t i = 0; i < sizes.count; i++) {
        Mixeds factors = list_drop(sizes, i + 1);
        list_push(&factors, stride);
        list_push(&result->strides, build_product(builder, factors));
    }
}

// The same for `shape`, whose one unknown size is what the others leave of `size`.
static void split_by_division(PlBuilder *builder, Ints shape, PlMixed *size, PlMixed *stride,
                              Metadata *result) {
    uint32_t unknown = list_find(shape, DYNAMIC);
    AffineExpr *known = expr_constant(product_of_static_sizes(shape));
    Mixeds sizes = mixeds_of_indices(shape);
    list_set(&sizes, unknown,
             affine_folded_expr(builder, expr_floor_div(expr_symbol(0), known), MIXEDS(size)));
    for (uint32_t i = 0; i < unknown; i++) {
        AffineExpr *inner = expr_constant(product_of_static_sizes(list_drop(shape, i + 1)));
        AffineExpr *steps = expr_floor_div(expr_mul(expr_symbol(0), inner), known);
        list_push(&result->sizes, sizes.items[i]);
        list_push(&result->strides, affine_folded_expr(builder, expr_mul(steps, expr_symbol(1)),
                                                       MIXEDS(size, stride)));
    }
    split_by_sizes(builder, list_drop(sizes, unknown), stride, result);
}

static Metadata build_expanded(PlBuilder *builder, PlOp *expand, Metadata source) {
    Reassociation groups = op_reassociation(expand);
    Mixeds sizes = expand_result_sizes(expand);
    Metadata result = {.offset = source.offset};
    if (groups.count == 0)
        split_by_sizes(builder, sizes, mixed_index(1), &result);
    for (uint32_t i = 0; i < groups.count; i++) {
        Ints shape = group_items(op_type(expand)->shape, groups.items[i]);
        PlMixed *stride = source.strides.items[i];
        if (ints_count(shape, DYNAMIC) == 1 && product_of_static_sizes(shape) > 0)
            split_by_division(builder, shape, source.sizes.items[i], stride, &result);
        else
            split_by_sizes(builder, group_items(sizes, groups.items[i]), stride, &result);
    }
    return result;
}

// collapse_shape

static PlMixed *build_select_if_unit(PlBuilder *builder, PlValue *size, PlMixed *if_unit,
                                     PlMixed *otherwise) {
    PlValue *one = build_index_constant(builder, 1);
    PlValue *is_unit = build_cmpi(builder, CMPI_EQ, size, one);
    Values choices = build_mixed_indices(builder, MIXEDS(if_unit, otherwise));
    return mixed_value(build_select(builder, is_unit, choices.items[0], choices.items[1]));
}

// The stride of the last dimension that has more than one element. In a memref with a layout, a
// dimension of one element may have any stride, and an unknown size may turn out to be 1.
static PlMixed *build_joined_stride(PlBuilder *builder, Mixeds sizes, Mixeds strides,
                                    bool has_layout) {
    PlMixed *stride = NULL;
    for (uint32_t i = 0; i < sizes.count; i++) {
        PlValue *unknown = mixed_as_value(sizes.items[i]);
        if (stride && unknown && has_layout)
            stride = build_select_if_unit(builder, unknown, stride, strides.items[i]);
        else if (!mixed_equals(sizes.items[i], 1))
            stride = strides.items[i];
    }
    return stride ? stride : strides.items[0];
}

static Metadata build_collapsed(PlBuilder *builder, PlOp *collapse, Metadata source) {
    Reassociation groups = op_reassociation(collapse);
    bool has_layout = op_operand_type(collapse, RESHAPE_SOURCE)->layout;
    Metadata result = {.offset = source.offset};
    for (uint32_t i = 0; i < groups.count; i++) {
        Mixeds sizes = group_items(source.sizes, groups.items[i]);
        Mixeds strides = group_items(source.strides, groups.items[i]);
        list_push(&result.sizes, build_product(builder, sizes));
        list_push(&result.strides, build_joined_stride(builder, sizes, strides, has_layout));
    }
    return result;
}

Parts build_view_parts(PlBuilder *builder, PlOp *view) {
    Parts source = build_extracted_parts(builder, op_operand(view, MEMREF_SOURCE));
    Metadata metadata;
    if (op_is(view, &memref_subview))
        metadata = build_sliced(builder, view, source.metadata);
    else if (op_is(view, &memref_expand_shape))
        metadata = build_expanded(builder, view, source.metadata);
    else
        metadata = build_collapsed(builder, view, source.metadata);
    return (Parts){source.base, metadata_with_statics(metadata, op_type(view))};
}
