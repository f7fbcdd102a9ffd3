// What tensors and memrefs have in common: casts, sizes, elements, slices and reshapes.
#include "loops.h"
#include "memory.h"

// A view stays one for a memref, and becomes a new tensor otherwise.
static void give_view(Run *run, Data *view) {
    give(run, view->kind == MEMREF ? view : copy_of(view));
}

// Giving a result checks it against its type.
static void cast(Run *run) {
    give_all(run, take_rest(run));
}

static void dim(Run *run) {
    Dims shape = take(run)->shape;
    int64_t index = take_number(run);
    require(index >= 0 && index < shape.count, "there is no such dimension");
    give(run, new_index(shape.at[index]));
}

static void rank(Run *run) {
    give(run, new_index(take(run)->shape.count));
}

static void extract(Run *run) {
    const Data *source = take(run);
    give(run, copy_of(row_of(source, take_numbers(run, source->shape.count))));
}

static void insert(Run *run) {
    const Data *element = take(run);
    Data *dest = take(run);
    if (dest->kind == ARRAY)
        dest = copy_of(dest);
    assign(row_of(dest, take_numbers(run, dest->shape.count)), element);
    if (dest->kind == ARRAY)
        give(run, dest);
}

// Slices

// The slice drops those dimensions of size 1 that its type does not have.
static Data *take_slice(Run *run, const Data *whole, PlType *type) {
    Dims offsets = take_mixed(run, numbers_attr(run, "static_offsets"));
    Dims declared = numbers_attr(run, "static_sizes"), sizes = take_mixed(run, declared);
    Data *slice =
        slice_of(whole, offsets, sizes, take_mixed(run, numbers_attr(run, "static_strides")));
    Dims shape = shape_of(type), kept = {0};
    for (int i = 0; i < sizes.count; i++) {
        if (kept.count < shape.count && (declared.at[i] != 1 || shape.at[kept.count] == 1))
            dims_push(&kept, i);
    }
    return permuted(slice, kept);
}

static void extract_slice(Run *run) {
    const Data *source = take(run);
    give_view(run, take_slice(run, source, result_type(run)));
}

void insert_slice_into(Run *run, const Data *into) {
    const Data *source = take(run);
    take_any(run);
    const Data *slice = take_slice(run, into, pl_value_type(pl_op_operand(run->op, 0)));
    require(dims_equal(slice->shape, source->shape), "the shapes differ");
    for (int i = 0; i < slice->shape.count; i++)
        require(slice->strides.at[i] != 0 || slice->shape.at[i] <= 1 ||
                    element_count(slice->shape) == 0,
                "a slice overlaps itself");
    assign(slice, source);
}

static void insert_slice(Run *run) {
    Data *result = copy_of(take(&(Run){run->op, .taken = 1}));
    insert_slice_into(run, result);
    give(run, result);
}

// Reshapes

static void reshape(Run *run) {
    const Data *source = take(run), *sizes = copy_of(take(run));
    Dims shape = {0};
    for (int64_t i = 0; i < sizes->shape.at[0]; i++)
        dims_push(&shape, number_of(sizes->lanes[i]));
    require(element_count(shape) == element_count(source->shape), "the numbers of elements differ");
    if (source->kind == MEMREF &&
        (source->offset != 0 || !dims_equal(source->strides, row_major_strides(source->shape))))
        stop(UNKNOWN, "a reshaped memref has a layout");
    Data *view = view_of(source);
    view->shape = shape;
    view->strides = row_major_strides(shape);
    give_view(run, view);
}

static void expand_shape(Run *run) {
    const Data *source = take(run);
    Data *view = view_of(source);
    view->shape = take_mixed(run, numbers_attr(run, "static_output_shape"));
    view->strides = dims_repeat(1, view->shape.count);
    require(element_count(view->shape) == element_count(source->shape),
            "the numbers of elements differ");
    PlAttrs groups = pl_attr_elements(pl_op_attr(run->op, "reassociation"));
    for (size_t i = 0; i < groups.count; i++) {
        Dims group = numbers_in(groups.items[i]), sizes = dims_pick(view->shape, group);
        require(element_count(sizes) == source->shape.at[i], "the sizes of a group do not fit");
        for (int j = 0; j < group.count; j++)
            view->strides.at[group.at[j]] = row_major_strides(sizes).at[j] * source->strides.at[i];
    }
    give_view(run, view);
}

// The stride of the innermost dimension that has several elements. The others must follow from it.
static int64_t collapsed_stride(Dims sizes, Dims strides, bool is_empty) {
    int inner = sizes.count - 1;
    while (inner > 0 && sizes.at[inner] == 1)
        inner--;
    for (int i = 0; i < inner && !is_empty; i++)
        require(sizes.at[i] == 1 ||
                    strides.at[i] == row_major_strides(sizes).at[i] * strides.at[inner],
                "the dimensions of a group are not contiguous");
    return strides.at[inner];
}

static void collapse_shape(Run *run) {
    const Data *source = take(run);
    Data *view = view_of(source);
    view->shape = view->strides = NO_DIMS;
    PlAttrs groups = pl_attr_elements(pl_op_attr(run->op, "reassociation"));
    for (size_t i = 0; i < groups.count; i++) {
        Dims group = numbers_in(groups.items[i]), sizes = dims_pick(source->shape, group);
        dims_push(&view->shape, element_count(sizes));
        dims_push(&view->strides, collapsed_stride(sizes, dims_pick(source->strides, group),
                                                   element_count(source->shape) == 0));
    }
    require(element_count(view->shape) == element_count(source->shape),
            "the numbers of elements differ");
    give_view(run, view);
}

const Semantics shaped_ops[] = {
    {" tensor.cast memref.cast memref.memory_space_cast memref.assume_alignment ", cast},
    {" memref.distinct_objects llvm.addrspacecast ", cast},
    {" tensor.dim memref.dim ", dim},
    {" tensor.rank memref.rank ", rank},
    {" tensor.extract memref.load ", extract},
    {" tensor.insert memref.store ", insert},
    {" tensor.extract_slice memref.subview ", extract_slice},
    {" tensor.insert_slice ", insert_slice},
    {" tensor.reshape memref.reshape ", reshape},
    {" tensor.expand_shape memref.expand_shape ", expand_shape},
    {" tensor.collapse_shape memref.collapse_shape ", collapse_shape},
    {0},
};
