// The ways to lower a contraction that has a special form, such as a product of matrices.
#include "dialect/llvm/ops.h"
#include "lower/vector/lowering.h"

// result[row, column] += rows[row, inner] * columns[inner, column], with each operand's dimensions
// in any order. In a product with a vector there is no column.
typedef struct MatrixProduct {
    uint32_t rows, columns;     // operands
    int64_t row, column, inner; // iterators
    bool has_column;
} MatrixProduct;

static Ints iterators_of(PlOp *op, uint32_t operand) {
    return affine_map_result_dims(contract_map(op, operand));
}

static bool has_exactly(PlOp *op, uint32_t operand, Ints iterators) {
    Ints actual = ints_sorted(iterators_of(op, operand)), wanted = ints_sorted(iterators);
    return list_equal(actual, wanted);
}

static bool match_matrix_product(PlOp *op, MatrixProduct *product) {
    Ints result = iterators_of(op, PRODUCT_ACC), kinds = contract_iterators(op);
    if (result.count < 1 || result.count > 2 || kinds.count != result.count + 1 ||
        ints_count(kinds, VECTOR_REDUCTION) != 1 || contract_keeps_reduction(op))
        return false;
    bool rows_are_left = list_contains(iterators_of(op, LHS), result.items[0]);
    int64_t inner = list_find(kinds, VECTOR_REDUCTION);
    *product = (MatrixProduct){.rows = rows_are_left ? LHS : RHS,
                               .columns = rows_are_left ? RHS : LHS,
                               .row = result.items[0],
                               .column = list_last(result),
                               .inner = inner,
                               .has_column = result.count == 2};
    return has_exactly(op, product->rows, INTS(product->row, inner)) &&
           has_exactly(op, product->columns,
                       product->has_column ? INTS(product->column, inner) : INTS(inner));
}

// An operand, transposed if need be so that this iterator is its first or its last dimension.
static PlValue *build_oriented(PlBuilder *builder, PlOp *op, uint32_t operand, int64_t iterator,
                               bool is_first) {
    Ints iterators = iterators_of(op, operand);
    bool fits = (is_first ? iterators.items[0] : list_last(iterators)) == iterator;
    PlValue *value = op_operand(op, operand);
    return fits ? value : vector_build_transpose(builder, value, INTS(1, 0));
}

static bool replace_with_sum(PlBuilder *builder, PlOp *op, PlValue *lhs, PlValue *rhs) {
    const PlOpDef *add = lhs->type->element->kind == TYPE_FLOAT ? &arith_addf : &arith_addi;
    return REPLACE(builder, op, *add, .operands = VALUES(lhs, rhs));
}

// Each element of the result is the dot product of a row and a column.
SHARED_PATTERN_WITH(contract_to_dots, .root = "vector.contract") {
    MatrixProduct product;
    if (vector_mask_around(op) || !contract_is_plain(op) || !match_matrix_product(op, &product) ||
        product.inner != type_rank(op_type(op)) || !vector_can_unpack(op_type(op)))
        return false;
    PlValue *rows = build_oriented(builder, op, product.rows, product.inner, false);
    PlValue *columns = build_oriented(builder, op, product.columns, product.inner, false);
    Ints shape = op_type(op)->shape;
    PlValue *result = build_zeros(builder, op_type(op));
    Values extracted = {0};
    for (int64_t i = 0; i < shape.items[0]; i++) {
        PlValue *row = build_row(builder, rows, i);
        for (int64_t j = 0; j < (product.has_column ? shape.items[1] : 1); j++) {
            if (i == 0)
                list_push(&extracted,
                          product.has_column ? build_row(builder, columns, j) : columns);
            PlValue *lanes = build_lane_product(builder, row, extracted.items[j]);
            PlValue *dot = op_value(vector_build_reduction(builder, COMBINE_ADD, lanes, NULL));
            result = vector_build_insert(builder, dot, result, list_take(INTS(i, j), shape.count));
        }
    }
    return replace_with_sum(builder, op, result, op_operand(op, PRODUCT_ACC));
}

// LLVM multiplies the flattened matrices. It reads them by columns, and so sees their transposes,
// whose product in the other order is the transpose of the result.
SHARED_PATTERN_WITH(contract_to_intrinsic, .root = "vector.contract") {
    MatrixProduct product;
    PlType *element = type_element_or_self(op_type(op));
    if (vector_mask_around(op) || !contract_is_plain(op) || !match_matrix_product(op, &product) ||
        !product.has_column || !vector_can_unpack(op_operand_type(op, LHS)) ||
        !vector_can_unpack(op_operand_type(op, RHS)) || !llvm_is_compatible(element))
        return false;
    PlValue *lhs = build_oriented(builder, op, LHS, product.inner, false);
    PlValue *rhs = build_oriented(builder, op, RHS, product.inner, true);
    int64_t rows = lhs->type->shape.items[0], columns = rhs->type->shape.items[1];
    Attrs sizes = ATTRS(attr_i32(columns), attr_i32(lhs->type->shape.items[1]), attr_i32(rows));
    lhs = build_flattened(builder, lhs);
    rhs = build_flattened(builder, rhs);
    PlValue *result = BUILD_VALUE(builder, llvm_intr_matrix_multiply, .operands = VALUES(rhs, lhs),
                                  .types = TYPES(type_vector(INTS(rows * columns), element)),
                                  .properties = sizes);
    result = vector_build_shape_cast(builder, result, type_vector(INTS(rows, columns), element));
    if (product.rows != LHS)
        result = vector_build_transpose(builder, result, INTS(1, 0));
    return replace_with_sum(builder, op, op_operand(op, PRODUCT_ACC), result);
}

