// The walks over affine expressions: substituting, searching and evaluating.
#include "ir/affine/walk.h"

#include "support/checked.h"
#include "support/stack.h"

// Substituting

static AffineExpr *item_or_null(AffineExprs list, int64_t position) {
    return position < list.count ? list.items[position] : NULL;
}

typedef struct Substitution {
    AffineExprs dims, symbols;
    AffineExpr *from, *to;
    Map done;
} Substitution;

static AffineExpr *substituted(Substitution *substitution, AffineExpr *expr) {
    stack_check();
    if (expr == substitution->from)
        return substitution->to;
    if (expr_is_constant(expr))
        return expr;
    if (!expr_is_binary(expr)) {
        AffineExprs list = expr->kind == AFFINE_DIM ? substitution->dims : substitution->symbols;
        AffineExpr *replacement = item_or_null(list, expr->value);
        return replacement ? replacement : expr;
    }
    AffineExpr *result = expr_recall(&substitution->done, expr);
    if (result)
        return result;
    AffineExpr *lhs = substituted(substitution, expr->lhs);
    AffineExpr *rhs = substituted(substitution, expr->rhs);
    return expr_remember(&substitution->done, expr, expr_with_operands(expr, lhs, rhs));
}

AffineExpr *expr_replace(AffineExpr *expr, AffineExpr *from, AffineExpr *to) {
    return substituted(&(Substitution){.from = from, .to = to}, expr);
}

AffineMap affine_map_substitute(AffineMap map, AffineExprs dims, AffineExprs symbols,
                                uint32_t dim_count, uint32_t symbol_count) {
    Substitution substitution = {.dims = dims, .symbols = symbols};
    AffineMap result = {.dim_count = dim_count, .symbol_count = symbol_count};
    list_reserve(&result.results, map.results.count);
    for (uint32_t i = 0; i < map.results.count; i++)
        list_push(&result.results, substituted(&substitution, map.results.items[i]));
    return result;
}

// Searching

static bool is_first_visit(Map *seen, AffineExpr *expr) {
    return !expr_is_worth_remembering(expr) || map_add(seen, expr);
}

typedef struct InputSearch {
    AffineMap *map;
    bool *is_used; // null to count the inputs instead
    Map seen;
} InputSearch;

static void find_inputs(InputSearch *search, AffineExpr *expr) {
    stack_check();
    if (expr_is_constant(expr) || !is_first_visit(&search->seen, expr))
        return;
    AffineMap *map = search->map;
    if (expr_is_binary(expr)) {
        find_inputs(search, expr->lhs);
        find_inputs(search, expr->rhs);
    } else if (search->is_used) {
        search->is_used[expr_input_index(expr, map->dim_count)] = true;
    } else {
        uint32_t *count = expr->kind == AFFINE_DIM ? &map->dim_count : &map->symbol_count;
        *count = MAX(*count, (uint32_t)expr->value + 1);
    }
}

static void search_results(InputSearch *search) {
    for (uint32_t i = 0; i < search->map->results.count; i++)
        find_inputs(search, search->map->results.items[i]);
}

static void note_first_inputs(AffineMap map, bool *is_used) {
    uint32_t dims = 0, symbols = 0;
    for (uint32_t i = 0; i < map.results.count; i++) {
        dims |= map.results.items[i]->first_dims;
        symbols |= map.results.items[i]->first_symbols;
    }
    for (uint32_t i = 0; i < map.dim_count; i++)
        is_used[i] = dims >> i & 1;
    for (uint32_t i = 0; i < map.symbol_count; i++)
        is_used[map.dim_count + i] = symbols >> i & 1;
}

Bools affine_map_used_inputs(AffineMap map) {
    uint32_t count = affine_map_input_count(map);
    bool *is_used = SCRATCH(bool, count);
    if (count <= FIRST_INPUTS)
        note_first_inputs(map, is_used);
    else
        search_results(&(InputSearch){.map = &map, .is_used = is_used});
    return (Bools){is_used, count, count};
}

AffineMap affine_map_infer(AffineExprs results) {
    AffineMap map = affine_map_of(0, 0, results);
    search_results(&(InputSearch){.map = &map});
    return map;
}

// Evaluating

typedef struct ExprEvaluator {
    const AffineInputs *inputs;
    Map done; // expression -> the constant that it is
} ExprEvaluator;

static Evaluation calculate(AffineKind kind, int64_t a, int64_t b, int64_t *value) {
    static bool (*const operations[])(int64_t, int64_t, int64_t *) = {
        [AFFINE_ADD] = checked_add,          [AFFINE_MUL] = checked_mul,
        [AFFINE_MOD] = checked_mod,          [AFFINE_FLOORDIV] = checked_floor_div,
        [AFFINE_CEILDIV] = checked_ceil_div,
    };
    if (operations[kind](a, b, value))
        return EVALUATION_CONSTANT;
    return kind == AFFINE_MOD || b == 0 ? EVALUATION_UNDEFINED : EVALUATION_UNKNOWN;
}

static Evaluation evaluate_input(const AffineInputs *inputs, AffineExpr *expr, int64_t *value) {
    uint32_t index = expr_input_index(expr, inputs->dim_count);
    if (inputs->is_known.count > 0 && !inputs->is_known.items[index])
        return EVALUATION_UNKNOWN;
    *value = inputs->values.items[index];
    return EVALUATION_CONSTANT;
}

// The first failure ends the walk, so only constants need remembering.
static Evaluation evaluate(ExprEvaluator *evaluator, AffineExpr *expr, int64_t *value) {
    stack_check();
    AffineExpr *known = expr_is_constant(expr) ? expr : expr_recall(&evaluator->done, expr);
    if (known) {
        *value = known->value;
        return EVALUATION_CONSTANT;
    }
    if (!expr_is_binary(expr))
        return evaluate_input(evaluator->inputs, expr, value);

    int64_t lhs;
    int64_t rhs;
    Evaluation outcome = evaluate(evaluator, expr->lhs, &lhs);
    if (outcome == EVALUATION_CONSTANT)
        outcome = evaluate(evaluator, expr->rhs, &rhs);
    if (outcome == EVALUATION_CONSTANT)
        outcome = calculate(expr->kind, lhs, rhs, value);
    if (outcome == EVALUATION_CONSTANT && expr_is_worth_remembering(expr))
        expr_remember(&evaluator->done, expr, expr_constant(*value));
    return outcome;
}

Evaluation expr_evaluate(AffineExpr *expr, const AffineInputs *inputs, int64_t *value) {
    return evaluate(&(ExprEvaluator){.inputs = inputs}, expr, value);
}

bool affine_map_evaluate(AffineMap map, Ints inputs, Ints *results) {
    ExprEvaluator evaluator = {.inputs =
                                   &(AffineInputs){.values = inputs, .dim_count = map.dim_count}};
    *results = NO_INTS;
    for (uint32_t i = 0; i < map.results.count; i++) {
        int64_t value;
        if (evaluate(&evaluator, map.results.items[i], &value) != EVALUATION_CONSTANT)
            return false;
        list_push(results, value);
    }
    return true;
}
