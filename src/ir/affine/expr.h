// Affine expressions, and the maps and sets that are made of them. map.h works on them.
#pragma once

#include "ir/lists.h"

typedef enum AffineKind {
    AFFINE_ADD,
    AFFINE_MUL,
    AFFINE_MOD,
    AFFINE_FLOORDIV,
    AFFINE_CEILDIV,
    AFFINE_CONSTANT,
    AFFINE_DIM,
    AFFINE_SYMBOL,
} AffineKind;

enum { FIRST_INPUTS = 32 };

// Immutable and unique in its context.
typedef const struct AffineExprStorage AffineExpr;

struct AffineExprStorage {
    AffineKind kind;
    uint32_t size;  // the number of nodes, as a tree; saturates
    uint16_t depth; // saturates
    bool has_dims;
    bool has_divisions; // or remainders
    // A dimension or symbol is multiplied by, or is in the divisor of, more than a constant.
    bool is_semi_affine;
    uint32_t first_dims, first_symbols; // a bit for each that it uses
    uint64_t divisor; // the largest number that is known to divide it; 0 if it is zero
    int64_t value;    // a constant, or the position of a dimension or symbol
    AffineExpr *lhs, *rhs;
    _Atomic(AffineExpr *) simplified; // the cache of expr_simplify
};

typedef LIST(AffineExpr *) AffineExprs;
#define EXPRS(...) LIST_OF(AffineExprs, AffineExpr *, __VA_ARGS__)

// Maps and sets are plain values, with their lists in scratch memory or in an attribute.
typedef struct AffineMap {
    AffineExprs results;
    uint32_t dim_count;
    uint32_t symbol_count;
} AffineMap;

// The points where each result of `constraints` is zero, or, if not an equality, at least zero.
typedef struct IntegerSet {
    AffineMap constraints;
    Bools is_equality;
} IntegerSet;

AffineExpr *expr_constant(int64_t value);
AffineExpr *expr_dim(uint32_t position);
AffineExpr *expr_symbol(uint32_t position);
// These simplify as MLIR's constructors do, since that shows in the text.
AffineExpr *expr_binary(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_add(AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_sub(AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_mul(AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_negate(AffineExpr *expr);
AffineExpr *expr_mod(AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_floor_div(AffineExpr *lhs, AffineExpr *rhs);
AffineExpr *expr_ceil_div(AffineExpr *lhs, AffineExpr *rhs);

static inline bool expr_is_binary(AffineExpr *expr) {
    return expr->kind <= AFFINE_CEILDIV;
}

static inline bool expr_is_constant(AffineExpr *expr) {
    return expr->kind == AFFINE_CONSTANT;
}

static inline bool expr_equals(AffineExpr *expr, int64_t value) {
    return expr_is_constant(expr) && expr->value == value;
}

// Whether `expr` is a multiple of `factor`, whatever its dimensions and symbols are.
bool expr_is_multiple_of(AffineExpr *expr, int64_t factor);

AffineMap affine_map_identity(uint32_t dim_count);
bool affine_map_is_identity(AffineMap map);
