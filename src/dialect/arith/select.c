// Choosing between two values.
#include "dialect/arith/family.h"

PlValue *build_select(PlBuilder *builder, PlValue *condition, PlValue *if_true, PlValue *if_false) {
    return BUILD_VALUE(builder, arith_select, .operands = VALUES(condition, if_true, if_false));
}

// %c, %a, %b : f32, or with the type of a shaped condition first
static bool parse_select(PlParser *parser, PlOpState *state) {
    Operands operands = {0};
    Position start = parse_position(parser);
    if (!parse_operands(parser, DELIMITER_NONE, &operands) || !parse_attr_dict(parser, state))
        return false;
    PlType *condition = type_bool();
    PlType *type = parse_colon_type(parser);
    if (type && parse_optional(parser, ',')) {
        condition = type;
        type = parse_type(parser);
    }
    if (!type)
        return false;
    list_push(&state->types, type);
    return resolve_operands(parser, operands, TYPES(condition, type, type), start,
                            &state->operands);
}

static void print_select(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_values(printer, op_operands(op));
    print_attr_dict(printer, op, NULL);
    print_text(printer, " : ");
    PlType *condition = op_operand_type(op, SELECT_CONDITION);
    if (type_is_shaped(condition)) {
        print_type(printer, condition);
        print_text(printer, ", ");
    }
    print_type(printer, op_type(op));
}

static bool verify_select(PlOp *op) {
    PlType *condition = op_operand_type(op, SELECT_CONDITION);
    if (!type_is_shaped(condition) || condition == type_with_element(op_type(op), type_bool()))
        return true;
    return op_error(op, "needs an i1 condition, or one in the shape of '%s', but has '%s'",
                    type_text(op_type(op)), type_text(condition));
}

// select(c, x, x) = x
FOLD(select_between_same) {
    bool is_same = op_operand(op, SELECT_TRUE) == op_operand(op, SELECT_FALSE);
    return is_same ? mixed_operand(op, SELECT_TRUE) : NULL;
}

// select(true, a, b) = a, and select(false, a, b) = b
FOLD(select_on_constant) {
    Int condition;
    if (!attr_as_int(fold_constant(fold, SELECT_CONDITION), &condition))
        return NULL;
    return mixed_operand(op, int_is_zero(condition) ? SELECT_FALSE : SELECT_TRUE);
}

// Poison may be taken to equal the other choice.
FOLD(select_beside_poison) {
    if (attr_is_poison(fold_constant(fold, SELECT_TRUE)))
        return mixed_operand(op, SELECT_FALSE);
    return attr_is_poison(fold_constant(fold, SELECT_FALSE)) ? mixed_operand(op, SELECT_TRUE)
                                                             : NULL;
}

// select(c, true, false) = c
FOLD(select_own_condition) {
    bool is_condition = type_is_integer_of(op_type(op), 1) &&
                        attr_is_one(fold_constant(fold, SELECT_TRUE)) &&
                        attr_is_zero(fold_constant(fold, SELECT_FALSE));
    return is_condition ? mixed_operand(op, SELECT_CONDITION) : NULL;
}

// select(a == b, a, b) = b, and select(a != b, a, b) = a
FOLD(select_on_equality) {
    PlOp *comparison = operand_op(op, SELECT_CONDITION, &arith_cmpi);
    if (!comparison ||
        operand_beside(comparison, op_operand(op, SELECT_TRUE)) != op_operand(op, SELECT_FALSE))
        return NULL;
    if (cmpi_predicate(comparison) == CMPI_EQ)
        return mixed_operand(op, SELECT_FALSE);
    return cmpi_predicate(comparison) == CMPI_NE ? mixed_operand(op, SELECT_TRUE) : NULL;
}

static bool choose(PlOp *op UNUSED, const Number *in, Number *out) {
    *out = in[int_is_zero(in[SELECT_CONDITION].integer) ? SELECT_FALSE : SELECT_TRUE];
    return true;
}

// The select on this condition that gives one of the op's choices, or null.
static PlOp *nested_select(const PlOp *op, uint32_t choice) {
    PlOp *inner = operand_op(op, choice, &arith_select);
    return inner && op_operand(inner, SELECT_CONDITION) == op_operand(op, SELECT_CONDITION) ? inner
                                                                                            : NULL;
}

// select(c, a, select(c, _, b)) = select(c, select(c, a, _), b) = select(c, a, b).
PATTERN(select_on_same_condition) {
    for (uint32_t choice = SELECT_FALSE; choice >= SELECT_TRUE; choice--) {
        PlOp *inner = nested_select(op, choice);
        if (!inner)
            continue;
        Values operands = op_operands(op);
        list_set(&operands, choice, op_operand(inner, choice));
        return REPLACE(builder, op, arith_select, .operands = operands);
    }
    return false;
}

// select(not c, a, b) = select(c, b, a), for a scalar c. A double negation is left to fold.
PATTERN(select_on_negation) {
    PlValue *condition = complemented_value(op_operand(op, SELECT_CONDITION));
    if (!condition || type_is_shaped(condition->type) || complemented_value(condition))
        return false;
    op_replace_with(op, build_select(builder, condition, op_operand(op, SELECT_FALSE),
                                     op_operand(op, SELECT_TRUE)));
    return true;
}

// select(c, 1, 0) = extui(c), and select(c, 0, 1) = extui(not c), where an i1 needs no extension
PATTERN(select_between_zero_and_one) {
    PlType *type = op_type(op);
    if (!type_is_signless(type))
        return false;
    PlAttr *if_true = scalar_operand(op, SELECT_TRUE);
    PlAttr *if_false = scalar_operand(op, SELECT_FALSE);
    PlValue *bit = op_operand(op, SELECT_CONDITION);
    if (attr_is_zero(if_true) && attr_is_one(if_false)) {
        PlValue *truth = build_constant(builder, attr_bool(true));
        bit = BUILD_VALUE(builder, arith_xori, .operands = VALUES(bit, truth));
    } else if (type->width == 1 || !attr_is_one(if_true) || !attr_is_zero(if_false)) {
        return false;
    }
    if (type->width > 1)
        bit = BUILD_VALUE(builder, arith_extui, .operands = VALUES(bit), .types = TYPES(type));
    op_replace_with(op, bit);
    return true;
}

const PlOpDef arith_select = {
    .name = "arith.select",
    .summary = "Chooses one of two values by a condition, or chooses element by element.",
    .signature = "(condition: like<i1>, true_value: T, false_value: T) -> (result: T)",
    .traits = ARITH_TRAITS,
    .parse = parse_select,
    .print = print_select,
    .verify = verify_select,
    .folds = FOLDS(&select_between_same, &select_on_constant, &select_beside_poison,
                   &select_own_condition, &select_on_equality,
                   EVALUATE(.general = choose, .keeps_poison = true)),
    .patterns =
        PATTERNS(&select_on_same_condition, &select_on_negation, &select_between_zero_and_one),
};
