// vector.to_elements and vector.from_elements: a vector, and one value for each of its lanes.
#include "dialect/vector/common.h"

static bool verify_lane_count(PlOp *op, PlType *type, uint32_t count) {
    if (type_element_count(type) == count)
        return true;
    return op_error(op, "has %u elements, which is not the number of lanes in %s", count,
                    type_text(type));
}

// to_elements

Values vector_build_to_elements(PlBuilder *builder, PlValue *source) {
    return op_results(BUILD(builder, vector_to_elements, .operands = VALUES(source)));
}

static bool infer_lane_types(PlOpState *state) {
    PlType *type = state->operands.items[VECTOR_SOURCE]->type;
    if (type->kind != TYPE_VECTOR || !vector_can_unpack(type_vector(type->shape, type->element)))
        return error_at(state->location, "cannot have a value for each lane of %s",
                        type_text(type));
    list_fill(&state->types, (size_t)type_element_count(type), type->element);
    return true;
}

static bool verify_to_elements(PlOp *op) {
    return verify_lane_count(op, source_type_of(op), op->result_count);
}

// to_elements(from_elements(a, b)) = a, b
FOLD_EACH(to_elements_of_elements) {
    PlOp *elements = producer_of(op, &vector_from_elements);
    for (uint32_t lane = 0; elements && lane < op->result_count; lane++)
        fold_set_result(fold, lane, mixed_value(op_operand(elements, lane)));
}

// to_elements(broadcast(x)) = x, x, for a scalar x.
FOLD_EACH(to_elements_of_splat) {
    PlValue *scalar = splat_scalar(source_of(op));
    for (uint32_t lane = 0; scalar && lane < op->result_count; lane++)
        fold_set_result(fold, lane, mixed_value(scalar));
}

// to_elements(broadcast(v)) repeats to_elements(v).
PATTERN(to_elements_of_broadcast) {
    PlOp *broadcast = producer_of(op, &vector_broadcast);
    if (!broadcast || !vector_can_unpack(source_type_of(broadcast)) ||
        !vector_can_unpack(op_type(broadcast)))
        return false;
    Values lanes = vector_build_to_elements(builder, source_of(broadcast));
    Ints narrow = source_type_of(broadcast)->shape;
    Ints wide = op_type(broadcast)->shape;
    int64_t *indices = SCRATCH(int64_t, wide.count + 1);
    Values repeated = {0};
    do {
        int64_t lane = 0;
        for (uint32_t dim = 0; dim < narrow.count; dim++) {
            int64_t size = narrow.items[dim];
            lane = lane * size + indices[wide.count - narrow.count + dim] % size;
        }
        list_push(&repeated, lanes.items[lane]);
    } while (next_indices(wide, indices));
    op_replace(op, repeated);
    return true;
}

const PlOpDef vector_to_elements = {
    .name = "vector.to_elements",
    .summary = "Each lane of a vector, in row-major order.",
    .signature = "(source: V) -> (elements: element(V)*) where V: vector",
    .format = "$source attr-dict `:` type($source)",
    .traits = PL_PURE,
    .infer_types = infer_lane_types,
    .verify = verify_to_elements,
    .folds = FOLDS(&to_elements_of_elements, &to_elements_of_splat),
    .patterns = PATTERNS(&to_elements_of_broadcast),
};

// from_elements

static bool verify_from_elements(PlOp *op) {
    return verify_lane_count(op, op_type(op), op->operand_count);
}

// from_elements(to_elements(v)) = v
FOLD(from_elements_of_lanes) {
    PlOp *lanes = producer_of(op, &vector_to_elements);
    if (!lanes || source_type_of(lanes) != op_type(op))
        return NULL;
    for (uint32_t lane = 0; lane < op->operand_count; lane++) {
        if (op_operand(op, lane) != op_result(lanes, lane))
            return NULL;
    }
    return mixed_value(source_of(lanes));
}

// A vector of constants is a constant.
FOLD(from_elements_of_constants) {
    Attrs constants = fold_group_constants(fold, 0);
    if (list_contains(constants, NULL) || !dense_can_hold(op_type(op)->element))
        return NULL;
    Attrs lanes = {0};
    for (uint32_t i = 0; i < constants.count; i++)
        list_push(&lanes, constant_as_lane(constants.items[i], op_type(op)->element));
    return mixed_attr(dense_from_elements(op_type(op), lanes));
}

// from_elements(x, x) = broadcast(x)
PATTERN(from_equal_elements) {
    for (uint32_t lane = 1; lane < op->operand_count; lane++) {
        if (op_operand(op, lane) != op_operand(op, 0))
            return false;
    }
    op_replace_with(op, vector_build_broadcast(builder, op_operand(op, 0), op_type(op)));
    return true;
}

// The lane of `source` that an element was extracted from, or -1.
static int64_t extracted_lane(PlValue *element, PlValue *source) {
    PlOp *extract = defining_op(element, &vector_extract);
    Ints position;
    int64_t lane;
    if (extract && source_of(extract) == source && static_position(extract, &position) &&
        linear_position(source->type->shape, position, &lane))
        return lane;
    return -1;
}

// from_elements(v[i, 0], v[i, 1], ...) = shape_cast(v[i])
PATTERN(from_elements_of_extracts) {
    PlOp *first = producer_of(op, &vector_extract);
    if (!first || type_is_scalable(source_type_of(first)))
        return false;
    PlValue *source = source_of(first);
    int64_t start = extracted_lane(op_value(first), source);
    if (start < 0 || start % op->operand_count != 0)
        return false;
    for (uint32_t i = 1; i < op->operand_count; i++) {
        if (extracted_lane(op_operand(op, i), source) - start != i)
            return false;
    }
    Ints position = op_ints(first, VECTOR_POSITION);
    int64_t lanes = 1;
    while (position.count > 0 && lanes < op->operand_count) {
        if (!checked_mul(lanes, source->type->shape.items[--position.count], &lanes))
            return false;
    }
    if (lanes != op->operand_count || lanes == 1)
        return false;
    PlValue *part = BUILD_FOLDED(builder, vector_extract, .operands = VALUES(source),
                                 .types = TYPES(vector_part_type(source->type, position.count)),
                                 .properties = ATTRS(attr_i64s(position)));
    op_replace_with(op, vector_build_shape_cast(builder, part, op_type(op)));
    return true;
}

const PlOpDef vector_from_elements = {
    .name = "vector.from_elements",
    .summary = "A vector of the operands, in row-major order.",
    .signature = "(elements: element(V)*) -> (dest: V) where V: fixed_vector",
    .format = "$elements attr-dict `:` type($dest)",
    .traits = PL_PURE,
    .verify = verify_from_elements,
    .folds = FOLDS(&from_elements_of_lanes, &from_elements_of_constants),
    .patterns = PATTERNS(&from_equal_elements, &from_elements_of_extracts),
};
