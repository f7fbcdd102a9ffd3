// Finding an op's methods, and what those are written with.
#include "transform/bufferize/methods.h"

#include "dialect/arith/ops.h"
#include "dialect/bufferization/ops.h"
#include "dialect/linalg/ops.h"
#include "pleat/bufferize.h"
#include "transform/bufferize/linalg.h"

PlInterfaceKey buffer_methods_key = {
    "pleat.buffer_methods",
    ATTACHMENTS(affine_buffer_methods, arith_buffer_methods, bufferization_buffer_methods,
                cf_buffer_methods, func_buffer_methods, linalg_buffer_methods,
                memref_buffer_methods, ml_program_buffer_methods, scf_buffer_methods,
                tensor_buffer_methods, vector_buffer_methods),
};

bool op_is_left_out(const BufferizeOptions *options, PlOp *op) {
    Str dialect = str_before(op->info->name, '.');
    if (str_is(dialect, "func") && !options->crosses_functions)
        return true;
    return options->dialects.length > 0 &&
           str_find_item(options->dialects, ',', dialect) == NOT_FOUND;
}

const BufferMethods *buffer_methods(const BufferizeOptions *options, PlOp *op) {
    if (op_is_left_out(options, op))
        return NULL;
    const BufferMethods *methods = op_interface(op, &buffer_methods_key);
    methods = methods ? methods : user_buffer_methods(op);
    if (!methods && linalg_is_structured(op))
        return &structured_methods;
    // A terminator goes with the op whose region it leaves.
    bool is_stray = methods == &yield_methods && !buffer_methods(options, op_parent(op));
    return is_stray ? NULL : methods;
}

bool report_unknown_op(PlOp *op) {
    if (op_has(op, PL_ELEMENTWISE))
        return op_error(op, "cannot be bufferized: run --convert-elementwise-to-linalg first");
    if (op_is(op, &linalg_pack) || op_is(op, &linalg_unpack) || op_is(op, &tensor_bitcast) ||
        op_is(op, &tensor_gather) || op_is(op, &tensor_scatter))
        return op_error(op, "cannot be bufferized: run --decompose-tensor-ops first");
    if (op_is(op, &linalg_winograd_filter_transform) ||
        op_is(op, &linalg_winograd_input_transform) || op_is(op, &linalg_winograd_output_transform))
        return op_error(op, "cannot be bufferized: --decompose-tensor-ops rewrites it, if it is on "
                            "floats and the size of its tiles is static");
    return op_error(op, "cannot be bufferized: it lacks the interface " PL_BUFFERIZABLE);
}

static bool any_is_tensor(Types types) {
    for (uint32_t i = 0; i < types.count; i++) {
        if (type_is_tensor(types.items[i]))
            return true;
    }
    return false;
}

static bool region_takes_tensors(const PlRegion *region) {
    FOR_EACH_BLOCK (block, region) {
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            if (type_is_tensor(block_argument(block, i)->type))
                return true;
        }
    }
    return false;
}

// The type of a function or a global.
static bool declares_tensors(PlOp *symbol) {
    PlAttr *declared = op_attr(symbol, op_has(symbol, PL_CALLABLE) ? "function_type" : "type");
    PlType *type = attr_is(declared, ATTR_TYPE) ? declared->type_value : NULL;
    return type &&
           (type_is_tensor(type) || any_is_tensor(type->inputs) || any_is_tensor(type->results));
}

bool op_has_tensors(PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (type_is_tensor(op_operand_type(op, i)))
            return true;
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_tensor(op_result(op, i)->type))
            return true;
    }
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (region_takes_tensors(op_region(op, i)))
            return true;
    }
    return op_has(op, PL_SYMBOL) && declares_tensors(op);
}

// Accesses

Values one_value(PlValue *value) {
    return list_copy(VALUES(value));
}

Access update_access(PlValue *result, bool reads) {
    return (Access){.reads = reads, .writes = true, .aliases = one_value(result), .is_whole = true};
}

Access view_access(PlValue *result, bool is_whole) {
    return (Access){.aliases = one_value(result), .is_whole = is_whole};
}

Access no_access(const Analysis *analysis UNUSED, PlOp *op UNUSED, uint32_t operand UNUSED) {
    return (Access){0};
}

Origin read_only_origin(const Analysis *analysis UNUSED, PlOp *op UNUSED, PlValue *value UNUSED) {
    return (Origin){.is_read_only = true};
}

Origin undefined_origin(const Analysis *analysis UNUSED, PlOp *op UNUSED, PlValue *value UNUSED) {
    return (Origin){.is_undefined = true};
}

// Between tensors and buffers

PlBuilder builder_for(PlOp *op) {
    PlOp *parent = op_parent(op);
    bool is_enclosed =
        parent && (op_has(parent, PL_BINDS_CHILDREN) ||
                   (op_has(parent, PL_TERMINATOR) && op_has(parent, PL_NO_TERMINATOR)));
    PlBuilder builder = builder_before(is_enclosed ? parent : op);
    builder.location = op->location;
    return builder;
}

static PlBuilder builder_after_value(PlValue *value) {
    return value_op(value) ? builder_after(value_op(value))
                           : builder_at_start(value_block(value), value_location(value));
}

PlValue *buffer_of(Bufferizer *bufferizer, PlValue *value) {
    if (!type_is_tensor(value->type))
        return value;
    PlOp *bridge = defining_op(value, &bufferization_to_tensor);
    if (bridge)
        return op_operand(bridge, 0);
    PlBuilder builder = builder_after_value(value);
    return BUILD_VALUE(&builder, bufferization_to_buffer, .operands = VALUES(value),
                       .types = TYPES(buffer_type(bufferizer, value)));
}

