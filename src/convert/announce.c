#include "convert/announce.h"

#include "convert/state.h"
#include "ir/walk.h"

static void add_leaving_op(Announcer *announcer, PlOp *root) {
    for (PlOp *op = postorder_first(root); op; op = postorder_next(op, root)) {
        if (map_add(&announcer->silent, op))
            list_push(&announcer->leaving, op);
    }
}

static void add_leaving_block(Announcer *announcer, const PlBlock *block) {
    for (PlOp *op = block->last_op; op; op = op->previous)
        add_leaving_op(announcer, op);
}

// Learns which ops the journal has created, and which it has set aside as erased.
static void read_journal(Announcer *announcer, Checkpoint start) {
    const Journal *journal = current_worker()->journal;
    for (uint32_t i = start; i < journal->count; i++) {
        const Change *change = journal_change(journal, i);
        if (op_created_by(change))
            map_add(&announcer->unheard, change->op);
        else if (change->kind == CHANGE_OP_ERASED)
            add_leaving_op(announcer, change->op);
        else if (change->kind == CHANGE_BLOCK_ERASED)
            add_leaving_block(announcer, change->block);
    }
}

static void tell(const Announcer *announcer, void (*notify)(PlOp *op), PlOp *op) {
    listeners_restore(announcer->audience);
    notify(op);
    listeners_mute();
}

static void tell_inserted(Announcer *announcer, PlOp *op) {
    if (!op->block || map_contains(&announcer->silent, op))
        return;
    map_remove(&announcer->unheard, op);
    tell(announcer, notify_inserted, op);
}

static void tell_modified(const Announcer *announcer, PlOp *op) {
    if (op->block && !map_contains(&announcer->silent, op) &&
        !map_contains(&announcer->unheard, op))
        tell(announcer, notify_modified, op);
}

static void tell_journal(Announcer *announcer, Checkpoint start) {
    const Journal *journal = current_worker()->journal;
    for (uint32_t i = start, end = journal->count; i < end; i++) {
        Change change = *journal_change(journal, i);
        if (change.kind == CHANGE_OP_BUILT || change.kind == CHANGE_OP_PLACE)
            tell_inserted(announcer, change.op);
        else if (op_modified_by(&change))
            tell_modified(announcer, op_modified_by(&change));
    }
}

void announce_changes(Announcer *announcer, Checkpoint start, Ops erased, Blocks erased_blocks,
                      Ops casts) {
    if (!announcer->audience)
        return;
    read_journal(announcer, start);
    // The journal is about to free what it has set aside.
    announce_erasures(announcer);
    for (uint32_t i = erased_blocks.count; i-- > 0;)
        add_leaving_block(announcer, erased_blocks.items[i]);
    for (uint32_t i = 0; i < erased.count; i++)
        add_leaving_op(announcer, erased.items[i]);
    for (uint32_t i = 0; i < casts.count; i++)
        map_add(&announcer->silent, casts.items[i]);
    announcer->casts = casts;
    tell_journal(announcer, start);
}

void announce_erasures(Announcer *announcer) {
    for (uint32_t i = 0; i < announcer->leaving.count; i++) {
        if (!map_contains(&announcer->unheard, announcer->leaving.items[i]))
            tell(announcer, notify_erased, announcer->leaving.items[i]);
    }
    announcer->leaving.count = 0;
}

void announce_rest(Announcer *announcer, Checkpoint start) {
    announcer->silent = (Map){0};
    read_journal(announcer, start);
    for (uint32_t i = 0; i < announcer->casts.count; i++)
        tell_inserted(announcer, announcer->casts.items[i]);
    tell_journal(announcer, start);
    announce_erasures(announcer);
}
