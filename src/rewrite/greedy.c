// The order in which ops are visited is MLIR's, since it shows in the results. The exceptions are
// ops that are very wide or very far out: a visit after each change would take quadratic time.
#include "rewrite/greedy.h"

#include "fold/explain.h"
#include "ir/effects.h"
#include "ir/placement.h"
#include "ir/walk.h"
#include "rewrite/cycles.h"
#include "rewrite/simplify.h"
#include "rewrite/worklist.h"

// With no limit of the caller's, an iteration still ends when its rules go round in a circle.
enum { REWRITES_PER_OP = 100, LEAST_REWRITES = 100000 };

enum { MOST_PROMPT_PARTS = 128, MOST_PROMPT_ANCESTORS = 24 };

typedef struct Driver {
    const GreedyOptions *options;
    PlOp *root;
    Worklist worklist;
    Listener listener;
    PlFolder folder; // for filling the worklist
    Map plans;       // OpInfo -> PatternPlan, for a list of the caller's
    VEC(PatternPlan *) owned_plans;
    Map on_cycles;        // see cycles.h
    bool may_have_cycles; // in some region
    bool has_failed;
    bool is_circling;
    PlOp *last_keeper;       // what kept the last op with regions alive
    Map kept;                // the ops around it that it keeps, if they are many
    const PlOp *last_folded; // in place
    uint32_t folds_in_place; // of that op, in a row
} Driver;

GreedyOptions greedy_defaults(const PlPattern *const *patterns) {
    return (GreedyOptions){
        .patterns = patterns,
        .is_lowering = true,
        .regions = SIMPLIFY_REGIONS_AND_MERGE,
        .max_iterations = DEFAULT_GREEDY_ITERATIONS,
        .max_rewrites = NO_LIMIT,
    };
}

// Listening

static inline void note_regions(Driver *driver, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++)
        driver->may_have_cycles |= region_may_have_cycles(op_region(op, i));
}

static inline bool is_wide(const PlOp *op) {
    return op->operand_count + op->result_count + op->region_count + op->successor_count >
           MOST_PROMPT_PARTS;
}

// Whether it is inside the root, and in nothing that is being erased. One that waits is.
static inline bool is_in_reach(const Driver *driver, const PlOp *op) {
    for (uint32_t distance = 0; op != driver->root; op = op_parent(op)) {
        if (!op || worklist_has_erased(&driver->worklist, op))
            return false;
        if (UNLIKELY(distance++ > MOST_PROMPT_ANCESTORS) &&
            map_contains(&driver->worklist.postponed_set, op))
            return true;
    }
    return true;
}

// A change in a region may let the ops around it simplify too. A far one that waits already will
// do for those beyond it, which hear of it if it changes.
static ALWAYS_INLINE void revisit(Driver *driver, PlOp *op) {
    if (!is_in_reach(driver, op))
        return;
    for (uint32_t distance = 0; op && op != driver->root; op = op_parent(op)) {
        bool is_near = distance++ <= MOST_PROMPT_ANCESTORS;
        if (LIKELY(is_near && !is_wide(op)))
            worklist_push(&driver->worklist, op);
        else if (!worklist_postpone(&driver->worklist, op) && !is_near)
            return;
    }
}

static void set_keeper(Driver *driver, PlOp *keeper) {
    driver->last_keeper = keeper;
    if (UNLIKELY(driver->kept.count > 0))
        map_free(&driver->kept);
}

static void on_modified(PlOp *op, void *driver) {
    revisit(driver, op);
}

static void on_inserted(PlOp *op, void *data) {
    Driver *driver = data;
    // In a side table, the mark may be that of an erased op at the same address.
    if (worklist_has_erased(&driver->worklist, op))
        mark_set(&driver->worklist.marks, &op->scratch, 0);
    if (UNLIKELY(driver->kept.count > 0) && map_contains(&driver->kept, op))
        set_keeper(driver, NULL);
    note_regions(driver, op);
    driver->may_have_cycles |= op->block->previous || op->block->next;
    revisit(driver, op);
}

static bool has_one_other_user_at_most(const PlValue *value, const PlOp *user) {
    enum { MOST_USES_SEEN = 16 };
    const PlOp *other = NULL;
    uint32_t count = 0;
    FOR_EACH_USE (use, value) {
        if (++count > MOST_USES_SEEN || (other && use->owner != other && use->owner != user))
            return false;
        other = use->owner == user ? other : use->owner;
    }
    return true;
}

