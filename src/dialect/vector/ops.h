// The vector dialect: values with several dimensions that live in registers.
#pragma once

#include "dialect/dialect.h"

// clang-format off
#define VECTOR_OPS(X)                                                                          \
    X(vector_extract) X(vector_insert) X(vector_to_elements) X(vector_from_elements)           \
    X(vector_extract_strided_slice) X(vector_insert_strided_slice)                             \
    X(vector_scalable_extract) X(vector_scalable_insert) X(vector_vscale) X(vector_step)       \
    X(vector_broadcast) X(vector_shuffle) X(vector_interleave) X(vector_deinterleave)          \
    X(vector_transpose) X(vector_shape_cast) X(vector_bitcast) X(vector_type_cast)             \
    X(vector_contract) X(vector_outerproduct) X(vector_fma)                                    \
    X(vector_reduction) X(vector_multi_reduction) X(vector_scan)                               \
    X(vector_constant_mask) X(vector_create_mask) X(vector_mask) X(vector_yield)               \
    X(vector_transfer_read) X(vector_transfer_write) X(vector_load) X(vector_store)            \
    X(vector_maskedload) X(vector_maskedstore) X(vector_expandload) X(vector_compressstore)    \
    X(vector_gather) X(vector_scatter) X(vector_print)
// clang-format on

VECTOR_OPS(DECLARE_OP)

extern const PlDialectDef vector_dialect;

// For each op, a line of operand groups and then one of properties.

// extract, and every op with one operand.
enum { VECTOR_SOURCE, VECTOR_EXTRACT_INDICES };
// insert, insert_strided_slice, scalable.insert.
enum { VECTOR_INSERT_VALUE, VECTOR_INSERT_DEST, VECTOR_INSERT_INDICES };
enum { VECTOR_POSITION }; // extract, insert, scalable.extract, scalable.insert

enum { EXTRACT_STRIDED_OFFSETS, EXTRACT_STRIDED_SIZES, EXTRACT_STRIDED_STRIDES };
enum { INSERT_STRIDED_OFFSETS, INSERT_STRIDED_STRIDES };
enum { SHUFFLE_MASK };
enum { VECTOR_PERMUTATION };
enum { CONSTANT_MASK_SIZES };

// contract, outerproduct, fma: after LHS and RHS.
enum { PRODUCT_ACC = 2 };
enum { CONTRACT_MAPS, CONTRACT_ITERATORS, CONTRACT_KIND };
enum { OUTERPRODUCT_KIND };

// reduction, multi_reduction, scan.
enum { REDUCTION_SOURCE, REDUCTION_ACC };
enum { REDUCTION_KIND, REDUCTION_FASTMATH };
enum { MULTI_REDUCTION_DIMS = 1 };
enum { SCAN_DIM = 1, SCAN_IS_INCLUSIVE };

enum { MASK_MASK, MASK_PASSTHRU };

enum { TRANSFER_READ_BASE, TRANSFER_READ_INDICES, TRANSFER_READ_PADDING, TRANSFER_READ_MASK };
enum { TRANSFER_WRITE_VALUE, TRANSFER_WRITE_BASE, TRANSFER_WRITE_INDICES, TRANSFER_WRITE_MASK };
enum { TRANSFER_MAP, TRANSFER_IN_BOUNDS };

enum { VECTOR_LOAD_BASE, VECTOR_LOAD_INDICES };
enum { VECTOR_STORE_VALUE, VECTOR_STORE_BASE, VECTOR_STORE_INDICES };
enum { VECTOR_ACCESS_NONTEMPORAL, VECTOR_ACCESS_ALIGNMENT };

// maskedload, maskedstore, expandload, compressstore. The value is stored, or passes through.
enum { MASKED_BASE, MASKED_INDICES, MASKED_MASK, MASKED_VALUE };
// gather, scatter.
enum { GATHER_BASE, GATHER_OFFSETS, GATHER_INDICES, GATHER_MASK, GATHER_VALUE };
enum { MASKED_ALIGNMENT };

enum { PRINT_PUNCTUATION, PRINT_STRING };

// In a position or a shuffle's mask: the result is poison.
enum { POISON_INDEX = -1 };

typedef enum CombiningKind {
    COMBINE_ADD,
    COMBINE_MUL,
    COMBINE_MINUI,
    COMBINE_MINSI,
    COMBINE_MINNUMF,
    COMBINE_MAXUI,
    COMBINE_MAXSI,
    COMBINE_MAXNUMF,
    COMBINE_AND,
    COMBINE_OR,
    COMBINE_XOR,
    COMBINE_MINIMUMF,
    COMBINE_MAXIMUMF,
} CombiningKind;

typedef enum VectorIterator { VECTOR_PARALLEL, VECTOR_REDUCTION } VectorIterator;

typedef enum Punctuation {
    PUNCTUATION_NONE,
    PUNCTUATION_NEWLINE,
    PUNCTUATION_COMMA,
    PUNCTUATION_OPEN,
    PUNCTUATION_CLOSE,
} Punctuation;

extern const PlEnumDef vector_combining_kind; // vector.kind
extern const PlEnumDef vector_iterator;       // vector.iterator_type
extern const PlEnumDef vector_punctuation;    // vector.punctuation

static inline CombiningKind op_combining_kind(const PlOp *op, uint32_t property) {
    return (CombiningKind)attr_enum_value(op_property(op, property));
}

// Types

// A dimension of one lane, whatever vscale is.
static inline bool vector_dim_is_unit(PlType *type, uint32_t dim) {
    return type->shape.items[dim] == 1 && !type->scalable.items[dim];
}

