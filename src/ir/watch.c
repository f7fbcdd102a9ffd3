#include "ir/watch.h"

#include "ir/walk.h"

// The table. The caller holds the context's lock.

static void leave_target(Watch *watch) {
    Map *watches = &current_context()->watches;
    if (!watch->target)
        return;
    if (watch->next)
        watch->next->previous = watch->previous;
    if (watch->previous)
        watch->previous->next = watch->next;
    else if (watch->next)
        map_put(watches, watch->target, watch->next);
    else
        map_remove(watches, watch->target);
    watch->target = NULL;
}

static void change_target(Watch *watch, const void *target) {
    leave_target(watch);
    MapEntry *first = map_entry(&current_context()->watches, target);
    *watch = (Watch){target, watch->builder, .next = first->pointer};
    if (watch->next)
        watch->next->previous = watch;
    first->pointer = watch;
}

// Several threads may watch what they share, so the bits are written only once.
static void aim_at_op(Watch *watch, PlOp *op) {
    if (!op->is_watched)
        op->is_watched = true;
    change_target(watch, op);
}

static void aim_at_label_or_argument(Watch *watch, PlValue *value) {
    if (!value->is_watched)
        value->is_watched = true;
    change_target(watch, value);
}

// Watching

void watch_op(Watch *watch, PlOp *op) {
    lock_acquire(&current_context()->lock);
    aim_at_op(watch, op);
    lock_release(&current_context()->lock);
}

void watch_block(Watch *watch, PlBlock *block) {
    watch_value(watch, &block->label);
}

void watch_value(Watch *watch, PlValue *value) {
    lock_acquire(&current_context()->lock);
    if (value_op(value))
        aim_at_op(watch, value_op(value));
    else
        aim_at_label_or_argument(watch, value);
    lock_release(&current_context()->lock);
}

void watch_stop(Watch *watch) {
    lock_acquire(&current_context()->lock);
    leave_target(watch);
    lock_release(&current_context()->lock);
}

// Following changes

void watches_step_past(PlOp *op) {
    PlContext *context = current_context();
    lock_acquire(&context->lock);
    for (Watch *watch = map_get(&context->watches, op), *next; watch; watch = next) {
        next = watch->next;
        if (!watch->builder)
            continue;
        builder_step_past(watch->builder, op);
        if (op->next)
            aim_at_op(watch, op->next);
        else
            aim_at_label_or_argument(watch, &op->block->label);
    }
    lock_release(&context->lock);
}

void watches_end(const void *target) {
    PlContext *context = current_context();
    lock_acquire(&context->lock);
    for (Watch *watch = map_get(&context->watches, target); watch; watch = watch->next) {
        watch->target = NULL;
        if (watch->builder)
            builder_lose_place(watch->builder);
    }
    map_remove(&context->watches, target);
    lock_release(&context->lock);
}

void forget_argument(const PlValue *argument) {
    if (UNLIKELY(argument->is_watched))
        watches_end(argument);
}

void forget_block(const PlBlock *block) {
    for (const Loan *loan = current_worker()->loan; loan; loan = loan->outer) {
        if (!loan->builder->before && loan->builder->block == block)
            builder_lose_place(loan->builder);
    }
    if (UNLIKELY(block->label.is_watched))
        watches_end(block);
    for (uint32_t i = 0; i < block->arguments.count; i++)
        forget_argument(block_argument(block, i));
}

void forget_whole_op(PlOp *root) {
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        forget_op(op);
        for (uint32_t i = 0; i < op->region_count; i++) {
            FOR_EACH_BLOCK (block, op_region(op, i))
                forget_block(block);
        }
    }
}

void forget_whole_block(PlBlock *block) {
    forget_block(block);
    FOR_EACH_OP (op, block)
        forget_whole_op(op);
}