// What loses its last user is dead, and what keeps one user may now match a pattern.
static void on_erased(PlOp *op, void *data) {
    Driver *driver = data;
    worklist_erase(&driver->worklist, op);
    if (UNLIKELY(driver->on_cycles.count > 0))
        map_remove(&driver->on_cycles, op);
    if (op == driver->last_keeper)
        set_keeper(driver, NULL);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        if (operand && value_op(operand) && has_one_other_user_at_most(operand, op))
            revisit(driver, value_op(operand));
    }
}

// Filling the worklist

static void seed_regions(Driver *driver, PlOp *op) {
    note_regions(driver, op);
    for (uint32_t i = 0; driver->may_have_cycles && i < op->region_count; i++)
        find_cycles(op_region(op, i), &driver->on_cycles);
}

// Returns whether the op is still there.
static inline bool seed_op(Driver *driver, PlOp *op) {
    if (op->region_count > 0)
        seed_regions(driver, op);
    return !op_has(op, PL_CONSTANT_LIKE) || folder_adopt(&driver->folder, op) == op;
}

static void seed_worklist(Driver *driver) {
    PlOp *root = driver->root;
    folder_start_walk(&driver->folder);
    worklist_clear(&driver->worklist);
    driver->may_have_cycles = false;
    map_free(&driver->on_cycles);
    driver->on_cycles = LASTING_MAP;
    seed_regions(driver, root);
    if (driver->options->top_down) {
        for (PlOp *op = op_first_nested(root), *next; op; op = next) {
            next = preorder_next(op, root);
            if (seed_op(driver, op))
                worklist_enqueue(&driver->worklist, op);
        }
    } else {
        for (PlOp *op = postorder_first(root), *next; op != root; op = next) {
            next = postorder_next(op, root);
            if (seed_op(driver, op))
                on_inserted(op, driver);
        }
    }
}

// Visiting one op

static const PatternPlan *plan_for(Driver *driver, OpInfo *info) {
    if (!driver->options->patterns)
        return canonical_patterns(info);
    MapEntry *entry = map_entry(&driver->plans, info);
    if (!entry->pointer) {
        entry->pointer =
            pattern_plan_select(driver->options->patterns, info, driver->options->adds_canonical);
        vec_push(&driver->owned_plans, entry->pointer);
    }
    return entry->pointer;
}

static bool try_patterns(Driver *driver, PlOp *op) {
    const GreedyOptions *options = driver->options;
    if (UNLIKELY(driver->on_cycles.count > 0) && op_touches_cycle(op, &driver->on_cycles))
        return false;
    const PatternPlan *plan = plan_for(driver, op->info);
    uint32_t diagnostics = diagnostics_mark();
    for (uint32_t i = 0; i < plan->count; i++) {
        const PlPattern *pattern = plan->patterns[i];
        if ((!options->filter || options->filter(pattern, options->filter_data)) &&
            pattern_apply(pattern, op, options->is_lowering))
            return true;
        // A pattern that has failed may have left the op invalid, or erased it.
        if (UNLIKELY(diagnostics_mark() != diagnostics) &&
            diagnostics_have_error_since(diagnostics))
            break;
    }
    return false;
}

static bool try_folding(Driver *driver, PlOp *op) {
    if (op == driver->last_folded && driver->folds_in_place == MOST_FOLDS_IN_PLACE)
        return false;
    const PlFoldHook *hook = NULL;
    FoldProgress progress = fold_and_apply(NULL, op, !driver->options->is_lowering, &hook);
    if (progress == FOLDED_IN_PLACE) {
        driver->folds_in_place = op == driver->last_folded ? driver->folds_in_place + 1 : 1;
        driver->last_folded = op;
        if (driver->folds_in_place == MOST_FOLDS_IN_PLACE)
            report_unsettled(op, hook);
    } else if (progress == FOLDED_AWAY) {
        driver->last_folded = NULL;
    }
    return progress != FOLDED_NOTHING;
}

// In a deep nest, even the way up from the keeper is too long to go at each visit.
static void note_kept(Driver *driver, PlOp *op) {
    PlOp *inner = driver->last_keeper;
    for (uint32_t distance = 0; inner != op && distance < MOST_PROMPT_ANCESTORS; distance++)
        inner = op_parent(inner);
    if (LIKELY(inner == op))
        return;
    inner = driver->last_keeper;
    do {
        map_add(&driver->kept, inner);
        inner = op_parent(inner);
    } while (inner != driver->root && op_has(inner, PL_RECURSIVE_EFFECTS));
}

// A loop is visited after each change in it, and may not be searched for its store each time.
static inline bool is_dead(Driver *driver, PlOp *op) {
    if (op->region_count == 0)
        return op_is_dead(op);
    if (!op_may_be_dead(op))
        return false;
    PlOp *keeper = driver->last_keeper;
    if (UNLIKELY(driver->kept.count > 0) && map_contains(&driver->kept, op) &&
        op_kept_alive_by(keeper, keeper) == keeper)
        return false;
    keeper = op_kept_alive_by(op, keeper);
    set_keeper(driver, keeper);
    if (keeper)
        note_kept(driver, op);
    return !keeper;
}

