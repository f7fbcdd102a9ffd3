// The loops, the rules and the effects that all structured ops have.
#include "dialect/linalg/structured.h"

#include "ir/entry.h"

bool linalg_is_structured(const PlOp *op) {
    return op && op->region_count == 1 && op_interface(op, &structured_key) &&
           op->info->signature.operands.count == LINALG_INITS + 1;
}

// Users may call it from anywhere.
PlAttr *own_indexing_maps(PlOp *op) {
    ENTER_OR(op->info->context, NULL);
    return attr_map_array(linalg_maps(op));
}

static bool is_map_array(PlAttr *attr) {
    return attr && attr->context == current_context() &&
           property_accepts(&(Property){.kind = PROPERTY_MAP_ARRAY}, attr);
}

// A wrong answer counts as no maps, which the verifier refuses.
AffineMaps linalg_maps(PlOp *op) {
    const PlStructured *methods = op_interface(op, &structured_key);
    if (LIKELY(methods->indexing_maps == own_indexing_maps))
        return ((const OwnStructured *)methods)->maps(op);
    PlAttr *maps = methods->indexing_maps ? methods->indexing_maps(op) : NULL;
    unwind_if_exhausted();
    return attr_maps(is_map_array(maps) ? maps : NULL);
}

static uint32_t count_loops(PlOp *op, AffineMaps maps) {
    if (op_is(op, &linalg_generic))
        return op_property(op, GENERIC_ITERATORS)->elements.count;
    return maps.count > 0 ? list_last(maps).dim_count : 0;
}

uint32_t linalg_loop_count(PlOp *op) {
    return count_loops(op, linalg_maps(op));
}

Bools linalg_reductions(PlOp *op) {
    Bools reductions = {0};
    if (op_is(op, &linalg_generic)) {
        Attrs kinds = op_property(op, GENERIC_ITERATORS)->elements;
        for (uint32_t i = 0; i < kinds.count; i++)
            list_push(&reductions, attr_enum_value(kinds.items[i]) == ITERATOR_REDUCTION);
        return reductions;
    }
    AffineMaps maps = linalg_maps(op);
    Bools is_in_output = affine_map_used_inputs(list_last(maps));
    for (uint32_t i = 0; i < is_in_output.count; i++)
        list_push(&reductions, !is_in_output.items[i]);
    return reductions;
}

Ints linalg_trip_counts(PlOp *op, AffineMaps maps) {
    Ints counts = ints_repeat(NO_TRIP_COUNT, count_loops(op, maps));
    for (uint32_t i = 0; i < maps.count; i++) {
        AffineExprs indices = maps.items[i].results;
        for (uint32_t dim = 0; dim < indices.count; dim++) {
            AffineExpr *index = indices.items[dim];
            if (index->kind == AFFINE_DIM && counts.items[index->value] == NO_TRIP_COUNT)
                list_set(&counts, index->value, op_operand_type(op, i)->shape.items[dim]);
        }
    }
    return counts;
}

static bool has_operand_of_kind(const PlOp *op, TypeKind kind) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (op_operand_type(op, i)->kind == kind)
            return true;
    }
    return false;
}

bool linalg_has_memrefs(const PlOp *op) {
    return has_operand_of_kind(op, TYPE_MEMREF);
}

Types body_types(Values operands) {
    Types types = {0};
    for (uint32_t i = 0; i < operands.count; i++)
        list_push(&types, body_type(operands.items[i]->type));
    return types;
}

Types tensor_types(Values inits) {
    Types types = {0};
    for (uint32_t i = 0; i < inits.count; i++) {
        if (type_is_tensor(inits.items[i]->type))
            list_push(&types, inits.items[i]->type);
    }
    return types;
}

Bools dims_mask(Ints dims, uint32_t rank) {
    Bools mask = {0};
    list_fill(&mask, rank, false);
    for (uint32_t i = 0; i < dims.count; i++)
        list_set(&mask, dims.items[i], true);
    return mask;
}

AffineMaps attr_maps(PlAttr *array) {
    AffineMaps maps = {0};
    for (uint32_t i = 0; array && i < array->elements.count; i++)
        list_push(&maps, array->elements.items[i]->map);
    return maps;
}

PlAttr *attr_map_array(AffineMaps maps) {
    Attrs attrs = {0};
    for (uint32_t i = 0; i < maps.count; i++)
        list_push(&attrs, attr_affine_map(maps.items[i]));
    return attr_array(attrs);
}

static Range init_operands(PlOp *op) {
    return op_group_range(op, LINALG_INITS);
}

const PlDestinationStyle linalg_writes_into_inits = {.inits = init_operands};

// Verifying

bool verify_operand_counts(PlOp *op, uint32_t input_count, uint32_t init_count) {
    uint32_t inits = init_operands(op).count;
    uint32_t inputs = op->operand_count - inits;
    return (inputs == input_count && inits == init_count) ||
           op_error(op, "needs %u ins and %u outs, but has %u and %u", input_count, init_count,
                    inputs, inits);
}

bool verify_results_match_inits(PlOp *op) {
    Values inits = op_group(op, LINALG_INITS);
    for (uint32_t i = 0; i < inits.count; i++) {
        if (inits.items[i]->type->kind == TYPE_VECTOR)
            return op_error(op, "writes into tensors or memrefs, not into %s",
                            type_text(inits.items[i]->type));
    }
    return verify_same_types(op, "results", op_result_types(op), "the tensors among its outs",
                             tensor_types(inits));
}

