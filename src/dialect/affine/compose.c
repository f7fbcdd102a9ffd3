// Composes a map with the ops that give its operands, and tidies its inputs.
#include "dialect/affine/compose.h"

#include "ir/affine/walk.h"
#include "ir/dominance.h"
#include "support/stack.h"

// Composing can double an expression at each step, so past a size or a depth a map stays as it is.
// A long chain is composed a stretch at a time, and one that may be a cycle not at all.
enum { MOST_COMPOSITIONS = 1 << 6, LARGEST_COMPOSITION = 1 << 12, DEEPEST_COMPOSITION = 1 << 9 };

AppliedMap affine_applied_map(const PlOp *op) {
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    uint32_t count = affine_map_input_count(map);
    return (AppliedMap){map, op_operands_in(op, (Range){op->operand_count - count, count})};
}

void set_applied_map(PlOp *op, AppliedMap applied) {
    uint32_t old_count = affine_map_input_count(op_property(op, AFFINE_MAP)->map);
    Values operands = op_operands_in(op, (Range){0, op->operand_count - old_count});
    list_append(&operands, applied.operands);
    op_set_operands(op, operands);
    op_set_property(op, AFFINE_MAP, attr_affine_map(applied.map));
    op_set_attributes(op, NULL);
}

// Renumbering inputs

// More values than this are compared through a map.
enum { MOST_SEARCHED = 16 };

// The inputs of a new map, as they are collected.
typedef struct Inputs {
    Values dims, symbols;
} Inputs;

static AffineExpr *add_input(Inputs *inputs, PlValue *value, bool is_dim) {
    Values *values = is_dim ? &inputs->dims : &inputs->symbols;
    list_push(values, value);
    return is_dim ? expr_dim(values->count - 1) : expr_symbol(values->count - 1);
}

// Puts replacements[i] for input i of the map, which then has these inputs.
static AppliedMap with_inputs(AffineMap map, AffineExpr *const *replacements, Inputs inputs) {
    AffineExprs all = {.items = replacements, .count = affine_map_input_count(map)};
    map = affine_map_substitute(map, list_take(all, map.dim_count), list_drop(all, map.dim_count),
                                inputs.dims.count, inputs.symbols.count);
    list_append(&inputs.dims, inputs.symbols);
    return (AppliedMap){map, inputs.dims};
}

static bool belongs_with_symbols(AppliedMap applied, uint32_t input) {
    return input < applied.map.dim_count && affine_is_symbol(applied.operands.items[input], NULL);
}

static bool belongs_with_dims(AppliedMap applied, uint32_t input) {
    return input >= applied.map.dim_count &&
           affine_is_only_dim(applied.operands.items[input], NULL);
}

// Each input for which `moves` holds goes to the end of the other kind.
static AppliedMap move_inputs(AppliedMap applied, bool (*moves)(AppliedMap, uint32_t)) {
    uint32_t count = applied.operands.count;
    uint32_t first = 0;
    while (first < count && !moves(applied, first))
        first++;
    if (first == count)
        return applied;

    AffineExpr **replacements = SCRATCH(AffineExpr *, count);
    Inputs inputs = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (i < first || (i > first && !moves(applied, i)))
            replacements[i] =
                add_input(&inputs, applied.operands.items[i], i < applied.map.dim_count);
    }
    for (uint32_t i = first; i < count; i++) {
        if (!replacements[i])
            replacements[i] =
                add_input(&inputs, applied.operands.items[i], i >= applied.map.dim_count);
    }
    return with_inputs(applied.map, replacements, inputs);
}

// For each value, the index of the first that is the same one and is used.
static const uint32_t *first_occurrences(Values values, const bool *is_used) {
    uint32_t *firsts = SCRATCH(uint32_t, values.count);
    Map places = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (!is_used[i])
            continue;
        if (values.count <= MOST_SEARCHED) {
            while (values.items[firsts[i]] != values.items[i] || !is_used[firsts[i]])
                firsts[i]++;
            continue;
        }
        if (!map_contains(&places, values.items[i]))
            map_entry(&places, values.items[i])->number = i;
        firsts[i] = (uint32_t)map_find(&places, values.items[i])->number;
    }
    return firsts;
}

