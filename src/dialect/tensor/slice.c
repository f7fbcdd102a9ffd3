// Reading and writing a slice: extract_slice, insert_slice and parallel_insert_slice.
#include "dialect/tensor/internal.h"

static PlType *slice_type(PlOp *op) {
    return op_is(op, &tensor_extract_slice) ? op_type(op) : op_operand_type(op, TENSOR_SOURCE);
}

// The type of the tensor that the slice is a part of.
static PlType *whole_type(PlOp *op) {
    return op_operand_type(op, op_is(op, &tensor_extract_slice) ? TENSOR_SOURCE : TENSOR_DEST);
}

Bools tensor_slice_dropped_dims(PlOp *op) {
    // Where there is a choice, the earlier dimension goes.
    Ints sizes = op_slice_statics(op, SLICE_SIZES), kept = slice_type(op)->shape;
    bool *dropped = SCRATCH(bool, sizes.count);
    uint32_t left = kept.count;
    for (uint32_t i = sizes.count; i-- > 0;) {
        dropped[i] = left == 0 || sizes.items[i] != kept.items[left - 1];
        left -= !dropped[i];
    }
    return (Bools){.items = dropped, .count = sizes.count};
}

Mixeds slice_sizes_refined_by(Mixeds sizes, Bools dropped, PlType *type) {
    Ints statics = {0};
    uint32_t next = 0;
    for (uint32_t i = 0; i < sizes.count; i++)
        list_push(&statics, dropped.items[i] ? 1 : type->shape.items[next++]);
    return mixeds_with_statics(sizes, statics);
}

// The type of the op's slice if it had these sizes.
static PlType *resized_slice_type(PlOp *op, Mixeds sizes) {
    Ints shape = ints_without(mixeds_split(sizes).statics, tensor_slice_dropped_dims(op));
    return type_with_shape(slice_type(op), shape);
}

static bool verify_slice(PlOp *op) {
    PlType *whole = whole_type(op);
    return verify_slice_lists(op, type_rank(whole), type_rank(whole)) &&
           verify_rank_reduction(op, type_with_shape(whole, op_slice_statics(op, SLICE_SIZES)),
                                 slice_type(op)) &&
           verify_slice_in_bounds(op, whole->shape);
}

static bool slice_is_in_bounds(PlOp *op) {
    Slice slice = op_slice(op);
    Ints shape = whole_type(op)->shape, offsets = mixeds_known(slice.offsets);
    Ints sizes = mixeds_known(slice.sizes), strides = mixeds_known(slice.strides);
    // DYNAMIC is negative too.
    for (uint32_t i = 0; i < shape.count; i++) {
        if (shape.items[i] < 0 || offsets.items[i] < 0 || sizes.items[i] < 0 ||
            strides.items[i] < 0)
            return false;
    }
    return type_has_static_shape(slice_type(op)) &&
           slice_find_out_of_bounds(shape, offsets, sizes, strides) == NOT_FOUND;
}

// With a stride of 0, several elements would go to one place.
static bool insertion_is_defined(PlOp *op) {
    return slice_is_in_bounds(op) && list_find(mixeds_known(op_slice(op).strides), 0) == NOT_FOUND;
}

// The op of kind `def` that gives an operand, if it has the same slice of the same type; or null.
static PlOp *producer_with_same_slice(PlOp *op, uint32_t operand, const PlOpDef *def) {
    PlOp *producer = operand_producer(op, operand, def);
    bool is_same =
        producer && slice_type(producer) == slice_type(op) && slices_are_same(producer, op);
    return is_same ? producer : NULL;
}

// Extracting or inserting all of a tensor gives the source.
FOLD(slice_of_everything) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    bool is_whole = source->type == op_type(op) && slice_is_whole(op, source->type->shape);
    return is_whole ? mixed_value(source) : NULL;
}

// extract_slice

PlValue *tensor_build_extract_slice(PlBuilder *builder, PlValue *source, Slice slice,
                                    PlType *type) {
    if (!type)
        type = type_with_shape(source->type, mixeds_split(slice.sizes).statics);
    return op_value(build_slicing_op(builder, &tensor_extract_slice, VALUES(source), slice, type));
}

// Extracting what was just inserted gives that.
FOLD(extract_slice_of_insert) {
    PlOp *insert = producer_with_same_slice(op, TENSOR_SOURCE, &tensor_insert_slice);
    return insert ? mixed_value(op_operand(insert, TENSOR_SOURCE)) : NULL;
}

// Constants move into the lists and the type.
PATTERN(extract_slice_of_constants) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    Slice slice;
    if (!slice_fold_constants(op, source->type->shape, &slice))
        return false;
    PlType *type = resized_slice_type(op, slice.sizes);
    return op_replace_with_cast(builder, op,
                                tensor_build_extract_slice(builder, source, slice, type));
}

// extract_slice(cast(t)) = extract_slice(t), if the cast only forgets, once the constants are in.
PATTERN(extract_slice_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, TENSOR_SOURCE));
    if (!source || op_has_constant_index(op))
        return false;
    Slice slice = op_slice(op);
    if (!slice_may_fit(slice, source->type->shape))
        return false;
    op_replace_with(op, tensor_build_extract_slice(builder, source, slice, op_type(op)));
    return true;
}

const PlOpDef tensor_extract_slice = {
    .name = "tensor.extract_slice",
    .summary = "A slice of a tensor, which may leave out unit dimensions.",
    .signature =
        "(source: tensor, " SLICE_OPERANDS ") -> (extracted_slice: tensor) " SLICE_PROPERTIES,
    .format = "$source" SLICE_FORMAT "attr-dict `:` type($source) `to` type(results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_slice,
    .folds = FOLDS(&tensor_of_splat_constant, &slice_of_everything, &extract_slice_of_insert),
    .patterns = PATTERNS(&extract_slice_of_constants, &extract_slice_of_cast),
    .interfaces = INTERFACES(REQUIRES(slice_is_in_bounds)),
};

