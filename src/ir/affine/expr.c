// Makes affine expressions unique, and simplifies each new one by looking a few levels into it.
// Which rules apply, and in what order, is part of the text format.
#include "ir/affine/expr.h"

#include "ir/context.h"
#include "support/checked.h"
#include "support/hash.h"
#include "support/stack.h"

// Dividing a sum term by term visits it as a tree, however much of it is shared.
enum { LARGEST_DISTRIBUTED = 1 << 14 };

typedef struct AffineExprStorage ExprKey;

static bool expr_matches(const void *object, const void *key) {
    AffineExpr *a = object;
    AffineExpr *b = key;
    return a->kind == b->kind && a->value == b->value && a->lhs == b->lhs && a->rhs == b->rhs;
}

static uint64_t known_divisor(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    if (kind == AFFINE_ADD || kind == AFFINE_MOD)
        return greatest_common_divisor(lhs->divisor, rhs->divisor);
    if (kind == AFFINE_MUL) {
        uint64_t product;
        bool overflows = __builtin_mul_overflow(lhs->divisor, rhs->divisor, &product);
        return overflows ? MAX(lhs->divisor, rhs->divisor) : product;
    }
    bool is_exact = expr_is_constant(rhs) && rhs->value != 0 && lhs->divisor % rhs->divisor == 0;
    return is_exact ? lhs->divisor / rhs->divisor : 1;
}

static void summarize_leaf(ExprKey *expr) {
    expr->size = 1;
    expr->depth = 1;
    expr->has_dims = expr->kind == AFFINE_DIM;
    if (!expr_is_constant(expr) && expr->value < FIRST_INPUTS)
        *(expr->has_dims ? &expr->first_dims : &expr->first_symbols) = 1U << expr->value;
    expr->divisor = expr_is_constant(expr) ? magnitude_of(expr->value) : 1;
}

static void summarize_binary(ExprKey *expr) {
    AffineExpr *lhs = expr->lhs;
    AffineExpr *rhs = expr->rhs;
    bool is_linear = expr->kind == AFFINE_ADD || expr_is_constant(rhs) ||
                     (expr->kind == AFFINE_MUL && expr_is_constant(lhs));
    expr->size = (uint32_t)MIN((uint64_t)lhs->size + rhs->size + 1, UINT32_MAX);
    expr->depth = (uint16_t)MIN(MAX(lhs->depth, rhs->depth) + 1, UINT16_MAX);
    expr->has_dims = lhs->has_dims || rhs->has_dims;
    expr->first_dims = lhs->first_dims | rhs->first_dims;
    expr->first_symbols = lhs->first_symbols | rhs->first_symbols;
    expr->has_divisions = (expr->kind != AFFINE_ADD && expr->kind != AFFINE_MUL) ||
                          lhs->has_divisions || rhs->has_divisions;
    expr->is_semi_affine = !is_linear || lhs->is_semi_affine || rhs->is_semi_affine;
    expr->divisor = known_divisor(expr->kind, lhs, rhs);
}

static const void *expr_create(const void *key) {
    ExprKey *expr = NEW(ExprKey);
    *expr = *(AffineExpr *)key;
    if (expr_is_binary(expr))
        summarize_binary(expr);
    else
        summarize_leaf(expr);
    return expr;
}

static AffineExpr *leaf(AffineKind kind, int64_t value) {
    ExprKey key = {.kind = kind, .value = value};
    uint64_t hash = hash_combine(hash_combine(0, kind), (uint64_t)value);
    return unique(&current_context()->affine_exprs, hash, &key, expr_matches, expr_create);
}

static AffineExpr *node(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    ExprKey key = {.kind = kind, .lhs = lhs, .rhs = rhs};
    uint64_t hash = hash_pointer(hash_pointer(kind, lhs), rhs);
    return unique(&current_context()->affine_exprs, hash, &key, expr_matches, expr_create);
}

AffineExpr *expr_constant(int64_t value) {
    return leaf(AFFINE_CONSTANT, value);
}

AffineExpr *expr_dim(uint32_t position) {
    return leaf(AFFINE_DIM, position);
}

AffineExpr *expr_symbol(uint32_t position) {
    return leaf(AFFINE_SYMBOL, position);
}

bool expr_is_multiple_of(AffineExpr *expr, int64_t factor) {
    return factor != 0 && expr->divisor % magnitude_of(factor) == 0;
}

// Whether it is `something <kind> constant`.
static bool has_constant_rhs(AffineExpr *expr, AffineKind kind) {
    return expr->kind == kind && expr_is_constant(expr->rhs);
}

// The constant that `calculate` gives, or null.
static AffineExpr *calculated(bool (*calculate)(int64_t, int64_t, int64_t *), int64_t a,
                              int64_t b) {
    int64_t result;
    return calculate(a, b, &result) ? expr_constant(result) : NULL;
}