static bool can_extend(PlType *from, PlType *to) {
    return from == to || (from->kind == to->kind && from->width < to->width);
}

static PlValue *build_extended(PlBuilder *builder, PlValue *value, PlType *element) {
    PlType *type = type_with_element(value->type, element);
    const PlOpDef *extend = element->kind == TYPE_FLOAT ? &arith_extf : &arith_extsi;
    return type == value->type
               ? value
               : BUILD_VALUE(builder, *extend, .operands = VALUES(value), .types = TYPES(type));
}

// Each value of the inner iterator adds one outer product to the result.
SHARED_PATTERN_WITH(contract_to_outer_products, .root = "vector.contract") {
    MatrixProduct product;
    PlType *element = type_element_or_self(op_type(op));
    PlType *left = op_operand_type(op, LHS);
    if (!match_matrix_product(op, &product) || !can_extend(left->element, element) ||
        !can_extend(op_operand_type(op, RHS)->element, element))
        return false;
    int64_t count = unrolled_count(
        vector_of_dims(left, INTS(list_find(iterators_of(op, LHS), product.inner))), 1);
    // An outer product's rows are scalable only if its columns are.
    const bool *scalable = product.has_column ? op_type(op)->scalable.items : NULL;
    if (count == 0 || (scalable && scalable[0] && !scalable[1]))
        return false;
    *builder = builder_before(vector_masking_root(op));
    PlValue *rows = build_oriented(builder, op, product.rows, product.inner, true);
    PlValue *columns = build_oriented(builder, op, product.columns, product.inner, true);
    Ints order = INTS(product.inner, product.row, product.column);
    PlValue *mask = vector_mask_of(op);
    if (mask)
        mask = build_permuted(builder, mask, list_take(order, type_rank(mask->type)));
    PlValue *result = op_operand(op, PRODUCT_ACC);
    for (int64_t i = 0; i < count; i++) {
        PlValue *row = build_row(builder, rows, i), *column = build_row(builder, columns, i);
        row = build_extended(builder, row, element);
        column = build_extended(builder, column, element);
        PlValue *step_mask = build_row(builder, mask, i);
        PlOp *step = vector_build_outerproduct(builder, row, column, result,
                                               op_combining_kind(op, CONTRACT_KIND));
        result = op_value(vector_wrap_in_mask(step, step_mask, NULL));
    }
    return replace_maskable(op, result);
}

// The dimensions of an operand that are summed over.
static Ints summed_dims(PlOp *op, uint32_t operand) {
    Ints iterators = iterators_of(op, operand), result = iterators_of(op, PRODUCT_ACC), dims = {0};
    for (uint32_t i = 0; i < iterators.count; i++) {
        if (!list_contains(result, iterators.items[i]))
            list_push(&dims, i);
    }
    return dims;
}

// An operand with the dimensions that are summed over first, and then those of the result.
static PlValue *build_like_result(PlBuilder *builder, PlOp *op, uint32_t operand) {
    Ints own = iterators_of(op, operand), result = iterators_of(op, PRODUCT_ACC);
    Ints summed = summed_dims(op, operand), iterators = {0}, shape = {0}, order = {0};
    for (uint32_t i = 0; i < result.count; i++) {
        if (!list_contains(own, result.items[i])) {
            list_push(&iterators, result.items[i]);
            list_push(&shape, op_type(op)->shape.items[i]);
        }
    }
    for (uint32_t i = 0; i < summed.count; i++)
        list_push(&order, iterators.count + summed.items[i]);
    list_append(&iterators, own);
    for (uint32_t i = 0; i < result.count; i++)
        list_push(&order, list_find(iterators, result.items[i]));
    PlValue *value = op_operand(op, operand);
    list_append(&shape, value->type->shape);
    value = vector_build_broadcast(builder, value, type_vector(shape, value->type->element));
    return build_permuted(builder, value, order);
}

// If each sum has one term, the contraction is a product lane by lane.
SHARED_PATTERN_WITH(contract_to_elementwise, .root = "vector.contract") {
    if (vector_mask_around(op) || !contract_is_plain(op))
        return false;
    for (uint32_t side = LHS; side <= RHS; side++) {
        PlType *type = op_operand_type(op, side);
        if (type_is_scalable(type) ||
            !ints_all_equal(vector_of_dims(type, summed_dims(op, side))->shape, 1))
            return false;
    }
    PlValue *lhs = build_like_result(builder, op, LHS), *rhs = build_like_result(builder, op, RHS);
    lhs = vector_build_extract(builder, lhs, ints_repeat(0, summed_dims(op, LHS).count));
    rhs = vector_build_extract(builder, rhs, ints_repeat(0, summed_dims(op, RHS).count));
    return replace_maskable(op, build_accumulated_product(builder, COMBINE_ADD, lhs, rhs,
                                                          op_operand(op, PRODUCT_ACC), NULL));
}
