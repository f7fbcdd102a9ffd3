#include "ir/effects.h"

#include "ir/walk.h"

void effects_add(PlEffects *effects, PlEffect kind, PlValue *value) {
    list_push(&effects->list, (Effect){kind, value});
}

static void add_each_kind(PlEffects *effects, uint32_t kinds, PlValue *value) {
    for (; kinds; kinds &= kinds - 1)
        effects_add(effects, (PlEffect)(kinds & -kinds), value);
}

static void add_declared_effects(PlOp *op, PlEffects *effects) {
    const Signature *signature = &op->info->signature;
    for (uint32_t group = 0; group < signature->operands.count; group++) {
        uint32_t kinds = signature->operands.items[group].effects;
        Range range = kinds ? op_group_range(op, group) : (Range){0};
        for (uint32_t i = 0; i < range.count; i++)
            add_each_kind(effects, kinds, op_operand(op, range.start + i));
    }
    for (uint32_t group = 0; group < signature->results.count; group++) {
        uint32_t kinds = signature->results.items[group].effects;
        Range range = kinds ? op_result_group_range(op, group) : (Range){0};
        for (uint32_t i = 0; i < range.count; i++)
            add_each_kind(effects, kinds, op_result(op, range.start + i));
    }
}

bool op_own_effects(PlOp *op, PlEffects *effects) {
    const OpInfo *info = op->info;
    if (info->signature.effects)
        add_declared_effects(op, effects);
    if (info->def->effects)
        info->def->effects(effects, op);
    return info->signature.effects || info->def->effects ||
           (info->traits & (PL_NO_EFFECTS | PL_RECURSIVE_EFFECTS));
}

// Steps through `root` and the ops in it whose effects count as its own.
static PlOp *next_with_effects(PlOp *op, const PlOp *root) {
    return op_has(op, PL_RECURSIVE_EFFECTS) ? preorder_next(op, root) : preorder_skip(op, root);
}

static bool allocates_result(PlOp *op, const PlEffects *effects, const PlValue *value) {
    for (uint32_t i = 0; i < effects->list.count; i++) {
        Effect effect = effects->list.items[i];
        if (effect.kind == PL_EFFECT_ALLOCATE && value && effect.value == value)
            return value_op(effect.value) == op;
    }
    return false;
}

static NOINLINE uint32_t kinds_in_list(PlOp *op, bool includes_own_memory) {
    ScratchMark mark = scratch_mark();
    PlEffects effects = {0};
    uint32_t kinds = op_own_effects(op, &effects) ? 0 : EFFECT_UNKNOWN;
    for (uint32_t i = 0; i < effects.list.count; i++) {
        Effect effect = effects.list.items[i];
        if (includes_own_memory || !allocates_result(op, &effects, effect.value))
            kinds |= effect.kind;
    }
    scratch_release(mark);
    return kinds;
}

// The op's own PlEffect bits, with or without those on memory that it allocates and gives.
static inline uint32_t own_kinds(PlOp *op, bool includes_own_memory) {
    const OpInfo *info = op->info;
    uint32_t declared = info->signature.effects;
    if (info->traits & PL_NO_EFFECTS)
        return 0;
    if (info->def->effects || info->signature.has_varying_effects ||
        (declared & PL_EFFECT_ALLOCATE))
        return kinds_in_list(op, includes_own_memory);
    return declared || (info->traits & PL_RECURSIVE_EFFECTS) ? declared : EFFECT_UNKNOWN;
}

uint32_t op_own_effect_kinds(PlOp *op) {
    return own_kinds(op, true);
}

uint32_t op_effect_kinds(PlOp *op) {
    uint32_t kinds = 0;
    for (PlOp *part = op; part && kinds != EFFECT_UNKNOWN; part = next_with_effects(part, op))
        kinds |= op_own_effect_kinds(part);
    return kinds;
}

bool op_has_only_effects(PlOp *op, uint32_t kinds) {
    for (PlOp *part = op; part; part = next_with_effects(part, op)) {
        if (op_own_effect_kinds(part) & ~kinds)
            return false;
    }
    return true;
}

static bool has_lasting_effect(PlOp *op) {
    return own_kinds(op, false) & ~(uint32_t)PL_EFFECT_READ;
}

static bool effects_count_for(PlOp *part, const PlOp *op) {
    while (part && part != op) {
        part = op_parent(part);
        if (part && !op_has(part, PL_RECURSIVE_EFFECTS))
            return false;
    }
    return part != NULL;
}

PlOp *op_kept_alive_by(PlOp *op, PlOp *guess) {
    if (op->info->traits & (PL_TERMINATOR | PL_SYMBOL))
        return op;
    if (guess && effects_count_for(guess, op) && has_lasting_effect(guess))
        return guess;
    for (PlOp *part = op; part; part = next_with_effects(part, op)) {
        if (has_lasting_effect(part))
            return part;
    }
    return NULL;
}
