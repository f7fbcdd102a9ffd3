// Changing IR, and listening to changes.
#include "api/check.h"

PlStatus pl_op_set_operand(PlContext *context, PlOp *op, size_t index, PlValue *value) {
    ENTER(context);
    if (!check_op(op) || !check_index(index, op->operand_count, "operand") || !check_value(value))
        return PL_ERROR;
    op_set_operand(op, (uint32_t)index, value);
    return call_status();
}

PlStatus pl_op_set_operands(PlContext *context, PlOp *op, PlValues values) {
    ENTER(context);
    if (!check_op(op) || !check_values(values))
        return PL_ERROR;
    op_set_operands(op, AS_LIST(Values, values));
    return call_status();
}

PlStatus pl_op_set_attr(PlContext *context, PlOp *op, const char *name, PlAttr *value) {
    ENTER(context);
    if (!check_op(op) || !check_name(name) || (value && !check_attr(value)))
        return PL_ERROR;
    op_set_attr(op, str(name), value);
    return call_status();
}

// A conversion erases only when it commits, by which time the users may have gone.
PlStatus pl_op_erase(PlContext *context, PlOp *op) {
    ENTER(context);
    if (!check_op(op) ||
        !require(op_is_unused(op) || current_worker()->deferral, "an op whose results are unused"))
        return PL_ERROR;
    op_erase(op);
    return call_status();
}

PlStatus pl_op_replace(PlContext *context, PlOp *op, PlValues values) {
    ENTER(context);
    if (!check_op(op) || !check_values(values) ||
        !require(values.count == op->result_count, "a value for each result"))
        return PL_ERROR;
    for (size_t i = 0; i < values.count; i++) {
        PlValue *value = values.items[i];
        if (!require(value_op(value) != op && !value_is_defined_inside(value, op),
                     "values that outlive the op"))
            return PL_ERROR;
    }
    op_replace(op, AS_LIST(Values, values));
    return call_status();
}

PlStatus pl_value_replace_uses(PlContext *context, PlValue *from, PlValue *to) {
    ENTER(context);
    if (!check_value(from) || !check_value(to))
        return PL_ERROR;
    value_replace_uses(from, to);
    return call_status();
}

PlBlock *pl_region_add_block(PlContext *context, PlRegion *region, PlTypes types) {
    ENTER_OR(context, NULL);
    if (!check_region(region) || !check_types(types))
        return NULL;
    return region_add_block(region, AS_LIST(Types, types), region->owner->location);
}

PlValue *pl_block_add_argument(PlContext *context, PlBlock *block, PlType *type) {
    ENTER_OR(context, NULL);
    if (!check_block(block) || !check_type(type))
        return NULL;
    PlOp *parent = block_parent(block);
    return block_add_argument(block, type, parent ? parent->location : PL_UNKNOWN_LOCATION);
}

static bool is_used_only_in(const PlValue *value, const PlBlock *block) {
    FOR_EACH_USE (use, value) {
        if (!op_ancestor_in_block(use->owner, block))
            return false;
    }
    return true;
}

static bool is_unused_outside(const PlBlock *block) {
    bool is_unused = is_used_only_in(&block->label, block);
    for (uint32_t i = 0; i < block->arguments.count; i++)
        is_unused &= is_used_only_in(block_argument(block, i), block);
    FOR_EACH_OP (op, block) {
        for (uint32_t i = 0; i < op->result_count; i++)
            is_unused &= is_used_only_in(op_result(op, i), block);
    }
    return is_unused;
}

PlStatus pl_block_erase(PlContext *context, PlBlock *block) {
    ENTER(context);
    if (!check_block(block) || !require(current_worker()->deferral || is_unused_outside(block),
                                        "a block that nothing outside it uses"))
        return PL_ERROR;
    block_erase(block);
    return call_status();
}

PlStatus pl_region_move_blocks(PlContext *context, PlRegion *from, PlRegion *to) {
    ENTER(context);
    if (!check_region(from) || !check_region(to) ||
        !require(!region_contains(from, to), "a target outside the region"))
        return PL_ERROR;
    region_move_blocks(from, to, NULL);
    return call_status();
}

PlBlock *pl_block_split(PlContext *context, PlOp *first) {
    ENTER_OR(context, NULL);
    if (!check_op(first) || !require(first->block, "an op that stands in a block"))
        return NULL;
    return block_split(first->block, first);
}

// Listeners

PlStatus pl_context_add_listener(PlContext *context, const PlListener *listener) {
    ENTER(context);
    if (!require(listener, "a listener") || !check_version(listener->version, "the listener"))
        return PL_ERROR;
    Listener *link = NEW(Listener);
    *link = (Listener){.calls = *listener, .source = listener};
    listener_push(link);
    return PL_OK;
}

PlStatus pl_context_remove_listener(PlContext *context, const PlListener *listener) {
    ENTER(context);
    Listener *link = current_worker()->listener;
    while (link && link->source != listener)
        link = link->outer;
    if (!require(listener && link, "a listener that was added"))
        return PL_ERROR;
    listener_pop(link);
    DELETE(link);
    return PL_OK;
}
