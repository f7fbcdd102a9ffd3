#include "ir/escape.h"

// What counts as the inside: an op, or else a block.
typedef struct Scope {
    const PlOp *op;
    const PlBlock *block;
} Scope;

// Most users are found in the value's own block, or not far below it.
static bool is_inside(const PlOp *user, const PlBlock *home, Scope scope) {
    for (; user; user = op_parent(user)) {
        if (user == scope.op ||
            (user->block && (user->block == home || user->block == scope.block)))
            return true;
    }
    return false;
}

static bool is_used_outside(const PlValue *value, const PlBlock *home, Scope scope) {
    FOR_EACH_USE (use, value) {
        if (!is_inside(use->owner, home, scope))
            return true;
    }
    return false;
}

// Its label, its arguments and the results of its own ops. Those with regions are left in
// `pending`.
static bool block_is_used_outside(const PlBlock *block, Scope scope, Ops *pending) {
    bool is_used = is_used_outside(&block->label, block, scope);
    for (uint32_t i = 0; i < block->arguments.count; i++)
        is_used |= is_used_outside(block_argument(block, i), block, scope);
    FOR_EACH_OP (op, block) {
        for (uint32_t i = 0; i < op->result_count; i++)
            is_used |= is_used_outside(op_result(op, i), block, scope);
        if (op->region_count > 0)
            list_push(pending, op);
    }
    return is_used;
}

static bool regions_are_used_outside(Ops pending, Scope scope) {
    bool is_used = false;
    while (!is_used && pending.count > 0) {
        PlOp *owner = vec_pop(&pending);
        for (uint32_t i = 0; i < owner->region_count; i++) {
            FOR_EACH_BLOCK (block, op_region(owner, i))
                is_used |= block_is_used_outside(block, scope, &pending);
        }
    }
    return is_used;
}

bool op_has_escaping_values(PlOp *op) {
    return regions_are_used_outside(OPS(op), (Scope){.op = op});
}

bool block_has_escaping_values(const PlBlock *block) {
    Scope scope = {.block = block};
    Ops pending = {0};
    return block_is_used_outside(block, scope, &pending) ||
           regions_are_used_outside(pending, scope);
}
