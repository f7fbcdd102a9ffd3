// Constants, and the materializer that builds them.
#include "dialect/arith/family.h"
#include "dialect/ub/ops.h"

// Why arith.constant cannot hold an attribute, or null if it can.
static const char *check_constant(PlAttr *constant) {
    if (constant->kind == ATTR_INTEGER)
        return constant->type->signedness == SIGNLESS ? NULL : "an integer must be signless";
    if (constant->kind == ATTR_FLOAT)
        return NULL;
    if (!attr_meets(constant, PROPERTY_ELEMENTS))
        return "its value must be an integer, a float or the elements of a shaped type";
    if (type_is_scalable(constant->type) && !attr_is_splat(constant))
        return "the elements of a scalable vector must all be equal";
    return NULL;
}

static bool verify_constant(PlOp *op) {
    PlAttr *constant = op_property(op, CONSTANT_VALUE);
    const char *problem = check_constant(constant);
    return !problem || op_error(op, "cannot hold %s: %s", attr_text(constant), problem);
}

// %true, %c4 for an index, %c4_i32, or %cst.
static void name_constant(PlNamer *namer, PlOp *op) {
    PlAttr *constant = op_property(op, CONSTANT_VALUE);
    if (constant->kind != ATTR_INTEGER) {
        name_value(namer, op_value(op), "cst");
        return;
    }
    if (constant->integer.width == 1) {
        name_value(namer, op_value(op), attr_is_true(constant) ? "true" : "false");
        return;
    }
    Buffer name = {0};
    buffer_add_char(&name, 'c');
    int_print_signed(&name, constant->integer);
    if (constant->type->kind == TYPE_INTEGER) {
        buffer_add(&name, "_i");
        buffer_add_unsigned(&name, constant->integer.width);
    }
    buffer_add_char(&name, '\0');
    name_value(namer, op_value(op), name.start);
    buffer_free(&name);
}

const PlOpDef arith_constant = {
    .name = "arith.constant",
    .summary = "An integer, a float, or a shaped value of known elements.",
    .signature = "() -> (result: T) {value: typed T}",
    .format = "attr-dict $value",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .name_values = name_constant,
    .verify = verify_constant,
};

bool arith_can_hold(PlAttr *constant, PlType *type) {
    return constant->type == type && !check_constant(constant);
}

PlOp *arith_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data) {
    if (arith_can_hold(constant, type))
        return value_op(build_constant(builder, constant));
    return ub_materialize(builder, constant, type, user_data);
}

PlValue *build_constant(PlBuilder *builder, PlAttr *constant) {
    return BUILD_VALUE(builder, arith_constant, .types = TYPES(constant->type),
                       .properties = ATTRS(constant));
}

PlValue *build_index_constant(PlBuilder *builder, int64_t number) {
    return build_constant(builder, attr_index(number));
}

PlValue *build_int_constant(PlBuilder *builder, PlType *type, int64_t number) {
    return build_constant(builder, constant_of_int64(type, number));
}

PlValue *build_mixed_index(PlBuilder *builder, PlMixed *mixed) {
    PlValue *value = mixed_as_value(mixed);
    return value ? value : build_index_constant(builder, attr_int64(mixed_as_attr(mixed)));
}
