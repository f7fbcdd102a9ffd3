// The affine dialect: loops, conditions and accesses whose indices are affine maps of values.
#pragma once

#include "dialect/dialect.h"
#include "ir/affine/map.h"

#define AFFINE_OPS(X)           \
    X(affine_apply)             \
    X(affine_delinearize_index) \
    X(affine_dma_start)         \
    X(affine_dma_wait)          \
    X(affine_for)               \
    X(affine_if)                \
    X(affine_linearize_index)   \
    X(affine_load)              \
    X(affine_max)               \
    X(affine_min)               \
    X(affine_parallel)          \
    X(affine_prefetch)          \
    X(affine_store)             \
    X(affine_vector_load)       \
    X(affine_vector_store)      \
    X(affine_yield)

AFFINE_OPS(DECLARE_OP)
extern const PlDialectDef affine_dialect;

// The first property of apply, min, max, the loads, the stores and prefetch. The map's inputs are
// the op's last operands.
enum { AFFINE_MAP };

enum { AFFINE_FOR_LOWER_OPERANDS, AFFINE_FOR_UPPER_OPERANDS, AFFINE_FOR_INITS };
enum { AFFINE_FOR_LOWER_MAP, AFFINE_FOR_UPPER_MAP, AFFINE_FOR_STEP };

enum { AFFINE_IF_CONDITION };
enum { AFFINE_IF_THEN, AFFINE_IF_ELSE };

enum {
    AFFINE_PARALLEL_LOWER_MAP,
    AFFINE_PARALLEL_UPPER_MAP,
    AFFINE_PARALLEL_LOWER_GROUPS,
    AFFINE_PARALLEL_UPPER_GROUPS,
    AFFINE_PARALLEL_STEPS,
    AFFINE_PARALLEL_REDUCTIONS,
};

enum { AFFINE_PREFETCH_IS_WRITE = 1, AFFINE_PREFETCH_LOCALITY, AFFINE_PREFETCH_IS_DATA };

// The operand groups and the properties of linearize_index and delinearize_index.
enum { AFFINE_INDICES, AFFINE_DYNAMIC_BASIS };
enum { AFFINE_STATIC_BASIS, AFFINE_DISJOINT };

// A map with a value for each of its inputs.
typedef struct AppliedMap {
    AffineMap map;
    Values operands;
} AppliedMap;

typedef LIST(AppliedMap) AppliedMaps;

// Of an op with an AFFINE_MAP property.
AppliedMap affine_applied_map(const PlOp *op);
// `group` is AFFINE_FOR_LOWER_OPERANDS or AFFINE_FOR_UPPER_OPERANDS.
AppliedMap affine_for_bound(const PlOp *loop, uint32_t group);
// `side` is AFFINE_PARALLEL_LOWER_MAP or AFFINE_PARALLEL_UPPER_MAP: the bound of each dimension.
AppliedMaps affine_parallel_bounds(const PlOp *loop, uint32_t side);

// The source, the destination and the tag of a dma_start, or the tag of a dma_wait, and the
// operands that follow them: the element count, then perhaps a stride and the elements in each.
typedef struct AffineTransfer {
    Values memrefs;
    AppliedMaps indices;
    Values sizes;
} AffineTransfer;

AffineTransfer affine_transfer(const PlOp *dma);

// Takes each affine.apply that gives an operand into the map, then simplifies it.
AppliedMap affine_compose(AppliedMap applied);
// Makes symbols of the dimensions that may be, folds constant symbols in, and drops the inputs that
// are unused or repeated.
AppliedMap affine_canonicalize_inputs(AppliedMap applied);

// These compose the map with its operands, which are index values or integer constants, and build
// an op. The `folded` ones build none if the result is a constant or a value that exists.
PlValue *affine_build_apply(PlBuilder *builder, AffineMap map, Mixeds operands);
PlMixed *affine_folded_apply(PlBuilder *builder, AffineMap map, Mixeds operands);
// For the map that affine_map_infer makes of the expression.
PlMixed *affine_folded_expr(PlBuilder *builder, AffineExpr *expr, Mixeds operands);
