// How control and values pass between blocks, between regions, and through calls.
#pragma once

#include "ir/change.h"
#include "pleat/dialect.h"

// Whether its signature says which operands go to each successor.
bool op_is_branch(const PlOp *op);
// The operands that a branch passes to a successor.
Range branch_operand_range(const PlOp *op, uint32_t successor);
Values branch_operands(const PlOp *op, uint32_t successor);
void branch_set_operands(PlOp *op, uint32_t successor, Values values);
// The same for each successor.
void branch_set_all_operands(PlOp *op, ValueGroups values);

extern PlInterfaceKey fixed_operands_key;

// One way into, between or out of the regions of an op.
typedef struct Flow {
    PlRegion *to; // null leaves the op
    // These operands of the op or terminator that control comes from...
    Range operands;
    // ... become the region's arguments, or the op's results, from this one on.
    uint32_t first_input;
} Flow;

struct PlFlows {
    PlOp *op, *from; // what the hook was asked about
    LIST(Flow) list;
};

void flows_add(PlFlows *flows, PlRegion *to, Range operands, uint32_t first_input);
// See PlOpDef.flows, which `op` must have. Null `constants` means that none is known.
PlFlows op_flows(PlOp *op, PlOp *from, PlAttr *const *constants);
// The value that receives operand `index` of a flow.
PlValue *flow_input(PlOp *op, const Flow *flow, uint32_t index);
// Whether the op is a terminator that leaves its region.
bool op_leaves_region(const PlOp *op);

static inline bool op_is_call(const PlOp *op) {
    return op->info->def->callee != NULL;
}

Range call_argument_range(PlOp *call);
// The callable op that it calls, or null if that is not known, or the linker may replace it.
PlOp *call_target(PlOp *call);
