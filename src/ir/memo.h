// What keeps the rules from walking up a long chain of definitions from each of its links, which
// would take quadratic time.
//
// A rule that may give up asks may_climb at each step. A question that needs its exact answer keeps
// the answers in the memo. Both start afresh with each pass and each task, so the result does not
// depend on threads.
#pragma once

#include "ir/context.h"

enum {
    SHORT_CLIMB = 64,
    LONGEST_CLIMB = 4096, // which also ends the walk round a cycle in a graph region
    MOST_LONG_STEPS = 1 << 21,
};

// Whether a walk that has taken this many steps may take one more. Those past a short climb come
// from one allowance.
static inline bool may_climb(uint32_t steps) {
    Memo *memo = &current_worker()->memo;
    if (LIKELY(steps < SHORT_CLIMB))
        return true;
    if (steps >= LONGEST_CLIMB || memo->long_steps == MOST_LONG_STEPS)
        return false;
    memo->long_steps++;
    return true;
}

// The answers about a subject, such as a region. Its keys are the asker's own, and the ops that the
// answers depend on. It is emptied when one of those changes, when a block or a region moves, and
// when somebody asks about another subject.
Map *memo_about(const void *subject);
// The same, or null if it is empty.
static inline const Map *memo_if_any(const void *subject) {
    const Memo *memo = &current_worker()->memo;
    return UNLIKELY(memo->answers.count > 0) && memo->subject == subject ? &memo->answers : NULL;
}

void memo_forget_slow(const PlOp *changed);

// For a change to this op. Null stands for any change.
static inline void memo_forget(const PlOp *changed) {
    if (UNLIKELY(current_worker()->memo.answers.count > 0))
        memo_forget_slow(changed);
}

static inline void memo_start_afresh(void) {
    memo_forget(NULL);
    current_worker()->memo.long_steps = 0;
}