PlValue *operand_buffer(Bufferizer *bufferizer, PlOp *op, uint32_t operand) {
    return buffer_of(bufferizer, op_operand(op, operand));
}

Values operand_buffers(Bufferizer *bufferizer, PlOp *op) {
    Values buffers = {0};
    for (uint32_t i = 0; i < op->operand_count; i++)
        list_push(&buffers, operand_buffer(bufferizer, op, i));
    return buffers;
}

PlValue *build_bridge(Bufferizer *bufferizer, PlBuilder *builder, PlValue *buffer, PlType *type) {
    PlOp *bridge =
        BUILD(builder, bufferization_to_tensor, .operands = VALUES(buffer), .types = TYPES(type));
    list_push(&bufferizer->bridges, bridge);
    return op_value(bridge);
}

bool replace_with_buffers(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, Values values) {
    Values replacements = list_copy(values);
    for (uint32_t i = 0; i < values.count; i++) {
        PlType *type = op_result(op, i)->type;
        if (type_is_tensor(type))
            list_set(&replacements, i, build_bridge(bufferizer, builder, values.items[i], type));
    }
    op_replace(op, replacements);
    return true;
}

bool replace_with_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, PlValue *value) {
    return replace_with_buffers(bufferizer, builder, op, VALUES(value));
}

void retype_as_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlValue *tensor) {
    PlType *type = tensor->type;
    if (!type_is_tensor(type))
        return;
    value_set_type(tensor, buffer_type(bufferizer, tensor));
    PlValue *bridge = build_bridge(bufferizer, builder, tensor, type);
    value_replace_uses_except(tensor, bridge, value_op(bridge));
}

void retype_arguments(Bufferizer *bufferizer, PlBlock *block) {
    PlBuilder builder = builder_at_start(block, block_parent(block)->location);
    for (uint32_t i = block->arguments.count; i-- > 0;)
        retype_as_buffer(bufferizer, &builder, block_argument(block, i));
}

PlOp *rebuild_on(PlBuilder *builder, PlOp *op, Values operands, Types types) {
    PlOpState state = state_like(op);
    state.operands = operands;
    state.types = types;
    for (uint32_t i = 0; i < op->region_count; i++)
        list_set(&state.regions, i, op_region(op, i));
    PlOp *rebuilt = op_create(&state);
    op_insert(rebuilt, builder_block(builder), builder->before);
    return rebuilt;
}

// Buffers

PlValue *build_buffer(const Bufferizer *bufferizer, PlBuilder *builder, PlType *type,
                      Values sizes) {
    int64_t alignment = bufferizer->options.alignment;
    return BUILD_VALUE(builder, memref_alloc, .groups = GROUPS(sizes), .types = TYPES(type),
                       .properties = ATTRS(alignment ? attr_i64(alignment) : NULL));
}

Values build_dynamic_sizes(PlBuilder *builder, PlValue *shaped) {
    Values sizes = {0};
    for (uint32_t i = 0; i < type_rank(shaped->type); i++) {
        if (shaped->type->shape.items[i] == DYNAMIC)
            list_push(&sizes, build_dim(builder, shaped, i));
    }
    return sizes;
}

Values build_dynamic_sizes_among(PlBuilder *builder, PlType *type, Mixeds sizes) {
    Values dynamic = {0};
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (type->shape.items[i] == DYNAMIC)
            list_push(&dynamic, build_mixed_index(builder, sizes.items[i]));
    }
    return dynamic;
}

void build_buffer_copy(PlBuilder *builder, PlValue *source, PlValue *target) {
    BUILD(builder, memref_copy, .operands = VALUES(source, target));
}

PlValue *build_copied_buffer(const Bufferizer *bufferizer, PlBuilder *builder, PlValue *source,
                             PlType *type) {
    PlValue *copy = build_buffer(bufferizer, builder, type, build_dynamic_sizes(builder, source));
    build_buffer_copy(builder, source, copy);
    return copy;
}

// Whether a cast claims no stride or offset that may be false.
static bool cast_is_sure(PlType *from, PlType *to) {
    Layout source, target;
    if (!memref_can_cast(from, to))
        return false;
    if (!type_has_rank(from) || !type_has_rank(to))
        return true;
    if (!memref_layout(from, &source) || !memref_layout(to, &target))
        return false;
    for (uint32_t i = 0; from->layout && i < source.strides.count; i++) {
        if (source.strides.items[i] == DYNAMIC &&
            (target.strides.items[i] != DYNAMIC || !to->layout))
            return false;
    }
    return source.offset != DYNAMIC || target.offset == DYNAMIC;
}

PlValue *build_buffer_as(const Bufferizer *bufferizer, PlBuilder *builder, PlValue *buffer,
                         PlType *type) {
    if (buffer->type == type || cast_is_sure(buffer->type, type))
        return build_cast_if_needed(builder, buffer, type);
    PlType *plain = identity_buffer_type(type, type->memory_space);
    Layout layout;
    if (type_has_rank(type) && cast_is_sure(plain, type))
        return build_cast_if_needed(builder,
                                    build_copied_buffer(bufferizer, builder, buffer, plain), type);
    if (type_has_rank(type) && (!memref_layout(type, &layout) || layout_is_static(layout)) &&
        (type->layout->kind != ATTR_AFFINE_MAP || type->layout->map.symbol_count == 0))
        return build_copied_buffer(bufferizer, builder, buffer, type);
    error_at(builder->location, "a buffer of type %s can be neither cast nor copied to %s",
             type_text(buffer->type), type_text(type));
    return NULL;
}
