// Making a conversion final: the replacements and erasures that were put off, then the casts.
#include "convert/announce.h"
#include "convert/state.h"

// Whether this is the op's newest fate, and the op does not go with something around it.
static bool is_own_fate(const Pending *pending, const Fate *fate) {
    if (fate_of(pending, fate->op) != fate)
        return false;
    PlOp *parent = op_parent(fate->op);
    return !fate->op->block || (parent && !op_is_replaced(parent));
}

// What was to be erased lets go of what it uses. After that it can be freed in any order, and the
// uses that are left are those that last. Gives the outermost ops.
static Ops release_what_was_put_off(const Pending *pending, Blocks blocks) {
    Ops ops = {0};
    list_reserve(&ops, pending->fates.count);
    for (uint32_t i = 0; i < pending->fates.count; i++) {
        const Fate *fate = &pending->fates.items[i];
        if (fate->kind == FATE_ERASED && is_own_fate(pending, fate)) {
            op_drop_references(fate->op);
            list_push(&ops, fate->op);
        }
    }
    for (uint32_t i = 0; i < blocks.count; i++) {
        FOR_EACH_OP (op, blocks.items[i])
            op_drop_references(op);
    }
    return ops;
}

// A value that others were replaced with gets its cast in its own turn, which puts casts in the
// order that mlir-opt gives them.
static void replace_values(Pending *pending) {
    for (uint32_t i = 0, end = pending->links.count; i < end; i++) {
        Link link = pending->links.items[i];
        if (link.cast || (!link.is_forwarded_to && value_is_unused(link.value)))
            continue;
        ScratchMark mark = scratch_mark();
        value_replace_uses(link.value, value_in_original_type(pending, link.value));
        scratch_release(mark);
    }
}

// The others stand in what is to be erased, and let go too.
static Ops lasting_casts(const Pending *pending) {
    Ops casts = {0};
    for (uint32_t i = 0; i < pending->fates.count; i++) {
        const Fate *fate = &pending->fates.items[i];
        if (fate->kind != FATE_CAST)
            continue;
        if (is_own_fate(pending, fate))
            list_push(&casts, fate->op);
        else
            op_drop_own_references(fate->op);
    }
    return casts;
}

static void erase_what_was_put_off(Ops ops, Blocks blocks) {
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
    // Only an audience needs a record of the rest.
    Journal *journal = announcer.audience ? NULL : journal_close(start.checkpoint);
    Blocks blocks = {.items = pending->erased_blocks.items, .count = pending->erased_blocks.count};
    Ops erased = release_what_was_put_off(pending, blocks);
    replace_values(pending);
    Ops casts = lasting_casts(pending);
    announce_changes(&announcer, start.checkpoint, erased, blocks, casts);
    announce_erasures(&announcer);
    journal_dispose(announcer.audience ? journal_close(start.checkpoint) : journal);
    erase_what_was_put_off(erased, blocks);
    settle_casts(conversion, &announcer, casts);
    listeners_restore(announcer.audience);
}
