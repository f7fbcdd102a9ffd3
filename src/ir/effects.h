// What an op does besides giving results.
#pragma once

#include "ir/op.h"

// Stands for an op that does not say: it includes every effect.
enum { EFFECT_UNKNOWN = 0xFF };

typedef struct Effect {
    PlEffect kind;
    PlValue *value; // what it acts on, or null for anything
} Effect;

struct PlEffects {
    LIST(Effect) list;
};

void effects_add(PlEffects *effects, PlEffect kind, PlValue *value);
// Adds the op's own effects, not those of its regions. False if they are unknown.
bool op_own_effects(PlOp *op, PlEffects *effects);
// The PlEffect bits of the op and, if its effects are recursive, of all in it; or EFFECT_UNKNOWN.
uint32_t op_effect_kinds(PlOp *op);
// The same without those of its regions.
uint32_t op_own_effect_kinds(PlOp *op);
// Whether op_effect_kinds would give no other bits than these. It stops at the first that is not.
bool op_has_only_effects(PlOp *op, uint32_t kinds);

static inline bool op_is_effect_free(PlOp *op) {
    return op_has(op, PL_NO_EFFECTS) || op_has_only_effects(op, 0);
}

// The op itself or one in it that would keep it alive if its results had no uses; or null. `guess`
// is tried first, unless it is null.
PlOp *op_kept_alive_by(PlOp *op, PlOp *guess);

// Whether it could be erased if its results had no uses: it only reads, or allocates its results.
static inline bool op_would_be_dead(PlOp *op) {
    return !op_kept_alive_by(op, NULL);
}

// The quick half of op_is_dead.
static inline bool op_may_be_dead(PlOp *op) {
    if (op->result_count > 0 ? !value_is_unused(op_value(op)) : op_has(op, PL_TERMINATOR))
        return false;
    return op_is_unused(op);
}

static inline bool op_is_dead(PlOp *op) {
    return op_may_be_dead(op) && op_would_be_dead(op);
}
