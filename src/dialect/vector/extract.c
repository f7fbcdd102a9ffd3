// vector.extract. The folds that look through the op before it are in extract_through.c.
#include "dialect/vector/common.h"

PlValue *vector_build_extract_at(PlBuilder *builder, PlValue *source, Mixeds position) {
    SplitList split = mixeds_split(position);
    return BUILD_VALUE(builder, vector_extract, .groups = GROUPS(VALUES(source), split.dynamics),
                       .types = TYPES(vector_part_type(source->type, position.count)),
                       .properties = ATTRS(attr_i64s(split.statics)));
}

PlValue *vector_build_extract(PlBuilder *builder, PlValue *source, Ints position) {
    return vector_build_extract_at(builder, source, mixeds_of_indices(position));
}

static bool is_one_lane_of(PlType *type, PlType *element) {
    return type->kind == TYPE_VECTOR && type->element == element &&
           list_equal(type->shape, INTS(1));
}

static bool verify_extract(PlOp *op) {
    if (!verify_position(op))
        return false;
    PlType *part = vector_part_type(source_type_of(op), op_ints(op, VECTOR_POSITION).count);
    return is_one_lane_of(part, op_type(op)) || is_one_lane_of(op_type(op), part) ||
           verify_result_is(op, part);
}

// constant[i] is a constant.
FOLD(extract_of_constant) {
    PlAttr *source = fold_constant(fold, VECTOR_SOURCE);
    if (!source)
        return NULL;
    PlAttr *element = attr_splat_element(source);
    if (element)
        return mixed_attr(op_type(op)->kind == TYPE_VECTOR ? dense_splat(op_type(op), element)
                                                           : element);
    SplitList position = mixeds_split(fold_known_position(fold, op));
    if (position.dynamics.count > 0 || type_is_scalable(source_type_of(op)))
        return NULL;
    Box box = box_in(source_type_of(op), position.statics, ints_repeat(1, position.statics.count));
    return mixed_attr(constant_box(source, box, op_type(op)));
}

// poison[i] = poison
FOLD(extract_of_poison) {
    PlAttr *source = fold_constant(fold, VECTOR_SOURCE);
    return attr_is_poison(source) ? mixed_attr(source) : NULL;
}

// The operands of a from_elements that an extract selects; false if it is no such extract.
static bool selected_elements(PlOp *op, Range *elements) {
    Ints position;
    if (!producer_of(op, &vector_from_elements) || !static_position(op, &position))
        return false;
    int64_t part = 0;
    if (!linear_position(list_take(source_type_of(op)->shape, position.count), position, &part))
        return false;
    int64_t count = op_type(op)->kind == TYPE_VECTOR ? type_element_count(op_type(op)) : 1;
    *elements = (Range){(uint32_t)(part * count), (uint32_t)count};
    return true;
}

// from_elements(a, b)[1] = b
FOLD(extract_of_elements) {
    Range elements;
    if (op_type(op)->kind == TYPE_VECTOR || !selected_elements(op, &elements))
        return NULL;
    return mixed_value(op_operand(value_op(source_of(op)), elements.start));
}

// from_elements(a, b, c, d)[1] = from_elements(c, d)
PATTERN(extract_row_of_elements) {
    Range elements;
    if (op_type(op)->kind != TYPE_VECTOR || !selected_elements(op, &elements))
        return false;
    return REPLACE(builder, op, vector_from_elements, .types = TYPES(op_type(op)),
                   .operands = op_operands_in(value_op(source_of(op)), elements));
}

// broadcast(x)[i] = broadcast(x), if the position only selects among the copies.
PATTERN(extract_copy_of_broadcast) {
    PlValue *source = broadcast_source(source_of(op));
    if (!source || op_type(op)->kind != TYPE_VECTOR || !position_is_exact(op) ||
        !vector_can_broadcast(source->type, op_type(op)))
        return false;
    op_replace_with(op, vector_build_broadcast(builder, source, op_type(op)));
    return true;
}

// Whether the position lies inside the bounds of a create_mask, or outside one of them.
static MaskState position_in_mask(PlOp *create_mask, Ints position) {
    PlType *type = op_type(create_mask);
    MaskState state = MASK_ALL_ON;
    for (uint32_t dim = 0; dim < position.count; dim++) {
        int64_t bound;
        int64_t index = position.items[dim];
        bool is_known = value_as_int64(op_operand(create_mask, dim), &bound);
        if (is_known && index != DYNAMIC && index >= bound)
            return MASK_ALL_OFF;
        bool is_whole = is_known && bound >= type->shape.items[dim] && !type->scalable.items[dim];
        if (!is_known || (index == DYNAMIC && !is_whole))
            state = MASK_UNKNOWN;
    }
    return state;
}

// create_mask(a, b)[i] = create_mask(b) if i < a, and all off if not.
PATTERN(extract_of_create_mask) {
    PlOp *create_mask = producer_of(op, &vector_create_mask);
    if (!create_mask || op_type(op)->kind != TYPE_VECTOR || !position_is_exact(op))
        return false;
    Ints position = op_ints(op, VECTOR_POSITION);
    MaskState state = position_in_mask(create_mask, position);
    if (state == MASK_ALL_OFF || mask_state(source_of(op)) == MASK_ALL_OFF) {
        op_replace_with(op, build_int_constant(builder, op_type(op), 0));
        return true;
    }
    if (state == MASK_UNKNOWN)
        return false;
    Values bounds = op_operands(create_mask);
    return REPLACE(builder, op, vector_create_mask, .operands = list_drop(bounds, position.count),
                   .types = TYPES(op_type(op)));
}

// shape_cast(x)[0] = shape_cast(x), if that takes every lane.
PATTERN(extract_all_of_shape_cast) {
    PlOp *cast = producer_of(op, &vector_shape_cast);
    if (!cast || op_type(op)->kind != TYPE_VECTOR ||
        !vectors_have_equal_lane_counts(source_type_of(cast), op_type(op)))
        return false;
    op_replace_with(op, vector_build_shape_cast(builder, source_of(cast), op_type(op)));
    return true;
}

// v[] = v
FOLD(extract_whole) {
    bool is_whole = op_ints(op, VECTOR_POSITION).count == 0 && op_type(op) == source_type_of(op);
    return is_whole ? mixed_value(source_of(op)) : NULL;
}

const PlOpDef vector_extract = {
    .name = "vector.extract",
    .summary = "The element or the smaller vector at a position.",
    .signature = "(source: vector, dynamic_position: index*) -> (result: any)"
                 " {static_position: i64s}",
    .format = "$source `` custom<MixedList>($dynamic_position, $static_position) attr-dict"
              " `:` type($result) `from` type($source)",
    .traits = PL_PURE,
    .verify = verify_extract,
    .folds = FOLDS(&extract_whole, &extract_of_poison, &position_of_poison, &extract_of_constant,
                   &position_of_constants, &extract_of_extract, &extract_of_inserts_and_transposes,
                   &extract_of_broadcast, &extract_of_shuffle, &extract_of_shape_cast,
                   &extract_of_extracted_slice, &extract_of_inserted_slice, &extract_of_elements),
    .patterns = PATTERNS(&extract_copy_of_broadcast, &extract_of_create_mask,
                         &extract_all_of_shape_cast, &extract_row_of_elements),
};
