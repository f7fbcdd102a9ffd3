// Reading and writing one element: extract and insert.
#include "dialect/arith/ops.h"
#include "dialect/tensor/internal.h"

// The indices follow the tensor, to the end of the operands.
static bool indexes_in_bounds(PlOp *op) {
    uint32_t tensor = op_is(op, &tensor_extract) ? TENSOR_SOURCE : TENSOR_DEST;
    Ints indices = mixeds_known(mixeds_of_values(op_group(op, tensor + 1)));
    int64_t position;
    return linear_position(tensor_known_type(op_operand(op, tensor))->shape, indices, &position);
}

// extract

PlValue *tensor_build_extract(PlBuilder *builder, PlValue *tensor, Values indices) {
    return BUILD_VALUE(builder, tensor_extract, .groups = GROUPS(VALUES(tensor), indices));
}

static bool verify_extract(PlOp *op) {
    return verify_index_count(op, op_operand_type(op, TENSOR_SOURCE), TENSOR_EXTRACT_INDICES);
}

static bool fold_indices(const PlFold *fold, Ints *indices) {
    return constant_indices(fold_group_constants(fold, TENSOR_EXTRACT_INDICES), indices);
}

// An element of a constant is a constant, at any indices of a splat and at known ones in bounds.
FOLD(tensor_extract_of_constant) {
    PlAttr *tensor = fold_constant(fold, TENSOR_SOURCE);
    if (attr_is_splat(tensor))
        return mixed_attr(attr_splat_element(tensor));
    Ints indices;
    return tensor && fold_indices(fold, &indices) ? mixed_attr(constant_element(tensor, indices))
                                                  : NULL;
}

// from_elements(a, b)[1] = b
FOLD(tensor_extract_of_elements) {
    PlOp *elements = operand_producer(op, TENSOR_SOURCE, &tensor_from_elements);
    Ints indices;
    int64_t position;
    if (!elements || !fold_indices(fold, &indices) ||
        !linear_position(op_type(elements)->shape, indices, &position))
        return NULL;
    return mixed_value(op_operand(elements, (uint32_t)position));
}

// insert(x, t, i)[i] = x, for constant indices.
FOLD(tensor_extract_of_insert) {
    PlOp *insert = operand_producer(op, TENSOR_SOURCE, &tensor_insert);
    Ints indices;
    if (!insert || !fold_indices(fold, &indices) ||
        !mixeds_are_same(mixeds_of_values(op_group(op, TENSOR_EXTRACT_INDICES)),
                         mixeds_of_values(op_group(insert, TENSOR_INSERT_INDICES))))
        return NULL;
    return mixed_value(op_operand(insert, TENSOR_SOURCE));
}

// The same element of the first operand of `producer`.
static PlValue *build_extract_before(PlBuilder *builder, PlOp *extract, PlOp *producer) {
    return tensor_build_extract(builder, op_operand(producer, 0),
                                op_group(extract, TENSOR_EXTRACT_INDICES));
}

// cast(t)[i] = t[i], if t is ranked.
PATTERN(tensor_extract_of_cast) {
    PlOp *cast = operand_producer(op, TENSOR_SOURCE, &tensor_cast);
    if (!cast || !type_has_rank(op_operand_type(cast, TENSOR_SOURCE)) ||
        op_operand(cast, TENSOR_SOURCE) == op_value(cast))
        return false;
    op_replace_with(op, build_extract_before(builder, op, cast));
    return true;
}

// index_cast(t)[i] = index_cast(t[i])
PATTERN(tensor_extract_of_index_cast) {
    PlOp *cast = operand_producer(op, TENSOR_SOURCE, &arith_index_cast);
    if (!cast || !type_has_rank(op_operand_type(cast, 0)))
        return false;
    PlValue *element = build_extract_before(builder, op, cast);
    return REPLACE(builder, op, arith_index_cast, .operands = VALUES(element),
                   .types = TYPES(op_type(op)));
}

// generate(body)[i] = body(i), if the body has no effects: memory may have changed since it ran.
PATTERN(tensor_extract_of_generate) {
    PlOp *generate = operand_producer(op, TENSOR_SOURCE, &tensor_generate);
    if (!generate || !op_is_effect_free(generate) || op_contains(generate, op))
        return false;
    PlBlock *body = op_body(generate, 0);
    Map mapping = {0};
    map_values(&mapping, block_arguments(body), op_group(op, TENSOR_EXTRACT_INDICES));
    for (PlOp *step = body->first_op; step != body->last_op; step = step->next)
        build_clone(builder, step, &mapping);
    op_replace_with(op, mapped_value(&mapping, op_operand(body->last_op, 0)));
    map_free(&mapping);
    return true;
}

const PlOpDef tensor_extract = {
    .name = "tensor.extract",
    .summary = "One element.",
    .signature = "(tensor: T, indices: index*) -> (extracted: element(T)) where T: tensor",
    .format = "$tensor `[` $indices `]` attr-dict `:` type($tensor)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_extract,
    .folds =
        FOLDS(&tensor_extract_of_constant, &tensor_extract_of_elements, &tensor_extract_of_insert),
    .patterns = PATTERNS(&tensor_extract_of_cast, &tensor_extract_of_index_cast,
                         &tensor_extract_of_generate),
    .interfaces = INTERFACES(REQUIRES(indexes_in_bounds)),
};

// insert

static bool verify_insert(PlOp *op) {
    return verify_index_count(op, op_type(op), TENSOR_INSERT_INDICES);
}

// Inserting a splat's own element changes nothing.
FOLD(tensor_insert_into_splat) {
    PlAttr *dest = fold_constant(fold, TENSOR_DEST), *scalar = fold_constant(fold, TENSOR_SOURCE);
    return scalar && scalar == attr_splat_element(dest) ? mixed_attr(dest) : NULL;
}

const PlOpDef tensor_insert = {
    .name = "tensor.insert",
    .summary = "A copy of a tensor with one element replaced.",
    .signature = "(scalar: element(T), dest: T, indices: index*) -> (inserted: T) where T: tensor",
    .format = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_insert,
    .folds = FOLDS(&tensor_insert_into_splat),
    .patterns = PATTERNS(&absorb_tensor_casts_and_retype),
    .interfaces = INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &tensor_writes_into_dest),
                             REQUIRES(indexes_in_bounds)),
};
