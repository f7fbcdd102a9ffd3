// vector.insert.
#include "dialect/vector/common.h"

static PlValue *inserted_value(PlOp *op) {
    return op_operand(op, VECTOR_INSERT_VALUE);
}

static PlValue *dest_of(PlOp *op) {
    return op_operand(op, VECTOR_INSERT_DEST);
}

PlValue *vector_build_insert_at(PlBuilder *builder, PlValue *value, PlValue *dest,
                                Mixeds position) {
    SplitList split = mixeds_split(position);
    return BUILD_VALUE(builder, vector_insert,
                       .groups = GROUPS(VALUES(value), VALUES(dest), split.dynamics),
                       .properties = ATTRS(attr_i64s(split.statics)));
}

PlValue *vector_build_insert(PlBuilder *builder, PlValue *value, PlValue *dest, Ints position) {
    return vector_build_insert_at(builder, value, dest, mixeds_of_indices(position));
}

static bool verify_insert(PlOp *op) {
    PlType *type = inserted_value(op)->type;
    if (!verify_position(op) || !verify_same_elements(op, "value", type, "result", op_type(op)))
        return false;
    PlType *part = vector_part_type(op_type(op), op_ints(op, VECTOR_POSITION).count);
    if (type->kind != part->kind || !list_equal(type->shape, part->shape))
        return op_error(op, "inserts %s at a position that holds %s", type_text(type),
                        type_text(part));
    return true;
}

// insert(x, v, []) = x
FOLD(insert_whole) {
    return inserted_value(op)->type == op_type(op) ? mixed_value(inserted_value(op)) : NULL;
}

// insert(x, insert(y, v, i), i) = insert(x, v, i)
FOLD(insert_over_insert) {
    PlOp *earlier = defining_op(dest_of(op), &vector_insert);
    if (!earlier || op_property(earlier, VECTOR_POSITION) != op_property(op, VECTOR_POSITION))
        return NULL;
    Values indices = op_group(op, VECTOR_INSERT_INDICES);
    Values earlier_indices = op_group(earlier, VECTOR_INSERT_INDICES);
    if (list_equal(indices, earlier_indices) && position_is_exact(op))
        fold_set_operand(fold, VECTOR_INSERT_DEST, dest_of(earlier));
    return NULL;
}

// A constant inserted into a constant is a constant.
FOLD(insert_into_constant) {
    PlAttr *value = fold_constant(fold, VECTOR_INSERT_VALUE);
    PlAttr *dest = fold_constant(fold, VECTOR_INSERT_DEST);
    if (!value || !position_is_exact(op))
        return NULL;
    if (type_element_count(op_type(op)) > MOST_LANES_TO_COPY && !value_has_one_use(op_value(op)))
        return NULL;
    SplitList position = mixeds_split(fold_known_position(fold, op));
    if (position.dynamics.count > 0 || list_contains(position.statics, POISON_INDEX))
        return NULL;
    Box box = box_in(op_type(op), position.statics, ints_repeat(1, position.statics.count));
    return mixed_attr(constant_after_insert(op, dest, box, value));
}

// insert(x, v, [0]) = broadcast(x), if x has as many lanes as v.
PATTERN(insert_all_lanes) {
    PlValue *value = inserted_value(op);
    if (value->type->kind != TYPE_VECTOR || !position_is_exact(op) ||
        !vectors_have_equal_lane_counts(value->type, op_type(op)))
        return false;
    op_replace_with(op, vector_build_broadcast(builder, value, op_type(op)));
    return true;
}

// insert(broadcast(x), broadcast(x), i) = broadcast(x), for a scalar x.
PATTERN(insert_splat_into_splat) {
    PlValue *scalar = splat_scalar(inserted_value(op));
    if (!scalar || splat_scalar(dest_of(op)) != scalar)
        return false;
    op_replace_with(op, vector_build_broadcast(builder, scalar, op_type(op)));
    return true;
}

