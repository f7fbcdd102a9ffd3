// Simplifies a map by the ranges of the induction variables that it is applied to.
#include "dialect/affine/compose.h"
#include "ir/affine/sum.h"
#include "ir/affine/walk.h"
#include "support/stack.h"

// Bounding a dividend walks it again for each division around it.
enum { LARGEST_BOUNDED = 1 << 8 };

typedef struct Bound {
    bool is_known;
    int64_t value;
} Bound;

// Both ends are included.
typedef struct Interval {
    Bound low, high;
} Interval;

static Bound known(int64_t value) {
    return (Bound){true, value};
}

static bool is_bounded(Interval interval) {
    return interval.low.is_known && interval.high.is_known;
}

// The affine.for whose variable a dimension or symbol stands for, or null.
static PlOp *loop_of_input(AffineExpr *expr, const AppliedMap *applied) {
    if (expr->kind != AFFINE_DIM && expr->kind != AFFINE_SYMBOL)
        return NULL;
    PlValue *operand = applied->operands.items[expr_input_index(expr, applied->map.dim_count)];
    PlOp *loop = affine_loop_of(operand);
    return op_is(loop, &affine_for) && attr_int64(op_property(loop, AFFINE_FOR_STEP)) > 0 ? loop
                                                                                          : NULL;
}

static Bound constant_bound(PlOp *loop, uint32_t property) {
    AffineMap map = op_property(loop, property)->map;
    return affine_map_is_single_constant(map) ? known(map.results.items[0]->value) : (Bound){0};
}

static Interval interval_of_loop(PlOp *loop) {
    if (!loop)
        return (Interval){0};
    Bound low = constant_bound(loop, AFFINE_FOR_LOWER_MAP);
    Bound high = constant_bound(loop, AFFINE_FOR_UPPER_MAP);
    high.is_known = high.is_known && checked_sub(high.value, 1, &high.value);
    int64_t span;
    if (low.is_known && high.is_known && checked_sub(high.value, low.value, &span))
        high.value -= span % attr_int64(op_property(loop, AFFINE_FOR_STEP));
    return (Interval){low, high};
}

// total + bound * coefficient
static Bound add_multiple(Bound total, Bound bound, int64_t coefficient) {
    int64_t product;
    total.is_known = total.is_known && bound.is_known &&
                     checked_mul(bound.value, coefficient, &product) &&
                     checked_add(total.value, product, &total.value);
    return total;
}

static Interval interval_of_linear(AffineExpr *expr, const AppliedMap *applied) {
    AffineSum sum;
    if (!expr_as_sum(expr, &sum) || sum.has_locals)
        return (Interval){0};
    Interval total = {known(sum.constant), known(sum.constant)};
    for (uint32_t i = 0; i < sum.terms.count; i++) {
        AffineTerm term = sum.terms.items[i];
        Interval factor = interval_of_loop(loop_of_input(term.factor, applied));
        if (term.coefficient < 0)
            SWAP(factor.low, factor.high);
        total.low = add_multiple(total.low, factor.low, term.coefficient);
        total.high = add_multiple(total.high, factor.high, term.coefficient);
    }
    return total;
}

static Interval divided(Interval interval, AffineKind kind, int64_t divisor) {
    bool (*divide)(int64_t, int64_t, int64_t *) =
        kind == AFFINE_CEILDIV ? checked_ceil_div : checked_floor_div;
    divide(interval.low.value, divisor, &interval.low.value);
    divide(interval.high.value, divisor, &interval.high.value);
    return interval;
}

static bool is_one_value(Interval interval) {
    return is_bounded(interval) && interval.low.value == interval.high.value;
}

static bool divides_by_positive_constant(AffineExpr *expr) {
    bool divides =
        expr->kind == AFFINE_MOD || expr->kind == AFFINE_FLOORDIV || expr->kind == AFFINE_CEILDIV;
    return divides && expr_is_constant(expr->rhs) && expr->rhs->value > 0;
}

static Interval interval_of(AffineExpr *expr, const AppliedMap *applied) {
    stack_check();
    if (expr->size > LARGEST_BOUNDED)
        return (Interval){0};
    if (!divides_by_positive_constant(expr))
        return interval_of_linear(expr, applied);
    int64_t divisor = expr->rhs->value;
    Interval dividend = interval_of(expr->lhs, applied);
    Interval quotient = divided(dividend, expr->kind, divisor);
    if (expr->kind != AFFINE_MOD)
        return quotient;
    if (!is_one_value(quotient))
        return (Interval){known(0), known(divisor - 1)};
    checked_mod(dividend.low.value, divisor, &dividend.low.value);
    checked_mod(dividend.high.value, divisor, &dividend.high.value);
    return dividend;
}

// Divisions

static uint64_t known_divisor(AffineExpr *expr, const AppliedMap *applied) {
    PlOp *loop = loop_of_input(expr, applied);
    if (!loop)
        return expr->divisor;
    uint64_t divisor = (uint64_t)attr_int64(op_property(loop, AFFINE_FOR_STEP));
    AffineExprs starts = op_property(loop, AFFINE_FOR_LOWER_MAP)->map.results;
    for (uint32_t i = 0; i < starts.count; i++)
        divisor = greatest_common_divisor(divisor, starts.items[i]->divisor);
    return divisor;
}

