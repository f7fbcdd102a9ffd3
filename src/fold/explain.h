// What Pleat says about folds: the remarks of --explain-folds, and the errors of wrong hooks.
#pragma once

#include "fold/fold.h"

static inline bool is_explaining(void) {
    return UNLIKELY(current_context()->options.explain_folds);
}

// For an answer that is about to be applied. Its constants go to `home`, or, if that is null, stay
// at the insertion point.
void explain_answer(const PlFold *fold, const PlRegion *home);
void explain_dropped(const PlOp *op, const PlFoldHook *hook, const char *reason);
// "the fold 'name' <complaint>", at the op.
void fold_error(PlOp *op, const PlFoldHook *hook, const char *complaint);
// For a hook that has changed its op MOST_FOLDS_IN_PLACE times in a row. It is an error, and this
// returns false, if folds are being checked.
bool report_unsettled(PlOp *op, const PlFoldHook *hook);

static inline const char *rule_name(const char *name) {
    return name ? name : "(unnamed)";
}
