// Affine expressions, maps and sets, from their parts and into them.
#include "api/parts.h"
#include "ir/affine/map.h"

static_assert((int)PL_AFFINE_CEILDIV == AFFINE_CEILDIV && (int)PL_AFFINE_SYMBOL == AFFINE_SYMBOL,
              "PlAffineKind mirrors AffineKind");

enum { DIM_COUNT, SYMBOL_COUNT, EXPRESSIONS, EQUALITIES };

// Expressions

static PlAttr *attr_of_expr(AffineExpr *expr) {
    return attr_affine_map(affine_map_infer(EXPRS(expr)));
}

static AffineExpr *expr_in(PlAttr *attr) {
    bool is_expression = attr_is(attr, ATTR_AFFINE_MAP) && attr->map.results.count == 1;
    return is_expression ? attr->map.results.items[0] : NULL;
}

static bool check_expr(PlAttr *attr) {
    return check_attr(attr) && require(expr_in(attr), "an expression: a map with one result");
}

static bool check_binary(const PlAffineParts *parts) {
    if (!check_expr(parts->lhs) || !check_expr(parts->rhs))
        return false;
    if (parts->kind == PL_AFFINE_ADD || !expr_in(parts->rhs)->has_dims)
        return true;
    return require(parts->kind == PL_AFFINE_MUL, "a divisor that uses no dimension") &&
           require(!expr_in(parts->lhs)->has_dims, "one factor that uses no dimension");
}

static bool check_input_count(int64_t count) {
    return (count >= 0 && count <= LARGEST_EXPANSION) ||
           refuse("a map has from 0 to %d dimensions or symbols", LARGEST_EXPANSION);
}

static AffineExpr *compose_expr(const PlAffineParts *parts) {
    if (parts->kind == PL_AFFINE_CONSTANT)
        return expr_constant(parts->value);
    if (parts->kind < PL_AFFINE_CONSTANT)
        return check_binary(parts)
                   ? expr_binary((AffineKind)parts->kind, expr_in(parts->lhs), expr_in(parts->rhs))
                   : NULL;
    if (!check_input_count(parts->value) || !check_input_count(parts->value + 1))
        return NULL;
    return (parts->kind == PL_AFFINE_DIM ? expr_dim : expr_symbol)((uint32_t)parts->value);
}

PlAttr *pl_affine_from_parts(PlContext *context, const PlAffineParts *parts) {
    ENTER_OR(context, NULL);
    if (!require(parts, "parts") ||
        !require((unsigned)parts->kind <= PL_AFFINE_SYMBOL, "a PlAffineKind"))
        return NULL;
    AffineExpr *expr = compose_expr(parts);
    return expr ? hand_over_new_attr(attr_of_expr(expr)) : NULL;
}

bool pl_affine_parts(PlAttr *expression, PlAffineParts *parts) {
    AffineExpr *expr = expr_in(expression);
    ENTER_OR(expr && parts ? expression->context : NULL, false);
    PlAffineKind kind = (PlAffineKind)expr->kind;
    *parts = expr_is_binary(expr)
                 ? (PlAffineParts){kind, 0, attr_of_expr(expr->lhs), attr_of_expr(expr->rhs)}
                 : (PlAffineParts){kind, expr->value};
    return true;
}

// Maps and sets

PlAttr *affine_part(PlAttr *attr, uint32_t index) {
    AffineMap map = attr->kind == ATTR_AFFINE_MAP ? attr->map : attr->set.constraints;
    if (index < EXPRESSIONS)
        return attr_i64(index == DIM_COUNT ? map.dim_count : map.symbol_count);
    if (index == EQUALITIES)
        return attr_bool_array(attr->set.is_equality);
    Attrs expressions = {0};
    for (uint32_t i = 0; i < map.results.count; i++)
        list_push(&expressions, attr_of_expr(map.results.items[i]));
    return attr_array(expressions);
}

static bool read_map(Attrs parts, AffineMap *map) {
    int64_t dims, symbols;
    if (!read_integer_part(parts, DIM_COUNT, &dims) || !check_input_count(dims) ||
        !read_integer_part(parts, SYMBOL_COUNT, &symbols) || !check_input_count(symbols) ||
        !check_part(parts, EXPRESSIONS, ATTR_ARRAY, "an array"))
        return false;
    AffineExprs results = {0};
    Attrs expressions = parts.items[EXPRESSIONS]->elements;
    for (uint32_t i = 0; i < expressions.count; i++) {
        if (!check_expr(expressions.items[i]))
            return false;
        list_push(&results, expr_in(expressions.items[i]));
    }
    AffineMap least = affine_map_infer(results);
    *map = affine_map_of((uint32_t)dims, (uint32_t)symbols, results);
    return require(least.dim_count <= dims && least.symbol_count <= symbols,
                   "as many dimensions and symbols as the expressions use");
}

PlAttr *compose_affine_map(PlType *type UNUSED, Attrs parts) {
    AffineMap map;
    return read_map(parts, &map) ? attr_affine_map(map) : NULL;
}

PlAttr *compose_integer_set(PlType *type UNUSED, Attrs parts) {
    AffineMap map;
    if (!read_map(parts, &map) || !check_part(parts, EQUALITIES, ATTR_ARRAY, "an array"))
        return NULL;
    Attrs flags = parts.items[EQUALITIES]->elements;
    bool fits = flags.count == map.results.count && flags.count > 0;
    Bools is_equality = {0};
    for (uint32_t i = 0; i < flags.count; i++) {
        fits &= flags.items[i] == attr_bool(true) || flags.items[i] == attr_bool(false);
        list_push(&is_equality, flags.items[i] == attr_bool(true));
    }
    return require(fits, "at least one constraint, and a boolean for each")
               ? attr_integer_set((IntegerSet){map, is_equality})
               : NULL;
}
