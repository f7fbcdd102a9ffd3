// The vector ops that read and write memrefs and tensors.
#include "maps.h"
#include "vectors.h"

Data *window_of(const Data *memref, Dims indices, Dims shape) {
    int outer = shape.count - memref->element.count, rank = indices.count;
    if (outer < 0 || outer > rank)
        stop(UNKNOWN, "the vector has more dimensions than the memref");
    Dims sizes = dims_join(dims_repeat(1, rank - outer), dims_part(shape, 0, outer));
    return slice_of(memref, indices, sizes, dims_repeat(1, rank));
}

// One access, with the base that it reads, or that it leaves written.
typedef struct Access {
    bool is_write;
    Data *base, *vector;
    Dims indices;
    const Data *mask;
} Access;

static Access take_base(Run *run, bool is_write) {
    Access access = {is_write, take(run)};
    if (is_write && access.base->kind == ARRAY)
        access.base = copy_of(access.base);
    access.indices = take_numbers(run, access.base->shape.count);
    return access;
}

static void move_lane(const Access *access, Dims lane, Dims place) {
    if (access->is_write)
        set_element(access->base, place, element_at(access->vector, lane));
    else
        set_element(access->vector, lane, element_at(access->base, place));
}

static void finish(Run *run, const Access *access) {
    if (!access->is_write)
        give(run, access->vector);
    else if (access->base->kind == ARRAY)
        give(run, access->base);
}

static int64_t advanced(int64_t index, Exact distance) {
    return fits_signed(index_type, index + distance) ? (int64_t)(index + distance) : INT64_MAX;
}

// Loads and stores

static void load_or_store(Run *run) {
    const Data *stored = is_op(run, "vector.store") ? take(run) : NULL;
    Access access = take_base(run, stored != NULL);
    Dims shape = stored ? stored->shape : shape_of(result_type(run));
    if (stored)
        assign(window_of(access.base, access.indices, shape), stored);
    else
        give(run, reshaped(window_of(access.base, access.indices, shape), shape));
}

// The lanes lie in the last dimensions; or one after the other, or at offsets, in the very last.
static void masked_access(Run *run) {
    bool is_packed = is_op(run, "vector.expandload") || is_op(run, "vector.compressstore");
    bool is_indexed = is_op(run, "vector.gather") || is_op(run, "vector.scatter");
    Access access =
        take_base(run, is_op(run, "vector.scatter") || strstr(pl_op_name(run->op), "store"));
    const Data *offsets = is_indexed ? take(run) : NULL;
    access.mask = take(run);
    access.vector = copy_of(take(run));
    Dims shape = access.vector->shape;
    int rank = access.indices.count, moving = is_packed || is_indexed ? 1 : shape.count;
    if (rank < moving || (is_packed && shape.count > 1) || access.base->element.count > 0 ||
        machine.mask)
        stop(UNKNOWN, "an access of an unusual form");
    require(is_within(dims_part(access.indices, 0, rank - moving), access.base->shape),
            "an index is out of bounds");
    int64_t packed_count = 0;
    FOR_EACH_POINT(lane, shape) {
        if (!is_on(access.mask, lane))
            continue;
        Dims place = access.indices, distance = lane;
        if (is_packed || is_indexed)
            distance =
                (Dims){1, {is_packed ? packed_count++ : number_of(element_at(offsets, lane))}};
        for (int i = 0; i < moving; i++)
            place.at[rank - moving + i] = advanced(place.at[rank - moving + i], distance.at[i]);
        move_lane(&access, lane, place);
    }
    finish(run, &access);
}

// Transfers

// A mask has the dimensions of the base that the vector runs along, in their order.
static Dims mask_point(Dims lane, Dims base_dims, int rank) {
    Dims point = {0};
    for (int dim = 0; dim < rank; dim++) {
        if (dims_find(base_dims, dim) >= 0)
            dims_push(&point, lane.at[dims_find(base_dims, dim)]);
    }
    return point.count > 0 ? point : (Dims){1, {0}};
}

// False if the lane lies past the end of a dimension that the op checks.
static bool find_place(const Access *access, Dims lane, Dims base_dims, Dims in_bounds,
                       Dims *place) {
    *place = dims_join(access->indices, dims_part(lane, base_dims.count, lane.count));
    bool is_inside = true;
    for (int i = 0; i < base_dims.count; i++) {
        int64_t dim = base_dims.at[i];
        if (dim < 0)
            continue;
        place->at[dim] = advanced(place->at[dim], lane.at[i]);
        is_inside &= in_bounds.at[i] || place->at[dim] < access->base->shape.at[dim];
    }
    return is_inside;
}

// An index may not be negative, and must be in bounds where the op does not check it.
static void check_start(const Access *access, Dims base_dims, Dims in_bounds) {
    for (int dim = 0; dim < access->indices.count; dim++) {
        int along = dims_find(base_dims, dim);
        int64_t index = access->indices.at[dim],
                length = along < 0 ? 1 : access->vector->shape.at[along];
        require(index >= 0 && ((along >= 0 && !in_bounds.at[along]) ||
                               index <= access->base->shape.at[dim] - length),
                "a transfer is out of bounds");
    }
}

static void move_lanes(Run *run, Access *access) {
    Dims base_dims = map_dims(pl_op_attr(run->op, "permutation_map")),
         in_bounds = numbers_attr(run, "in_bounds");
    if (access->base->type.width != access->vector->type.width ||
        access->base->type.format != access->vector->type.format ||
        !dims_equal(access->base->element,
                    dims_part(access->vector->shape, base_dims.count, access->vector->shape.count)))
        stop(UNKNOWN, "a transfer changes the type of the elements");
    if (machine.is_specifying)
        check_start(access, base_dims, in_bounds);
    access->mask = operands_left(run) > 0 ? take(run) : NULL;
    FOR_EACH_POINT(lane, access->vector->shape) {
        Dims place;
        bool is_inside = find_place(access, lane, base_dims, in_bounds, &place);
        if (!is_inside && !machine.passthru)
            continue;
        Dims in_mask = mask_point(lane, base_dims, access->indices.count);
        if (!is_on(machine.mask, in_mask)) {
            if (machine.passthru)
                set_element(access->vector, lane, element_at(machine.passthru, lane));
        } else if (is_inside && is_on(access->mask, in_mask)) {
            move_lane(access, lane, place);
        }
    }
    finish(run, access);
}

static void transfer_read(Run *run) {
    Access access = take_base(run, false);
    const Data *padding = take(run);
    access.vector = new_result(run);
    for (int64_t i = 0; i < element_count(access.vector->shape); i++)
        access.vector->lanes[i] = padding->lanes[i % element_count(padding->shape)];
    move_lanes(run, &access);
}

static void transfer_write(Run *run) {
    Data *vector = take(run);
    Access access = take_base(run, true);
    access.vector = vector;
    move_lanes(run, &access);
}

const Semantics vector_memory_ops[] = {
    {" vector.load vector.store ", load_or_store},
    {" vector.maskedload vector.maskedstore vector.expandload vector.compressstore ",
     masked_access},
    {" vector.gather vector.scatter ", masked_access},
    {" vector.transfer_read ", transfer_read},
    {" vector.transfer_write ", transfer_write},
    {0},
};
