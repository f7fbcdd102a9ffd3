// Makes affine maps from others, and recognizes the ones that only pick and reorder dimensions.
#include "ir/affine/map.h"

#include "ir/context.h"

static AffineExprs exprs_in_sequence(AffineExpr *(*make)(uint32_t), uint32_t first,
                                     uint32_t count) {
    AffineExprs exprs = {0};
    list_reserve(&exprs, count);
    for (uint32_t i = 0; i < count; i++)
        list_push(&exprs, make(first + i));
    return exprs;
}

AffineExprs exprs_of_dims(uint32_t first, uint32_t count) {
    return exprs_in_sequence(expr_dim, first, count);
}

AffineExprs exprs_of_symbols(uint32_t first, uint32_t count) {
    return exprs_in_sequence(expr_symbol, first, count);
}

// Making maps

AffineMap affine_map_of(uint32_t dim_count, uint32_t symbol_count, AffineExprs results) {
    return (AffineMap){list_copy(results), dim_count, symbol_count};
}

AffineMap affine_map_constant(int64_t value) {
    return affine_map_of(0, 0, EXPRS(expr_constant(value)));
}

AffineMap affine_map_of_dims(uint32_t dim_count, Ints dims) {
    AffineMap map = {.dim_count = dim_count};
    for (uint32_t i = 0; i < dims.count; i++)
        list_push(&map.results, expr_dim((uint32_t)dims.items[i]));
    return map;
}

AffineMap affine_map_minor_identity(uint32_t dim_count, uint32_t result_count) {
    assert(result_count <= dim_count);
    return (AffineMap){exprs_of_dims(dim_count - result_count, result_count), dim_count, 0};
}

AffineMap affine_map_identity(uint32_t dim_count) {
    return affine_map_minor_identity(dim_count, dim_count);
}

static AffineMap without_results(AffineMap map) {
    return (AffineMap){.dim_count = map.dim_count, .symbol_count = map.symbol_count};
}

// Questions

static bool is_dim(AffineExpr *expr, uint32_t position) {
    return expr->kind == AFFINE_DIM && expr->value == position;
}

uint32_t affine_map_find_dim(AffineMap map, uint32_t dim) {
    return list_find(map.results, expr_dim(dim));
}

Ints affine_map_result_dims(AffineMap map) {
    Ints dims = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *result = map.results.items[i];
        list_push(&dims, result->kind == AFFINE_DIM ? result->value : -1);
    }
    return dims;
}

bool affine_map_uses_dim(AffineMap map, uint32_t dim) {
    return dim < map.dim_count && affine_map_used_inputs(map).items[dim];
}

bool affine_map_fits_limits(AffineMap map) {
    uint64_t size = 0;
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (map.results.items[i]->depth > current_context()->affordable_depth)
            return false;
        size += map.results.items[i]->size;
    }
    return size <= LARGEST_EXPANSION;
}

static bool results_are_last_dims(AffineMap map, bool allow_zeros) {
    if (map.results.count > map.dim_count)
        return false;
    uint32_t first = map.dim_count - map.results.count;
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *result = map.results.items[i];
        if (!is_dim(result, first + i) && !(allow_zeros && expr_equals(result, 0)))
            return false;
    }
    return true;
}

bool affine_map_is_identity(AffineMap map) {
    return map.results.count == map.dim_count && results_are_last_dims(map, false);
}

bool affine_map_is_minor_identity(AffineMap map) {
    return map.symbol_count == 0 && results_are_last_dims(map, false);
}

bool affine_map_is_minor_identity_with_broadcasts(AffineMap map, Ints *broadcast) {
    if (!results_are_last_dims(map, true))
        return false;
    if (!broadcast)
        return true;
    *broadcast = NO_INTS;
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (expr_is_constant(map.results.items[i]))
            list_push(broadcast, i);
    }
    return true;
}

