// The tensor ops that make a tensor, or put tensors together.
#include "dialect/tensor/ops.h"
#include "transform/evaluate/methods.h"

PlValue *build_cast_to_open_sizes(PlBuilder *builder, PlValue *constant, PlType *type) {
    return BUILD_VALUE(builder, tensor_cast, .operands = VALUES(constant), .types = TYPES(type));
}

static bool result_shape(PlRun *run, uint32_t group, Ints *shape) {
    return run_mixed_ints(run, op_type(run->op)->shape, group, shape) &&
           array_check_shape(run, op_type(run->op)->element, *shape);
}

EVALUATION(make_empty) {
    Ints shape;
    Array array;
    return run_mixed_ints(run, op_type(op)->shape, TENSOR_SIZES, &shape) &&
           array_blank(run, op_type(op)->element, shape, &array) && run_give_array(run, 0, &array);
}

EVALUATION(make_splat) {
    Ints shape;
    Array array;
    if (!result_shape(run, TENSOR_SPLAT_SIZES, &shape) ||
        !run_array(run, TENSOR_SPLAT_INPUT, &array))
        return false;
    array = array_broadcast(&array, shape);
    return run_give_array(run, 0, &array);
}

// What the op's body yields at each index of a box. Its arguments count from `origin`.
static bool generate_box(PlRun *run, Ints origin, Ints sizes, Array *box) {
    PlBlock *body = op_body(run->op, 0);
    Grid grid = {.trips = sizes};
    list_fill(&grid.is_independent, sizes.count, true);
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (!grid_add_counter(run, &grid, (LoopCounter){block_argument(body, i), i},
                              origin.items[i]))
            return false;
    }
    return grid_set_body(run, &grid, op_region(run->op, 0)) &&
           grid_collect(run, &grid, VALUES(op_operand(body->last_op, 0)), box);
}

EVALUATION(generate) {
    Ints shape;
    Array array;
    return result_shape(run, TENSOR_SIZES, &shape) &&
           generate_box(run, ints_repeat(0, shape.count), shape, &array) &&
           run_give_array(run, 0, &array);
}

static bool fill_box(PlRun *run, const Array *whole, Ints origin, Ints sizes) {
    Array box, part;
    return list_contains(sizes, 0) ||
           (generate_box(run, origin, sizes, &box) &&
            array_slice(run, whole, origin, sizes, NO_INTS, &part) && array_copy(run, &part, &box));
}

// The body runs only where there is padding: below and above the source in each dimension, and
// within it in those before.
static bool fill_padding(PlRun *run, const Array *padded, Ints low, Ints inner) {
    Ints origin = ints_repeat(0, low.count), sizes = list_copy(padded->shape);
    for (uint32_t dim = 0; dim < low.count; dim++) {
        int64_t end = low.items[dim] + inner.items[dim];
        list_set(&sizes, dim, low.items[dim]);
        if (!fill_box(run, padded, origin, sizes))
            return false;
        list_set(&origin, dim, end);
        list_set(&sizes, dim, padded->shape.items[dim] - end);
        if (!fill_box(run, padded, origin, sizes))
            return false;
        list_set(&origin, dim, low.items[dim]);
        list_set(&sizes, dim, inner.items[dim]);
    }
    return true;
}

EVALUATION(pad) {
    Array source, padded, inside;
    Ints low, high, shape = {0};
    if (!run_array(run, TENSOR_SOURCE, &source) ||
        !run_mixed_ints(run, attr_ints(op_property(op, PAD_STATIC_LOW)), PAD_LOW, &low) ||
        !run_mixed_ints(run, attr_ints(op_property(op, PAD_STATIC_HIGH)), PAD_HIGH, &high))
        return false;
    for (uint32_t i = 0; i < low.count; i++) {
        int64_t size = 0;
        if (MIN(low.items[i], high.items[i]) < 0 ||
            !checked_add(low.items[i], high.items[i], &size) ||
            !checked_add(size, source.shape.items[i], &size))
            return run_fail(run, "has padding that is negative or too large");
        list_push(&shape, size);
    }
    return array_allocate(run, source.element, shape, &padded) &&
           array_slice(run, &padded, low, source.shape, NO_INTS, &inside) &&
           array_copy(run, &inside, &source) && fill_padding(run, &padded, low, source.shape) &&
           run_give_array(run, 0, &padded);
}

