// The linalg dialect. A structured op is its body, run at each point of its loops.
#include "linalg_maps.h"
#include "maps.h"

// A scalar or a vector is given to the body whole.
static bool is_indexed(const Run *run, int operand) {
    PlType *type = pl_value_type(pl_op_operand(run->op, (size_t)operand));
    return is_tensor_type(type) || is_memref_type(type);
}

static Dims loop_sizes(const Run *run, PlAttrs maps, Datas operands) {
    Dims sizes = dims_repeat(-1, map_dim_count(maps.items[0]));
    for (int i = 0; i < operands.count; i++) {
        Dims loops = map_dims(maps.items[i]);
        if (loops.count > 0 && !is_indexed(run, i))
            stop(UNKNOWN, "a vector is indexed");
        for (int j = 0; j < loops.count; j++) {
            if (loops.at[j] < 0)
                continue;
            int64_t *size = &sizes.at[loops.at[j]];
            require(*size < 0 || *size == operands.items[i]->shape.at[j],
                    "the sizes of a loop differ");
            *size = operands.items[i]->shape.at[j];
        }
    }
    if (dims_find(sizes, -1) >= 0)
        stop(UNKNOWN, "a loop has no size");
    return sizes;
}

static void run_body(const Run *run, PlAttrs maps, Datas operands, int first_init, Dims point) {
    PlRegion *body = pl_op_region(run->op, 0);
    Datas places = new_datas(operands.count);
    Datas arguments = new_datas((int)pl_block_argument_count(pl_region_first_block(body)));
    for (int i = 0; i < operands.count; i++) {
        places.items[i] = is_indexed(run, i)
                              ? row_of(operands.items[i], apply_map(maps.items[i], point))
                              : operands.items[i];
        if (i < arguments.count)
            arguments.items[i] = copy_of(places.items[i]);
    }
    machine.point = point;
    Datas yielded = run_region(body, arguments);
    for (int i = 0; i < yielded.count; i++) {
        if (yielded.items[i]->kind != ARRAY)
            stop(UNKNOWN, "the body yields no number");
        assign(places.items[first_init + i], yielded.items[i]);
    }
}

// Two operands may be one buffer only if the op reads and writes it at the same place.
static void check_aliases(PlAttrs maps, Datas operands, int first_init) {
    for (int i = first_init; machine.is_specifying && i < operands.count; i++) {
        const Data *init = operands.items[i];
        for (int j = 0; init->kind == MEMREF && j < i; j++)
            require(
                operands.items[j]->buffer != init->buffer ||
                    (operands.items[j]->offset == init->offset && maps.items[i] == maps.items[j]),
                "an output overlaps another operand");
    }
}

void run_structured(Run *run) {
    PlAttrs maps = indexing_maps(run);
    Datas operands = new_datas(operands_left(run));
    int first_init =
        operands.count - (int)pl_op_operand_count(terminator_of(pl_op_region(run->op, 0)));
    for (int i = 0; i < operands.count; i++) {
        Data *operand = take(run);
        operands.items[i] = i >= first_init && operand->kind == ARRAY ? copy_of(operand) : operand;
    }
    check_aliases(maps, operands, first_init);
    Dims sizes = loop_sizes(run, maps, operands), outer_point = machine.point;
    bool outer_may_reorder = machine.may_reorder;
    machine.may_reorder |= !is_op(run, "linalg.generic") &&
                           sizes.count > operands.items[operands.count - 1]->shape.count;
    FOR_EACH_POINT(point, sizes)
    run_body(run, maps, operands, first_init, point);
    machine.point = outer_point;
    machine.may_reorder = outer_may_reorder;
    for (int i = first_init; i < operands.count; i++) {
        if (operands.items[i]->kind == ARRAY)
            give(run, operands.items[i]);
    }
}

static void loop_index(Run *run) {
    if (!is_op(&(Run){pl_op_parent(run->op)}, "linalg.generic"))
        stop(UNKNOWN, "the loops of a named op have no known order");
    give(run, new_index(machine.point.at[number_attr(run, "dim")]));
}

