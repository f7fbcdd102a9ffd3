// affine.apply, affine.min and affine.max.
#include <stdlib.h>

#include "dialect/affine/compose.h"
#include "dialect/ub/ops.h"
#include "ir/affine/sum.h"
#include "ir/affine/walk.h"

// Syntax

static bool parse_apply(PlParser *parser, PlOpState *state) {
    PlAttr *map = parse_attr_of_kind(parser, ATTR_AFFINE_MAP);
    if (!map)
        return false;
    state_set_property(state, AFFINE_MAP, map);
    list_fill(&state->types, map->map.results.count, type_index());
    return parse_inputs(parser, map->map, &state->operands) && parse_attr_dict(parser, state);
}

static void print_apply(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_attr(printer, op_property(op, AFFINE_MAP));
    print_inputs(printer, affine_applied_map(op));
    if (op->attributes)
        print_attr_dict(printer, op, ELIDE("map"));
}

// Unlike in an affine.apply, the brackets need not agree with the map on where the symbols start.
static bool parse_extremum(PlParser *parser, PlOpState *state) {
    PlAttr *map = parse_attr_of_kind(parser, ATTR_AFFINE_MAP);
    if (!map)
        return false;
    state_set_property(state, AFFINE_MAP, map);
    list_push(&state->types, type_index());
    Operands operands = {0};
    return parse_operands(parser, DELIMITER_PAREN, &operands) &&
           parse_operands(parser, DELIMITER_OPTIONAL_SQUARE, &operands) &&
           parse_attr_dict(parser, state) &&
           resolve_operands_as(parser, operands, type_index(), &state->operands);
}

// Verifying

// An operand need be neither a dimension nor a symbol, since these ops also serve outside loops.
static bool verify_apply(PlOp *op) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    if (!verify_input_count(op, map, op->operand_count))
        return false;
    if (map.results.count != 1)
        return op_error(op, "has one result, but its map has %u", map.results.count);
    PlRegion *scope = map.symbol_count > 0 ? affine_scope(op) : NULL;
    for (uint32_t i = map.dim_count; i < op->operand_count; i++) {
        if (affine_is_only_dim(op_operand(op, i), scope))
            return op_error(op, "uses a dimension as symbol s%u", i - map.dim_count);
    }
    return true;
}

static bool verify_extremum(PlOp *op) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    if (!verify_input_count(op, map, op->operand_count))
        return false;
    return map.results.count > 0 || op_error(op, "needs a map with at least one result");
}

// Folds

static Attrs operand_constants(const PlFold *fold) {
    return (Attrs){.items = fold->constants, .count = fold->op->operand_count};
}

// The operand that a dimension or symbol stands for, or null for any other expression.
static PlValue *operand_named_by(PlOp *op, AffineExpr *expr) {
    if (expr->kind != AFFINE_DIM && expr->kind != AFFINE_SYMBOL)
        return NULL;
    return op_operand(op, expr_input_index(expr, op_property(op, AFFINE_MAP)->map.dim_count));
}

// apply (d0) -> (d0) (x) = x
FOLD(apply_of_input) {
    return mixed_value(operand_named_by(op, op_property(op, AFFINE_MAP)->map.results.items[0]));
}

// The value, where the operands that it needs are constants; poison if it divides by zero.
FOLD(apply_of_constants) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    AffineInputs inputs = inputs_of_constants(map, operand_constants(fold));
    int64_t value;
    Evaluation outcome = expr_evaluate(map.results.items[0], &inputs, &value);
    if (outcome == EVALUATION_UNKNOWN)
        return NULL;
    return outcome == EVALUATION_CONSTANT ? mixed_index(value) : mixed_attr(attr_poison());
}

// The least or greatest result, if all are constants; otherwise those that are go into the map.
FOLD(extremum_of_constants) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    int64_t value;
    if (evaluate_extremum(map, operand_constants(fold), op_is(op, &affine_max), &value))
        return mixed_index(value);
    AffineInputs inputs = inputs_of_constants(map, operand_constants(fold));
    AffineMap folded = affine_map_slice(map, 0, map.results.count);
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (expr_evaluate(map.results.items[i], &inputs, &value) == EVALUATION_CONSTANT)
            list_set(&folded.results, i, expr_constant(value));
    }
    if (!affine_map_equal(folded, map))
        fold_set_property(fold, AFFINE_MAP, attr_affine_map(folded));
    return NULL;
}

// Patterns

// An affine.apply, unlike an affine.min, may not take a dimension for a symbol.
static bool takes_dim_as_symbol(PlOp *op) {
    for (uint32_t i = op_property(op, AFFINE_MAP)->map.dim_count; i < op->operand_count; i++) {
        if (affine_is_only_dim(op_operand(op, i), NULL))
            return true;
    }
    return false;
}

// Where a dimension has taken the place of a symbol, the map takes it as a dimension. If it cannot,
// as for a divisor, the op becomes the minimum of its one result.
static void settle_apply(PlOp *op) {
    if (takes_dim_as_symbol(op))
        set_applied_map(op, affine_canonicalize_inputs(affine_applied_map(op)));
    if (takes_dim_as_symbol(op)) {
        PlBuilder builder = builder_before(op);
        op_replace_with_op(op, BUILD(&builder, affine_min, .operands = op_operands(op),
                                     .properties = op_properties(op)));
    }
}

// apply(f)[dimension] = min(f)[dimension]
PATTERN(apply_with_dimension_as_symbol) {
    if (!takes_dim_as_symbol(op))
        return false;
    settle_apply(op);
    return true;
}

// min(x) = x
PATTERN(extremum_of_one_result) {
    AppliedMap applied = affine_applied_map(op);
    if (applied.map.results.count != 1 || takes_dim_as_symbol(op))
        return false;
    return REPLACE(builder, op, affine_apply, .operands = applied.operands,
                   .properties = ATTRS(op_property(op, AFFINE_MAP)));
}

