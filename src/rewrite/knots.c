#include "rewrite/knots.h"

#include "ir/dominance.h"

static bool is_built_in(const PlOp *op) {
    return op->info->is_registered && op->info->dialect->is_built_in;
}

static bool has_early_use(PlBlock *block) {
    FOR_EACH_OP (op, block) {
        if (is_built_in(op) && op_is_used_early(op))
            return true;
    }
    return false;
}

// The ops beside `op` that use it, or hold one that does, once for each use.
static Ops built_in_users(PlOp *op) {
    Ops users = {0};
    for (uint32_t i = 0; is_built_in(op) && i < op->result_count; i++) {
        FOR_EACH_USE (use, op_result(op, i)) {
            PlOp *user = op_ancestor_in_block(use->owner, op->block);
            if (user && is_built_in(user))
                list_push(&users, user);
        }
    }
    return users;
}

// Maps each op to the number of its uses of other ops.
static Map count_dependencies(PlBlock *block) {
    Map counts = {0};
    FOR_EACH_OP (op, block) {
        Ops users = built_in_users(op);
        for (uint32_t i = 0; i < users.count; i++)
            map_entry(&counts, users.items[i])->number++;
    }
    return counts;
}

// A topological sort, which leaves the knots over.
static Map ops_left_unsorted(PlBlock *block) {
    Map waiting = count_dependencies(block);
    Ops ready = {0};
    FOR_EACH_OP (op, block) {
        if (!map_contains(&waiting, op))
            list_push(&ready, op);
    }
    while (ready.count > 0) {
        Ops users = built_in_users(vec_pop(&ready));
        for (uint32_t i = 0; i < users.count; i++) {
            if (--map_find(&waiting, users.items[i])->number > 0)
                continue;
            map_remove(&waiting, users.items[i]);
            list_push(&ready, users.items[i]);
        }
    }
    return waiting;
}

void find_knots(PlRegion *region, Map *knotted) {
    if (region_is_ordered(region) || !has_early_use(region->first_block))
        return;
    ScratchMark mark = scratch_mark();
    Map unsorted = ops_left_unsorted(region->first_block);
    FOR_EACH_OP (op, region->first_block) {
        if (map_contains(&unsorted, op))
            map_add(knotted, op);
    }
    scratch_release(mark);
}

bool op_touches_knot(const PlOp *op, const Map *knotted) {
    bool touches = map_contains(knotted, op);
    for (uint32_t i = 0; i < op->operand_count && !touches; i++) {
        const PlOp *definer = value_op(op_operand(op, i));
        touches = definer && map_contains(knotted, definer);
    }
    return touches && is_built_in(op);
}
