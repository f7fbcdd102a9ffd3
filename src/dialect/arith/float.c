// Float arithmetic.
#include "dialect/arith/family.h"

static bool rhs_is(const PlFold *fold, bool (*test)(Float number)) {
    Float number;
    return attr_as_float(fold_constant(fold, RHS), &number) && test(number);
}

// -(-x) = x
FOLD(double_negation) {
    PlOp *inner = operand_op(op, 0, &arith_negf);
    return inner ? mixed_operand(inner, 0) : NULL;
}

// x + -0 = x. Adding +0 would turn -0 into +0.
FOLD(add_negative_zero) {
    return rhs_is(fold, float_is_negative_zero) ? mixed_operand(op, LHS) : NULL;
}

// x - +0 = x
FOLD(subtract_positive_zero) {
    return rhs_is(fold, float_is_positive_zero) ? mixed_operand(op, LHS) : NULL;
}

// x * 1 = x, and x / 1 = x
FOLD(float_one_is_identity) {
    return rhs_is(fold, float_is_one) ? mixed_operand(op, LHS) : NULL;
}

// x * 0 = 0, under nnan and nsz
FOLD(multiply_by_any_zero) {
    enum { NEEDED = FASTMATH_NNAN | FASTMATH_NSZ };
    uint64_t flags = attr_enum_value(op_property(op, ARITH_FASTMATH));
    return (flags & NEEDED) == NEEDED && rhs_is(fold, float_is_zero) ? mixed_operand(op, RHS)
                                                                     : NULL;
}

// x, if the operand is -x; or null. A double negation is left to fold, which also keeps a cycle of
// negations from being followed for ever.
static PlValue *negated_operand(const PlOp *op, uint32_t side) {
    PlOp *negation = operand_op(op, side, &arith_negf);
    return negation && !operand_op(negation, 0, &arith_negf) ? op_operand(negation, 0) : NULL;
}

// -x * -y = x * y, and -x / -y = x / y
PATTERN(negations_cancel) {
    PlValue *left = negated_operand(op, LHS);
    PlValue *right = left ? negated_operand(op, RHS) : NULL;
    return right && REPLACE(builder, op, *op->info->def, .operands = VALUES(left, right),
                            .properties = op_properties(op));
}

const PlOpDef arith_negf = {
    .name = "arith.negf",
    .summary = "Float negation.",
    .signature = "(operand: T) -> (result: T) {" FASTMATH_PROPERTY "} where T: like<float>",
    .format = "$operand " FASTMATH_FORMAT "attr-dict `:` type($result)",
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&double_negation, EVALUATE(.float_unary = float_neg)),
};

const PlOpDef arith_addf = {
    .name = "arith.addf",
    .summary = "Float addition.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds = FOLDS(&add_negative_zero, EVALUATE(.float_rounded = float_add)),
};

const PlOpDef arith_subf = {
    .name = "arith.subf",
    .summary = "Float subtraction.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&subtract_positive_zero, EVALUATE(.float_rounded = float_sub)),
};

const PlOpDef arith_mulf = {
    .name = "arith.mulf",
    .summary = "Float multiplication.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS | PL_COMMUTATIVE,
    .folds =
        FOLDS(&float_one_is_identity, &multiply_by_any_zero, EVALUATE(.float_rounded = float_mul)),
    .patterns = PATTERNS(&negations_cancel),
};

const PlOpDef arith_divf = {
    .name = "arith.divf",
    .summary = "Float division.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&float_one_is_identity, EVALUATE(.float_rounded = float_div)),
    .patterns = PATTERNS(&negations_cancel),
};

static bool remainder_of(PlOp *op UNUSED, const Number *in, Number *out) {
    return float_rem(in[LHS].real, in[RHS].real, &out->real);
}

const PlOpDef arith_remf = {
    .name = "arith.remf",
    .summary = "The remainder of float division, with the sign of the dividend.",
    FLOAT_BINARY,
    .traits = ARITH_TRAITS,
    .folds = FOLDS(EVALUATE(.general = remainder_of)),
};
