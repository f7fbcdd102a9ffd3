// Ops whose meaning or validity depends on where they, or their operands, stand.
#pragma once

#include "ir/op.h"

// Such an op stays in its region, and is equivalent to no op in another.
static inline bool op_is_bound_to_parent(const PlOp *op) {
    const PlOp *parent = op_parent(op);
    return op_has(op, PL_BOUND_TO_PARENT) || (parent && op_has(parent, PL_BINDS_CHILDREN));
}

// Whether the op that it belongs to lets it hold branches.
bool region_takes_many_blocks(const PlRegion *region);

// On an op whose operands are checked for being affine dimensions and symbols. That depends on
// where a value is defined, so an equal value from another place may not do.
#define AFFINE_INPUTS "pleat.affine_inputs"
extern PlInterfaceKey affine_inputs_key;

typedef struct AffineInputRules {
    // For an op that takes any value but a dimension as a symbol: makes it valid again after an
    // operand has become one. Null for an op that takes only dimensions and symbols.
    void (*settle)(PlOp *op);
} AffineInputRules;

#define TAKES_AFFINE_INPUTS INTERFACE(AFFINE_INPUTS, (&(const AffineInputRules){0}))

static inline bool op_needs_affine_inputs(const PlOp *op) {
    const AffineInputRules *rules = op_interface(op, &affine_inputs_key);
    return rules && !rules->settle;
}

// Whether such an op inside `within` may rely on the value's being a symbol, directly or through
// other ops. Null means anywhere.
bool value_may_serve_as_symbol(PlValue *value, const PlOp *within);

// Settles each op inside `root`. A pass that may turn a value into a symbol, as by finding it to be
// a constant, ends with this: what is computed from that value and a dimension becomes a dimension.
void settle_affine_inputs(PlOp *root);
