// The verifier's walk. It finds the error that MLIR finds first: an op, then the ops in its
// regions, then the isolated ones among those, then what the op asks of its regions, and dominance
// last.
#include "ir/verify/verify.h"

#include "ir/dominance.h"
#include "ir/escape.h"
#include "ir/memo.h"
#include "ir/parallel.h"
#include "ir/verify/dialect_attrs.h"
#include "ir/verify/sound_shapes.h"
#include "ir/verify/walk.h"
#include "ir/walk.h"
#include "support/stack.h"

enum { SHALLOW_DEPTH = 16 };

static bool verify_tree(Walk *walk, PlOp *op);

// Uses

// The isolated op that stands between the user and the block, if any.
static const PlOp *barrier_between(const PlOp *user, const PlBlock *block) {
    const PlOp *outer = user;
    while (outer && op_parent_region(outer) != block->region) {
        outer = op_parent(outer);
        if (outer && op_has(outer, PL_ISOLATED))
            return outer;
    }
    return NULL;
}

static NOINLINE bool distant_use_is_valid(const PlUse *use, const PlBlock *block) {
    return block && !barrier_between(use->owner, block) &&
           (value_dominates(use->value, use->owner) || !block_is_reachable(use->owner->block));
}

// In a deep nest, an op around the user that is not above the block: a short cut for the way up.
static NOINLINE PlOp *leap_towards(const Walk *walk, const PlBlock *block) {
    PlOp *beside = block && block->region ? map_get(&walk->open_ops, block->region) : NULL;
    return beside ? beside : walk->gate;
}

// Most values come from earlier in the user's block, or in one around it.
static ALWAYS_INLINE bool use_is_valid(const Walk *walk, const PlUse *use) {
    PlOp *definer = value_op(use->value);
    PlBlock *block = value_block(use->value);
    PlOp *user = use->owner;
    while (user->block != block) {
        if (block && user->block && block_is_known_to_dominate(block, user->block))
            return true;
        user = UNLIKELY(walk->gate) && user == use->owner ? leap_towards(walk, block)
                                                          : op_parent(user);
        if (!user || op_has(user, PL_ISOLATED))
            return distant_use_is_valid(use, block);
    }
    return (block && (!definer || op_is_before(definer, user))) || distant_use_is_valid(use, block);
}

static COLD bool report_bad_use(const PlUse *use) {
    PlOp *user = use->owner;
    PlBlock *block = value_block(use->value);
    const PlOp *barrier = block ? barrier_between(user, block) : NULL;
    if (barrier)
        op_error(user, "uses a value from outside '%s', which is isolated", op_name(barrier));
    else
        op_error(user, "uses operand #%u where its definition does not dominate it",
                 use_index(use));
    return note_at(value_location(use->value), "defined here");
}

// The operands of the root belong to the IR around it, which other threads may be changing.
static ALWAYS_INLINE bool check_uses(Walk *walk, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (UNLIKELY(!op_operand(op, i)))
            return op_error(op, "has no value for operand #%u", i);
        if (op != walk->root && UNLIKELY(!use_is_valid(walk, &op->operands[i])) && !walk->bad_use)
            walk->bad_use = &op->operands[i];
    }
    return true;
}

// One op

static NOINLINE bool verify_new_shape(SoundShape **slot, PlOp *op) {
    if (!verify_signature(op) || !verify_shape_traits(op))
        return false;
    shape_store(slot, op);
    return true;
}

static COLD bool verify_user_methods(PlOp *op) {
    InterfaceKeys keys = current_context()->interfaces.own_keys;
    for (uint32_t i = 0; i < keys.count; i++) {
        const void *methods = keys.items[i]->verify ? op_interface(op, keys.items[i]) : NULL;
        if (methods && !keys.items[i]->verify(op, methods))
            return false;
    }
    return true;
}

static ALWAYS_INLINE bool verify_by_definition(SoundShape **cache, PlOp *op) {
    const OpInfo *info = op->info;
    if (UNLIKELY(op->attributes) && !verify_dialect_attrs(op))
        return false;
    if (UNLIKELY(!info->is_registered))
        return true;
    SoundShape **slot = shape_slot(cache, op);
    bool has_other_traits = (info->traits & PL_SYMBOL) || op->region_count > 0 ||
                            op->successor_count > 0 || (op_has(op, PL_TERMINATOR) && op->next);
    return (shape_is(*slot, op) || verify_new_shape(slot, op)) &&
           (!has_other_traits || verify_other_traits(op)) &&
           (!info->def->verify || info->def->verify(op));
}

// The methods of an op with regions may read them, and so wait until those are verified.
static ALWAYS_INLINE bool verify_alone(SoundShape **cache, PlOp *op) {
    return verify_by_definition(cache, op) &&
           (LIKELY(!op->info->has_user_methods) || op->region_count > 0 || verify_user_methods(op));
}

