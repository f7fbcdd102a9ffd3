// The memref type of each tensor's buffer.
#include "dialect/bufferization/ops.h"
#include "transform/bufferize/analysis.h"

PlType *identity_buffer_type(PlType *shaped, PlAttr *memory_space) {
    return type_has_rank(shaped) ? type_memref(shaped->shape, shaped->element, NULL, memory_space)
                                 : type_unranked_memref(shaped->element, memory_space);
}

PlType *dynamic_buffer_type(PlType *shaped, PlAttr *memory_space) {
    if (!type_has_rank(shaped))
        return identity_buffer_type(shaped, memory_space);
    PlAttr *layout = attr_strided(ints_repeat(DYNAMIC, type_rank(shaped)), DYNAMIC);
    return type_memref(shaped->shape, shaped->element, layout, memory_space);
}

PlType *cast_buffer_type(PlType *buffer, PlType *tensor) {
    if (!type_has_rank(buffer) || !type_has_rank(tensor))
        return dynamic_buffer_type(tensor, buffer->memory_space);
    return type_with_shape(buffer, tensor->shape);
}

PlType *default_buffer_type(const Bufferizer *bufferizer, PlOp *op, PlType *tensor,
                            LayoutChoice layout) {
    if (bufferizer->options.must_infer_memory_space) {
        op_error(op, "has no memory space to infer for %s", type_text(tensor));
        return NULL;
    }
    PlAttr *space = bufferizer->options.uses_encoding_as_memory_space ? tensor->encoding : NULL;
    PlType *type = layout == LAYOUT_IDENTITY ? identity_buffer_type(tensor, space)
                                             : dynamic_buffer_type(tensor, space);
    const char *fault = type_check(type);
    if (fault)
        op_error(op, "has %s, which no memref can hold: %s", type_text(tensor), fault);
    return fault ? NULL : type;
}

PlType *buffer_type(Bufferizer *bufferizer, PlValue *tensor) {
    PlOp *bridge = defining_op(tensor, &bufferization_to_tensor);
    PlType *type = bridge ? op_operand_type(bridge, 0) : map_get(&bufferizer->types, tensor);
    assert(type);
    return type;
}

PlType *join_buffer_types(PlOp *op, PlType *a, PlType *b) {
    if (a->memory_space == b->memory_space)
        return a == b ? a : dynamic_buffer_type(a, a->memory_space);
    op_error(op, "joins buffers of different memory spaces: %s and %s", type_text(a), type_text(b));
    return NULL;
}

// Inference. The ops are visited in order until no target that has been used takes a wider type.

typedef struct Inference {
    Bufferizer *bufferizer;
    const Analysis *analysis;
    Map targets; // the values that control passes operands to
    bool must_repeat;
} Inference;

static PlType *own_type(const Inference *inference, PlOp *op, PlValue *value) {
    Bufferizer *bufferizer = inference->bufferizer;
    const BufferMethods *methods = buffer_methods(&bufferizer->options, op);
    if (!methods || (!value_op(value) && !block_is_entry(value_block(value))))
        return default_buffer_type(bufferizer, op, value->type, bufferizer->options.unknown_layout);
    if (methods->type)
        return methods->type(bufferizer, op, value);
    const Tensor *tensor = tensor_of(inference->analysis, value);
    if (tensor->sources.count == 0)
        return default_buffer_type(bufferizer, op, value->type, LAYOUT_IDENTITY);
    const TensorUse *source = tensor->sources.items[0];
    return buffer_type(bufferizer, op_operand(source->site->op, source->index));
}

static bool infer_value(Inference *inference, PlOp *op, PlValue *value) {
    if (!type_is_tensor(value->type) || map_contains(&inference->targets, value))
        return true;
    PlType *type = own_type(inference, op, value);
    map_put(&inference->bufferizer->types, value, type);
    return type != NULL;
}

static bool pass_type_on(Inference *inference, PlOp *op, const TensorUse *use) {
    PlType *passed = buffer_type(inference->bufferizer, op_operand(op, use->index));
    for (uint32_t i = 0; i < use->access.targets.count; i++) {
        PlValue *target = use->access.targets.items[i];
        PlType *old = map_get(&inference->bufferizer->types, target);
        PlType *joined = old ? join_buffer_types(op, old, passed) : passed;
        if (!joined)
            return false;
        inference->must_repeat |= old && old != joined && !value_op(target);
        map_put(&inference->bufferizer->types, target, joined);
    }
    return true;
}

static bool infer_op(Inference *inference, PlOp *op) {
    const Site *site = site_of(inference->analysis, op);
    for (uint32_t i = 0; site && i < site->uses.count; i++) {
        if (!pass_type_on(inference, op, site->uses.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!infer_value(inference, op, op_result(op, i)))
            return false;
    }
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            for (uint32_t j = 0; j < block->arguments.count; j++) {
                if (!infer_value(inference, op, block_argument(block, j)))
                    return false;
            }
        }
    }
    return true;
}

static void find_targets(Inference *inference, const Site *site) {
    for (uint32_t i = 0; i < site->uses.count; i++) {
        Values targets = site->uses.items[i]->access.targets;
        for (uint32_t j = 0; j < targets.count; j++)
            map_add(&inference->targets, targets.items[j]);
    }
}

bool infer_buffer_types(Bufferizer *bufferizer, const Analysis *analysis, Ops ops) {
    Inference inference = {bufferizer, analysis};
    for (uint32_t i = 0; i < analysis->postorder.count; i++)
        find_targets(&inference, analysis->postorder.items[i]);
    do {
        inference.must_repeat = false;
        for (uint32_t i = 0; i < ops.count; i++) {
            if (!infer_op(&inference, ops.items[i]))
                return false;
        }
    } while (inference.must_repeat);
    return true;
}
