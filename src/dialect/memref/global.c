// Global memory: memref.global and memref.get_global.
#include "dialect/memref/ops.h"

static bool is_static_memref(PlType *type) {
    return type->kind == TYPE_MEMREF && type_has_static_shape(type);
}

// `= uninitialized` is a unit attribute. Elements are written without their tensor type.
static PlAttr *parse_initial_value(PlParser *parser, PlType *type) {
    if (parse_optional_keyword(parser, "uninitialized"))
        return attr_unit();
    Position position = parse_position(parser);
    PlAttr *value = parse_attr_with_type(parser, type_tensor(type->shape, type->element, NULL));
    if (!value || attr_meets(value, PROPERTY_ELEMENTS))
        return value;
    parse_error(parser, position, "expected elements or 'uninitialized', but found %s",
                attr_text(value));
    return NULL;
}

static bool parse_name_and_type(PlParser *parser, PlOpState *state) {
    PlAttr *name = parse_symbol_name(parser);
    PlType *type = name ? parse_colon_type(parser) : NULL;
    if (!type)
        return false;
    if (!is_static_memref(type))
        return parse_error(parser, parse_op_position(parser),
                           "a global must be a memref of static shape, but this is %s",
                           type_text(type));
    state_set_property(state, GLOBAL_NAME, name);
    state_set_property(state, GLOBAL_TYPE, attr_type(type));
    return true;
}

// memref.global "private" constant @name : memref<2xi32> = dense<[1, 2]> {alignment = 8}
static bool parse_global(PlParser *parser, PlOpState *state) {
    if (parse_at(parser, TOKEN_STRING)) {
        Str visibility;
        if (!parse_string(parser, &visibility))
            return false;
        state_set_property(state, GLOBAL_VISIBILITY, attr_string(visibility));
    }
    if (parse_optional_keyword(parser, "constant"))
        state_set_property(state, GLOBAL_IS_CONSTANT, attr_unit());
    if (!parse_name_and_type(parser, state))
        return false;
    if (parse_optional(parser, '=')) {
        PlAttr *value = parse_initial_value(parser, state_property(state, GLOBAL_TYPE)->type_value);
        if (!value)
            return false;
        state_set_property(state, GLOBAL_INITIAL_VALUE, value);
    }
    return parse_attr_dict(parser, state);
}

static PlType *global_type(PlOp *global) {
    return op_property(global, GLOBAL_TYPE)->type_value;
}

static void print_global(PlPrinter *printer, PlOp *op) {
    PlAttr *visibility = op_property(op, GLOBAL_VISIBILITY);
    if (visibility) {
        print_char(printer, ' ');
        print_string(printer, visibility->string);
    }
    print_text(printer, op_property(op, GLOBAL_IS_CONSTANT) ? " constant " : " ");
    print_symbol_name(printer, op_property(op, GLOBAL_NAME)->string);
    print_text(printer, " : ");
    print_type(printer, global_type(op));

    PlAttr *value = op_property(op, GLOBAL_INITIAL_VALUE);
    if (attr_is(value, ATTR_UNIT)) {
        print_text(printer, " = uninitialized");
    } else if (value) {
        print_text(printer, " = ");
        print_attr_without_type(printer, value);
    }
    print_attr_dict(printer, op,
                    ELIDE("sym_visibility", "constant", "sym_name", "type", "initial_value"));
}

static bool verify_global(PlOp *op) {
    PlType *type = global_type(op);
    if (!is_static_memref(type))
        return op_error(op, "must be a memref of static shape, but is %s", type_text(type));
    PlAttr *value = op_property(op, GLOBAL_INITIAL_VALUE);
    if (value && !attr_is(value, ATTR_UNIT)) {
        if (!attr_meets(value, PROPERTY_ELEMENTS))
            return op_error(op, "must start with elements or unit, not %s", attr_text(value));
        if (value->type->element != type->element || !list_equal(value->type->shape, type->shape))
            return op_error(op, "has the type %s, but an initial value of type %s", type_text(type),
                            type_text(value->type));
    }
    return verify_alignment(op, GLOBAL_ALIGNMENT);
}

const PlOpDef memref_global = {
    .name = "memref.global",
    .summary = "Declares or defines memory that lasts as long as the program.",
    .signature = "{sym_name: symbol_name, sym_visibility: string?, type: type, initial_value: any?,"
                 " constant: unit, alignment: i64?}",
    .traits = PL_SYMBOL,
    .parse = parse_global,
    .print = print_global,
    .verify = verify_global,
};

static bool verify_global_use(PlOp *op) {
    PlAttr *name = op_property(op, GET_GLOBAL_NAME);
    PlOp *global = symbol_resolve(op, name);
    if (!op_is(global, &memref_global))
        return op_error(op, "refers to %s, which is no memref.global", attr_text(name));
    return op_type(op) == global_type(global) ||
           op_error(op, "gives %s, but %s has the type %s", type_text(op_type(op)), attr_text(name),
                    type_text(global_type(global)));
}

const PlOpDef memref_get_global = {
    .name = "memref.get_global",
    .summary = "The memory of a global.",
    .signature = "-> (result: static_memref) {name: flat_symbol_ref}",
    .format = "$name `:` type($result) attr-dict",
    .traits = PL_PURE,
    .verify_symbol_uses = verify_global_use,
};
