// Puts an affine expression in its simplest form, which each expression remembers.
#include <stdlib.h>

#include "ir/affine/sum.h"
#include "ir/affine/walk.h"
#include "support/stack.h"

// The rules for division by a symbol walk their dividend as a tree.
enum { LARGEST_DIVIDEND = 1 << 10 };

// Division by a symbol

// The q for which `expr` is exactly q * symbol, or null.
static AffineExpr *exact_quotient(AffineExpr *expr, AffineExpr *symbol) {
    stack_check();
    if (expr == symbol)
        return expr_constant(1);
    if (!expr_is_binary(expr))
        return expr_equals(expr, 0) ? expr : NULL;
    if (expr->kind == AFFINE_FLOORDIV || expr->kind == AFFINE_CEILDIV)
        return NULL;
    AffineExpr *lhs = exact_quotient(expr->lhs, symbol);
    AffineExpr *rhs = exact_quotient(expr->rhs, symbol);
    if (expr->kind != AFFINE_MUL)
        return lhs && rhs ? expr_binary(expr->kind, lhs, rhs) : NULL;
    if (lhs)
        return expr_mul(lhs, expr->rhs);
    return rhs ? expr_mul(expr->lhs, rhs) : NULL;
}

// `expr <kind> symbol` without that division, or null. Two divisions that round the same way
// commute, and an exact multiple leaves a sum; but two rounded terms may add up to one more.
static AffineExpr *rounded_quotient(AffineKind kind, AffineExpr *expr, AffineExpr *symbol) {
    stack_check();
    AffineExpr *exact = exact_quotient(expr, symbol);
    if (exact || !expr_is_binary(expr))
        return exact;
    if (expr->kind == kind) {
        AffineExpr *inner = rounded_quotient(kind, expr->lhs, symbol);
        return inner ? expr_binary(kind, inner, expr->rhs) : NULL;
    }
    if (expr->kind != AFFINE_ADD ||
        !(exact_quotient(expr->lhs, symbol) || exact_quotient(expr->rhs, symbol)))
        return NULL;
    AffineExpr *lhs = rounded_quotient(kind, expr->lhs, symbol);
    AffineExpr *rhs = rounded_quotient(kind, expr->rhs, symbol);
    return lhs && rhs ? expr_add(lhs, rhs) : NULL;
}

// Whether a term of `part` is a remainder `x mod modulus` for which `whole` is x minus it.
static bool subtracts_own_remainder(AffineExpr *whole, AffineExpr *part, AffineExpr *modulus) {
    stack_check();
    if (part->kind == AFFINE_ADD)
        return subtracts_own_remainder(whole, part->lhs, modulus) ||
               subtracts_own_remainder(whole, part->rhs, modulus);
    if (part->kind != AFFINE_MUL || !expr_equals(part->rhs, -1))
        return false;
    AffineExpr *remainder = part->lhs;
    if (remainder->kind != AFFINE_MOD || remainder->rhs != modulus)
        return false;
    AffineSum difference;
    return expr_as_sum(expr_sub(expr_add(whole, remainder), remainder->lhs), &difference) &&
           difference.terms.count == 0 && difference.constant == 0;
}

// What the division amounts to if its divisor is known to cancel, or null.
static AffineExpr *cancelled_division(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    if (kind == AFFINE_ADD || kind == AFFINE_MUL || lhs->size > LARGEST_DIVIDEND)
        return NULL;
    bool is_by_symbol = rhs->kind == AFFINE_SYMBOL;
    if (kind != AFFINE_MOD)
        return is_by_symbol ? rounded_quotient(kind, lhs, rhs) : NULL;
    bool is_multiple =
        subtracts_own_remainder(lhs, lhs, rhs) || (is_by_symbol && exact_quotient(lhs, rhs));
    return is_multiple ? expr_constant(0) : NULL;
}

static AffineExpr *cancel_divisions(Map *done, AffineExpr *expr) {
    stack_check();
    if (!expr_is_binary(expr))
        return expr;
    AffineExpr *result = expr_recall(done, expr);
    if (result)
        return result;
    AffineExpr *lhs = cancel_divisions(done, expr->lhs);
    AffineExpr *rhs = cancel_divisions(done, expr->rhs);
    result = cancelled_division(expr->kind, lhs, rhs);
    return expr_remember(done, expr, result ? result : expr_with_operands(expr, lhs, rhs));
}

// The order of a semi-affine sum: d0 + d0 * s0 + s0 + d1 + d1 * s1 + s1, then compound factors.

typedef enum TermGroup {
    GROUP_DIM,
    GROUP_DIM_BY_CONSTANT,
    GROUP_DIM_BY_SYMBOL,
    GROUP_SYMBOL,
} TermGroup;

enum { PLACE_KEY_COUNT = 3 };
typedef struct TermPlace {
    int64_t keys[PLACE_KEY_COUNT];
} TermPlace;

static bool is_input(AffineExpr *expr) {
    return expr->kind == AFFINE_DIM || expr->kind == AFFINE_SYMBOL;
}

static TermPlace place_of(const AffineTerm *term) {
    AffineExpr *factor = term->factor;
    int64_t column = (int64_t)term->column;
    bool is_simple = expr_is_binary(factor) && is_input(factor->lhs) && factor->rhs->size == 1;
    AffineExpr *input = is_simple ? factor->lhs : factor;
    if (!is_input(input))
        return (TermPlace){{INT64_MAX, 0, column}};
    if (input->kind == AFFINE_SYMBOL)
        return (TermPlace){{input->value, GROUP_SYMBOL, column}};
    if (!is_simple)
        return (TermPlace){{input->value, GROUP_DIM, column}};
    if (expr_is_constant(factor->rhs))
        return (TermPlace){{input->value, GROUP_DIM_BY_CONSTANT, -column}};
    int64_t symbol_then_column = factor->rhs->value << 31 | (column & INT32_MAX);
    return (TermPlace){{input->value, GROUP_DIM_BY_SYMBOL, symbol_then_column}};
}

static int compare_places(const void *a, const void *b) {
    TermPlace left = place_of(a);
    TermPlace right = place_of(b);
    for (int i = 0; i < PLACE_KEY_COUNT; i++) {
        if (left.keys[i] != right.keys[i])
            return left.keys[i] < right.keys[i] ? -1 : 1;
    }
    return 0;
}

static AffineExpr *simplest_form(AffineExpr *expr) {
    if (expr->is_semi_affine)
        expr = cancel_divisions(&(Map){0}, expr);
    AffineSum sum;
    if (!expr_as_sum(expr, &sum))
        return expr;
    AffineExpr *flat = expr_of_sum(sum);
    if (!expr->is_semi_affine || flat == expr || sum.terms.count < 2)
        return flat;
    qsort(LIST_SLOTS(sum.terms), sum.terms.count, sizeof(AffineTerm), compare_places);
    return expr_of_sum(sum);
}

AffineExpr *expr_simplify(AffineExpr *expr) {
    if (!expr_is_binary(expr))
        return expr;
    // Threads that race here store the same answer.
    struct AffineExprStorage *storage = (struct AffineExprStorage *)expr;
    AffineExpr *simplified = atomic_load_explicit(&storage->simplified, memory_order_acquire);
    if (!simplified) {
        simplified = simplest_form(expr);
        atomic_store_explicit(&storage->simplified, simplified, memory_order_release);
    }
    return simplified;
}

AffineMap affine_map_simplify(AffineMap map) {
    map.results = list_take(map.results, map.results.count);
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *simplified = expr_simplify(map.results.items[i]);
        if (simplified != map.results.items[i])
            list_set(&map.results, i, simplified);
    }
    return map;
}
