// The rules and verifiers that several arith ops share. A commutative op has its constant on the
// right, so the rules look only there.
#include "dialect/arith/family.h"

PlOp *extension_of_both(const PlOp *op) {
    PlOp *left = defining_extension(op_operand(op, LHS));
    PlOp *right = left ? operand_op(op, RHS, left->info->def) : NULL;
    return right && op_operand_type(left, 0) == op_operand_type(right, 0) ? left : NULL;
}

// x op 0 = x
SHARED_FOLD(zero_is_identity) {
    return attr_is_zero(fold_constant(fold, RHS)) ? mixed_operand(op, LHS) : NULL;
}

// x op 1 = x
SHARED_FOLD(one_is_identity) {
    return attr_is_one(fold_constant(fold, RHS)) ? mixed_operand(op, LHS) : NULL;
}

// x op -1 = x
SHARED_FOLD(all_ones_is_identity) {
    return attr_is_all_ones(fold_constant(fold, RHS)) ? mixed_operand(op, LHS) : NULL;
}

// x op 0 = 0
SHARED_FOLD(zero_absorbs) {
    return attr_is_zero(fold_constant(fold, RHS)) ? mixed_operand(op, RHS) : NULL;
}

// x op x = 0
SHARED_FOLD(same_operands_give_zero) {
    return op_operand(op, LHS) == op_operand(op, RHS) ? mixed_attr(constant_zero(op_type(op)))
                                                      : NULL;
}

// x op x = x
SHARED_FOLD(same_operands_give_operand) {
    return op_operand(op, LHS) == op_operand(op, RHS) ? mixed_operand(op, LHS) : NULL;
}

bool verify_cast_shape(PlOp *op) {
    PlType *from = op_operand_type(op, 0);
    PlType *to = op_type(op);
    bool is_same = type_is_memref(from) && type_is_memref(to)
                       ? type_shapes_are_compatible(from, to)
                       : type_with_element(from, type_element_or_self(to)) == to;
    return is_same || op_error(op, "may change only the element type, but casts '%s' to '%s'",
                               type_text(from), type_text(to));
}

static bool report_width(PlOp *op, const char *comparison) {
    return op_error(op, "must cast to a %s type, but casts '%s' to '%s'", comparison,
                    type_text(op_operand_type(op, 0)), type_text(op_type(op)));
}

bool verify_widening(PlOp *op) {
    if (element_width(op_value(op)) <= element_width(op_operand(op, 0)))
        return report_width(op, "wider");
    return verify_cast_shape(op);
}

bool verify_narrowing(PlOp *op) {
    if (element_width(op_value(op)) >= element_width(op_operand(op, 0)))
        return report_width(op, "narrower");
    return verify_cast_shape(op);
}
