// Offsets, sizes and strides, and rank reduction.
#include "dialect/shaped/slice.h"

#include "dialect/shaped/strides.h"

static uint32_t list_group(const PlOp *op, uint32_t list) {
    return op->info->signature.operands.count - SLICE_LIST_COUNT + list;
}

Mixeds op_slice_list(const PlOp *op, uint32_t list) {
    return op_mixeds(op, list, list_group(op, list));
}

Slice op_slice(const PlOp *op) {
    return (Slice){op_slice_list(op, SLICE_OFFSETS), op_slice_list(op, SLICE_SIZES),
                   op_slice_list(op, SLICE_STRIDES)};
}

Slice slice_of_sizes(Mixeds sizes) {
    return (Slice){mixeds_of_indices(ints_repeat(0, sizes.count)), sizes,
                   mixeds_of_indices(ints_repeat(1, sizes.count))};
}

bool slice_is_dense_from_origin(const PlOp *op) {
    return mixeds_all_equal(op_slice_list(op, SLICE_OFFSETS), 0) &&
           mixeds_all_equal(op_slice_list(op, SLICE_STRIDES), 1);
}

bool slice_is_whole(const PlOp *op, Ints shape) {
    if (list_contains(shape, DYNAMIC) || !slice_is_dense_from_origin(op))
        return false;
    Ints sizes = mixeds_known(op_slice_list(op, SLICE_SIZES));
    return list_equal(sizes, shape);
}

bool slices_are_same(const PlOp *a, const PlOp *b) {
    for (uint32_t list = 0; list < SLICE_LIST_COUNT; list++) {
        Mixeds of_a = op_slice_list(a, list);
        Mixeds of_b = op_slice_list(b, list);
        if (!list_equal(of_a, of_b))
            return false;
    }
    return true;
}

PlOp *build_slicing_op(PlBuilder *builder, const PlOpDef *def, Values operands, Slice slice,
                       PlType *type) {
    PlOpState state = {0};
    for (uint32_t i = 0; i < operands.count; i++)
        list_push(&state.groups, list_slice(operands, i, 1));
    Mixeds lists[SLICE_LIST_COUNT] = {slice.offsets, slice.sizes, slice.strides};
    for (uint32_t list = 0; list < SLICE_LIST_COUNT; list++) {
        SplitList split = mixeds_split(lists[list]);
        list_push(&state.groups, split.dynamics);
        list_push(&state.properties, attr_i64s(split.statics));
    }
    if (type)
        list_push(&state.types, type);
    return build_op(builder, def, &state);
}

bool slice_fold_constants(const PlOp *op, Ints shape, Slice *slice) {
    if (!op_has_constant_index(op))
        return false;
    // One list at a time, so that a bad size does not hold back the offsets.
    *slice = op_slice(op);
    bool changed = mixeds_fold_constants(&slice->offsets, 0) ||
                   mixeds_fold_constants(&slice->sizes, 0) ||
                   mixeds_fold_constants(&slice->strides, ANY_STATIC);
    return changed && slice_may_fit(*slice, shape);
}

static bool verify_not_negative(PlOp *op, const char *what, uint32_t list) {
    Ints statics = op_slice_statics(op, list);
    return !ints_have_negative_size(statics) ||
           op_error(op, "has the %s %s, but none may be negative", what, ints_text(statics));
}

bool verify_slice_lists(PlOp *op, uint32_t offset_count, uint32_t rank) {
    static const char *const names[SLICE_LIST_COUNT] = {"offsets", "sizes", "strides"};
    for (uint32_t list = 0; list < SLICE_LIST_COUNT; list++) {
        uint32_t count = list == SLICE_OFFSETS ? offset_count : rank;
        if (!verify_mixeds(op, names[list], list, list_group(op, list), count))
            return false;
    }
    return verify_not_negative(op, names[SLICE_OFFSETS], SLICE_OFFSETS) &&
           verify_not_negative(op, names[SLICE_SIZES], SLICE_SIZES);
}

static bool leaves_extent(int64_t extent, int64_t offset, int64_t size, int64_t stride) {
    if (extent == DYNAMIC || offset == DYNAMIC)
        return false;
    if (offset >= extent)
        return true;
    if (size == DYNAMIC || stride == DYNAMIC)
        return false;
    int64_t last;
    return !checked_mul(size - 1, stride, &last) || !checked_add(offset, last, &last) ||
           last >= extent;
}

uint32_t slice_find_out_of_bounds(Ints shape, Ints offsets, Ints sizes, Ints strides) {
    for (uint32_t i = 0; i < shape.count; i++) {
        if (leaves_extent(shape.items[i], offsets.items[i], sizes.items[i], strides.items[i]))
            return i;
    }
    return NOT_FOUND;
}

bool slice_may_fit(Slice slice, Ints shape) {
    return slice_find_out_of_bounds(shape, mixeds_split(slice.offsets).statics,
                                    mixeds_split(slice.sizes).statics,
                                    mixeds_split(slice.strides).statics) == NOT_FOUND;
}

bool verify_slice_in_bounds(PlOp *op, Ints shape) {
    Ints offsets = op_slice_statics(op, SLICE_OFFSETS);
    Ints sizes = op_slice_statics(op, SLICE_SIZES);
    Ints strides = op_slice_statics(op, SLICE_STRIDES);
    uint32_t dim = slice_find_out_of_bounds(shape, offsets, sizes, strides);
    return dim == NOT_FOUND ||
           op_error(op, "has the slice %s %s %s, which leaves dimension %u of the shape %s",
                    ints_text(offsets), ints_text(sizes), ints_text(strides), dim,
                    ints_text(shape));
}

bool rank_reduction_mask(Ints full, Ints reduced, bool match_dynamic, Bools *dropped) {
    *dropped = (Bools){0};
    uint32_t next = 0;
    for (uint32_t i = 0; i < full.count; i++) {
        int64_t size = full.items[i];
        bool is_kept = next < reduced.count && size == reduced.items[next];
        if (match_dynamic && next < reduced.count && size != 1)
            is_kept |= size == DYNAMIC || reduced.items[next] == DYNAMIC;
        if (!is_kept && size != 1)
            return false;
        list_push(dropped, !is_kept);
        next += is_kept;
    }
    return next == reduced.count;
}

bool verify_rank_reduction(PlOp *op, PlType *full, PlType *reduced) {
    Bools dropped;
    if (full == reduced || (full->element == reduced->element &&
                            rank_reduction_mask(full->shape, reduced->shape, false, &dropped)))
        return true;
    return op_error(op, "has a slice of type %s, but that must be %s, less any unit dimensions",
                    type_text(reduced), type_text(full));
}

Ints ints_without(Ints ints, Bools dropped) {
    Ints kept = {0};
    for (uint32_t i = 0; i < ints.count; i++) {
        if (!dropped.items[i])
            list_push(&kept, ints.items[i]);
    }
    return kept;
}

Mixeds mixeds_without(Mixeds list, Bools dropped) {
    Mixeds kept = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        if (!dropped.items[i])
            list_push(&kept, list.items[i]);
    }
    return kept;
}
