#include "transform/promote/slot.h"

#include "ir/watch.h"

static bool verify_allocation(PlOp *op, const void *table) {
    const PlSlotAllocation *methods = table;
    if (!methods->content != !methods->build_initial || !methods->part_at != !methods->build_part)
        return report_missing_method(op, PL_SLOT_ALLOCATION);
    return op->result_count == 1 || op_error(op, "allocates a slot, and so needs one result");
}

static bool verify_user(PlOp *op, const void *table) {
    const PlSlotUser *methods = table;
    return methods->describe || report_missing_method(op, PL_SLOT_USER);
}

PlInterfaceKey slot_allocation_key = {
    PL_SLOT_ALLOCATION,
    ATTACHMENTS(llvm_slot_allocations, memref_slot_allocations),
    verify_allocation,
};

PlInterfaceKey slot_user_key = {
    PL_SLOT_USER,
    ATTACHMENTS(llvm_slot_users, memref_slot_users),
    verify_user,
};

// Finding

static Ops allocations_in(PlRegion *region) {
    Ops allocations = {0};
    FOR_EACH_BLOCK (block, region) {
        FOR_EACH_OP (op, block) {
            if (op->result_count == 1 && op_interface(op, &slot_allocation_key))
                list_push(&allocations, op);
        }
    }
    return allocations;
}

bool for_each_region_with_slots(PlOp *root, bool (*work)(PlRegion *region, Ops allocations)) {
    bool succeeded = true;
    for (PlOp *op = root; op && succeeded; op = preorder_next(op, root)) {
        for (uint32_t i = 0; i < op->region_count && succeeded; i++) {
            PlRegion *region = op_region(op, i);
            ScratchMark mark = scratch_mark();
            Ops allocations = region_is_ordered(region) ? allocations_in(region) : (Ops){0};
            succeeded = allocations.count == 0 || work(region, allocations);
            scratch_release(mark);
        }
    }
    return succeeded;
}

Slot slot_of(PlOp *allocation, Measures *measures) {
    const PlSlotAllocation *methods = op_interface(allocation, &slot_allocation_key);
    PlType *content = methods->content ? methods->content(allocation) : NULL;
    unwind_if_exhausted();
    return (Slot){{allocation, content}, methods, measures};
}

static const PlSlotUser *methods_of(const PlSlotUse *use) {
    return op_interface(use->op, &slot_user_key);
}

// Whether the op can be erased once the methods have done what they do for this role.
static bool can_play_role(const PlSlotUse *use) {
    PlOp *op = use->op;
    if (op->region_count > 0 || op_has(op, PL_TERMINATOR) || use->size < 0)
        return false;
    if (use->role == PL_SLOT_VIEW)
        return op->result_count == 1;
    if (use->role == PL_SLOT_READ)
        return op->result_count <= (use->is_divisible ? 0 : 1);
    return use->role != PL_SLOT_ESCAPE && op->result_count == 0;
}

static PlOp *add_uses(Slot *slot, PlValue *address, int64_t offset, Map *users) {
    FOR_EACH_USE (operand, address) {
        PlSlotUse use = {operand->owner, use_index(operand), offset};
        if (methods_of(&use))
            methods_of(&use)->describe(&slot->shown, &use);
        unwind_if_exhausted();
        use.op = operand->owner;
        if (!can_play_role(&use) || (!map_add(users, use.op) && use.role != PL_SLOT_MARK))
            return use.op;
        list_push(&slot->uses, use);
    }
    return NULL;
}

PlOp *slot_find_uses(Slot *slot) {
    Map users = {0};
    slot->uses = (SlotUses){0};
    PlOp *escape = add_uses(slot, op_value(slot->shown.allocation), 0, &users);
    for (uint32_t i = 0; !escape && i < slot->uses.count; i++) {
        PlSlotUse use = slot->uses.items[i];
        if (use.role == PL_SLOT_VIEW)
            escape = add_uses(slot, op_value(use.op), use.offset, &users);
    }
    return escape;
}

Ops slot_ops(const Slot *slot) {
    Ops ops = {0};
    Map seen = {0};
    for (uint32_t i = slot->uses.count; i-- > 0;) {
        if (map_add(&seen, slot->uses.items[i].op))
            list_push(&ops, slot->uses.items[i].op);
    }
    list_push(&ops, slot->shown.allocation);
    return ops;
}

// Calling the methods that build

static bool end_call(const Loan *loan, PlOp *op, const char *method, PlValue *given,
                     PlType *wanted) {
    loan_end(loan);
    unwind_if_exhausted();
    return !wanted || (given && given->type == wanted) ||
           op_error(op, "must give a value of type %s from its method '%s', but gives %s",
                    type_text(wanted), method, given ? type_text(given->type) : "none");
}

bool slot_promote(const Slot *slot, const PlSlotUse *use, PlBuilder builder, PlValue *content,
                  PlType *wanted, PlValue **result) {
    const PlSlotUser *methods = methods_of(use);
    Loan loan;
    loan_begin(&loan, &builder);
    *result = methods->promote ? methods->promote(&builder, &slot->shown, use, content) : NULL;
    return end_call(&loan, use->op, "promote", *result, wanted);
}

bool slot_redirect(const Slot *slot, const PlSlotUse *use, const PlSlotPart *part,
                   PlValue *address) {
    const PlSlotUser *methods = methods_of(use);
    PlType *wanted = use->op->result_count > 0 ? op_type(use->op) : NULL;
    PlBuilder builder = builder_before(use->op);
    Loan loan;
    loan_begin(&loan, &builder);
    PlValue *result =
        methods->redirect ? methods->redirect(&builder, &slot->shown, use, part, address) : NULL;
    if (!end_call(&loan, use->op, "redirect", result, wanted))
        return false;
    if (wanted)
        value_replace_uses(op_value(use->op), result);
    return true;
}

PlValue *slot_build_initial(const Slot *slot) {
    PlOp *op = slot->shown.allocation;
    // No op may come before the landing pad that any other block may start with.
    PlBuilder builder =
        block_is_entry(op->block) ? builder_at_start(op->block, op->location) : builder_before(op);
    Loan loan;
    loan_begin(&loan, &builder);
    PlValue *value = slot->methods->build_initial(&builder, &slot->shown);
    return end_call(&loan, op, "build_initial", value, slot->shown.content) ? value : NULL;
}

PlValue *slot_build_part(const Slot *slot, const PlSlotPart *part) {
    PlOp *op = slot->shown.allocation;
    PlBuilder builder = builder_before(op);
    Loan loan;
    loan_begin(&loan, &builder);
    PlValue *address = slot->methods->build_part(&builder, &slot->shown, part);
    end_call(&loan, op, "build_part", address, NULL);
    if (!address)
        op_error(op, "must give an address from its method 'build_part'");
    return address;
}

bool slot_drop_marks(const Slot *slot) {
    bool succeeded = true;
    for (uint32_t i = 0; succeeded && i < slot->uses.count; i++) {
        const PlSlotUse *use = &slot->uses.items[i];
        PlValue *unused;
        succeeded = use->role != PL_SLOT_MARK ||
                    slot_promote(slot, use, builder_before(use->op), NULL, NULL, &unused);
    }
    return succeeded;
}
