// Rewriting vector ops into simpler ones, until only those are left that LLVM has: elementwise ops,
// shuffles, reductions and accesses of one dimension, and extracts and inserts.
#pragma once

#include "dialect/arith/ops.h"
#include "dialect/shaped/elements.h"
#include "dialect/ub/ops.h"
#include "dialect/vector/ops.h"
#include "ir/affine/map.h"

// The choices of the pass options, in their order.
typedef enum ContractLowering {
    CONTRACT_TO_DOT,
    CONTRACT_TO_INTRINSIC,
    CONTRACT_TO_OUTER_PRODUCT,
    CONTRACT_TO_ELEMENTWISE,
} ContractLowering;

typedef enum TransposeLowering {
    TRANSPOSE_BY_ELEMENT,
    TRANSPOSE_TO_INTRINSIC,
    TRANSPOSE_TO_SHUFFLE,
    TRANSPOSE_TO_WIDE_SHUFFLE,
} TransposeLowering;

// Each of these appends its patterns.
void add_simplifying_patterns(Patterns *patterns);
void add_unroll_patterns(Patterns *patterns);
void add_memory_patterns(Patterns *patterns);
void add_rearrange_patterns(Patterns *patterns, TransposeLowering lowering);
void add_strided_slice_patterns(Patterns *patterns);
void add_contract_patterns(Patterns *patterns, ContractLowering lowering);
void add_mask_patterns(Patterns *patterns, bool has_32_bit_indices);
// Transfers of at most one dimension become loads and stores.
void add_transfer_patterns(Patterns *patterns);
// Transposes and broadcasts take over what they can of a transfer's map.
void add_transfer_map_patterns(Patterns *patterns);

#define PATTERN_LIST(...) LIST_OF(Patterns, const PlPattern *, __VA_ARGS__)
#define ADD_PATTERNS(patterns, ...) list_append(patterns, PATTERN_LIST(__VA_ARGS__))

// Applies them greedily, and drops each vector.mask that is all on. False after an error.
bool apply_lowering_patterns(PlOp *root, Patterns patterns);

// These are tried before a contraction is taken apart dimension by dimension.
extern const PlPattern contract_to_dots, contract_to_intrinsic, contract_to_outer_products;
extern const PlPattern contract_to_elementwise;
extern const PlPattern outerproduct_to_rows;

// Whether a contraction adds, and its operands have the elements of its result.
bool contract_is_plain(PlOp *op);
// Whether the result runs along an iterator that is marked as a reduction, which has no meaning.
bool contract_keeps_reduction(PlOp *op);
// Elementwise, of integers or floats.
PlValue *build_lane_product(PlBuilder *builder, PlValue *lhs, PlValue *rhs);
// Combines the product with `acc` in the lanes where `mask` is on. Both may be null.
PlValue *build_accumulated_product(PlBuilder *builder, CombiningKind kind, PlValue *lhs,
                                   PlValue *rhs, PlValue *acc, PlValue *mask);

// How many positions the first `depth` dimensions have. 0 if they cannot be gone through one by
// one, because one is scalable or there are too many.
int64_t unrolled_count(PlType *type, uint32_t depth);

// The i-th of those positions.
static inline Ints unrolled_position(PlType *type, uint32_t depth, int64_t i) {
    return position_indices(list_take(type->shape, depth), i);
}

// Row i of a vector, or null for null.
static inline PlValue *build_row(PlBuilder *builder, PlValue *vector, int64_t i) {
    return vector ? vector_build_extract(builder, vector, INTS(i)) : NULL;
}

// What mlir-opt starts from in some rewrites that overwrite every lane. Poison if there is no zero.
PlValue *build_zeros(PlBuilder *builder, PlType *type);

// The bound of a mask as an integer of 32 or 64 bits that turns on the same lanes.
PlValue *build_mask_bound(PlBuilder *builder, PlValue *bound, PlType *type);
// `mask` where `is_in_bounds` holds, and off elsewhere, even if it is poison there.
PlValue *build_bounded_mask(PlBuilder *builder, PlValue *is_in_bounds, PlValue *mask);
// Whether the lanes lie in memory as the elements of an array do. LLVM pads a row to a power of
// two, and packs lanes that are narrower than their place in an array.
bool lanes_are_addressable(PlType *vector);

// The constant [0, 1, 2, ...] of a fixed vector of integers, or null if that is too long.
PlAttr *vector_lane_numbers(PlType *type);
// The vector itself if the permutation changes nothing.
PlValue *build_permuted(PlBuilder *builder, PlValue *vector, Ints permutation);
// The vector with `count` more dimensions of size 1 in front.
PlValue *build_with_unit_dims(PlBuilder *builder, PlValue *vector, uint32_t count);
// The lanes of a fixed vector in one dimension.
PlValue *build_flattened(PlBuilder *builder, PlValue *vector);

// Replaces an op of one result, and the vector.mask around it if there is one. Gives true.
bool replace_maskable(PlOp *op, PlValue *value);
// Replaces a transfer_write with another, whether it gives a tensor or nothing. Gives true.
bool replace_write(PlBuilder *builder, PlOp *op, const Transfer *write);