static inline SoundShape **sound_shapes(void) {
    Worker *worker = current_worker();
    if (UNLIKELY(!worker->sound_shapes))
        worker->sound_shapes = memory_allocate_zeroed(sizeof(SoundShape *) << SOUND_SHAPE_BITS);
    return worker->sound_shapes;
}

bool verify_op_alone(PlOp *op) {
    return verify_alone(sound_shapes(), op);
}

// Blocks

static bool needs_terminator(const PlBlock *block) {
    const PlOp *owner = block_parent(block);
    return !region_has_one_block(block->region) ||
           (owner->info->is_registered && !op_has(owner, PL_NO_TERMINATOR));
}

static bool verify_block_end(PlBlock *block) {
    PlOp *last = block->last_op;
    if (!last)
        return !needs_terminator(block) ||
               op_error(block_parent(block), "has an empty block, which needs a terminator");
    for (uint32_t i = 0; i < last->successor_count; i++) {
        if (op_successor(last, i)->region != block->region)
            return op_error(last, "branches to a block of another region");
    }
    return op_has(last, PL_TERMINATOR) || !last->info->is_registered || !needs_terminator(block) ||
           op_error(last, "ends a block, but is no terminator");
}

static bool is_walked_apart(const PlOp *op) {
    return op_has(op, PL_ISOLATED) && op->region_count > 0;
}

static ALWAYS_INLINE bool verify_member(Walk *walk, SoundShape **cache, PlOp *op, Ops *isolated) {
    if (UNLIKELY(op->successor_count > 0 && op->next))
        return op_error(op, "has successors, so it must be the last op in its block");
    if (!check_uses(walk, op))
        return false;
    if (is_walked_apart(op)) {
        list_push(isolated, op);
        return true;
    }
    const PlOpDef *def = op->info->def;
    bool is_leaf = op->region_count == 0 && !def->verify_symbol_uses && !def->verify_regions;
    ScratchMark mark = scratch_mark();
    bool is_valid = is_leaf ? verify_alone(cache, op) : verify_tree(walk, op);
    scratch_release(mark);
    return is_valid;
}

bool verify_run(Walk *walk, PlBlock *block, PlOp *first, const PlOp *end, Ops *isolated) {
    SoundShape **cache = sound_shapes();
    for (PlOp *op = first; block; block = block->next, op = block ? block->first_op : NULL) {
        for (; op; op = op->next) {
            op_prefetch_after(op);
            if (op == end)
                return true;
            if (!verify_member(walk, cache, op, isolated))
                return false;
        }
        if (!verify_block_end(block))
            return false;
    }
    return true;
}

// Isolated ops

static bool run_walk(Walk *walk) {
    return verify_tree(walk, walk->root) && (!walk->bad_use || report_bad_use(walk->bad_use));
}

// What a user's verifier reads is not known, but Pleat's own look outside an isolated op only to
// check the uses of symbols.
static bool may_look_outside(const OpInfo *info) {
    return info->has_user_methods || (info->is_registered && !info->dialect->is_built_in);
}

// Finds the symbol users in an op that has not changed. Returns whether they are all that can have
// become invalid.
static bool gather_symbol_users(Walk *walk) {
    for (PlOp *op = walk->root; op; op = preorder_next(op, walk->root)) {
        if (may_look_outside(op->info)) {
            walk->symbol_users.count = 0;
            return false;
        }
        if (op->info->def->verify_symbol_uses)
            vec_push(&walk->symbol_users, op);
    }
    return true;
}

static bool run_nested_walk(void *walks, uint32_t index) {
    Walk *walk = &((Walk *)walks)[index];
    if (op_region(walk->root, 0)->is_unread)
        return verify_op_alone(walk->root);
    bool is_unchanged = walk->since && !op_has_changed_since(walk->root, walk->since);
    return (is_unchanged && gather_symbol_users(walk)) || run_walk(walk);
}

static bool verify_isolated(Walk *walk, PlOp *parent, Ops isolated) {
    Walk *walks = SCRATCH(Walk, isolated.count);
    for (uint32_t i = 0; i < isolated.count; i++)
        walks[i] =
            (Walk){isolated.items[i], walk->depth, .enters_isolated = true, .since = walk->since};
    if (isolated.count > 1)
        prepare_for_parallel_work(OPS(parent));
    bool is_valid = parallel_for(isolated.count, run_nested_walk, walks);
    for (uint32_t i = 0; i < isolated.count; i++)
        take_symbol_users(walk, &walks[i]);
    return is_valid;
}

// Ops