bool affine_map_is_permuted_minor_identity(AffineMap map, Ints *permutation) {
    uint32_t count = map.results.count;
    // With more results than inputs, the first places are all broadcasts.
    int64_t offset = (int64_t)count - affine_map_input_count(map);
    int64_t *places = SCRATCH(int64_t, count);
    bool *is_taken = SCRATCH(bool, count);
    for (uint32_t i = 0; i < count; i++) {
        AffineExpr *result = map.results.items[i];
        if (expr_equals(result, 0))
            continue;
        if (result->kind != AFFINE_DIM || result->value + offset < 0)
            return false;
        places[i] = result->value + offset;
        is_taken[places[i]] = true;
    }
    uint32_t free_place = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!expr_is_constant(map.results.items[i]))
            continue;
        while (is_taken[free_place])
            free_place++;
        places[i] = free_place++;
    }
    *permutation = (Ints){places, count, count};
    return true;
}

bool affine_map_is_projected_permutation(AffineMap map, bool allow_zeros) {
    if (map.symbol_count > 0 || map.results.count > map.dim_count)
        return false;
    bool *is_seen = SCRATCH(bool, map.dim_count);
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *result = map.results.items[i];
        if (allow_zeros && expr_equals(result, 0))
            continue;
        if (result->kind != AFFINE_DIM || is_seen[result->value])
            return false;
        is_seen[result->value] = true;
    }
    return true;
}

bool affine_map_is_permutation(AffineMap map) {
    return map.results.count == map.dim_count && affine_map_is_projected_permutation(map, false);
}

// Changing the inputs

static AffineExprs shifted(AffineExpr *(*make)(uint32_t), uint32_t count, uint32_t shift,
                           uint32_t first) {
    AffineExprs exprs = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&exprs, i < first ? NULL : make(i + shift));
    return exprs;
}

AffineMap affine_map_shift_symbols(AffineMap map, uint32_t shift, uint32_t first) {
    return affine_map_substitute(map, (AffineExprs){0},
                                 shifted(expr_symbol, map.symbol_count, shift, first),
                                 map.dim_count, map.symbol_count + shift);
}

AffineMap affine_map_drop_inputs(AffineMap map, Bools dropped) {
    AffineExprs inputs = {0};
    uint32_t dim_count = 0;
    uint32_t symbol_count = 0;
    for (uint32_t i = 0; i < affine_map_input_count(map); i++) {
        if (i < dropped.count && dropped.items[i])
            list_push(&inputs, expr_constant(0));
        else
            list_push(&inputs,
                      i < map.dim_count ? expr_dim(dim_count++) : expr_symbol(symbol_count++));
    }
    return affine_map_substitute(map, list_take(inputs, map.dim_count),
                                 list_drop(inputs, map.dim_count), dim_count, symbol_count);
}

AffineMap affine_map_compose(AffineMap outer, AffineMap inner) {
    assert(outer.dim_count == inner.results.count);
    inner = affine_map_shift_symbols(inner, outer.symbol_count, 0);
    return affine_map_substitute(outer, inner.results, (AffineExprs){0}, inner.dim_count,
                                 inner.symbol_count);
}

// Changing the results

AffineMap affine_map_select(AffineMap map, Ints positions) {
    AffineMap selected = without_results(map);
    for (uint32_t i = 0; i < positions.count; i++)
        list_push(&selected.results, map.results.items[positions.items[i]]);
    return selected;
}

AffineMap affine_map_slice(AffineMap map, uint32_t start, uint32_t count) {
    map.results = list_slice(map.results, start, count);
    return map;
}

AffineMap affine_map_drop_results(AffineMap map, Bools dropped) {
    AffineMap kept = without_results(map);
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (!dropped.items[i])
            list_push(&kept.results, map.results.items[i]);
    }
    return kept;
}

AffineMap affine_map_drop_repeated_results(AffineMap map) {
    if (map.results.count < 2)
        return map;
    AffineMap kept = without_results(map);
    Map seen = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (map_add(&seen, map.results.items[i]))
            list_push(&kept.results, map.results.items[i]);
    }
    return kept;
}

Ints affine_map_permute(AffineMap map, Ints items) {
    Ints picked = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        AffineExpr *result = map.results.items[i];
        list_push(&picked, result->kind == AFFINE_DIM ? items.items[result->value] : 0);
    }
    return picked;
}

// Sets

bool integer_set_is_canonical_empty(IntegerSet set) {
    return set.constraints.results.count == 1 && set.is_equality.items[0] &&
           expr_equals(set.constraints.results.items[0], 1);
}
