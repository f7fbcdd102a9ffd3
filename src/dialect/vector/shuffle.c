// The ops that mix two vectors, or split one: shuffle, interleave and deinterleave.
#include "dialect/vector/common.h"

// A 0-d operand counts as one row.
static int64_t row_count(PlType *type) {
    return type_rank(type) == 0 ? 1 : type->shape.items[0];
}

static PlType *shuffled_type(PlType *lhs, uint32_t length) {
    if (type_rank(lhs) == 0)
        return type_vector(INTS(length), lhs->element);
    return vector_with_size(lhs, 0, length);
}

PlValue *vector_build_shuffle(PlBuilder *builder, PlValue *lhs, PlValue *rhs, Ints mask) {
    return BUILD_VALUE(builder, vector_shuffle, .operands = VALUES(lhs, rhs),
                       .properties = ATTRS(attr_i64s(mask)));
}

static bool infer_shuffle(PlOpState *state) {
    PlType *lhs = state->operands.items[LHS]->type;
    if (lhs->kind != TYPE_VECTOR)
        return error_at(state->location, "cannot shuffle %s, which is no vector", type_text(lhs));
    Ints mask = attr_ints(state_property(state, SHUFFLE_MASK));
    list_push(&state->types, shuffled_type(lhs, MAX(mask.count, 1)));
    return true;
}

static bool verify_shuffle(PlOp *op) {
    PlType *lhs = op_operand_type(op, LHS);
    PlType *rhs = op_operand_type(op, RHS);
    Ints mask = op_ints(op, SHUFFLE_MASK);
    if (type_rank(lhs) != type_rank(rhs) || shuffled_type(lhs, 1) != shuffled_type(rhs, 1))
        return op_error(op, "mixes %s and %s, which differ in more than their first size",
                        type_text(lhs), type_text(rhs));
    if (mask.count == 0)
        return op_error(op, "has an empty mask");
    for (uint32_t i = 0; i < mask.count; i++) {
        int64_t row = mask.items[i];
        if (row < POISON_INDEX || (row >= 0 && row - row_count(lhs) >= row_count(rhs)))
            return op_error(op, "has index %" PRId64 ", which is in neither %s nor %s", row,
                            type_text(lhs), type_text(rhs));
    }
    return verify_result_is(op, shuffled_type(lhs, mask.count));
}

static bool counts_up_from(Ints mask, int64_t first) {
    for (uint32_t i = 0; i < mask.count; i++) {
        if (mask.items[i] < first || mask.items[i] - first != i)
            return false;
    }
    return true;
}

// A shuffle that takes one operand whole and in order is that operand.
FOLD(shuffle_of_one_operand) {
    PlValue *lhs = op_operand(op, LHS);
    PlValue *rhs = op_operand(op, RHS);
    Ints mask = op_ints(op, SHUFFLE_MASK);
    if (lhs->type == op_type(op) && counts_up_from(mask, 0))
        return mixed_value(lhs);
    if (rhs->type == op_type(op) && counts_up_from(mask, row_count(lhs->type)))
        return mixed_value(rhs);
    return NULL;
}

// A shuffle of constants is a constant. A poison lane may be anything, so it copies another.
FOLD(shuffle_of_constants) {
    PlAttr *lhs = fold_constant(fold, LHS);
    PlAttr *rhs = fold_constant(fold, RHS);
    PlType *lhs_type = op_operand_type(op, LHS);
    if (!lhs || !rhs || type_rank(lhs_type) == 0)
        return NULL;
    if (attr_is_poison(lhs) && attr_is_poison(rhs))
        return mixed_attr(lhs);
    if (type_rank(lhs_type) != 1)
        return NULL;
    PlAttr *filler = constant_element(attr_is_poison(lhs) ? rhs : lhs, INTS(0));
    Ints mask = op_ints(op, SHUFFLE_MASK);
    Attrs lanes = {0};
    for (uint32_t i = 0; i < mask.count; i++) {
        int64_t lane = mask.items[i];
        bool is_lhs = lane < row_count(lhs_type);
        PlAttr *source = is_lhs ? lhs : rhs;
        if (lane == POISON_INDEX || attr_is_poison(source))
            list_push(&lanes, filler);
        else
            list_push(&lanes,
                      constant_element(source, INTS(is_lhs ? lane : lane - row_count(lhs_type))));
    }
    return list_contains(lanes, NULL) ? NULL : mixed_attr(dense_from_elements(op_type(op), lanes));
}

