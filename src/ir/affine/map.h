// Working on affine expressions, maps and sets. All of it takes time in proportion to the number of
// distinct subexpressions, and every list that comes back is in scratch memory.
#pragma once

#include "ir/affine/expr.h"

// Expressions

// Puts `to` for each subexpression that is `from`.
AffineExpr *expr_replace(AffineExpr *expr, AffineExpr *from, AffineExpr *to);
// The expression as a sum of terms: dimensions, symbols, quotients and products, then a constant.
AffineExpr *expr_simplify(AffineExpr *expr);
// d<first>, d<first + 1>, ... and the same for symbols.
AffineExprs exprs_of_dims(uint32_t first, uint32_t count);
AffineExprs exprs_of_symbols(uint32_t first, uint32_t count);

// Making maps. An input is a dimension or a symbol; the dimensions come first.

// Copies the list.
AffineMap affine_map_of(uint32_t dim_count, uint32_t symbol_count, AffineExprs results);
// With as many dimensions and symbols as the results need.
AffineMap affine_map_infer(AffineExprs results);
// () -> (value)
AffineMap affine_map_constant(int64_t value);
// (d0, ..., d<dim_count - 1>) -> (d<dims[0]>, d<dims[1]>, ...)
AffineMap affine_map_of_dims(uint32_t dim_count, Ints dims);
// The last `result_count` dimensions, in order.
AffineMap affine_map_minor_identity(uint32_t dim_count, uint32_t result_count);

// Questions

static inline uint32_t affine_map_input_count(AffineMap map) {
    return map.dim_count + map.symbol_count;
}

static inline bool affine_map_equal(AffineMap a, AffineMap b) {
    return a.dim_count == b.dim_count && a.symbol_count == b.symbol_count &&
           list_equal(a.results, b.results);
}

static inline bool affine_map_is_single_constant(AffineMap map) {
    return map.results.count == 1 && expr_is_constant(map.results.items[0]);
}

// The dimension that a result is, which it must be.
static inline uint32_t affine_map_dim_at(AffineMap map, uint32_t result) {
    assert(map.results.items[result]->kind == AFFINE_DIM);
    return (uint32_t)map.results.items[result]->value;
}

// The first result that is exactly this dimension, or NOT_FOUND.
uint32_t affine_map_find_dim(AffineMap map, uint32_t dim);
// For each result, the dimension that it is, or -1.
Ints affine_map_result_dims(AffineMap map);
// For each input, whether a result mentions it.
Bools affine_map_used_inputs(AffineMap map);
bool affine_map_uses_dim(AffineMap map, uint32_t dim);
// Whether it is within the limits on the depth and the printed size of an attribute.
bool affine_map_fits_limits(AffineMap map);

bool affine_map_is_permutation(AffineMap map);
// No symbols, and each result is a different dimension, or, if that is allowed, zero.
bool affine_map_is_projected_permutation(AffineMap map, bool allow_zeros);
bool affine_map_is_minor_identity(AffineMap map);
// The same, but any result may be zero instead. `broadcast`, if not null, gets those results.
bool affine_map_is_minor_identity_with_broadcasts(AffineMap map, Ints *broadcast);
// Whether reordering the results gives such a map. `permutation` gets each result's place in it.
bool affine_map_is_permuted_minor_identity(AffineMap map, Ints *permutation);

// Changing the inputs

// Puts dims[i] for d<i> and symbols[i] for s<i>, which gives a map with the stated inputs. One that
// is null or past the list stays.
AffineMap affine_map_substitute(AffineMap map, AffineExprs dims, AffineExprs symbols,
                                uint32_t dim_count, uint32_t symbol_count);
// Adds `shift` unused symbols before the one at `first`.
AffineMap affine_map_shift_symbols(AffineMap map, uint32_t shift, uint32_t first);
// Removes each input i for which dropped[i] holds, and puts zero where it stood in a result. The
// list may be short, as one for the dimensions alone is.
AffineMap affine_map_drop_inputs(AffineMap map, Bools dropped);
// outer(inner(...)): the dimensions of `inner`, the symbols of `outer` and then those of `inner`.
AffineMap affine_map_compose(AffineMap outer, AffineMap inner);

// Changing the results

AffineMap affine_map_simplify(AffineMap map);
// The results at these positions.
AffineMap affine_map_select(AffineMap map, Ints positions);
AffineMap affine_map_slice(AffineMap map, uint32_t start, uint32_t count);
// Without each result i for which dropped[i] holds.
AffineMap affine_map_drop_results(AffineMap map, Bools dropped);
// Keeps the first of equal results.
AffineMap affine_map_drop_repeated_results(AffineMap map);

// Evaluating

typedef enum Evaluation {
    EVALUATION_CONSTANT,
    EVALUATION_UNKNOWN,   // it needs an input that is not known, or it overflows
    EVALUATION_UNDEFINED, // it divides by zero, or takes a modulus that is not positive
} Evaluation;

// The inputs of a map. One is known if `is_known` says so, or if that list is empty.
typedef struct AffineInputs {
    Ints values;
    Bools is_known;
    uint32_t dim_count;
} AffineInputs;

Evaluation expr_evaluate(AffineExpr *expr, const AffineInputs *inputs, int64_t *value);
// With a value for every input. False if a result overflows or is undefined.
bool affine_map_evaluate(AffineMap map, Ints inputs, Ints *results);
// For a projected permutation: each result's dimension picks one of `items`, and a zero gives 0.
Ints affine_map_permute(AffineMap map, Ints items);

// Sets

// Whether it is 1 == 0, as the set with no points is written.
bool integer_set_is_canonical_empty(IntegerSet set);
