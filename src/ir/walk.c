#include "ir/walk.h"

static PlOp *first_op_from(PlBlock *block) {
    while (block && !block->first_op)
        block = block->next;
    return block ? block->first_op : NULL;
}

static PlOp *first_op_from_region(PlOp *op, uint32_t index) {
    for (; index < op->region_count; index++) {
        PlOp *first = first_op_from(op_body(op, index));
        if (first)
            return first;
    }
    return NULL;
}

PlOp *op_first_nested(PlOp *op) {
    return first_op_from_region(op, 0);
}

PlOp *op_next_sibling(PlOp *op) {
    PlOp *next = op->next ? op->next : first_op_from(op->block->next);
    if (next)
        return next;
    PlRegion *region = op->block->region;
    return first_op_from_region(region->owner, region_index(region) + 1);
}

static PlOp *last_op_from(PlBlock *block) {
    while (block && !block->last_op)
        block = block->previous;
    return block ? block->last_op : NULL;
}

static PlOp *last_op_before_region(PlOp *op, uint32_t index) {
    while (index-- > 0) {
        PlOp *last = last_op_from(op_region(op, index)->last_block);
        if (last)
            return last;
    }
    return NULL;
}

PlOp *preorder_last(PlOp *root) {
    for (PlOp *nested; (nested = last_op_before_region(root, root->region_count));)
        root = nested;
    return root;
}

PlOp *preorder_previous(PlOp *op) {
    PlRegion *region = op->block->region;
    PlOp *sibling = op->previous ? op->previous : last_op_from(op->block->previous);
    if (!sibling)
        sibling = last_op_before_region(region->owner, region_index(region));
    return sibling ? preorder_last(sibling) : region->owner;
}

PlOp *postorder_first(PlOp *root) {
    for (PlOp *nested; root->region_count > 0 && (nested = op_first_nested(root));)
        root = nested;
    return root;
}

PlOp *postorder_next(PlOp *op, const PlOp *root) {
    if (op == root)
        return NULL;
    op_prefetch_after(op);
    PlOp *sibling = op_next_sibling(op);
    return sibling ? postorder_first(sibling) : op_parent(op);
}

Ops nested_ops_preorder(PlOp *root) {
    Ops ops = {0};
    FOR_EACH_NESTED_OP (op, root)
        list_push(&ops, op);
    return ops;
}

Ops nested_ops_postorder(PlOp *root) {
    Ops ops = {0};
    for (PlOp *op = postorder_first(root); op != root; op = postorder_next(op, root))
        list_push(&ops, op);
    return ops;
}
