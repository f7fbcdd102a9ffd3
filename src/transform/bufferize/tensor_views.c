// The tensor ops that become views of their source's buffer.
#include "transform/bufferize/tensor.h"

static PlType *source_type(Bufferizer *bufferizer, PlOp *op) {
    return buffer_type(bufferizer, op_operand(op, TENSOR_SOURCE));
}

// A view can be taken only of a strided buffer, so any other is copied first.
static PlType *strided_source_type(Bufferizer *bufferizer, PlOp *op) {
    PlType *type = source_type(bufferizer, op);
    return memref_is_strided(type) ? type : identity_buffer_type(type, type->memory_space);
}

static PlValue *source_as(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, PlType *type) {
    PlValue *source = operand_buffer(bufferizer, op, TENSOR_SOURCE);
    return source->type == type ? source : build_copied_buffer(bufferizer, builder, source, type);
}

static Access whole_view_access(const Analysis *analysis UNUSED, PlOp *op,
                                uint32_t operand UNUSED) {
    return view_access(op_value(op), true);
}

// For an op that may have to copy its source.
static Access reshape_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    Access access = operand == TENSOR_SOURCE ? view_access(op_value(op), true) : READ_ACCESS;
    access.reads = true;
    return access;
}

// cast

static PlType *cast_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    return cast_buffer_type(source_type(bufferizer, op), value->type);
}

static bool rewrite_cast(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *cast = build_cast_if_needed(builder, operand_buffer(bufferizer, op, TENSOR_SOURCE),
                                         buffer_type(bufferizer, op_value(op)));
    return replace_with_buffer(bufferizer, builder, op, cast);
}

const BufferMethods cast_methods = {whole_view_access, .type = cast_type, .rewrite = rewrite_cast};

// extract_slice

static PlType *subview_type(PlType *source, Slice slice, Ints shape) {
    Bools dropped = {0};
    Ints sizes = mixeds_split(slice.sizes).statics;
    if (!rank_reduction_mask(sizes, shape, false, &dropped))
        list_fill(&dropped, sizes.count, false);
    return memref_subview_type(source, slice, dropped);
}

PlValue *build_subview_shaped(PlBuilder *builder, PlValue *buffer, Slice slice, Ints shape) {
    PlType *type = subview_type(buffer->type, slice, shape);
    return op_value(build_slicing_op(builder, &memref_subview, VALUES(buffer), slice, type));
}

static Access slice_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand UNUSED) {
    return view_access(op_value(op), false);
}

static Mixeds slice_sizes(PlBuilder *builder UNUSED, PlValue *result) {
    PlOp *op = value_op(result);
    return mixeds_without(op_slice_list(op, SLICE_SIZES), tensor_slice_dropped_dims(op));
}

static PlType *slice_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    return subview_type(strided_source_type(bufferizer, op), op_slice(op), value->type->shape);
}

static bool rewrite_slice(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *source = operand_buffer(bufferizer, op, TENSOR_SOURCE);
    if (!memref_is_strided(source->type))
        source =
            build_copied_buffer(bufferizer, builder, source,
                                identity_buffer_type(source->type, source->type->memory_space));
    PlValue *view = build_subview_shaped(builder, source, op_slice(op), op_type(op)->shape);
    return replace_with_buffer(bufferizer, builder, op, view);
}

const BufferMethods extract_slice_methods = {slice_access, .sizes = slice_sizes, .type = slice_type,
                                             .rewrite = rewrite_slice};

// expand_shape

static Mixeds expanded_sizes(PlBuilder *builder UNUSED, PlValue *result) {
    return expand_result_sizes(value_op(result));
}

static PlType *expand_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    return memref_expanded_type(strided_source_type(bufferizer, op), value->type->shape,
                                op_reassociation(op));
}

static bool rewrite_expand(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *source = source_as(bufferizer, builder, op, strided_source_type(bufferizer, op));
    PlValue *view = build_expand_shape(builder, source, buffer_type(bufferizer, op_value(op)),
                                       op_reassociation(op), expand_result_sizes(op));
    return replace_with_buffer(bufferizer, builder, op, view);
}

const BufferMethods expand_methods = {whole_view_access, .sizes = expanded_sizes,
                                      .type = expand_type, .rewrite = rewrite_expand};

// collapse_shape

static bool is_surely_contiguous(Ints sizes, Ints strides) {
    int64_t next = 0;
    bool is_innermost = true;
    for (uint32_t i = sizes.count; i-- > 0;) {
        if (sizes.items[i] == 1)
            continue;
        if (is_innermost ? i + 1 < sizes.count && strides.items[i] == DYNAMIC
                         : next == DYNAMIC || strides.items[i] != next)
            return false;
        next = size_mul(strides.items[i], sizes.items[i]);
        is_innermost = false;
    }
    return true;
}

// The type of the source, or that of the copy which takes its place.
static PlType *collapsible_type(Bufferizer *bufferizer, PlOp *op) {
    PlType *type = strided_source_type(bufferizer, op);
    Reassociation groups = op_reassociation(op);
    for (uint32_t i = 0; type->layout && i < groups.count; i++) {
        Ints group = groups.items[i];
        if (!is_surely_contiguous(group_items(type->shape, group),
                                  group_items(strided_layout(type).strides, group)))
            return identity_buffer_type(type, type->memory_space);
    }
    return memref_collapsed_type(type, groups) ? type
                                               : identity_buffer_type(type, type->memory_space);
}

static PlType *collapse_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    PlType *type = memref_collapsed_type(collapsible_type(bufferizer, op), op_reassociation(op));
    return type_with_shape(type, value->type->shape);
}

static bool rewrite_collapse(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *source = source_as(bufferizer, builder, op, collapsible_type(bufferizer, op));
    Reassociation groups = op_reassociation(op);
    PlValue *view =
        build_collapse_shape(builder, source, memref_collapsed_type(source->type, groups), groups);
    view = build_cast_if_needed(builder, view, buffer_type(bufferizer, op_value(op)));
    return replace_with_buffer(bufferizer, builder, op, view);
}

const BufferMethods collapse_methods = {reshape_access, .type = collapse_type,
                                        .rewrite = rewrite_collapse};

// reshape

static PlType *reshape_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    return identity_buffer_type(value->type, source_type(bufferizer, op)->memory_space);
}

static PlValue *build_dense_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlValue *buffer) {
    PlType *type = buffer->type;
    if (!type_has_rank(type) || memref_has_identity_layout(type))
        return buffer;
    return build_copied_buffer(bufferizer, builder, buffer,
                               identity_buffer_type(type, type->memory_space));
}

static bool rewrite_reshape(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values operands = operand_buffers(bufferizer, op);
    list_set(&operands, TENSOR_SOURCE,
             build_dense_buffer(bufferizer, builder, operands.items[TENSOR_SOURCE]));
    PlValue *view = BUILD_VALUE(builder, memref_reshape, .operands = operands,
                                .types = TYPES(buffer_type(bufferizer, op_value(op))));
    return replace_with_buffer(bufferizer, builder, op, view);
}

const BufferMethods reshape_methods = {reshape_access, .type = reshape_type,
                                       .rewrite = rewrite_reshape};
