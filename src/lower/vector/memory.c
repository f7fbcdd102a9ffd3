// Accesses of several dimensions, as one for each row.
#include "dialect/memref/ops.h"
#include "lower/vector/lowering.h"

// The operand group with the base. The indices follow it.
static uint32_t base_group(const PlOp *op) {
    return op_is(op, &vector_store) ? VECTOR_STORE_BASE : MASKED_BASE;
}

static PlType *moved_vector(PlOp *op) {
    if (op_is(op, &vector_load))
        return op_type(op);
    return op_operand_type(op,
                           op_is(op, &vector_store) ? VECTOR_STORE_VALUE : op->operand_count - 1);
}

// The same access of row `row` of each vector. The caller sets the indices.
static PlOpState build_row_state(PlBuilder *builder, PlOp *op, int64_t row) {
    PlOpState state = state_like(op);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (op_operand_type(op, i)->kind == TYPE_VECTOR)
            list_set(&state.operands, i, build_row(builder, op_operand(op, i), row));
    }
    if (op->result_count > 0)
        list_set(&state.types, 0, vector_drop_dims(op_type(op), 1));
    return state;
}

// The dimensions of the vector are the last ones of the memref. Only the first row is as aligned as
// the op says.
static bool unroll_access(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    PlType *vector = moved_vector(op), *base = op_operand_type(op, base_group(op));
    if (type_rank(vector) < 2 || unrolled_count(vector, 1) == 0 || base->element == vector ||
        type_rank(base) < type_rank(vector))
        return false;
    uint32_t moving = base_group(op) + 1 + type_rank(base) - type_rank(vector);
    PlValue *result = op->result_count > 0 ? build_poison(builder, vector) : NULL;
    for (int64_t row = 0; row < vector->shape.items[0]; row++) {
        PlOpState state = build_row_state(builder, op, row);
        PlValue *step = build_index_constant(builder, row);
        list_set(
            &state.operands, moving,
            BUILD_VALUE(builder, arith_addi, .operands = VALUES(op_operand(op, moving), step)));
        if (row > 0)
            state_set_attr(&state, str("alignment"), NULL);
        PlOp *access = build_state(builder, &state);
        if (result)
            result = vector_build_insert(builder, op_value(access), result, INTS(row));
    }
    op_replace(op, result ? VALUES(result) : NO_VALUES);
    return true;
}

// Each row has its own offsets from the same place.
PATTERN_WITH(unroll_scatter, .root = "vector.scatter") {
    PlType *vector = moved_vector(op);
    if (type_rank(vector) < 2 || unrolled_count(vector, 1) == 0 || op->result_count > 0)
        return false;
    for (int64_t row = 0; row < vector->shape.items[0]; row++) {
        PlOpState state = build_row_state(builder, op, row);
        build_state(builder, &state);
    }
    op_erase(op);
    return true;
}

// The memref of scalars behind a vector.type_cast to vectors that LLVM lays out otherwise, or null.
static PlValue *scalars_behind(PlValue *memref) {
    PlOp *cast = defining_op(memref, &vector_type_cast);
    PlType *vector = memref->type->element;
    if (!cast || vector->kind != TYPE_VECTOR || type_is_scalable(vector) ||
        op_operand_type(cast, VECTOR_SOURCE)->element != vector->element)
        return NULL;
    bool has_padding = type_rank(vector) > 0 && !is_power_of_two(list_last(vector->shape));
    return has_padding || !lanes_are_addressable(vector) ? op_operand(cast, VECTOR_SOURCE) : NULL;
}

static Values build_first_lane_indices(PlBuilder *builder, Values indices, PlType *memref) {
    PlValue *zero = build_index_constant(builder, 0);
    list_fill(&indices, type_rank(memref) - indices.count, zero);
    return indices;
}

// load(type_cast(m))[i] = vector.load m[i, 0, 0]
PATTERN_WITH(load_through_type_cast, .root = "memref.load") {
    PlValue *base = scalars_behind(op_operand(op, LOAD_MEMREF));
    if (!base)
        return false;
    Values indices = build_first_lane_indices(builder, op_group(op, LOAD_INDICES), base->type);
    op_replace_with_op(op, vector_build_load(builder, op_type(op), base, indices));
    return true;
}

PATTERN_WITH(store_through_type_cast, .root = "memref.store") {
    PlValue *base = scalars_behind(op_operand(op, STORE_MEMREF));
    if (!base)
        return false;
    Values indices = build_first_lane_indices(builder, op_group(op, STORE_INDICES), base->type);
    op_replace_with_op(op, vector_build_store(builder, op_operand(op, STORE_VALUE), base, indices));
    return true;
}

#define UNROLLED(op) {.name = "unroll_" #op, .root = "vector." #op, .rewrite = unroll_access}

void add_memory_patterns(Patterns *patterns) {
    static const PlPattern accesses[] = {UNROLLED(load), UNROLLED(store), UNROLLED(maskedload),
                                         UNROLLED(maskedstore)};
    for (size_t i = 0; i < COUNT_OF(accesses); i++)
        list_push(patterns, &accesses[i]);
    ADD_PATTERNS(patterns, &unroll_scatter, &load_through_type_cast, &store_through_type_cast);
}
