#include "dialect/ml_program/ops.h"
#include "transform/bufferize/methods.h"

static bool rewrite_global(Bufferizer *bufferizer UNUSED, PlBuilder *builder, PlOp *op) {
    PlType *type = op_property(op, ML_GLOBAL_TYPE)->type_value;
    PlAttr *value = op_property(op, ML_GLOBAL_VALUE);
    if (!type_has_static_shape(type))
        return op_error(op, "cannot be bufferized, since its shape is not static");
    // A global whose value comes from outside is a declaration.
    PlAttr *initial = !value ? attr_unit() : value->kind == ATTR_CUSTOM ? NULL : value;
    Attrs properties =
        ATTRS([GLOBAL_NAME] = op_property(op, ML_GLOBAL_NAME),
              [GLOBAL_VISIBILITY] = op_property(op, ML_GLOBAL_VISIBILITY),
              [GLOBAL_TYPE] = attr_type(identity_buffer_type(type, NULL)),
              [GLOBAL_INITIAL_VALUE] = initial,
              [GLOBAL_IS_CONSTANT] = op_property(op, ML_GLOBAL_IS_MUTABLE) ? NULL : attr_unit());
    PlBuilder place = builder_after(op);
    place.location = builder->location;
    op_erase(op);
    BUILD(&place, memref_global, .properties = properties);
    return true;
}

static PlValue *build_global_buffer(PlBuilder *builder, PlOp *op, PlType *tensor) {
    return BUILD_VALUE(builder, memref_get_global,
                       .properties = ATTRS(op_property(op, ML_ACCESSED_GLOBAL)),
                       .types = TYPES(identity_buffer_type(tensor, NULL)));
}

// The global may have been bufferized already.
static bool may_change(PlOp *load) {
    PlOp *global = symbol_resolve(load, op_property(load, ML_ACCESSED_GLOBAL));
    return op_is(global, &memref_global) ? !op_property(global, GLOBAL_IS_CONSTANT)
                                         : op_property(global, ML_GLOBAL_IS_MUTABLE) != NULL;
}

static Origin load_origin(const Analysis *analysis UNUSED, PlOp *op, PlValue *value UNUSED) {
    return (Origin){.is_read_only = !may_change(op)};
}

static PlType *load_type(Bufferizer *bufferizer UNUSED, PlOp *op UNUSED, PlValue *value) {
    return identity_buffer_type(value->type, NULL);
}

// A tensor keeps its elements when its global is stored to, so it is a copy.
static bool rewrite_load(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *buffer = build_global_buffer(builder, op, op_type(op));
    if (may_change(op))
        buffer = build_copied_buffer(bufferizer, builder, buffer, buffer->type);
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

static bool rewrite_store(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *global = build_global_buffer(builder, op, op_operand_type(op, 0));
    build_buffer_copy(builder, operand_buffer(bufferizer, op, 0), global);
    op_erase(op);
    return true;
}

static const BufferMethods load_methods = {
    .origin = load_origin, .type = load_type, .rewrite = rewrite_load};

const Attachment ml_program_buffer_methods[] = {
    {&ml_program_global, &(const BufferMethods){.rewrite = rewrite_global}},
    {&ml_program_global_load, &load_methods},
    {&ml_program_global_load_const, &load_methods},
    {&ml_program_global_store, &(const BufferMethods){.rewrite = rewrite_store}},
    {0},
};
