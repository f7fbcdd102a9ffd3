// --buffer-hoisting and --buffer-loop-hoisting: moving allocations up, before anything frees them.
#include "dialect/bufferization/ops.h"
#include "pass/pass.h"
#include "transform/deallocate/aliases.h"
#include "transform/deallocate/deallocate.h"

typedef struct Hoisting {
    Aliases aliases;
    Map pinned; // the groups with a member that may be freed or stored
} Hoisting;

static bool has_memref_operand_in(Hoisting *hoisting, PlOp *op, const void *group) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (type_is_memref(op_operand_type(op, i)) &&
            alias_group(&hoisting->aliases, op_operand(op, i)) == group)
            return true;
    }
    return false;
}

static void pin_operands(Hoisting *hoisting, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        if (type_is_memref(operand->type) &&
            (op_frees(op, operand) || stored_memref(op) == operand || !op->info->is_registered ||
             op_is(op, &bufferization_dealloc)))
            map_add(&hoisting->pinned, alias_group(&hoisting->aliases, operand));
    }
}

static bool can_leave(PlOp *allocation, const PlOp *parent) {
    for (uint32_t i = 0; i < allocation->operand_count; i++) {
        if (value_is_defined_inside(op_operand(allocation, i), parent))
            return false;
    }
    return op_has(parent, PL_SEQUENTIAL) && !op_has(parent, PL_ISOLATED) &&
           region_has_one_block(op_parent_region(allocation));
}

// Loops

// Whether a trip may hand the buffer to the next one, which would then share it.
static bool outlives_trip(Hoisting *hoisting, PlOp *loop, PlValue *buffer) {
    const void *group = alias_group(&hoisting->aliases, buffer);
    for (uint32_t i = 0; i < loop->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(loop, i)) {
            if (has_memref_operand_in(hoisting, block->last_op, group))
                return true;
        }
    }
    return false;
}

// Sizes that only a trip vouches for may be absurd if there is none.
static bool may_run_early(const PlOp *allocation, PlOp *parent) {
    const PlLoopEntry *entry = op_interface(parent, &loop_entry_key);
    return allocation->operand_count == 0 || (entry && entry->is_certain(parent));
}

static void hoist_out_of_loops(Hoisting *hoisting, PlOp *allocation) {
    for (PlOp *loop = op_parent(allocation);
         op_has(loop, PL_LOOP) && can_leave(allocation, loop) && may_run_early(allocation, loop) &&
         !outlives_trip(hoisting, loop, op_value(allocation));
         loop = op_parent(allocation)) {
        if (op_has(allocation, PL_STACK_ALLOCATION) && stack_may_grow_at(loop))
            return;
        op_move_before(allocation, loop);
    }
}

// Branches

static bool block_is_in_cycle(PlBlock *block, const PlBlock *dominator) {
    Blocks found = {0};
    Map known = {0};
    list_push(&found, block);
    for (uint32_t i = 0; i < found.count; i++) {
        FOR_EACH_PREDECESSOR (edge, found.items[i]) {
            PlBlock *source = edge->owner->block;
            if (source == block)
                return true;
            if (source != dominator && map_add(&known, source))
                list_push(&found, source);
        }
    }
    return false;
}

static bool hoist_to_dominator(PlOp *allocation) {
    PlBlock *block = allocation->block;
    region_compute_dominance(block->region);
    PlBlock *dominator = block->immediate_dominator;
    if (!dominator || block_is_in_cycle(block, dominator) || block_is_in_cycle(dominator, block))
        return false;
    op_move_before(allocation, dominator->last_op);
    return true;
}

static bool is_passed_on(Hoisting *hoisting, PlOp *allocation) {
    return has_memref_operand_in(hoisting, allocation->block->last_op,
                                 alias_group(&hoisting->aliases, op_value(allocation)));
}

// A buffer that a branch passes on moves to where it dominates all its other names.
static void hoist_out_of_branches(Hoisting *hoisting, PlOp *allocation) {
    while (allocation->operand_count == 0 && is_passed_on(hoisting, allocation)) {
        PlOp *parent = op_parent(allocation);
        if (!block_is_entry(allocation->block)) {
            if (allocation->block->last_op->successor_count == 0 || !hoist_to_dominator(allocation))
                return;
        } else if (op_has(parent, PL_LOOP) || !can_leave(allocation, parent)) {
            return;
        } else {
            op_move_before(allocation, parent);
        }
    }
}

// The passes

static bool hoist_allocations(PlOp *root, bool leaves_loops) {
    Hoisting hoisting = {find_aliases(root, NULL)};
    Ops allocations = {0};
    FOR_EACH_NESTED_OP (op, root) {
        pin_operands(&hoisting, op);
        if ((op_is(op, &memref_alloc) && !op_attr(op, MANUAL_DEALLOCATION)) ||
            (leaves_loops && op_is(op, &memref_alloca)))
            list_push(&allocations, op);
    }
    for (uint32_t i = 0; i < allocations.count; i++) {
        PlOp *op = allocations.items[i];
        if (!map_contains(&hoisting.pinned, alias_group(&hoisting.aliases, op_value(op))))
            (leaves_loops ? hoist_out_of_loops : hoist_out_of_branches)(&hoisting, op);
    }
    return true;
}

static bool run_hoisting(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return hoist_allocations(root, false);
}

static bool run_loop_hoisting(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return hoist_allocations(root, true);
}

const PlPassDef buffer_hoisting_pass = {
    .version = PL_VERSION,
    .name = "buffer-hoisting",
    .summary = "Hoists an allocation out of the branch that yields it.",
    .is_local = true,
    .run = run_hoisting,
};

const PlPassDef buffer_loop_hoisting_pass = {
    .version = PL_VERSION,
    .name = "buffer-loop-hoisting",
    .summary = "Hoists an allocation out of loops whose iterations can share it.",
    .is_local = true,
    .run = run_loop_hoisting,
};
