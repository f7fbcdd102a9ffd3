// What the rewrites of vector ops share.
#include "lower/vector/lowering.h"

#include <limits.h>

#include "rewrite/greedy.h"

enum { MOST_POSITIONS_TO_UNROLL = 1 << 20 };

bool apply_lowering_patterns(PlOp *root, Patterns patterns) {
    ADD_PATTERNS(&patterns, &unwrap_full_mask, NULL);
    GreedyOptions options = greedy_defaults(patterns.items);
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

// A canonical pattern does not name its root.
static void add_canonical(Patterns *patterns, const PlPattern *pattern, const PlOpDef *root) {
    PlPattern *rooted = list_duplicate(pattern, sizeof *pattern);
    rooted->root = root->name;
    list_push(patterns, rooted);
}

void add_simplifying_patterns(Patterns *patterns) {
    static const PlOpDef *const consecutive[] = {&vector_maskedload, &vector_maskedstore,
                                                 &vector_expandload, &vector_compressstore, NULL};
    for (const PlOpDef *const *access = consecutive; *access; access++) {
        add_canonical(patterns, &access_with_empty_mask, *access);
        add_canonical(patterns, &access_with_full_mask, *access);
    }
    add_canonical(patterns, &access_with_empty_mask, &vector_gather);
    add_canonical(patterns, &access_with_empty_mask, &vector_scatter);
    add_canonical(patterns, &create_mask_of_constants, &vector_create_mask);
    add_canonical(patterns, &slice_of_constant_mask, &vector_extract_strided_slice);
    add_canonical(patterns, &transpose_of_transpose, &vector_transpose);
}

int64_t unrolled_count(PlType *type, uint32_t depth) {
    int64_t count;
    if (bools_count(list_take(type->scalable, depth)) > 0 ||
        !ints_product(list_take(type->shape, depth), &count) || count > MOST_POSITIONS_TO_UNROLL)
        return 0;
    return count;
}

PlValue *build_zeros(PlBuilder *builder, PlType *type) {
    PlAttr *zeros = constant_zero(type);
    return zeros && arith_can_hold(zeros, type) ? build_constant(builder, zeros)
                                                : build_poison(builder, type);
}

bool lanes_are_addressable(PlType *vector) {
    int64_t width = vector->element->width;
    return width >= CHAR_BIT && is_power_of_two(width) &&
           (type_rank(vector) <= 1 || is_power_of_two(list_last(vector->shape)));
}

PlAttr *vector_lane_numbers(PlType *type) {
    if (!vector_can_unpack(type))
        return NULL;
    Attrs lanes = {0};
    for (int64_t i = 0; i < type_element_count(type); i++)
        list_push(&lanes, attr_int(type->element, i));
    return dense_from_elements(type, lanes);
}

PlValue *build_permuted(PlBuilder *builder, PlValue *vector, Ints permutation) {
    return ints_are_identity(permutation) ? vector
                                          : vector_build_transpose(builder, vector, permutation);
}

PlValue *build_with_unit_dims(PlBuilder *builder, PlValue *vector, uint32_t count) {
    Ints shape = ints_repeat(1, count);
    Bools scalable = {0};
    list_fill(&scalable, count, false);
    list_append(&shape, vector->type->shape);
    list_append(&scalable, vector->type->scalable);
    return vector_build_broadcast(builder, vector,
                                  type_scalable_vector(shape, scalable, vector->type->element));
}

PlValue *build_flattened(PlBuilder *builder, PlValue *vector) {
    PlType *flat = type_vector(INTS(type_element_count(vector->type)), vector->type->element);
    return vector_build_shape_cast(builder, vector, flat);
}

bool replace_maskable(PlOp *op, PlValue *value) {
    op_replace_with(vector_masking_root(op), value);
    return true;
}

bool replace_write(PlBuilder *builder, PlOp *op, const Transfer *write) {
    op_replace_with_op(op, vector_build_transfer(builder, write));
    return true;
}
