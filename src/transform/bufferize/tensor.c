#include "transform/bufferize/tensor.h"

#include "dialect/affine/ops.h"
#include "dialect/arith/ops.h"
#include "dialect/linalg/ops.h"

// Reading

static bool rewrite_dim(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    return REPLACE(builder, op, memref_dim, .operands = operand_buffers(bufferizer, op));
}

static bool rewrite_rank(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    return REPLACE(builder, op, memref_rank, .operands = operand_buffers(bufferizer, op));
}

static bool rewrite_extract(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = operand_buffer(bufferizer, op, TENSOR_SOURCE);
    return replace_with_value(
        op, memref_build_load(builder, buffer, op_group(op, TENSOR_EXTRACT_INDICES)));
}

// Inserting

static Access insert_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand UNUSED) {
    return update_access(op_value(op), true);
}

static bool rewrite_insert(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = operand_buffer(bufferizer, op, TENSOR_DEST);
    memref_build_store(builder, op_operand(op, TENSOR_SOURCE), buffer,
                       op_group(op, TENSOR_INSERT_INDICES));
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

static Access insert_slice_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    if (operand == TENSOR_SOURCE)
        return READ_ACCESS;
    PlType *type = op_type(op);
    return update_access(op_value(op),
                         !type_has_static_shape(type) || !slice_is_whole(op, type->shape));
}

// The loop makes the write, once its trip has ended. The rest of the destination is then needed.
static Access parallel_insert_access(const Analysis *analysis UNUSED, PlOp *op UNUSED,
                                     uint32_t operand UNUSED) {
    return (Access){.reads = true, .is_pinned = true};
}

static bool rewrite_insert_slice(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *dest = operand_buffer(bufferizer, op, TENSOR_DEST);
    if (!memref_is_strided(dest->type))
        return op_error(op, "cannot take a slice of %s, which has no strides",
                        type_text(dest->type));
    PlValue *source = operand_buffer(bufferizer, op, TENSOR_SOURCE);
    build_buffer_copy(builder, source,
                      build_subview_shaped(builder, dest, op_slice(op), source->type->shape));
    return replace_with_buffers(bufferizer, builder, op,
                                op->result_count > 0 ? VALUES(dest) : NO_VALUES);
}

// Making

static PlValue *build_result(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, Values sizes) {
    return build_buffer(bufferizer, builder, buffer_type(bufferizer, op_value(op)), sizes);
}

static Mixeds listed_sizes(PlBuilder *builder UNUSED, PlValue *result) {
    PlOp *op = value_op(result);
    return op_result_sizes(op, op_is(op, &tensor_splat) ? TENSOR_SPLAT_SIZES : TENSOR_SIZES);
}

static bool rewrite_empty(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    if (op_is_unused(op)) {
        op_erase(op);
        return true;
    }
    return replace_with_buffer(bufferizer, builder, op,
                               build_result(bufferizer, builder, op, op_operands(op)));
}

static bool rewrite_from_elements(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = build_result(bufferizer, builder, op, NO_VALUES);
    Ints shape = op_type(op)->shape;
    Values numbers = {0};
    for (uint32_t i = 0; op->operand_count > 0 && i < shape.count; i++) {
        while (numbers.count < shape.items[i])
            list_push(&numbers, build_index_constant(builder, numbers.count));
    }
    Ints strides = row_major_strides(shape);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        Values indices = {0};
        for (uint32_t dim = 0; dim < shape.count; dim++)
            list_push(&indices, numbers.items[i / strides.items[dim] % shape.items[dim]]);
        memref_build_store(builder, op_operand(op, i), buffer, indices);
    }
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

// Gives a builder for the body of a linalg.map that fills the buffer.
static PlBuilder build_filling_map(PlBuilder *builder, PlValue *buffer) {
    PlOp *map = BUILD(builder, linalg_map, .operands = VALUES(buffer));
    PlBlock *body =
        region_add_block(op_region(map, 0), TYPES(buffer->type->element), builder->location);
    return builder_at_end(body, builder->location);
}

// Moves the body of a generate or a pad into such a map.
static void fill_by_body(PlBuilder *builder, PlOp *op, PlValue *buffer) {
    PlBuilder inside = build_filling_map(builder, buffer);
    Values indices = {0};
    for (uint32_t i = 0; i < type_rank(buffer->type); i++)
        list_push(&indices, BUILD_VALUE(&inside, linalg_index, .properties = ATTRS(attr_i64(i))));
    PlOp *yield = op_body(op, 0)->last_op;
    block_inline(op_body(op, 0), inside.block, NULL, indices);
    inside = builder_before(yield);
    op_replace_with_op(yield, BUILD(&inside, linalg_yield, .operands = op_operands(yield)));
}