static inline bool vector_dims_are_equal(PlType *a, uint32_t a_dim, PlType *b, uint32_t b_dim) {
    return a->shape.items[a_dim] == b->shape.items[b_dim] &&
           a->scalable.items[a_dim] == b->scalable.items[b_dim];
}

// Whether it is a vector with few enough lanes, and a fixed number, to have a value for each.
bool vector_can_unpack(PlType *type);
// A vector of the dimensions of `type` that `dims` names, with their sizes and scalability.
PlType *vector_of_dims(PlType *type, Ints dims);
// A vector without the first `count` dimensions.
PlType *vector_drop_dims(PlType *type, uint32_t count);
// What a position of this length selects: a smaller vector, or an element.
PlType *vector_part_type(PlType *type, uint32_t length);
PlType *vector_with_size(PlType *type, uint32_t dim, int64_t size);
// The mask for a vector: its shape, of i1.
PlType *vector_mask_type(PlType *type);
// `source` may be a scalar.
bool vector_can_broadcast(PlType *source, PlType *target);

// Builders. None of them folds.

PlValue *vector_build_extract(PlBuilder *builder, PlValue *source, Ints position);
PlValue *vector_build_extract_at(PlBuilder *builder, PlValue *source, Mixeds position);
PlValue *vector_build_insert(PlBuilder *builder, PlValue *value, PlValue *dest, Ints position);
PlValue *vector_build_insert_at(PlBuilder *builder, PlValue *value, PlValue *dest, Mixeds position);
PlValue *vector_build_extract_slice(PlBuilder *builder, PlValue *source, Ints offsets, Ints sizes);
PlValue *vector_build_insert_slice(PlBuilder *builder, PlValue *value, PlValue *dest, Ints offsets);
PlValue *vector_build_broadcast(PlBuilder *builder, PlValue *source, PlType *type);
PlValue *vector_build_shape_cast(PlBuilder *builder, PlValue *source, PlType *type);
PlValue *vector_build_transpose(PlBuilder *builder, PlValue *source, Ints permutation);
PlValue *vector_build_shuffle(PlBuilder *builder, PlValue *lhs, PlValue *rhs, Ints mask);
PlOp *vector_build_load(PlBuilder *builder, PlType *type, PlValue *base, Values indices);
PlOp *vector_build_store(PlBuilder *builder, PlValue *value, PlValue *base, Values indices);
// Each bound is clamped to its dimension.
PlValue *vector_build_constant_mask(PlBuilder *builder, PlType *type, Ints sizes);
// Whether arith has an op that combines such values, or vectors of them, as the kind says.
bool vector_can_combine(CombiningKind kind, PlType *type);
// The arith op that combines `value` with `acc`. `fastmath` may be null. With a mask, the lanes
// that are off keep `acc`.
PlValue *vector_build_combine(PlBuilder *builder, CombiningKind kind, PlValue *value, PlValue *acc,
                              PlAttr *fastmath, PlValue *mask);

// The position of an extract or insert.
Mixeds vector_position(PlOp *op);
// The value of each lane, in row-major order.
Values vector_build_to_elements(PlBuilder *builder, PlValue *source);

// The canonical patterns that a lowering applies too.
extern const PlPattern create_mask_of_constants, slice_of_constant_mask, transpose_of_transpose;
extern const PlPattern access_with_empty_mask, access_with_full_mask;

// Contractions

AffineMap contract_map(PlOp *op, uint32_t operand);
// A VectorIterator for each dimension of the maps.
Ints contract_iterators(PlOp *op);
PlOp *vector_build_contract(PlBuilder *builder, Values operands, const AffineMap maps[3],
                            Ints iterators, CombiningKind kind);
// `acc` may be null.
PlOp *vector_build_outerproduct(PlBuilder *builder, PlValue *lhs, PlValue *rhs, PlValue *acc,
                                CombiningKind kind);
PlOp *vector_build_reduction(PlBuilder *builder, CombiningKind kind, PlValue *source, PlValue *acc);

// Masks

// A vector.mask whose lanes are all on is only the op inside it.
extern const PlPattern unwrap_full_mask;

// The vector.mask around the op, or null.
PlOp *vector_mask_around(PlOp *op);
// The mask of that vector.mask, or null.
PlValue *vector_mask_of(PlOp *op);
// What a rewrite of a maskable op replaces, and builds before: the vector.mask, or else the op.
PlOp *vector_masking_root(PlOp *op);
// The op inside a vector.mask, or null.
PlOp *vector_masked_op(PlOp *mask);
// Puts a new vector.mask around the op and returns it, or returns the op if `mask` is null.
// `passthru` may be null.
PlOp *vector_wrap_in_mask(PlOp *op, PlValue *mask, PlValue *passthru);

// Transfers

// A transfer_read or transfer_write, taken apart.
typedef struct Transfer {
    PlValue *base;
    Values indices;
    PlValue *value;   // what is written; null for a read
    PlValue *padding; // null for a write
    PlValue *mask;    // or null
    PlType *vector;
    AffineMap map;
    Bools in_bounds; // for each result of the map; empty means that none is known to be
} Transfer;

Transfer vector_transfer_of(PlOp *op);
// Builds a write if the transfer has a value, and a read if not.
PlOp *vector_build_transfer(PlBuilder *builder, const Transfer *transfer);
// The map that a transfer has when its text gives none: the last dimensions of `base`.
AffineMap vector_default_transfer_map(PlType *base, PlType *vector);
// The type of a transfer's mask, whose dimensions are in the order of the base's.
PlType *vector_transfer_mask_type(PlType *vector, AffineMap map);

static inline bool transfer_is_in_bounds(const Transfer *transfer) {
    return bools_count(transfer->in_bounds) == transfer->map.results.count;
}
