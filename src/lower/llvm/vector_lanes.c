// Moving lanes and rows. A row is a member of an array, which only a constant can select.
#include "dialect/shaped/mixed.h"
#include "lower/llvm/vector.h"
#include "lower/vector/lowering.h"

static PlValue *build_i64(PlBuilder *builder, int64_t number) {
    return build_llvm_int(builder, type_integer(64), number);
}

static PlValue *build_extractelement(PlBuilder *builder, PlValue *vector, PlValue *lane) {
    return BUILD_VALUE(builder, llvm_extractelement, .operands = VALUES(vector, lane),
                       .types = TYPES(vector->type->element));
}

static PlValue *build_insertelement(PlBuilder *builder, PlValue *vector, PlValue *element,
                                    PlValue *lane) {
    return BUILD_VALUE(builder, llvm_insertelement, .operands = VALUES(vector, element, lane));
}

// The position of an extract or an insert in a vector of this type.
typedef struct Place {
    Ints row;      // in the array
    PlMixed *lane; // null if the position selects whole rows
} Place;

static bool find_place(PlOp *op, PlType *vector, Place *place) {
    Mixeds position = vector_position(op);
    *place = (Place){0};
    if (position.count == type_rank(vector)) {
        place->lane = position.count > 0 ? list_last(position) : mixed_index(0);
        position = list_drop_last(position, position.count > 0);
    }
    place->row = mixeds_split(position).statics;
    for (uint32_t i = 0; i < position.count; i++) {
        if (place->row.items[i] < 0)
            return decline("only a constant can select a row");
    }
    return true;
}

static PlValue *build_lane(PlBuilder *builder, Place place) {
    PlValue *lane = mixed_as_value(place.lane);
    return lane ? converted_value(lane) : build_i64(builder, attr_int64(mixed_as_attr(place.lane)));
}

static PlValue *build_member(PlBuilder *builder, PlValue *array, Ints row) {
    return row.count > 0 ? build_llvm_extractvalue(builder, array, row) : array;
}

LOWERING(lower_extract, "vector.extract") {
    Place place;
    if (!find_place(op, op_operand_type(op, VECTOR_SOURCE), &place))
        return false;
    PlValue *part = build_member(builder, converted_operand(op, VECTOR_SOURCE), place.row);
    if (place.lane)
        part = build_extractelement(builder, part, build_lane(builder, place));
    return replace_with_value(op, part);
}

LOWERING(lower_insert, "vector.insert") {
    Place place;
    if (!find_place(op, op_type(op), &place))
        return false;
    PlValue *part = converted_operand(op, VECTOR_INSERT_VALUE);
    PlValue *dest = converted_operand(op, VECTOR_INSERT_DEST);
    if (place.lane) {
        PlValue *row = build_member(builder, dest, place.row);
        part = build_insertelement(builder, row, part, build_lane(builder, place));
    }
    return replace_with_value(
        op, place.row.count > 0 ? build_llvm_insertvalue(builder, dest, part, place.row) : part);
}

LOWERING(lower_from_elements, "vector.from_elements") {
    PlType *type = flat_result_type(op);
    if (!type)
        return decline("the vector has several dimensions");
    PlValue *result = build_llvm_poison(builder, type);
    for (uint32_t i = 0; i < op->operand_count; i++)
        result =
            build_insertelement(builder, result, converted_operand(op, i), build_i64(builder, i));
    return replace_with_value(op, result);
}

LOWERING(lower_to_elements, "vector.to_elements") {
    PlValue *source = converted_operand(op, VECTOR_SOURCE);
    if (source->type->kind != TYPE_VECTOR)
        return decline("the vector has several dimensions");
    Values elements = {0};
    list_fill(&elements, op->result_count, NULL);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!value_is_unused(op_result(op, i)))
            list_set(&elements, i,
                     build_extractelement(builder, source,
                                          build_llvm_int(builder, llvm_index_type(), i)));
    }
    op_replace(op, elements);
    return true;
}

// A scalar goes into lane 0 of a row, which is then shuffled into every lane.
LOWERING(lower_broadcast, "vector.broadcast") {
    PlType *type = op_type(op), *converted = converted_type(type);
    if (!converted || op_operand_type(op, VECTOR_SOURCE)->kind == TYPE_VECTOR)
        return decline("the source is no scalar");
    uint32_t depth = type_rank(type) > 1 ? type_rank(type) - 1 : 0;
    int64_t rows = unrolled_count(type, depth);
    if (rows == 0 || unrolled_count(type_vector(list_drop(type->shape, depth), type->element),
                                    type_rank(type) - depth) == 0)
        return decline("the vector is too large");
    PlValue *array = depth > 0 ? build_llvm_poison(builder, converted) : NULL;
    PlValue *blank = build_llvm_poison(builder, converted_type(vector_drop_dims(type, depth)));
    PlValue *row = build_insertelement(builder, blank, converted_operand(op, VECTOR_SOURCE),
                                       build_llvm_int(builder, type_integer(32), 0));
    if (array || type_is_scalable(type) || type_element_count(type) > 1)
        row = build_llvm_shuffle(builder, row, array ? row : blank,
                                 ints_repeat(0, (uint32_t)list_last(type->shape)));
    for (int64_t i = 0; array && i < rows; i++)
        array = build_llvm_insertvalue(builder, array, row, unrolled_position(type, depth, i));
    return replace_with_value(op, array ? array : row);
}

