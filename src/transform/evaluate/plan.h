// The plan of --evaluate-constants for the inside of one op: the ops that need only constants, and
// the values that they use and give. It says which of those values become constants.
#pragma once

#include "evaluate/run.h"

// A constant of at most this many bytes never counts as growth.
enum { SMALL_CONSTANT = 256 };

typedef struct Bounds {
    double growth; // negative for none
    int64_t steps;
} Bounds;

typedef enum Verdict {
    VERDICT_NONE,
    VERDICT_TOO_LARGE,   // max-growth keeps its op
    VERDICT_NO_CONSTANT, // others may use its datum, but it cannot be or need not be a constant
    VERDICT_UNKNOWN,     // it has no datum
} Verdict;

// A constant of the IR, or the result of a task.
typedef struct Known {
    PlValue *value;
    PlAttr *source; // the constant, or null for a result
    Datum datum;
    Verdict verdict;
    // The bytes of its constant, which are an estimate until it is computed, and of the constants
    // that it is computed from.
    uint64_t size, source_size;
    bool is_measured;
    bool is_inspected; // each element has been looked at
    // For VERDICT_TOO_LARGE: the bytes that were compared.
    uint64_t size_if_folded, size_now;
    PlAttr *resource; // one that it is computed from, which it holds; or null

    uint32_t task_uses;
    bool has_other_use;
    // Some op that stays uses it.
    bool is_wanted;
    // Its uses by tasks that have yet to run.
    uint32_t pending_uses;
} Known;

typedef struct PlanTask {
    PlOp *op;
    Range inputs; // of the plan's: each use by the op, or by one in it, of a value from outside
    uint32_t first_result;
    // The constants that it reads from inside itself, its callees and globals.
    uint64_t inner_size;
    bool is_opaque; // nothing can be said of those before it has run
    bool must_run, has_run, has_failed;
} PlanTask;

typedef struct Plan {
    Bounds bounds;
    VEC(Known) knowns;
    VEC(PlanTask) tasks; // each after those whose results it uses
    VEC(uint32_t) inputs;
    Map numbers; // value -> its index in `knowns`
} Plan;

// Does not look into tasks, nor into isolated ops, which it appends to `isolated`. The ops in
// `excluded` are no tasks.
Plan plan_create(PlOp *root, Bounds bounds, const Map *excluded, Ops *isolated);
void plan_free(Plan *plan);

static inline Known *task_input(const Plan *plan, const PlanTask *task, uint32_t index) {
    return &plan->knowns.items[plan->inputs.items[task->inputs.start + index]];
}

static inline Known *task_result(const Plan *plan, const PlanTask *task, uint32_t index) {
    return &plan->knowns.items[task->first_result + index];
}

static inline bool becomes_constant(const Known *known) {
    return known->is_wanted && !known->source && known->verdict == VERDICT_NONE;
}

void known_set_resource(Known *known, PlAttr *resource);
// Whether the op is still needed once the plan is carried out.
bool task_stays(const Plan *plan, const PlanTask *task);
// The bytes of a constant of this type that is no splat, or 0 if the type does not tell.
uint64_t size_by_type(PlType *type);

// growth.c

bool exceeds_growth(Bounds bounds, uint64_t size, uint64_t source_size);
// Sets `is_wanted`, and gives verdicts until what is left is within the bound on growth.
void plan_bound_growth(Plan *plan);