static bool is_inserted_into(PlValue *vector) {
    FOR_EACH_USE (use, vector) {
        if (op_is(use->owner, &vector_insert) && use_index(use) == VECTOR_INSERT_DEST)
            return true;
    }
    return false;
}

// The lanes that an insert with a static position writes.
static Range written_lanes(PlOp *op) {
    PlType *part = inserted_value(op)->type;
    Ints position = op_ints(op, VECTOR_POSITION);
    int64_t count = part->kind == TYPE_VECTOR ? type_element_count(part) : 1;
    int64_t index = 0;
    linear_position(list_take(op_type(op)->shape, position.count), position, &index);
    return (Range){(uint32_t)(index * count), (uint32_t)count};
}

// The inserts that end in `last`, newest first. Empty unless all have static positions, only feed
// each other, and write at least as many lanes as there are.
static Ops insert_chain(PlOp *last) {
    Ops chain = {0};
    int64_t lanes = 0;
    PlOp *insert = last;
    while (insert) {
        Ints position;
        if (!static_position(insert, &position))
            return (Ops){0};
        list_push(&chain, insert);
        lanes += written_lanes(insert).count;
        insert = defining_op(dest_of(insert), &vector_insert);
        // A cycle would have to return to `last` or give some insert a second use.
        if (insert && (insert == last || !value_has_one_use(op_value(insert))))
            return (Ops){0};
    }
    return lanes >= type_element_count(op_type(last)) ? chain : (Ops){0};
}

// How many inserts of the chain it takes to write every lane, or 0 if all do not.
static uint32_t count_covering_inserts(Ops chain, uint32_t lane_count) {
    bool *is_written = SCRATCH(bool, lane_count);
    uint32_t missing = lane_count;
    for (uint32_t i = 0; i < chain.count; i++) {
        Range lanes = written_lanes(chain.items[i]);
        for (uint32_t lane = lanes.start; lane < lanes.start + lanes.count; lane++) {
            missing -= !is_written[lane];
            is_written[lane] = true;
        }
        if (missing == 0)
            return i + 1;
    }
    return 0;
}

// A chain of inserts that writes every lane is a from_elements.
PATTERN(inserts_to_elements) {
    if (!vector_can_unpack(op_type(op)) || is_inserted_into(op_value(op)))
        return false;
    Ops chain = insert_chain(op);
    uint32_t lane_count = (uint32_t)type_element_count(op_type(op));
    uint32_t needed = chain.count > 0 ? count_covering_inserts(chain, lane_count) : 0;
    if (needed == 0)
        return false;
    Values elements = {0};
    list_fill(&elements, lane_count, NULL);
    while (needed-- > 0) {
        PlValue *value = inserted_value(chain.items[needed]);
        Values lanes = value->type->kind == TYPE_VECTOR ? vector_build_to_elements(builder, value)
                                                        : VALUES(value);
        uint32_t first = written_lanes(chain.items[needed]).start;
        for (uint32_t i = 0; i < lanes.count; i++)
            list_set(&elements, first + i, lanes.items[i]);
    }
    return REPLACE(builder, op, vector_from_elements, .operands = elements,
                   .types = TYPES(op_type(op)));
}

const PlOpDef vector_insert = {
    .name = "vector.insert",
    .summary = "A vector with a new element, or a new smaller vector, at a position.",
    .signature = "(valueToStore: any, dest: V, dynamic_position: index*) -> (result: V)"
                 " {static_position: i64s} where V: vector",
    .format = "$valueToStore `,` $dest custom<MixedList>($dynamic_position, $static_position)"
              " attr-dict `:` type($valueToStore) `into` type($dest)",
    .traits = PL_PURE,
    .verify = verify_insert,
    .folds = FOLDS(&insert_whole, &position_of_poison, &insert_over_insert, &insert_into_constant,
                   &position_of_constants),
    .patterns = PATTERNS(&insert_all_lanes, &insert_splat_into_splat, &inserts_to_elements),
};
