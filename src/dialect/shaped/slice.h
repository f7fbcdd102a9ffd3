// Offsets, sizes and strides, and the unit dimensions that a slice may leave out of its type.
#pragma once

#include "dialect/shaped/mixed.h"

// The three lists of a slicing op are its first properties and its last operand groups.
enum { SLICE_OFFSETS, SLICE_SIZES, SLICE_STRIDES, SLICE_LIST_COUNT };

#define SLICE_OPERANDS "offsets: index*, sizes: index*, strides: index*"
#define SLICE_PROPERTIES "{static_offsets: i64s, static_sizes: i64s, static_strides: i64s}"
#define SLICE_FORMAT                                                                            \
    " `` custom<MixedList>($offsets, $static_offsets) custom<MixedList>($sizes, $static_sizes)" \
    " custom<MixedList>($strides, $static_strides) "

typedef struct Slice {
    Mixeds offsets, sizes, strides;
} Slice;

Slice op_slice(const PlOp *op);
Mixeds op_slice_list(const PlOp *op, uint32_t list);

static inline Ints op_slice_statics(const PlOp *op, uint32_t list) {
    return attr_ints(op_property(op, list));
}

// From zero, with unit strides.
Slice slice_of_sizes(Mixeds sizes);
// Whether the slice of an op starts at zero and has unit strides.
bool slice_is_dense_from_origin(const PlOp *op);
// Whether it also has all of `shape`, which must be static.
bool slice_is_whole(const PlOp *op, Ints shape);
bool slices_are_same(const PlOp *a, const PlOp *b);

// Builds a slicing op. `operands` are those before the lists; `type` is null for no result.
PlOp *build_slicing_op(PlBuilder *builder, const PlOpDef *def, Values operands, Slice slice,
                       PlType *type);

// Makes static the constants in the slice of an op that takes a part of `shape`. False if there are
// none, or if the op would then be out of bounds, which only matters if it runs.
bool slice_fold_constants(const PlOp *op, Ints shape, Slice *slice);

// The lengths and the signs of the lists.
bool verify_slice_lists(PlOp *op, uint32_t offset_count, uint32_t rank);
// Whether the slice may lie within `shape`, as far as its attributes say.
bool slice_may_fit(Slice slice, Ints shape);
// The first dimension of `shape` that the slice is known to leave, or NOT_FOUND.
uint32_t slice_find_out_of_bounds(Ints shape, Ints offsets, Ints sizes, Ints strides);
bool verify_slice_in_bounds(PlOp *op, Ints shape);

// Which unit dimensions of `full` to drop to get `reduced`, dropping as late as possible. With
// `match_dynamic`, an unknown size on either side matches any size but 1.
bool rank_reduction_mask(Ints full, Ints reduced, bool match_dynamic, Bools *dropped);
// Checks that `reduced` is `full` without some unit dimensions, and has its elements.
bool verify_rank_reduction(PlOp *op, PlType *full, PlType *reduced);

// Without each item i for which dropped[i] holds.
Ints ints_without(Ints ints, Bools dropped);
Mixeds mixeds_without(Mixeds list, Bools dropped);
