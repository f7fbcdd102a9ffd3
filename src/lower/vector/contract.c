// Any contraction, taken apart one dimension at a time until only dot products are left.
#include "lower/vector/lowering.h"
#include "support/stack.h"

enum { OPERAND_COUNT = PRODUCT_ACC + 1 };

bool contract_keeps_reduction(PlOp *op) {
    Ints kept = affine_map_result_dims(contract_map(op, PRODUCT_ACC)),
         kinds = contract_iterators(op);
    for (uint32_t i = 0; i < kept.count; i++) {
        if (kinds.items[kept.items[i]] == VECTOR_REDUCTION)
            return true;
    }
    return false;
}

bool contract_is_plain(PlOp *op) {
    PlType *element = type_element_or_self(op_type(op));
    return op_combining_kind(op, CONTRACT_KIND) == COMBINE_ADD && !contract_keeps_reduction(op) &&
           vector_can_combine(COMBINE_ADD, element) &&
           op_operand_type(op, LHS)->element == element &&
           op_operand_type(op, RHS)->element == element;
}

// The part of `vector` at `index` along `dim`, or all of it if `dim` is NOT_FOUND.
static PlValue *build_section(PlBuilder *builder, PlValue *vector, uint32_t dim, int64_t index) {
    stack_check();
    if (!vector || dim == NOT_FOUND)
        return vector;
    if (dim == 0)
        return build_row(builder, vector, index);
    Ints kept = ints_iota(type_rank(vector->type));
    list_remove(&kept, dim);
    PlValue *section = build_zeros(builder, vector_of_dims(vector->type, kept));
    for (int64_t i = 0; i < vector->type->shape.items[0]; i++) {
        PlValue *row = build_section(builder, build_row(builder, vector, i), dim - 1, index);
        section = vector_build_insert(builder, row, section, INTS(i));
    }
    return section;
}

// `vector` with that part replaced.
static PlValue *build_with_section(PlBuilder *builder, PlValue *vector, uint32_t dim, int64_t index,
                                   PlValue *section) {
    stack_check();
    if (dim == NOT_FOUND)
        return section;
    if (dim == 0)
        return vector_build_insert(builder, section, vector, INTS(index));
    for (int64_t i = 0; i < vector->type->shape.items[0]; i++) {
        PlValue *row = build_row(builder, vector, i);
        row = build_with_section(builder, row, dim - 1, index, build_row(builder, section, i));
        vector = vector_build_insert(builder, row, vector, INTS(i));
    }
    return vector;
}

// Where an operand has an iterator, or NOT_FOUND.
static uint32_t place_of(PlOp *op, uint32_t operand, uint32_t iterator) {
    return affine_map_find_dim(contract_map(op, operand), iterator);
}

// The contraction for one value of an iterator.
static PlValue *build_step(PlBuilder *builder, PlOp *op, uint32_t iterator, int64_t index,
                           PlValue *acc) {
    Values operands = VALUES(op_operand(op, LHS), op_operand(op, RHS), acc);
    AffineMap maps[OPERAND_COUNT];
    for (uint32_t i = 0; i < OPERAND_COUNT; i++) {
        list_set(&operands, i,
                 build_section(builder, operands.items[i], place_of(op, i, iterator), index));
        AffineMap map = contract_map(op, i);
        Ints dims = {0};
        for (uint32_t result = 0; result < map.results.count; result++) {
            uint32_t dim = affine_map_dim_at(map, result);
            if (dim != iterator)
                list_push(&dims, dim - (dim > iterator));
        }
        maps[i] = affine_map_of_dims(map.dim_count - 1, dims);
    }
    PlValue *mask = build_section(builder, vector_mask_of(op), iterator, index);
    Ints iterators = contract_iterators(op);
    list_remove(&iterators, iterator);
    PlOp *step = vector_build_contract(builder, operands, maps, iterators, COMBINE_ADD);
    return op_value(vector_wrap_in_mask(step, mask, NULL));
}

