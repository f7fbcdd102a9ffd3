#include "lower/vector/expand.h"

#include "dialect/shaped/strides.h"
#include "lower/vector/lowering.h"

// Masks

static PlValue *build_masked_gather(PlBuilder *builder, PlOp *op, PlValue *mask) {
    PlOp *gather = build_clone(builder, op, NULL);
    PlBuilder before = builder_before(gather);
    uint32_t own = op_group_range(op, GATHER_MASK).start;
    op_set_operand(gather, own,
                   BUILD_VALUE(&before, arith_andi, .operands = VALUES(mask, op_operand(op, own))));
    return op_value(gather);
}

// A transfer or a gather takes the mask as an operand.
SHARED_PATTERN_WITH(move_mask_into_access, .root = "vector.mask") {
    PlOp *access = vector_masked_op(op);
    PlValue *mask = op_operand(op, MASK_MASK), *passthru = op_group_value(op, MASK_PASSTHRU);
    Values results = {0};
    if (op_is(access, &vector_gather)) {
        list_push(&results, build_masked_gather(builder, access, mask));
    } else if (op_is(access, &vector_transfer_read) || op_is(access, &vector_transfer_write)) {
        Transfer transfer = vector_transfer_of(access);
        if (transfer.mask || (passthru && !affine_map_is_minor_identity(transfer.map)))
            return false;
        transfer.mask = mask;
        results = op_results(vector_build_transfer(builder, &transfer));
    } else {
        return false;
    }
    if (passthru)
        list_set(&results, 0, build_select(builder, mask, results.items[0], passthru));
    op_replace(op, results);
    return true;
}

// Reductions, which go over the parts that some dimensions select

// Those dimensions, and then the others.
static Ints order_with_first(Ints dims, uint32_t rank) {
    Ints order = ints_sorted(dims);
    for (uint32_t i = 0; i < rank; i++) {
        if (!list_contains(dims, i))
            list_push(&order, i);
    }
    return order;
}

static Ints position_of(int64_t number, Ints shape) {
    Ints strides = row_major_strides(shape), position = {0};
    for (uint32_t i = 0; i < shape.count; i++)
        list_push(&position, number / strides.items[i] % shape.items[i]);
    return position;
}

SHARED_PATTERN_WITH(expand_multi_reduction, .root = "vector.multi_reduction") {
    PlValue *source = op_operand(op, REDUCTION_SOURCE), *mask = vector_mask_of(op);
    Ints dims = attr_ints(op_property(op, MULTI_REDUCTION_DIMS));
    Ints order = order_with_first(dims, type_rank(source->type));
    int64_t count = unrolled_count(vector_of_dims(source->type, order), dims.count);
    CombiningKind kind = op_combining_kind(op, REDUCTION_KIND);
    if (count == 0 || !vector_can_combine(kind, source->type))
        return false;
    PlBuilder place = builder_before(vector_masking_root(op));
    source = build_permuted(&place, source, order);
    mask = mask ? build_permuted(&place, mask, order) : NULL;
    PlValue *total = op_operand(op, REDUCTION_ACC);
    for (int64_t i = 0; i < count; i++) {
        Ints position = position_of(i, list_take(source->type->shape, dims.count));
        PlValue *part = vector_build_extract(&place, source, position);
        PlValue *lanes = mask ? vector_build_extract(&place, mask, position) : NULL;
        total = vector_build_combine(&place, kind, part, total, NULL, lanes);
    }
    return replace_maskable(op, total);
}

// An exclusive scan starts from the initial value, and an inclusive one from the first part.
SHARED_PATTERN_WITH(expand_scan, .root = "vector.scan") {
    PlValue *source = op_operand(op, REDUCTION_SOURCE), *total = op_operand(op, REDUCTION_ACC);
    Ints order =
        order_with_first(INTS(attr_int64(op_property(op, SCAN_DIM))), type_rank(source->type));
    int64_t count = unrolled_count(vector_of_dims(source->type, order), 1);
    CombiningKind kind = op_combining_kind(op, REDUCTION_KIND);
    if (count == 0 || !vector_can_combine(kind, source->type))
        return false;
    bool is_inclusive = attr_is_true(op_property(op, SCAN_IS_INCLUSIVE));
    source = build_permuted(builder, source, order);
    if (is_inclusive)
        total = vector_build_extract(builder, source, INTS(0));
    else if (order.count == 1)
        total = vector_build_extract(builder, total, NO_INTS);
    PlValue *result = vector_build_insert(builder, total, source, INTS(0));
    for (int64_t i = 1; i < count; i++) {
        PlValue *part = vector_build_extract(builder, source, INTS(is_inclusive ? i : i - 1));
        total = vector_build_combine(builder, kind, part, total, NULL, NULL);
        result = vector_build_insert(builder, total, result, INTS(i));
    }
    result = build_permuted(builder, result, ints_invert_permutation(order));
    if (order.count == 1)
        total = vector_build_broadcast(builder, total, op_result(op, 1)->type);
    op_replace(op, VALUES(result, total));
    return true;
}

