// The vector ops that move lanes. A lane that is poison is one that nothing has written.
#include "transform/evaluate/vector.h"
#include "dialect/llvm/ops.h"

// Scalable vectors, and those of other elements than numbers, are left to the folds.
bool has_plain_vectors(const PlRun *run) {
    for (uint32_t i = 0; i < run->op->operand_count; i++) {
        if (type_is_shaped(op_operand_type(run->op, i)) && run->operands[i].kind != DATUM_ARRAY)
            return false;
    }
    for (uint32_t i = 0; i < run->op->result_count; i++) {
        PlType *type = op_result(run->op, i)->type;
        if (type_is_shaped(type) && !type_fits_array(type))
            return false;
    }
    return true;
}

static bool give_view(PlRun *run, Array view) {
    return run_give_array(run, 0, &view);
}

static bool allocate_result(PlRun *run, Array *result) {
    return array_allocate(run, op_type(run->op)->element, op_type(run->op)->shape, result);
}

static bool read_position(PlRun *run, uint32_t group, Ints *position) {
    return run_mixed_ints(run, attr_ints(op_property(run->op, VECTOR_POSITION)), group, position);
}

VECTOR_EVALUATION(extract) {
    Ints position;
    return read_position(run, VECTOR_EXTRACT_INDICES, &position) && give_at_position(run, position);
}

VECTOR_EVALUATION(insert) {
    Ints position;
    return read_position(run, VECTOR_INSERT_INDICES, &position) &&
           put_at_position(run, VECTOR_INSERT_VALUE, VECTOR_INSERT_DEST, position);
}

VECTOR_EVALUATION(to_elements) {
    Array row, lane;
    if (!array_reshape(run, operand_array(run, 0), INTS(op->result_count), &row))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!array_part(run, &row, INTS(i), &lane) || !run_give_array(run, i, &lane))
            return false;
    }
    return true;
}

static Ints list_property(const PlOp *op, uint32_t slot) {
    return attr_ints(op_property(op, slot));
}

VECTOR_EVALUATION(extract_strided_slice) {
    Array slice;
    return array_slice(run, operand_array(run, 0), list_property(op, EXTRACT_STRIDED_OFFSETS),
                       list_property(op, EXTRACT_STRIDED_SIZES), NO_INTS, &slice) &&
           give_view(run, slice);
}

VECTOR_EVALUATION(insert_strided_slice) {
    const Array *value = operand_array(run, VECTOR_INSERT_VALUE);
    Ints offsets = list_property(op, INSERT_STRIDED_OFFSETS);
    Array whole, part;
    return writable_operand(run, VECTOR_INSERT_DEST, &whole) &&
           array_part(run, &whole, list_drop_last(offsets, value->shape.count), &part) &&
           array_slice(run, &part, list_take_last(offsets, value->shape.count), value->shape,
                       NO_INTS, &part) &&
           array_copy(run, &part, value) && give_view(run, whole);
}

VECTOR_EVALUATION(broadcast) {
    Array source;
    return run_array(run, 0, &source) &&
           give_view(run, array_broadcast(&source, op_type(op)->shape));
}

VECTOR_EVALUATION(transpose) {
    return give_view(run,
                     array_transpose(operand_array(run, 0), list_property(op, VECTOR_PERMUTATION)));
}

VECTOR_EVALUATION(shape_cast) {
    Array result;
    return array_reshape(run, operand_array(run, 0), op_type(op)->shape, &result) &&
           give_view(run, result);
}

// A vector of rank 0 counts as a row of one lane.
static Array with_rank(const Array *array) {
    return array->shape.count > 0 ? *array : array_broadcast(array, INTS(1));
}

VECTOR_EVALUATION(shuffle) {
    Array sides[] = {with_rank(operand_array(run, LHS)), with_rank(operand_array(run, RHS))};
    Ints picks = list_property(op, SHUFFLE_MASK);
    Array result, to, from;
    if (!allocate_result(run, &result))
        return false;
    for (uint32_t i = 0; i < picks.count; i++) {
        int64_t index = picks.items[i], left_count = sides[LHS].shape.items[0];
        uint32_t side = index < left_count ? LHS : RHS;
        if (!array_part(run, &result, INTS(i), &to))
            return false;
        bool has_source = index == POISON_INDEX
                              ? array_blank(run, to.element, to.shape, &from)
                              : array_part(run, &sides[side],
                                           INTS(side == LHS ? index : index - left_count), &from);
        if (!has_source || !array_copy(run, &to, &from))
            return false;
    }
    return give_view(run, result);
}

