// The ops that only memrefs have.
#include "loops.h"
#include "maps.h"
#include "memory.h"

static void alloc(Run *run) {
    Dims shape = take_mixed(run, shape_of(result_type(run)));
    if (operands_left(run) > 0)
        stop(UNKNOWN, "the layout has symbols");
    give(run,
         new_memref(result_type(run), shape, is_op(run, "memref.alloca") ? STACK : HEAP, run->op));
}

static void dealloc(Run *run) {
    free_buffer(take(run)->buffer);
}

static void reallocate(Run *run) {
    const Data *old = take(run);
    Data *memref =
        new_memref(result_type(run), take_mixed(run, shape_of(result_type(run))), HEAP, run->op);
    Dims zero = {1, {0}}, one = {1, {1}},
         kept = old->shape.at[0] < memref->shape.at[0] ? old->shape : memref->shape;
    assign(slice_of(memref, zero, kept, one), slice_of(old, zero, kept, one));
    free_buffer(old->buffer);
    give(run, memref);
}

// A copy between views that overlap has no one meaning, unless they are the same.
static void copy(Run *run) {
    const Data *source = take(run), *target = take(run);
    require(dims_equal(source->shape, target->shape), "the shapes differ");
    bool is_same = source->base == target->base && source->offset == target->offset &&
                   dims_equal(source->strides, target->strides);
    require(!machine.is_specifying || source->buffer != target->buffer || is_same,
            "a copy may overlap");
    assign(target, source);
}

static void atomic_update(Run *run) {
    bool has_body = is_op(run, "memref.generic_atomic_rmw");
    const Data *operand = has_body ? NULL : take(run), *memref = take(run);
    const Data *place = row_of(memref, take_numbers(run, memref->shape.count));
    synchronize(memref);
    Data *old = copy_of(place);
    if (has_body)
        assign(place, run_region(pl_op_region(run->op, 0), (Datas){&old, 1}).items[0]);
    else
        assign(place, new_scalar(combine_atomically(number_attr(run, "kind"), old->lanes[0],
                                                    operand->lanes[0])));
    give(run, old);
}

// Views

// An offset or a stride that no element depends on is left open.
static Data *layout_number(int64_t number, bool matters) {
    Data *index = new_index(number);
    index->lanes[0].is_address = !matters;
    return index;
}

static void strided_metadata(Run *run) {
    const Data *source = take(run);
    bool has_elements = element_count(source->shape) > 0;
    Data *base = view_of(source);
    base->shape = base->strides = NO_DIMS;
    base->offset = 0;
    give(run, base);
    give(run, layout_number(source->offset, has_elements));
    give_all(run, new_indices(source->shape));
    for (int i = 0; i < source->shape.count; i++)
        give(run, layout_number(source->strides.at[i], has_elements && source->shape.at[i] > 1));
}

static void aligned_pointer(Run *run) {
    const Data *source = take(run);
    give(run, layout_number(source->buffer->address + source->base, false));
}

static void reinterpret(Run *run) {
    Data *view = view_of(take(run));
    view->offset = moderate(take_mixed(run, numbers_attr(run, "static_offsets")).at[0]);
    view->shape = take_mixed(run, numbers_attr(run, "static_sizes"));
    view->strides = take_mixed(run, numbers_attr(run, "static_strides"));
    for (int i = 0; i < view->strides.count; i++)
        moderate(view->strides.at[i]);
    give(run, view);
}

// LLVM takes each element to be aligned.
static void view_bytes(Run *run) {
    const Data *bytes = take(run);
    int64_t shift = moderate(take_number(run));
    Data *view = lay_out(result_type(run), take_mixed(run, shape_of(result_type(run))), 1);
    view->buffer = bytes->buffer;
    view->base = bytes->base + shift;
    require(shift >= 0 && view->base % size_of(view->type) == 0, "a view is not aligned");
    require(element_count(view->shape) == 0 || shift + extent_of(view) <= bytes->shape.at[0],
            "a view is out of bounds");
    if (view->element.count > 0 || view->type.width % 8 != 0)
        stop(UNKNOWN, "the bytes of the elements are the target's to choose");
    give(run, view);
}

static void transpose(Run *run) {
    give(run, permuted(take(run), map_dims(pl_op_attr(run->op, "permutation"))));
}

static void type_cast(Run *run) {
    const Data *source = take(run);
    Data *view = lay_out(result_type(run), shape_of(result_type(run)), 1);
    view->buffer = source->buffer;
    view->base = source->base;
    if (source->offset != 0)
        stop(UNKNOWN, "the source has an offset");
    give(run, view);
}

const Semantics memref_ops[] = {
    {" memref.alloc memref.alloca ", alloc},
    {" memref.dealloc ", dealloc},
    {" memref.realloc ", reallocate},
    {" memref.copy ", copy},
    {" memref.atomic_rmw memref.generic_atomic_rmw ", atomic_update},
    {" memref.extract_strided_metadata ", strided_metadata},
    {" memref.extract_aligned_pointer_as_index ", aligned_pointer},
    {" memref.reinterpret_cast ", reinterpret},
    {" memref.view ", view_bytes},
    {" memref.transpose ", transpose},
    {" vector.type_cast ", type_cast},
    {0},
};
