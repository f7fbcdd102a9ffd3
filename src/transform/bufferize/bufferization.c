#include "dialect/bufferization/ops.h"
#include "transform/bufferize/analysis.h"

// alloc_tensor and dealloc_tensor

static Origin alloc_origin(const Analysis *analysis UNUSED, PlOp *op, PlValue *value UNUSED) {
    return (Origin){.is_undefined = !op_group_value(op, ALLOC_TENSOR_COPY)};
}

static Mixeds alloc_sizes(PlBuilder *builder, PlValue *result) {
    PlValue *copy = op_group_value(value_op(result), ALLOC_TENSOR_COPY);
    if (copy)
        return mixeds_join(result->type->shape, build_dynamic_sizes(builder, copy));
    return op_result_sizes(value_op(result), ALLOC_TENSOR_SIZES);
}

static PlType *alloc_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    PlAttr *space = op_property(op, ALLOC_TENSOR_MEMORY_SPACE);
    PlValue *model = map_get(&bufferizer->models, op);
    model = model ? model : op_group_value(op, ALLOC_TENSOR_COPY);
    if (!type_has_rank(value->type)) {
        op_error(op, "cannot be bufferized, since its rank is unknown");
        return NULL;
    }
    if (!space && !model)
        return default_buffer_type(bufferizer, op, value->type, LAYOUT_IDENTITY);
    return identity_buffer_type(value->type,
                                space ? space : buffer_type(bufferizer, model)->memory_space);
}

static bool rewrite_alloc(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    if (op_is_unused(op)) {
        op_erase(op);
        return true;
    }
    PlType *type = buffer_type(bufferizer, op_value(op));
    PlValue *copy = op_group_value(op, ALLOC_TENSOR_COPY);
    PlValue *buffer =
        copy ? build_copied_buffer(bufferizer, builder, buffer_of(bufferizer, copy), type)
             : build_buffer(bufferizer, builder, type, op_group(op, ALLOC_TENSOR_SIZES));
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

static bool rewrite_dealloc(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    return REPLACE(builder, op, memref_dealloc, .operands = operand_buffers(bufferizer, op));
}

// materialize_in_destination

static Access materialize_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    Access access = operand == MATERIALIZE_DEST ? update_access(op_value(op), false) : READ_ACCESS;
    access.is_pinned = access.is_elementwise = true;
    return access;
}

static bool rewrite_materialize(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *dest = operand_buffer(bufferizer, op, MATERIALIZE_DEST);
    build_buffer_copy(builder, operand_buffer(bufferizer, op, MATERIALIZE_SOURCE), dest);
    return replace_with_buffers(bufferizer, builder, op,
                                op->result_count > 0 ? VALUES(dest) : NO_VALUES);
}

// to_tensor and to_buffer

static Origin to_tensor_origin(const Analysis *analysis UNUSED, PlOp *op, PlValue *value UNUSED) {
    return (Origin){.is_read_only = !op_attr(op, "writable")};
}

static bool check_to_tensor(Analysis *analysis UNUSED, PlOp *op) {
    return op_attr(op, "restrict") || op_is_unused(op) ||
           op_error(op, "must say 'restrict' to be bufferized, since nothing else tells which "
                        "tensors share its buffer");
}

static PlType *to_tensor_type(Bufferizer *bufferizer UNUSED, PlOp *op, PlValue *value UNUSED) {
    return op_operand_type(op, 0);
}

static bool rewrite_to_tensor(Bufferizer *bufferizer, PlBuilder *builder UNUSED, PlOp *op) {
    list_push(&bufferizer->bridges, op);
    return true;
}

static Access to_buffer_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand UNUSED) {
    return (Access){.reads = true, .writes = !op_property(op, TO_BUFFER_READ_ONLY)};
}

static bool rewrite_to_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    if (!defining_op(op_operand(op, 0), &bufferization_to_tensor))
        return true;
    PlValue *buffer =
        build_buffer_as(bufferizer, builder, operand_buffer(bufferizer, op, 0), op_type(op));
    return buffer && replace_with_value(op, buffer);
}

const Attachment bufferization_buffer_methods[] = {
    {&bufferization_alloc_tensor, &(const BufferMethods){.origin = alloc_origin,
                                                         .sizes = alloc_sizes,
                                                         .type = alloc_type,
                                                         .rewrite = rewrite_alloc}},
    {&bufferization_dealloc_tensor, &(const BufferMethods){no_access, .rewrite = rewrite_dealloc}},
    {&bufferization_materialize_in_destination,
     &(const BufferMethods){materialize_access, .rewrite = rewrite_materialize}},
    {&bufferization_to_tensor, &(const BufferMethods){.origin = to_tensor_origin,
                                                      .settle = check_to_tensor,
                                                      .type = to_tensor_type,
                                                      .rewrite = rewrite_to_tensor}},
    {&bufferization_to_buffer,
     &(const BufferMethods){to_buffer_access, .rewrite = rewrite_to_buffer}},
    {0},
};
