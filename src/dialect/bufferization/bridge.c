// to_tensor and to_buffer, which see the same elements as a tensor and as a memref.
#include "dialect/bufferization/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/tensor/ops.h"

static bool verify_bridge(PlOp *op) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    if (from->element != to->element || type_has_rank(from) != type_has_rank(to) ||
        !list_equal(from->shape, to->shape))
        return op_error(op, "needs the same shape and elements on both sides, but has %s and %s",
                        type_text(from), type_text(to));
    return true;
}

// The operand of the op with this definition that gives `op` its first operand, or null.
static PlValue *source_behind(PlOp *op, const PlOpDef *def) {
    PlOp *producer = operand_producer(op, 0, def);
    return producer && op_operand(producer, 0) != op_value(op) ? op_operand(producer, 0) : NULL;
}

// to_tensor

// to_tensor(to_buffer(t)) = t, if no op between the two could write to the buffer.
FOLD(to_tensor_of_to_buffer) {
    PlValue *tensor = source_behind(op, &bufferization_to_buffer);
    if (!tensor || tensor->type != op_type(op) || value_op(op_operand(op, 0)) != op->previous)
        return NULL;
    return mixed_value(tensor);
}

// dim(to_tensor(m), i) = dim(m, i)
SHARED_PATTERN_WITH(dim_of_to_tensor, .root = "tensor.dim") {
    PlValue *memref = source_behind(op, &bufferization_to_tensor);
    return memref &&
           REPLACE(builder, op, memref_dim, .operands = VALUES(memref, op_operand(op, DIM_INDEX)));
}

const PlOpDef bufferization_to_tensor = {
    .name = "bufferization.to_tensor",
    .summary = "The elements of a memref, as a tensor.",
    .signature =
        "(buffer: any_memref @read) -> (result: any_tensor) {restrict: unit, writable: unit}",
    .format = "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` "
              "type($buffer) `to` type($result)",
    .verify = verify_bridge,
    .folds = FOLDS(&to_tensor_of_to_buffer),
};

// to_buffer

// to_buffer(to_tensor(m)) = m
FOLD(to_buffer_of_to_tensor) {
    PlValue *memref = source_behind(op, &bufferization_to_tensor);
    return memref && memref->type == op_type(op) ? mixed_value(memref) : NULL;
}

// Whether a cast between two ranked memref types claims no stride or offset that may be false.
static bool cast_always_holds(PlType *from, PlType *to) {
    Layout source, target;
    if (!memref_can_cast(from, to) || !memref_layout(from, &source) || !memref_layout(to, &target))
        return false;
    for (uint32_t i = 0; i < source.strides.count; i++) {
        if (source.strides.items[i] == DYNAMIC && target.strides.items[i] != DYNAMIC)
            return false;
    }
    return source.offset != DYNAMIC || target.offset == DYNAMIC;
}

// Whether memory of this type can be allocated from its sizes alone.
static bool needs_only_sizes(PlType *type) {
    Layout layout;
    return !type->layout || (memref_layout(type, &layout) && layout_is_static(layout));
}

static PlValue *build_copy_as(PlBuilder *builder, PlValue *memref, PlType *type) {
    Values sizes = {0};
    for (uint32_t i = 0; i < type_rank(type); i++) {
        if (type->shape.items[i] == DYNAMIC)
            list_push(&sizes, build_dim(builder, memref, i));
    }
    PlValue *copy = memref_build_allocation(builder, &memref_alloc, type, sizes);
    BUILD(builder, memref_copy, .operands = VALUES(memref, copy));
    return copy;
}

// With another layout or memory space, to_buffer(to_tensor(m)) is a cast of m, or else a copy.
PATTERN(to_buffer_changes_layout) {
    PlValue *memref = source_behind(op, &bufferization_to_tensor);
    if (!memref || !type_has_rank(memref->type))
        return false;
    if (cast_always_holds(memref->type, op_type(op)))
        return op_replace_with_cast(builder, op, memref);
    if (!needs_only_sizes(op_type(op)))
        return false;
    op_replace_with(op, build_copy_as(builder, memref, op_type(op)));
    return true;
}

// to_buffer(cast(t)) = cast(to_buffer(t))
PATTERN(to_buffer_of_cast) {
    PlValue *tensor = source_behind(op, &tensor_cast);
    if (!tensor || !type_has_rank(tensor->type))
        return false;
    PlType *type = type_with_shape(op_type(op), tensor->type->shape);
    if (!memref_can_cast(type, op_type(op)))
        return false;
    PlValue *buffer = BUILD_VALUE(builder, bufferization_to_buffer, .operands = VALUES(tensor),
                                  .types = TYPES(type), .properties = op_properties(op));
    return op_replace_with_cast(builder, op, buffer);
}

// dim(to_buffer(t), i) = dim(t, i)
SHARED_PATTERN_WITH(dim_of_to_buffer, .root = "memref.dim") {
    PlValue *tensor = source_behind(op, &bufferization_to_buffer);
    return tensor &&
           REPLACE(builder, op, tensor_dim, .operands = VALUES(tensor, op_operand(op, DIM_INDEX)));
}

// Whether the buffer still holds the tensor's elements: it is read-only, or is only ever read.
static bool is_never_written(PlOp *to_buffer) {
    if (op_property(to_buffer, TO_BUFFER_READ_ONLY))
        return true;
    uint32_t uses = 0;
    FOR_EACH_USE (use, op_value(to_buffer)) {
        if (!op_is(use->owner, &memref_load) && !op_is(use->owner, &memref_dim))
            return false;
        if (++uses > MOST_OPS_SEARCHED)
            return false;
    }
    return true;
}

// load(to_buffer(t), i) = extract(t, i), unless something may have written to the buffer.
SHARED_PATTERN_WITH(load_of_to_buffer, .root = "memref.load") {
    PlValue *tensor = source_behind(op, &bufferization_to_buffer);
    if (!tensor || !is_never_written(value_op(op_operand(op, LOAD_MEMREF))))
        return false;
    op_replace_with(op, tensor_build_extract(builder, tensor, op_group(op, LOAD_INDICES)));
    return true;
}

const PlOpDef bufferization_to_buffer = {
    .name = "bufferization.to_buffer",
    .summary = "The memory that holds a tensor.",
    .signature = "(tensor: any_tensor) -> (buffer: any_memref) {read_only: unit}",
    .format = "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
    .traits = PL_PURE,
    .verify = verify_bridge,
    .folds = FOLDS(&to_buffer_of_to_tensor),
    .patterns = PATTERNS(&to_buffer_of_cast, &to_buffer_changes_layout),
};
