// Products lane by lane, and outer products as one of those for each row.
#include "lower/vector/lowering.h"

static bool has_floats(PlValue *value) {
    return type_element_or_self(value->type)->kind == TYPE_FLOAT;
}

PlValue *build_lane_product(PlBuilder *builder, PlValue *lhs, PlValue *rhs) {
    const PlOpDef *multiply = has_floats(lhs) ? &arith_mulf : &arith_muli;
    return BUILD_VALUE(builder, *multiply, .operands = VALUES(lhs, rhs));
}

PlValue *build_accumulated_product(PlBuilder *builder, CombiningKind kind, PlValue *lhs,
                                   PlValue *rhs, PlValue *acc, PlValue *mask) {
    if (acc && kind == COMBINE_ADD && has_floats(acc) && acc->type->kind == TYPE_VECTOR) {
        PlValue *sum = BUILD_VALUE(builder, vector_fma, .operands = VALUES(lhs, rhs, acc));
        return mask ? build_select(builder, mask, sum, acc) : sum;
    }
    PlValue *product = build_lane_product(builder, lhs, rhs);
    return acc ? vector_build_combine(builder, kind, product, acc, NULL, mask) : product;
}

// outerproduct(a, b)[i] = broadcast(a[i]) * b, and with a scalar b it is a * broadcast(b).
SHARED_PATTERN_WITH(outerproduct_to_rows, .root = "vector.outerproduct") {
    PlValue *lhs = op_operand(op, LHS), *rhs = op_operand(op, RHS);
    PlValue *acc = op_group_value(op, PRODUCT_ACC), *mask = vector_mask_of(op);
    CombiningKind kind = op_combining_kind(op, OUTERPRODUCT_KIND);
    if (!vector_can_combine(kind, op_type(op)))
        return false;
    *builder = builder_before(vector_masking_root(op));
    if (rhs->type->kind != TYPE_VECTOR) {
        PlValue *factor = vector_build_broadcast(builder, rhs, lhs->type);
        return replace_maskable(op,
                                build_accumulated_product(builder, kind, lhs, factor, acc, mask));
    }
    if (unrolled_count(lhs->type, 1) == 0)
        return false;
    PlValue *result = build_zeros(builder, op_type(op));
    for (int64_t i = 0; i < lhs->type->shape.items[0]; i++) {
        PlValue *factor = vector_build_broadcast(builder, build_row(builder, lhs, i), rhs->type);
        PlValue *acc_row = build_row(builder, acc, i);
        PlValue *mask_row = build_row(builder, mask, i);
        PlValue *row = build_accumulated_product(builder, kind, factor, rhs, acc_row, mask_row);
        result = vector_build_insert(builder, row, result, INTS(i));
    }
    return replace_maskable(op, result);
}
