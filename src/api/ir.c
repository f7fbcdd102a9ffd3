#include "api/check.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/symbol.h"
#include "ir/verify/verify.h"
#include "ir/walk.h"

// Ops

PlContext *pl_op_context(PlOp *op) {
    return op ? op->info->context : NULL;
}

const char *pl_op_name(PlOp *op) {
    return op ? op_name(op) : NULL;
}

const PlOpDef *pl_op_def(PlOp *op) {
    return op && op->info->is_registered ? op->info->def : NULL;
}

PlLocation pl_op_location(PlOp *op) {
    return op ? op->location : PL_UNKNOWN_LOCATION;
}

size_t pl_op_operand_count(PlOp *op) {
    return op ? op->operand_count : 0;
}

PlValue *pl_op_operand(PlOp *op, size_t index) {
    return index < pl_op_operand_count(op) ? op_operand(op, (uint32_t)index) : NULL;
}

size_t pl_op_result_count(PlOp *op) {
    return op ? op->result_count : 0;
}

PlValue *pl_op_result(PlOp *op, size_t index) {
    return index < pl_op_result_count(op) ? op_result(op, (uint32_t)index) : NULL;
}

size_t pl_op_region_count(PlOp *op) {
    return op ? op->region_count : 0;
}

PlRegion *pl_op_region(PlOp *op, size_t index) {
    return index < pl_op_region_count(op) ? op_region(op, (uint32_t)index) : NULL;
}

size_t pl_op_successor_count(PlOp *op) {
    return op ? op->successor_count : 0;
}

PlBlock *pl_op_successor(PlOp *op, size_t index) {
    return index < pl_op_successor_count(op) ? op_successor(op, (uint32_t)index) : NULL;
}

PlAttr *pl_op_attr(PlOp *op, const char *name) {
    return op && name ? hand_over_from_reader(op_attr(op, name)) : NULL;
}

PlAttr *pl_op_attrs(PlContext *context, PlOp *op) {
    ENTER_OR(context, NULL);
    return check_op(op) ? hand_over_new_attr(attr_dictionary(op_all_attrs(op))) : NULL;
}

PlBlock *pl_op_block(PlOp *op) {
    return op ? op->block : NULL;
}

PlOp *pl_op_parent(PlOp *op) {
    return op ? op_parent(op) : NULL;
}

PlOp *pl_op_next(PlOp *op) {
    return op ? op->next : NULL;
}

PlOp *pl_op_previous(PlOp *op) {
    return op ? op->previous : NULL;
}

PlOp *pl_op_next_nested(PlOp *op, PlOp *root) {
    if (!op || !root)
        return NULL;
    PlOp *next = op_first_nested(op);
    for (; !next && op != root && op_parent(op); op = op_parent(op))
        next = op_next_sibling(op);
    return next;
}

PlStatus pl_op_verify(PlContext *context, PlOp *op) {
    ENTER(context);
    return status_of(check_op(op) && check_surroundings(op) && verify_op_if_changed(op));
}

PlStatus pl_op_verify_alone(PlContext *context, PlOp *op) {
    ENTER(context);
    return status_of(check_op(op) && (!op->info->def->verify || check_parent(op)) &&
                     verify_op_alone(op));
}

PlOp *pl_op_find_symbol(PlContext *context, PlOp *from, PlAttr *reference) {
    ENTER_OR(context, NULL);
    if (!check_op(from) || !check_attr(reference) ||
        !require(reference->kind == ATTR_SYMBOL_REF, "a symbol reference"))
        return NULL;
    return symbol_resolve(from, reference);
}

// Groups

uint32_t group_named(Groups groups, const char *name) {
    for (uint32_t i = 0; i < groups.count; i++) {
        if (str_is(groups.items[i].name, name))
            return i;
    }
    return NOT_FOUND;
}

bool operands_fit_groups(const PlOp *op) {
    const Signature *signature = &op->info->signature;
    if (signature->segment_sizes == NO_SLOT)
        return op->operand_count >= signature->operands.count - signature->varying_operands;
    PlAttr *sizes = op_property(op, signature->segment_sizes);
    if (!attr_is(sizes, ATTR_DENSE_ARRAY) || sizes->array.ints.count != signature->operands.count)
        return false;
    int64_t left = op->operand_count;
    for (uint32_t i = 0; i < sizes->array.ints.count; i++) {
        int64_t size = sizes->array.ints.items[i];
        if (size < 0 || size > left)
            return false;
        left -= size;
    }
    return left == 0;
}

