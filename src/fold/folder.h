// Applying folds: building their constants, try-fold, create-or-fold, and the folder.
#pragma once

#include "fold/fold.h"

// Builds a constant the way that ops of this name do, or gives null.
PlOp *materialize_constant(PlBuilder *builder, const OpInfo *asker, PlAttr *constant, PlType *type);
// Erases an op that no listener has heard of, at once, even in a conversion.
void discard_op(PlOp *op);

// Folds the op in place until nothing changes, and builds the constants of its answer with the
// builder, or takes them from its folder. Never erases. Returns whether anything happened; `values`
// then holds, for each result, its replacement or the result itself, and `may_erase` says whether
// the op may go.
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
// The second half of those, for an op that the builder has built while listeners were muted.
FoldOutcome fold_new_op(const PlBuilder *builder, PlOp *op);
#define BUILD_FOLDED(builder, def, ...) \
    (build_or_fold(builder, &(def), &(PlOpState){__VA_ARGS__}).items[0])

// Keeps one op for each constant in each insertion region. It starts as {0}. It must hear of each
// of its constants that is erased: call folder_forget, from a listener if need be.
typedef struct FolderEntry FolderEntry;
struct PlFolder {
    VEC(FolderEntry) entries;
    uint32_t spare; // the number of an entry that is not in use, or 0
    Map newest;     // the hash of a key -> the number of the last entry with that hash
    Map owned;      // op -> the number of its entry
    // It only adopts the constants that one walk meets, so it need not know its ops by address.
    bool is_for_one_walk;
    // While no region moves or goes, it remembers the region of the last constant, and where that
    // went. In a deep nest, the way up from the next one soon leads there.
    bool regions_stay;
    const PlRegion *last_region;
    PlRegion *last_home;
    // For a user's folder, which listens by itself.
    PlContext *context;
    Listener listener;
};

// Empties a folder that is for one walk, but keeps its room for the next.
void folder_start_walk(PlFolder *folder);
void folder_clear(PlFolder *folder);
// The region whose entry block holds the constants for ops in `block`.
PlRegion *insertion_region(PlBlock *block);
// Hoists a constant-like op, or, if the folder has its like, replaces it. Gives the one that stays.
PlOp *folder_adopt(PlFolder *folder, PlOp *constant);
void folder_forget(PlFolder *folder, PlOp *op);
// The constant of the asker's dialect for use in `block`, or null if there is none yet.
PlOp *folder_find(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                  PlType *type);
// The constant for use in `block`, built as ops like `asker` do if there is none yet; or null.
PlValue *folder_constant(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                         PlType *type);
// The same for an insertion region, but no listener hears of an op that is new.
PlOp *folder_find_or_build(PlFolder *folder, PlRegion *region, const OpInfo *asker,
                           PlAttr *constant, PlType *type, bool *is_new);

typedef enum FoldProgress {
    FOLDED_NOTHING,
    FOLDED_IN_PLACE, // or in part: the op is still there
    FOLDED_AWAY,
    FOLD_FAILED, // an error has been reported
} FoldProgress;

// Folds the op once and applies the answer. With a null folder, as in the greedy driver, constants
// are built just before the op. `answerer`, unless it is null, gets the hook that answered.
FoldProgress fold_and_apply(PlFolder *folder, PlOp *op, bool is_greedy,
                            const PlFoldHook **answerer);
