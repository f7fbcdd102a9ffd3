// Visiting nested ops, without recursion or callbacks.
#pragma once

#include "ir/prefetch.h"

// The first op in the op's regions, or null.
PlOp *op_first_nested(PlOp *op);
// The next op of the same parent, in this block or a later one or a later region; or null.
PlOp *op_next_sibling(PlOp *op);

// The op after all that is nested in `op`, in pre-order; null at the end of `root`.
static inline PlOp *preorder_skip(PlOp *op, const PlOp *root) {
    for (; op != root; op = op_parent(op)) {
        PlOp *next = op->next ? op->next : op_next_sibling(op);
        if (next)
            return next;
    }
    return NULL;
}

static inline PlOp *preorder_next(PlOp *op, const PlOp *root) {
    op_prefetch_after(op);
    PlOp *nested = op->region_count > 0 ? op_first_nested(op) : NULL;
    return nested ? nested : preorder_skip(op, root);
}

// Pre-order backwards, which ends with `root`. The op must have a parent.
PlOp *preorder_last(PlOp *root);
PlOp *preorder_previous(PlOp *op);

// Post-order ends with `root`. Take the next op before erasing the current one.
PlOp *postorder_first(PlOp *root);
PlOp *postorder_next(PlOp *op, const PlOp *root);

// FOR_EACH_OP for a walk of the whole IR, which would otherwise wait for memory at each op.
#define WALK_OPS(op, block) \
    for (PlOp *op = (block)->first_op; op && (op_prefetch_after(op), true); op = op->next)

// Each op inside `root`, parents first. The body may not erase or move `op`.
#define FOR_EACH_NESTED_OP(op, root) \
    for (PlOp *op = op_first_nested(root); op; op = preorder_next(op, root))

// The ops inside `root`, in scratch memory.
Ops nested_ops_preorder(PlOp *root);
Ops nested_ops_postorder(PlOp *root);
