// Removing the casts that undo each other.
#include "convert/conversion.h"

// Bounds the work for each cast, and ends the search on a cycle in a graph region.
enum { LONGEST_ROUND_TRIP = 64 };

// The cast whose results are exactly the operands of this one, or null.
static PlOp *cast_before(PlOp *cast) {
    PlOp *before = cast->operand_count > 0 ? value_op(op_operand(cast, 0)) : NULL;
    if (!before || before->info != cast->info || before->result_count != cast->operand_count)
        return NULL;
    for (uint32_t i = 0; i < cast->operand_count; i++) {
        if (op_operand(cast, i) != op_result(before, i))
            return NULL;
    }
    return before;
}

static bool operands_can_replace(const PlOp *start, PlOp *cast) {
    if (start->operand_count != cast->result_count)
        return false;
    for (uint32_t i = 0; i < cast->result_count; i++) {
        PlValue *operand = op_operand(start, i);
        if (operand->type != op_result(cast, i)->type || value_op(operand) == cast)
            return false;
    }
    return true;
}

// The cast whose operands come back as the results of this one, or null.
static PlOp *start_of_round_trip(PlOp *cast) {
    PlOp *start = cast;
    for (uint32_t steps = 0; start && steps < LONGEST_ROUND_TRIP; steps++) {
        if (operands_can_replace(start, cast))
            return start;
        start = cast_before(start);
    }
    return NULL;
}

// Skipping one trip may hide another, so all are found first. They are skipped from the first on:
// from the last, the uses of a chain would gather, and move again at each link.
static void skip_round_trips(Ops casts) {
    Ops starts = {0};
    for (uint32_t i = 0; i < casts.count; i++)
        list_push(&starts, start_of_round_trip(casts.items[i]));
    for (uint32_t i = 0; i < casts.count; i++) {
        PlOp *cast = casts.items[i];
        if (!starts.items[i] || !operands_can_replace(starts.items[i], cast))
            continue;
        for (uint32_t j = 0; j < cast->result_count; j++)
            value_replace_uses(op_result(cast, j), op_operand(starts.items[i], j));
    }
}

static bool has_user_outside(PlOp *cast, const Map *casts) {
    for (uint32_t i = 0; i < cast->result_count; i++) {
        FOR_EACH_USE (use, op_result(cast, i)) {
            if (!map_contains(casts, use->owner))
                return true;
        }
    }
    return false;
}

// Maps each cast to whether some other op needs it, directly or through casts.
static Map find_needed(Ops casts) {
    Map needed = {0};
    for (uint32_t i = 0; i < casts.count; i++)
        map_add(&needed, casts.items[i]);
    Ops work = {0};
    for (uint32_t i = 0; i < casts.count; i++) {
        if (has_user_outside(casts.items[i], &needed))
            list_push(&work, casts.items[i]);
    }
    while (work.count > 0) {
        PlOp *op = work.items[--work.count];
        MapEntry *entry = op ? map_find(&needed, op) : NULL;
        if (!entry || entry->number)
            continue;
        entry->number = true;
        for (uint32_t i = 0; i < op->operand_count; i++)
            list_push(&work, value_op(op_operand(op, i)));
    }
    return needed;
}

Ops reconcile_casts(Ops casts) {
    skip_round_trips(casts);
    Map needed = find_needed(casts);
    Ops kept = {0}, dead = {0};
    for (uint32_t i = 0; i < casts.count; i++) {
        Ops *list = map_find(&needed, casts.items[i])->number ? &kept : &dead;
        list_push(list, casts.items[i]);
    }
    for (uint32_t i = 0; i < dead.count; i++)
        op_drop_own_references(dead.items[i]);
    for (uint32_t i = 0; i < dead.count; i++)
        op_erase(dead.items[i]);
    return kept;
}
