// Who is asked to fold an op, and who builds its constants.
#pragma once

#include "fold/fold.h"

typedef struct Materializer {
    PlMaterializeFn build; // null declines everything
    void *user_data;
    bool is_built_in;
} Materializer;

struct FoldPlan {
    uint32_t registry_version;
    uint32_t ends[FOLD_BY_FALLBACK + 1]; // where the hooks of each source end
    Materializer materializer;
    const PlFoldHook *hooks[];
};

// A prefix is whole dot-separated parts of a name, or empty for every op. The hook is not copied.
void add_fallback(Str prefix, const PlFoldHook *hook);
// The empty prefix sets the context's default. The last one for a prefix counts.
void add_materializer(Str prefix, Materializer materializer);

const FoldPlan *fold_plan_create(OpInfo *info);

static inline const FoldPlan *fold_plan_of(OpInfo *info) {
    const FoldPlan *plan = atomic_load_explicit(&info->fold_plan, memory_order_acquire);
    if (LIKELY(plan && plan->registry_version == info->context->registry_version))
        return plan;
    return fold_plan_create(info);
}

static inline bool has_fold_hooks(OpInfo *info) {
    return fold_plan_of(info)->ends[FOLD_BY_FALLBACK] > 0;
}
