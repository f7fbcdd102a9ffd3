// Addition and multiplication that also give what does not fit.
#include "dialect/arith/family.h"

// Results: the wrapped sum or product, and the overflow bit or the upper half.
enum { LOW, HIGH };

static PlMixed *zero_high_part(PlOp *op) {
    return mixed_attr(constant_zero(op_result(op, HIGH)->type));
}

static void answer_without_high_part(PlFold *fold, PlOp *op, PlMixed *low) {
    PlMixed *zero = zero_high_part(op);
    if (!zero)
        return;
    fold_set_result(fold, LOW, low);
    fold_set_result(fold, HIGH, zero);
}

// x + 0 = x, with no overflow
FOLD_EACH(extended_add_zero) {
    if (attr_is_zero(fold_constant(fold, RHS)))
        answer_without_high_part(fold, op, mixed_operand(op, LHS));
}

// x * 0 = 0, in both halves
FOLD_EACH(extended_multiply_by_zero) {
    if (attr_is_zero(fold_constant(fold, RHS)))
        answer_without_high_part(fold, op, mixed_attr(fold_constant(fold, RHS)));
}

// Unsigned, x * 1 = x, with an upper half of 0
FOLD_EACH(extended_multiply_by_one) {
    if (attr_is_one(fold_constant(fold, RHS)))
        answer_without_high_part(fold, op, mixed_operand(op, LHS));
}

// The most that an operand can be as an unsigned number, as far as its definition shows.
static Int upper_bound(const PlFold *fold, uint32_t side) {
    Int constant;
    if (attr_as_int(fold_constant(fold, side), &constant))
        return constant;
    PlValue *value = op_operand(fold->op, side);
    PlOp *extension = defining_op(value, &arith_extui);
    PlValue *source = extension ? op_operand(extension, 0) : value;
    return int_zext(int_all_ones(element_width(source)), element_width(value));
}

static bool cannot_overflow(const PlOp *op, Int a, Int b) {
    Int result;
    if (op_is(op, &arith_addui_extended))
        return int_checked_add_unsigned(a, b, &result);
    if (op_is(op, &arith_mulsi_extended) && (int_is_negative(a) || int_is_negative(b)))
        return false;
    return int_checked_mul_unsigned(a, b, &result);
}

// The overflow bit or the upper half is 0 if the operands are too small to reach it.
FOLD_EACH(small_operands_do_not_overflow) {
    if (fold->is_greedy && cannot_overflow(op, upper_bound(fold, LHS), upper_bound(fold, RHS)))
        fold_set_result(fold, HIGH, zero_high_part(op));
}

static bool add_with_carry(PlOp *op UNUSED, const Number *in, Number *out) {
    bool fits = int_checked_add_unsigned(in[LHS].integer, in[RHS].integer, &out[LOW].integer);
    out[HIGH].integer = int_from_bool(!fits);
    return true;
}

static bool multiply_to_halves(PlOp *op, const Number *in, Number *out) {
    Int a = in[LHS].integer;
    Int b = in[RHS].integer;
    out[LOW].integer = int_mul(a, b);
    out[HIGH].integer =
        op_is(op, &arith_mulsi_extended) ? int_mul_high_signed(a, b) : int_mul_high_unsigned(a, b);
    return true;
}

// With no use of its second result, the op is a plain addition or multiplication.
PATTERN(high_part_unused) {
    if (!value_is_unused(op_result(op, HIGH)))
        return false;
    const PlOpDef *plain = op_is(op, &arith_addui_extended) ? &arith_addi : &arith_muli;
    PlValue *low = BUILD_VALUE(builder, *plain, .operands = op_operands(op));
    op_replace(op, VALUES(low, NULL));
    return true;
}

// Signed, x * 1 = x, and the upper half is x's sign. An i1 has no 1, and an index no extension.
PATTERN(signed_multiply_by_one) {
    PlValue *value = op_operand(op, LHS);
    if (!attr_is_one(value_constant(op_operand(op, RHS))) || element_width(value) == 1 ||
        result_element(op)->kind == TYPE_INDEX)
        return false;
    PlValue *zero = build_int_constant(builder, value->type, 0);
    PlValue *is_negative = build_cmpi(builder, CMPI_SLT, value, zero);
    PlValue *sign = BUILD_VALUE(builder, arith_extsi, .operands = VALUES(is_negative),
                                .types = TYPES(value->type));
    op_replace(op, VALUES(value, sign));
    return true;
}

const PlOpDef arith_addui_extended = {
    .name = "arith.addui_extended",
    .summary = "Unsigned addition, with its overflow bit.",
    .signature = "(lhs: T, rhs: T) -> (sum: T, overflow: bool_like(T)) where T: " INT_LIKE,
    .format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .name_values = name_result_as_declared,
    .folds = FOLDS(&extended_add_zero, EVALUATE(.general = add_with_carry),
                   &small_operands_do_not_overflow),
    .patterns = PATTERNS(&high_part_unused),
};

#define EXTENDED_MULTIPLICATION                                                                  \
    .signature = "(lhs: T, rhs: T) -> (low: T, high: T) where T: " INT_LIKE,                     \
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs)", .traits = ARITH_TRAITS | PL_COMMUTATIVE, \
    .name_values = name_result_as_declared

const PlOpDef arith_mulsi_extended = {
    .name = "arith.mulsi_extended",
    .summary = "Signed multiplication, with both halves of the product.",
    EXTENDED_MULTIPLICATION,
    .folds = FOLDS(&extended_multiply_by_zero, EVALUATE(.general = multiply_to_halves),
                   &small_operands_do_not_overflow),
    .patterns = PATTERNS(&high_part_unused, &signed_multiply_by_one),
};

const PlOpDef arith_mului_extended = {
    .name = "arith.mului_extended",
    .summary = "Unsigned multiplication, with both halves of the product.",
    EXTENDED_MULTIPLICATION,
    .folds = FOLDS(&extended_multiply_by_zero, &extended_multiply_by_one,
                   EVALUATE(.general = multiply_to_halves), &small_operands_do_not_overflow),
    .patterns = PATTERNS(&high_part_unused),
};