// insert_slice and parallel_insert_slice

PlValue *tensor_build_insert_slice(PlBuilder *builder, PlValue *source, PlValue *dest,
                                   Slice slice) {
    return op_value(
        build_slicing_op(builder, &tensor_insert_slice, VALUES(source, dest), slice, dest->type));
}

// An insertion hides an earlier one into the same slice.
FOLD(insert_slice_over_insert) {
    PlOp *earlier = producer_with_same_slice(op, TENSOR_DEST, &tensor_insert_slice);
    if (earlier)
        fold_set_operand(fold, TENSOR_DEST, op_operand(earlier, TENSOR_DEST));
    return NULL;
}

// Putting a slice back where it came from changes nothing.
FOLD(insert_slice_of_extract) {
    PlOp *extract = producer_with_same_slice(op, TENSOR_SOURCE, &tensor_extract_slice);
    PlValue *dest = op_operand(op, TENSOR_DEST);
    return extract && op_operand(extract, TENSOR_SOURCE) == dest ? mixed_value(dest) : NULL;
}

// Inserting no elements changes nothing.
FOLD(insert_slice_of_nothing) {
    Ints sizes = mixeds_known(op_slice_list(op, SLICE_SIZES));
    return list_contains(sizes, 0) ? mixed_value(op_operand(op, TENSOR_DEST)) : NULL;
}

static bool replace_insertion(PlBuilder *builder, PlOp *op, PlValue *source, PlValue *dest,
                              Slice slice) {
    if (op_is(op, &tensor_insert_slice))
        return op_replace_with_cast(builder, op,
                                    tensor_build_insert_slice(builder, source, dest, slice));
    build_slicing_op(builder, &tensor_parallel_insert_slice, VALUES(source, dest), slice, NULL);
    op_erase(op);
    return true;
}

// Replaces the op with one that has this slice, and a source that is cast to suit it.
static bool reslice_insertion(PlBuilder *builder, PlOp *op, Slice slice) {
    // The block of a parallel insertion may hold nothing else.
    PlBuilder caster = builder_before(op_is(op, &tensor_insert_slice) ? op : op_parent(op));
    caster.location = op->location;
    PlValue *source = build_cast_if_needed(&caster, op_operand(op, TENSOR_SOURCE),
                                           resized_slice_type(op, slice.sizes));
    return replace_insertion(builder, op, source, op_operand(op, TENSOR_DEST), slice);
}

// Constants move into the lists and the source's type.
PATTERN(insert_slice_of_constants) {
    Slice slice;
    return slice_fold_constants(op, whole_type(op)->shape, &slice) &&
           reslice_insertion(builder, op, slice);
}

// Whether a static size of `to` that `from` lacks follows one that is still unknown.
static bool refines_after_unknown_size(PlType *from, PlType *to) {
    for (uint32_t i = list_find(to->shape, DYNAMIC); i < type_rank(to); i++) {
        if (from->shape.items[i] != to->shape.items[i])
            return true;
    }
    return false;
}

// insert_slice(cast(s), cast(t)) = cast(insert_slice(s, t)), if the casts only forget, once the
// constants are in. As in MLIR, the slice takes only leading sizes from s.
PATTERN(insert_slice_of_casts) {
    PlValue *source = without_tensor_cast(op_operand(op, TENSOR_SOURCE));
    PlValue *dest = without_tensor_cast(op_operand(op, TENSOR_DEST));
    if ((source->type == slice_type(op) && dest->type == whole_type(op)) ||
        op_has_constant_index(op) || refines_after_unknown_size(slice_type(op), source->type))
        return false;
    Slice slice = op_slice(op);
    slice.sizes = slice_sizes_refined_by(slice.sizes, tensor_slice_dropped_dims(op), source->type);
    return slice_may_fit(slice, dest->type->shape) &&
           replace_insertion(builder, op, source, dest, slice);
}

#define INSERT_OPERANDS "(source: tensor, dest: T, " SLICE_OPERANDS ") "
#define INSERT_FORMAT \
    "$source `into` $dest" SLICE_FORMAT "attr-dict `:` type($source) `into` type($dest)"

const PlOpDef tensor_insert_slice = {
    .name = "tensor.insert_slice",
    .summary = "A copy of a tensor with a slice replaced.",
    .signature = INSERT_OPERANDS "-> (inserted_slice: T) " SLICE_PROPERTIES " where T: tensor",
    .format = INSERT_FORMAT,
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_slice,
    .folds = FOLDS(&slice_of_everything, &insert_slice_over_insert, &insert_slice_of_extract,
                   &insert_slice_of_nothing),
    .patterns = PATTERNS(&insert_slice_of_constants, &insert_slice_of_casts),
    .interfaces = INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &tensor_writes_into_dest),
                             REQUIRES(insertion_is_defined)),
};

static const PlParallelUpdate updated_operand = {TENSOR_DEST};

const PlOpDef tensor_parallel_insert_slice = {
    .name = "tensor.parallel_insert_slice",
    .summary = "Writes one thread's slice into a shared output of a parallel loop.",
    .signature = INSERT_OPERANDS SLICE_PROPERTIES " where T: tensor",
    .format = INSERT_FORMAT,
    .parent = "scf.forall.in_parallel",
    .verify = verify_slice,
    .patterns = PATTERNS(&insert_slice_of_constants, &insert_slice_of_casts),
    .interfaces = INTERFACES(INTERFACE(PL_PARALLEL_UPDATE, &updated_operand)),
};
