// The folds and patterns of the index dialect.
#include "dialect/index/fold.h"

#include "dialect/arith/ops.h"

enum { NARROW_INDEX_WIDTH = 32 };

// What a target with a narrow index makes of a constant.
static Int narrow(Int a) {
    return int_trunc(a, NARROW_INDEX_WIDTH);
}

// Arithmetic

bool index_shift_left(Int a, Int count, Int *result) {
    *result = int_shift_left(a, int_to_unsigned(count));
    return int_to_unsigned(count) < a.width;
}

bool index_shift_right_signed(Int a, Int count, Int *result) {
    *result = int_shift_right_signed(a, int_to_unsigned(count));
    return int_to_unsigned(count) < a.width;
}

bool index_shift_right_unsigned(Int a, Int count, Int *result) {
    *result = int_shift_right_unsigned(a, int_to_unsigned(count));
    return int_to_unsigned(count) < a.width;
}

static bool compute(const IndexArithmetic *arithmetic, Int a, Int b, Int *result) {
    if (arithmetic->partial)
        return arithmetic->partial(a, b, result);
    *result = arithmetic->total(a, b);
    return true;
}

bool index_evaluate_binary(PlOp *op, const Number *in, Number *out) {
    const IndexArithmetic *arithmetic = op->info->def->user_data;
    Int a = in[LHS].integer, b = in[RHS].integer, narrow_result;
    if (!compute(arithmetic, a, b, &out->integer))
        return false;
    // A division by -1 that overflows a narrow index is undefined there, so any result will do.
    if (!compute(arithmetic, narrow(a), narrow(b), &narrow_result))
        return int_is_all_ones(b);
    return int_equal(narrow(out->integer), narrow_result);
}

bool index_evaluate_cast(PlOp *op, const Number *in, Number *out) {
    bool is_signed = op_is(op, &index_casts);
    PlType *type = op_type(op);
    out->integer = int_resize(in->integer, type->width, is_signed);
    return type->kind == TYPE_INDEX ||
           int_equal(out->integer, int_resize(narrow(in->integer), type->width, is_signed));
}

// x + 0 = x - 0 = x
SHARED_FOLD(index_plus_zero) {
    return attr_is_zero(fold_constant(fold, RHS)) ? mixed_value(op_operand(op, LHS)) : NULL;
}

// x * 1 = x, and x * 0 = 0
SHARED_FOLD(index_times_unit) {
    if (attr_is_one(fold_constant(fold, RHS)))
        return mixed_value(op_operand(op, LHS));
    return attr_is_zero(fold_constant(fold, RHS)) ? mixed_attr(fold_constant(fold, RHS)) : NULL;
}

// (x op a) op b = x op (a op b), for an associative op and constants whose result is known.
SHARED_PATTERN(index_combine_constants) {
    PlOp *inner = defining_op(op_operand(op, LHS), op->info->def);
    Number constants[2], combined;
    if (!inner || op_operand(inner, LHS) == op_value(op) ||
        op_operand(inner, LHS) == op_value(inner) ||
        !attr_as_int(value_constant(op_operand(op, RHS)), &constants[RHS].integer) ||
        !attr_as_int(value_constant(op_operand(inner, RHS)), &constants[LHS].integer) ||
        !index_evaluate_binary(op, constants, &combined))
        return false;
    PlValue *constant = BUILD_VALUE(
        builder, index_constant, .properties = ATTRS(attr_integer(type_index(), combined.integer)));
    return REPLACE(builder, op, *op->info->def,
                   .operands = VALUES(op_operand(inner, LHS), constant));
}

// Comparisons

static IntPredicate predicate_of(const PlOp *op) {
    return (IntPredicate)attr_enum_value(op_property(op, INDEX_CMP_PREDICATE));
}

static bool is_equality(IntPredicate predicate) {
    return predicate == CMPI_EQ || predicate == CMPI_NE;
}