// shuffle(broadcast(x), broadcast(x)) = broadcast(x), for a scalar x.
PATTERN(shuffle_of_splats) {
    PlValue *scalar = splat_scalar(op_operand(op, LHS));
    if (!scalar || splat_scalar(op_operand(op, RHS)) != scalar)
        return false;
    op_replace_with(op, vector_build_broadcast(builder, scalar, op_type(op)));
    return true;
}

// shuffle(a, b, [0, n, 1, n + 1, ...]) = interleave(a, b)
PATTERN(shuffle_to_interleave) {
    PlType *half = op_operand_type(op, LHS);
    Ints mask = op_ints(op, SHUFFLE_MASK);
    if (type_rank(op_type(op)) != 1 || half != op_operand_type(op, RHS) || mask.count % 2 != 0 ||
        mask.count / 2 != row_count(half))
        return false;
    for (uint32_t i = 0; i < mask.count; i++) {
        if (mask.items[i] != i / 2 + i % 2 * row_count(half))
            return false;
    }
    return REPLACE(builder, op, vector_interleave, .operands = op_operands(op),
                   .types = TYPES(op_type(op)));
}

// shuffle(a, b, [0]) = broadcast(a), for 0-d vectors.
PATTERN(shuffle_one_lane) {
    Ints mask = op_ints(op, SHUFFLE_MASK);
    if (type_rank(op_operand_type(op, LHS)) != 0 || mask.count != 1)
        return false;
    PlValue *source = op_operand(op, mask.items[0] == 0 ? LHS : RHS);
    op_replace_with(op, vector_build_broadcast(builder, source, op_type(op)));
    return true;
}

const PlOpDef vector_shuffle = {
    .name = "vector.shuffle",
    .summary = "The rows of two vectors that a mask selects.",
    .signature = "(v1: fixed_vector, v2: fixed_vector) -> (vector: nd_vector) {mask: i64s}",
    .format = "$v1 `,` $v2 $mask attr-dict `:` type($v1) `,` type($v2)",
    .traits = PL_PURE,
    .infer_types = infer_shuffle,
    .verify = verify_shuffle,
    .folds = FOLDS(&shuffle_of_one_operand, &shuffle_of_constants),
    .patterns = PATTERNS(&shuffle_of_splats, &shuffle_to_interleave, &shuffle_one_lane),
};

static bool verify_doubles_last_dim(PlOp *op, PlType *half, PlType *whole) {
    int64_t length = list_last(whole->shape);
    if (length % 2 == 0 && half == vector_with_size(whole, type_rank(whole) - 1, length / 2))
        return true;
    return op_error(op, "needs %s to be %s with its last size doubled", type_text(whole),
                    type_text(half));
}

static bool verify_interleave(PlOp *op) {
    PlType *half = op_operand_type(op, LHS);
    return verify_doubles_last_dim(op, type_rank(half) == 0 ? shuffled_type(half, 1) : half,
                                   op_type(op));
}

const PlOpDef vector_interleave = {
    .name = "vector.interleave",
    .summary = "Alternates the lanes of two vectors along the last dimension.",
    .signature = "(lhs: V, rhs: V) -> (result: nd_vector) where V: vector",
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
    .traits = PL_PURE,
    .verify = verify_interleave,
};

static bool verify_deinterleave(PlOp *op) {
    return verify_doubles_last_dim(op, op_type(op), source_type_of(op));
}

const PlOpDef vector_deinterleave = {
    .name = "vector.deinterleave",
    .summary = "The even and the odd lanes of a vector, along the last dimension.",
    .signature = "(source: nd_vector) -> (res1: V, res2: V) where V: nd_vector",
    .format = "$source attr-dict `:` type($source) `->` type($res1)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_deinterleave,
};