// The iterator to take out next. Those that both operands share with the result go first, then the
// left operand's own, then the right one's, and last those that are summed over.
static uint32_t next_iterator(PlOp *op) {
    Ints iterators = contract_iterators(op);
    for (uint32_t i = 0; i < iterators.count; i++) {
        if (iterators.items[i] == VECTOR_PARALLEL && place_of(op, LHS, i) != NOT_FOUND &&
            place_of(op, RHS, i) != NOT_FOUND)
            return i;
    }
    for (uint32_t side = LHS; side <= RHS; side++) {
        AffineMap map = contract_map(op, side);
        for (uint32_t i = 0; i < map.results.count; i++) {
            if (place_of(op, side == LHS ? RHS : LHS, affine_map_dim_at(map, i)) == NOT_FOUND)
                return affine_map_dim_at(map, i);
        }
    }
    return 0;
}

// The size of the iterator, or 0 if a vector cannot be cut along it.
static int64_t step_count(PlOp *op, uint32_t iterator) {
    PlValue *mask = vector_mask_of(op);
    if (mask && unrolled_count(mask->type, iterator + 1) == 0)
        return 0;
    int64_t count = 0;
    for (uint32_t i = 0; i < OPERAND_COUNT; i++) {
        uint32_t dim = place_of(op, i, iterator);
        if (dim == NOT_FOUND)
            continue;
        if (unrolled_count(op_operand_type(op, i), dim + 1) == 0)
            return 0;
        count = op_operand_type(op, i)->shape.items[dim];
    }
    return count;
}

// A contraction of two rows is a reduction of their product.
PATTERN_WITH(contract_to_reduction, .root = "vector.contract") {
    if (contract_iterators(op).count != 1 || !contract_is_plain(op))
        return false;
    *builder = builder_before(vector_masking_root(op));
    PlValue *product = build_lane_product(builder, op_operand(op, LHS), op_operand(op, RHS));
    PlOp *sum = vector_build_reduction(builder, COMBINE_ADD, product, op_operand(op, PRODUCT_ACC));
    return replace_maskable(op, op_value(vector_wrap_in_mask(sum, vector_mask_of(op), NULL)));
}

// Each value of an iterator gives a part of the result, or adds to the whole of it.
PATTERN_WITH(unroll_contract, .root = "vector.contract") {
    if (contract_iterators(op).count < 2 || !contract_is_plain(op))
        return false;
    uint32_t iterator = next_iterator(op);
    int64_t count = step_count(op, iterator);
    if (count == 0)
        return false;
    *builder = builder_before(vector_masking_root(op));
    uint32_t dim = place_of(op, PRODUCT_ACC, iterator);
    PlValue *acc = op_operand(op, PRODUCT_ACC);
    PlValue *result = dim == NOT_FOUND ? acc : build_zeros(builder, op_type(op));
    for (int64_t i = 0; i < count; i++) {
        PlValue *step = build_step(builder, op, iterator, i, dim == NOT_FOUND ? result : acc);
        result = build_with_section(builder, result, dim, i, step);
    }
    return replace_maskable(op, result);
}

void add_contract_patterns(Patterns *patterns, ContractLowering lowering) {
    static const PlPattern *const preferred[] = {
        [CONTRACT_TO_DOT] = &contract_to_dots,
        [CONTRACT_TO_INTRINSIC] = &contract_to_intrinsic,
        [CONTRACT_TO_OUTER_PRODUCT] = &contract_to_outer_products,
        [CONTRACT_TO_ELEMENTWISE] = &contract_to_elementwise,
    };
    // Outer products also take what is left because a scalable dimension cannot be unrolled.
    ADD_PATTERNS(patterns, preferred[lowering], &contract_to_reduction, &unroll_contract,
                 &contract_to_outer_products, &outerproduct_to_rows);
}
