#include "pass/settled.h"

#include "support/stack.h"

typedef LIST(Step *) StepList;

static void gather_skippable(PlPipeline *pipeline, StepList *steps) {
    stack_check();
    for (uint32_t i = 0; i < pipeline->steps.count; i++) {
        Step *step = &pipeline->steps.items[i];
        step->repeat_bit = 0;
        if (step->nested)
            gather_skippable(step->nested, steps);
        else if (step->is_built_in && step->pass.def->is_local)
            list_push(steps, step);
    }
}

static bool passes_are_equal(const PlPass *a, const PlPass *b) {
    if (a->def != b->def)
        return false;
    for (uint32_t i = 0; i < pass_option_count(a->def); i++) {
        if (!str_equal(pass_text(a, i), pass_text(b, i)))
            return false;
    }
    return true;
}

// Passes of more kinds than there are bits are never skipped.
void pipeline_find_repeats(PlPipeline *pipeline) {
    enum { BIT_COUNT = 64 };
    StepList steps = {0};
    StepList kinds = {0};
    gather_skippable(pipeline, &steps);
    for (uint32_t i = 0; i < steps.count; i++) {
        Step *step = steps.items[i];
        uint32_t kind = 0;
        while (kind < kinds.count && !passes_are_equal(&kinds.items[kind]->pass, &step->pass))
            kind++;
        if (kind < kinds.count)
            step->repeat_bit = kinds.items[kind]->repeat_bit = UINT64_C(1) << kind;
        else if (kind < BIT_COUNT)
            list_push(&kinds, step);
    }
}

static Ops isolated_children(PlOp *op) {
    Ops children = {0};
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            FOR_EACH_OP (child, block) {
                if (op_has(child, PL_ISOLATED))
                    list_push(&children, child);
            }
        }
    }
    return children;
}

// An op that has taken the address of an erased one bears the stamp.
SettledChildren settled_children_after(SettledChildren before, PlOp *op, Stamp stamp) {
    Ops children = isolated_children(op);
    SettledChildren after = {children, SCRATCH(Settled, children.count)};
    Map known = {0};
    for (uint32_t i = 0; i < before.ops.count; i++) {
        if (before.settled[i].passes && !before.settled[i].has_read_symbols)
            map_put(&known, before.ops.items[i], &before.settled[i]);
    }
    for (uint32_t i = 0; known.count > 0 && i < children.count; i++) {
        PlOp *child = children.items[i];
        const Settled *settled = map_get(&known, child);
        if (settled && child->region_count > 0 && !op_has_changed_since(child, stamp))
            after.settled[i] = *settled;
    }
    return after;
}