// Whether a constant or an induction variable lies in [0, limit).
static bool is_below(AffineExpr *expr, uint64_t limit, const AppliedMap *applied) {
    if (expr_is_constant(expr))
        return expr->value >= 0 && (uint64_t)expr->value < limit;
    PlOp *loop = loop_of_input(expr, applied);
    if (!loop || limit == 0)
        return false;
    Bound start = constant_bound(loop, AFFINE_FOR_LOWER_MAP);
    Bound end = constant_bound(loop, AFFINE_FOR_UPPER_MAP);
    return start.is_known && start.value >= 0 && end.is_known &&
           (end.value < 0 || (uint64_t)end.value <= limit);
}

// For a dividend that is a multiple of k plus a rest in [0, k): the rest does not reach the next
// multiple of a divisor that k divides, and is all that a divisor of k leaves.
static AffineExpr *divide_split_sum(AffineExpr *division, const AppliedMap *applied) {
    AffineExpr *multiple = division->lhs->lhs;
    AffineExpr *rest = division->lhs->rhs;
    if (!is_below(rest, known_divisor(multiple, applied), applied))
        SWAP(multiple, rest);
    uint64_t unit = known_divisor(multiple, applied);
    uint64_t divisor = (uint64_t)division->rhs->value;
    if (!is_below(rest, unit, applied))
        return division;
    if (division->kind == AFFINE_FLOORDIV && divisor % unit == 0)
        return expr_floor_div(multiple, division->rhs);
    if (division->kind == AFFINE_MOD && unit % divisor == 0)
        return expr_mod(rest, division->rhs);
    return division;
}

static AffineExpr *simplify_division(AffineExpr *division, const AppliedMap *applied) {
    AffineExpr *dividend = division->lhs;
    int64_t divisor = division->rhs->value;
    Interval quotient = divided(interval_of(dividend, applied), division->kind, divisor);
    if (is_one_value(quotient) && division->kind != AFFINE_MOD)
        return expr_constant(quotient.low.value);
    if (is_one_value(quotient) && quotient.low.value == 0)
        return dividend;
    if (division->kind == AFFINE_MOD && known_divisor(dividend, applied) % (uint64_t)divisor == 0)
        return expr_constant(0);
    return dividend->kind == AFFINE_ADD ? divide_split_sum(division, applied) : division;
}

static AffineExpr *simplify_divisions(Map *done, AffineExpr *expr, const AppliedMap *applied) {
    if (!expr->has_divisions)
        return expr;
    stack_check();
    AffineExpr *result = expr_recall(done, expr);
    if (result)
        return result;
    AffineExpr *lhs = simplify_divisions(done, expr->lhs, applied);
    AffineExpr *rhs = simplify_divisions(done, expr->rhs, applied);
    result = expr_with_operands(expr, lhs, rhs);
    if (divides_by_positive_constant(result))
        result = simplify_division(result, applied);
    return expr_remember(done, expr, result);
}

AffineMap simplify_divisions_by_ranges(AppliedMap applied) {
    AffineMap map = affine_map_slice(applied.map, 0, applied.map.results.count);
    Map done = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *result = simplify_divisions(&done, map.results.items[i], &applied);
        if (result != map.results.items[i])
            list_set(&map.results, i, result);
    }
    return map;
}

// Minima and maxima

// Whether `a` is at least as good as `b` everywhere. Of two equal constants the first wins.
static bool beats(Interval a, Interval b, bool is_a_first, bool is_max) {
    Bound above = is_max ? a.low : b.low;
    Bound below = is_max ? b.high : a.high;
    if (!above.is_known || !below.is_known || above.value < below.value)
        return false;
    return above.value > below.value || is_a_first || !is_one_value(a) || !is_one_value(b);
}

AffineMap simplify_extremum_by_ranges(AppliedMap applied, bool is_max) {
    AffineExprs results = applied.map.results;
    if (applied.operands.count == 0)
        return applied.map;
    Interval *intervals = SCRATCH(Interval, results.count);
    for (uint32_t i = 0; i < results.count; i++)
        intervals[i] = interval_of(results.items[i], &applied);

    AffineMap kept = affine_map_slice(applied.map, 0, 0);
    for (uint32_t i = 0; i < results.count; i++) {
        bool is_beaten = false;
        for (uint32_t j = 0; j < results.count && !is_beaten; j++)
            is_beaten = j != i && beats(intervals[j], intervals[i], j < i, is_max);
        if (!is_beaten)
            list_push(&kept.results, is_one_value(intervals[i])
                                         ? expr_constant(intervals[i].low.value)
                                         : results.items[i]);
    }
    // Under a loop that never runs, intervals are empty, and each may beat the other.
    return kept.results.count > 0 ? kept : applied.map;
}
