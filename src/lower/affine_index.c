// Turns affine expressions, and the ops that work on the digits of an index, into arith ops.
#include "convert/conversion.h"
#include "dialect/affine/basis.h"
#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/tensor/ops.h"
#include "ir/affine/walk.h"
#include "lower/affine.h"
#include "support/stack.h"

static PlValue *binary(PlBuilder *builder, const PlOpDef *def, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(lhs, rhs));
}

static PlValue *flagged(PlBuilder *builder, const PlOpDef *def, PlValue *lhs, PlValue *rhs,
                        uint64_t overflow) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(lhs, rhs),
                       .properties = ATTRS(attr_enum(&arith_overflow, overflow)));
}

// Expressions. Every divisor is positive.

// r < 0 ? r + b : r
static PlValue *wrap_remainder(PlBuilder *builder, PlValue *remainder, PlValue *divisor,
                               PlValue *zero, uint64_t overflow) {
    PlValue *is_negative = build_cmpi(builder, CMPI_SLT, remainder, zero);
    PlValue *wrapped = flagged(builder, &arith_addi, remainder, divisor, overflow);
    return build_select(builder, is_negative, wrapped, remainder);
}

static PlValue *expand_mod(PlBuilder *builder, PlValue *lhs, PlValue *rhs) {
    PlValue *remainder = binary(builder, &arith_remsi, lhs, rhs);
    return wrap_remainder(builder, remainder, rhs, build_index_constant(builder, 0), 0);
}

// a < 0 ? -1 - (-1 - a) / b : a / b
static PlValue *expand_floor_div(PlBuilder *builder, PlValue *lhs, PlValue *rhs) {
    PlValue *zero = build_index_constant(builder, 0);
    PlValue *minus_one = build_index_constant(builder, -1);
    PlValue *is_negative = build_cmpi(builder, CMPI_SLT, lhs, zero);
    PlValue *mirrored = binary(builder, &arith_subi, minus_one, lhs);
    PlValue *dividend = build_select(builder, is_negative, mirrored, lhs);
    PlValue *quotient = binary(builder, &arith_divsi, dividend, rhs);
    PlValue *mirrored_back = binary(builder, &arith_subi, minus_one, quotient);
    return build_select(builder, is_negative, mirrored_back, quotient);
}

// a <= 0 ? a / b : (a - 1) / b + 1. mlir-opt has -(-a / b) for a / b, and so has Pleat where the
// negation cannot wrap.
static PlValue *expand_ceil_div(PlBuilder *builder, PlValue *lhs, PlValue *rhs, bool can_negate) {
    PlValue *zero = build_index_constant(builder, 0);
    PlValue *one = build_index_constant(builder, 1);
    PlValue *is_not_positive = build_cmpi(builder, CMPI_SLE, lhs, zero);
    PlValue *negated = can_negate ? binary(builder, &arith_subi, zero, lhs) : lhs;
    PlValue *decremented = binary(builder, &arith_subi, lhs, one);
    PlValue *dividend = build_select(builder, is_not_positive, negated, decremented);
    PlValue *quotient = binary(builder, &arith_divsi, dividend, rhs);
    PlValue *rounded_up = can_negate ? binary(builder, &arith_subi, zero, quotient) : quotient;
    PlValue *incremented = binary(builder, &arith_addi, quotient, one);
    return build_select(builder, is_not_positive, rounded_up, incremented);
}

// Whether it is a size, or a constant or the variable of a loop that starts at one, and is far from
// the smallest index of any target.
static bool is_far_from_smallest(PlValue *value) {
    PlOp *loop = value->kind == VALUE_ARGUMENT ? block_parent(value_block(value)) : NULL;
    if (op_is(loop, &scf_for) && value->index == 0 && !op_property(loop, SCF_FOR_IS_UNSIGNED))
        value = op_operand(loop, SCF_FOR_LOWER);
    int64_t number;
    return defining_op(value, &memref_dim) || defining_op(value, &tensor_dim) ||
           (value_as_int64(value, &number) && number > INT16_MIN);
}

PlValue *affine_expand_expr(PlBuilder *builder, AffineExpr *expr, AppliedMap applied) {
    stack_check();
    if (expr_is_constant(expr))
        return build_index_constant(builder, expr->value);
    if (!expr_is_binary(expr))
        return applied.operands.items[expr_input_index(expr, applied.map.dim_count)];
    PlValue *lhs = affine_expand_expr(builder, expr->lhs, applied);
    PlValue *rhs = affine_expand_expr(builder, expr->rhs, applied);
    switch (expr->kind) {
    case AFFINE_ADD:
        return binary(builder, &arith_addi, lhs, rhs);
    case AFFINE_MUL:
        return flagged(builder, &arith_muli, lhs, rhs, OVERFLOW_NSW);
    case AFFINE_MOD:
        return expand_mod(builder, lhs, rhs);
    case AFFINE_FLOORDIV:
        return expand_floor_div(builder, lhs, rhs);
    default:
        return expand_ceil_div(builder, lhs, rhs, is_far_from_smallest(lhs));
    }
}

