// The IR's storage and its intrusive lists. These keep the caches right, but tell no listener and
// no journal, so they are only for the code behind change.h, builder.h and journal.h.
#pragma once

#include "ir/journal.h"
#include "ir/memo.h"
#include "ir/stamp.h"
#include "ir/symbol.h"
#include "ir/watch.h"

// Between the order numbers of ops that are appended one after another.
enum { ORDER_GAP = 1024 };

// Uses

static inline void use_unlink(PlUse *use) {
    if (!use->value)
        return;
    *use->link = use->next;
    if (use->next)
        use->next->link = use->link;
    use->value = NULL;
}

static inline void use_link_at(PlUse *use, PlValue *value, PlUse **link) {
    use->value = value;
    use->link = link;
    use->next = *link;
    if (use->next)
        use->next->link = &use->next;
    *link = use;
}

// A null value leaves the use unlinked.
static inline void use_link(PlUse *use, PlValue *value) {
    if (value)
        use_link_at(use, value, &value->first_use);
}

// For a change to the op's successors.
static inline void forget_dominance_around(const PlOp *op) {
    if (op_parent_region(op))
        op_parent_region(op)->has_dominance = false;
}

// Places. Unlinking what is not linked does nothing.

void op_link(PlOp *op, PlBlock *block, PlOp *before);
void op_unlink(PlOp *op);
void block_link(PlBlock *block, PlRegion *region, PlBlock *before);
void block_unlink(PlBlock *block);
void argument_link(PlBlock *block, uint32_t index, PlValue *argument);
void argument_unlink(PlBlock *block, uint32_t index);
// Writes one of the op's properties, or its dictionary, and gives what was there, with its count.
PlAttr *op_exchange_attr(PlOp *op, PlAttr **slot, PlAttr *value);

// Storage

// What lies between the header and the operands.
static inline size_t middle_size(const OpInfo *info, uint32_t successor_count,
                                 uint32_t region_count) {
    return info->property_count * sizeof(PlAttr *) + successor_count * sizeof(PlUse) +
           region_count * sizeof(PlRegion);
}

static inline size_t op_size(uint32_t result_count, size_t middle, uint32_t operand_capacity) {
    return result_count * sizeof(PlValue) + sizeof(PlOp) + middle +
           operand_capacity * sizeof(PlUse);
}

// New operands are null. Those that go must be.
void op_resize_operands(PlOp *op, uint32_t count);
// These free all that is nested too. Nothing in it may still use a value or a block.
void op_free(PlOp *root);
void block_free(PlBlock *block);
void argument_free(PlValue *argument);

// Gives a new entry, of which only the kind is filled in.
Change *journal_add(Journal *journal, ChangeKind kind);

// These are for a change of the block or the op, which may be null.
static inline void stamp_block(const PlBlock *block) {
    if (UNLIKELY(current_worker()->stamp) && block)
        stamp_region(block->region, current_worker()->stamp);
}

static inline void stamp_op(PlOp *op) {
    if (LIKELY(!current_worker()->stamp) || !op)
        return;
    stamp_block(op->block);
    if (op->region_count > 0)
        stamp_region(op_region(op, 0), current_worker()->stamp);
}

// Counts a change that is about to be made, and gives its entry if a journal is open. If it is no
// change of an op, `op` is null and the caller stamps the block.
static ALWAYS_INLINE Change *record_change(ChangeKind kind, PlOp *op) {
    Worker *worker = current_worker();
    worker->change_count++;
    stamp_op(op);
    if (kind == CHANGE_BLOCK_PLACE || kind == CHANGE_ARGUMENT_ERASED || kind == CHANGE_TYPE)
        memo_forget(NULL);
    return UNLIKELY(worker->journal) ? journal_add(worker->journal, kind) : NULL;
}
