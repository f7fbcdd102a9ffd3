// For code that recurses over affine expressions. Shared subexpressions make a tree exponentially
// larger than its nodes, so a walk remembers its answer for each subexpression that is not small.
#pragma once

#include "ir/affine/map.h"
#include "support/map.h"

static inline bool expr_is_worth_remembering(AffineExpr *expr) {
    enum { LARGEST_WALKED_AS_TREE = 32 };
    return expr->size > LARGEST_WALKED_AS_TREE;
}

// What was remembered for the expression, or null.
static inline AffineExpr *expr_recall(const Map *answers, AffineExpr *expr) {
    return expr_is_worth_remembering(expr) ? map_get(answers, expr) : NULL;
}

// Returns `answer`.
static inline AffineExpr *expr_remember(Map *answers, AffineExpr *expr, AffineExpr *answer) {
    if (expr_is_worth_remembering(expr))
        map_put(answers, expr, answer);
    return answer;
}

// The same operation on these operands.
static inline AffineExpr *expr_with_operands(AffineExpr *expr, AffineExpr *lhs, AffineExpr *rhs) {
    return lhs == expr->lhs && rhs == expr->rhs ? expr : expr_binary(expr->kind, lhs, rhs);
}

// The place of a dimension or symbol among the inputs of its map.
static inline uint32_t expr_input_index(AffineExpr *expr, uint32_t dim_count) {
    return (uint32_t)expr->value + (expr->kind == AFFINE_SYMBOL ? dim_count : 0);
}
