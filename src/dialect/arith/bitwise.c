// Bitwise logic and shifts.
#include "dialect/arith/family.h"

// The ~x among the operands x and ~x, in either order; or null.
static PlOp *complement_of_other_operand(const PlOp *op) {
    for (uint32_t side = LHS; side <= RHS; side++) {
        if (complemented_value(op_operand(op, side)) == op_operand(op, other_side(side)))
            return value_op(op_operand(op, side));
    }
    return NULL;
}

// x & ~x = 0
FOLD(and_with_complement) {
    return complement_of_other_operand(op) ? mixed_attr(constant_zero(op_type(op))) : NULL;
}

// x | ~x = -1
FOLD(or_with_complement) {
    PlOp *complement = complement_of_other_operand(op);
    return complement ? mixed_operand(complement, RHS) : NULL;
}

// x | -1 = -1. Unlike all_ones_absorbs it gives a new constant, which shows in a conversion.
FOLD(or_with_all_ones) {
    PlAttr *constant = fold_constant(fold, RHS);
    return attr_is_all_ones(constant) ? mixed_attr(constant) : NULL;
}

// (a & b) & a = a & b, in any order
FOLD(and_repeats_operand) {
    for (uint32_t side = LHS; side <= RHS; side++) {
        PlOp *inner = operand_op(op, side, &arith_andi);
        if (inner && operand_beside(inner, op_operand(op, other_side(side))))
            return mixed_operand(op, side);
    }
    return NULL;
}

// (a ^ b) ^ a = b, in any order
FOLD(xor_repeats_operand) {
    for (uint32_t side = LHS; side <= RHS; side++) {
        PlOp *inner = operand_op(op, side, &arith_xori);
        PlValue *rest = inner ? operand_beside(inner, op_operand(op, other_side(side))) : NULL;
        if (rest)
            return mixed_value(rest);
    }
    return NULL;
}

// ext(a) op ext(b) = ext(a op b), for two extensions of one kind from one type
PATTERN(logic_before_extension) {
    PlOp *extension = extension_of_both(op);
    if (!extension)
        return false;
    PlValue *left = op_operand(extension, 0);
    PlValue *right = op_operand(value_op(op_operand(op, RHS)), 0);
    PlValue *narrow = BUILD_VALUE(builder, *op->info->def, .operands = VALUES(left, right));
    return REPLACE(builder, op, *extension->info->def, .operands = VALUES(narrow),
                   .types = TYPES(op_type(op)));
}

// cmpi(p, a, b) ^ true = cmpi(not p, a, b)
PATTERN(not_of_comparison) {
    PlOp *comparison = operand_op(op, LHS, &arith_cmpi);
    if (!comparison || !attr_is_true(scalar_operand(op, RHS)))
        return false;
    IntPredicate inverse = int_predicate_inverse(cmpi_predicate(comparison));
    op_replace_with(
        op, build_cmpi(builder, inverse, op_operand(comparison, LHS), op_operand(comparison, RHS)));
    return true;
}

const PlOpDef arith_andi = {
    .name = "arith.andi",
    .summary = "Bitwise and.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE | PL_IDEMPOTENT,
    .folds = FOLDS(&zero_absorbs, &all_ones_is_identity, &and_with_complement, &and_repeats_operand,
                   EVALUATE(.int_binary = int_and)),
    .patterns = PATTERNS(&logic_before_extension),
};

const PlOpDef arith_ori = {
    .name = "arith.ori",
    .summary = "Bitwise or.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE | PL_IDEMPOTENT,
    .folds = FOLDS(&zero_is_identity, &or_with_all_ones, &or_with_complement,
                   EVALUATE(.int_binary = int_or)),
    .patterns = PATTERNS(&logic_before_extension),
};

const PlOpDef arith_xori = {
    .name = "arith.xori",
    .summary = "Bitwise exclusive or.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&zero_is_identity, &same_operands_give_zero, &xor_repeats_operand,
                   EVALUATE(.int_binary = int_xor)),
    .patterns = PATTERNS(&not_of_comparison, &logic_before_extension),
};

// A shift by the width or more is poison, and stays for the program to meet.
static bool shift(PlOp *op, const Number *in, Number *out) {
    Int value = in[LHS].integer;
    uint64_t count = int_limited(in[RHS].integer, value.width);
    if (count == value.width)
        return false;
    if (op_is(op, &arith_shli))
        out->integer = int_shift_left(value, count);
    else if (op_is(op, &arith_shrui))
        out->integer = int_shift_right_unsigned(value, count);
    else
        out->integer = int_shift_right_signed(value, count);
    return true;
}

static const PlFoldHook *const shift_folds[] = {
    &zero_is_identity,
    EVALUATE(.general = shift, .keeps_poison = true),
    NULL,
};

const PlOpDef arith_shli = {
    .name = "arith.shli",
    .summary = "Shifts left.",
    INT_BINARY_WITH_OVERFLOW,
    .traits = ARITH_TRAITS,
    .folds = shift_folds,
};

const PlOpDef arith_shrui = {
    .name = "arith.shrui",
    .summary = "Shifts right, filling with zeros.",
    INT_BINARY_WITH_EXACT,
    .traits = ARITH_TRAITS,
    .folds = shift_folds,
};

const PlOpDef arith_shrsi = {
    .name = "arith.shrsi",
    .summary = "Shifts right, filling with the sign.",
    INT_BINARY_WITH_EXACT,
    .traits = ARITH_TRAITS,
    .folds = shift_folds,
};