static bool rewrite_splat(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = build_result(bufferizer, builder, op, op_group(op, TENSOR_SPLAT_SIZES));
    PlBuilder inside = build_filling_map(builder, buffer);
    BUILD(&inside, linalg_yield, .operands = VALUES(op_operand(op, TENSOR_SPLAT_INPUT)));
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

static bool rewrite_generate(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = build_result(bufferizer, builder, op, op_operands(op));
    fill_by_body(builder, op, buffer);
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

// In the memory space of the first operand.
static PlType *type_beside_source(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    PlType *source = buffer_type(bufferizer, op_operand(op, TENSOR_SOURCE));
    return identity_buffer_type(value->type, source->memory_space);
}

static Mixeds build_unfolded_sizes(PlBuilder *builder, PlValue *buffer) {
    return mixeds_join(buffer->type->shape, build_dynamic_sizes(builder, buffer));
}

static Mixeds padded_sizes(PlBuilder *builder, PlValue *result) {
    return tensor_build_padded_sizes(builder, value_op(result));
}

static bool rewrite_pad(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *source = operand_buffer(bufferizer, op, TENSOR_SOURCE);
    Mixeds low = tensor_pad_low(op), high = tensor_pad_high(op);
    AffineExpr *sum = expr_add(expr_add(expr_symbol(0), expr_symbol(1)), expr_symbol(2));
    Values sizes = {0};
    for (uint32_t i = 0; i < low.count; i++) {
        if (op_type(op)->shape.items[i] != DYNAMIC)
            continue;
        PlValue *size = build_dim(builder, source, i);
        Mixeds terms = MIXEDS(mixed_value(size), low.items[i], high.items[i]);
        Values operands = build_mixed_indices(builder, terms);
        PlAttr *map = attr_affine_map(affine_map_of(0, terms.count, EXPRS(sum)));
        list_push(&sizes, BUILD_VALUE(builder, affine_apply, .operands = operands,
                                      .properties = ATTRS(map)));
    }
    PlValue *buffer = build_result(bufferizer, builder, op, sizes);
    if (!mixeds_all_equal(low, 0) || !mixeds_all_equal(high, 0))
        fill_by_body(builder, op, buffer);
    Slice slice = slice_of_sizes(build_unfolded_sizes(builder, source));
    slice.offsets = low;
    Slice folded = {list_copy(low), slice.sizes, slice.strides};
    if (mixeds_fold_constants(&folded.offsets, 0) && slice_may_fit(folded, buffer->type->shape))
        slice = folded;
    build_buffer_copy(builder, source,
                      build_subview_shaped(builder, buffer, slice, source->type->shape));
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

static PlMixed *build_sum(PlBuilder *builder, PlMixed *a, PlMixed *b) {
    return affine_folded_expr(builder, expr_add(expr_symbol(0), expr_symbol(1)), MIXEDS(a, b));
}

static Mixeds build_joined_sizes(PlBuilder *builder, PlOp *concat, Values inputs) {
    uint32_t dim = (uint32_t)attr_int64(op_property(concat, CONCAT_DIM));
    Mixeds sizes = mixeds_of_indices(op_type(concat)->shape);
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (op_type(concat)->shape.items[i] != DYNAMIC)
            continue;
        PlMixed *size = build_size(builder, inputs.items[0], i);
        for (uint32_t j = 1; i == dim && j < inputs.count; j++)
            size = build_sum(builder, size, build_size(builder, inputs.items[j], i));
        list_set(&sizes, i, size);
    }
    return sizes;
}

static bool rewrite_concat(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    uint32_t dim = (uint32_t)attr_int64(op_property(op, CONCAT_DIM));
    Values inputs = operand_buffers(bufferizer, op);
    Mixeds sizes = build_joined_sizes(builder, op, inputs);
    PlValue *buffer = build_result(bufferizer, builder, op,
                                   build_dynamic_sizes_among(builder, op_type(op), sizes));
    PlMixed *offset = mixed_index(0);
    for (uint32_t i = 0; i < inputs.count; i++) {
        PlValue *input = inputs.items[i];
        Slice slice = slice_of_sizes(build_sizes(builder, input));
        slice.offsets = list_copy(slice.offsets);
        list_set(&slice.offsets, dim, offset);
        build_buffer_copy(builder, input,
                          build_subview_shaped(builder, buffer, slice, input->type->shape));
        if (i + 1 < inputs.count)
            offset = build_sum(builder, offset, slice.sizes.items[dim]);
    }
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

const Attachment tensor_buffer_methods[] = {
    {&tensor_dim, &(const BufferMethods){no_access, .rewrite = rewrite_dim}},
    {&tensor_rank, &(const BufferMethods){no_access, .rewrite = rewrite_rank}},
    {&tensor_extract, &(const BufferMethods){.rewrite = rewrite_extract}},
    {&tensor_insert, &(const BufferMethods){insert_access, .rewrite = rewrite_insert}},
    {&tensor_insert_slice,
     &(const BufferMethods){insert_slice_access, .rewrite = rewrite_insert_slice}},
    {&tensor_parallel_insert_slice,
     &(const BufferMethods){parallel_insert_access, .rewrite = rewrite_insert_slice}},
    {&tensor_empty, &(const BufferMethods){.origin = undefined_origin,
                                           .sizes = listed_sizes,
                                           .rewrite = rewrite_empty}},
    {&tensor_from_elements, &(const BufferMethods){.rewrite = rewrite_from_elements}},
    {&tensor_splat, &(const BufferMethods){.sizes = listed_sizes, .rewrite = rewrite_splat}},
    {&tensor_generate, &(const BufferMethods){.sizes = listed_sizes, .rewrite = rewrite_generate}},
    {&tensor_pad, &(const BufferMethods){.sizes = padded_sizes,
                                         .type = type_beside_source,
                                         .rewrite = rewrite_pad}},
    {&tensor_concat, &(const BufferMethods){.type = type_beside_source, .rewrite = rewrite_concat}},
    {&tensor_cast, &cast_methods},
    {&tensor_extract_slice, &extract_slice_methods},
    {&tensor_expand_shape, &expand_methods},
    {&tensor_collapse_shape, &collapse_methods},
    {&tensor_reshape, &reshape_methods},
    {0},
};
