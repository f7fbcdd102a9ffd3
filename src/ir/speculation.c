#include "ir/speculation.h"

#include "ir/effects.h"
#include "ir/walk.h"

PlInterfaceKey precondition_key = {PRECONDITION};
static bool verify_loop_entry(PlOp *op, const void *methods) {
    return ((const PlLoopEntry *)methods)->is_certain || report_missing_method(op, PL_LOOP_ENTRY);
}

PlInterfaceKey loop_entry_key = {PL_LOOP_ENTRY, .verify = verify_loop_entry};

// A search gives up after this many ops, which keeps the work for each question bounded.
enum { MOST_OPS_SEARCHED = 256 };

static bool is_declared_speculatable_alone(PlOp *op) {
    if (op->info->def->is_speculatable)
        return op->info->def->is_speculatable(op);
    return op->info->traits & (PL_SPECULATABLE | PL_RECURSIVELY_SPECULATABLE);
}

// An elementwise op is not defined on tensors whose sizes differ.
static bool may_mix_sizes(PlOp *op) {
    const PlValue *first = NULL;
    for (uint32_t i = 0; op_has(op, PL_ELEMENTWISE) && i < op->operand_count; i++) {
        const PlValue *operand = op_operand(op, i);
        if (!type_is_tensor(operand->type))
            continue;
        first = first ? first : operand;
        if (operand != first &&
            !(type_has_static_shape(operand->type) && type_has_static_shape(first->type)))
            return true;
    }
    return false;
}

static bool is_speculatable_alone(PlOp *op) {
    if (!is_declared_speculatable_alone(op) || may_mix_sizes(op))
        return false;
    const Precondition *precondition = op_interface(op, &precondition_key);
    return !precondition || precondition->is_met(op);
}

static bool holds_throughout(PlOp *op, bool (*holds)(PlOp *)) {
    for (PlOp *part = op; part;) {
        if (!holds(part))
            return false;
        part = op_has(part, PL_RECURSIVELY_SPECULATABLE) ? preorder_next(part, op)
                                                         : preorder_skip(part, op);
    }
    return true;
}

bool op_is_speculatable(PlOp *op) {
    return holds_throughout(op, is_speculatable_alone);
}

bool op_is_declared_speculatable(PlOp *op) {
    return holds_throughout(op, is_declared_speculatable_alone);
}

bool cannot_be_shown(PlOp *op UNUSED) {
    return false;
}

bool operands_are_never_poison(const PlOp *op, Range range) {
    for (uint32_t i = range.start; i < range.start + range.count; i++) {
        if (!attr_is(value_constant(op_operand(op, i)), ATTR_INTEGER))
            return false;
    }
    return true;
}

// An op that may stop the program, as an assertion does, writes to nothing in particular.
static bool may_stop(PlOp *op) {
    if (op_has(op, PL_NO_EFFECTS))
        return false;
    ScratchMark mark = scratch_mark();
    PlEffects effects = {0};
    bool stops = !op_own_effects(op, &effects);
    for (uint32_t i = 0; i < effects.list.count; i++)
        stops |= effects.list.items[i].kind == PL_EFFECT_WRITE && !effects.list.items[i].value;
    scratch_release(mark);
    return stops;
}

static bool may_go_on_for_ever(PlOp *op) {
    return op->successor_count > 0 || (op_has(op, PL_LOOP) && !is_declared_speculatable_alone(op));
}

static bool continues_within(PlOp *op, uint32_t *budget) {
    for (PlOp *part = op; part; part = preorder_next(part, op)) {
        if (*budget == 0 || may_stop(part) || may_go_on_for_ever(part))
            return false;
        --*budget;
    }
    return true;
}

bool op_surely_continues(PlOp *op) {
    return continues_within(op, &(uint32_t){MOST_OPS_SEARCHED});
}

bool op_surely_leads_to(PlOp *op, const PlOp *later) {
    uint32_t budget = MOST_OPS_SEARCHED;
    if (op->block != later->block)
        return false;
    while (op && op != later && continues_within(op, &budget))
        op = op->next;
    return op == later;
}
