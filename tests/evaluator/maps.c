#include "maps.h"

#include "machine.h"

enum { DIM_COUNT, SYMBOL_COUNT, EXPRESSIONS, EQUALITIES };

typedef struct Expr {
    PlAffineKind kind;
    int64_t value;
    const struct Expr *lhs, *rhs;
} Expr;

typedef struct Map {
    int64_t dim_count, symbol_count;
    int result_count;
    const Expr **results;
} Map;

static const Expr *read_expr(PlAttr *attr) {
    PlAffineParts parts;
    count_step();
    pl_affine_parts(attr, &parts);
    Expr *expr = NEW(Expr, 1);
    *expr = (Expr){parts.kind, parts.value};
    if (parts.lhs) {
        expr->lhs = read_expr(parts.lhs);
        expr->rhs = read_expr(parts.rhs);
    }
    return expr;
}

static const Map *read_map(PlAttr *attr) {
    void **known = remembered(attr);
    if (*known)
        return *known;
    PlAttrs exprs = pl_attr_elements(pl_attr_part(attr, EXPRESSIONS));
    Map *map = *known = NEW(Map, 1);
    *map = (Map){.result_count = (int)exprs.count, NEW(const Expr *, exprs.count)};
    pl_attr_as_integer(pl_attr_part(attr, DIM_COUNT), &map->dim_count);
    pl_attr_as_integer(pl_attr_part(attr, SYMBOL_COUNT), &map->symbol_count);
    for (size_t i = 0; i < exprs.count; i++)
        map->results[i] = read_expr(exprs.items[i]);
    return map;
}

static Exact apply_operator(PlAffineKind kind, Exact a, Exact b) {
    if (kind == PL_AFFINE_ADD || kind == PL_AFFINE_MUL)
        return kind == PL_AFFINE_ADD ? a + b : a * b;
    Exact remainder = (a % b + b) % b;
    if (kind == PL_AFFINE_MOD)
        return remainder;
    return (a - remainder) / b + (kind == PL_AFFINE_CEILDIV && remainder > 0);
}

static Value evaluate(const Map *map, const Expr *expr, const Value *inputs) {
    if (expr->kind == PL_AFFINE_CONSTANT)
        return integer_value(index_type, expr->value);
    if (!expr->lhs)
        return settled(inputs[expr->value + (expr->kind == PL_AFFINE_SYMBOL ? map->dim_count : 0)]);
    Value a = evaluate(map, expr->lhs, inputs), b = evaluate(map, expr->rhs, inputs);
    if (expr->kind != PL_AFFINE_ADD && expr->kind != PL_AFFINE_MUL)
        require(number_of(b) > 0, "a divisor is not positive");
    Exact exact = apply_operator(expr->kind, as_signed(a), as_signed(b));
    Value result = integer_value(index_type, exact);
    result.is_poison =
        a.is_poison || b.is_poison || (machine.is_specifying && !fits_signed(index_type, exact));
    return result;
}

Datas map_results(PlAttr *attr, Datas inputs) {
    const Map *map = read_map(attr);
    if (inputs.count != map_input_count(attr))
        stop(UNKNOWN, "a map has other inputs");
    Value *values = NEW(Value, inputs.count);
    for (int i = 0; i < inputs.count; i++) {
        if (inputs.items[i]->kind != ARRAY)
            stop(UNKNOWN, "an operand is opaque");
        values[i] = inputs.items[i]->lanes[0];
    }
    Datas results = new_datas(map->result_count);
    for (int i = 0; i < results.count; i++)
        results.items[i] = new_scalar(evaluate(map, map->results[i], values));
    return results;
}

Dims apply_map(PlAttr *attr, Dims inputs) {
    const Map *map = read_map(attr);
    if (inputs.count != map_input_count(attr))
        stop(UNKNOWN, "a map has other inputs");
    Value values[MOST_DIMS];
    for (int i = 0; i < inputs.count; i++)
        values[i] = integer_value(index_type, inputs.at[i]);
    Dims results = {0};
    for (int i = 0; i < map->result_count; i++)
        dims_push(&results, number_of(evaluate(map, map->results[i], values)));
    return results;
}

int map_dim_count(PlAttr *attr) {
    return (int)read_map(attr)->dim_count;
}

int map_input_count(PlAttr *attr) {
    return map_dim_count(attr) + (int)read_map(attr)->symbol_count;
}

Dims map_dims(PlAttr *attr) {
    const Map *map = read_map(attr);
    Dims dims = {0};
    for (int i = 0; i < map->result_count; i++)
        dims_push(&dims, map->results[i]->kind == PL_AFFINE_DIM ? map->results[i]->value : -1);
    return dims;
}

bool set_contains(PlAttr *set, Datas inputs) {
    Datas constraints = map_results(set, inputs);
    Dims is_equality = numbers_in(pl_attr_part(set, EQUALITIES));
    bool holds = true;
    for (int i = 0; i < constraints.count; i++) {
        int64_t number = number_of(constraints.items[i]->lanes[0]);
        holds &= is_equality.at[i] ? number == 0 : number >= 0;
    }
    return holds;
}
