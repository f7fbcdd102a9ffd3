// The replacements and erasures that wait for the commit, and taking them back.
#include "convert/state.h"
#include "ir/walk.h"

void pending_begin(Pending *pending) {
    *pending = (Pending){.marks = marks_begin(),
                         .cast_info = op_info_named(str("builtin.unrealized_conversion_cast"))};
}

void pending_reserve(Pending *pending, uint32_t op_count) {
    size_t room = (size_t)op_count + op_count / 8;
    vec_reserve(&pending->links, room);
    vec_reserve(&pending->parts, room);
    vec_reserve(&pending->fates, room);
}

void pending_end(Pending *pending) {
    marks_end(&pending->marks);
    vec_free(&pending->links);
    vec_free(&pending->parts);
    vec_free(&pending->fates);
    vec_free(&pending->erased_blocks);
}

Savepoint pending_save(const Pending *pending) {
    return (Savepoint){
        .checkpoint = journal_begin(),
        .links = pending->links.count,
        .parts = pending->parts.count,
        .fates = pending->fates.count,
        .erased_blocks = pending->erased_blocks.count,
        .diagnostics = diagnostics_mark(),
    };
}

void pending_roll_back(Pending *pending, Savepoint savepoint) {
    // The marks come first: the journal frees the ops and values that were new.
    while (pending->links.count > savepoint.links) {
        Link link = vec_pop(&pending->links);
        mark_set(&pending->marks, &link.value->scratch, link.old_mark);
    }
    while (pending->fates.count > savepoint.fates) {
        Fate fate = vec_pop(&pending->fates);
        mark_set(&pending->marks, &fate.op->scratch, fate.old_mark);
    }
    pending->parts.count = savepoint.parts;
    pending->erased_blocks.count = savepoint.erased_blocks;
    pending->met_cycle = false;
    journal_roll_back(savepoint.checkpoint);
}

void add_link(Pending *pending, Link link) {
    link.old_mark = mark_get(&pending->marks, &link.value->scratch);
    mark_set(&pending->marks, &link.value->scratch, pending->links.count);
    vec_push(&pending->links, link);
}

void add_fate(Pending *pending, Fate fate) {
    fate.old_mark = mark_get(&pending->marks, &fate.op->scratch);
    mark_set(&pending->marks, &fate.op->scratch, pending->fates.count);
    vec_push(&pending->fates, fate);
}

void add_nested_fates(Pending *pending, PlOp *op, FateKind kind) {
    FOR_EACH_NESTED_OP (nested, op) {
        if (kind == FATE_IN_ERASED || !fate_of(pending, nested))
            add_fate(pending, (Fate){nested, .kind = kind});
    }
}

// Replacing

// Skips the replacements that keep the type, so that a chain of folds leaves no chain of links.
static PlValue *shortcut(const Pending *pending, PlValue *value) {
    for (Link *link; (link = replacement_of(pending, value));) {
        link->is_forwarded_to = true;
        if (link->parts.count != 1 || pending->parts.items[link->parts.start]->type != value->type)
            break;
        value = pending->parts.items[link->parts.start];
    }
    return value;
}

static bool leads_to(const Pending *pending, PlValue *start, PlValue *goal) {
    if (!replacement_of(pending, start))
        return start == goal;
    Values ends = latest_values(start);
    return list_contains(ends, goal);
}

void value_replace_with_parts(PlValue *value, Values parts) {
    Pending *pending = current_pending();
    if (replacement_of(pending, value))
        return;
    Range range = {pending->parts.count, parts.count};
    for (uint32_t i = 0; i < parts.count; i++) {
        PlValue *part = shortcut(pending, parts.items[i]);
        if (leads_to(pending, part, value)) {
            pending->met_cycle = true;
            return;
        }
        vec_push(&pending->parts, part);
    }
    add_link(pending, (Link){value, .parts = range});
}

void op_replace_with_parts(PlOp *op, ValueGroups parts) {
    assert(parts.count == op->result_count);
    for (uint32_t i = 0; i < parts.count; i++)
        value_replace_with_parts(op_result(op, i), parts.items[i]);
    op_erase(op);
}

// Erasing

bool op_is_replaced(PlOp *op) {
    const Fate *fate = fate_of(current_pending(), op);
    return fate && (fate->kind == FATE_ERASED || fate->kind == FATE_IN_ERASED);
}

static void put_off_erasing(PlOp *op, FateKind kind) {
    Pending *pending = current_pending();
    for (uint32_t i = 0; i < op->result_count; i++)
        value_replace_with_parts(op_result(op, i), NO_VALUES);
    add_fate(pending, (Fate){op, .kind = kind});
    if (op->region_count > 0)
        add_nested_fates(pending, op, FATE_IN_ERASED);
}

static void erase_op_later(PlOp *op) {
    if (!op_is_replaced(op))
        put_off_erasing(op, FATE_ERASED);
}

// The block leaves its region at once, so that the region reads as it will be.
static void erase_block_later(PlBlock *block) {
    FOR_EACH_OP (op, block)
        put_off_erasing(op, FATE_IN_ERASED);
    block_detach(block);
    vec_push(&current_pending()->erased_blocks, block);
}

const Deferral conversion_deferral = {value_replace_with_parts, erase_op_later, erase_block_later};
