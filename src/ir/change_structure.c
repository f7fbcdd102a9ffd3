// The changes that insert, move and erase ops, blocks and arguments.
#include "ir/builder.h"
#include "ir/link.h"
#include "ir/walk.h"

// Ops

static inline void record_op_place(PlOp *op) {
    Change *change = record_change(CHANGE_OP_PLACE, op);
    if (change)
        *change = (Change){CHANGE_OP_PLACE, .op = op, .old.op_place = {op->block, op->next}};
}

// Nearly every op is inserted as soon as it is created, and one entry does for both.
static inline void record_first_place(PlOp *op) {
    Journal *journal = current_worker()->journal;
    Change *last = journal && journal->count > journal->newest
                       ? journal_change(journal, journal->count - 1)
                       : NULL;
    if (last && last->kind == CHANGE_OP_CREATED && last->op == op) {
        last->kind = CHANGE_OP_BUILT;
        current_worker()->change_count++;
    } else {
        record_op_place(op);
    }
}

void notify_inserted_whole(PlOp *op) {
    if (!current_worker()->listener)
        return;
    for (PlOp *nested = op; nested; nested = preorder_next(nested, op))
        notify_inserted(nested);
}

void op_insert(PlOp *op, PlBlock *block, PlOp *before) {
    if (op->block == block && (op->next == before || op == before))
        return;
    if (op->block) {
        record_op_place(op);
        op_unlink(op);
        op_link(op, block, before);
        stamp_block(block);
        notify_inserted(op);
    } else {
        record_first_place(op);
        op_link(op, block, before);
        notify_inserted_whole(op);
    }
}

void op_move_before(PlOp *op, PlOp *anchor) {
    op_insert(op, anchor->block, anchor);
}

void op_move_after(PlOp *op, PlOp *anchor) {
    op_insert(op, anchor->block, anchor->next);
}

void op_detach(PlOp *op) {
    if (!op->block)
        return;
    record_op_place(op);
    builders_step_past(op);
    op_unlink(op);
}

void op_drop_references(PlOp *op) {
    for (PlOp *nested = op; nested; nested = preorder_next(nested, op))
        op_drop_own_references(nested);
}

// Users go before what they use, so a listener sees each value's uses run out.
static void take_leave(PlOp *root) {
    PlOp *op = root->region_count > 0 ? preorder_last(root) : root;
    for (;; op = preorder_previous(op)) {
        notify_erased(op);
        op_drop_own_references(op);
        if (op == root)
            return;
    }
}

static void block_takes_leave(PlBlock *block) {
    for (PlOp *op = block->last_op; op; op = op->previous)
        take_leave(op);
}

void op_erase(PlOp *op) {
    if (UNLIKELY(current_worker()->deferral)) {
        current_worker()->deferral->erase_op(op);
        return;
    }
    take_leave(op);
    op_detach(op);
    Change *change = record_change(CHANGE_OP_ERASED, NULL);
    if (change) {
        change->op = op;
        forget_whole_op(op);
    } else {
        op_free(op);
    }
}

void op_erase_silently(PlOp *op) {
    Listener *listener = listeners_mute();
    op_erase(op);
    listeners_restore(listener);
}

// In a graph region an op may be replaced with its own results. What is then defined by nothing
// but itself has no value, and becomes a cast from nothing.
static COLD PlValue *outliving_value(PlOp *op, Values values, PlValue *value) {
    for (uint32_t step = 0; step < values.count && values.items[value->index]; step++) {
        value = values.items[value->index];
        if (value_op(value) != op)
            return value;
    }
    PlBuilder builder = builder_before(op);
    PlOpState state = {.types = TYPES(value->type),
                       .location = op->location,
                       .info = op_info_named(str("builtin.unrealized_conversion_cast"))};
    return op_value(build_state(&builder, &state));
}

void op_replace(PlOp *op, Values values) {
    assert(values.count == op->result_count);
    for (uint32_t i = 0; i < values.count; i++) {
        PlValue *value = values.items[i];
        if (UNLIKELY(value && value_op(value) == op))
            value = outliving_value(op, values, value);
        value_replace_uses(op_result(op, i), value);
    }
    op_erase(op);
}

void op_replace_with(PlOp *op, PlValue *value) {
    op_replace(op, VALUES(value));
}

void op_replace_with_op(PlOp *op, PlOp *replacement) {
    op_replace(op, op_results(replacement));
}

// Blocks

PlBlock *block_create(void) {
    PlBlock *block = NEW(PlBlock);
    block->label.kind = VALUE_LABEL;
    Change *change = record_change(CHANGE_BLOCK_CREATED, NULL);
    if (change)
        change->block = block;
    return block;
}

PlBlock *region_add_block(PlRegion *region, Types types, PlLocation location) {
    PlBlock *block = block_create();
    block_insert(block, region, NULL);
    for (uint32_t i = 0; i < types.count; i++)
        block_add_argument(block, types.items[i], location);
    return block;
}

