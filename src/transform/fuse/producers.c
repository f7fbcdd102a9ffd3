// Computing an input's elements in the body that reads them.
#include "dialect/affine/ops.h"
#include "dialect/arith/ops.h"
#include "dialect/shaped/strides.h"
#include "evaluate/copy.h"
#include "transform/bufferize/linalg.h"
#include "transform/fuse/fuse.h"

// Two generic ops

typedef struct Fusion {
    PlOp *producer, *consumer;
    uint32_t operand;   // the consumer's
    uint32_t result;    // the producer's
    AffineMap to_inner; // from the consumer's loops to the producer's
    Operation fused;
    // The arguments of the two bodies that the inputs and the inits of the fused op stand for.
    Values input_arguments, init_arguments;
} Fusion;

static bool body_is_effect_free(PlOp *op) {
    FOR_EACH_OP (inner, op_body(op, 0)) {
        if (!op_is_effect_free(inner))
            return false;
    }
    return true;
}

// Each element of the result must be computed once, by a body that may run any number of times.
static bool can_recompute(PlOp *producer, uint32_t result) {
    if (!op_is(producer, &linalg_generic) || !is_structured_on_tensors(producer))
        return false;
    uint32_t init = producer->operand_count - producer->result_count + result;
    AffineMaps maps = linalg_maps(producer);
    for (uint32_t i = producer->operand_count - producer->result_count; i < maps.count; i++) {
        if ((i == init || body_uses_operand(producer, i)) &&
            !affine_map_is_permutation(maps.items[i]))
            return false;
    }
    return bools_count(linalg_reductions(producer)) == 0 && body_is_effect_free(producer);
}

static void take_input(Fusion *fusion, PlOp *op, uint32_t operand, AffineMap map) {
    add_input(&fusion->fused, op_operand(op, operand), map);
    list_push(&fusion->input_arguments, block_argument(op_body(op, 0), operand));
}

static void take_init(Fusion *fusion, PlOp *op, uint32_t operand, AffineMap map) {
    add_init(&fusion->fused, op_operand(op, operand), map);
    list_push(&fusion->init_arguments, block_argument(op_body(op, 0), operand));
}

static bool bounds_all_loops(const Operation *operation) {
    AffineMaps maps = list_copy(operation->input_maps);
    list_append(&maps, operation->init_maps);
    return maps_bound_all_loops(maps, (Bools){0});
}

// An init of the producer becomes an input if its elements are read, or if a loop needs its size.
static void take_producer_operands(Fusion *fusion, bool needs_sizes) {
    PlOp *producer = fusion->producer;
    AffineMaps maps = linalg_maps(producer);
    uint32_t first_init = producer->operand_count - producer->result_count;
    for (uint32_t i = 0; i < maps.count; i++) {
        if (i < first_init || body_uses_operand(producer, i) ||
            (needs_sizes && i == first_init + fusion->result))
            take_input(fusion, producer, i, affine_map_compose(maps.items[i], fusion->to_inner));
    }
}

static bool plan_operands(Fusion *fusion, AffineMaps maps, bool needs_sizes) {
    PlOp *consumer = fusion->consumer;
    fusion->fused = (Operation){0};
    fusion->input_arguments = fusion->init_arguments = NO_VALUES;
    for (uint32_t i = 0; i < maps.count; i++) {
        if (i == fusion->operand)
            take_producer_operands(fusion, needs_sizes);
        else if (i < consumer->operand_count - consumer->result_count)
            take_input(fusion, consumer, i, maps.items[i]);
        else
            take_init(fusion, consumer, i, maps.items[i]);
    }
    return bounds_all_loops(&fusion->fused);
}

