#include "api/check.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/symbol.h"
#include "ir/verify/verify.h"
#include "ir/walk.h"

// Ops

PlContext *pl_op_context(PlOp *op) {
    return op->info->context;
}

const char *pl_op_name(PlOp *op) {
    return op_name(op);
}

const PlOpDef *pl_op_def(PlOp *op) {
    return op->info->is_registered ? op->info->def : NULL;
}

PlLocation pl_op_location(PlOp *op) {
    return op->location;
}

size_t pl_op_operand_count(PlOp *op) {
    return op->operand_count;
}

PlValue *pl_op_operand(PlOp *op, size_t index) {
    return op_operand(op, (uint32_t)index);
}

size_t pl_op_result_count(PlOp *op) {
    return op->result_count;
}

PlValue *pl_op_result(PlOp *op, size_t index) {
    return op_result(op, (uint32_t)index);
}

size_t pl_op_region_count(PlOp *op) {
    return op->region_count;
}

PlRegion *pl_op_region(PlOp *op, size_t index) {
    return op_region(op, (uint32_t)index);
}

size_t pl_op_successor_count(PlOp *op) {
    return op->successor_count;
}

PlBlock *pl_op_successor(PlOp *op, size_t index) {
    return op_successor(op, (uint32_t)index);
}

PlAttr *pl_op_attr(PlOp *op, const char *name) {
    return hand_over_from_reader(op_attr(op, name));
}

PlAttr *pl_op_attrs(PlContext *context, PlOp *op) {
    ENTER_OR(context, NULL);
    return check_op(op) ? hand_over_new_attr(attr_dictionary(op_all_attrs(op))) : NULL;
}

PlBlock *pl_op_block(PlOp *op) {
    return op->block;
}

PlOp *pl_op_parent(PlOp *op) {
    return op_parent(op);
}

PlOp *pl_op_next(PlOp *op) {
    return op->next;
}

PlOp *pl_op_previous(PlOp *op) {
    return op->previous;
}

PlOp *pl_op_next_nested(PlOp *op, PlOp *root) {
    return preorder_next(op, root);
}

PlStatus pl_op_verify(PlContext *context, PlOp *op) {
    ENTER(context);
    return status_of(check_op(op) && verify_op_if_changed(op));
}

PlOp *pl_op_find_symbol(PlContext *context, PlOp *from, PlAttr *reference) {
    ENTER_OR(context, NULL);
    if (!check_op(from) || !check_attr(reference) ||
        !require(reference->kind == ATTR_SYMBOL_REF, "a symbol reference"))
        return NULL;
    return symbol_resolve(from, reference);
}

// Values

PlType *pl_value_type(PlValue *value) {
    return value->type;
}

PlOp *pl_value_op(PlValue *value) {
    return value_op(value);
}

PlBlock *pl_value_block(PlValue *value) {
    return value_block(value);
}

size_t pl_value_index(PlValue *value) {
    return value->index;
}

// An op's `constant` hook may have to make the attribute.
PlAttr *pl_value_constant(PlValue *value) {
    ENTER_OR(value->type->context, NULL);
    return hand_over(value_constant(value));
}

PlUse *pl_value_first_use(PlValue *value) {
    return value->first_use;
}

PlUse *pl_use_next(PlUse *use) {
    return use->next;
}

PlOp *pl_use_op(PlUse *use) {
    return use->owner;
}

size_t pl_use_index(PlUse *use) {
    return use_index(use);
}

// Blocks and regions

size_t pl_block_argument_count(PlBlock *block) {
    return block->arguments.count;
}

PlValue *pl_block_argument(PlBlock *block, size_t index) {
    return block_argument(block, (uint32_t)index);
}

PlOp *pl_block_first_op(PlBlock *block) {
    return block->first_op;
}

PlOp *pl_block_last_op(PlBlock *block) {
    return block->last_op;
}

PlBlock *pl_block_next(PlBlock *block) {
    return block->next;
}

PlRegion *pl_block_region(PlBlock *block) {
    return block->region;
}

PlBlock *pl_region_first_block(PlRegion *region) {
    return region->first_block;
}

PlOp *pl_region_op(PlRegion *region) {
    return region->owner;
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
