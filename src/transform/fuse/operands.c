// Freeing a linalg.generic from the operands and results that it does not need.
#include "transform/bufferize/linalg.h"
#include "transform/fuse/fuse.h"

// An init that is overwritten gives only its shape, so an empty tensor will do.
SHARED_PATTERN_WITH(detach_overwritten_inits, .root = "linalg.generic") {
    bool has_changed = false;
    for (uint32_t i = op->operand_count - op->result_count; i < op->operand_count; i++) {
        PlValue *init = op_operand(op, i);
        if (body_uses_operand(op, i) || defining_op(init, &tensor_empty) || init->type->encoding ||
            !is_structured_on_tensors(op) || !overwrites_init(op, linalg_maps(op), i))
            continue;
        Mixeds sizes = mixeds_of_indices(init->type->shape);
        for (uint32_t dim = 0; dim < sizes.count; dim++) {
            if (init->type->shape.items[dim] == DYNAMIC)
                list_set(&sizes, dim, build_size(builder, init, dim));
        }
        op_set_operand(op, i, tensor_build_empty(builder, sizes, init->type->element, NULL));
        has_changed = true;
    }
    return has_changed;
}

// Idle operands

typedef struct Pruning {
    PlOp *op;
    AffineMaps maps;
    uint32_t first_init;
    bool *is_dropped;
    uint32_t *twins; // for a dropped operand: the one that does its work, or NOT_FOUND
} Pruning;

static PlValue *yielded_for(const Pruning *pruning, uint32_t init) {
    return op_operand(op_body(pruning->op, 0)->last_op, init - pruning->first_init);
}

static bool is_idle(const Pruning *pruning, uint32_t operand) {
    PlValue *argument = block_argument(op_body(pruning->op, 0), operand);
    if (operand < pruning->first_init)
        return value_is_unused(argument);
    return value_is_unused(op_result(pruning->op, operand - pruning->first_init)) &&
           (value_is_unused(argument) ||
            (value_has_one_use(argument) && yielded_for(pruning, operand) == argument));
}

static uint32_t find_twin(const Pruning *pruning, uint32_t operand) {
    PlOp *op = pruning->op;
    bool is_init = operand >= pruning->first_init;
    if (is_init && body_uses_operand(op, operand))
        return NOT_FOUND;
    for (uint32_t i = is_init ? pruning->first_init : 0; i < operand; i++) {
        if (op_operand(op, i) == op_operand(op, operand) && !pruning->is_dropped[i] &&
            affine_map_equal(pruning->maps.items[i], pruning->maps.items[operand]) &&
            (!is_init || yielded_for(pruning, i) == yielded_for(pruning, operand)))
            return i;
    }
    return NOT_FOUND;
}

static bool try_dropping(Pruning *pruning, uint32_t operand) {
    pruning->twins[operand] = NOT_FOUND;
    if (is_idle(pruning, operand)) {
        pruning->is_dropped[operand] = true;
        if (maps_bound_all_loops(pruning->maps,
                                 (Bools){.items = pruning->is_dropped, .count = operand + 1}))
            return true;
    }
    pruning->twins[operand] = find_twin(pruning, operand);
    pruning->is_dropped[operand] = pruning->twins[operand] != NOT_FOUND;
    return pruning->is_dropped[operand];
}

static PlOp *build_pruned(PlBuilder *builder, const Pruning *pruning) {
    PlOp *op = pruning->op;
    PlBlock *body = op_body(op, 0);
    Operation kept = {0};
    Values yielded = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (pruning->is_dropped[i] && pruning->twins[i] != NOT_FOUND)
            value_replace_uses(block_argument(body, i), block_argument(body, pruning->twins[i]));
    }
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (pruning->is_dropped[i])
            continue;
        (i < pruning->first_init ? add_input : add_init)(&kept, op_operand(op, i),
                                                         pruning->maps.items[i]);
        if (i >= pruning->first_init)
            list_push(&yielded, yielded_for(pruning, i));
    }
    op_set_operands(body->last_op, yielded);
    block_erase_arguments(body, (Bools){.items = pruning->is_dropped, .count = op->operand_count});
    PlOp *pruned = build_operation(builder, &kept, linalg_reductions(op));
    op_set_attributes(pruned, op->attributes);
    region_move_blocks(op_region(op, 0), op_region(pruned, 0), NULL);
    return pruned;
}

// An operand goes if nothing needs it, or another has the same elements for the same purpose.
SHARED_PATTERN_WITH(drop_idle_operands, .root = "linalg.generic") {
    if (op_is_bound_to_parent(op) || op_is_used_early(op))
        return false;
    Pruning pruning = {op, linalg_maps(op), op_group_range(op, LINALG_INPUTS).count,
                       SCRATCH(bool, op->operand_count), SCRATCH(uint32_t, op->operand_count)};
    bool drops_any = false;
    for (uint32_t i = 0; i < pruning.first_init + op->result_count; i++)
        drops_any |= try_dropping(&pruning, i);
    if (!drops_any)
        return false;
    PlOp *pruned = build_pruned(builder, &pruning);
    Values results = {0};
    for (uint32_t i = pruning.first_init, next = 0; results.count < op->result_count; i++) {
        uint32_t twin = pruning.twins[i];
        list_push(&results, !pruning.is_dropped[i] ? op_result(pruned, next++)
                            : twin == NOT_FOUND    ? NULL
                                                   : results.items[twin - pruning.first_init]);
    }
    op_replace(op, results);
    return true;
}

// An unused result that only an op of the body accumulates into does not need that op.
SHARED_PATTERN_WITH(drop_idle_cycles, .root = "linalg.generic") {
    PlBlock *body = op_body(op, 0);
    bool has_changed = false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *argument = block_argument(body, op->operand_count - op->result_count + i);
        PlOp *step = exclusive_producer(op_operand(body->last_op, i));
        if (!value_is_unused(op_result(op, i)) || !value_has_one_use(argument) ||
            argument->first_use->owner != step || !op_is_effect_free(step))
            continue;
        op_set_operand(body->last_op, i, argument);
        op_erase(step);
        notify_modified(op);
        has_changed = true;
    }
    return has_changed;
}
