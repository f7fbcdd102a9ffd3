// The tensor dialect: making tensors, and taking them apart, as values.
#pragma once

#include "dialect/shaped/cast.h"
#include "dialect/shaped/dim.h"
#include "dialect/shaped/reassociation.h"
#include "dialect/shaped/slice.h"

// clang-format off
#define TENSOR_OPS(X)                                                                       \
    X(tensor_empty) X(tensor_splat) X(tensor_from_elements) X(tensor_generate)              \
    X(tensor_yield) X(tensor_cast) X(tensor_bitcast) X(tensor_dim) X(tensor_rank)           \
    X(tensor_extract) X(tensor_insert) X(tensor_gather) X(tensor_scatter)                   \
    X(tensor_extract_slice) X(tensor_insert_slice) X(tensor_parallel_insert_slice)          \
    X(tensor_reshape) X(tensor_expand_shape) X(tensor_collapse_shape)                       \
    X(tensor_concat) X(tensor_pad)
// clang-format on

TENSOR_OPS(DECLARE_OP)
extern const PlDialectDef tensor_dialect;

// Operand groups. The tensor that an op reads is its first operand. src/dialect/shaped has the
// groups of dim, the slices and the reshapes.
enum { TENSOR_SOURCE, TENSOR_DEST }; // the ops that insert, and scatter
enum { TENSOR_SIZES };               // empty, generate
enum { TENSOR_SPLAT_INPUT, TENSOR_SPLAT_SIZES };
enum { TENSOR_EXTRACT_INDICES = 1 }; // gather too
enum { TENSOR_INSERT_INDICES = 2 };  // scatter too
enum { TENSOR_RESHAPE_SHAPE = 1 };
enum { PAD_LOW = 1, PAD_HIGH };

// Properties
enum { PAD_STATIC_LOW, PAD_STATIC_HIGH, PAD_NOFOLD };
enum { CONCAT_DIM };
enum { TENSOR_GATHER_DIMS, TENSOR_GATHER_UNIQUE }; // scatter too

// `encoding` may be null.
PlValue *tensor_build_empty(PlBuilder *builder, Mixeds sizes, PlType *element, PlAttr *encoding);
PlValue *tensor_build_extract(PlBuilder *builder, PlValue *tensor, Values indices);
// A null type is that of a slice that drops no dimension.
PlValue *tensor_build_extract_slice(PlBuilder *builder, PlValue *source, Slice slice, PlType *type);
PlValue *tensor_build_insert_slice(PlBuilder *builder, PlValue *source, PlValue *dest, Slice slice);
// For each size of an extract_slice or an insert_slice, whether the slice's type leaves it out.
Bools tensor_slice_dropped_dims(PlOp *op);

Mixeds tensor_pad_low(const PlOp *pad);
Mixeds tensor_pad_high(const PlOp *pad);
// The value that a pad fills with, if it is a constant or comes from outside the pad; or null.
PlValue *tensor_pad_value(PlOp *pad);
// The sizes of a pad's result, built from its operands.
Mixeds tensor_build_padded_sizes(PlBuilder *builder, PlOp *pad);
