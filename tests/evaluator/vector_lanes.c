// The vector ops that make or move lanes.
#include "vectors.h"

// False if the position is poison or out of bounds, which makes the result poison.
static bool take_position(Run *run, Dims shape, Dims *position) {
    *position = numbers_attr(run, "static_position");
    for (int i = 0; i < position->count; i++) {
        if (position->at[i] != PL_DYNAMIC)
            continue;
        Value index = settled(take_value(run));
        position->at[i] = index.is_poison ? -1 : number_of(index);
    }
    return is_within(*position, shape);
}

static void extract(Run *run) {
    const Data *source = take(run);
    Data *result = new_result(run);
    Dims position;
    if (take_position(run, source->shape, &position))
        assign(result, row_of(source, position));
    give(run, result);
}

static void insert(Run *run) {
    const Data *part = take(run);
    Data *result = copy_of(take(run));
    Dims position;
    if (take_position(run, result->shape, &position))
        assign(row_of(result, position), part);
    else
        result = new_result(run);
    give(run, result);
}

static void to_elements(Run *run) {
    const Data *source = take(run);
    for (int64_t i = 0; i < element_count(source->shape); i++)
        give(run, new_scalar(source->lanes[i]));
}

// Where a part of this shape lies. It has size 1 in the leading dimensions that it lacks.
static Data *box_of(const Run *run, const Data *whole, Dims shape) {
    Dims offsets = numbers_attr(run, "offsets");
    if (pl_op_attr(run->op, "pos"))
        dims_push(&offsets, number_attr(run, "pos"));
    int rank = whole->shape.count;
    offsets = dims_join(offsets, dims_repeat(0, rank - offsets.count));
    return slice_of(whole, offsets, dims_join(dims_repeat(1, rank - shape.count), shape),
                    dims_repeat(1, rank));
}

static void extract_box(Run *run) {
    give(run, copy_of(box_of(run, take(run), shape_of(result_type(run)))));
}

static void insert_box(Run *run) {
    const Data *first = take(run), *second = take(run);
    bool has_part_last = is_op(run, "llvm.intr.vector.insert");
    const Data *part = has_part_last ? second : first;
    Data *result = copy_of(has_part_last ? first : second);
    assign(box_of(run, result, part->shape), part);
    give(run, result);
}

static void vscale(Run *run) {
    give(run, new_scalar(integer_value(scalar_type(result_type(run)), machine.vscale)));
}

static void step(Run *run) {
    Data *result = new_result(run);
    FOR_EACH_POINT(point, result->shape)
    set_element(result, point, integer_value(result->type, point.at[0]));
    give(run, result);
}

static void broadcast(Run *run) {
    Data *view = view_of(take(run));
    Dims shape = shape_of(result_type(run));
    for (int i = 0; i < view->shape.count; i++)
        view->strides.at[i] *= view->shape.at[i] > 1;
    view->strides = dims_join(dims_repeat(0, shape.count - view->shape.count), view->strides);
    view->shape = shape;
    give(run, copy_of(view));
}

static const Data *with_rank(const Data *vector) {
    return vector->shape.count > 0 ? vector : reshaped(vector, (Dims){1, {1}});
}

static void shuffle(Run *run) {
    const Data *first = with_rank(take(run)), *second = with_rank(take(run));
    Data *result = new_result(run);
    PlInts mask = pl_attr_items(pl_op_attr(run->op, "mask"));
    for (int64_t i = 0; i < result->shape.at[0]; i++) {
        int64_t row = mask.items[(size_t)i % mask.count], length = first->shape.at[0];
        if (row >= 0)
            assign(row_of(result, (Dims){1, {i}}), row < length
                                                       ? row_of(first, (Dims){1, {row}})
                                                       : row_of(second, (Dims){1, {row - length}}));
    }
    give(run, result);
}

static Data *every_other_lane(const Data *vector, int64_t first) {
    Data *view = view_of(vector);
    int last = view->shape.count - 1;
    view->offset = first;
    view->shape.at[last] /= 2;
    view->strides.at[last] = 2;
    return view;
}

static void interleave(Run *run) {
    Data *result = new_result(run);
    for (int i = 0; i < 2; i++)
        assign(every_other_lane(result, i), take(run));
    give(run, result);
}

