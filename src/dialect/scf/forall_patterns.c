// The patterns of scf.forall.
#include "dialect/arith/ops.h"
#include "dialect/scf/internal.h"
#include "dialect/tensor/ops.h"

// All that the op's operands and static lists say.
typedef struct Forall {
    Mixeds bounds[SCF_STEPS + 1];
    Values outputs;
    uint32_t rank;
    PlBlock *body;    // its arguments are the induction variables, then the shared outputs
    PlBlock *updates; // in its terminator
} Forall;

static Forall read_forall(PlOp *op) {
    Forall loop = {.outputs = op_group(op, SCF_INITS), .body = op_body(op, SCF_BODY)};
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++)
        loop.bounds[group] = scf_forall_bounds(op, group);
    loop.rank = loop.bounds[SCF_LOWERS].count;
    loop.updates = op_body(loop.body->last_op, SCF_BODY);
    return loop;
}

static PlOp *rebuild_forall(PlBuilder *builder, PlOp *op, const Forall *loop) {
    PlOpState state = {.types = value_types(loop->outputs), .attributes = op->attributes};
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++) {
        SplitList bounds = mixeds_split(loop->bounds[group]);
        list_push(&state.groups, bounds.dynamics);
        list_push(&state.properties, attr_i64s(bounds.statics));
    }
    list_push(&state.groups, loop->outputs);
    list_push(&state.properties, op_property(op, SCF_FORALL_MAPPING));
    return scf_rebuild(builder, op, &state);
}

static uint32_t updated_operand(const PlOp *update) {
    return ((const PlParallelUpdate *)op_interface(update, &parallel_update_key))->destination;
}

// The number of the output that an op of the terminator updates.
static uint32_t updated_output(const Forall *loop, const PlOp *update) {
    return op_operand(update, updated_operand(update))->index - loop->rank;
}

static Trips dimension_trips(const Forall *loop, uint32_t dim) {
    return scf_count_trips(loop->bounds[SCF_LOWERS].items[dim], loop->bounds[SCF_UPPERS].items[dim],
                           loop->bounds[SCF_STEPS].items[dim], true);
}

static void pin_induction_variable(PlBuilder *builder, const Forall *loop, uint32_t dim) {
    value_replace_uses(block_argument(loop->body, dim),
                       build_mixed_index(builder, loop->bounds[SCF_LOWERS].items[dim]));
}

// An output that is a cast which forgets sizes becomes the cast's source.
SHARED_PATTERN(forall_of_casts) {
    Forall loop = read_forall(op);
    Ints targets = {0};
    FOR_EACH_OP (update, loop.updates)
        list_push(&targets, loop.rank + updated_output(&loop, update));
    bool changed = false;
    for (uint32_t i = loop.outputs.count; i-- > 0;) {
        PlValue *source = source_of_forgetful_cast(loop.outputs.items[i]);
        if (!source || source->type == loop.outputs.items[i]->type)
            continue;
        list_set(&loop.outputs, i, source);
        scf_retype_argument(block_argument(loop.body, loop.rank + i), source->type, op->location);
        changed = true;
    }
    if (!changed)
        return false;
    // An update names the shared output itself, never a cast of it.
    const int64_t *target = targets.items;
    FOR_EACH_OP (update, loop.updates)
        op_set_operand(update, updated_operand(update),
                       block_argument(loop.body, (uint32_t)*target++));
    op_replace_with_casts(builder, op, op_results(rebuild_forall(builder, op, &loop)));
    return true;
}

// Constant bounds and steps move into the static lists.
SHARED_PATTERN(forall_constant_bounds) {
    bool changed = false;
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++) {
        Mixeds bounds = scf_forall_bounds(op, group);
        if (!mixeds_fold_constants(&bounds, ANY_STATIC))
            continue;
        SplitList split = mixeds_split(bounds);
        op_set_group(op, group, split.dynamics);
        op_set_property(op, group, attr_i64s(split.statics));
        changed = true;
    }
    return changed;
}

// For each argument of the body, whether it is an output that is not updated or not used.
static Bools idle_arguments(PlOp *op, const Forall *loop) {
    Bools is_idle = {0};
    list_fill(&is_idle, loop->rank, false);
    list_fill(&is_idle, loop->outputs.count, true);
    FOR_EACH_OP (update, loop->updates) {
        uint32_t output = updated_output(loop, update);
        list_set(&is_idle, loop->rank + output, value_is_unused(op_result(op, output)));
    }
    return is_idle;
}

