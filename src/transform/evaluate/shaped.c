// What tensors, memrefs and vectors have in common: sizes, positions, slices and reshapes.
#include "dialect/memref/ops.h"
#include "dialect/tensor/ops.h"
#include "ir/linkage.h"
#include "transform/evaluate/methods.h"

bool slice_of_op(PlRun *run, const Array *whole, Bools dropped, Array *slice) {
    PlOp *op = run->op;
    uint32_t first_group = op->info->signature.operands.count - SLICE_LIST_COUNT;
    Ints lists[SLICE_LIST_COUNT];
    for (uint32_t i = 0; i < SLICE_LIST_COUNT; i++) {
        if (!run_mixed_ints(run, op_slice_statics(op, i), first_group + i, &lists[i]))
            return false;
    }
    return array_slice(run, whole, lists[SLICE_OFFSETS], lists[SLICE_SIZES], lists[SLICE_STRIDES],
                       slice) &&
           array_reshape(run, slice, ints_without(slice->shape, dropped), slice);
}

bool writable_operand(PlRun *run, uint32_t operand, Array *array) {
    if (!run_array(run, operand, array))
        return false;
    if (!type_is_memref(op_operand_type(run->op, operand)))
        return array_make_writable(run, array);
    return array_check_memory(run, array);
}

bool put_at_position(PlRun *run, uint32_t value, uint32_t target, Ints position) {
    Array source, whole, part;
    return run_array(run, value, &source) && writable_operand(run, target, &whole) &&
           array_part(run, &whole, position, &part) && array_copy(run, &part, &source) &&
           (run->op->result_count == 0 || run_give_array(run, 0, &whole));
}

bool give_at_position(PlRun *run, Ints position) {
    Array whole, part;
    return run_array(run, 0, &whole) && array_part(run, &whole, position, &part) &&
           run_give_array(run, 0, &part);
}

static bool join_operands(PlRun *run, PlOp *op, void *user_data UNUSED) {
    Array array;
    if (!type_fits_array(op_type(op)))
        return run_folds(run, op);
    if (!array_allocate(run, op_type(op)->element, op_type(op)->shape, &array))
        return false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        uint8_t *place = array_first(&array) + i * array.storage->element_size;
        if (!datum_store(&run->operands[i], array.element, place))
            return run_refuse(run, &run->operands[i]);
    }
    return run_give_array(run, 0, &array);
}

const PlEvaluation array_of_operands = {join_operands};

bool give_global(PlRun *run, PlOp *global, PlAttr *value) {
    PlType *type = op_type(run->op);
    // What stands for a value that is supplied from outside has a type too.
    bool is_given = value && !attr_is(value, ATTR_CUSTOM) && value->type &&
                    type_element_or_self(value->type) == type_element_or_self(type);
    if (!is_given || symbol_may_be_replaced(global))
        return run_give_up(run, "reads a global whose value is not known");
    Datum datum = run_read_constant(run, value, type, NULL);
    return type_is_shaped(type) && datum.kind != DATUM_ARRAY ? run_refuse(run, &datum)
                                                             : run_give(run, 0, datum);
}

// The ops that the tensor and memref dialects both have

EVALUATION(size_of_dimension) {
    int64_t dim = 0;
    if (run->operands[0].kind != DATUM_ARRAY)
        return run_folds(run, op);
    Ints shape = run->operands[0].array.shape;
    if (!run_int(run, 1, &dim))
        return false;
    if (dim < 0 || dim >= shape.count)
        return run_fail(run, OUT_OF_BOUNDS);
    return run_give(run, 0, datum_of_int64(op_type(op), shape.items[dim]));
}

EVALUATION(count_dimensions) {
    if (run->operands[0].kind != DATUM_ARRAY)
        return run_folds(run, op);
    return run_give(run, 0, datum_of_int64(op_type(op), run->operands[0].array.shape.count));
}

// A cast to a layout with other strides than the memory has would be undefined, and no op that can
// be evaluated could tell.
EVALUATION(same_elements) {
    Array array;
    if (!run_array(run, 0, &array))
        return false;
    array.element = op_type(op)->element;
    return run_give_array(run, 0, &array);
}

EVALUATION(read_element) {
    Ints position;
    if (run->operands[0].kind != DATUM_ARRAY && !attr_is(run->operands[0].constant, ATTR_RESOURCE))
        return run_folds(run, op);
    return run_ints(run, operands_from(op, 1), &position) && give_at_position(run, position);
}

EVALUATION(write_element) {
    enum { VALUE, TARGET, INDICES };
    Ints position;
    return run_ints(run, operands_from(op, INDICES), &position) &&
           put_at_position(run, VALUE, TARGET, position);
}

EVALUATION(take_slice) {
    Array whole, slice;
    Bools dropped = op_is(op, &memref_subview) ? memref_subview_dropped_dims(op)
                                               : tensor_slice_dropped_dims(op);
    return run_array(run, 0, &whole) && slice_of_op(run, &whole, dropped, &slice) &&
           run_give_array(run, 0, &slice);
}

static bool give_reshaped(PlRun *run, Ints shape) {
    Array array;
    return run_array(run, RESHAPE_SOURCE, &array) && array_reshape(run, &array, shape, &array) &&
           run_give_array(run, 0, &array);
}

EVALUATION(collapse) {
    Array array;
    return run_array(run, RESHAPE_SOURCE, &array) &&
           give_reshaped(run, collapsed_shape(array.shape, op_reassociation(op)));
}

EVALUATION(expand) {
    Ints shape = op_type(op)->shape;
    Ints listed = attr_ints(op_property(op, RESHAPE_STATIC_OUTPUT_SHAPE));
    return (type_has_static_shape(op_type(op)) ||
            run_mixed_ints(run, listed, RESHAPE_OUTPUT_SHAPE, &shape)) &&
           give_reshaped(run, shape);
}

EVALUATION(reshape_by_operand) {
    Array sizes;
    Ints shape = {0};
    if (!run_array(run, 1, &sizes) || !read_integers(run, &sizes, &shape))
        return false;
    return give_reshaped(run, shape);
}

bool read_integers(PlRun *run, const Array *row, Ints *numbers) {
    if (!array_check_written(run, row))
        return false;
    if (row->shape.items[0] > HIGHEST_ARRAY_RANK)
        return run_fail(run, "has too many dimensions");
    for (int64_t i = 0; i < row->shape.items[0]; i++) {
        Datum element = datum_load(row->element, array_at(row, &i));
        int64_t number = 0;
        if (!datum_as_int64(&element, &number))
            return run_fail(run, OUT_OF_BOUNDS);
        list_push(numbers, number);
    }
    return true;
}

// clang-format off
const Attachment shaped_evaluations[] = {
    {&tensor_dim, &size_of_dimension},      {&memref_dim, &size_of_dimension},
    {&tensor_rank, &count_dimensions},      {&memref_rank, &count_dimensions},
    {&tensor_cast, &same_elements},         {&memref_cast, &same_elements},
    {&tensor_bitcast, &same_elements},      {&memref_assume_alignment, &same_elements},
    {&tensor_extract, &read_element},       {&memref_load, &read_element},
    {&tensor_insert, &write_element},       {&memref_store, &write_element},
    {&tensor_extract_slice, &take_slice},   {&memref_subview, &take_slice},
    {&tensor_collapse_shape, &collapse},    {&memref_collapse_shape, &collapse},
    {&tensor_expand_shape, &expand},        {&memref_expand_shape, &expand},
    {&tensor_reshape, &reshape_by_operand}, {&memref_reshape, &reshape_by_operand},
    {0},
};
// clang-format on
