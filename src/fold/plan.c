#include "fold/plan.h"

#include "fold/traits.h"

// Either a fallback or a materializer.
typedef struct Registration {
    Str prefix;
    const PlFoldHook *fallback;
    Materializer materializer;
} Registration;

struct FoldRegistry {
    VEC(Registration) list;
};

typedef LIST(const PlFoldHook *) Hooks;

static void add_registration(Registration registration) {
    PlContext *context = current_context();
    if (!context->folds)
        context->folds = NEW(FoldRegistry);
    registration.prefix = attr_string(registration.prefix)->string;
    vec_push(&context->folds->list, registration);
    context->registry_version++;
}

void add_fallback(Str prefix, const PlFoldHook *hook) {
    add_registration((Registration){prefix, .fallback = hook});
}

void add_materializer(Str prefix, Materializer materializer) {
    add_registration((Registration){prefix, .materializer = materializer});
}

static void add_hooks(Hooks *hooks, const PlFoldHook *const *more) {
    for (; more && *more; more++)
        list_push(hooks, *more);
}

// Adds the prefix's fallbacks, and takes its materializer unless a longer prefix had one.
static void consult_prefix(const OpInfo *info, Str prefix, Hooks *hooks, Materializer *chosen) {
    const FoldRegistry *registry = current_context()->folds;
    Materializer materializer = {0};
    if (info->dialect && str_equal(info->dialect->name, prefix))
        materializer = (Materializer){info->dialect->def->materialize,
                                      info->dialect->def->user_data, info->dialect->is_built_in};
    for (uint32_t i = 0; registry && i < registry->list.count; i++) {
        const Registration *registration = &registry->list.items[i];
        if (!str_equal(registration->prefix, prefix))
            continue;
        if (registration->fallback)
            list_push(hooks, registration->fallback);
        else
            materializer = registration->materializer;
    }
    if (!chosen->build)
        *chosen = materializer;
}

// An outdated plan stays, since another thread may be reading its version.
const FoldPlan *fold_plan_create(OpInfo *info) {
    FoldPlan head = {.registry_version = info->context->registry_version};
    Hooks hooks = {0};
    add_hooks(&hooks, info->def->folds);
    head.ends[FOLD_BY_OP] = hooks.count;
    for (const BuiltinTrait *trait = builtin_fold_traits; trait->hook; trait++) {
        if (info->traits & trait->bit)
            list_push(&hooks, trait->hook);
    }
    add_hooks(&hooks, info->def->fold_traits);
    head.ends[FOLD_BY_TRAIT] = hooks.count;
    for (size_t length = info->name.length + 1; length-- > 0;) {
        if (length == 0 || length == info->name.length || info->name.data[length] == '.')
            consult_prefix(info, (Str){info->name.data, length}, &hooks, &head.materializer);
    }
    head.ends[FOLD_BY_FALLBACK] = hooks.count;

    FoldPlan *plan = memory_allocate(sizeof head + hooks.count * ITEM_SIZE(hooks));
    *plan = head;
    array_move(plan->hooks, hooks.items, hooks.count * ITEM_SIZE(hooks));
    atomic_store_explicit(&info->fold_plan, plan, memory_order_release);
    return plan;
}
