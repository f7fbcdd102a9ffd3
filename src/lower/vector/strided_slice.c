// Strided slices, row by row, down to shuffles. Their strides are always 1.
#include "lower/vector/lowering.h"

// A slice along the first dimension alone is a shuffle.
PATTERN_WITH(extract_slice_to_shuffle, .root = "vector.extract_strided_slice") {
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    Ints offsets = attr_ints(op_property(op, EXTRACT_STRIDED_OFFSETS));
    if (offsets.count != 1 || type_is_scalable(source->type) || unrolled_count(op_type(op), 1) == 0)
        return false;
    Ints mask = {0};
    for (int64_t i = 0; i < op_type(op)->shape.items[0]; i++)
        list_push(&mask, offsets.items[0] + i);
    return replace_with_value(op, vector_build_shuffle(builder, source, source, mask));
}

// Row i of any other is a slice of the source's row offset + i.
PATTERN_WITH(unroll_extract_slice, .root = "vector.extract_strided_slice") {
    Ints offsets = attr_ints(op_property(op, EXTRACT_STRIDED_OFFSETS));
    Ints sizes = attr_ints(op_property(op, EXTRACT_STRIDED_SIZES));
    if (offsets.count < 2 || unrolled_count(op_type(op), 1) == 0)
        return false;
    PlValue *result = build_zeros(builder, op_type(op));
    for (int64_t i = 0; i < sizes.items[0]; i++) {
        PlValue *row = build_row(builder, op_operand(op, VECTOR_SOURCE), offsets.items[0] + i);
        row = vector_build_extract_slice(builder, row, list_drop(offsets, 1), list_drop(sizes, 1));
        result = vector_build_insert(builder, row, result, INTS(i));
    }
    return replace_with_value(op, result);
}

// Widens `value` to the length of `dest`, and then picks each lane from one of them.
static PlValue *build_blend(PlBuilder *builder, PlValue *value, PlValue *dest, int64_t offset) {
    int64_t length = value->type->shape.items[0], total = dest->type->shape.items[0];
    Ints widening = {0}, blend = {0};
    for (int64_t i = 0; i < total; i++) {
        list_push(&widening, i < length ? i : 0);
        list_push(&blend, i >= offset && i - offset < length ? i - offset : total + i);
    }
    PlValue *wide = vector_build_shuffle(builder, value, value, widening);
    return vector_build_shuffle(builder, wide, dest, blend);
}

static PlValue *build_inserted_rows(PlBuilder *builder, PlValue *value, PlValue *dest,
                                    Ints offsets) {
    PlValue *result = dest;
    for (int64_t i = 0; i < value->type->shape.items[0]; i++) {
        PlValue *part = build_row(builder, value, i);
        PlValue *row = build_row(builder, dest, offsets.items[0] + i);
        row = vector_build_insert_slice(builder, part, row, list_drop(offsets, 1));
        result = vector_build_insert(builder, row, result, INTS(offsets.items[0] + i));
    }
    return result;
}

// A slice is inserted into the part of the destination that has its rank, and then row by row.
PATTERN_WITH(unroll_insert_slice, .root = "vector.insert_strided_slice") {
    PlValue *value = op_operand(op, VECTOR_INSERT_VALUE);
    PlValue *dest = op_operand(op, VECTOR_INSERT_DEST);
    Ints offsets = attr_ints(op_property(op, INSERT_STRIDED_OFFSETS));
    uint32_t rank = type_rank(value->type);
    if (value->type == dest->type)
        return value != op_value(op) && replace_with_value(op, value);
    if (rank < offsets.count) {
        Ints position = list_drop_last(offsets, rank);
        PlValue *part = vector_build_extract(builder, dest, position);
        part = vector_build_insert_slice(builder, value, part, list_take_last(offsets, rank));
        return replace_with_value(op, vector_build_insert(builder, part, dest, position));
    }
    return unrolled_count(dest->type, 1) > 0 &&
           replace_with_value(op, rank == 1 ? build_blend(builder, value, dest, offsets.items[0])
                                            : build_inserted_rows(builder, value, dest, offsets));
}

void add_strided_slice_patterns(Patterns *patterns) {
    ADD_PATTERNS(patterns, &extract_slice_to_shuffle, &unroll_extract_slice, &unroll_insert_slice);
}
