#include "dialect/arith/ops.h"
#include "transform/bufferize/methods.h"

// constant

static PlAttr *alignment_of_globals(const Bufferizer *bufferizer) {
    return bufferizer->options.alignment ? attr_i64(bufferizer->options.alignment) : NULL;
}

// From each value to the constant global that holds it.
static Map *constants_in(Bufferizer *bufferizer, PlOp *table) {
    Map *constants = map_get(&bufferizer->constants, table);
    if (constants)
        return constants;
    constants = SCRATCH(Map, 1);
    map_put(&bufferizer->constants, table, constants);
    FOR_EACH_OP (op, op_body(table, 0)) {
        if (op_is(op, &memref_global) && op_property(op, GLOBAL_IS_CONSTANT) &&
            op_property(op, GLOBAL_INITIAL_VALUE) &&
            op_property(op, GLOBAL_ALIGNMENT) == alignment_of_globals(bufferizer))
            map_put(constants, op_property(op, GLOBAL_INITIAL_VALUE), op);
    }
    return constants;
}

// __constant_2x3xf32, and then the same with a number.
static PlAttr *name_for_constant(Bufferizer *bufferizer, PlOp *table, PlType *type) {
    const char *shape = type_rank(type) == 0 ? "x" : "";
    for (uint32_t i = 0; i < type_rank(type); i++)
        shape = str_format("%s%lldx", shape, (long long)type->shape.items[i]);
    const char *stem = str_format("__constant_%s%s", shape, type_text(type->element));
    PlAttr *name = attr_string(str(stem));
    if (!symbol_table_find(table, name))
        return name;
    MapEntry *count = map_entry(&bufferizer->name_counts, table);
    do
        name = attr_string(str(str_format("%s_%llu", stem, (unsigned long long)count->number++)));
    while (symbol_table_find(table, name));
    return name;
}

// A global's value has no encoding.
static PlAttr *value_for_global(PlAttr *value) {
    PlType *type = value->type;
    return type->encoding ? dense_reshape(value, type_tensor(type->shape, type->element, NULL))
                          : value;
}

static PlOp *global_for(Bufferizer *bufferizer, PlOp *table, PlOp *constant, PlAttr *value) {
    Map *constants = constants_in(bufferizer, table);
    PlType *type = buffer_type(bufferizer, op_value(constant));
    PlOp *global = map_get(constants, value);
    if (global && op_property(global, GLOBAL_TYPE)->type_value == type)
        return global;
    PlBuilder builder = builder_at_start(op_body(table, 0), constant->location);
    Attrs properties =
        ATTRS([GLOBAL_NAME] = name_for_constant(bufferizer, table, type),
              [GLOBAL_VISIBILITY] = attr_string(str("private")), [GLOBAL_TYPE] = attr_type(type),
              [GLOBAL_INITIAL_VALUE] = value, [GLOBAL_IS_CONSTANT] = attr_unit(),
              [GLOBAL_ALIGNMENT] = alignment_of_globals(bufferizer));
    global = BUILD(&builder, memref_global, .properties = properties);
    map_put(constants, value, global);
    return global;
}

static bool rewrite_constant(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlOp *table = nearest_symbol_table(op);
    if (!table || !op_contains(bufferizer->root, table))
        return op_error(op, "needs a global, so the pass must run on the module around it");
    if (!type_has_static_shape(op_type(op)))
        return op_error(op, "cannot be bufferized, since its shape is not static");
    PlAttr *value = value_for_global(op_property(op, CONSTANT_VALUE));
    if (!value)
        return op_error(op, "has an encoding, and elements that cannot be read");
    PlOp *global = global_for(bufferizer, table, op, value);
    PlAttr *name = attr_symbol_ref(ATTRS(op_symbol_name(global)));
    PlValue *buffer = BUILD_VALUE(builder, memref_get_global, .properties = ATTRS(name),
                                  .types = TYPES(buffer_type(bufferizer, op_value(op))));
    return replace_with_buffer(bufferizer, builder, op, buffer);
}

// select

static bool check_select(Analysis *analysis UNUSED, PlOp *op) {
    return !type_is_tensor(op_operand_type(op, SELECT_CONDITION)) || report_unknown_op(op);
}

static Access select_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    return operand == SELECT_CONDITION ? READ_ACCESS : view_access(op_value(op), true);
}

static PlType *select_type(Bufferizer *bufferizer, PlOp *op, PlValue *value UNUSED) {
    return join_buffer_types(op, buffer_type(bufferizer, op_operand(op, SELECT_TRUE)),
                             buffer_type(bufferizer, op_operand(op, SELECT_FALSE)));
}

static bool rewrite_select(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlValue *result = op_value(op);
    if (!pass_buffers_to(bufferizer, builder, op, SELECT_TRUE, VALUES(result, result)))
        return false;
    PlBuilder after = builder_after(op);
    retype_as_buffer(bufferizer, &after, result);
    return true;
}

const Attachment arith_buffer_methods[] = {
    {&arith_constant,
     &(const BufferMethods){.origin = read_only_origin, .rewrite = rewrite_constant}},
    {&arith_select, &(const BufferMethods){select_access, .settle = check_select,
                                           .type = select_type, .rewrite = rewrite_select}},
    {0},
};