bool index_evaluate_cmp(PlOp *op, const Number *in, Number *out) {
    Int a = in[LHS].integer, b = in[RHS].integer;
    bool holds = int_predicate_holds(predicate_of(op), a, b);
    out->integer = int_from_bool(holds);
    return holds == int_predicate_holds(predicate_of(op), narrow(a), narrow(b));
}

// The numbers from `least` up to `greatest`, in the order of signed or of unsigned ones.
typedef struct Interval {
    Int least, greatest;
    bool is_signed;
} Interval;

// Where the minimum or the maximum of a constant and anything else lies.
static Interval bounded_interval(const PlOp *op, Int bound) {
    if (op_is(op, &index_mins))
        return (Interval){int_min_signed(bound.width), bound, true};
    if (op_is(op, &index_maxs))
        return (Interval){bound, int_max_signed(bound.width), true};
    if (op_is(op, &index_minu))
        return (Interval){int_zero(bound.width), bound, false};
    return (Interval){bound, int_all_ones(bound.width), false};
}

// The predicate's answer for all of the interval against `rhs`, or null if that varies.
static PlAttr *compare_interval(IntPredicate predicate, Interval interval, Int rhs) {
    // The two orders agree on an interval whose ends have one sign.
    bool suits_both = int_is_negative(interval.least) == int_is_negative(interval.greatest);
    if (is_equality(predicate) && !int_equal(interval.least, interval.greatest)) {
        IntPredicate less = interval.is_signed ? CMPI_SLT : CMPI_ULT;
        bool is_outside = int_predicate_holds(less, rhs, interval.least) ||
                          int_predicate_holds(less, interval.greatest, rhs);
        return suits_both && is_outside ? attr_bool(predicate == CMPI_NE) : NULL;
    }
    if (!suits_both && interval.is_signed != (predicate <= CMPI_SGE))
        return NULL;
    bool holds = int_predicate_holds(predicate, interval.least, rhs);
    return holds == int_predicate_holds(predicate, interval.greatest, rhs) ? attr_bool(holds)
                                                                           : NULL;
}

// min(x, a) or max(x, a) against b is known, if a and b leave only one answer.
SHARED_FOLD(index_cmp_of_bounded) {
    PlOp *inner = value_op(op_operand(op, LHS));
    Int bound, rhs;
    if (!(op_is(inner, &index_mins) || op_is(inner, &index_maxs) || op_is(inner, &index_minu) ||
          op_is(inner, &index_maxu)) ||
        !attr_as_int(value_constant(op_operand(inner, RHS)), &bound) ||
        !attr_as_int(fold_constant(fold, RHS), &rhs))
        return NULL;
    PlAttr *answer = compare_interval(predicate_of(op), bounded_interval(inner, bound), rhs);
    PlAttr *narrow_answer =
        compare_interval(predicate_of(op), bounded_interval(inner, narrow(bound)), narrow(rhs));
    return answer == narrow_answer ? mixed_attr(answer) : NULL;
}

// Any value compares with itself as zero does.
SHARED_FOLD(index_cmp_self) {
    if (op_operand(op, LHS) != op_operand(op, RHS))
        return NULL;
    Int zero = int_zero(INDEX_WIDTH);
    return mixed_attr(attr_bool(int_predicate_holds(predicate_of(op), zero, zero)));
}

// x - y == 0 exactly when x == y. No order carries over, because the difference may wrap.
SHARED_PATTERN(index_cmp_of_difference) {
    uint32_t zero = value_equals(op_operand(op, LHS), 0) ? LHS : RHS;
    PlOp *difference = defining_op(op_operand(op, zero == LHS ? RHS : LHS), &index_sub);
    if (!difference || !is_equality(predicate_of(op)) || !value_equals(op_operand(op, zero), 0) ||
        op_operand(difference, LHS) == op_value(difference))
        return false;
    PlValue *x = op_operand(difference, LHS), *y = op_operand(difference, RHS);
    return REPLACE(builder, op, index_cmp, .operands = zero == LHS ? VALUES(y, x) : VALUES(x, y),
                   .properties = op_properties(op));
}