// The even or the odd lanes of each row.
static bool every_other_lane(PlRun *run, const Array *whole, int64_t first, Array *half) {
    uint32_t last = whole->shape.count - 1;
    Ints offsets = ints_repeat(0, last + 1), strides = ints_repeat(1, last + 1);
    Ints sizes = list_copy(whole->shape);
    list_set(&offsets, last, first);
    list_set(&sizes, last, sizes.items[last] / 2);
    list_set(&strides, last, 2);
    return array_slice(run, whole, offsets, sizes, strides, half);
}

VECTOR_EVALUATION(interleave) {
    Array result, half;
    if (!allocate_result(run, &result))
        return false;
    for (uint32_t side = LHS; side <= RHS; side++) {
        Array source = with_rank(operand_array(run, side));
        if (!every_other_lane(run, &result, side, &half) || !array_copy(run, &half, &source))
            return false;
    }
    return give_view(run, result);
}

VECTOR_EVALUATION(deinterleave) {
    Array half;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!every_other_lane(run, operand_array(run, 0), i, &half) ||
            !run_give_array(run, i, &half))
            return false;
    }
    return true;
}

// The first lane holds the lowest bits, as on every target whose constants Pleat reads.
VECTOR_EVALUATION(bitcast) {
    Array source, result;
    if (!array_check_written(run, operand_array(run, 0)) ||
        !array_duplicate(run, operand_array(run, 0), &source) || !allocate_result(run, &result))
        return false;
    int64_t from_width = source.element->width, to_width = result.element->width;
    int64_t from_size = (int64_t)source.storage->element_size;
    int64_t to_size = (int64_t)result.storage->element_size;
    if (source.storage->count * from_width != result.storage->count * to_width)
        return run_give_up(run, "depends on the width of an index");
    memset(array_first(&result), 0, (size_t)(result.storage->count * to_size));
    for (int64_t bit = 0; bit < result.storage->count * to_width; bit++) {
        int64_t from = bit / from_width * from_size * 8 + bit % from_width;
        int64_t to = bit / to_width * to_size * 8 + bit % to_width;
        array_first(&result)[to / 8] |= (array_first(&source)[from / 8] >> from % 8 & 1) << to % 8;
    }
    return give_view(run, result);
}

VECTOR_EVALUATION(step) {
    Array result;
    if (!allocate_result(run, &result))
        return false;
    for (int64_t i = 0; i < result.storage->count; i++)
        int_store(int_from_signed(result.element->width, i), array_at(&result, &i));
    return give_view(run, result);
}

// create_mask and constant_mask
VECTOR_EVALUATION(make_mask) {
    Ints bounds =
        op_is(op, &vector_constant_mask) ? list_property(op, CONSTANT_MASK_SIZES) : NO_INTS;
    Array result;
    if ((op->operand_count > 0 && !run_ints(run, operands_from(op, 0), &bounds)) ||
        !allocate_result(run, &result) || !run_spend_on_elements(run, result.storage->count, 1))
        return false;
    Array lanes = with_rank(&result);
    int64_t *point = SCRATCH(int64_t, lanes.shape.count);
    do {
        bool is_on = true;
        for (uint32_t i = 0; i < bounds.count; i++)
            is_on &= point[i] < bounds.items[i];
        *array_at(&lanes, point) = is_on;
    } while (grid_next_point(lanes.shape, point));
    return give_view(run, result);
}

const Attachment vector_evaluations[] = {
    {&vector_extract, &extract},
    {&vector_insert, &insert},
    {&vector_from_elements, &array_of_operands},
    {&vector_to_elements, &to_elements},
    {&vector_extract_strided_slice, &extract_strided_slice},
    {&vector_insert_strided_slice, &insert_strided_slice},
    {&vector_broadcast, &broadcast},
    {&vector_transpose, &transpose},
    {&vector_shape_cast, &shape_cast},
    {&vector_shuffle, &shuffle},
    {&llvm_shufflevector, &shuffle},
    {&vector_interleave, &interleave},
    {&vector_deinterleave, &deinterleave},
    {&vector_bitcast, &bitcast},
    {&vector_step, &step},
    {&vector_create_mask, &make_mask},
    {&vector_constant_mask, &make_mask},
    {&vector_fma, ARITHMETIC(.general = fused_multiply_add)},
    {0},
};