static bool plan_fusion(Fusion *fusion) {
    PlOp *producer = fusion->producer;
    AffineMaps maps = linalg_maps(fusion->consumer);
    uint32_t init = producer->operand_count - producer->result_count + fusion->result;
    Ints order = affine_map_result_dims(linalg_maps(producer).items[init]);
    AffineMap inverse = affine_map_of_dims(order.count, ints_invert_permutation(order));
    fusion->to_inner = affine_map_compose(inverse, maps.items[fusion->operand]);
    return plan_operands(fusion, maps, false) ||
           (bools_count(linalg_reductions(fusion->consumer)) == 0 &&
            plan_operands(fusion, maps, true));
}

static void reindex_producer(const Fusion *fusion, PlBuilder *builder) {
    Ops indices = index_ops_of(fusion->producer);
    Values loops = {0};
    for (uint32_t i = 0; indices.count > 0 && i < fusion->to_inner.dim_count; i++)
        list_push(&loops, build_loop_index(builder, i));
    Values positions = {0};
    for (uint32_t i = 0; i < indices.count; i++) {
        uint32_t loop = (uint32_t)attr_int64(op_property(indices.items[i], LINALG_INDEX_DIM));
        PlAttr *map = attr_affine_map(affine_map_slice(fusion->to_inner, loop, 1));
        list_push(&positions,
                  BUILD_VALUE(builder, affine_apply, .operands = loops, .properties = ATTRS(map)));
    }
    for (uint32_t i = 0; i < indices.count; i++)
        op_replace_with(indices.items[i], positions.items[i]);
}

// The producer's body grows, so that a chain of fusions moves each op once.
static void fuse(const Fusion *fusion, PlBuilder *builder) {
    PlOp *fused = build_operation(builder, &fusion->fused, linalg_reductions(fusion->consumer));
    PlBlock *body = op_body(fusion->producer, 0), *second = op_body(fusion->consumer, 0);
    Values old = list_copy(fusion->input_arguments);
    list_append(&old, fusion->init_arguments);
    Bools is_old = {0};
    list_fill(&is_old, body->arguments.count, true);
    list_fill(&is_old, old.count, false);
    for (uint32_t i = 0; i < old.count; i++)
        value_replace_uses(old.items[i],
                           block_add_argument(body, old.items[i]->type, fused->location));
    block_erase_arguments(body, is_old);
    PlBuilder inside = builder_at_start(body, fused->location);
    reindex_producer(fusion, &inside);
    value_replace_uses(block_argument(second, fusion->operand),
                       op_operand(body->last_op, fusion->result));
    op_erase(body->last_op);
    while (second->first_op)
        op_insert(second->first_op, body, NULL);
    region_move_blocks(op_region(fusion->producer, 0), op_region(fused, 0), NULL);
    op_replace_with_op(fusion->consumer, fused);
    op_erase(fusion->producer);
}

// g(f(x)) = (g . f)(x), if nothing else uses f(x).
SHARED_PATTERN_WITH(fuse_with_producer, .root = "linalg.generic") {
    for (uint32_t i = 0; i < op_group_range(op, LINALG_INPUTS).count; i++) {
        PlValue *input = op_operand(op, i);
        Fusion fusion = {exclusive_producer(input), op, i, input->index};
        if (can_recompute(fusion.producer, input->index) && is_structured_on_tensors(op) &&
            plan_fusion(&fusion)) {
            fuse(&fusion, builder);
            return true;
        }
    }
    return false;
}

// Inputs whose elements are all one

// The body of a fill casts the value to the element type.
static PlValue *build_fill_value(PlBuilder *builder, PlOp *fill) {
    PlBlock *body = op_body(fill, 0);
    Map mapping = {0};
    map_put(&mapping, block_argument(body, 0), first_input(fill));
    for (PlOp *op = body->first_op; op != body->last_op; op = op->next)
        build_clone(builder, op, &mapping);
    return mapped_value(&mapping, op_operand(body->last_op, 0));
}

