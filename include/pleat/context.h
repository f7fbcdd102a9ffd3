// Creating a context, handling its diagnostics, and registering dialects, passes and folds in it.
#ifndef PLEAT_CONTEXT_H
#define PLEAT_CONTEXT_H

#include "pleat/pass.h"

/// Returns the library's version, such as "1.1.0".
PL_API const char *pl_version(void);

/// Creates a context with all of Pleat's dialects and passes. If `allocator` is null, the context
/// uses malloc. Returns null if memory runs out or the allocator lacks a function.
PL_API PlContext *pl_context_create(const PlAllocator *allocator);
/// Frees the context and everything that was created in it. Does nothing for null.
PL_API void pl_context_destroy(PlContext *context);
/// Returns PL_OUT_OF_MEMORY once memory has run out, and PL_OK until then. Use it to find out why a
/// call returned null.
PL_API PlStatus pl_context_status(PlContext *context);

/// The settings that pl_context_set can change.
typedef enum PlSetting {
    /// If 1, ops, types and attributes of unregistered dialects are accepted. The default is 0.
    PL_ALLOW_UNREGISTERED,
    /// The number of threads that may work at once, including the caller's. The default is 1.
    PL_THREADS,
    /// If 1, Pleat emits a remark for each fold and pattern that it applies or drops.
    PL_EXPLAIN_FOLDS,
    /// If 1, a hook that breaks the folding contract is an error. docs/folding.md lists the checks.
    PL_CHECK_FOLDS,
    /// The size in bytes of the largest constant that a fold may build. Splats have no limit. The
    /// default is 256 MiB.
    PL_FOLD_LIMIT,
    /// If 0, pl_op_parse puts no module around the file's contents, and the file must hold exactly
    /// one top-level op. The default is 1.
    PL_IMPLICIT_MODULE,
    /// A constant with more elements than this is printed in hex. The default is 100.
    PL_MOST_DECIMAL_ELEMENTS,
    /// A resource whose text has more characters than this is not printed. By default there is no
    /// limit.
    PL_LONGEST_PRINTED_RESOURCE,
    /// Applies only this many more folds and patterns, on one thread and in a fixed order. The
    /// patterns of a lowering are not counted, and still apply. The default, UINT64_MAX, sets no
    /// limit.
    PL_MAX_REWRITES,
} PlSetting;

/// Changes a setting. Do not call this, or any pl_context_add function, from a hook.
PL_API PlStatus pl_context_set(PlContext *context, PlSetting setting, uint64_t value);

/// Is called after a fold or a pattern has applied to an op, which may have been erased by then.
/// `number` counts from 1 as PL_MAX_REWRITES does, and is 0 for a rule that is not counted. The
/// observer must not call Pleat.
typedef void (*PlRuleObserverFn)(uint64_t number, const char *rule, const char *op_name,
                                 PlLocation location, void *user_data);

/// Sets the rule observer, or removes it if `observer` is null. An observer, like a limit on
/// rewrites, sets PL_THREADS to 1 and holds it there while it is in place. Do not call this from a
/// hook.
PL_API PlStatus pl_context_observe_rules(PlContext *context, PlRuleObserverFn observer,
                                         void *user_data);

// Diagnostics

/// Receives each diagnostic, followed by its notes. It is called on the caller's thread before the
/// outermost call returns, in an order that does not depend on the number of threads.
typedef void (*PlDiagnosticFn)(PlSeverity severity, PlLocation location, const char *message,
                               void *user_data);

/// Sets the function that receives the context's diagnostics. Without one, they are dropped.
PL_API void pl_context_set_handler(PlContext *context, PlDiagnosticFn handler, void *user_data);
/// Passes the errors of the last call on this context to `receive`, each followed by its notes, and
/// returns whether there were any. If `receive` is null, the errors are dropped. Call this
/// immediately after the call that failed.
///
/// In a hook, taking an error handles it: the call that is running the hook no longer fails, and
/// the context's handler never receives the error. Outside a hook, the handler has already received
/// it.
PL_API bool pl_context_take_error(PlContext *context, PlDiagnosticFn receive, void *user_data);
/// Reports a diagnostic. If a callback reports an error, the call that is running the callback
/// fails.
PL_API PlStatus pl_report(PlContext *context, PlSeverity severity, PlLocation location,
                          const char *message);

// Registering

/// Checks a dialect's definition and registers it. After an error the context is unchanged.
PL_API PlStatus pl_context_add_dialect(PlContext *context, const PlDialectDef *dialect);
/// Checks an op's definition and adds it to a registered dialect, which may be one of Pleat's own.
/// Ops of that name that already exist stay unregistered.
PL_API PlStatus pl_context_add_op(PlContext *context, const PlOpDef *op);
/// Checks a pass's definition and registers it.
PL_API PlStatus pl_context_add_pass(PlContext *context, const PlPassDef *pass);
/// Adds a fallback fold, which is tried after an op's own folds and traits. It applies to every op,
/// registered or not, whose name starts with `prefix`. The prefix must consist of whole
/// dot-separated parts, and the empty prefix matches every op. The hook is copied.
PL_API PlStatus pl_context_add_fallback(PlContext *context, const char *prefix,
                                        const PlFoldHook *hook);
/// Sets the function that builds folded constants for ops whose names start with `prefix`. The
/// longest matching prefix wins, and a dialect's own materializer has the dialect's name as its
/// prefix. The empty prefix replaces the default materializer, which builds `arith.constant`.
PL_API PlStatus pl_context_add_materializer(PlContext *context, const char *prefix,
                                            PlMaterializeFn materialize, void *user_data);

/// These return the dialects and the passes in order of registration, and null past the last one.
PL_API const PlDialectDef *pl_context_dialect(PlContext *context, size_t index);
PL_API const PlPassDef *pl_context_pass(PlContext *context, size_t index);

/// The entry point of a plug-in. You define it, and pleat-opt calls it after loading the plug-in.
PL_API PlStatus pl_plugin_register(PlContext *context);

#endif
