// Affine arithmetic is taken to wrap, as its lowering does.
#include "dialect/affine/ops.h"
#include "support/stack.h"
#include "transform/ranges/methods.h"

typedef struct Inputs {
    const IntRange *ranges;
    uint32_t dim_count;
    Map known; // an expression -> its range, since expressions share their parts
} Inputs;

static IntRange range_of_modulus(IntRange a, IntRange b) {
    IntRange remainder = range_rem_signed(a, b);
    if (b.signed_min < 1)
        return range_full(INDEX_WIDTH);
    return remainder.signed_min >= 0 ? remainder
                                     : range_of_signed(INDEX_WIDTH, 0, b.signed_max - 1);
}

static IntRange combine(AffineKind kind, IntRange a, IntRange b) {
    if (kind == AFFINE_ADD || kind == AFFINE_MUL)
        return (kind == AFFINE_ADD ? range_add : range_mul)(a, b, 0);
    if (kind == AFFINE_MOD)
        return range_of_modulus(a, b);
    if (b.signed_min < 1)
        return range_full(INDEX_WIDTH);
    return (kind == AFFINE_FLOORDIV ? range_floor_div_signed : range_ceil_div_signed)(a, b);
}

static IntRange range_of_expr(AffineExpr *expr, Inputs *inputs) {
    if (expr_is_constant(expr))
        return range_of_signed(INDEX_WIDTH, expr->value, expr->value);
    if (!expr_is_binary(expr))
        return inputs->ranges[expr->value + (expr->kind == AFFINE_SYMBOL ? inputs->dim_count : 0)];
    IntRange *range = map_get(&inputs->known, expr);
    if (range)
        return *range;
    if (stack_is_low())
        return range_full(INDEX_WIDTH);
    range = SCRATCH(IntRange, 1);
    *range = range_of_expr(expr->lhs, inputs);
    *range = combine(expr->kind, *range, range_of_expr(expr->rhs, inputs));
    map_put(&inputs->known, expr, range);
    return *range;
}

// Of the greatest or the least result.
static IntRange range_of_map(AffineMap map, const IntRange *operands, bool takes_greatest) {
    Inputs inputs = {operands, map.dim_count};
    IntRange range = range_full(INDEX_WIDTH);
    for (uint32_t i = 0; i < map.results.count; i++) {
        IntRange result = range_of_expr(map.results.items[i], &inputs);
        range = i == 0 ? result : (takes_greatest ? range_smax : range_smin)(range, result);
    }
    return range;
}

// apply, min and max
RANGES(apply_map) {
    *range = range_of_map(op_property(op, AFFINE_MAP)->map, operands, op_is(op, &affine_max));
    return true;
}

RANGES(for_counter) {
    if (value_op(value) || value->index > 0)
        return false;
    const IntRange *upper_operands = operands + op_group_range(op, AFFINE_FOR_UPPER_OPERANDS).start;
    int64_t step = attr_int64(op_property(op, AFFINE_FOR_STEP));
    *range = range_of_counter(
        range_of_map(op_property(op, AFFINE_FOR_LOWER_MAP)->map, operands, true),
        range_of_map(op_property(op, AFFINE_FOR_UPPER_MAP)->map, upper_operands, false),
        range_of_signed(INDEX_WIDTH, step, step), true);
    return true;
}

const Attachment affine_ranges[] = {
    {&affine_apply, &apply_map},
    {&affine_min, &apply_map},
    {&affine_max, &apply_map},
    {&affine_for, &for_counter},
    {0},
};