// Constants go right of all else, and symbols right of dimensions.
static bool belongs_right_of(AffineExpr *a, AffineExpr *b) {
    return expr_is_constant(a) || (!a->has_dims && b->has_dims);
}

// Whether `a` and `b` trade places as the operands of a sum or product that stays.
static bool is_out_of_order(AffineExpr *a, AffineExpr *b) {
    if (a->kind != AFFINE_DIM && a->kind != AFFINE_SYMBOL)
        return false;
    if (a->kind == b->kind)
        return a->value > b->value;
    return a->kind == AFFINE_SYMBOL && b->kind == AFFINE_DIM;
}

static AffineExpr *commutative_node(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    return is_out_of_order(lhs, rhs) ? node(kind, rhs, lhs) : node(kind, lhs, rhs);
}

// Sums

// `expr` as base * factor.
typedef struct Scaled {
    AffineExpr *base;
    int64_t factor;
} Scaled;

static Scaled as_scaled(AffineExpr *expr) {
    if (has_constant_rhs(expr, AFFINE_MUL))
        return (Scaled){expr->lhs, expr->rhs->value};
    return (Scaled){expr, 1};
}

// The q for which `term` is -(x floordiv q) * q, or null.
static AffineExpr *modulus_subtracted(AffineExpr *x, AffineExpr *term) {
    if (term->kind != AFFINE_MUL)
        return NULL;
    AffineExpr *inner = term->lhs;
    if (expr_equals(term->rhs, -1) && inner->kind == AFFINE_MUL) {
        AffineExpr *quotient = inner->lhs;
        bool matches =
            quotient->kind == AFFINE_FLOORDIV && quotient->lhs == x && quotient->rhs == inner->rhs;
        return matches ? inner->rhs : NULL;
    }
    if (inner->kind != AFFINE_FLOORDIV || inner->lhs != x)
        return NULL;
    // `mod` is undefined for a negative modulus, and the difference is not.
    if (expr_is_constant(inner->rhs) && inner->rhs->value < 1)
        return NULL;
    return inner->rhs == expr_negate(term->rhs) ? inner->rhs : NULL;
}

static AffineExpr *simplified_sum(AffineExpr *lhs, AffineExpr *rhs) {
    stack_check();
    if (expr_is_constant(lhs) && expr_is_constant(rhs))
        return calculated(checked_add, lhs->value, rhs->value);
    if (belongs_right_of(lhs, rhs))
        return expr_add(rhs, lhs);
    if (expr_equals(rhs, 0))
        return lhs;

    // (x + 2) + 3 = x + 5
    if (has_constant_rhs(lhs, AFFINE_ADD) && expr_is_constant(rhs)) {
        AffineExpr *sum = calculated(checked_add, lhs->rhs->value, rhs->value);
        return sum ? expr_add(lhs->lhs, sum) : NULL;
    }
    // x * 2 + x * 3 = x * 5
    Scaled left = as_scaled(lhs);
    Scaled right = as_scaled(rhs);
    if (left.base == right.base) {
        AffineExpr *factor = calculated(checked_add, left.factor, right.factor);
        return factor ? expr_mul(left.base, factor) : NULL;
    }
    // (x + 2) + y = (x + y) + 2
    if (has_constant_rhs(lhs, AFFINE_ADD))
        return expr_add(expr_add(lhs->lhs, rhs), lhs->rhs);
    // x - (x floordiv q) * q = x mod q
    AffineExpr *modulus = modulus_subtracted(lhs, rhs);
    if (modulus)
        return expr_mod(lhs, modulus);
    // (x + y) + z = x + (y + z), if that last sum simplifies and z is a multiple of a quotient
    bool is_quotient_multiple = rhs->kind == AFFINE_MUL && rhs->lhs->kind == AFFINE_FLOORDIV;
    AffineExpr *tail =
        is_quotient_multiple && lhs->kind == AFFINE_ADD ? simplified_sum(lhs->rhs, rhs) : NULL;
    return tail ? expr_add(lhs->lhs, tail) : NULL;
}

AffineExpr *expr_add(AffineExpr *lhs, AffineExpr *rhs) {
    AffineExpr *simplified = simplified_sum(lhs, rhs);
    return simplified ? simplified : commutative_node(AFFINE_ADD, lhs, rhs);
}

AffineExpr *expr_sub(AffineExpr *lhs, AffineExpr *rhs) {
    return expr_add(lhs, expr_negate(rhs));
}

// Products

