// The patterns that hold for any structured op.
#include "dialect/linalg/structured.h"

// An op on a memref without elements does nothing.
SHARED_PATTERN(erase_op_on_empty_memref) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlType *type = op_operand_type(op, i);
        if (type->kind == TYPE_MEMREF && list_contains(type->shape, 0)) {
            op_erase(op);
            return true;
        }
    }
    return false;
}

// Static sizes

// A copy of the op on other operands, which takes its body.
static PlOp *build_retyped(PlBuilder *builder, PlOp *op, Values operands) {
    PlOpState state = state_like(op);
    state.operands = operands;
    state.types = tensor_types(list_take_last(operands, op->result_count));
    PlOp *retyped = build_state(builder, &state);
    region_move_blocks(op_region(op, 0), op_region(retyped, 0), NULL);
    return retyped;
}

static bool has_dynamic_tensor(const PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlType *type = op_operand_type(op, i);
        if (type->kind == TYPE_TENSOR && type_dynamic_count(type) > 0)
            return true;
    }
    return false;
}

// For each loop, the first static size that it indexes. False unless the maps only pick loops.
static bool static_trip_counts(PlOp *op, AffineMaps maps, Ints *counts) {
    *counts = ints_repeat(DYNAMIC, maps.items[0].dim_count);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!affine_map_is_projected_permutation(maps.items[i], false))
            return false;
        Ints shape = indexed_shape(op_operand_type(op, i));
        for (uint32_t dim = 0; dim < shape.count; dim++) {
            uint32_t loop = affine_map_dim_at(maps.items[i], dim);
            if (counts->items[loop] == DYNAMIC)
                list_set(counts, loop, shape.items[dim]);
        }
    }
    return true;
}

static PlType *refined_type(PlType *type, AffineMap map, Ints trip_counts) {
    if (type->kind != TYPE_TENSOR)
        return type;
    Ints shape = list_copy(type->shape);
    for (uint32_t dim = 0; dim < shape.count; dim++) {
        if (shape.items[dim] == DYNAMIC)
            list_set(&shape, dim, trip_counts.items[affine_map_dim_at(map, dim)]);
    }
    return type_with_shape(type, shape);
}

// The dimensions that one loop indexes have one size, so each is cast to it if any is static.
SHARED_PATTERN(share_static_sizes) {
    if (!has_dynamic_tensor(op))
        return false;
    AffineMaps maps = linalg_maps(op);
    Ints trip_counts;
    if (!static_trip_counts(op, maps, &trip_counts))
        return false;
    Types old = op_operand_types(op), types = {0};
    for (uint32_t i = 0; i < old.count; i++)
        list_push(&types, refined_type(old.items[i], maps.items[i], trip_counts));
    if (list_equal(types, old) || !op_accepts_types(op, types))
        return false;
    Values operands = {0};
    for (uint32_t i = 0; i < types.count; i++)
        list_push(&operands, build_cast_if_needed(builder, op_operand(op, i), types.items[i]));
    op_replace_with_casts(builder, op, op_results(build_retyped(builder, op, operands)));
    return true;
}

// cast(op(init)) = op(cast(init)), if the cast only adds sizes. The cast must be sure to run, or
// its sizes need not hold.
SHARED_PATTERN_WITH(absorb_cast_of_result, .root = "tensor.cast", .benefit = 1) {
    PlValue *source = op_operand(op, 0);
    PlOp *producer = value_op(source);
    if (!linalg_is_structured(producer) || !tensor_cast_only_refines(op) ||
        !op_surely_leads_to(producer, op))
        return false;
    uint32_t init = op_group_range(producer, LINALG_INITS).start + source->index;
    Types types = op_operand_types(producer);
    list_set(&types, init, op_type(op));
    if (!op_accepts_types(producer, types))
        return false;
    PlBuilder at_producer = builder_before(producer);
    Values operands = op_operands(producer);
    list_set(&operands, init, build_shaped_cast(&at_producer, operands.items[init], op_type(op)));
    Values results = op_results(build_retyped(&at_producer, producer, operands));
    PlValue *refined = results.items[source->index];
    op_replace_with_casts(&at_producer, producer, results);
    op_replace_with(op, refined);
    return true;
}

// Bodies that compute nothing

static bool maps_are_all_equal(AffineMaps maps) {
    for (uint32_t i = 1; i < maps.count; i++) {
        if (!affine_map_equal(maps.items[i], maps.items[0]))
            return false;
    }
    return true;
}

// The operand whose element each yielded value is. False if one is something else.
static bool yielded_operands(PlOp *op, Values *operands) {
    PlBlock *body = op_body(op, 0);
    for (uint32_t i = 0; i < body->last_op->operand_count; i++) {
        PlValue *yielded = op_operand(body->last_op, i);
        if (value_block(yielded) != body)
            return false;
        list_push(operands, op_operand(op, yielded->index));
    }
    return true;
}

// Whether the loops reach each element, as they do not along a diagonal.
static bool visits_every_element(AffineMap map, Ints shape) {
    for (uint32_t dim = 0; dim < shape.count; dim++) {
        if (expr_is_constant(map.results.items[dim]) && shape.items[dim] != 1)
            return false;
    }
    return affine_map_is_projected_permutation(map, true);
}

// The elements that the op does not visit come from the init.
static bool fills_result_with(PlOp *op, PlValue *operand, PlValue *result) {
    AffineMap map = linalg_maps(op).items[0];
    return operand == tied_init(result) || (visits_every_element(map, result->type->shape) &&
                                            visits_every_element(map, operand->type->shape));
}

static bool can_stand_for(PlValue *operand, PlValue *result) {
    return operand->type->kind == TYPE_TENSOR && value_op(operand) != value_op(result) &&
           operand->type->encoding == result->type->encoding &&
           shapes_are_compatible(operand->type->shape, result->type->shape);
}

// An op that yields its operands' elements where they are gives those operands. On memrefs it does
// nothing if it copies its one input to itself.
SHARED_PATTERN(forward_yielded_operands) {
    Values operands = {0};
    if (!block_has_one_op(op_body(op, 0)) || !yielded_operands(op, &operands) ||
        !maps_are_all_equal(linalg_maps(op)))
        return false;
    if (linalg_has_memrefs(op) &&
        (op->operand_count != 2 || operands.count != 1 || first_input(op) != last_init(op)))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!can_stand_for(operands.items[i], op_result(op, i)) ||
            !fills_result_with(op, operands.items[i], op_result(op, i)))
            return false;
    }
    op_replace_with_casts(builder, op, list_take(operands, op->result_count));
    return true;
}

// copy(x into x) = x
SHARED_PATTERN(copy_to_itself) {
    if (first_input(op) != last_init(op) || value_op(last_init(op)) == op)
        return false;
    op_replace(op, list_take(op_operands(op), op->result_count));
    return true;
}
