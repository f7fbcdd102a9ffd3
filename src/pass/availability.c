#include "pass/availability.h"

#include "ir/change.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/speculation.h"

enum { MOST_OPS_PASSED = 32 };

static bool is_soon_after(const PlOp *op, const PlOp *later) {
    for (uint32_t i = 0; op && i < MOST_OPS_PASSED; i++, op = op->next) {
        if (op->next == later)
            return true;
    }
    return false;
}

// `moved` gets the ops that have to move, in order.
static bool can_precede(PlValue *value, PlOp *op, Ops *moved) {
    PlOp *producer = value_op(value);
    if (value_dominates(value, op) || list_contains(*moved, producer))
        return true;
    if (!producer || !is_soon_after(op, producer) || producer->region_count > 0 ||
        !op_is_effect_free(producer) ||
        !(op_is_speculatable(producer) || op_surely_leads_to(op, producer)))
        return false;
    for (uint32_t i = 0; i < producer->operand_count; i++) {
        if (!can_precede(op_operand(producer, i), op, moved))
            return false;
    }
    list_push(moved, producer);
    return true;
}

bool make_available_at(Values values, PlOp *op) {
    Ops moved = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (!can_precede(values.items[i], op, &moved))
            return false;
    }
    for (uint32_t i = 0; i < moved.count; i++)
        op_move_before(moved.items[i], op);
    return true;
}