Values affine_expand(PlBuilder *builder, AppliedMap applied) {
    Values values = {0};
    for (uint32_t i = 0; i < applied.map.results.count; i++)
        list_push(&values, affine_expand_expr(builder, applied.map.results.items[i], applied));
    return values;
}

static bool can_expand(AffineExpr *expr) {
    stack_check();
    if (!expr_is_binary(expr))
        return true;
    bool divides = expr->kind != AFFINE_ADD && expr->kind != AFFINE_MUL;
    if (divides && expr_is_constant(expr->rhs) && expr->rhs->value < 1)
        return false;
    return can_expand(expr->lhs) && can_expand(expr->rhs);
}

bool affine_can_expand(AffineMap map) {
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (!can_expand(map.results.items[i]))
            return decline("its map divides by a constant that is not positive");
    }
    return true;
}

// Digits

// What one step of each digit but the last is worth. False if that overflows.
static bool build_strides(PlBuilder *builder, PlOp *op, uint64_t overflow, Values *strides) {
    Mixeds basis = affine_basis(op);
    PlValue *dynamic_part = NULL;
    int64_t static_part = 1;
    list_fill(strides, basis.count - 1, NULL);
    for (uint32_t i = basis.count - 1; i > 0; i--) {
        PlValue *size = mixed_as_value(basis.items[i]);
        if (size && dynamic_part)
            dynamic_part = flagged(builder, &arith_muli, dynamic_part, size, overflow);
        else if (size)
            dynamic_part = size;
        else if (!checked_mul(static_part, attr_int64(mixed_as_attr(basis.items[i])), &static_part))
            return decline("the product of its basis overflows");

        PlValue *stride = dynamic_part;
        if (!dynamic_part || static_part != 1)
            stride = build_index_constant(builder, static_part);
        if (dynamic_part && static_part != 1)
            stride = flagged(builder, &arith_muli, dynamic_part, stride, overflow);
        list_set(strides, i - 1, stride);
    }
    return true;
}

// Each digit is (number mod the stride before it) / its own stride.
SHARED_PATTERN_WITH(expand_delinearize, .root = "affine.delinearize_index") {
    Values strides = {0};
    if (op->result_count < 2 || !build_strides(builder, op, OVERFLOW_NSW | OVERFLOW_NUW, &strides))
        return false;
    PlValue *number = op_operand(op, 0);
    PlValue *zero = build_index_constant(builder, 0);
    Values digits = VALUES(binary(builder, &arith_floordivsi, number, strides.items[0]));
    for (uint32_t i = 0; i < strides.count; i++) {
        PlValue *digit = binary(builder, &arith_remsi, number, strides.items[i]);
        digit = wrap_remainder(builder, digit, strides.items[i], zero, OVERFLOW_NSW);
        if (i + 1 < strides.count)
            digit = binary(builder, &arith_divsi, digit, strides.items[i + 1]);
        list_push(&digits, digit);
    }
    op_replace(op, digits);
    return true;
}

// How many of the loops around `user` the value does not change in.
static int64_t invariant_depth(PlValue *value, PlOp *user) {
    int64_t depth = 0;
    for (PlOp *loop = op_enclosing_with(user, PL_LOOP);
         loop && !value_is_defined_inside(value, loop); loop = op_enclosing_with(loop, PL_LOOP))
        depth++;
    return depth;
}

// The terms that are invariant in the most loops are added first, so that their sum can be hoisted.
static PlValue *build_hoistable_sum(PlBuilder *builder, PlOp *op, Values digits, Values terms) {
    Ints keys = {0};
    for (uint32_t i = 0; i < terms.count; i++)
        list_push(&keys, (INT32_MAX - invariant_depth(digits.items[i], op)) * terms.count + i);
    keys = ints_sorted(keys);
    PlValue *sum = NULL;
    for (uint32_t i = 0; i < keys.count; i++) {
        PlValue *term = terms.items[keys.items[i] % terms.count];
        sum = sum ? flagged(builder, &arith_addi, sum, term, OVERFLOW_NSW) : term;
    }
    return sum ? sum : build_index_constant(builder, 0);
}

// The sum of each digit times its stride.
SHARED_PATTERN_WITH(expand_linearize, .root = "affine.linearize_index") {
    Values digits = affine_digits(op);
    Values strides = {0};
    uint64_t overflow = OVERFLOW_NSW | (linearize_is_disjoint(op) ? OVERFLOW_NUW : 0);
    if (digits.count > 0 && !build_strides(builder, op, overflow, &strides))
        return false;
    Values terms = list_copy(digits);
    for (uint32_t i = 0; i < strides.count; i++) {
        list_set(&terms, i,
                 flagged(builder, &arith_muli, digits.items[i], strides.items[i], OVERFLOW_NSW));
    }
    op_replace_with(op, build_hoistable_sum(builder, op, digits, terms));
    return true;
}