static AffineExpr *simplified_product(AffineExpr *lhs, AffineExpr *rhs) {
    stack_check();
    if (expr_is_constant(lhs) && expr_is_constant(rhs))
        return calculated(checked_mul, lhs->value, rhs->value);
    if (lhs->has_dims && rhs->has_dims)
        return NULL;
    if (belongs_right_of(lhs, rhs))
        return expr_mul(rhs, lhs);
    if (expr_equals(rhs, 1))
        return lhs;
    if (expr_equals(rhs, 0))
        return rhs;
    if (!has_constant_rhs(lhs, AFFINE_MUL))
        return NULL;

    // (x * 2) * 3 = x * 6
    if (expr_is_constant(rhs)) {
        AffineExpr *factor = calculated(checked_mul, lhs->rhs->value, rhs->value);
        return factor ? expr_mul(lhs->lhs, factor) : NULL;
    }
    // (x * 2) * y = (x * y) * 2
    return expr_mul(expr_mul(lhs->lhs, rhs), lhs->rhs);
}

AffineExpr *expr_mul(AffineExpr *lhs, AffineExpr *rhs) {
    AffineExpr *simplified = simplified_product(lhs, rhs);
    return simplified ? simplified : commutative_node(AFFINE_MUL, lhs, rhs);
}

AffineExpr *expr_negate(AffineExpr *expr) {
    return expr_mul(expr, expr_constant(-1));
}

// Quotients and remainders

static AffineExpr *simplified_quotient(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    stack_check();
    if (!expr_is_constant(rhs) || rhs->value == 0)
        return NULL;
    int64_t divisor = rhs->value;
    if (expr_is_constant(lhs))
        return calculated(kind == AFFINE_FLOORDIV ? checked_floor_div : checked_ceil_div,
                          lhs->value, divisor);
    if (divisor == 1)
        return lhs;

    // (x * 128) floordiv 64 = x * 2
    if (has_constant_rhs(lhs, AFFINE_MUL) && can_divide(lhs->rhs->value, divisor) &&
        lhs->rhs->value % divisor == 0)
        return expr_mul(lhs->lhs, expr_constant(lhs->rhs->value / divisor));
    // (x + y) floordiv c = x floordiv c + y floordiv c, if c divides x or y
    if (kind == AFFINE_FLOORDIV && lhs->kind == AFFINE_ADD && lhs->size <= LARGEST_DISTRIBUTED &&
        (expr_is_multiple_of(lhs->lhs, divisor) || expr_is_multiple_of(lhs->rhs, divisor)))
        return expr_add(expr_floor_div(lhs->lhs, rhs), expr_floor_div(lhs->rhs, rhs));
    return NULL;
}

AffineExpr *expr_floor_div(AffineExpr *lhs, AffineExpr *rhs) {
    AffineExpr *simplified = simplified_quotient(AFFINE_FLOORDIV, lhs, rhs);
    return simplified ? simplified : node(AFFINE_FLOORDIV, lhs, rhs);
}

AffineExpr *expr_ceil_div(AffineExpr *lhs, AffineExpr *rhs) {
    AffineExpr *simplified = simplified_quotient(AFFINE_CEILDIV, lhs, rhs);
    return simplified ? simplified : node(AFFINE_CEILDIV, lhs, rhs);
}

static AffineExpr *simplified_remainder(AffineExpr *lhs, AffineExpr *rhs) {
    stack_check();
    if (!expr_is_constant(rhs) || rhs->value < 1)
        return NULL;
    int64_t modulus = rhs->value;
    if (expr_is_constant(lhs))
        return calculated(checked_mod, lhs->value, modulus);
    if (expr_is_multiple_of(lhs, modulus))
        return expr_constant(0);

    // (x + y) mod c = y mod c, if c divides x
    if (lhs->kind == AFFINE_ADD && expr_is_multiple_of(lhs->lhs, modulus))
        return expr_mod(lhs->rhs, rhs);
    if (lhs->kind == AFFINE_ADD && expr_is_multiple_of(lhs->rhs, modulus))
        return expr_mod(lhs->lhs, rhs);
    // (x mod 32) mod 8 = x mod 8
    if (has_constant_rhs(lhs, AFFINE_MOD) && lhs->rhs->value >= 1 && lhs->rhs->value % modulus == 0)
        return expr_mod(lhs->lhs, rhs);
    return NULL;
}

AffineExpr *expr_mod(AffineExpr *lhs, AffineExpr *rhs) {
    AffineExpr *simplified = simplified_remainder(lhs, rhs);
    return simplified ? simplified : node(AFFINE_MOD, lhs, rhs);
}

AffineExpr *expr_binary(AffineKind kind, AffineExpr *lhs, AffineExpr *rhs) {
    static AffineExpr *(*const constructors[])(AffineExpr *, AffineExpr *) = {
        [AFFINE_ADD] = expr_add,          [AFFINE_MUL] = expr_mul,
        [AFFINE_MOD] = expr_mod,          [AFFINE_FLOORDIV] = expr_floor_div,
        [AFFINE_CEILDIV] = expr_ceil_div,
    };
    assert(kind < COUNT_OF(constructors));
    return constructors[kind](lhs, rhs);
}
