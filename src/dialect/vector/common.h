// What the files of the vector dialect share, and no other folder needs.
#pragma once

#include "dialect/arith/ops.h"
#include "dialect/shaped/elements.h"
#include "dialect/shaped/mixed.h"
#include "dialect/ub/ops.h"
#include "dialect/vector/ops.h"
#include "ir/affine/map.h"
#include "ir/memo.h"

// Above this many lanes, inserting into a constant that has other uses would only copy it.
enum { MOST_LANES_TO_COPY = 256 };

static inline PlValue *source_of(PlOp *op) {
    return op_operand(op, VECTOR_SOURCE);
}

static inline PlType *source_type_of(PlOp *op) {
    return source_of(op)->type;
}

// The op that defines the first operand, if it has this definition; or null.
static inline PlOp *producer_of(PlOp *op, const PlOpDef *def) {
    return defining_op(source_of(op), def);
}

static inline Ints op_ints(PlOp *op, uint32_t property) {
    return attr_ints(op_property(op, property));
}

// Types

// The bits in the last dimension of a vector, or in a scalar. DYNAMIC if that overflows.
int64_t row_bits(PlType *type);
bool vectors_have_equal_lane_counts(PlType *a, PlType *b);
// Whether two vectors agree in their last `count` dimensions, which both have.
bool trailing_dims_are_equal(PlType *a, PlType *b, uint32_t count);
// Checks that two types, each a scalar or a container, have one element type.
bool verify_same_elements(PlOp *op, const char *what, PlType *type, const char *other,
                          PlType *other_type);
bool verify_same_shape(PlOp *op, const char *what, PlType *type, const char *other,
                       PlType *other_type);
bool verify_result_is(PlOp *op, PlType *expected);
bool verify_kind_fits(PlOp *op, CombiningKind kind, PlType *type);
// Checks that an op which writes to `base` gives the new tensor, or nothing for a memref.
bool verify_written_result(PlOp *op, PlType *base);

// Positions

// Whether the part that an extract or an insert moves has exactly the type that its position
// selects. MLIR lets an extract give vector<1xT> for T and the reverse; no rule touches those.
bool position_is_exact(PlOp *op);
// False unless the position is exact, static and free of poison.
bool static_position(PlOp *op, Ints *position);
// In a fold: the position, with each operand that is a constant within its dimension made static.
Mixeds fold_known_position(PlFold *fold, PlOp *op);
void fold_set_position(PlFold *fold, Mixeds position);
bool verify_position(PlOp *op);
extern const PlFoldHook position_of_poison;
extern const PlFoldHook position_of_constants;

// The lanes from `offsets` on, `sizes` of them in each dimension.
typedef struct Box {
    Ints offsets, sizes;
} Box;

// The lists may be shorter than the rank: the other dimensions are taken whole.
Box box_in(PlType *type, Ints offsets, Ints sizes);
// Of an extract_strided_slice, and of an insert_strided_slice.
Box extracted_box(PlOp *op);
Box inserted_box(PlOp *op);
// An llvm.mlir.constant may give an integer as an index, or as the float with its bits. Any other
// constant comes back as it is.
PlAttr *constant_as_lane(PlAttr *constant, PlType *element);
// The box as a constant of `type`, or null.
PlAttr *constant_box(PlAttr *constant, Box box, PlType *type);
// The result of an insert or an insert_strided_slice that overwrites the box with `part`, which is
// a constant or one element; or null. `dest` is null if that operand is not known to be a constant.
PlAttr *constant_after_insert(PlOp *op, PlAttr *dest, Box box, PlAttr *part);
// The insert_strided_slice, up the chain that gives `vector`, that wrote all of the box and was the
// last to write any of it; or null. `offsets` gets the box's place in what that op inserted.
PlOp *find_inserted_box(PlValue *vector, Box box, Ints *offsets);

extern const PlFoldHook extract_of_extract;
extern const PlFoldHook extract_of_inserts_and_transposes;
extern const PlFoldHook extract_of_broadcast;
extern const PlFoldHook extract_of_shuffle;
extern const PlFoldHook extract_of_shape_cast;
extern const PlFoldHook extract_of_extracted_slice;
extern const PlFoldHook extract_of_inserted_slice;

// Rearranging lanes

// An op whose result has its source's type, and so its lanes, is that source.
extern const PlFoldHook unchanged_vector;
// Poison and splats stay what they are when their lanes are moved or repeated.
extern const PlFoldHook rearranged_uniform_constant;

// The source of a broadcast, or of a shape_cast that only adds leading unit dimensions; or null.
PlValue *broadcast_source(PlValue *value);
// The scalar that a broadcast puts in every lane, or null.
PlValue *splat_scalar(PlValue *value);
// Whether a transpose only moves unit dimensions, so that the lanes keep their order.
bool transpose_keeps_order(PlOp *transpose);

// Masks

typedef enum MaskState { MASK_UNKNOWN, MASK_ALL_ON, MASK_ALL_OFF } MaskState;

MaskState mask_state(PlValue *mask);

extern PlInterfaceKey maskable_key;

#define MASKED_BY(...) INTERFACE(PL_MASKABLE, (&(const PlMaskable){__VA_ARGS__}))

PlType *mask_like_result(PlOp *op);

// Rules that stand apart from the ops that list them

extern const PlFoldHook read_of_write;
extern const PlFoldHook write_of_whole_read;
extern const PlFoldHook write_of_read;
extern const PlFoldHook transfer_in_bounds;
extern const PlFoldHook transfer_with_full_mask;
extern const PlPattern read_of_write_to_broadcast;
extern const PlPattern write_into_cast_tensor;
extern const PlPattern drop_overwritten_write;
extern const PlPattern write_into_inserted_slice;
extern const PlPattern addi_into_contract;
extern const PlPattern addf_into_contract;

// Whether a constant index and a static size show that a dimension of the vector is in bounds.
bool transfer_fits_in_base(const Transfer *transfer, uint32_t dim);

bool transfer_read_parse(PlParser *parser, PlOpState *state);
bool transfer_write_parse(PlParser *parser, PlOpState *state);
void transfer_print(PlPrinter *printer, PlOp *op);
