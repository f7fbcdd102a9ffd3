// memref.subview: a slice of a memref, which may leave out unit dimensions.
#include "dialect/memref/ops.h"

static Layout sliced_layout(PlType *source, Ints offsets, Ints steps) {
    Layout whole = strided_layout(source);
    Layout sliced = {.offset = whole.offset};
    for (uint32_t i = 0; i < whole.strides.count; i++) {
        int64_t stride = whole.strides.items[i];
        sliced.offset = size_add(sliced.offset, size_mul(offsets.items[i], stride));
        list_push(&sliced.strides, size_mul(steps.items[i], stride));
    }
    return sliced;
}

static Layout unreduced_layout(PlOp *op) {
    return sliced_layout(op_operand_type(op, MEMREF_SOURCE), op_slice_statics(op, SLICE_OFFSETS),
                         op_slice_statics(op, SLICE_STRIDES));
}

PlType *memref_subview_type(PlType *source, Slice slice, Bools dropped) {
    Layout layout = sliced_layout(source, mixeds_split(slice.offsets).statics,
                                  mixeds_split(slice.strides).statics);
    layout.strides = ints_without(layout.strides, dropped);
    return memref_with_layout(source, ints_without(mixeds_split(slice.sizes).statics, dropped),
                              layout);
}

// Finds unit dimensions without which the slice has the result's strides, and, with `match_sizes`,
// its sizes too. Where there is a choice, the earlier one goes.
static bool find_dropped_dims(PlOp *op, Ints strides, bool match_sizes, Bools *dropped) {
    Ints sizes = op_slice_statics(op, SLICE_SIZES);
    Ints kept_sizes = op_type(op)->shape, kept_strides = strided_layout(op_type(op)).strides;
    bool *is_dropped = SCRATCH(bool, sizes.count);
    uint32_t left = kept_sizes.count;
    for (uint32_t i = sizes.count; i-- > 0;) {
        if (left > 0 && strides.items[i] == kept_strides.items[left - 1] &&
            (!match_sizes || sizes.items[i] == kept_sizes.items[left - 1]))
            left--;
        else if (sizes.items[i] == 1)
            is_dropped[i] = true;
        else
            return false;
    }
    *dropped = (Bools){.items = is_dropped, .count = sizes.count};
    return left == 0;
}

Bools memref_subview_dropped_dims(PlOp *subview) {
    Bools dropped;
    if (!find_dropped_dims(subview, unreduced_layout(subview).strides, true, &dropped))
        rank_reduction_mask(op_slice_statics(subview, SLICE_SIZES), op_type(subview)->shape, false,
                            &dropped);
    return dropped;
}

static bool verify_subview(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE), *result = op_type(op);
    if (!verify_slice_lists(op, type_rank(source), type_rank(source)) ||
        !verify_same_memory_space(op))
        return false;
    Layout layout = unreduced_layout(op);
    PlType *full = memref_with_layout(source, op_slice_statics(op, SLICE_SIZES), layout);
    if (!verify_rank_reduction(op, full, result))
        return false;
    Bools dropped;
    if (layout.offset != strided_layout(result).offset ||
        (!find_dropped_dims(op, layout.strides, true, &dropped) &&
         !find_dropped_dims(op, layout.strides, false, &dropped)))
        return op_error(op, "gives %s, but the slice has the layout of %s", type_text(result),
                        type_text(full));
    return verify_slice_in_bounds(op, source->shape);
}

// subview(m) = m, if they have one type and that leaves nothing open.
FOLD(subview_to_same_type) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    if (source->type != op_type(op) || !type_has_static_shape(source->type))
        return NULL;
    bool is_static = !source->type->layout || layout_is_static(strided_layout(source->type));
    return is_static ? mixed_value(source) : NULL;
}

// A subview that takes all of another one is that one.
FOLD(subview_of_whole_subview) {
    PlOp *inner = operand_producer(op, MEMREF_SOURCE, &memref_subview);
    if (!inner || op_type(inner) != op_type(op) || !slice_is_dense_from_origin(op) ||
        !mixeds_are_same(op_slice_list(op, SLICE_SIZES), op_slice_list(inner, SLICE_SIZES)))
        return NULL;
    return mixed_value(op_value(inner));
}

// Replaces `op` with a subview that drops the same dimensions, cast to its type.
static bool replace_subview(PlBuilder *builder, PlOp *op, PlValue *source, Slice slice) {
    PlType *type = memref_subview_type(source->type, slice, memref_subview_dropped_dims(op));
    if (!memref_can_cast(type, op_type(op)))
        return false;
    PlOp *subview = build_slicing_op(builder, &memref_subview, VALUES(source), slice, type);
    return op_replace_with_cast(builder, op, op_value(subview));
}

// Constants move into the lists and the type, but for a stride of zero.
PATTERN(subview_of_constants) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    Slice slice;
    if (!slice_fold_constants(op, source->type->shape, &slice))
        return false;
    Ints strides = mixeds_split(slice.strides).statics;
    return !list_contains(strides, 0) && replace_subview(builder, op, source, slice);
}

// subview(cast(m)) = cast(subview(m)), if the cast only forgets, once the constants are in.
PATTERN(subview_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, MEMREF_SOURCE));
    if (!source || op_has_constant_index(op))
        return false;
    Slice slice = op_slice(op);
    return slice_may_fit(slice, source->type->shape) && replace_subview(builder, op, source, slice);
}

// A subview of everything is a cast.
PATTERN(subview_of_everything) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    return type_rank(source->type) == type_rank(op_type(op)) && source != op_value(op) &&
           slice_is_whole(op, source->type->shape) && op_replace_with_cast(builder, op, source);
}

const PlOpDef memref_subview = {
    .name = "memref.subview",
    .summary = "A view of a slice of a memref.",
    .signature = "(source: strided_memref, " SLICE_OPERANDS ")"
                 " -> (subview: strided_memref) " SLICE_PROPERTIES,
    .format = "$source" SLICE_FORMAT "attr-dict `:` type($source) `to` type(results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_subview,
    .folds = FOLDS(&subview_to_same_type, &subview_of_whole_subview),
    .patterns = PATTERNS(&subview_of_constants, &subview_of_cast, &subview_of_everything),
};