typedef enum Visit { VISIT_NOTHING, VISIT_SIMPLIFIED, VISIT_REWRITTEN } Visit;

static inline Visit visit(Driver *driver, PlOp *op) {
    if (!op->block)
        return VISIT_NOTHING;
    if (is_dead(driver, op)) {
        op_erase(op);
        return VISIT_SIMPLIFIED;
    }
    if (!op_has(op, PL_CONSTANT_LIKE) && try_folding(driver, op))
        return VISIT_SIMPLIFIED;
    return try_patterns(driver, op) ? VISIT_REWRITTEN : VISIT_NOTHING;
}

// Iterating

static bool drain_worklist(Driver *driver) {
    uint64_t most_steps = (uint64_t)driver->worklist.ops.count * REWRITES_PER_OP + LEAST_REWRITES;
    int64_t rewrites_left = driver->options->max_rewrites;
    uint64_t steps = 0;
    uint32_t constants = constants_mark();
    while (rewrites_left != 0) {
        PlOp *op = worklist_pop(&driver->worklist);
        if (!op && worklist_resume(&driver->worklist))
            continue;
        if (!op)
            break;
        ScratchMark scratch = scratch_mark();
        uint32_t diagnostics = diagnostics_mark();
        Visit outcome = visit(driver, op);
        scratch_release(scratch);
        constants_drain(constants);
        if (outcome == VISIT_NOTHING && diagnostics_mark() == diagnostics)
            continue;
        steps += outcome != VISIT_NOTHING;
        rewrites_left -= outcome == VISIT_REWRITTEN;
        driver->has_failed = diagnostics_have_error_since(diagnostics);
        driver->is_circling = steps > most_steps;
        if (driver->has_failed || driver->is_circling)
            break;
    }
    return steps > 0;
}

// Simplifying regions leaves no unreachable block, and, unless it merges, nothing for a second try.
static bool iterate(Driver *driver, bool is_first) {
    RegionSimplification level = driver->options->regions;
    bool was_simplified = !is_first && level != SIMPLIFY_NO_REGIONS;
    ScratchMark mark = scratch_mark();
    driver->last_folded = NULL;
    listener_push(&driver->listener);
    seed_worklist(driver);
    bool has_changed =
        driver->may_have_cycles && !was_simplified && erase_unreachable_blocks(driver->root);
    has_changed |= drain_worklist(driver);
    listener_pop(&driver->listener);
    set_keeper(driver, NULL);
    bool merges = level == SIMPLIFY_REGIONS_AND_MERGE;
    if (level != SIMPLIFY_NO_REGIONS && driver->may_have_cycles && !driver->has_failed &&
        (has_changed || !was_simplified || merges))
        has_changed |= simplify_regions(driver->root, &driver->worklist.marks, merges);
    scratch_release(mark);
    return has_changed;
}

GreedyResult apply_patterns_greedily(PlOp *root, const GreedyOptions *options) {
    Driver driver = {options,
                     root,
                     worklist_begin(),
                     .folder = {.is_for_one_walk = true, .regions_stay = true},
                     .plans = LASTING_MAP,
                     .on_cycles = LASTING_MAP,
                     .kept = LASTING_MAP};
    driver.listener.calls = (PlListener){PL_VERSION, on_inserted, on_modified, on_erased, &driver};
    uint64_t change_count = current_worker()->change_count;
    bool has_changed = true;
    for (int64_t left = options->max_iterations;
         has_changed && left != 0 && !driver.has_failed && !driver.is_circling; left--)
        has_changed = iterate(&driver, left == options->max_iterations);
    if (driver.is_circling && current_context()->options.check_folds)
        driver.has_failed = !op_error(root, "holds ops whose folds and patterns never settle");

    for (uint32_t i = 0; i < driver.owned_plans.count; i++)
        pattern_plan_free(driver.owned_plans.items[i]);
    vec_free(&driver.owned_plans);
    map_free(&driver.plans);
    map_free(&driver.on_cycles);
    folder_clear(&driver.folder);
    worklist_end(&driver.worklist);
    if (driver.has_failed)
        return GREEDY_FAILED;
    // A canonical pattern sees to this as the driver goes.
    if (options->patterns && current_worker()->change_count != change_count)
        settle_affine_inputs(root);
    return has_changed ? GREEDY_GAVE_UP : GREEDY_CONVERGED;
}
