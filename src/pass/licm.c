// Moves pure ops whose operands come from outside a loop to just before it, inner loops first.
//
// An op with a precondition moves only if it would have run in any case: the loop is entered, and
// nothing before the op can stop the first trip.
#include "ir/change.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/placement.h"
#include "ir/speculation.h"
#include "ir/walk.h"
#include "pass/pass.h"

// A value that is neither from this region nor from inside the op is from outside the loop.
static bool uses_value_of(PlOp *op, const PlRegion *region) {
    for (PlOp *user = op; user; user = preorder_next(user, op)) {
        for (uint32_t i = 0; i < user->operand_count; i++) {
            if (value_block(op_operand(user, i))->region == region)
                return true;
        }
    }
    return false;
}

static bool can_hoist(PlOp *op, const PlRegion *region, bool surely_runs) {
    if (op_has(op, PL_TERMINATOR) || op_is_bound_to_parent(op) || !op_is_effect_free(op))
        return false;
    return (surely_runs ? op_is_declared_speculatable(op) : op_is_speculatable(op)) &&
           !uses_value_of(op, region);
}

// Where a use may come before its definition, a hoisted op can free one that was passed over.
static void hoist_in_any_order(PlOp *loop, PlRegion *region) {
    Ops queue = {0};
    FOR_EACH_BLOCK (block, region) {
        FOR_EACH_OP (op, block)
            list_push(&queue, op);
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        PlOp *op = queue.items[next];
        if (op_parent_region(op) != region || !can_hoist(op, region, false))
            continue;
        op_move_before(op, loop);
        for (uint32_t i = 0; i < op->result_count; i++) {
            FOR_EACH_USE (use, op_result(op, i))
                list_push(&queue, use->owner);
        }
    }
}

static bool is_surely_entered(PlOp *loop, const PlRegion *region) {
    const PlLoopEntry *entry = op_interface(loop, &loop_entry_key);
    return entry && region_index(region) == 0 && entry->is_certain(loop);
}

static void hoist_from_region(PlOp *loop, PlRegion *region) {
    if (!region_has_one_block(region) || !region_is_ordered(region)) {
        hoist_in_any_order(loop, region);
        return;
    }
    bool surely_runs = is_surely_entered(loop, region);
    FOR_EACH_OP_SAFE (op, region->first_block) {
        if (can_hoist(op, region, surely_runs))
            op_move_before(op, loop);
        else
            surely_runs = surely_runs && op_surely_continues(op);
    }
}

static bool run_licm(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    for (PlOp *op = postorder_first(root); op != root; op = postorder_next(op, root)) {
        if (!op_has(op, PL_LOOP))
            continue;
        ScratchMark mark = scratch_mark();
        for (uint32_t i = 0; i < op->region_count; i++)
            hoist_from_region(op, op_region(op, i));
        scratch_release(mark);
    }
    // A value that has become a symbol may make a dimension of what is computed from it.
    settle_affine_inputs(root);
    return true;
}

const PlPassDef licm_pass = {
    .version = PL_VERSION,
    .name = "loop-invariant-code-motion",
    .summary = "Moves pure ops that do not depend on a loop out of it.",
    .is_local = true,
    .run = run_licm,
};
