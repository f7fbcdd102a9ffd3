#include "rewrite/cycles.h"

#include "ir/dominance.h"

static bool has_early_use(PlBlock *block) {
    FOR_EACH_OP (op, block) {
        if (op_has(op, PL_ACYCLIC) && op_is_used_early(op))
            return true;
    }
    return false;
}

// The ops beside `op` that use it, or hold one that does, once for each use.
static Ops acyclic_users(PlOp *op) {
    Ops users = {0};
    for (uint32_t i = 0; op_has(op, PL_ACYCLIC) && i < op->result_count; i++) {
        FOR_EACH_USE (use, op_result(op, i)) {
            PlOp *user = op_ancestor_in_block(use->owner, op->block);
            if (user && op_has(user, PL_ACYCLIC))
                list_push(&users, user);
        }
    }
    return users;
}

// Maps each op to the number of its uses of other ops.
static Map count_dependencies(PlBlock *block) {
    Map counts = {0};
    FOR_EACH_OP (op, block) {
        Ops users = acyclic_users(op);
        for (uint32_t i = 0; i < users.count; i++)
            map_entry(&counts, users.items[i])->number++;
    }
    return counts;
}

// A topological sort, which leaves the cycles over.
static Map ops_left_unsorted(PlBlock *block) {
    Map waiting = count_dependencies(block);
    Ops ready = {0};
    FOR_EACH_OP (op, block) {
        if (!map_contains(&waiting, op))
            list_push(&ready, op);
    }
    while (ready.count > 0) {
        Ops users = acyclic_users(vec_pop(&ready));
        for (uint32_t i = 0; i < users.count; i++) {
            if (--map_find(&waiting, users.items[i])->number > 0)
                continue;
            map_remove(&waiting, users.items[i]);
            list_push(&ready, users.items[i]);
        }
    }
    return waiting;
}

void find_cycles(PlRegion *region, Map *on_cycles) {
    if (region_is_ordered(region) || !has_early_use(region->first_block))
        return;
    ScratchMark mark = scratch_mark();
    Map unsorted = ops_left_unsorted(region->first_block);
    FOR_EACH_OP (op, region->first_block) {
        if (map_contains(&unsorted, op))
            map_add(on_cycles, op);
    }
    scratch_release(mark);
}

bool op_touches_cycle(const PlOp *op, const Map *on_cycles) {
    bool touches = map_contains(on_cycles, op);
    for (uint32_t i = 0; i < op->operand_count && !touches; i++) {
        const PlOp *definer = value_op(op_operand(op, i));
        touches = definer && map_contains(on_cycles, definer);
    }
    return touches && op_has(op, PL_ACYCLIC);
}