bool verify_dims(PlOp *op, const char *what, Ints dims, uint32_t rank) {
    bool are_within = true;
    for (uint32_t i = 0; i < dims.count; i++)
        are_within &= dims.items[i] >= 0 && dims.items[i] < rank;
    return (are_within && bools_count(dims_mask(dims, rank)) == dims.count) ||
           op_error(op, "needs distinct numbers below %u as its %s, not %s", rank, what,
                    ints_text(dims));
}

bool verify_body_arguments(PlOp *op) {
    return verify_same_types(op, "the body's arguments",
                             value_types(block_arguments(op_body(op, 0))), "the operands' elements",
                             body_types(op_operands(op)));
}

static bool verify_operand_kinds(PlOp *op) {
    if (has_operand_of_kind(op, TYPE_UNRANKED_TENSOR) ||
        has_operand_of_kind(op, TYPE_UNRANKED_MEMREF))
        return op_error(op, "needs the rank of each operand, but has %s",
                        types_text(op_operand_types(op)));
    if (op->operand_count > 0 && linalg_has_memrefs(op) == has_operand_of_kind(op, TYPE_TENSOR))
        return op_error(op, "works on either tensors or memrefs, but has %s",
                        types_text(op_operand_types(op)));
    return true;
}

static bool verify_maps(PlOp *op, AffineMaps maps) {
    if (maps.count != op->operand_count)
        return op_error(op, "has %u operands, but %u indexing maps", op->operand_count, maps.count);
    uint32_t loop_count = count_loops(op, maps);
    for (uint32_t i = 0; i < maps.count; i++) {
        AffineMap map = maps.items[i];
        PlType *type = op_operand_type(op, i);
        if (map.dim_count != loop_count || map.symbol_count > 0)
            return op_error(op,
                            "has %u loops, so each map needs as many dimensions and no symbols, "
                            "unlike %s",
                            loop_count, map_text(map));
        if (map.results.count != indexed_shape(type).count)
            return op_error(op, "indexes operand %u, %s, with %s, which has another rank", i,
                            type_text(type), map_text(map));
    }
    return true;
}

// Whether each dimension is indexed by one loop of its own size, as most are.
static bool loops_match_shape(AffineMap map, Ints shape, Ints trip_counts) {
    for (uint32_t dim = 0; dim < shape.count; dim++) {
        AffineExpr *index = map.results.items[dim];
        if (index->kind != AFFINE_DIM || trip_counts.items[index->value] != shape.items[dim])
            return false;
    }
    return true;
}

// The maps are taken to be monotonic, so the first and the last point of the loops decide.
static bool verify_in_bounds(PlOp *op, uint32_t operand, AffineMap map, Ints last_point) {
    Ints shape = indexed_shape(op_operand_type(op, operand));
    Ints first = {0};
    Ints last = {0};
    if (!affine_map_evaluate(map, ints_repeat(0, last_point.count), &first) ||
        !affine_map_evaluate(map, last_point, &last))
        return true;
    for (uint32_t dim = 0; dim < shape.count; dim++) {
        int64_t size = shape.items[dim];
        int64_t least = MIN(first.items[dim], last.items[dim]);
        int64_t most = MAX(first.items[dim], last.items[dim]);
        bool must_cover = map.results.items[dim]->kind == AFFINE_DIM;
        if (size > 0 && (least < 0 || most >= size || (must_cover && most != size - 1)))
            return op_error(op,
                            "indexes dimension %u of operand %u from %" PRId64 " to %" PRId64
                            ", but its size is %" PRId64,
                            dim, operand, least, most, size);
    }
    return true;
}

static bool verify_loops(PlOp *op, AffineMaps maps) {
    Ints counts = linalg_trip_counts(op, maps);
    if (list_contains(counts, NO_TRIP_COUNT))
        return op_error(op, "has no dimension that d%u alone indexes, so that loop has no size",
                        list_find(counts, NO_TRIP_COUNT));
    if (list_contains(counts, DYNAMIC))
        return true;
    Ints last_point = {0};
    for (uint32_t i = 0; i < counts.count; i++)
        list_push(&last_point, counts.items[i] - 1);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!loops_match_shape(maps.items[i], indexed_shape(op_operand_type(op, i)), counts) &&
            !verify_in_bounds(op, i, maps.items[i], last_point))
            return false;
    }
    return true;
}

bool verify_structured(PlOp *op) {
    AffineMaps maps = linalg_maps(op);
    if (!verify_results_match_inits(op) || !verify_operand_kinds(op) || !verify_maps(op, maps) ||
        !verify_loops(op, maps))
        return false;
    if (!op_is(op_body(op, 0)->last_op, &linalg_yield))
        return op_error(op, "needs a linalg.yield at the end of its body");
    return verify_body_arguments(op);
}

static bool verify_user_structured(PlOp *op, const void *methods UNUSED) {
    if (!linalg_is_structured(op) || init_operands(op).count == 0 ||
        !region_has_one_block(op_region(op, 0)) || !op_interface(op, &destination_style_key))
        return op_error(op, "is structured, so it needs a group of inputs, a group of outputs, "
                            "one block, and destination style");
    return verify_structured(op);
}

PlInterfaceKey structured_key = {PL_STRUCTURED, .verify = verify_user_structured};

// Effects

void structured_effects(PlEffects *effects, PlOp *op) {
    uint32_t first_init = init_operands(op).start;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        if (operand->type->kind != TYPE_MEMREF)
            continue;
        if (!value_is_unused(block_argument(op_body(op, 0), i)))
            effects_add(effects, PL_EFFECT_READ, operand);
        if (i >= first_init)
            effects_add(effects, PL_EFFECT_WRITE, operand);
    }
}

bool structured_is_speculatable(PlOp *op) {
    return has_operand_of_kind(op, TYPE_TENSOR);
}
