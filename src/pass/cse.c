// Common subexpression elimination: an op gives way to an equivalent one that dominates it.
//
// An op that reads memory does so only to one in its block with no write between them. Each block
// counts its writes as it is walked, so that takes no search.
#include "ir/change.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/equivalence.h"
#include "ir/placement.h"
#include "ir/walk.h"
#include "pass/pass.h"
#include "support/stack.h"

typedef struct Known {
    PlOp *op;
    uint32_t hash;
    uint32_t older;  // the index of the next in its bucket, plus one
    uint32_t writes; // in its block before it
} Known;

// The known ops are a stack, which is cut back when a scope ends.
typedef struct Cse {
    VEC(Known) known;
    VEC(uint32_t) buckets; // the index of the newest in each, plus one
    uint32_t floor;        // those below it are outside an isolated op
    VEC(PlOp *) doomed;    // inner ones first
    const PlOp *last_kept; // the last op with regions that its effects have kept alive
} Cse;

// The table

static uint32_t *bucket_of(const Cse *cse, uint32_t hash) {
    return &cse->buckets.items[hash & (cse->buckets.count - 1)];
}

static void link_known(Cse *cse, uint32_t index) {
    Known *known = &cse->known.items[index];
    known->older = *bucket_of(cse, known->hash);
    *bucket_of(cse, known->hash) = index + 1;
}

static void resize_buckets(Cse *cse, uint32_t count) {
    vec_free(&cse->buckets);
    vec_reserve(&cse->buckets, count);
    cse->buckets.count = count;
    memset(cse->buckets.items, 0, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < cse->known.count; i++)
        link_known(cse, i);
}

static void remember(Cse *cse, Known known) {
    if (cse->known.count == cse->buckets.count / 2)
        resize_buckets(cse, cse->buckets.count * 4);
    vec_push(&cse->known, known);
    link_known(cse, cse->known.count - 1);
}

static void forget_down_to(Cse *cse, uint32_t count) {
    while (cse->known.count > count) {
        Known known = vec_pop(&cse->known);
        *bucket_of(cse, known.hash) = known.older;
    }
}

static bool can_stand_for(PlOp *known, PlOp *op) {
    bool is_bound = op_is_bound_to_parent(op) || op_is_bound_to_parent(known);
    return (!is_bound || op_parent_region(known) == op_parent_region(op)) &&
           ops_are_equivalent(known, op);
}

static Known *find_equivalent(const Cse *cse, PlOp *op, uint32_t hash) {
    for (uint32_t i = *bucket_of(cse, hash); i > cse->floor; i = cse->known.items[i - 1].older) {
        Known *known = &cse->known.items[i - 1];
        if (known->hash == hash && can_stand_for(known->op, op))
            return known;
    }
    return NULL;
}

// Ops

// In a graph region a known op may use a later one, and must keep the operands that it is known by.
static void replace_uses_by_unknown_ops(const Cse *cse, PlValue *from, PlValue *to) {
    for (PlUse *use = from->first_use, *next; use; use = next) {
        next = use->next;
        if (!find_equivalent(cse, use->owner, (uint32_t)op_hash(use->owner)))
            op_set_operand(use->owner, use_index(use), to);
    }
}

static void give_way(Cse *cse, PlOp *op, PlOp *earlier) {
    bool is_ordered = region_is_ordered(op_parent_region(op));
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (is_ordered)
            value_replace_uses(op_result(op, i), op_result(earlier, i));
        else
            replace_uses_by_unknown_ops(cse, op_result(op, i), op_result(earlier, i));
    }
    if (op_is_unused(op))
        vec_push(&cse->doomed, op);
    if (earlier->location == PL_UNKNOWN_LOCATION)
        op_set_location(earlier, op->location);
}

static bool has_many_blocks(PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_region(op, i)->first_block != op_region(op, i)->last_block)
            return true;
    }
    return false;
}

// What keeps an op alive keeps the one around it too, so a nest is not searched at each level.
static inline bool is_dead(Cse *cse, PlOp *op) {
    if (op->region_count == 0 || op_has(op, PL_SYMBOL) || op_has(op, PL_TERMINATOR) ||
        !op_may_be_dead(op))
        return op_is_dead(op);
    bool holds_kept =
        cse->last_kept && op_parent(cse->last_kept) == op && op_has(op, PL_RECURSIVE_EFFECTS);
    if (!holds_kept && op_would_be_dead(op))
        return true;
    cse->last_kept = op;
    return false;
}

