// Making masks: vector.constant_mask and vector.create_mask. A lane is on if each of its indices
// is below that dimension's bound.
#include "dialect/vector/common.h"

// A 0-d mask has one bound, as if it had one lane in one dimension.
static PlType *bounded_type(PlType *mask) {
    return type_rank(mask) > 0 ? mask : type_vector(INTS(1), mask->element);
}

static MaskState constant_mask_state(PlOp *op) {
    Ints bounds = op_ints(op, CONSTANT_MASK_SIZES);
    Ints shape = bounded_type(op_type(op))->shape;
    if (list_equal(bounds, shape))
        return MASK_ALL_ON;
    return list_contains(bounds, 0) ? MASK_ALL_OFF : MASK_UNKNOWN;
}

MaskState mask_state(PlValue *mask) {
    Int lane;
    if (attr_as_int(value_constant(mask), &lane))
        return int_is_zero(lane) ? MASK_ALL_OFF : MASK_ALL_ON;
    PlOp *op = value_op(mask);
    if (op_is(op, &vector_constant_mask))
        return constant_mask_state(op);
    for (uint32_t i = 0; op_is(op, &vector_create_mask) && i < op->operand_count; i++) {
        int64_t bound;
        if (value_as_int64(op_operand(op, i), &bound) && bound <= 0)
            return MASK_ALL_OFF;
    }
    return MASK_UNKNOWN;
}

static bool verify_bound_count(PlOp *op, uint32_t count) {
    uint32_t expected = type_rank(bounded_type(op_type(op)));
    if (count == expected)
        return true;
    return op_error(op, "has %u bounds, but %s needs %u", count, type_text(op_type(op)), expected);
}

// constant_mask

PlValue *vector_build_constant_mask(PlBuilder *builder, PlType *type, Ints sizes) {
    Ints shape = bounded_type(type)->shape;
    Ints bounds = {0};
    for (uint32_t dim = 0; dim < sizes.count; dim++)
        list_push(&bounds, MAX(0, MIN(sizes.items[dim], shape.items[dim])));
    if (list_contains(bounds, 0))
        bounds = ints_repeat(0, bounds.count);
    return BUILD_VALUE(builder, vector_constant_mask, .types = TYPES(type),
                       .properties = ATTRS(attr_i64s(bounds)));
}

static bool verify_constant_mask(PlOp *op) {
    Ints bounds = op_ints(op, CONSTANT_MASK_SIZES);
    PlType *type = bounded_type(op_type(op));
    if (!verify_bound_count(op, bounds.count))
        return false;
    for (uint32_t dim = 0; dim < bounds.count; dim++) {
        int64_t bound = bounds.items[dim];
        if (bound < 0 || bound > type->shape.items[dim])
            return op_error(op, "has the bound %" PRId64 ", which is outside dimension %u of %s",
                            bound, dim, type_text(op_type(op)));
        if (type->scalable.items[dim] && bound != 0 && bound != type->shape.items[dim])
            return op_error(op, "must set all or none of scalable dimension %u of %s", dim,
                            type_text(type));
    }
    if (list_contains(bounds, 0) && !ints_all_equal(bounds, 0))
        return op_error(op, "has the bounds %s, but if one is zero then all must be",
                        ints_text(bounds));
    return true;
}

// A mask that is all on or all off is a splat.
FOLD(uniform_constant_mask) {
    MaskState state = constant_mask_state(op);
    if (state == MASK_UNKNOWN)
        return NULL;
    return mixed_attr(dense_splat(op_type(op), attr_bool(state == MASK_ALL_ON)));
}

const PlOpDef vector_constant_mask = {
    .name = "vector.constant_mask",
    .summary = "A mask that is on below a constant bound in each dimension.",
    .signature = "() -> (result: vector<i1>) {mask_dim_sizes: i64s}",
    .format = "$mask_dim_sizes attr-dict `:` type($result)",
    .traits = PL_PURE,
    .verify = verify_constant_mask,
    .folds = FOLDS(&uniform_constant_mask),
};

// create_mask

static bool verify_create_mask(PlOp *op) {
    return verify_bound_count(op, op->operand_count);
}

static bool vscale_multiple(PlValue *value, int64_t *factor) {
    *factor = 1;
    if (defining_op(value, &vector_vscale))
        return true;
    PlOp *product = defining_op(value, &arith_muli);
    if (!product)
        return false;
    PlValue *lhs = op_operand(product, LHS);
    PlValue *rhs = op_operand(product, RHS);
    return defining_op(lhs, &vector_vscale)
               ? value_as_int64(rhs, factor)
               : defining_op(rhs, &vector_vscale) && value_as_int64(lhs, factor);
}

// False unless the bound selects the same lanes of the dimension for every vscale.
static bool constant_bound(PlValue *value, PlType *type, uint32_t dim, int64_t *bound) {
    if (value_as_int64(value, bound))
        return !type->scalable.items[dim] || *bound < 0;
    // A huge multiple may wrap round to a negative bound.
    return vscale_multiple(value, bound) && *bound >= type->shape.items[dim] && *bound <= INT32_MAX;
}

// create_mask(constants) = constant_mask
SHARED_PATTERN(create_mask_of_constants) {
    PlType *type = bounded_type(op_type(op));
    Ints bounds = {0};
    for (uint32_t dim = 0; dim < op->operand_count; dim++) {
        int64_t bound;
        if (!constant_bound(op_operand(op, dim), type, dim, &bound))
            return false;
        list_push(&bounds, bound);
    }
    op_replace_with(op, vector_build_constant_mask(builder, op_type(op), bounds));
    return true;
}

const PlOpDef vector_create_mask = {
    .name = "vector.create_mask",
    .summary = "A mask that is on below a bound in each dimension.",
    .signature = "(bounds: index*) -> (result: vector<i1>)",
    .format = "$bounds attr-dict `:` type($result)",
    .traits = PL_PURE,
    .verify = verify_create_mask,
    .patterns = PATTERNS(&create_mask_of_constants),
};
