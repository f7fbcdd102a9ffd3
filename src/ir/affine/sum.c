// Flattens an affine expression into a sum of terms.
#include "ir/affine/sum.h"

#include "ir/affine/walk.h"
#include "support/checked.h"
#include "support/stack.h"

enum { COLUMN_CLASS_SHIFT = 32 };
typedef enum ColumnClass { DIM_COLUMNS, SYMBOL_COLUMNS, LOCAL_COLUMNS } ColumnClass;

typedef struct Flattener {
    Map locals; // factor -> its column
    Map done;   // expression -> its AffineSum
} Flattener;

static uint64_t column_at(ColumnClass group, uint64_t position) {
    return (uint64_t)group << COLUMN_CLASS_SHIFT | position;
}

static AffineSum sum_of_factor(AffineExpr *factor, uint64_t column) {
    AffineTerm *term = SCRATCH(AffineTerm, 1);
    *term = (AffineTerm){factor, 1, column};
    return (AffineSum){.terms = {.items = term, .count = 1}};
}

// Local factors are ordered as they are first met.
static AffineSum sum_of_local(Flattener *flattener, AffineExpr *factor) {
    MapEntry *entry = map_entry(&flattener->locals, factor);
    if (entry->number == 0)
        entry->number = column_at(LOCAL_COLUMNS, flattener->locals.count);
    return sum_of_factor(factor, entry->number);
}

AffineExpr *expr_of_sum(AffineSum sum) {
    AffineExpr *expr = NULL;
    for (uint32_t i = 0; i < sum.terms.count; i++) {
        AffineTerm term = sum.terms.items[i];
        AffineExpr *multiple = term.coefficient == 1
                                   ? term.factor
                                   : expr_mul(term.factor, expr_constant(term.coefficient));
        expr = expr ? expr_add(expr, multiple) : multiple;
    }
    if (!expr)
        return expr_constant(sum.constant);
    return sum.constant == 0 ? expr : expr_add(expr, expr_constant(sum.constant));
}

// result = a + b * scale
static bool add_multiple(AffineSum a, AffineSum b, int64_t scale, AffineSum *result) {
    *result = (AffineSum){0};
    list_reserve(&result->terms, (size_t)a.terms.count + b.terms.count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < b.terms.count; i++) {
        AffineTerm term = b.terms.items[i];
        if (!checked_mul(term.coefficient, scale, &term.coefficient))
            return false;
        for (; next < a.terms.count && a.terms.items[next].column <= term.column; next++) {
            AffineTerm other = a.terms.items[next];
            if (other.column < term.column)
                list_push(&result->terms, other);
            else if (!checked_add(term.coefficient, other.coefficient, &term.coefficient))
                return false;
        }
        if (term.coefficient != 0)
            list_push(&result->terms, term);
    }
    for (; next < a.terms.count; next++)
        list_push(&result->terms, a.terms.items[next]);
    return checked_mul(b.constant, scale, &result->constant) &&
           checked_add(a.constant, result->constant, &result->constant);
}

// Divides the sum and the positive divisor by all that they have in common.
static AffineSum cancel_common_divisor(AffineSum sum, int64_t *divisor) {
    uint64_t common = greatest_common_divisor((uint64_t)*divisor, magnitude_of(sum.constant));
    for (uint32_t i = 0; i < sum.terms.count; i++)
        common = greatest_common_divisor(common, magnitude_of(sum.terms.items[i].coefficient));
    if (common == 1)
        return sum;
    AffineSum reduced = {.constant = sum.constant / (int64_t)common};
    for (uint32_t i = 0; i < sum.terms.count; i++) {
        AffineTerm term = sum.terms.items[i];
        term.coefficient /= (int64_t)common;
        list_push(&reduced.terms, term);
    }
    *divisor /= (int64_t)common;
    return reduced;
}

static AffineSum quotient(Flattener *flattener, AffineKind kind, AffineSum dividend,
                          int64_t divisor) {
    dividend = cancel_common_divisor(dividend, &divisor);
    if (divisor == 1)
        return dividend;
    return sum_of_local(flattener,
                        expr_binary(kind, expr_of_sum(dividend), expr_constant(divisor)));
}

static bool combine(Flattener *flattener, AffineExpr *expr, AffineSum lhs, AffineSum rhs,
                    AffineSum *sum) {
    if (expr->kind == AFFINE_ADD)
        return add_multiple(lhs, rhs, 1, sum);
    if (!expr_is_constant(expr->rhs)) {
        *sum = sum_of_local(flattener, expr_binary(expr->kind, expr_of_sum(lhs), expr_of_sum(rhs)));
        return true;
    }
    int64_t constant = rhs.constant;
    if (expr->kind == AFFINE_MUL)
        return add_multiple((AffineSum){0}, lhs, constant, sum);
    if (constant < 1)
        return false;
    // x mod c = x - (x floordiv c) * c
    if (expr->kind == AFFINE_MOD)
        return add_multiple(lhs, quotient(flattener, AFFINE_FLOORDIV, lhs, constant), -constant,
                            sum);
    *sum = quotient(flattener, expr->kind, lhs, constant);
    return true;
}

static AffineSum sum_of_leaf(AffineExpr *leaf) {
    if (expr_is_constant(leaf))
        return (AffineSum){.constant = leaf->value};
    ColumnClass group = leaf->kind == AFFINE_DIM ? DIM_COLUMNS : SYMBOL_COLUMNS;
    return sum_of_factor(leaf, column_at(group, (uint64_t)leaf->value));
}

static bool flatten(Flattener *flattener, AffineExpr *expr, AffineSum *sum) {
    stack_check();
    if (!expr_is_binary(expr)) {
        *sum = sum_of_leaf(expr);
        return true;
    }
    bool is_remembered = expr_is_worth_remembering(expr);
    const AffineSum *known = is_remembered ? map_get(&flattener->done, expr) : NULL;
    if (known) {
        *sum = *known;
        return true;
    }
    AffineSum lhs;
    AffineSum rhs;
    if (!flatten(flattener, expr->lhs, &lhs) || !flatten(flattener, expr->rhs, &rhs) ||
        !combine(flattener, expr, lhs, rhs, sum))
        return false;
    if (is_remembered)
        map_put(&flattener->done, expr, list_duplicate(sum, sizeof *sum));
    return true;
}

bool expr_as_sum(AffineExpr *expr, AffineSum *sum) {
    Flattener flattener = {0};
    if (!flatten(&flattener, expr, sum))
        return false;
    sum->has_locals = flattener.locals.count > 0;
    return true;
}