static void deinterleave(Run *run) {
    const Data *source = take(run);
    for (int i = 0; i < 2; i++)
        give(run, copy_of(every_other_lane(source, i)));
}

static void transpose(Run *run) {
    give(run, copy_of(permuted(take(run), numbers_attr(run, "permutation"))));
}

static void shape_cast(Run *run) {
    give(run, reshaped(take(run), shape_of(result_type(run))));
}

// The first lane has the lowest bits. The bits of a NaN are the target's to choose.
static void bitcast(Run *run) {
    const Data *source = take_any(run);
    if (source->kind != ARRAY) {
        give(run, view_of(source));
        return;
    }
    Data *result = new_result(run);
    int from = source->type.width, to = result->type.width;
    require(element_count(source->shape) * from == element_count(result->shape) * to,
            "the numbers of bits differ");
    for (int64_t lane = 0; lane < element_count(result->shape); lane++) {
        Value *value = &result->lanes[lane];
        value->is_poison = false;
        for (int bit = 0; bit < to; bit++) {
            Value part = settled(source->lanes[(lane * to + bit) / from]);
            value->bits |= (part.bits >> (lane * to + bit) % from & 1) << bit;
            value->is_poison |= part.is_poison;
        }
    }
    give(run, result);
}

// Masks

static void give_mask(Run *run, Dims bounds) {
    Data *mask = new_result(run);
    FOR_EACH_POINT(point, mask->shape)
    set_element(mask, point,
                (Value){mask->type, point.count > 0 ? is_within(point, bounds) : bounds.at[0] > 0});
    give(run, mask);
}

static void create_mask(Run *run) {
    Dims bounds = {0};
    bool is_poison = false;
    while (operands_left(run) > 0) {
        Value bound = settled(take_value(run));
        is_poison |= bound.is_poison;
        dims_push(&bounds, (int64_t)as_signed(bound));
    }
    if (is_poison)
        give(run, new_result(run));
    else
        give_mask(run, bounds);
}

// A scalable dimension is on throughout, or not at all.
static void constant_mask(Run *run) {
    Dims bounds = numbers_attr(run, "mask_dim_sizes");
    const bool *scalable = pl_type_parts(result_type(run)).scalable;
    for (size_t i = 0; scalable && i < pl_type_shape(result_type(run)).count; i++)
        bounds.at[i] *= scalable[i] ? machine.vscale : 1;
    give_mask(run, bounds);
}

bool is_on(const Data *mask, Dims point) {
    return !mask || number_of(element_at(mask, point)) != 0;
}

// The op inside sees to the mask. With no op there, a lane that is off is that of the passthru.
static void masked(Run *run) {
    const Data *mask = machine.mask = take(run);
    const Data *passthru = machine.passthru = operands_left(run) > 0 ? take(run) : NULL;
    PlRegion *region = pl_op_region(run->op, 0);
    Datas results = run_region(region, (Datas){0});
    machine.mask = machine.passthru = NULL;
    if (passthru && !pl_op_previous(terminator_of(region))) {
        Data *blend = results.items[0] = copy_of(results.items[0]);
        FOR_EACH_POINT(point, blend->shape) {
            if (!is_on(mask, point))
                set_element(blend, point, element_at(passthru, point));
        }
    }
    give_all(run, results);
}

const Semantics vector_lane_ops[] = {
    {" vector.extract ", extract},
    {" vector.insert ", insert},
    {" vector.to_elements ", to_elements},
    {" vector.extract_strided_slice vector.scalable.extract llvm.intr.vector.extract ",
     extract_box},
    {" vector.insert_strided_slice vector.scalable.insert llvm.intr.vector.insert ", insert_box},
    {" vector.vscale llvm.intr.vscale ", vscale},
    {" vector.step llvm.intr.stepvector ", step},
    {" vector.broadcast ", broadcast},
    {" vector.shuffle llvm.shufflevector ", shuffle},
    {" vector.interleave ", interleave},
    {" vector.deinterleave ", deinterleave},
    {" vector.transpose ", transpose},
    {" vector.shape_cast ", shape_cast},
    {" vector.bitcast llvm.bitcast ", bitcast},
    {" vector.create_mask ", create_mask},
    {" vector.constant_mask ", constant_mask},
    {" vector.mask ", masked},
    {0},
};
