// The lesser and the greater of two integers or floats.
#include "dialect/arith/family.h"

// Against the least or the greatest signed integer, the winner is known.
FOLD(signed_bound) {
    Int bound;
    if (!attr_as_int(fold_constant(fold, RHS), &bound))
        return NULL;
    bool is_greatest = int_is_max_signed(bound);
    if (!is_greatest && !int_is_min_signed(bound))
        return NULL;
    return mixed_operand(op, is_greatest == op_is(op, &arith_maxsi) ? RHS : LHS);
}

// maximumf(x, -inf) = x, and minimumf(x, +inf) = x. Not so for the ops that prefer a number to NaN.
FOLD(infinity_is_identity) {
    Float bound;
    if (!attr_as_float(fold_constant(fold, RHS), &bound) || !float_is_infinity(bound))
        return NULL;
    return float_is_negative(bound) == op_is(op, &arith_maximumf) ? mixed_operand(op, LHS) : NULL;
}

// maxnumf(x, NaN) = x, and minnumf(x, NaN) = x
FOLD(nan_is_identity) {
    Float other;
    bool is_nan = attr_as_float(fold_constant(fold, RHS), &other) && float_is_nan(other);
    return is_nan ? mixed_operand(op, LHS) : NULL;
}

// maxui(x, -1) = -1
FOLD(all_ones_absorbs) {
    return attr_is_all_ones(fold_constant(fold, RHS)) ? mixed_operand(op, RHS) : NULL;
}

const PlOpDef arith_maxsi = {
    .name = "arith.maxsi",
    .summary = "The greater of two signed integers.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &signed_bound, EVALUATE(.int_binary = int_smax)),
};

const PlOpDef arith_minsi = {
    .name = "arith.minsi",
    .summary = "The lesser of two signed integers.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &signed_bound, EVALUATE(.int_binary = int_smin)),
};

const PlOpDef arith_maxui = {
    .name = "arith.maxui",
    .summary = "The greater of two unsigned integers.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &all_ones_absorbs, &zero_is_identity,
                   EVALUATE(.int_binary = int_umax)),
};

const PlOpDef arith_minui = {
    .name = "arith.minui",
    .summary = "The lesser of two unsigned integers.",
    INT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &zero_absorbs, &all_ones_is_identity,
                   EVALUATE(.int_binary = int_umin)),
};

const PlOpDef arith_maximumf = {
    .name = "arith.maximumf",
    .summary = "The greater of two floats, or NaN if either is.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &infinity_is_identity,
                   EVALUATE(.float_binary = float_maximum)),
};

const PlOpDef arith_minimumf = {
    .name = "arith.minimumf",
    .summary = "The lesser of two floats, or NaN if either is.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &infinity_is_identity,
                   EVALUATE(.float_binary = float_minimum)),
};

const PlOpDef arith_maxnumf = {
    .name = "arith.maxnumf",
    .summary = "The greater of two floats, or the other if one is NaN.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &nan_is_identity,
                   EVALUATE(.float_binary = float_maxnum)),
};

const PlOpDef arith_minnumf = {
    .name = "arith.minnumf",
    .summary = "The lesser of two floats, or the other if one is NaN.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&same_operands_give_operand, &nan_is_identity,
                   EVALUATE(.float_binary = float_minnum)),
};
