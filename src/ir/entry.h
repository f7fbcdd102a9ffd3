// Entering a context. A function that does so starts with an ENTER macro, and leaves the context
// when it returns. When memory runs out, it returns `failure`.
#pragma once

#include "ir/context.h"
#include "number/environment.h"

typedef struct Entry {
    UnwindPoint point; // first, so that the innermost unwind point leads to its entry
    const char *name;  // of the function
    // The op that the call is about, if any, for its errors.
    const char *op_name;
    PlLocation location;
    Arena *outer;
    uint32_t diagnostics; // the mark before its own
    bool keeps_scratch;
    ScratchMark scratch;
    FloatEnvironment environment;
} Entry;

// It uses the thread's worker if that is in this context already, as in a hook, and the main worker
// if not. The outermost entry delivers the diagnostics and lets go of counted attributes.
void entry_begin(Entry *entry, PlContext *context, const char *name, bool keeps_scratch);
void entry_end(Entry *entry);

#define ENTER_WITH(context, keeps_scratch, no_context, failure) \
    PlContext *const entered = (context);                       \
    if (!entered)                                               \
        return no_context;                                      \
    if (heap_is_exhausted(&entered->heap))                      \
        return failure;                                         \
    __attribute__((cleanup(entry_end))) Entry entry;            \
    entry_begin(&entry, entered, __func__, keeps_scratch);      \
    if (setjmp(entry.point.jump) != 0)                          \
    return failure

// For a function that returns a status, and for one that returns anything else.
#define ENTER(context) ENTER_WITH(context, false, PL_ERROR, PL_OUT_OF_MEMORY)
#define ENTER_OR(context, failure) ENTER_WITH(context, false, failure, failure)

// The same for a call on a handle that only hooks get. What it puts in scratch memory lasts until
// the hook returns.
#define ENTER_HOOK(handle) ENTER_WITH(context_of_hook(handle), true, PL_ERROR, PL_OUT_OF_MEMORY)
#define ENTER_HOOK_OR(handle, failure) ENTER_WITH(context_of_hook(handle), true, failure, failure)

static inline PlContext *context_of_hook(const void *handle) {
    return handle && current_arena ? current_context() : NULL;
}

static inline bool is_in_context(const PlContext *context) {
    return current_arena && current_context() == context;
}

// Only for the function that has entered, and the helpers that it calls directly.
static inline Entry *current_entry(void) {
    return (Entry *)current_arena->unwind;
}

static inline bool is_called_from_hook(void) {
    return current_entry()->point.outer != NULL;
}
