#include "api/builtins.h"
#include "api/check.h"
#include "fold/plan.h"
#include "fold/tally.h"
#include "pass/pass.h"

enum { MOST_THREADS = 1024 };

const char *pl_version(void) {
    return PLEAT_RELEASE;
}

static PlStatus fill_with_builtins(PlContext *context) {
    ENTER(context);
    add_builtins();
    return PL_OK;
}

static bool is_usable(const PlAllocator *allocator) {
    return allocator->version > 0 && allocator->version <= PL_VERSION && allocator->allocate &&
           allocator->release;
}

PlContext *pl_context_create(const PlAllocator *allocator) {
    if (allocator && !is_usable(allocator))
        return NULL;
    PlContext *context = context_create(allocator);
    if (fill_with_builtins(context) == PL_OK)
        return context;
    pl_context_destroy(context);
    return NULL;
}

void pl_context_destroy(PlContext *context) {
    if (context)
        context_destroy(context);
}

PlStatus pl_context_status(PlContext *context) {
    ENTER(context);
    return PL_OK;
}

PlStatus pl_context_set(PlContext *context, PlSetting setting, uint64_t value) {
    ENTER(context);
    ContextOptions *options = &context->options;
    if (!check_outside_hook())
        return PL_ERROR;
    switch (setting) {
    case PL_ALLOW_UNREGISTERED:
        options->allow_unregistered_dialects = value;
        return PL_OK;
    case PL_THREADS:
        options->thread_count =
            (uint32_t)MIN(MAX(value, 1), context->tally.is_kept ? 1 : MOST_THREADS);
        return PL_OK;
    case PL_EXPLAIN_FOLDS:
        options->explain_folds = value;
        return PL_OK;
    case PL_CHECK_FOLDS:
        options->check_folds = value;
        return PL_OK;
    case PL_FOLD_LIMIT:
        options->fold_limit = value;
        return PL_OK;
    case PL_IMPLICIT_MODULE:
        options->has_implicit_module = value;
        return PL_OK;
    case PL_MOST_DECIMAL_ELEMENTS:
        options->most_decimal_elements = value;
        return PL_OK;
    case PL_LONGEST_PRINTED_RESOURCE:
        options->longest_printed_resource = value;
        return PL_OK;
    case PL_MAX_REWRITES:
        tally_set_limit(value);
        return PL_OK;
    }
    return status_of(refuse("there is no setting %d", setting));
}

PlStatus pl_context_observe_rules(PlContext *context, PlRuleObserverFn observer, void *user_data) {
    ENTER(context);
    if (!check_outside_hook())
        return PL_ERROR;
    tally_set_observer(observer, user_data);
    return PL_OK;
}

void pl_context_set_handler(PlContext *context, PlDiagnosticFn handler, void *user_data) {
    if (!context)
        return;
    context->handler = handler;
    context->handler_data = user_data;
}

PlStatus pl_report(PlContext *context, PlSeverity severity, PlLocation location,
                   const char *message) {
    ENTER(context);
    if (!require(message, "a message") ||
        !require((unsigned)severity <= PL_SEVERITY_NOTE, "a PlSeverity"))
        return PL_ERROR;
    report(severity, location, message);
    return PL_OK;
}

// Outside a hook the last call has delivered its diagnostics. In one they are the last that wait,
// unless that call was another hook's.
static Diagnostics take_errors_of_last_call(Worker *worker) {
    Range last = worker->last_call;
    if (!is_called_from_hook())
        return diagnostics_take_errors(&worker->delivered, 0);
    if (last.start + last.count != worker->diagnostics.count)
        return (Diagnostics){0};
    return diagnostics_take_errors(&worker->diagnostics, last.start);
}

bool pl_context_take_error(PlContext *context, PlDiagnosticFn receive, void *user_data) {
    ENTER_OR(context, false);
    Diagnostics errors = take_errors_of_last_call(current_worker());
    bool has_failed = errors.count > 0;
    current_entry()->diagnostics = diagnostics_mark();
    diagnostics_tell(&errors, receive, user_data);
    diagnostics_free(&errors);
    return has_failed;
}

PlStatus pl_context_add_pass(PlContext *context, const PlPassDef *pass) {
    ENTER(context);
    return status_of(check_outside_hook() && require(pass, "a pass") &&
                     check_version(pass->version, "the pass") && pass_register(pass));
}

static bool check_prefix(const char *prefix) {
    return check_outside_hook() && require(prefix, "a prefix") &&
           require(!*prefix || prefix[strlen(prefix) - 1] != '.', "a prefix with no final dot");
}

PlStatus pl_context_add_fallback(PlContext *context, const char *prefix, const PlFoldHook *hook) {
    ENTER(context);
    if (!check_prefix(prefix) || !require(hook, "a hook") || !check_fold_hook(hook, prefix))
        return PL_ERROR;
    PlFoldHook *copy = memory_duplicate(hook, sizeof *hook);
    copy->name = hook->name ? str_keep(str(hook->name)).data : NULL;
    add_fallback(str(prefix), copy);
    return PL_OK;
}

PlStatus pl_context_add_materializer(PlContext *context, const char *prefix,
                                     PlMaterializeFn materialize, void *user_data) {
    ENTER(context);
    if (!check_prefix(prefix) || !require(materialize, "a function"))
        return PL_ERROR;
    add_materializer(str(prefix), (Materializer){materialize, user_data});
    return PL_OK;
}

const PlDialectDef *pl_context_dialect(PlContext *context, size_t index) {
    return context && index < context->dialects.count ? context->dialects.items[index]->def : NULL;
}

const PlPassDef *pl_context_pass(PlContext *context, size_t index) {
    ENTER_OR(context, NULL);
    PassDefs passes = registered_passes();
    return index < passes.count ? passes.items[index] : NULL;
}
