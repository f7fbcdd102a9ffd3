// What the rewrites of vector ops share.
#include "lower/vector/lowering.h"

#include "rewrite/greedy.h"

enum { MOST_POSITIONS_TO_UNROLL = 1 << 20 };

bool apply_lowering_patterns(PlOp *root, Patterns patterns) {
    list_push(&patterns, NULL);
    GreedyOptions options = greedy_defaults(patterns.items);
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

int64_t unrolled_count(PlType *type, uint32_t depth) {
    int64_t count;
    if (bools_count(list_take(type->scalable, depth)) > 0 ||
        !ints_product(list_take(type->shape, depth), &count) || count > MOST_POSITIONS_TO_UNROLL)
        return 0;
    return count;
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

bool replace_with(PlOp *op, PlValue *value) {
    op_replace_with(vector_masking_root(op), value);
    return true;
}

bool replace_write(PlBuilder *builder, PlOp *op, const Transfer *write) {
    op_replace_with_op(op, vector_build_transfer(builder, write));
    return true;
}
