#include "dialect/vector/ops.h"
#include "transform/bufferize/methods.h"

static bool overwrites_all(PlOp *write) {
    Transfer transfer = vector_transfer_of(write);
    PlType *base = transfer.base->type;
    if (transfer.mask || vector_mask_around(write) || !type_has_static_shape(base) ||
        !affine_map_is_identity(transfer.map) || base->element != transfer.vector->element)
        return false;
    for (uint32_t i = 0; i < type_rank(base); i++) {
        if (!value_equals(transfer.indices.items[i], 0) ||
            base->shape.items[i] > transfer.vector->shape.items[i])
            return false;
    }
    return true;
}

static Access write_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand UNUSED) {
    return update_access(op_value(op), !op_is(op, &vector_transfer_write) || !overwrites_all(op));
}

static bool rewrite_read(Bufferizer *bufferizer, PlBuilder *builder UNUSED, PlOp *op) {
    op_set_operand(op, 0, operand_buffer(bufferizer, op, 0));
    return true;
}

// A mask around the op loses its result too.
static bool rewrite_write(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values operands = operand_buffers(bufferizer, op);
    PlValue *base = operands.items[op_is(op, &vector_scatter) ? GATHER_BASE : TRANSFER_WRITE_BASE];
    vector_wrap_in_mask(rebuild_on(builder, op, operands, NO_TYPES), vector_mask_of(op), NULL);
    return replace_with_buffer(bufferizer, builder, vector_masking_root(op), base);
}

// The masked op rewrites its mask and the yield.
static Access yield_access(const Analysis *analysis, PlOp *op, uint32_t operand) {
    return yield_methods.access(analysis, op, operand);
}

static bool check_mask(Analysis *analysis UNUSED, PlOp *op) {
    return vector_masked_op(op) || op_error(op, "masks nothing: run --canonicalize first");
}

static const BufferMethods read_methods = {.rewrite = rewrite_read};
static const BufferMethods write_methods = {write_access, .rewrite = rewrite_write};

const Attachment vector_buffer_methods[] = {
    {&vector_transfer_read, &read_methods},
    {&vector_gather, &read_methods},
    {&vector_transfer_write, &write_methods},
    {&vector_scatter, &write_methods},
    {&vector_mask, &(const BufferMethods){.settle = check_mask}},
    {&vector_yield, &(const BufferMethods){yield_access}},
    {0},
};