PlRange pl_op_operand_group(PlOp *op, const char *name) {
    uint32_t group = op && name ? group_named(op->info->signature.operands, name) : NOT_FOUND;
    return group != NOT_FOUND && operands_fit_groups(op) ? op_group_range(op, group) : (PlRange){0};
}

static bool results_fit_groups(const PlOp *op) {
    const Signature *signature = &op->info->signature;
    return op->result_count >= signature->results.count - signature->varying_results;
}

PlRange pl_op_result_group(PlOp *op, const char *name) {
    uint32_t group = op && name ? group_named(op->info->signature.results, name) : NOT_FOUND;
    return group != NOT_FOUND && results_fit_groups(op) ? op_result_group_range(op, group)
                                                        : (PlRange){0};
}

// Values

PlType *pl_value_type(PlValue *value) {
    return value ? value->type : NULL;
}

PlOp *pl_value_op(PlValue *value) {
    return value ? value_op(value) : NULL;
}

PlBlock *pl_value_block(PlValue *value) {
    return value ? value_block(value) : NULL;
}

size_t pl_value_index(PlValue *value) {
    return value ? value->index : 0;
}

PlLocation pl_value_location(PlValue *value) {
    return value ? value_location(value) : PL_UNKNOWN_LOCATION;
}

// An op's `constant` hook may have to make the attribute.
PlAttr *pl_value_constant(PlValue *value) {
    ENTER_OR(value ? value->type->context : NULL, NULL);
    return hand_over(value_constant(value));
}

PlUse *pl_value_first_use(PlValue *value) {
    return value ? value->first_use : NULL;
}

PlUse *pl_use_next(PlUse *use) {
    return use ? use->next : NULL;
}

PlOp *pl_use_op(PlUse *use) {
    return use ? use->owner : NULL;
}

size_t pl_use_index(PlUse *use) {
    if (!use)
        return 0;
    return use->value && use->value->kind == VALUE_LABEL ? edge_index(use) : use_index(use);
}

// Blocks and regions

size_t pl_block_argument_count(PlBlock *block) {
    return block ? block->arguments.count : 0;
}

PlValue *pl_block_argument(PlBlock *block, size_t index) {
    return index < pl_block_argument_count(block) ? block_argument(block, (uint32_t)index) : NULL;
}

PlUse *pl_block_first_use(PlBlock *block) {
    return block ? block->label.first_use : NULL;
}

PlOp *pl_block_first_op(PlBlock *block) {
    return block ? block->first_op : NULL;
}

PlOp *pl_block_last_op(PlBlock *block) {
    return block ? block->last_op : NULL;
}

PlBlock *pl_block_next(PlBlock *block) {
    return block ? block->next : NULL;
}

PlRegion *pl_block_region(PlBlock *block) {
    return block ? block->region : NULL;
}

PlBlock *pl_region_first_block(PlRegion *region) {
    return region ? region->first_block : NULL;
}

PlOp *pl_region_op(PlRegion *region) {
    return region ? region->owner : NULL;
}

// Answering hooks

PlStatus pl_effects_add(PlEffects *effects, PlEffect kind, PlValue *value) {
    ENTER_HOOK(effects);
    if (value && !check_value(value))
        return PL_ERROR;
    effects_add(effects, kind, value);
    return PL_OK;
}

static bool check_flow(const PlFlows *flows, PlRegion *to, Range operands, uint32_t first_input) {
    const char *name = op_name(flows->op);
    if (to && to->owner != flows->op)
        return refuse("needs a region of '%s' itself", name);
    if ((uint64_t)operands.start + operands.count > flows->from->operand_count)
        return refuse("a flow of '%s' passes operands that '%s' does not have", name,
                      op_name(flows->from));
    uint32_t input_count = flows->op->result_count;
    if (to)
        input_count = to->first_block ? to->first_block->arguments.count : 0;
    return (uint64_t)first_input + operands.count <= input_count ||
           refuse("a flow of '%s' passes values to %s that it does not have", name,
                  to ? "arguments" : "results");
}

PlStatus pl_flows_add(PlFlows *flows, PlRegion *to, uint32_t first_operand, uint32_t operand_count,
                      uint32_t first_input) {
    ENTER_HOOK(flows);
    Range operands = {first_operand, operand_count};
    if (!check_flow(flows, to, operands, first_input))
        return PL_ERROR;
    flows_add(flows, to, operands, first_input);
    return PL_OK;
}