static AppliedMap drop_needless_inputs(AppliedMap applied) {
    uint32_t count = applied.operands.count;
    uint32_t dim_count = applied.map.dim_count;
    const bool *is_used = affine_map_used_inputs(applied.map).items;
    const uint32_t *first_dims = first_occurrences(applied_dims(applied), is_used);
    const uint32_t *first_symbols =
        first_occurrences(applied_symbols(applied), is_used + dim_count);
    AffineExpr **replacements = SCRATCH(AffineExpr *, count);
    Inputs inputs = {0};
    for (uint32_t i = 0; i < count; i++) {
        PlValue *value = applied.operands.items[i];
        uint32_t first = i < dim_count ? first_dims[i] : dim_count + first_symbols[i - dim_count];
        int64_t constant;
        if (!is_used[i])
            continue;
        if (value_as_int64(value, &constant))
            replacements[i] = expr_constant(constant);
        else
            replacements[i] =
                first < i ? replacements[first] : add_input(&inputs, value, i < dim_count);
    }
    if (inputs.dims.count + inputs.symbols.count == count)
        return applied;
    return with_inputs(applied.map, replacements, inputs);
}

// Most maps have been tidied before, which is found out here without building anything.
static bool has_tidy_inputs(AppliedMap applied) {
    if (applied.operands.count > MOST_SEARCHED)
        return false;
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        PlValue *value = applied.operands.items[i];
        if (value_constant(value) || belongs_with_symbols(applied, i) ||
            belongs_with_dims(applied, i))
            return false;
        for (uint32_t j = 0; j < i; j++) {
            if (applied.operands.items[j] == value)
                return false;
        }
    }
    return bools_count(affine_map_used_inputs(applied.map)) == applied.operands.count;
}

// No dimension is a divisor, or is multiplied by another.
static bool is_affine(AffineExpr *expr) {
    stack_check();
    if (!expr->is_semi_affine || !expr->has_dims)
        return true;
    bool allows_dims =
        expr->kind == AFFINE_ADD || (expr->kind == AFFINE_MUL && !expr->lhs->has_dims);
    return (allows_dims || !expr->rhs->has_dims) && is_affine(expr->lhs) && is_affine(expr->rhs);
}

static bool is_manageable(AffineExprs results) {
    uint32_t deepest = MIN(DEEPEST_COMPOSITION, current_context()->affordable_depth / 2);
    for (uint32_t i = 0; i < results.count; i++) {
        AffineExpr *result = results.items[i];
        if (result->size > LARGEST_COMPOSITION || result->depth > deepest || !is_affine(result))
            return false;
    }
    return true;
}

AppliedMap affine_canonicalize_inputs(AppliedMap applied) {
    if (applied.operands.count == 0 || has_tidy_inputs(applied))
        return applied;
    applied = move_inputs(applied, belongs_with_symbols);
    AppliedMap moved = move_inputs(applied, belongs_with_dims);
    bool stays = moved.map.dim_count == applied.map.dim_count || !is_manageable(moved.map.results);
    return drop_needless_inputs(stays ? applied : moved);
}

// Composing

// A map whose inputs only grow. One that has been composed away is null.
typedef struct Composition {
    AffineExprs results;
    Inputs inputs;
} Composition;

// Appends the operands to the inputs, and gives the map over those.
static AffineMap append_inputs(Inputs *inputs, AppliedMap applied) {
    AffineExprs dims = exprs_of_dims(inputs->dims.count, applied.map.dim_count);
    AffineExprs symbols = exprs_of_symbols(inputs->symbols.count, applied.map.symbol_count);
    list_append(&inputs->dims, applied_dims(applied));
    list_append(&inputs->symbols, applied_symbols(applied));
    return affine_map_substitute(applied.map, dims, symbols, inputs->dims.count,
                                 inputs->symbols.count);
}

AppliedMap applied_concat(AppliedMap first, AppliedMap second) {
    Inputs inputs = {applied_dims(first), applied_symbols(first)};
    AffineMap shifted = append_inputs(&inputs, second);
    AffineMap both = affine_map_of(shifted.dim_count, shifted.symbol_count, first.map.results);
    list_append(&both.results, shifted.results);
    list_append(&inputs.dims, inputs.symbols);
    return (AppliedMap){both, inputs.dims};
}

static void forget_input(Inputs *inputs, AffineExpr *input) {
    Values *values = input->kind == AFFINE_DIM ? &inputs->dims : &inputs->symbols;
    list_set(values, (uint32_t)input->value, NULL);
}