// Copies item `from` of `source`, a lane or a row, to item `to` of `dest`.
static PlValue *build_copied_item(PlBuilder *builder, PlValue *source, int64_t from, PlValue *dest,
                                  int64_t to) {
    if (source->type->kind != TYPE_VECTOR)
        return build_llvm_insertvalue(
            builder, dest, build_llvm_extractvalue(builder, source, INTS(from)), INTS(to));
    PlValue *element = build_extractelement(builder, source, build_llvm_index(builder, from));
    return build_insertelement(builder, dest, element, build_llvm_index(builder, to));
}

// LLVM shuffles two rows of one length. Anything else is copied item by item.
LOWERING(lower_shuffle, "vector.shuffle") {
    PlValue *lhs = converted_operand(op, LHS), *rhs = converted_operand(op, RHS);
    Ints mask = attr_ints(op_property(op, SHUFFLE_MASK));
    if (lhs->type == rhs->type && lhs->type->kind == TYPE_VECTOR)
        return replace_with_value(op, build_llvm_shuffle(builder, lhs, rhs, mask));
    int64_t left_count = op_operand_type(op, LHS)->shape.items[0];
    PlValue *result = build_llvm_poison(builder, converted_type(op_type(op)));
    for (uint32_t i = 0; i < mask.count; i++) {
        int64_t item = mask.items[i];
        if (item >= left_count)
            result = build_copied_item(builder, rhs, item - left_count, result, i);
        else if (item != POISON_INDEX)
            result = build_copied_item(builder, lhs, item, result, i);
    }
    return replace_with_value(op, result);
}

LOWERING(lower_interleave, "vector.interleave") {
    PlType *type = flat_result_type(op);
    if (type && type_is_scalable(type))
        return REPLACE(builder, op, llvm_intr_vector_interleave2,
                       .operands = converted_operands(op), .types = TYPES(type));
    if (!type || !vector_can_unpack(type))
        return decline("the vector has several dimensions, or is too large");
    int64_t half = type->shape.items[0] / 2;
    Ints mask = {0};
    for (int64_t i = 0; i < half; i++)
        list_append(&mask, INTS(i, half + i));
    return replace_with_value(op, build_llvm_shuffle(builder, converted_operand(op, LHS),
                                                     converted_operand(op, RHS), mask));
}

LOWERING(lower_deinterleave, "vector.deinterleave") {
    PlType *type = flat_result_type(op);
    PlValue *source = converted_operand(op, VECTOR_SOURCE);
    if (type && type_is_scalable(type)) {
        replace_with_unpacked(builder, op,
                              BUILD_VALUE(builder, llvm_intr_vector_deinterleave2,
                                          .operands = VALUES(source),
                                          .types = TYPES(llvm_packed_type(TYPES(type, type)))));
        return true;
    }
    if (!type || !vector_can_unpack(type))
        return decline("the vector has several dimensions, or is too large");
    PlValue *blank = build_llvm_poison(builder, source->type);
    Values halves = {0};
    for (int64_t parity = 0; parity < 2; parity++) {
        Ints mask = {0};
        for (int64_t i = 0; i < type->shape.items[0]; i++)
            list_push(&mask, 2 * i + parity);
        list_push(&halves, build_llvm_shuffle(builder, source, blank, mask));
    }
    op_replace(op, halves);
    return true;
}

LOWERING(lower_scalable_extract, "vector.scalable.extract") {
    return REPLACE(builder, op, llvm_intr_vector_extract, .operands = converted_operands(op),
                   .types = TYPES(converted_type(op_type(op))), .properties = op_properties(op));
}

LOWERING(lower_scalable_insert, "vector.scalable.insert") {
    return REPLACE(builder, op, llvm_intr_vector_insert, .properties = op_properties(op),
                   .operands = VALUES(converted_operand(op, VECTOR_INSERT_DEST),
                                      converted_operand(op, VECTOR_INSERT_VALUE)));
}

const LlvmPatterns vector_lanes_to_llvm = {
    .patterns = PATTERNS(&lower_extract, &lower_insert, &lower_from_elements, &lower_to_elements,
                         &lower_broadcast, &lower_shuffle, &lower_interleave, &lower_deinterleave,
                         &lower_scalable_extract, &lower_scalable_insert),
};
