// Listeners, and the changes inside one op or to one value.
#include "ir/change.h"

#include "ir/link.h"

// Listeners

void listener_push(Listener *listener) {
    listener->outer = current_worker()->listener;
    current_worker()->listener = listener;
}

void listener_pop(Listener *listener) {
    Listener **link = &current_worker()->listener;
    while (*link != listener)
        link = &(*link)->outer;
    *link = listener->outer;
}

#define NOTIFY(event, op)                                                                         \
    for (Listener *listener = current_worker()->listener; listener; listener = listener->outer) { \
        if (listener->calls.event)                                                                \
            listener->calls.event(op, listener->calls.user_data);                                 \
    }

void notify_inserted(PlOp *op) {
    memo_forget(op->region_count > 0 ? NULL : op);
    NOTIFY(inserted, op)
}

void notify_modified(PlOp *op) {
    memo_forget(op);
    NOTIFY(modified, op)
}

void notify_erased(PlOp *op) {
    memo_forget(op);
    NOTIFY(erased, op)
}

// Uses

static NOINLINE void describe_use(Change *change, const PlUse *use) {
    bool is_edge = change->kind == CHANGE_SUCCESSOR;
    change->op = use->owner;
    change->index = is_edge ? edge_index(use) : use_index(use);
    change->old.use.value = use->value;
    if (!use->value || use->link == &use->value->first_use)
        return;
    const PlUse *after = (const PlUse *)((const char *)use->link - offsetof(PlUse, next));
    change->old.use.after = after->owner;
    change->old.use.after_index = is_edge ? edge_index(after) : use_index(after);
}

// Tells no listener.
static inline bool set_use(ChangeKind kind, PlUse *use, PlValue *value) {
    if (use->value == value)
        return false;
    Change *change = record_change(kind, use->owner);
    if (change)
        describe_use(change, use);
    use_unlink(use);
    use_link(use, value);
    if (kind == CHANGE_SUCCESSOR)
        forget_dominance_around(use->owner);
    return true;
}

static inline void change_use(ChangeKind kind, PlUse *use, PlValue *value) {
    if (set_use(kind, use, value))
        notify_modified(use->owner);
}

void op_drop_own_references(PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++)
        set_use(CHANGE_OPERAND, &op->operands[i], NULL);
    for (uint32_t i = 0; i < op->successor_count; i++)
        set_use(CHANGE_SUCCESSOR, &op_edges(op)[i], NULL);
}

void op_set_operand(PlOp *op, uint32_t index, PlValue *value) {
    assert(index < op->operand_count);
    change_use(CHANGE_OPERAND, &op->operands[index], value);
}

void op_set_successor(PlOp *op, uint32_t index, PlBlock *block) {
    assert(index < op->successor_count);
    change_use(CHANGE_SUCCESSOR, &op_edges(op)[index], &block->label);
}

void op_set_operands(PlOp *op, Values values) {
    bool has_changed = values.count != op->operand_count;
    if (has_changed) {
        for (uint32_t i = values.count; i < op->operand_count; i++)
            set_use(CHANGE_OPERAND, &op->operands[i], NULL);
        Change *change = record_change(CHANGE_OPERAND_COUNT, op);
        if (change) {
            change->op = op;
            change->index = op->operand_count;
        }
        op_resize_operands(op, values.count);
    }
    for (uint32_t i = 0; i < values.count; i++)
        has_changed |= set_use(CHANGE_OPERAND, &op->operands[i], values.items[i]);
    if (has_changed)
        notify_modified(op);
}

static void grow_segment(PlOp *op, uint8_t slot, uint32_t segment, int64_t growth) {
    if (slot == NO_SLOT || growth == 0)
        return;
    Ints sizes = op_property(op, slot)->array.ints;
    list_set(&sizes, segment, sizes.items[segment] + growth);
    op_set_property(op, slot, attr_i32s(sizes));
}

// Puts the values in the place of a range of operands in the group.
static void splice_operands(PlOp *op, uint32_t group, Range range, Values values) {
    uint32_t end = range.start + range.count;
    Values operands = op_operands_in(op, (Range){0, range.start});
    list_append(&operands, values);
    list_append(&operands, op_operands_in(op, (Range){end, op->operand_count - end}));
    op_set_operands(op, operands);
    grow_segment(op, op->info->signature.segment_sizes, group, (int64_t)values.count - range.count);
}

void op_set_group(PlOp *op, uint32_t group, Values values) {
    splice_operands(op, group, op_group_range(op, group), values);
}

void op_set_subgroup(PlOp *op, uint32_t group, uint32_t part, Values values) {
    Range range = op_subgroup_range(op, group, part);
    splice_operands(op, group, range, values);
    grow_segment(op, op->info->signature.operands.items[group].split_by, part,
                 (int64_t)values.count - range.count);
}