static void compose_apply(Composition *composition, AffineExpr *input, PlOp *apply) {
    AppliedMap inner = affine_canonicalize_inputs(affine_applied_map(apply));
    AffineExpr *replacement = append_inputs(&composition->inputs, inner).results.items[0];
    forget_input(&composition->inputs, input);
    for (uint32_t i = 0; i < composition->results.count; i++)
        list_set(&composition->results, i,
                 expr_replace(composition->results.items[i], input, replacement));
}

// A sum that has all of `terms`, which is then shortened to have `whole` in their place.
typedef struct Recombination {
    AffineExprs terms;
    AffineExpr *whole;
    Map done;
} Recombination;

static AffineExpr *recombine_sum(const Recombination *recombination, AffineExpr *sum) {
    AffineExprs missing = list_copy(recombination->terms);
    AffineExprs others = {0};
    for (AffineExpr *rest = sum; rest; rest = rest->kind == AFFINE_ADD ? rest->lhs : NULL) {
        AffineExpr *term = rest->kind == AFFINE_ADD ? rest->rhs : rest;
        uint32_t place = list_find(missing, term);
        if (place == NOT_FOUND)
            list_push(&others, term);
        else
            list_remove(&missing, place);
    }
    if (missing.count > 0)
        return NULL;
    AffineExpr *shortened = recombination->whole;
    for (uint32_t i = others.count; i-- > 0;)
        shortened = expr_add(shortened, others.items[i]);
    return shortened;
}

static AffineExpr *recombine(Recombination *recombination, AffineExpr *expr) {
    stack_check();
    if (!expr_is_binary(expr))
        return expr;
    AffineExpr *result = expr_recall(&recombination->done, expr);
    if (!result && expr->kind == AFFINE_ADD)
        result = recombine_sum(recombination, expr);
    if (!result) {
        AffineExpr *lhs = recombine(recombination, expr->lhs);
        result = expr_with_operands(expr, lhs, recombine(recombination, expr->rhs));
    }
    return expr_remember(&recombination->done, expr, result);
}

// The input that each result of the op is. False if one is no input.
static bool find_inputs_for_results(Inputs inputs, PlOp *op, AffineExprs *found) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        uint32_t dim = list_find(inputs.dims, op_result(op, i));
        uint32_t symbol = list_find(inputs.symbols, op_result(op, i));
        if (dim == NOT_FOUND && symbol == NOT_FOUND)
            return false;
        list_push(found, symbol == NOT_FOUND ? expr_dim(dim) : expr_symbol(symbol));
    }
    return true;
}

// The digits, each times its stride. False if a stride is unknown or overflows.
static bool weigh_digits(AffineExprs digits, Ints basis, AffineExprs *terms) {
    int64_t stride = 1;
    for (uint32_t i = digits.count; i-- > 0; basis.count--) {
        list_push(terms, expr_mul(digits.items[i], expr_constant(stride)));
        if (i > 0 &&
            (list_last(basis) == DYNAMIC || !checked_mul(stride, list_last(basis), &stride)))
            return false;
    }
    return true;
}

// A sum that puts all the results of a delinearize_index together again is its operand.
static bool compose_delinearize(Composition *composition, PlOp *delinearize) {
    Inputs *inputs = &composition->inputs;
    AffineExprs digits = {0};
    Recombination recombination = {0};
    Ints basis = attr_ints(op_property(delinearize, AFFINE_STATIC_BASIS));
    if (!find_inputs_for_results(*inputs, delinearize, &digits) ||
        !weigh_digits(digits, basis, &recombination.terms))
        return false;
    bool is_dim = true;
    for (uint32_t i = 0; i < digits.count; i++)
        is_dim &= digits.items[i]->kind == AFFINE_DIM;
    recombination.whole =
        is_dim ? expr_dim(inputs->dims.count) : expr_symbol(inputs->symbols.count);

    AffineExprs results = {0};
    for (uint32_t i = 0; i < composition->results.count; i++)
        list_push(&results, recombine(&recombination, composition->results.items[i]));
    if (list_equal(results, composition->results))
        return false;
    composition->results = results;
    add_input(inputs, op_operand(delinearize, 0), is_dim);
    return true;
}

static bool is_composable(PlValue *value) {
    PlOp *op = value ? value_op(value) : NULL;
    return op_is(op, &affine_apply) ||
           (op_is(op, &affine_delinearize_index) && value->index + 1U == op->result_count);
}

