// Integer comparison.
#include "dialect/arith/family.h"

typedef struct PredicateFacts {
    bool is_signed;
    bool if_less, if_equal, if_greater;
    IntPredicate inverse, swapped;
} PredicateFacts;

static const PredicateFacts predicates[] = {
    [CMPI_EQ] = {false, false, true, false, CMPI_NE, CMPI_EQ},
    [CMPI_NE] = {false, true, false, true, CMPI_EQ, CMPI_NE},
    [CMPI_SLT] = {true, true, false, false, CMPI_SGE, CMPI_SGT},
    [CMPI_SLE] = {true, true, true, false, CMPI_SGT, CMPI_SGE},
    [CMPI_SGT] = {true, false, false, true, CMPI_SLE, CMPI_SLT},
    [CMPI_SGE] = {true, false, true, true, CMPI_SLT, CMPI_SLE},
    [CMPI_ULT] = {false, true, false, false, CMPI_UGE, CMPI_UGT},
    [CMPI_ULE] = {false, true, true, false, CMPI_UGT, CMPI_UGE},
    [CMPI_UGT] = {false, false, false, true, CMPI_ULE, CMPI_ULT},
    [CMPI_UGE] = {false, false, true, true, CMPI_ULT, CMPI_ULE},
};

bool int_predicate_holds(IntPredicate predicate, Int lhs, Int rhs) {
    const PredicateFacts *facts = &predicates[predicate];
    int order = facts->is_signed ? int_compare_signed(lhs, rhs) : int_compare_unsigned(lhs, rhs);
    if (order == 0)
        return facts->if_equal;
    return order < 0 ? facts->if_less : facts->if_greater;
}

IntPredicate int_predicate_inverse(IntPredicate predicate) {
    return predicates[predicate].inverse;
}

IntPredicate int_predicate_swapped(IntPredicate predicate) {
    return predicates[predicate].swapped;
}

PlValue *build_cmpi(PlBuilder *builder, IntPredicate predicate, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, arith_cmpi, .operands = VALUES(lhs, rhs),
                       .properties = ATTRS(attr_enum(&arith_int_predicate, predicate)));
}

// A value equals itself.
FOLD(compare_with_itself) {
    if (op_operand(op, LHS) != op_operand(op, RHS))
        return NULL;
    bool holds = predicates[cmpi_predicate(op)].if_equal;
    return mixed_attr(constant_of_int(op_type(op), int_from_bool(holds)));
}

// For b of i1: (ext(b) != 0) = b, (b != 0) = b, and (b == 1) = b
FOLD(compare_boolean) {
    PlAttr *constant = fold_constant(fold, RHS);
    if (!constant)
        return NULL;
    PlValue *value = op_operand(op, LHS);
    IntPredicate predicate = cmpi_predicate(op);
    if (predicate == CMPI_NE && attr_is_zero(constant)) {
        PlOp *extension = defining_extension(value);
        if (extension && value->type != op_type(op))
            value = op_operand(extension, 0);
    } else if (predicate != CMPI_EQ || !attr_is_one(constant)) {
        return NULL;
    }
    return value->type == op_type(op) ? mixed_value(value) : NULL;
}

// A constant moves to the right, and the predicate turns round.
FOLD(compare_constant_last) {
    if (!fold_constant(fold, LHS) || fold_constant(fold, RHS))
        return NULL;
    IntPredicate swapped = int_predicate_swapped(cmpi_predicate(op));
    fold_set_property(fold, CMPI_PREDICATE, attr_enum(&arith_int_predicate, swapped));
    fold_set_operands(fold, VALUES(op_operand(op, RHS), op_operand(op, LHS)));
    return NULL;
}

static bool compare(PlOp *op, const Number *in, Number *out) {
    out->integer =
        int_from_bool(int_predicate_holds(cmpi_predicate(op), in[LHS].integer, in[RHS].integer));
    return true;
}

// ext(a) == ext(b) just when a == b, for two extensions of one kind from one type
PATTERN(equality_before_extension) {
    IntPredicate predicate = cmpi_predicate(op);
    PlOp *extension = predicate == CMPI_EQ || predicate == CMPI_NE ? extension_of_both(op) : NULL;
    if (!extension)
        return false;
    PlValue *right = op_operand(value_op(op_operand(op, RHS)), 0);
    op_replace_with(op, build_cmpi(builder, predicate, op_operand(extension, 0), right));
    return true;
}

const PlOpDef arith_cmpi = {
    .name = "arith.cmpi",
    .summary = "Compares two integers.",
    .signature = "(lhs: T, rhs: T) -> (result: bool_like(T)) {predicate: arith.cmpi_predicate} "
                 "where T: " INT_LIKE,
    .format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)",
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&compare_with_itself, &compare_boolean, &compare_constant_last,
                   EVALUATE(.general = compare, .keeps_poison = true)),
    .patterns = PATTERNS(&equality_before_extension),
};
