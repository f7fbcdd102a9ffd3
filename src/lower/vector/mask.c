// Masks, as constants and comparisons.
#include "lower/vector/lowering.h"

// Row i of create_mask(a, b) is create_mask(b) if i < a, and all off if not.
PATTERN_WITH(unroll_create_mask, .root = "vector.create_mask") {
    PlType *type = op_type(op);
    if (type_rank(type) < 2 || unrolled_count(type, 1) == 0)
        return false;
    PlType *row_type = vector_drop_dims(type, 1);
    Values bounds = op_operands(op);
    PlValue *on = BUILD_VALUE(builder, vector_create_mask, .operands = list_drop(bounds, 1),
                              .types = TYPES(row_type));
    PlValue *off = build_zeros(builder, row_type);
    PlValue *result = build_zeros(builder, type);
    for (int64_t i = 0; i < type->shape.items[0]; i++) {
        PlValue *is_on =
            build_cmpi(builder, CMPI_SLT, build_index_constant(builder, i), bounds.items[0]);
        result =
            vector_build_insert(builder, build_select(builder, is_on, on, off), result, INTS(i));
    }
    return replace_with_value(op, result);
}

PlValue *build_mask_bound(PlBuilder *builder, PlValue *bound, PlType *type) {
    if (type->width < INDEX_WIDTH) {
        PlValue *least = build_index_constant(builder, 0);
        PlValue *most = build_index_constant(builder, INT32_MAX);
        bound = BUILD_VALUE(builder, arith_maxsi, .operands = VALUES(bound, least));
        bound = BUILD_VALUE(builder, arith_minsi, .operands = VALUES(bound, most));
    }
    return BUILD_VALUE(builder, arith_index_cast, .operands = VALUES(bound), .types = TYPES(type));
}

PlValue *build_bounded_mask(PlBuilder *builder, PlValue *is_in_bounds, PlValue *mask) {
    return build_select(builder, is_in_bounds, mask, build_zeros(builder, mask->type));
}

// create_mask(a) = [0, 1, 2, ...] < a, in integers of this width.
static bool compare_lane_numbers(PlBuilder *builder, PlOp *op, uint32_t width) {
    PlType *type = type_with_element(op_type(op), type_integer(width));
    PlAttr *numbers = type_rank(type) < 2 ? vector_lane_numbers(type) : NULL;
    if (!numbers)
        return false;
    PlValue *lanes = build_constant(builder, numbers);
    PlValue *bound = build_mask_bound(builder, op_operand(op, 0), type->element);
    PlValue *bounds = vector_build_broadcast(builder, bound, type);
    return replace_with_value(op, build_cmpi(builder, CMPI_SLT, lanes, bounds));
}

PATTERN_WITH(create_mask_to_cmpi32, .root = "vector.create_mask") {
    return compare_lane_numbers(builder, op, 32);
}

PATTERN_WITH(create_mask_to_cmpi64, .root = "vector.create_mask") {
    return compare_lane_numbers(builder, op, 64);
}

// The first `count` lanes of a vector of at most one dimension are on. Null if it is too long.
static PlAttr *mask_prefix(PlType *type, int64_t count) {
    if (count == 0 || count == type_element_count(type))
        return constant_of_int64(type, count != 0);
    if (!vector_can_unpack(type))
        return NULL;
    Attrs lanes = {0};
    for (int64_t i = 0; i < type->shape.items[0]; i++)
        list_push(&lanes, attr_bool(i < count));
    return dense_from_elements(type, lanes);
}

// constant_mask[a, b] has a rows that are constant_mask[b].
PATTERN_WITH(unroll_constant_mask, .root = "vector.constant_mask") {
    PlType *type = op_type(op);
    Ints sizes = attr_ints(op_property(op, CONSTANT_MASK_SIZES));
    if (type_rank(type) < 2) {
        PlAttr *lanes = mask_prefix(type, sizes.items[0]);
        return lanes && replace_with_value(op, build_constant(builder, lanes));
    }
    if (unrolled_count(type, 1) == 0)
        return false;
    PlValue *on =
        vector_build_constant_mask(builder, vector_drop_dims(type, 1), list_drop(sizes, 1));
    PlValue *result = build_zeros(builder, type);
    for (int64_t i = 0; i < sizes.items[0]; i++)
        result = vector_build_insert(builder, on, result, INTS(i));
    return replace_with_value(op, result);
}

// select(c, [true], [false]) = broadcast(c)
PATTERN_WITH(select_of_one_lane, .root = "arith.select") {
    PlValue *condition = op_operand(op, SELECT_CONDITION);
    return condition->type == type_bool() && op_type(op) == type_vector(INTS(1), type_bool()) &&
           attr_is_one(value_constant(op_operand(op, SELECT_TRUE))) &&
           attr_is_zero(value_constant(op_operand(op, SELECT_FALSE))) &&
           replace_with_value(op, vector_build_broadcast(builder, condition, op_type(op)));
}

void add_mask_patterns(Patterns *patterns, bool has_32_bit_indices) {
    ADD_PATTERNS(patterns, &unroll_create_mask, &unroll_constant_mask, &select_of_one_lane,
                 has_32_bit_indices ? &create_mask_to_cmpi32 : &create_mask_to_cmpi64);
}
