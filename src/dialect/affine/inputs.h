// The values that an affine map is applied to: which may be dimensions and symbols, and how they
// are written.
#pragma once

#include "dialect/affine/ops.h"

// The region at whose top the symbols of an op are defined, or null.
PlRegion *affine_scope(const PlOp *op);
// The affine.for or affine.parallel whose induction variable the value is, or null.
PlOp *affine_loop_of(PlValue *value);
// A symbol does not change within the scope. A dimension is a symbol, an induction variable or an
// affine function of those. A null scope is the one around the value's definition.
bool affine_is_symbol(PlValue *value, PlRegion *scope);
bool affine_is_dim(PlValue *value, PlRegion *scope);

// Such a value is the one kind that affine.apply may not take as a symbol.
static inline bool affine_is_only_dim(PlValue *value, PlRegion *scope) {
    return !affine_is_symbol(value, scope) && affine_is_dim(value, scope);
}

static inline Values applied_dims(AppliedMap applied) {
    return list_take(applied.operands, applied.map.dim_count);
}

static inline Values applied_symbols(AppliedMap applied) {
    return list_drop(applied.operands, applied.map.dim_count);
}

static inline bool applied_maps_equal(AppliedMap a, AppliedMap b) {
    return affine_map_equal(a.map, b.map) && list_equal(a.operands, b.operands);
}

// Whether it divides only by positive constants.
bool map_is_always_defined(AffineMap map);
// Whether, besides, no operand can be poison.
bool is_safe_to_branch_on(AppliedMap applied);

// Checks that a map has `count` inputs.
bool verify_input_count(PlOp *op, AffineMap map, uint32_t count);
// Checks that each operand may be what the map takes it for.
bool verify_inputs(PlOp *op, AppliedMap applied);

// `(%i, %j)[%n]`, with as many of each as the map has.
bool parse_inputs(PlParser *parser, AffineMap map, Values *values);
void print_inputs(PlPrinter *printer, AppliedMap applied);

// `%memref[%i + 1, symbol(%n)]`
typedef struct Subscripted {
    Operand memref;
    AffineMap map;
    Operands indices;
} Subscripted;

bool parse_subscripted(PlParser *parser, Subscripted *access);
// Appends the memref, then the indices.
bool resolve_subscripted(PlParser *parser, Subscripted access, PlType *type, Values *values);
void print_subscripted(PlPrinter *printer, PlValue *memref, AppliedMap indices);
