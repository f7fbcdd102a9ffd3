// Work that is spread over the context's threads.
#pragma once

#include "ir/context.h"
#include "ir/op.h"

typedef bool (*Task)(void *data, uint32_t index);

// Whether parallel_for would use more than this thread. It does not inside a task, or while a
// listener or a journal is watching.
bool can_run_in_parallel(void);

// Whether no user has given the context a dialect, a fold, a pattern, a pass or any methods.
// Pleat's own hooks have no effect but on the IR, and do not mind how often or where they run.
static inline bool has_only_built_in_hooks(void) {
    return current_context()->registry_version == current_context()->built_in_version;
}

// Runs task(data, i) for each i below `count`, each under a scratch mark of its own, and returns
// whether all succeeded. All run even if one fails, and their diagnostics come in the order of i,
// so nothing depends on the number of threads.
bool parallel_for(uint32_t count, Task task, void *data);

// False while a pipeline works on one function and this is another, whose body a different thread
// may be changing. The answer does not depend on the number of threads.
bool may_look_inside(const PlOp *op);

// Fills the lazy caches that tasks on ops inside these share: their own and their ancestors'.
void prepare_for_parallel_work(Ops parents);
void team_stop(PlContext *context);
