#include "ir/journal.h"

#include "ir/link.h"

Checkpoint journal_begin(void) {
    Worker *worker = current_worker();
    if (!worker->journal)
        worker->journal = NEW(Journal);
    worker->journal->depth++;
    return worker->journal->newest = worker->journal->count;
}

Change *journal_add(Journal *journal, ChangeKind kind) {
    if (UNLIKELY(journal->count / CHANGES_PER_PAGE == journal->pages.count))
        vec_push(&journal->pages, memory_allocate(CHANGES_PER_PAGE * sizeof(Change)));
    Change *change = journal_change(journal, journal->count++);
    *change = (Change){.kind = kind};
    return change;
}

// Frees what the change had only set aside.
static void make_final(const Change *change) {
    switch (change->kind) {
    case CHANGE_PROPERTY:
    case CHANGE_ATTRIBUTES:
        attr_release(change->old.attr);
        break;
    case CHANGE_OP_ERASED:
        op_free(change->op);
        break;
    case CHANGE_BLOCK_ERASED:
        block_free(change->block);
        break;
    case CHANGE_ARGUMENT_ERASED:
        argument_free(change->old.argument);
        break;
    default:
        break;
    }
}

static bool sets_aside(ChangeKind kind) {
    return kind == CHANGE_PROPERTY || kind == CHANGE_ATTRIBUTES || kind == CHANGE_OP_ERASED ||
           kind == CHANGE_BLOCK_ERASED || kind == CHANGE_ARGUMENT_ERASED;
}

Checkpoint journal_forget(Checkpoint start) {
    Journal *journal = current_worker()->journal;
    assert(journal->depth == 1);
    Checkpoint end = start;
    for (uint32_t i = start; i < journal->count; i++) {
        if (sets_aside(journal_change(journal, i)->kind))
            *journal_change(journal, end++) = *journal_change(journal, i);
    }
    return journal->newest = journal->count = end;
}

Journal *journal_close(Checkpoint checkpoint UNUSED) {
    Journal *journal = current_worker()->journal;
    assert(checkpoint <= journal->count);
    if (--journal->depth > 0)
        return NULL;
    current_worker()->journal = NULL;
    return journal;
}

void journal_dispose(Journal *journal) {
    if (!journal)
        return;
    for (uint32_t i = 0; i < journal->count; i++)
        make_final(journal_change(journal, i));
    for (uint32_t i = 0; i < journal->pages.count; i++)
        memory_free(journal->pages.items[i], CHANGES_PER_PAGE * sizeof(Change));
    vec_free(&journal->pages);
    DELETE(journal);
}

void journal_commit(Checkpoint checkpoint) {
    journal_dispose(journal_close(checkpoint));
}

static void restore_use(const Change *change) {
    bool is_edge = change->kind == CHANGE_SUCCESSOR;
    PlUse *use = &(is_edge ? op_edges(change->op) : change->op->operands)[change->index];
    PlValue *value = change->old.use.value;
    PlOp *after = change->old.use.after;
    use_unlink(use);
    if (after) {
        PlUse *uses = is_edge ? op_edges(after) : after->operands;
        use_link_at(use, value, &uses[change->old.use.after_index].next);
    } else {
        use_link(use, value);
    }
    if (is_edge)
        forget_dominance_around(change->op);
}

static void uncreate_op(PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++)
        use_unlink(&op->operands[i]);
    for (uint32_t i = 0; i < op->successor_count; i++)
        use_unlink(&op_edges(op)[i]);
    op_free(op);
}

// A null block is no place.
static void put_op_back(PlOp *op, PlBlock *block, PlOp *next) {
    if (op->block && !block)
        builders_step_past(op);
    op_unlink(op);
    if (block)
        op_link(op, block, next);
}

static void undo_in_op(PlOp *op, const Change *change) {
    switch (change->kind) {
    case CHANGE_OPERAND:
    case CHANGE_SUCCESSOR:
        restore_use(change);
        break;
    case CHANGE_OPERAND_COUNT:
        op_resize_operands(op, change->index);
        break;
    case CHANGE_PROPERTY:
        attr_release(op_exchange_attr(op, &op->properties[change->index], change->old.attr));
        break;
    case CHANGE_ATTRIBUTES:
        attr_release(op_exchange_attr(op, &op->attributes, change->old.attr));
        break;
    case CHANGE_LOCATION:
        op->location = change->old.location;
        break;
    case CHANGE_OP_CREATED:
        uncreate_op(op);
        break;
    case CHANGE_OP_BUILT:
        put_op_back(op, NULL, NULL);
        uncreate_op(op);
        current_worker()->change_count--; // it stands for two changes
        break;
    case CHANGE_OP_PLACE:
        put_op_back(op, change->old.op_place.block, change->old.op_place.next);
        break;
    default:
        break;
    }
}

static void undo(const Change *change) {
    switch (change->kind) {
    case CHANGE_TYPE:
        change->value->type = change->old.type;
        break;
    case CHANGE_ARGUMENT_LOCATION:
        ((BlockArgument *)change->value)->location = change->old.location;
        break;
    case CHANGE_BLOCK_CREATED:
        block_free(change->block);
        break;
    case CHANGE_BLOCK_PLACE:
        block_unlink(change->block);
        if (change->old.block_place.region)
            block_link(change->block, change->old.block_place.region, change->old.block_place.next);
        break;
    case CHANGE_BLOCK_ERASED:
        break;
    case CHANGE_ARGUMENT_INSERTED:
        argument_unlink(change->block, change->index);
        argument_free(change->old.argument);
        break;
    case CHANGE_ARGUMENT_ERASED:
        argument_link(change->block, change->index, change->old.argument);
        break;
    default:
        undo_in_op(change->op, change);
    }
}

void journal_roll_back(Checkpoint checkpoint) {
    Worker *worker = current_worker();
    Journal *journal = worker->journal;
    if (journal->count > checkpoint)
        memo_forget(NULL);
    for (; journal->count > checkpoint; journal->count--, worker->change_count--)
        undo(journal_change(journal, journal->count - 1));
    journal->newest = checkpoint;
    journal_commit(checkpoint);
}