// min(x, y, x) = min(x, y)
PATTERN(drop_repeated_results) {
    AppliedMap applied = affine_applied_map(op);
    uint32_t count = applied.map.results.count;
    applied.map = affine_map_drop_repeated_results(applied.map);
    if (applied.map.results.count == count)
        return false;
    set_applied_map(op, applied);
    return true;
}

// Each link of a chain copies the results of the one before, so a long chain is merged in
// stretches.
static bool is_too_long_to_merge(PlOp *op) {
    enum { MOST_MERGED_RESULTS = 64 };
    return op_property(op, AFFINE_MAP)->map.results.count > MOST_MERGED_RESULTS;
}

// The op of the same kind that gives one of the results, or null.
static PlOp *nested_extremum(PlOp *op, AffineExpr *result) {
    PlValue *operand = operand_named_by(op, result);
    PlOp *nested = operand ? defining_op(operand, op->info->def) : NULL;
    return nested && !is_too_long_to_merge(nested) ? nested : NULL;
}

static bool has_nested_extremum(PlOp *op) {
    AffineExprs results = op_property(op, AFFINE_MAP)->map.results;
    for (uint32_t i = 0; i < results.count; i++) {
        if (nested_extremum(op, results.items[i]))
            return true;
    }
    return false;
}

// min(x, min(y, z)) = min(x, y, z). A chain is merged from its start, which a cycle does not have.
PATTERN(merge_nested_extrema) {
    AppliedMap merged = affine_applied_map(op);
    AffineExprs results = merged.map.results;
    merged.map.results = (AffineExprs){0};
    Ops producers = {0};
    for (uint32_t i = 0; i < results.count; i++) {
        PlOp *producer = nested_extremum(op, results.items[i]);
        if (producer && !has_nested_extremum(producer))
            list_push(&producers, producer);
        else
            list_push(&merged.map.results, results.items[i]);
    }
    if (producers.count == 0)
        return false;
    for (uint32_t i = 0; i < producers.count; i++)
        merged = applied_concat(merged, affine_applied_map(producers.items[i]));
    set_applied_map(op, merged);
    return true;
}

typedef struct LinearResult {
    AffineSum sum;
    uint32_t position;
} LinearResult;

// By the coefficients of each input in turn, then by the constant.
static int compare_linear_results(const void *left, const void *right) {
    const LinearResult *a = left;
    const LinearResult *b = right;
    const AffineTerm absent = {.column = UINT64_MAX};
    for (uint32_t i = 0; i < MAX(a->sum.terms.count, b->sum.terms.count); i++) {
        AffineTerm x = i < a->sum.terms.count ? a->sum.terms.items[i] : absent;
        AffineTerm y = i < b->sum.terms.count ? b->sum.terms.items[i] : absent;
        int64_t in_a = x.column <= y.column ? x.coefficient : 0;
        int64_t in_b = y.column <= x.column ? y.coefficient : 0;
        if (in_a != in_b)
            return in_a < in_b ? -1 : 1;
    }
    if (a->sum.constant != b->sum.constant)
        return a->sum.constant < b->sum.constant ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

// min(y, x) = min(x, y): linear results go in one order, so that CSE finds equal ops.
PATTERN(sort_results) {
    AppliedMap applied = affine_applied_map(op);
    uint32_t count = applied.map.results.count;
    LinearResult *results = SCRATCH(LinearResult, count);
    for (uint32_t i = 0; i < count; i++) {
        results[i].position = i;
        if (!expr_as_sum(applied.map.results.items[i], &results[i].sum) ||
            results[i].sum.has_locals)
            return false;
    }
    qsort(results, count, sizeof *results, compare_linear_results);
    Ints order = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&order, results[i].position);
    if (ints_are_identity(order))
        return false;
    applied.map = affine_map_select(applied.map, order);
    set_applied_map(op, applied);
    return true;
}

// Definitions

static bool has_defined_map(PlOp *op) {
    return map_is_always_defined(op_property(op, AFFINE_MAP)->map);
}

const PlOpDef affine_apply = {
    .name = "affine.apply",
    .summary = "The value of an affine map.",
    .signature = "(mapOperands: index*) -> (result: index) {map: affine_map}",
    .traits = PL_PURE,
    .parse = parse_apply,
    .print = print_apply,
    .verify = verify_apply,
    .folds = FOLDS(&apply_of_input, &apply_of_constants),
    .patterns = PATTERNS(&simplify_affine_map, &apply_with_dimension_as_symbol),
    .interfaces = INTERFACES(REQUIRES(has_defined_map),
                             INTERFACE(AFFINE_INPUTS, &(const AffineInputRules){settle_apply})),
};

#define EXTREMUM_OP(op_name, op_summary)                                                  \
    {                                                                                     \
        .name = (op_name),                                                                \
        .summary = (op_summary),                                                          \
        .signature = "(operands: index*) -> (result: index) {map: affine_map}",           \
        .traits = PL_PURE,                                                                \
        .parse = parse_extremum,                                                          \
        .print = print_apply,                                                             \
        .verify = verify_extremum,                                                        \
        .folds = FOLDS(&extremum_of_constants),                                           \
        .patterns = PATTERNS(&extremum_of_one_result, &drop_repeated_results,             \
                             &merge_nested_extrema, &simplify_affine_map, &sort_results), \
        .interfaces = INTERFACES(REQUIRES(has_defined_map)),                              \
    }

const PlOpDef affine_min = EXTREMUM_OP("affine.min", "The least result of an affine map.");
const PlOpDef affine_max = EXTREMUM_OP("affine.max", "The greatest result of an affine map.");