static Ints contraction_sizes(PlOp *op) {
    Ints sizes = ints_repeat(1, contract_iterators(op).count);
    for (uint32_t operand = LHS; operand <= RHS; operand++) {
        Ints dims = affine_map_result_dims(contract_map(op, operand));
        for (uint32_t i = 0; i < dims.count; i++)
            list_set(&sizes, dims.items[i], op_operand_type(op, operand)->shape.items[i]);
    }
    return sizes;
}

static PlValue *build_lane_at(PlBuilder *builder, PlValue *value, AffineMap map, Ints point) {
    return type_is_shaped(value->type)
               ? vector_build_extract(builder, value, affine_map_permute(map, point))
               : value;
}

static bool has_plain_factors(PlOp *op) {
    PlType *element = type_element_or_self(op_type(op));
    return vector_can_unpack(op_operand_type(op, LHS)) &&
           op_operand_type(op, LHS)->element == element &&
           vector_can_unpack(op_operand_type(op, RHS)) &&
           op_operand_type(op, RHS)->element == element;
}

// Only a sum of products has a better lowering for every shape.
SHARED_PATTERN_WITH(expand_contraction_by_lanes, .root = "vector.contract") {
    enum { MOST_POINTS = 1 << 12 };
    CombiningKind kind = op_combining_kind(op, CONTRACT_KIND);
    Ints sizes = contraction_sizes(op);
    int64_t count = 0;
    if (kind == COMBINE_ADD || !has_plain_factors(op) || !vector_can_combine(kind, op_type(op)) ||
        !vector_can_combine(COMBINE_MUL, op_type(op)) || !ints_product(sizes, &count) ||
        count > MOST_POINTS)
        return false;
    PlBuilder place = builder_before(vector_masking_root(op));
    PlValue *total = op_operand(op, PRODUCT_ACC), *mask = vector_mask_of(op);
    AffineMap to_total = contract_map(op, PRODUCT_ACC);
    for (int64_t i = 0; i < count; i++) {
        Ints point = position_of(i, sizes);
        PlValue *lhs = build_lane_at(&place, op_operand(op, LHS), contract_map(op, LHS), point);
        PlValue *rhs = build_lane_at(&place, op_operand(op, RHS), contract_map(op, RHS), point);
        PlValue *product = vector_build_combine(&place, COMBINE_MUL, lhs, rhs, NULL, NULL);
        PlValue *old = build_lane_at(&place, total, to_total, point);
        PlValue *is_on = mask ? vector_build_extract(&place, mask, point) : NULL;
        PlValue *lane = vector_build_combine(&place, kind, product, old, NULL, is_on);
        total = old == total
                    ? lane
                    : vector_build_insert(&place, lane, total, affine_map_permute(to_total, point));
    }
    return replace_maskable(op, total);
}

// Rows. LLVM keeps them in an array, which only a constant can index.

// Whether a value in the position selects among rows, of which there are few enough to try each.
static bool chooses_row(PlType *type, Mixeds position) {
    for (uint32_t i = 0; i < position.count && i + 1 < type_rank(type); i++) {
        if (mixed_as_value(position.items[i]))
            return unrolled_count(type, i + 1) > 0;
    }
    return false;
}

static PlValue *build_is_row(PlBuilder *builder, PlValue *index, int64_t row) {
    return build_cmpi(builder, CMPI_EQ, index, build_index_constant(builder, row));
}

static PlValue *build_chosen_row(PlBuilder *builder, PlValue *vector, PlMixed *index) {
    if (mixed_as_attr(index))
        return vector_build_extract_at(builder, vector, MIXEDS(index));
    PlValue *chosen = vector_build_extract(builder, vector, INTS(0));
    for (int64_t i = 1; i < vector->type->shape.items[0]; i++) {
        PlValue *row = vector_build_extract(builder, vector, INTS(i));
        chosen =
            build_select(builder, build_is_row(builder, mixed_as_value(index), i), row, chosen);
    }
    return chosen;
}

SHARED_PATTERN_WITH(extract_chosen_row, .root = "vector.extract") {
    Mixeds position = vector_position(op);
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    if (!chooses_row(source->type, position))
        return false;
    PlValue *row = build_chosen_row(builder, source, position.items[0]);
    return replace_with_value(
        op,
        position.count == 1 ? row : vector_build_extract_at(builder, row, list_drop(position, 1)));
}

SHARED_PATTERN_WITH(insert_chosen_row, .root = "vector.insert") {
    Mixeds position = vector_position(op);
    PlValue *row = op_operand(op, VECTOR_INSERT_VALUE), *dest = op_operand(op, VECTOR_INSERT_DEST);
    if (!chooses_row(dest->type, position))
        return false;
    if (position.count > 1)
        row =
            vector_build_insert_at(builder, row, build_chosen_row(builder, dest, position.items[0]),
                                   list_drop(position, 1));
    PlValue *index = mixed_as_value(position.items[0]), *result = dest;
    if (!index)
        return replace_with_value(
            op, vector_build_insert_at(builder, row, dest, list_take(position, 1)));
    for (int64_t i = 0; i < dest->type->shape.items[0]; i++) {
        PlValue *old = vector_build_extract(builder, dest, INTS(i));
        PlValue *kept = build_select(builder, build_is_row(builder, index, i), row, old);
        result = vector_build_insert(builder, kept, result, INTS(i));
    }
    return replace_with_value(op, result);
}
