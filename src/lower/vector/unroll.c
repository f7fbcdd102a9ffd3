// Ops of several dimensions that are the same op on each row, and broadcasts.
#include "lower/vector/lowering.h"

// For an op of rank 2 or more, the number of rows of `type`; otherwise 0.
static int64_t row_count(PlType *type) {
    return type_rank(type) > 1 ? unrolled_count(type, 1) : 0;
}

// The depth down to the innermost vectors, or to the first dimension that is scalable.
static uint32_t fixed_outer_depth(PlType *type) {
    uint32_t depth = 0;
    while (depth + 1 < type_rank(type) && !type->scalable.items[depth])
        depth++;
    return depth;
}

// Builds the op again on the part at each position of the first `depth` dimensions of its vector
// operands, and inserts what it gives into `results`.
static void build_on_parts(PlBuilder *builder, PlOp *op, uint32_t depth, Values *results) {
    PlOpState model = state_like(op);
    model.types = NO_TYPES;
    for (uint32_t i = 0; i < op->result_count; i++)
        list_push(&model.types, vector_drop_dims(op_result(op, i)->type, depth));
    int64_t count = unrolled_count(op_type(op), depth);
    for (int64_t part = 0; part < count; part++) {
        Ints position = unrolled_position(op_type(op), depth, part);
        PlOpState state = model;
        state.operands = op_operands(op);
        for (uint32_t i = 0; i < op->operand_count; i++) {
            if (op_operand_type(op, i)->kind == TYPE_VECTOR)
                list_set(&state.operands, i,
                         vector_build_extract(builder, op_operand(op, i), position));
        }
        PlOp *piece = build_state(builder, &state);
        for (uint32_t i = 0; i < results->count; i++)
            list_set(
                results, i,
                vector_build_insert(builder, op_result(piece, i), results->items[i], position));
    }
}

// `build_blank` gives what the parts are inserted into.
static bool unroll_to_depth(PlBuilder *builder, PlOp *op, uint32_t depth,
                            PlValue *(*build_blank)(PlBuilder *builder, PlType *type)) {
    if (depth == 0 || unrolled_count(op_type(op), depth) == 0)
        return false;
    Values results = {0};
    for (uint32_t i = 0; i < op->result_count; i++)
        list_push(&results, build_blank(builder, op_result(op, i)->type));
    build_on_parts(builder, op, depth, &results);
    op_replace(op, results);
    return true;
}

// These three work along the last dimension alone.
PATTERN_WITH(unroll_bitcast, .root = "vector.bitcast") {
    return unroll_to_depth(builder, op, fixed_outer_depth(op_type(op)), build_poison);
}

PATTERN_WITH(unroll_interleave, .root = "vector.interleave") {
    return unroll_to_depth(builder, op, fixed_outer_depth(op_type(op)), build_zeros);
}

PATTERN_WITH(unroll_deinterleave, .root = "vector.deinterleave") {
    return unroll_to_depth(builder, op, fixed_outer_depth(op_type(op)), build_zeros);
}

// gather(base, indices)[i] = gather(base, indices[i])
PATTERN_WITH(unroll_gather, .root = "vector.gather") {
    return !vector_mask_around(op) && row_count(op_type(op)) > 0 &&
           unroll_to_depth(builder, op, 1, build_poison);
}

// fma(a, b, c)[i] = fma(a[i], b[i], c[i])
PATTERN_WITH(unroll_fma, .root = "vector.fma") {
    return row_count(op_type(op)) > 0 && unroll_to_depth(builder, op, 1, build_zeros);
}

// from_elements(a, b, c, d)[1] = from_elements(c, d)
PATTERN_WITH(unroll_from_elements, .root = "vector.from_elements") {
    uint32_t rows = (uint32_t)row_count(op_type(op));
    if (rows == 0)
        return false;
    uint32_t length = op->operand_count / rows;
    PlValue *result = build_poison(builder, op_type(op));
    for (uint32_t i = 0; i < rows; i++) {
        PlValue *row = BUILD_VALUE(builder, vector_from_elements,
                                   .operands = op_operands_in(op, (Range){i * length, length}),
                                   .types = TYPES(vector_drop_dims(op_type(op), 1)));
        result = vector_build_insert(builder, row, result, INTS(i));
    }
    op_replace_with(op, result);
    return true;
}

// to_elements(v) = to_elements(v[0]), to_elements(v[1]), ...
PATTERN_WITH(unroll_to_elements, .root = "vector.to_elements") {
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    Values rows = {0}, elements = {0};
    for (int64_t i = 0; i < row_count(source->type); i++)
        list_push(&rows, build_row(builder, source, i));
    if (rows.count == 0)
        return false;
    for (uint32_t i = 0; i < rows.count; i++)
        list_append(&elements, vector_build_to_elements(builder, rows.items[i]));
    op_replace(op, elements);
    return true;
}

// A step of a fixed length is a constant.
PATTERN_WITH(step_to_constant, .root = "vector.step") {
    PlAttr *lanes = vector_lane_numbers(op_type(op));
    return lanes && replace_with_value(op, build_constant(builder, lanes));
}

// A broadcast of a vector comes down to broadcasts of its rows, and in the end of its elements.
PATTERN_WITH(unroll_broadcast, .root = "vector.broadcast") {
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    PlType *type = op_type(op);
    if (source->type->kind != TYPE_VECTOR || source->type == type)
        return false;
    if (type_rank(type) == 1) {
        PlValue *lane =
            vector_build_extract(builder, source, ints_repeat(0, type_rank(source->type)));
        return replace_with_value(op, vector_build_broadcast(builder, lane, type));
    }
    if (row_count(type) == 0)
        return false;
    PlType *row_type = vector_drop_dims(type, 1);
    bool adds_dim = type_rank(source->type) < type_rank(type);
    bool rows_differ = !adds_dim && source->type->shape.items[0] > 1;
    PlValue *result = build_poison(builder, type);
    PlValue *row = NULL;
    for (int64_t i = 0; i < type->shape.items[0]; i++) {
        if (!row || rows_differ) {
            PlValue *part = adds_dim ? source : build_row(builder, source, i);
            row = vector_build_broadcast(builder, part, row_type);
        }
        result = vector_build_insert(builder, row, result, INTS(i));
    }
    return replace_with_value(op, result);
}

void add_unroll_patterns(Patterns *patterns) {
    ADD_PATTERNS(patterns, &unroll_bitcast, &unroll_interleave, &unroll_deinterleave,
                 &unroll_gather, &unroll_fma, &unroll_from_elements, &unroll_to_elements,
                 &step_to_constant, &unroll_broadcast);
}