// A region that no op owns is gone by the time of an undo, so it counts as no place.
static void record_block_place(PlBlock *block) {
    stamp_block(block);
    Change *change = record_change(CHANGE_BLOCK_PLACE, NULL);
    if (!change)
        return;
    change->block = block;
    if (block_parent(block)) {
        change->old.block_place.region = block->region;
        change->old.block_place.next = block->next;
    }
}

void block_detach(PlBlock *block) {
    if (!block->region)
        return;
    record_block_place(block);
    block_unlink(block);
}

void block_insert(PlBlock *block, PlRegion *region, PlBlock *before) {
    if (block->region == region && (block->next == before || block == before))
        return;
    record_block_place(block);
    block_unlink(block);
    block_link(block, region, before);
    stamp_block(block);
}

static void dispose_of_block(PlBlock *block) {
    block_detach(block);
    Change *change = record_change(CHANGE_BLOCK_ERASED, NULL);
    if (change) {
        change->block = block;
        forget_whole_block(block);
    } else {
        block_free(block);
    }
}

void blocks_erase(Blocks blocks) {
    const Deferral *deferral = current_worker()->deferral;
    for (uint32_t i = blocks.count; i-- > 0;)
        (deferral ? deferral->erase_block : block_takes_leave)(blocks.items[i]);
    for (uint32_t i = 0; !deferral && i < blocks.count; i++)
        dispose_of_block(blocks.items[i]);
}

void block_erase(PlBlock *block) {
    blocks_erase(BLOCKS(block));
}

void region_clear(PlRegion *region) {
    Blocks blocks = {0};
    FOR_EACH_BLOCK (block, region)
        list_push(&blocks, block);
    blocks_erase(blocks);
}

void region_hollow(PlRegion *region) {
    assert(!current_worker()->journal);
    PlBlock *entry = region->first_block;
    FOR_EACH_BLOCK (block, region)
        block_takes_leave(block);
    while (region->last_block != entry)
        dispose_of_block(region->last_block);
    FOR_EACH_OP_SAFE (op, entry) {
        op_unlink(op);
        op_free(op);
    }
}

static void move_ops_from(PlOp *first, PlBlock *target, PlOp *before) {
    for (PlOp *op = first, *next; op; op = next) {
        next = op->next;
        op_prefetch_after(op);
        op_insert(op, target, before);
    }
}

PlBlock *block_split(PlBlock *block, PlOp *first) {
    PlBlock *rest = block_create();
    block_insert(rest, block->region, block->next);
    move_ops_from(first, rest, NULL);
    return rest;
}

void block_inline(PlBlock *source, PlBlock *target, PlOp *before, Values arguments) {
    assert(arguments.count == source->arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++)
        value_replace_uses(block_argument(source, i), arguments.items[i]);
    move_ops_from(source->first_op, target, before);
    block_erase(source);
}

void region_move_blocks(PlRegion *source, PlRegion *target, PlBlock *before) {
    assert(source != target);
    while (source->first_block)
        block_insert(source->first_block, target, before);
}

// Arguments

PlValue *block_insert_argument(PlBlock *block, uint32_t index, PlType *type, PlLocation location) {
    BlockArgument *argument = memory_allocate(sizeof *argument);
    *argument = (BlockArgument){{.type = type, .kind = VALUE_ARGUMENT}, block, location};
    stamp_block(block);
    Change *change = record_change(CHANGE_ARGUMENT_INSERTED, NULL);
    if (change)
        *change = (Change){CHANGE_ARGUMENT_INSERTED, index, .block = block,
                           .old.argument = &argument->value};
    argument_link(block, index, &argument->value);
    return &argument->value;
}

PlValue *block_add_argument(PlBlock *block, PlType *type, PlLocation location) {
    return block_insert_argument(block, block->arguments.count, type, location);
}

// `index` is where an undo puts it back.
static void dispose_of_argument(PlBlock *block, uint32_t index, PlValue *argument) {
    assert(value_is_unused(argument) || current_worker()->deferral);
    stamp_block(block);
    Change *change = record_change(CHANGE_ARGUMENT_ERASED, NULL);
    if (!change) {
        argument_free(argument);
        return;
    }
    *change = (Change){CHANGE_ARGUMENT_ERASED, index, .block = block, .old.argument = argument};
    if (!current_worker()->deferral)
        forget_argument(argument);
}

void block_erase_argument(PlBlock *block, uint32_t index) {
    PlValue *argument = block_argument(block, index);
    argument_unlink(block, index);
    dispose_of_argument(block, index, argument);
}

void block_erase_arguments(PlBlock *block, Bools erased) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *argument = block_argument(block, i);
        if (i < erased.count && erased.items[i]) {
            dispose_of_argument(block, kept, argument);
        } else {
            argument->index = kept;
            block->arguments.items[kept++] = argument;
        }
    }
    block->arguments.count = kept;
}
