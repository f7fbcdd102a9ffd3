#include "fold/traits.h"

static bool has_constant_before_variable(const PlFold *fold) {
    for (uint32_t i = 1; i < fold->op->operand_count; i++) {
        if (fold_constant(fold, i - 1) && !fold_constant(fold, i))
            return true;
    }
    return false;
}

// Constants move right, and both kinds keep their order.
FOLD_EACH(commutative) {
    if (!has_constant_before_variable(fold))
        return;
    Values variables = {0};
    Values constants = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        Values *kind = fold_constant(fold, i) ? &constants : &variables;
        list_push(kind, op_operand(op, i));
    }
    list_append(&variables, constants);
    fold_set_operands(fold, variables);
}

// The op of the same name that gives the only operand, or null.
static PlOp *same_op_before(const PlOp *op) {
    PlOp *inner = op->operand_count == 1 ? value_op(op_operand(op, 0)) : NULL;
    return inner && inner->info == op->info && inner->operand_count == 1 ? inner : NULL;
}

static PlMixed *if_of_result_type(PlOp *op, PlValue *value) {
    return op->result_count == 1 && value->type == op_type(op) ? mixed_value(value) : NULL;
}

// f(f(x)) = f(x), and f(x, x) = x.
FOLD(idempotent) {
    bool has_equal_pair = op->operand_count == 2 && op_operand(op, 0) == op_operand(op, 1);
    return has_equal_pair || same_op_before(op) ? if_of_result_type(op, op_operand(op, 0)) : NULL;
}

// f(f(x)) = x.
FOLD(involution) {
    PlOp *inner = same_op_before(op);
    return inner ? if_of_result_type(op, op_operand(inner, 0)) : NULL;
}

// A cast to the types that its operands have gives those operands.
FOLD_EACH(cast_to_same_types) {
    if (op->operand_count != op->result_count)
        return;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (op_operand_type(op, i) != op_result(op, i)->type)
            return;
    }
    for (uint32_t i = 0; i < op->result_count; i++)
        fold_set_result(fold, i, mixed_value(op_operand(op, i)));
}

const BuiltinTrait builtin_fold_traits[] = {
    {PL_COMMUTATIVE, &commutative},
    {PL_IDEMPOTENT, &idempotent},
    {PL_INVOLUTION, &involution},
    {PL_CAST, &cast_to_same_types},
    {0},
};
