// Integer multiplication, division and remainder.
#include "dialect/arith/family.h"

// The muli by a constant that gives the value, or null.
static PlOp *defining_scaling(PlValue *value) {
    PlOp *product = defining_op(value, &arith_muli);
    return product && scalar_operand(product, RHS) ? product : NULL;
}

// (x * c) * d = x * (c * d), with the overflow flags that both ops have, but for nsw if c * d
// wraps.
PATTERN(merge_constant_factors) {
    PlOp *inner = scalar_operand(op, RHS) ? defining_scaling(op_operand(op, LHS)) : NULL;
    if (!inner)
        return false;
    uint64_t flags = overflow_flags(op) & overflow_flags(inner);
    Int product;
    if (!int_checked_mul_signed(scalar_operand(inner, RHS)->integer,
                                scalar_operand(op, RHS)->integer, &product))
        flags &= ~(uint64_t)OVERFLOW_NSW;
    PlValue *factor = build_constant(builder, attr_integer(op_type(op), product));
    return REPLACE(builder, op, arith_muli, .operands = VALUES(op_operand(inner, LHS), factor),
                   .properties = ATTRS(overflow_attr(flags)));
}

// The length of a scalable vector reads %c4_vscale.
static void name_scalable_length(PlNamer *namer, PlOp *op) {
    if (op_type(op)->kind != TYPE_INDEX)
        return;
    for (uint32_t side = LHS; side <= RHS; side++) {
        PlAttr *factor = scalar_operand(op, side);
        PlOp *scale = value_op(op_operand(op, other_side(side)));
        if (factor && scale && str_is(scale->info->name, "vector.vscale"))
            name_value(namer, op_value(op), str_format("c%" PRId64 "_vscale", attr_int64(factor)));
    }
}

const PlOpDef arith_muli = {
    .name = "arith.muli",
    .summary = "Integer multiplication.",
    INT_BINARY_WITH_OVERFLOW,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .name_values = name_scalable_length,
    .folds = FOLDS(&zero_absorbs, &one_is_identity, EVALUATE(.int_binary = int_mul)),
    .patterns = PATTERNS(&merge_constant_factors),
};

// (a * b) / b = a, and (a * b) / a = b, if the product does not wrap in the division's sense
FOLD(divide_undoes_multiplication) {
    PlOp *product = operand_op(op, LHS, &arith_muli);
    uint64_t needed = op_is(op, &arith_divsi) ? OVERFLOW_NSW : OVERFLOW_NUW;
    if (!product || !(overflow_flags(product) & needed))
        return NULL;
    return mixed_value(operand_beside(product, op_operand(op, RHS)));
}

// x % 1 = 0
FOLD(remainder_by_one) {
    return attr_is_one(fold_constant(fold, RHS)) ? mixed_attr(constant_zero(op_type(op))) : NULL;
}

// mlir-opt leaves the op when it could not negate an operand, and the outputs are to compare.
static bool ceil_div_of_negatable(Int a, Int b, Int *quotient) {
    if (!int_is_zero(a) && (int_is_min_signed(a) || int_is_min_signed(b)))
        return false;
    return int_ceil_div_signed(a, b, quotient);
}

// Whether the divisor is a constant with no element that could make the division undefined.
static bool has_safe_divisor(PlOp *op, bool is_signed) {
    PlAttr *constant = value_constant(op_operand(op, RHS));
    Int divisor;
    if (attr_as_int(constant, &divisor))
        return !int_is_zero(divisor) && !(is_signed && int_is_all_ones(divisor));
    Dense divisors;
    if (!dense_read(constant, &divisors))
        return false;
    for (int64_t i = 0; i < divisors.count; i++) {
        divisor = dense_int(&divisors, i);
        if (int_is_zero(divisor) || (is_signed && int_is_all_ones(divisor)))
            return false;
    }
    return true;
}

static bool has_safe_unsigned_divisor(PlOp *op) {
    return has_safe_divisor(op, false);
}

static bool has_safe_signed_divisor(PlOp *op) {
    return has_safe_divisor(op, true);
}

#define UNSIGNED_DIVISION \
    .traits = PL_NO_EFFECTS | PL_ELEMENTWISE, .is_speculatable = has_safe_unsigned_divisor
#define SIGNED_DIVISION \
    .traits = PL_NO_EFFECTS | PL_ELEMENTWISE, .is_speculatable = has_safe_signed_divisor

const PlOpDef arith_divui = {
    .name = "arith.divui",
    .summary = "Unsigned division, rounded down.",
    INT_BINARY_WITH_EXACT,
    UNSIGNED_DIVISION,
    .folds = FOLDS(&one_is_identity, &divide_undoes_multiplication,
                   EVALUATE(.int_partial = int_div_unsigned)),
};

const PlOpDef arith_divsi = {
    .name = "arith.divsi",
    .summary = "Signed division, rounded toward zero.",
    INT_BINARY_WITH_EXACT,
    SIGNED_DIVISION,
    .folds = FOLDS(&one_is_identity, &divide_undoes_multiplication,
                   EVALUATE(.int_partial = int_div_signed)),
};

const PlOpDef arith_ceildivui = {
    .name = "arith.ceildivui",
    .summary = "Unsigned division, rounded up.",
    INT_BINARY,
    UNSIGNED_DIVISION,
    .folds = FOLDS(&one_is_identity, EVALUATE(.int_partial = int_ceil_div_unsigned)),
};

const PlOpDef arith_ceildivsi = {
    .name = "arith.ceildivsi",
    .summary = "Signed division, rounded up.",
    INT_BINARY,
    SIGNED_DIVISION,
    .folds = FOLDS(&one_is_identity, EVALUATE(.int_partial = ceil_div_of_negatable)),
};

const PlOpDef arith_floordivsi = {
    .name = "arith.floordivsi",
    .summary = "Signed division, rounded down.",
    INT_BINARY,
    SIGNED_DIVISION,
    .folds = FOLDS(&one_is_identity, EVALUATE(.int_partial = int_floor_div_signed)),
};

const PlOpDef arith_remui = {
    .name = "arith.remui",
    .summary = "The remainder of unsigned division.",
    INT_BINARY,
    UNSIGNED_DIVISION,
    .folds = FOLDS(&remainder_by_one, EVALUATE(.int_partial = int_rem_unsigned)),
};

const PlOpDef arith_remsi = {
    .name = "arith.remsi",
    .summary = "The remainder of signed division, with the sign of the dividend.",
    INT_BINARY,
    SIGNED_DIVISION,
    .folds = FOLDS(&remainder_by_one, EVALUATE(.int_partial = int_rem_signed)),
};