// An output that no trip updates, or whose result is unused, keeps its initial value.
SHARED_PATTERN(drop_idle_forall_outputs) {
    Forall loop = read_forall(op);
    Bools is_idle = idle_arguments(op, &loop);
    if (bools_count(is_idle) == 0)
        return false;
    FOR_EACH_OP_SAFE (update, loop.updates) {
        if (is_idle.items[loop.rank + updated_output(&loop, update)])
            op_erase(update);
    }
    Values results = loop.outputs;
    loop.outputs = NO_VALUES;
    for (uint32_t i = 0; i < results.count; i++) {
        if (is_idle.items[loop.rank + i])
            value_replace_uses(block_argument(loop.body, loop.rank + i), results.items[i]);
        else
            list_push(&loop.outputs, results.items[i]);
    }
    block_erase_arguments(loop.body, is_idle);
    PlOp *rebuilt = rebuild_forall(builder, op, &loop);
    for (uint32_t i = 0, kept = 0; i < results.count; i++) {
        if (!is_idle.items[loop.rank + i])
            list_set(&results, i, op_result(rebuilt, kept++));
    }
    op_replace(op, results);
    return true;
}

// The one trip's updates become plain insertions, each into what the ones before it have left.
static bool inline_only_trip(PlBuilder *builder, PlOp *op, const Forall *loop) {
    Ints outputs = {0};
    FOR_EACH_OP (update, loop->updates) {
        if (!op_is(update, &tensor_parallel_insert_slice))
            return false;
        list_push(&outputs, updated_output(loop, update));
    }
    if (!stack_dissolve_scope(op))
        return false;
    Values arguments = build_mixed_indices(builder, loop->bounds[SCF_LOWERS]);
    list_append(&arguments, loop->outputs);
    PlOp *terminator = loop->body->last_op;
    block_inline(loop->body, op->block, op, arguments);
    Values results = list_copy(loop->outputs);
    const int64_t *output = outputs.items;
    FOR_EACH_OP (update, loop->updates) {
        uint32_t index = (uint32_t)*output++;
        list_set(&results, index,
                 tensor_build_insert_slice(builder, op_operand(update, TENSOR_SOURCE),
                                           results.items[index], op_slice(update)));
    }
    op_erase(terminator);
    op_replace(op, results);
    return true;
}

// A dimension of one trip is its lower bound, and with one of no trips the loop does nothing.
// Dimensions that are mapped to a device stay.
SHARED_PATTERN(drop_trivial_forall_dims) {
    PlAttr *mapping = op_property(op, SCF_FORALL_MAPPING);
    if (mapping && mapping->elements.count > 0)
        return false;
    Forall loop = read_forall(op);
    Bools dropped = {0};
    for (uint32_t dim = 0; dim < loop.rank; dim++) {
        Trips trips = dimension_trips(&loop, dim);
        if (trips == TRIPS_NONE) {
            op_replace(op, loop.outputs);
            return true;
        }
        list_push(&dropped, trips == TRIPS_ONE);
    }
    if (bools_count(dropped) == loop.rank)
        return inline_only_trip(builder, op, &loop);
    if (bools_count(dropped) == 0)
        return false;
    for (uint32_t dim = 0; dim < loop.rank; dim++) {
        if (dropped.items[dim])
            pin_induction_variable(builder, &loop, dim);
    }
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++)
        loop.bounds[group] = mixeds_without(loop.bounds[group], dropped);
    list_fill(&dropped, loop.outputs.count, false);
    block_erase_arguments(loop.body, dropped);
    op_replace_with_op(op, rebuild_forall(builder, op, &loop));
    return true;
}

// In a dimension of one trip that has to stay, the induction variable is the lower bound.
SHARED_PATTERN(forall_constant_induction_variable) {
    Forall loop = read_forall(op);
    bool changed = false;
    for (uint32_t dim = 0; dim < loop.rank; dim++) {
        if (!value_is_unused(block_argument(loop.body, dim)) &&
            dimension_trips(&loop, dim) == TRIPS_ONE) {
            pin_induction_variable(builder, &loop, dim);
            changed = true;
        }
    }
    return changed;
}
