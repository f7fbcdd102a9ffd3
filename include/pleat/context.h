// Contexts, their diagnostics, and what can be registered in them.
#ifndef PLEAT_CONTEXT_H
#define PLEAT_CONTEXT_H

#include "pleat/pass.h"

/// The library's release, such as "1.0.0".
PL_API const char *pl_version(void);

/// A context with all of Pleat's dialects and passes, or null for want of memory or for an
/// allocator that is incomplete. A null allocator means malloc's.
PL_API PlContext *pl_context_create(const PlAllocator *allocator);
/// Frees the context and all that was made in it. Null does nothing.
PL_API void pl_context_destroy(PlContext *context);
/// PL_OUT_OF_MEMORY once memory has run out, and PL_OK until then. It tells why a call gave null.
PL_API PlStatus pl_context_status(PlContext *context);

/// What pl_context_set sets.
typedef enum PlSetting {
    /// 1 accepts ops, types and attributes of dialects that are not registered. The default is 0.
    PL_ALLOW_UNREGISTERED,
    /// How many threads may work at once, the caller's included. The default is 1.
    PL_THREADS,
    /// 1 gives a remark for each fold and pattern that is applied or dropped.
    PL_EXPLAIN_FOLDS,
    /// 1 makes it an error for a hook to break the folding contract. docs/folding.md has the list.
    PL_CHECK_FOLDS,
    /// The most bytes in a constant that a fold builds, splats aside. The default is 256 MiB.
    PL_FOLD_LIMIT,
    /// 0 makes pl_op_parse give a file's only op, whatever it is, and refuse a file with none or
    /// several. The default is 1.
    PL_IMPLICIT_MODULE,
    /// A constant with more elements than this is printed in hex. The default is 100.
    PL_MOST_DECIMAL_ELEMENTS,
    /// A resource whose text has more characters than this is not printed. The default is no limit.
    PL_LONGEST_PRINTED_RESOURCE,
    /// From now on, only so many folds and patterns apply, on one thread and in a fixed order. A
    /// lowering's own patterns are not counted, and go on. UINT64_MAX, the default, is no limit.
    PL_MAX_REWRITES,
} PlSetting;

/// Not for use in a hook, nor are the pl_context_add calls.
PL_API PlStatus pl_context_set(PlContext *context, PlSetting setting, uint64_t value);

/// Hears that a fold or a pattern has applied to an op, which may be gone. `number` counts from 1
/// as PL_MAX_REWRITES does, and is 0 for a rule that is not counted. It must not call Pleat.
typedef void (*PlRuleObserverFn)(uint64_t number, const char *rule, const char *op_name,
                                 PlLocation location, void *user_data);

/// Sets the observer of rules, or with null removes it. Like a limit on rewrites, an observer sets
/// PL_THREADS to 1, where it stays while there is one. Not for use in a hook.
PL_API PlStatus pl_context_observe_rules(PlContext *context, PlRuleObserverFn observer,
                                         void *user_data);

// Diagnostics

/// Hears each diagnostic and then its notes, on the caller's thread, before the outermost call
/// returns. Their order does not depend on threads.
typedef void (*PlDiagnosticFn)(PlSeverity severity, PlLocation location, const char *message,
                               void *user_data);

/// Without a handler, diagnostics are dropped.
PL_API void pl_context_set_handler(PlContext *context, PlDiagnosticFn handler, void *user_data);
/// Takes the errors of the last call on this context, and returns whether there were any. `receive`
/// hears each error and then its notes at once; if it is null, they are dropped. Call this straight
/// after the call that has failed.
///
/// In a hook, an error that is taken is handled: it no longer fails the call that the hook runs
/// under, and the context's handler never hears of it. Outside a hook, the handler has heard of it
/// already.
PL_API bool pl_context_take_error(PlContext *context, PlDiagnosticFn receive, void *user_data);
/// Reports a diagnostic. This is how any callback fails: an error from it fails the call that it
/// runs under.
PL_API PlStatus pl_report(PlContext *context, PlSeverity severity, PlLocation location,
                          const char *message);

// Registering

/// Checks and adds a dialect. After an error the context is as it was.
PL_API PlStatus pl_context_add_dialect(PlContext *context, const PlDialectDef *dialect);
/// The same for one more op of a dialect that is registered, which may be one of Pleat's own. Ops
/// of that name that exist already stay unregistered.
PL_API PlStatus pl_context_add_op(PlContext *context, const PlOpDef *op);
/// Checks and adds a pass.
PL_API PlStatus pl_context_add_pass(PlContext *context, const PlPassDef *pass);
/// Adds a fold that is asked last, for each op whose name starts with these whole dot-separated
/// parts. Nobody need have defined the ops. The empty prefix matches all. The hook is copied.
PL_API PlStatus pl_context_add_fallback(PlContext *context, const char *prefix,
                                        const PlFoldHook *hook);
/// Says how such ops build their folded constants. The longest prefix counts, a dialect's own hook
/// being that of its name. The empty prefix replaces the default, which builds `arith.constant`.
PL_API PlStatus pl_context_add_materializer(PlContext *context, const char *prefix,
                                            PlMaterializeFn materialize, void *user_data);

/// The dialects and the passes in order of registration; null past the last.
PL_API const PlDialectDef *pl_context_dialect(PlContext *context, size_t index);
PL_API const PlPassDef *pl_context_pass(PlContext *context, size_t index);

/// What a plug-in defines, and pleat-opt calls once it has loaded it.
PL_API PlStatus pl_plugin_register(PlContext *context);

#endif
