#include "ir/flow.h"

#include "ir/linkage.h"
#include "ir/match.h"
#include "ir/symbol.h"

PlInterfaceKey fixed_operands_key = {PL_FIXED_OPERANDS};

// Branches

bool op_is_branch(const PlOp *op) {
    const Signature *signature = &op->info->signature;
    return signature->successors.count > 0 && signature->successors.items[0].operands != NO_SLOT;
}

// The group that goes to a successor, and its part if the successor is one of many.
typedef struct Passed {
    uint32_t group;
    uint32_t part; // or NOT_FOUND
} Passed;

static Passed passed_to(const PlOp *op, uint32_t successor) {
    const Signature *signature = &op->info->signature;
    uint32_t index = MIN(successor, signature->successors.count - 1);
    const SuccessorSpec *spec = &signature->successors.items[index];
    return (Passed){spec->operands, spec->is_variadic ? successor - index : NOT_FOUND};
}

Range branch_operand_range(const PlOp *op, uint32_t successor) {
    Passed passed = passed_to(op, successor);
    return passed.part == NOT_FOUND ? op_group_range(op, passed.group)
                                    : op_subgroup_range(op, passed.group, passed.part);
}

Values branch_operands(const PlOp *op, uint32_t successor) {
    return op_operands_in(op, branch_operand_range(op, successor));
}

void branch_set_operands(PlOp *op, uint32_t successor, Values values) {
    Passed passed = passed_to(op, successor);
    if (passed.part == NOT_FOUND)
        op_set_group(op, passed.group, values);
    else
        op_set_subgroup(op, passed.group, passed.part, values);
}

void branch_set_all_operands(PlOp *op, ValueGroups values) {
    uint32_t fixed = 0;
    for (; fixed < values.count && passed_to(op, fixed).part == NOT_FOUND; fixed++)
        branch_set_operands(op, fixed, values.items[fixed]);
    if (fixed < values.count)
        op_set_subgroups(op, passed_to(op, fixed).group, list_drop(values, fixed));
}

// Regions

void flows_add(PlFlows *flows, PlRegion *to, Range operands, uint32_t first_input) {
    list_push(&flows->list, (Flow){to, operands, first_input});
}

PlFlows op_flows(PlOp *op, PlOp *from, PlAttr *const *constants) {
    PlFlows flows = {op, from};
    op->info->def->flows(&flows, op, from,
                         constants ? constants : SCRATCH(PlAttr *, from->operand_count));
    return flows;
}

PlValue *flow_input(PlOp *op, const Flow *flow, uint32_t index) {
    uint32_t input = flow->first_input + index;
    return flow->to ? block_argument(flow->to->first_block, input) : op_result(op, input);
}

bool op_leaves_region(const PlOp *op) {
    return op_has(op, PL_TERMINATOR) && op->successor_count == 0;
}

// Calls

// Where the operands start that go to a successor, or that are cut into parts, as bundles are.
static uint32_t end_of_arguments(const PlOp *call) {
    const Signature *signature = &call->info->signature;
    for (uint32_t i = 1; i < signature->operands.count; i++) {
        if (signature->operands.items[i].split_by != NO_SLOT ||
            (op_is_branch(call) && signature->successors.items[0].operands == i))
            return op_group_range(call, i).start;
    }
    return call->operand_count;
}

Range call_argument_range(PlOp *call) {
    uint32_t skipped = mixed_as_value(call->info->def->callee(call)) ? 1 : 0;
    return (Range){skipped, end_of_arguments(call) - skipped};
}

PlOp *call_target(PlOp *call) {
    PlAttr *reference = mixed_as_attr(call->info->def->callee(call));
    PlOp *target = attr_is(reference, ATTR_SYMBOL_REF) ? symbol_resolve(call, reference) : NULL;
    return target && op_has(target, PL_CALLABLE) && !symbol_may_be_replaced(target) ? target : NULL;
}
