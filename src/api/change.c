// Changing IR, and listening to changes.
#include "api/check.h"
#include "ir/escape.h"

// In place

PlStatus pl_op_set_operand(PlContext *context, PlOp *op, size_t index, PlValue *value) {
    ENTER(context);
    if (!check_op(op) || !check_index(index, op->operand_count, "operand") || !check_value(value))
        return PL_ERROR;
    op_set_operand(op, (uint32_t)index, value);
    return call_status();
}

PlStatus pl_op_set_operands(PlContext *context, PlOp *op, PlValues values) {
    ENTER(context);
    if (!check_op(op) || !check_operands(values))
        return PL_ERROR;
    op_set_operands(op, AS_LIST(Values, values));
    return call_status();
}

static bool check_group_size(const PlOp *op, uint32_t index, size_t count) {
    const Signature *signature = &op->info->signature;
    const Group *group = &signature->operands.items[index];
    bool is_free = group->arity != ARITY_ONE && group->split_by == NO_SLOT &&
                   (signature->varying_operands == 1 || signature->segment_sizes != NO_SLOT);
    return count == op_group_range(op, index).count ||
           (is_free && (group->arity == ARITY_VARIADIC || count <= 1)) ||
           refuse("the group '%.*s' cannot have %zu operands", STR_ARGS(group->name), count);
}

PlStatus pl_op_set_operand_group(PlContext *context, PlOp *op, const char *name, PlValues values) {
    ENTER(context);
    if (!check_op(op) || !check_name(name) || !check_operands(values))
        return PL_ERROR;
    uint32_t group = group_named(op->info->signature.operands, name);
    if (group == NOT_FOUND)
        return status_of(refuse("there is no group of operands '%s'", name));
    if (!require(operands_fit_groups(op), "an op whose operands fit its signature") ||
        !check_group_size(op, group, values.count))
        return PL_ERROR;
    op_set_group(op, group, AS_LIST(Values, values));
    return call_status();
}

PlStatus pl_op_set_successor(PlContext *context, PlOp *op, size_t index, PlBlock *block) {
    ENTER(context);
    if (!check_op(op) || !check_index(index, op->successor_count, "successor") ||
        !check_block(block))
        return PL_ERROR;
    op_set_successor(op, (uint32_t)index, block);
    return call_status();
}

PlStatus pl_op_set_location(PlContext *context, PlOp *op, PlLocation location) {
    ENTER(context);
    if (!check_op(op))
        return PL_ERROR;
    op_set_location(op, location);
    return call_status();
}

PlStatus pl_value_set_type(PlContext *context, PlValue *value, PlType *type) {
    ENTER(context);
    if (!check_value(value) || !check_type(type))
        return PL_ERROR;
    value_set_type(value, type);
    return call_status();
}

PlStatus pl_value_set_location(PlContext *context, PlValue *value, PlLocation location) {
    ENTER(context);
    if (!check_value(value))
        return PL_ERROR;
    if (value_op(value))
        op_set_location(value_op(value), location);
    else
        argument_set_location(value, location);
    return call_status();
}

PlStatus pl_op_set_attr(PlContext *context, PlOp *op, const char *name, PlAttr *value) {
    ENTER(context);
    if (!check_op(op) || !check_name(name) || (value && !check_attr(value)))
        return PL_ERROR;
    op_set_attr(op, str(name), value);
    return call_status();
}

// Whole ops

// A conversion erases only when it commits, by which time the users may have gone.
static bool is_erasing_put_off(void) {
    return current_worker()->deferral != NULL;
}

static bool check_regions_can_go(PlOp *op) {
    return require(is_erasing_put_off() || !op_has_escaping_values(op),
                   "an op whose inner values and blocks nothing outside it uses");
}

PlStatus pl_op_erase(PlContext *context, PlOp *op) {
    ENTER(context);
    if (!check_op(op) ||
        !require(op_is_unused(op) || is_erasing_put_off(), "an op whose results are unused") ||
        !check_regions_can_go(op))
        return PL_ERROR;
    op_erase(op);
    return call_status();
}

PlStatus pl_op_detach(PlContext *context, PlOp *op) {
    ENTER(context);
    if (!check_op(op))
        return PL_ERROR;
    PlOp *parent = op_parent(op);
    op_detach(op);
    if (parent)
        notify_modified(parent);
    return call_status();
}

PlStatus pl_op_replace(PlContext *context, PlOp *op, PlValues values) {
    ENTER(context);
    if (!check_op(op) || !check_values(values) ||
        !require(values.count == op->result_count, "a value for each result") ||
        !check_regions_can_go(op))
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

// Blocks and regions

PlBlock *pl_region_add_block(PlContext *context, PlRegion *region, PlTypes types) {
    ENTER_OR(context, NULL);
    if (!check_region(region) || !require(region->owner, "a region of an op") ||
        !check_types(types))
        return NULL;
    return region_add_block(region, AS_LIST(Types, types), region->owner->location);
}

static PlValue *insert_argument(PlBlock *block, size_t index, PlType *type) {
    if (!check_type(type) ||
        (index > block->arguments.count && !check_index(index, block->arguments.count, "argument")))
        return NULL;
    PlOp *parent = block_parent(block);
    PlLocation location = parent ? parent->location : PL_UNKNOWN_LOCATION;
    return block_insert_argument(block, (uint32_t)index, type, location);
}

PlValue *pl_block_add_argument(PlContext *context, PlBlock *block, PlType *type) {
    ENTER_OR(context, NULL);
    return check_block(block) ? insert_argument(block, block->arguments.count, type) : NULL;
}

PlValue *pl_block_insert_argument(PlContext *context, PlBlock *block, size_t index, PlType *type) {
    ENTER_OR(context, NULL);
    return check_block(block) ? insert_argument(block, index, type) : NULL;
}

PlStatus pl_block_erase_argument(PlContext *context, PlBlock *block, size_t index) {
    ENTER(context);
    if (!check_block(block) || !check_index(index, block->arguments.count, "argument"))
        return PL_ERROR;
    PlValue *argument = block_argument(block, (uint32_t)index);
    if (is_erasing_put_off())
        value_replace_uses(argument, NULL);
    else if (!require(value_is_unused(argument), "an argument that is unused"))
        return PL_ERROR;
    block_erase_argument(block, (uint32_t)index);
    return PL_OK;
}

PlStatus pl_block_erase(PlContext *context, PlBlock *block) {
    ENTER(context);
    if (!check_block(block) || !require(block->region, "a block that stands in a region") ||
        !require(is_erasing_put_off() || !block_has_escaping_values(block),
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
    if (!check_op(first) || !require(op_parent(first), "an op that stands in a block"))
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
