// Integer addition and subtraction.
#include "dialect/arith/family.h"

// (a - b) + b = a, and b + (a - b) = a
FOLD(add_undoes_subtraction) {
    for (uint32_t side = LHS; side <= RHS; side++) {
        PlOp *difference = operand_op(op, side, &arith_subi);
        if (difference && op_operand(difference, RHS) == op_operand(op, other_side(side)))
            return mixed_operand(difference, LHS);
    }
    return NULL;
}

// (a + b) - b = a, and (a + b) - a = b
FOLD(subtract_undoes_addition) {
    PlOp *sum = operand_op(op, LHS, &arith_addi);
    return sum ? mixed_value(operand_beside(sum, op_operand(op, RHS))) : NULL;
}

// An op with one constant operand: x + c, x - c or c - x.
typedef struct Offset {
    PlOp *op;
    PlValue *variable;
    Int constant;
    bool negates_variable;
    bool negates_constant;
} Offset;

static bool match_offset(PlOp *op, Offset *offset) {
    bool subtracts = op_is(op, &arith_subi);
    if (!subtracts && !op_is(op, &arith_addi))
        return false;
    PlAttr *constant = scalar_operand(op, RHS);
    if (constant) {
        *offset = (Offset){op, op_operand(op, LHS), constant->integer, false, subtracts};
        return true;
    }
    constant = subtracts ? scalar_operand(op, LHS) : NULL;
    if (constant)
        *offset = (Offset){op, op_operand(op, RHS), constant->integer, true, false};
    return constant != NULL;
}

// Stores the wrapped a + b or a - b, and gives the overflow flags under which that is exact.
static uint64_t combine_constants(Int a, Int b, bool subtracts, Int *result) {
    bool fits_signed =
        subtracts ? int_checked_sub_signed(a, b, result) : int_checked_add_signed(a, b, result);
    bool fits_unsigned =
        subtracts ? int_checked_sub_unsigned(a, b, result) : int_checked_add_unsigned(a, b, result);
    return (fits_signed ? OVERFLOW_NSW : 0) | (fits_unsigned ? OVERFLOW_NUW : 0);
}

// The one offset that does what two do, and the overflow flags that it may keep.
static uint64_t compose_offsets(Offset outer, Offset inner, Offset *merged) {
    bool negates_inner = inner.negates_constant != outer.negates_variable;
    *merged = (Offset){.variable = inner.variable,
                       .negates_variable = inner.negates_variable != outer.negates_variable,
                       .negates_constant = negates_inner && outer.negates_constant};
    Int first = negates_inner ? outer.constant : inner.constant;
    Int second = negates_inner ? inner.constant : outer.constant;
    uint64_t exact = combine_constants(first, second, negates_inner != outer.negates_constant,
                                       &merged->constant);
    // In these forms a constant that wraps as unsigned means that no x avoids an overflow.
    if (op_is(inner.op, &arith_addi) != outer.negates_constant)
        exact |= OVERFLOW_NUW;
    return exact & overflow_flags(outer.op) & overflow_flags(inner.op);
}

// (x ± c) ± d, and the like with either operands exchanged, has one constant. An overflow flag
// stays if both ops have it and the new constant does not wrap.
PATTERN(merge_constant_offsets) {
    Offset outer;
    Offset inner;
    Offset merged;
    if (!match_offset(op, &outer) || !match_offset(value_op(outer.variable), &inner))
        return false;
    PlAttr *flags = overflow_attr(compose_offsets(outer, inner, &merged));
    PlValue *constant = build_constant(builder, attr_integer(op_type(op), merged.constant));
    if (merged.negates_variable)
        return REPLACE(builder, op, arith_subi, .operands = VALUES(constant, merged.variable),
                       .properties = ATTRS(flags));
    const PlOpDef *def = merged.negates_constant ? &arith_subi : &arith_addi;
    return REPLACE(builder, op, *def, .operands = VALUES(merged.variable, constant),
                   .properties = ATTRS(flags));
}

// y, if the value is y * -1; or null.
static PlValue *negated_value(PlValue *value) {
    PlOp *product = defining_op(value, &arith_muli);
    if (!product || !attr_is_all_ones(value_constant(op_operand(product, RHS))))
        return NULL;
    return op_operand(product, LHS);
}

// x + y * -1 = x - y, and y * -1 + x = x - y, without overflow flags
PATTERN(add_negated_operand) {
    uint32_t side = negated_value(op_operand(op, RHS)) ? RHS : LHS;
    PlValue *subtracted = negated_value(op_operand(op, side));
    return subtracted && REPLACE(builder, op, arith_subi,
                                 .operands = VALUES(op_operand(op, other_side(side)), subtracted));
}

// (a - b) - a = 0 - b, with the overflow flags that both ops have
PATTERN(subtract_own_minuend) {
    PlOp *inner = operand_op(op, LHS, &arith_subi);
    if (!inner || op_operand(inner, LHS) != op_operand(op, RHS))
        return false;
    PlAttr *zero = constant_zero(op_type(op));
    if (!zero)
        return false;
    PlValue *minuend = build_constant(builder, zero);
    PlAttr *flags = overflow_attr(overflow_flags(op) & overflow_flags(inner));
    return REPLACE(builder, op, arith_subi, .operands = VALUES(minuend, op_operand(inner, RHS)),
                   .properties = ATTRS(flags));
}

const PlOpDef arith_addi = {
    .name = "arith.addi",
    .summary = "Integer addition.",
    INT_BINARY_WITH_OVERFLOW,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&zero_is_identity, &add_undoes_subtraction, EVALUATE(.int_binary = int_add)),
    .patterns = PATTERNS(&merge_constant_offsets, &add_negated_operand),
};

const PlOpDef arith_subi = {
    .name = "arith.subi",
    .summary = "Integer subtraction.",
    INT_BINARY_WITH_OVERFLOW,
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&same_operands_give_zero, &zero_is_identity, &subtract_undoes_addition,
                   EVALUATE(.int_binary = int_sub)),
    .patterns = PATTERNS(&merge_constant_offsets, &subtract_own_minuend),
};