// Packing

typedef struct Packing {
    Dims tiled, tiles,
        order; // outer dimension i of the packed tensor is `order.at[i]` of the plain one
} Packing;

static Packing take_packing(Run *run, Dims plain, Dims packed) {
    Packing packing = {numbers_attr(run, "inner_dims_pos"),
                       take_mixed(run, numbers_attr(run, "static_inner_tiles")),
                       numbers_attr(run, "outer_dims_perm")};
    while (packing.order.count < plain.count)
        dims_push(&packing.order, packing.order.count);
    for (int i = 0; i < packing.tiled.count; i++) {
        int64_t *size = &plain.at[packing.tiled.at[i]], tile = moderate(packing.tiles.at[i]);
        require(tile > 0, "a tile is empty");
        *size = (*size + tile - 1) / tile;
    }
    require(dims_equal(dims_join(dims_pick(plain, packing.order), packing.tiles), packed),
            "the shapes do not fit the tiles");
    return packing;
}

static Dims plain_point(const Packing *packing, Dims packed) {
    Dims plain = packing->order;
    for (int i = 0; i < plain.count; i++)
        plain.at[packing->order.at[i]] = packed.at[i];
    for (int i = 0; i < packing->tiled.count; i++) {
        int64_t *index = &plain.at[packing->tiled.at[i]];
        *index = *index * packing->tiles.at[i] + packed.at[plain.count + i];
    }
    return plain;
}

// Without a padding value, every tile must be full.
static void pack(Run *run) {
    const Data *source = take(run);
    Data *result = copy_of(take(run));
    const Data *padding = group_size(run, 2) > 0 ? take(run) : NULL;
    Packing packing = take_packing(run, source->shape, result->shape);
    FOR_EACH_POINT(point, result->shape) {
        Dims plain = plain_point(&packing, point);
        set_element(result, point,
                    padding && !is_within(plain, source->shape) ? padding->lanes[0]
                                                                : element_at(source, plain));
    }
    give(run, result);
}

static void unpack(Run *run) {
    const Data *source = take(run);
    Data *result = copy_of(take(run));
    Packing packing = take_packing(run, result->shape, source->shape);
    FOR_EACH_POINT(point, source->shape) {
        Dims plain = plain_point(&packing, point);
        if (is_within(plain, result->shape))
            set_element(result, plain, element_at(source, point));
    }
    give(run, result);
}

static Value combined(const char *name, Value a, Value b) {
    return settled(compute(name, a.type, a, b));
}

static Value power_at(const Data *input, Dims point, Value greatest) {
    Value excess = combined("arith.subf", element_at(input, point), greatest);
    return combined("math.exp", excess, excess);
}

// exp(x - max x) / sum exp(x - max x)
static void softmax(Run *run) {
    const Data *input = take(run), *output = take(run);
    if (output->kind != ARRAY || !input->type.format)
        stop(UNKNOWN, "the softmax is not on tensors of floats");
    require(dims_equal(input->shape, output->shape), "the shapes differ");
    Data *result = copy_of(output);
    int64_t dim = number_attr(run, "dimension");
    FOR_EACH_POINT(point, input->shape) {
        Dims other = point;
        Value greatest = element_at(input, point);
        for (other.at[dim] = 0; other.at[dim] < input->shape.at[dim]; other.at[dim]++)
            greatest = combined("arith.maximumf", greatest, element_at(input, other));
        other.at[dim] = 0;
        Value sum = power_at(input, other, greatest);
        while (++other.at[dim] < input->shape.at[dim])
            sum = combined("arith.addf", sum, power_at(input, other, greatest));
        set_element(result, point, combined("arith.divf", power_at(input, point, greatest), sum));
    }
    give(run, result);
}

const Semantics linalg_ops[] = {
    {" linalg.index ", loop_index},
    {" linalg.pack ", pack},
    {" linalg.unpack ", unpack},
    {" linalg.softmax ", softmax},
    {0},
};