EVALUATION(concatenate) {
    uint32_t dim = (uint32_t)attr_int64(op_property(op, CONCAT_DIM));
    Array *inputs = SCRATCH(Array, op->operand_count), whole, part;
    int64_t length = 0;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!run_array(run, i, &inputs[i]))
            return false;
        if (!checked_add(length, inputs[i].shape.items[dim], &length))
            return run_fail(run, "has too many elements");
    }
    Ints shape = list_copy(inputs->shape), origin = ints_repeat(0, shape.count);
    list_set(&shape, dim, length);
    if (!array_allocate(run, inputs->element, shape, &whole))
        return false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        list_set(&shape, dim, inputs[i].shape.items[dim]);
        if (!array_slice(run, &whole, origin, shape, NO_INTS, &part) ||
            !array_copy(run, &part, &inputs[i]))
            return false;
        list_set(&origin, dim, origin.items[dim] + shape.items[dim]);
    }
    return run_give_array(run, 0, &whole);
}

// Inserting slices

static bool write_slice(PlRun *run, Array *whole) {
    Array source, slice;
    return run_array(run, TENSOR_SOURCE, &source) && writable_operand(run, TENSOR_DEST, whole) &&
           slice_of_op(run, whole, tensor_slice_dropped_dims(run->op), &slice) &&
           array_check_distinct(run, &slice) && array_copy(run, &slice, &source);
}

EVALUATION(insert_slice) {
    Array whole;
    return write_slice(run, &whole) && run_give_array(run, 0, &whole);
}

bool update_shared_tensor(PlRun *outer, PlOp *update, Datum *shared) {
    PlRun run = {outer->interpreter, update, run_gather_operands(outer, update)};
    Array whole;
    SWAP(run.operands[TENSOR_DEST], *shared);
    bool has_run = write_slice(&run, &whole);
    if (has_run)
        *shared = datum_retain(datum_of_array(whole));
    data_release(run.operands, update->operand_count);
    return has_run;
}

// Gather and scatter

// Copies each part between `whole` and `parts`, whose leading dimensions are those of `indices`.
static bool move_parts(PlRun *run, const Array *whole, const Array *indices, const Array *parts) {
    Ints dims = attr_ints(op_property(run->op, TENSOR_GATHER_DIMS));
    Ints leading = list_drop_last(indices->shape, 1), order = list_copy(dims);
    for (uint32_t dim = 0; dim < whole->shape.count; dim++) {
        if (!list_contains(dims, dim))
            list_push(&order, dim);
    }
    Array ordered = array_transpose(whole, order), row, there, here;
    Ints point = ints_repeat(0, leading.count);
    for (bool has_point = !list_contains(leading, 0); has_point;
         has_point = grid_next_point(leading, LIST_SLOTS(point))) {
        RunMark mark = run_mark(run);
        Ints position = {0};
        if (!run_spend(run, 1) || !array_part(run, indices, point, &row) ||
            !read_integers(run, &row, &position) || !array_part(run, &ordered, position, &there) ||
            !array_part(run, parts, point, &here) || !array_reshape(run, &here, there.shape, &here))
            return false;
        if (!(op_is(run->op, &tensor_gather) ? array_copy(run, &here, &there)
                                             : array_copy(run, &there, &here)))
            return false;
        run_release(run, mark);
    }
    return true;
}

EVALUATION(gather) {
    Array whole, indices, parts;
    if (!run_array(run, TENSOR_SOURCE, &whole) || !run_array(run, TENSOR_EXTRACT_INDICES, &indices))
        return false;
    Ints dims = attr_ints(op_property(op, TENSOR_GATHER_DIMS));
    Ints shape = list_drop_last(indices.shape, 1);
    bool keeps_units = type_rank(op_type(op)) == shape.count + whole.shape.count;
    for (uint32_t dim = 0; dim < whole.shape.count; dim++) {
        if (keeps_units || !list_contains(dims, dim))
            list_push(&shape, list_contains(dims, dim) ? 1 : whole.shape.items[dim]);
    }
    return array_allocate(run, whole.element, shape, &parts) &&
           move_parts(run, &whole, &indices, &parts) && run_give_array(run, 0, &parts);
}

EVALUATION(scatter) {
    Array parts, whole, indices;
    return run_array(run, TENSOR_SOURCE, &parts) && writable_operand(run, TENSOR_DEST, &whole) &&
           run_array(run, TENSOR_INSERT_INDICES, &indices) &&
           move_parts(run, &whole, &indices, &parts) && run_give_array(run, 0, &whole);
}

const Attachment tensor_evaluations[] = {
    {&tensor_empty, &make_empty},
    {&tensor_splat, &make_splat},
    {&tensor_from_elements, &array_of_operands},
    {&tensor_generate, &generate},
    {&tensor_pad, &pad},
    {&tensor_concat, &concatenate},
    {&tensor_insert_slice, &insert_slice},
    {&tensor_gather, &gather},
    {&tensor_scatter, &scatter},
    {0},
};