static void simplify_op(Cse *cse, PlOp *op, uint32_t effects, uint32_t writes) {
    if (is_dead(cse, op)) {
        vec_push(&cse->doomed, op);
        return;
    }
    if ((effects & ~(uint32_t)PL_EFFECT_READ) || op_has(op, PL_TERMINATOR) || has_many_blocks(op))
        return;
    Known fresh = {op, (uint32_t)op_hash(op), .writes = writes};
    Known *known = find_equivalent(cse, op, fresh.hash);
    bool is_beside = known && known->op->block == op->block;
    if (known && (!effects || (is_beside && known->writes == writes))) {
        give_way(cse, op, known->op);
    } else if (is_beside) {
        known->op = op;
        known->writes = writes;
    } else {
        remember(cse, fresh);
    }
}

// Walking. Each of these returns the effects of the ops that it has walked.

static uint32_t simplify_regions_of(Cse *cse, PlOp *op);

static uint32_t simplify_block(Cse *cse, PlBlock *block) {
    uint32_t all_effects = 0;
    uint32_t writes = 0;
    WALK_OPS (op, block) {
        uint32_t nested = op->region_count > 0 ? simplify_regions_of(cse, op) : 0;
        uint32_t effects =
            op_own_effect_kinds(op) | (op_has(op, PL_RECURSIVE_EFFECTS) ? nested : 0);
        simplify_op(cse, op, effects, writes);
        writes += (effects & PL_EFFECT_WRITE) != 0;
        all_effects |= effects;
    }
    return all_effects;
}

static uint32_t effects_of_block(const PlBlock *block) {
    uint32_t effects = 0;
    FOR_EACH_OP (op, block)
        effects |= op_effect_kinds(op);
    return effects;
}

// A block's `tree_entry` is its place in a walk of the dominator tree, from 1.
static uint32_t simplify_dominator_tree(Cse *cse, PlRegion *region) {
    region_compute_dominance(region);
    uint32_t effects = 0;
    uint32_t count = region->first_block->tree_exit;
    PlBlock **walk = SCRATCH(PlBlock *, count + 1);
    uint32_t *known_after = SCRATCH(uint32_t, count + 1);
    FOR_EACH_BLOCK (block, region) {
        walk[block->tree_entry] = block;
        effects |= block->tree_entry ? 0 : effects_of_block(block);
    }
    for (uint32_t i = 1; i <= count; i++) {
        if (walk[i]->immediate_dominator)
            forget_down_to(cse, known_after[walk[i]->immediate_dominator->tree_entry]);
        effects |= simplify_block(cse, walk[i]);
        known_after[i] = cse->known.count;
    }
    return effects;
}

static uint32_t simplify_regions_of(Cse *cse, PlOp *op) {
    stack_check();
    uint32_t effects = 0;
    uint32_t outer_count = cse->known.count;
    uint32_t outer_floor = cse->floor;
    if (op_has(op, PL_ISOLATED) || !op->info->is_registered)
        cse->floor = outer_count;
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlRegion *region = op_region(op, i);
        ScratchMark mark = scratch_mark();
        if (region_has_one_block(region))
            effects |= simplify_block(cse, region->first_block);
        else if (region->first_block)
            effects |= simplify_dominator_tree(cse, region);
        scratch_release(mark);
        forget_down_to(cse, outer_count);
    }
    cse->floor = outer_floor;
    return effects;
}

static bool run_cse(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    enum { FIRST_BUCKET_COUNT = 128 };
    Cse cse = {0};
    resize_buckets(&cse, FIRST_BUCKET_COUNT);
    simplify_regions_of(&cse, root);
    for (uint32_t i = 0; i < cse.doomed.count; i++)
        op_erase(cse.doomed.items[i]);
    vec_free(&cse.doomed);
    vec_free(&cse.buckets);
    vec_free(&cse.known);
    return true;
}

const PlPassDef cse_pass = {
    .version = PL_VERSION,
    .name = "cse",
    .summary = "Replaces each op with an equivalent one that dominates it.",
    .is_local = true,
    .run = run_cse,
};
