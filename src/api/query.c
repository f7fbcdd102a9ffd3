// Asking about order, dominance and effects.
#include "api/check.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/speculation.h"
#include "ir/walk.h"

static_assert((int)PL_EFFECTS_UNKNOWN == EFFECT_UNKNOWN, "the constants agree");

bool pl_op_is_before(PlOp *a, PlOp *b) {
    return a && b && a->block && a->block == b->block && op_is_before(a, b);
}

bool pl_op_dominates(PlContext *context, PlOp *a, PlOp *b) {
    ENTER_OR(context, false);
    return check_op(a) && check_op(b) && op_properly_dominates(a, b);
}

bool pl_value_dominates(PlContext *context, PlValue *value, PlOp *user) {
    ENTER_OR(context, false);
    return check_op(user) && check_value(value) && value_dominates(value, user);
}

bool pl_block_dominates(PlContext *context, PlBlock *a, PlBlock *b) {
    ENTER_OR(context, false);
    if (!check_block(a) || !check_block(b) || !a->region)
        return false;
    while (b && b->region != a->region)
        b = block_parent(b) ? block_parent(b)->block : NULL;
    return b && block_dominates(a, b);
}

static uint32_t own_effects_on(PlOp *op, const PlValue *value) {
    PlEffects effects = {0};
    uint32_t kinds = op_own_effects(op, &effects) ? 0 : EFFECT_UNKNOWN;
    for (uint32_t i = 0; i < effects.list.count; i++) {
        Effect effect = effects.list.items[i];
        if (!effect.value || effect.value == value)
            kinds |= effect.kind;
    }
    return kinds;
}

static uint32_t effects_on(PlOp *root, const PlValue *value) {
    uint32_t kinds = 0;
    for (PlOp *op = root; op && kinds != EFFECT_UNKNOWN;
         op = op_has(op, PL_RECURSIVE_EFFECTS) ? preorder_next(op, root) : preorder_skip(op, root))
        kinds |= own_effects_on(op, value);
    return kinds;
}

uint32_t pl_op_effects(PlContext *context, PlOp *op, PlValue *value) {
    ENTER_OR(context, EFFECT_UNKNOWN);
    if (!check_valid_op(op) || (value && !check_value(value)))
        return EFFECT_UNKNOWN;
    return value ? effects_on(op, value) : op_effect_kinds(op);
}

bool pl_op_is_speculatable(PlContext *context, PlOp *op) {
    ENTER_OR(context, false);
    return check_valid_op(op) && op_is_speculatable(op);
}