// An element of fill(x) is x.
SHARED_PATTERN_WITH(fuse_with_fill, .root = "linalg.generic") {
    bool has_changed = false;
    for (uint32_t i = 0; i < op_group_range(op, LINALG_INPUTS).count; i++) {
        PlOp *fill = defining_op(op_operand(op, i), &linalg_fill);
        if (!fill || !body_uses_operand(op, i) || linalg_is_indexed(first_input(fill)->type) ||
            body_uses_operand(fill, 1))
            continue;
        value_replace_uses(block_argument(op_body(op, 0), i), build_fill_value(builder, fill));
        notify_modified(op);
        has_changed = true;
    }
    return has_changed;
}

static PlAttr *uniform_element(PlValue *input) {
    PlAttr *constant = value_constant(input);
    PlAttr *element = linalg_is_indexed(input->type) ? attr_splat_element(constant) : constant;
    return element && element->type && type_is_number(element->type) &&
                   arith_can_hold(element, element->type)
               ? element
               : NULL;
}

// An input that is a splat or a scalar constant becomes a constant in the body.
SHARED_PATTERN_WITH(fuse_with_splat, .root = "linalg.generic") {
    for (uint32_t i = 0; i < op_group_range(op, LINALG_INPUTS).count; i++) {
        PlAttr *element = uniform_element(op_operand(op, i));
        if (!element || !is_structured_on_tensors(op))
            continue;
        AffineMaps maps = linalg_maps(op);
        list_remove(&maps, i);
        if (!maps_bound_all_loops(maps, (Bools){0}))
            continue;
        value_replace_uses(block_argument(op_body(op, 0), i), build_constant(builder, element));
        block_erase_argument(op_body(op, 0), i);
        Values inputs = op_group(op, LINALG_INPUTS);
        list_remove(&inputs, i);
        op_set_group(op, LINALG_INPUTS, inputs);
        op_set_property(op, GENERIC_MAPS, attr_map_array(maps));
        return true;
    }
    return false;
}

// Constants

static bool only_permutes(PlOp *op, AffineMaps maps) {
    PlBlock *body = op_body(op, 0);
    return block_has_one_op(body) && op_operand(body->last_op, 0) == block_argument(body, 0) &&
           affine_map_is_permutation(maps.items[0]) && affine_map_is_permutation(maps.items[1]);
}

// For each loop, the elements between the neighbours along it.
static Ints loop_strides(AffineMap map, Ints shape) {
    return ints_permute(row_major_strides(shape),
                        ints_invert_permutation(affine_map_result_dims(map)));
}

static PlAttr *permuted_constant(PlAttr *source, AffineMaps maps, PlType *type) {
    Dense dense;
    if (attr_is_splat(source))
        return dense_reshape(source, type);
    if (!dense_can_build(type) || !dense_read(source, &dense) || dense.count == 0 ||
        type_rank(type) > HIGHEST_ARRAY_RANK)
        return NULL;
    Ints from = ints_permute(loop_strides(maps.items[0], source->type->shape),
                             affine_map_result_dims(maps.items[1]));
    size_t size = (size_t)dense.count * dense.element_size;
    uint8_t *bytes = memory_allocate(size);
    copy_box((Placement){bytes, row_major_strides(type->shape).items},
             (Placement){(uint8_t *)dense.bytes, from.items}, type->shape, dense.element_size);
    return dense_adopt_bytes(type, bytes, size);
}

// transpose(c) is a constant, which takes the place of c if nothing else uses that.
SHARED_PATTERN(transpose_constant) {
    if (op->operand_count != 2 || op->result_count != 1 || !is_structured_on_tensors(op))
        return false;
    PlValue *input = first_input(op);
    PlAttr *source = value_constant(input);
    if (!attr_is(source, ATTR_DENSE) || input->type->kind != TYPE_TENSOR ||
        !value_has_one_use(input) || !type_has_static_shape(op_type(op)))
        return false;
    AffineMaps maps = linalg_maps(op);
    PlAttr *result = only_permutes(op, maps) ? permuted_constant(source, maps, op_type(op)) : NULL;
    if (!result || !arith_can_hold(result, op_type(op)))
        return false;
    return replace_with_value(op, build_constant(builder, result));
}