void op_set_subgroups(PlOp *op, uint32_t group, ValueGroups parts) {
    Values values = {0};
    Ints sizes = {0};
    for (uint32_t i = 0; i < parts.count; i++) {
        list_append(&values, parts.items[i]);
        list_push(&sizes, parts.items[i].count);
    }
    op_set_group(op, group, values);
    op_set_property(op, op->info->signature.operands.items[group].split_by, attr_i32s(sizes));
}

// Attributes

void op_set_property(PlOp *op, uint32_t slot, PlAttr *value) {
    if (op_property(op, slot) == value)
        return;
    Change *change = record_change(CHANGE_PROPERTY, op);
    attr_retain(value);
    PlAttr *old = op_exchange_attr(op, &op->properties[slot], value);
    if (change)
        *change = (Change){CHANGE_PROPERTY, slot, .op = op, .old.attr = old};
    else
        attr_release(old);
    notify_modified(op);
}

void op_set_attributes(PlOp *op, PlAttr *dictionary) {
    if (dictionary_entries(dictionary).count == 0)
        dictionary = NULL;
    if (op->attributes == dictionary)
        return;
    Change *change = record_change(CHANGE_ATTRIBUTES, op);
    attr_retain(dictionary);
    PlAttr *old = op_exchange_attr(op, &op->attributes, dictionary);
    if (change)
        *change = (Change){CHANGE_ATTRIBUTES, .op = op, .old.attr = old};
    else
        attr_release(old);
    notify_modified(op);
}

void op_set_attr(PlOp *op, Str name, PlAttr *value) {
    uint32_t slot = signature_property(&op->info->signature, name);
    if (slot != NOT_FOUND)
        op_set_property(op, slot, value);
    else
        op_set_attributes(op, dictionary_with(op->attributes, name, value));
}

void op_set_location(PlOp *op, PlLocation location) {
    if (op->location == location)
        return;
    Change *change = record_change(CHANGE_LOCATION, op);
    if (change)
        *change = (Change){CHANGE_LOCATION, .op = op, .old.location = op->location};
    op->location = location;
    notify_modified(op);
}

void op_swap_regions(PlOp *op, uint32_t a, uint32_t b) {
    if (a == b)
        return;
    PlRegion aside = {0};
    region_move_blocks(op_region(op, a), &aside, NULL);
    region_move_blocks(op_region(op, b), op_region(op, a), NULL);
    region_move_blocks(&aside, op_region(op, b), NULL);
    notify_modified(op);
}

// Values

void value_set_type(PlValue *value, PlType *type) {
    if (value->type == type)
        return;
    stamp_block(value_block(value));
    Change *change = record_change(CHANGE_TYPE, value_op(value));
    if (change)
        *change = (Change){CHANGE_TYPE, .value = value, .old.type = value->type};
    value->type = type;
    PlOp *owner = value->kind == VALUE_RESULT ? value_op(value) : block_parent(value_block(value));
    if (owner)
        notify_modified(owner);
}

void argument_set_location(PlValue *argument, PlLocation location) {
    PlLocation *field = &((BlockArgument *)argument)->location;
    if (*field == location)
        return;
    stamp_block(value_block(argument));
    Change *change = record_change(CHANGE_ARGUMENT_LOCATION, NULL);
    if (change)
        *change = (Change){CHANGE_ARGUMENT_LOCATION, .value = argument, .old.location = *field};
    *field = location;
}

void value_replace_uses(PlValue *from, PlValue *to) {
    if (from == to)
        return;
    if (UNLIKELY(current_worker()->deferral)) {
        current_worker()->deferral->replace_value(from, to ? VALUES(to) : NO_VALUES);
        return;
    }
    while (from->first_use)
        change_use(CHANGE_OPERAND, from->first_use, to);
}

void value_replace_uses_except(PlValue *from, PlValue *to, const PlOp *except) {
    for (PlUse *use = from->first_use, *next; use; use = next) {
        next = use->next;
        if (use->owner != except)
            change_use(CHANGE_OPERAND, use, to);
    }
}

void value_replace_uses_in_region(PlValue *from, PlValue *to, PlRegion *region) {
    for (PlUse *use = from->first_use, *next; use; use = next) {
        next = use->next;
        if (region_contains(region, op_parent_region(use->owner)))
            change_use(CHANGE_OPERAND, use, to);
    }
}

void block_replace_uses(PlBlock *from, PlBlock *to) {
    while (from != to && from->label.first_use)
        change_use(CHANGE_SUCCESSOR, from->label.first_use, &to->label);
}
