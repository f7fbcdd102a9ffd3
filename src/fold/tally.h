// Counting the folds and patterns that apply: for an observer, and to stop after so many.
//
// The IR must stay valid wherever the count stops, and must still lower. So a pattern that has
// begun goes to its end, with the folds that it asks for as its parts, and the patterns that a
// lowering needs are neither counted nor stopped.
#pragma once

#include "ir/op.h"

// While the tally is kept, there is one thread. The calls that follow the setters are only for
// then.
static inline bool tally_is_kept(void) {
    return UNLIKELY(current_context()->tally.is_kept);
}

// Starts the count anew.
void tally_set_limit(uint64_t limit);
void tally_set_observer(PlRuleObserverFn observer, void *user_data);

// Whether a rule that would be counted must not be tried.
bool tally_has_stopped(void);
// Tells of a rule that has applied.
void tally_note(const char *rule, const OpInfo *info, PlLocation location, bool is_needed);
