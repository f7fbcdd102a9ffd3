// Undoing changes. While a journal is open, each change on this thread is recorded, and what is
// erased is only set aside. Undoing restores all, down to the order of uses, and tells no listener.
//
//     Checkpoint checkpoint = journal_begin();
//     if (attempt())
//         journal_commit(checkpoint);
//     else
//         journal_roll_back(checkpoint);
//
// Checkpoints nest. An inner commit can still be undone by an outer roll-back.
#pragma once

#include "ir/op.h"

typedef enum ChangeKind {
    CHANGE_OPERAND,
    CHANGE_OPERAND_COUNT,
    CHANGE_SUCCESSOR,
    CHANGE_PROPERTY,
    CHANGE_ATTRIBUTES,
    CHANGE_LOCATION,
    CHANGE_TYPE,
    CHANGE_ARGUMENT_LOCATION,
    CHANGE_OP_CREATED,
    CHANGE_OP_BUILT, // created, and inserted at once
    CHANGE_OP_PLACE, // inserted, moved or detached
    CHANGE_OP_ERASED,
    CHANGE_BLOCK_CREATED,
    CHANGE_BLOCK_PLACE,
    CHANGE_BLOCK_ERASED,
    CHANGE_ARGUMENT_INSERTED,
    CHANGE_ARGUMENT_ERASED,
} ChangeKind;

// What was changed, and how it was before.
typedef struct Change {
    ChangeKind kind;
    uint32_t index; // of the operand, successor, property or argument; or the old operand count
    union {
        PlOp *op; // for the kinds up to CHANGE_LOCATION, and CHANGE_OP_*
        PlBlock *block;
        PlValue *value;
    };
    union {
        struct {
            PlValue *value;
            // The use that came before it in the value's list, by its owner and index.
            PlOp *after;
            uint32_t after_index;
        } use;
        struct {
            PlBlock *block;
            PlOp *next;
        } op_place;
        struct {
            PlRegion *region;
            PlBlock *next;
        } block_place;
        PlAttr *attr;
        PlType *type;
        PlValue *argument;
        PlLocation location;
    } old;
} Change;

// The index of the first change since.
typedef uint32_t Checkpoint;

enum { CHANGES_PER_PAGE = 1024 };

// A conversion makes millions of changes, so they are kept in pages, which never move.
struct Journal {
    VEC(Change *) pages;
    uint32_t count;
    Checkpoint newest; // no open checkpoint is later
    uint32_t depth;
};

static inline Change *journal_change(const Journal *journal, uint32_t index) {
    assert(index < journal->count);
    return &journal->pages.items[index / CHANGES_PER_PAGE][index % CHANGES_PER_PAGE];
}

Checkpoint journal_begin(void);
void journal_commit(Checkpoint checkpoint);
void journal_roll_back(Checkpoint checkpoint);

// Gives up undoing the changes from `start` on, and keeps of them only what a commit has to free.
// Gives the new end. Only the outermost checkpoint may be open, and it can only be committed.
Checkpoint journal_forget(Checkpoint start);

// journal_commit in two steps, between which nothing is recorded but what was erased is still
// there. The first gives null if an outer checkpoint keeps the journal open.
Journal *journal_close(Checkpoint checkpoint);
void journal_dispose(Journal *journal);
