// Applying folds: building their constants, try-fold, create-or-fold, and the folder.
#pragma once

#include "fold/fold.h"

// Builds a constant the way that ops of this name do, or gives null.
PlOp *materialize_constant(PlBuilder *builder, const OpInfo *asker, PlAttr *constant, PlType *type);

// Folds the op in place until nothing changes, and builds the constants of its answer with the
// builder. Never erases. Returns whether anything happened; `values` then holds, for each result,
// its replacement or the result itself, and `may_erase` says whether the op may go.
typedef struct FoldOutcome {
    Values values;
    bool changed_in_place;
    bool replaces_any;
    bool may_erase;
    bool failed; // an error has been reported
} FoldOutcome;

FoldOutcome try_fold(PlBuilder *builder, PlOp *op);

// Like build_op, but an op that folds away never appears. Gives the values of its results.
Values build_or_fold(PlBuilder *builder, const PlOpDef *def, PlOpState *state);
Values build_state_or_fold(PlBuilder *builder, PlOpState *state);
#define BUILD_FOLDED(builder, def, ...) \
    (build_or_fold(builder, &(def), &(PlOpState){__VA_ARGS__}).items[0])

// Keeps one op for each constant in each insertion region. It starts as {0}. It must hear of each
// of its constants that is erased: call folder_forget, from a listener if need be.
typedef struct FolderEntry FolderEntry;
typedef struct PlFolder {
    FolderEntry *entries;
    uint32_t count, capacity;
    Map owned; // op -> the region that it serves
} PlFolder;

void folder_clear(PlFolder *folder);
// The region whose entry block holds the constants for ops in `block`.
PlRegion *insertion_region(PlBlock *block);
// Hoists a constant-like op, or, if the folder has its like, replaces it and returns false.
bool folder_adopt(PlFolder *folder, PlOp *constant);
void folder_forget(PlFolder *folder, PlOp *op);
// The constant for use in `block`, built as ops like `asker` do if there is none yet; or null.
PlValue *folder_constant(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                         PlType *type);

typedef enum FoldProgress {
    FOLDED_NOTHING,
    FOLDED_IN_PLACE, // or in part: the op is still there
    FOLDED_AWAY,
    FOLD_FAILED, // an error has been reported
} FoldProgress;

// Folds the op once and applies the answer. With a null folder, as in the greedy driver, constants
// are built just before the op.
FoldProgress fold_and_apply(PlFolder *folder, PlOp *op);
