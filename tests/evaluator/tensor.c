// The ops that only tensors have.
#include "machine.h"

// The operands that are left give its dynamic sizes.
static Data *take_new_tensor(Run *run) {
    PlType *type = result_type(run);
    return new_array(scalar_type(type), take_mixed(run, shape_of(type)));
}

static void empty(Run *run) {
    give(run, take_new_tensor(run));
}

static void splat(Run *run) {
    const Data *element = take(run);
    Data *result = take_new_tensor(run);
    assign(result, element);
    give(run, result);
}

static void from_elements(Run *run) {
    Data *result = new_result(run);
    for (Value *lane = result->lanes; operands_left(run) > 0; lane++)
        *lane = take_value(run);
    give(run, result);
}

static Value generated(const Run *run, Dims point) {
    run_region(pl_op_region(run->op, 0), new_indices(point));
    return take_value(&(Run){terminator_of(pl_op_region(run->op, 0))});
}

static void generate(Run *run) {
    Data *result = take_new_tensor(run);
    FOR_EACH_POINT(point, result->shape)
    set_element(result, point, generated(run, point));
    give(run, result);
}

static void pad(Run *run) {
    const Data *source = take(run);
    Dims low = take_mixed(run, numbers_attr(run, "static_low"));
    Dims high = take_mixed(run, numbers_attr(run, "static_high")), shape = source->shape;
    for (int i = 0; i < shape.count; i++) {
        require(low.at[i] >= 0 && high.at[i] >= 0, "the padding is negative");
        shape.at[i] += moderate(low.at[i]) + moderate(high.at[i]);
    }
    Data *result = new_array(source->type, shape);
    FOR_EACH_POINT(point, shape) {
        Dims inner = point;
        for (int i = 0; i < shape.count; i++)
            inner.at[i] -= low.at[i];
        set_element(result, point,
                    is_within(inner, source->shape) ? element_at(source, inner)
                                                    : generated(run, point));
    }
    give(run, result);
}

static void concat(Run *run) {
    int64_t dim = number_attr(run, "dim");
    Datas inputs = new_datas(operands_left(run));
    int64_t length = 0;
    for (int i = 0; i < inputs.count; i++) {
        inputs.items[i] = take(run);
        length += inputs.items[i]->shape.at[dim];
    }
    Dims shape = inputs.items[0]->shape, offsets = dims_repeat(0, shape.count), along = {1, {dim}};
    shape.at[dim] = length;
    Data *result = new_array(inputs.items[0]->type, shape);
    for (int i = 0; i < inputs.count; i++) {
        Dims sizes = inputs.items[i]->shape;
        require(dims_equal(dims_without(sizes, along), dims_without(shape, along)),
                "the shapes differ");
        assign(slice_of(result, offsets, sizes, dims_repeat(1, shape.count)), inputs.items[i]);
        offsets.at[dim] += sizes.at[dim];
    }
    give(run, result);
}

// The part of a tensor that one row of coordinates picks.
static Data *picked_slice(const Data *tensor, const Data *coordinates, Dims dims) {
    Dims offsets = dims_repeat(0, tensor->shape.count), sizes = tensor->shape;
    for (int i = 0; i < dims.count; i++) {
        offsets.at[dims.at[i]] = number_of(element_at(coordinates, (Dims){1, {i}}));
        sizes.at[dims.at[i]] = 1;
    }
    return slice_of(tensor, offsets, sizes, dims_repeat(1, sizes.count));
}

static void gather(Run *run) {
    const Data *source = take(run), *indices = take(run);
    if (dims_find(shape_of(result_type(run)), PL_DYNAMIC) >= 0)
        stop(UNKNOWN, "the shape is dynamic");
    Data *result = new_result(run);
    Dims rows = dims_part(indices->shape, 0, indices->shape.count - 1);
    FOR_EACH_POINT(row, rows)
    assign(row_of(result, row),
           picked_slice(source, row_of(indices, row), numbers_attr(run, "gather_dims")));
    give(run, result);
}

// The coordinates must all differ.
static void scatter(Run *run) {
    const Data *source = take(run);
    Data *result = copy_of(take(run));
    const Data *indices = take(run);
    Dims rows = dims_part(indices->shape, 0, indices->shape.count - 1);
    bool *is_written = NEW(bool, element_count(result->shape) + 1);
    FOR_EACH_POINT(row, rows) {
        Data *part = picked_slice(result, row_of(indices, row), numbers_attr(run, "scatter_dims"));
        require(element_count(part->shape) == element_count(row_of(source, row)->shape),
                "the shapes differ");
        if (element_count(part->shape) == 0)
            continue;
        require(!is_written[part->offset], "two coordinates are equal");
        is_written[part->offset] = true;
        assign(part, row_of(source, row));
    }
    give(run, result);
}

const Semantics tensor_ops[] = {
    {" tensor.empty ", empty},
    {" tensor.splat ", splat},
    {" tensor.from_elements vector.from_elements ", from_elements},
    {" tensor.generate ", generate},
    {" tensor.pad ", pad},
    {" tensor.concat ", concat},
    {" tensor.gather ", gather},
    {" tensor.scatter ", scatter},
    {0},
};