static inline bool compose_first_of(Composition *composition, Values values,
                                    AffineExpr *(*input_at)(uint32_t)) {
    for (uint32_t i = 0; i < values.count; i++) {
        if (!is_composable(values.items[i]))
            continue;
        PlOp *producer = value_op(values.items[i]);
        if (op_is(producer, &affine_apply)) {
            compose_apply(composition, input_at(i), producer);
            return true;
        }
        if (compose_delinearize(composition, producer))
            return true;
    }
    return false;
}

static AppliedMap without_forgotten_inputs(Composition composition) {
    AffineMap map = {composition.results, composition.inputs.dims.count,
                     composition.inputs.symbols.count};
    Values values = composition.inputs.dims;
    list_append(&values, composition.inputs.symbols);
    AffineExpr **replacements = SCRATCH(AffineExpr *, values.count);
    Inputs inputs = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (values.items[i])
            replacements[i] = add_input(&inputs, values.items[i], i < map.dim_count);
    }
    return with_inputs(map, replacements, inputs);
}

static bool may_lie_on_cycle(Values values) {
    for (uint32_t i = 0; i < values.count; i++) {
        PlBlock *block = is_composable(values.items[i]) ? value_block(values.items[i]) : NULL;
        if (block && !(region_is_ordered(block->region) && block_is_reachable(block)))
            return true;
    }
    return false;
}

static AppliedMap compose_producers(AppliedMap applied) {
    Composition composition = {list_take(applied.map.results, applied.map.results.count),
                               {applied_dims(applied), applied_symbols(applied)}};
    uint32_t steps = 0;
    while (compose_first_of(&composition, composition.inputs.dims, expr_dim) ||
           compose_first_of(&composition, composition.inputs.symbols, expr_symbol)) {
        if (!is_manageable(composition.results))
            return applied;
        if (++steps == MOST_COMPOSITIONS) {
            AppliedMap so_far = without_forgotten_inputs(composition);
            return may_lie_on_cycle(so_far.operands) ? applied : so_far;
        }
    }
    return steps == 0 ? applied : without_forgotten_inputs(composition);
}

AppliedMap affine_compose(AppliedMap applied) {
    applied = affine_canonicalize_inputs(compose_producers(applied));
    // Simplifying spells out each remainder, which can double the expression.
    AffineMap simplified = affine_map_simplify(applied.map);
    if (affine_map_fits_limits(simplified))
        applied.map = simplified;
    return applied;
}

// The driver comes back to each op several times, and mostly finds it so.
static bool has_nothing_to_simplify(AppliedMap applied) {
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        if (is_composable(applied.operands.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < applied.map.results.count; i++) {
        AffineExpr *result = applied.map.results.items[i];
        if (result->has_divisions || expr_simplify(result) != result)
            return false;
    }
    return has_tidy_inputs(applied);
}

// op(f(x)) = (op . f)(x), with the divisions gone that the loops around it decide.
SHARED_PATTERN(simplify_affine_map) {
    AppliedMap old = affine_applied_map(op);
    if (has_nothing_to_simplify(old))
        return false;
    AppliedMap applied = affine_compose(old);
    if (!applied_maps_equal(applied, old))
        applied = affine_canonicalize_inputs(applied);
    applied.map = simplify_divisions_by_ranges(applied);
    if (applied_maps_equal(applied, old))
        return false;
    set_applied_map(op, applied);
    return true;
}

// Evaluating

AffineInputs inputs_of_constants(AffineMap map, Attrs constants) {
    int64_t *values = SCRATCH(int64_t, constants.count);
    bool *is_known = SCRATCH(bool, constants.count);
    for (uint32_t i = 0; i < constants.count; i++)
        is_known[i] = attr_as_int64(constants.items[i], &values[i]);
    return (AffineInputs){.values = {.items = values, .count = constants.count},
                          .is_known = {.items = is_known, .count = constants.count},
                          .dim_count = map.dim_count};
}

bool evaluate_extremum(AffineMap map, Attrs constants, bool is_max, int64_t *extremum) {
    AffineInputs inputs = inputs_of_constants(map, constants);
    *extremum = is_max ? INT64_MIN : INT64_MAX;
    for (uint32_t i = 0; i < map.results.count; i++) {
        int64_t value;
        if (expr_evaluate(map.results.items[i], &inputs, &value) != EVALUATION_CONSTANT)
            return false;
        *extremum = is_max ? MAX(*extremum, value) : MIN(*extremum, value);
    }
    return true;
}
