// Making a conversion final: the replacements and erasures that were put off, then the casts.
#include "convert/announce.h"
#include "convert/state.h"

PlOp *op_modified_by(const Change *change) {
    if (change->kind == CHANGE_TYPE)
        return value_op(change->value);
    return change->kind <= CHANGE_LOCATION ? change->op : NULL;
}

static bool has_lasting_user(const PlValue *value) {
    FOR_EACH_USE (use, value) {
        if (!op_is_replaced(use->owner))
            return true;
    }
    return false;
}

// A value that others were replaced with gets its cast in its own turn, which puts casts in the
// order that mlir-opt gives them.
static void replace_values(Pending *pending) {
    for (uint32_t i = 0, end = pending->links.count; i < end; i++) {
        Link link = pending->links.items[i];
        if (link.cast)
            continue;
        if (link.is_forwarded_to || has_lasting_user(link.value)) {
            ScratchMark mark = scratch_mark();
            value_replace_uses(link.value, value_in_original_type(pending, link.value));
            scratch_release(mark);
        } else if (link.value->kind == VALUE_ARGUMENT) {
            // The journal may free it before the ops that use it are erased.
            while (link.value->first_use)
                op_drop_own_references(link.value->first_use->owner);
        }
    }
}

// The ops whose newest fate is of this kind, but for those that go with something around them.
static Ops ops_with_fate(const Pending *pending, FateKind kind) {
    Ops ops = {0};
    for (uint32_t i = 0; i < pending->fates.count; i++) {
        const Fate *fate = &pending->fates.items[i];
        if (fate->kind != kind || fate_of(pending, fate->op) != fate)
            continue;
        PlOp *parent = op_parent(fate->op);
        if (!fate->op->block || (parent && !op_is_replaced(parent)))
            list_push(&ops, fate->op);
    }
    return ops;
}

// They may use each other in any order, so all let go before any is freed.
static void erase_what_was_put_off(Announcer *announcer, Ops ops, Blocks blocks) {
    for (uint32_t i = 0; i < ops.count; i++)
        op_drop_references(ops.items[i]);
    for (uint32_t i = 0; i < blocks.count; i++) {
        FOR_EACH_OP (op, blocks.items[i])
            op_drop_references(op);
    }
    announce_erasures(announcer);
    blocks_erase(blocks);
    for (uint32_t i = 0; i < ops.count; i++)
        op_erase(ops.items[i]);
}

static bool ask_to_materialize(const PlTypeRule *rule, PlOp *cast, PlType *original) {
    if (original ? !rule->materialize_target : !rule->materialize_source)
        return false;
    PlBuilder builder = builder_before(cast);
    ScratchMark mark = scratch_mark();
    Checkpoint checkpoint = journal_begin();
    Loan loan;
    loan_begin(&loan, &builder);
    bool is_done = original ? rule->materialize_target(&builder, cast, original, rule->user_data)
                            : rule->materialize_source(&builder, cast, rule->user_data);
    loan_end(&loan);
    unwind_if_exhausted();
    (is_done ? journal_commit : journal_roll_back)(checkpoint);
    scratch_release(mark);
    return is_done;
}

static void materialize(const PlConversion *conversion, PlOp *cast) {
    PlType *original = fate_of(&conversion->pending, cast)->original;
    for (uint32_t i = conversion->rules.count; i-- > 0;) {
        if (ask_to_materialize(&conversion->rules.items[i], cast, original))
            return;
    }
}

static void settle_casts(const PlConversion *conversion, Announcer *announcer, Ops casts) {
    Checkpoint start = announcer->audience ? journal_begin() : 0;
    casts = reconcile_casts(casts);
    for (uint32_t i = 0; i < casts.count; i++)
        materialize(conversion, casts.items[i]);
    if (!announcer->audience)
        return;
    announce_rest(announcer, start);
    journal_commit(start);
}

void conversion_commit(PlConversion *conversion, Savepoint start) {
    Pending *pending = &conversion->pending;
    Announcer announcer = {.audience = listeners_mute()};
    replace_values(pending);
    Ops casts = ops_with_fate(pending, FATE_CAST);
    Ops erased = ops_with_fate(pending, FATE_ERASED);
    Blocks blocks = {.items = pending->erased_blocks.items, .count = pending->erased_blocks.count};
    announce_changes(&announcer, start.checkpoint, erased, blocks, casts);
    journal_commit(start.checkpoint);
    erase_what_was_put_off(&announcer, erased, blocks);
    settle_casts(conversion, &announcer, casts);
    listeners_restore(announcer.audience);
}