static bool verify_regions(Walk *walk, PlOp *op) {
    if (walk->depth == DEEPEST_NESTING)
        return op_error(op, "is nested deeper than the limit of %d regions", DEEPEST_NESTING);
    if (walk->depth >= current_context()->affordable_depth || stack_is_low())
        return op_error(op, "cannot be verified: " STACK_IS_TOO_SMALL);
    Ops isolated = {0};
    walk->depth++;
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlBlock *entry = op_body(op, i);
        if (!entry)
            continue;
        if (!value_is_unused(&entry->label))
            return op_error(op, "has a branch to the entry block of region #%u", i);
        bool is_known_valid = op == walk->root && verify_in_parallel(walk, op_region(op, i));
        if (!is_known_valid && !verify_run(walk, entry, entry->first_op, NULL, &isolated))
            return false;
    }
    bool is_valid =
        isolated.count == 0 || !walk->enters_isolated || verify_isolated(walk, op, isolated);
    walk->depth--;
    return is_valid;
}

static bool verify_symbol_users(Walk *walk, uint32_t first) {
    for (uint32_t i = first; i < walk->symbol_users.count; i++) {
        PlOp *user = walk->symbol_users.items[i];
        ScratchMark mark = scratch_mark();
        bool is_valid = user->info->def->verify_symbol_uses(user);
        scratch_release(mark);
        if (!is_valid)
            return false;
    }
    walk->symbol_users.count = first;
    return true;
}

static NOINLINE bool verify_deep_regions(Walk *walk, PlOp *op) {
    PlOp *outer_gate = walk->gate;
    walk->gate = outer_gate ? outer_gate : op;
    walk->open_ops.is_lasting = true;
    map_put(&walk->open_ops, op_parent_region(op), op);
    bool is_valid = verify_regions(walk, op);
    map_remove(&walk->open_ops, op_parent_region(op));
    walk->gate = outer_gate;
    if (!outer_gate)
        map_free(&walk->open_ops);
    return is_valid;
}

static bool verify_inside(Walk *walk, PlOp *op) {
    const PlOpDef *def = op->info->def;
    uint32_t first_user = walk->symbol_users.count;
    bool is_deep = walk->depth >= SHALLOW_DEPTH && op != walk->root;
    return (is_deep ? verify_deep_regions(walk, op) : verify_regions(walk, op)) &&
           verify_region_traits(op) && (!def->verify_regions || def->verify_regions(op)) &&
           (!def->flows || verify_flows(op)) &&
           (!op->info->has_user_methods || verify_user_methods(op)) &&
           (!op_has(op, PL_SYMBOL_TABLE) || verify_symbol_users(walk, first_user));
}

static bool verify_tree(Walk *walk, PlOp *op) {
    const PlOpDef *def = op->info->def;
    ScratchMark mark = scratch_mark();
    bool is_valid = verify_op_alone(op);
    if (def->verify_symbol_uses)
        vec_push(&walk->symbol_users, op);
    if (is_valid && (op->region_count > 0 || def->verify_regions))
        is_valid = verify_inside(walk, op);
    scratch_release(mark);
    return is_valid;
}

static bool verify_from(Walk walk) {
    PlOp *root = walk.root;
    uint32_t mark = diagnostics_mark();
    memo_forget(NULL);
    bool is_valid = check_uses(&walk, root) && run_walk(&walk) &&
                    (!op_enclosing_with(root, PL_SYMBOL_TABLE) || verify_symbol_users(&walk, 0));
    vec_free(&walk.symbol_users);
    unwind_if_exhausted();
    if (!is_valid && !diagnostics_have_error_since(mark))
        op_error(root, "holds an op whose verifier failed without a message");
    return is_valid;
}

bool verify_op(PlOp *op) {
    return verify_from((Walk){op, .enters_isolated = true});
}

bool verify_op_changed_since(PlOp *op, Stamp stamp) {
    return verify_from((Walk){op, .enters_isolated = true, .since = stamp});
}

bool verify_op_outside_isolated(PlOp *op) {
    return verify_from((Walk){op});
}

// A journal can wind the count back, and a task's count starts anew with each job.
void verify_note_valid(const PlOp *op) {
    Worker *worker = current_worker();
    worker->valid_op = worker->journal || worker->is_in_task ? NULL : op;
    worker->valid_at = worker->change_count;
}

bool op_is_noted_valid(const PlOp *op) {
    const Worker *worker = current_worker();
    return worker->valid_op == op && worker->valid_at == worker->change_count;
}

bool verify_op_if_changed(PlOp *op) {
    if (op_is_noted_valid(op))
        return true;
    if (!verify_op(op))
        return false;
    if (!op_has_escaping_values(op))
        verify_note_valid(op);
    return true;
}
