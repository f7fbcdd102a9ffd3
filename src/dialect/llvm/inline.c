// What may be inlined, and how a callee's stack slots become its caller's.
#include "dialect/llvm/internal.h"

// Whether a call copies one of its arguments, as plain inlining would not.
static bool copies_argument(const PlOp *function) {
    PlAttr *attrs = op_property(function, LLVM_FUNC_ARGUMENT_ATTRS);
    for (uint32_t i = 0; attrs && i < attrs->elements.count; i++)
        if (dictionary_get(attrs->elements.items[i], str("llvm.byval")) ||
            dictionary_get(attrs->elements.items[i], str("llvm.inalloca")))
            return true;
    return false;
}

bool llvm_can_inline_op(PlOp *op, PlOp *call, void *data UNUSED) {
    // These belong to their function.
    if (op_is(op, &llvm_intr_vastart) || op_is(op, &llvm_blocktag))
        return false;
    PlOp *function = op_parent(op);
    // In a caller's loop an alloca would fill the stack, unless adjust_allocas sees to it.
    if (op_is(op, &llvm_alloca) && (!op_is(call, &llvm_call) || !op_is(function, &llvm_func)))
        return false;
    if (!op_is(function, &llvm_func))
        return true;
    return !op_attr(function, "no_inline") && !op_attr(call, "no_inline") &&
           !llvm_function_is_variadic(llvm_symbol_type(function)) && !copies_argument(function);
}

static bool has_lifetime_marks(PlValue *pointer) {
    FOR_EACH_USE (use, pointer) {
        if (op_is(use->owner, &llvm_intr_lifetime_start) ||
            op_is(use->owner, &llvm_intr_lifetime_end))
            return true;
    }
    return false;
}

// The entry block of the frame that the call runs in.
static PlBlock *frame_entry(PlOp *call) {
    PlOp *op = call;
    while (op_parent(op_parent(op)) && !op_has(op_parent(op), PL_ISOLATED) &&
           !op_has(op_parent(op), PL_ALLOCATION_SCOPE))
        op = op_parent(op);
    return op_parent_region(op)->first_block;
}

// Moves an alloca of constant size to the start of the frame. Returns whether it has marked where
// the slot's life starts, which is where the alloca was.
static bool hoist_alloca(PlBuilder *frame, PlOp *slot) {
    PlValue *size = op_operand(slot, 0);
    bool needs_marks = !attr_is_zero(value_constant(size)) && !has_lifetime_marks(op_value(slot));
    if (needs_marks) {
        PlBuilder builder = builder_before(slot);
        BUILD(&builder, llvm_intr_lifetime_start, .operands = VALUES(op_value(slot)));
    }
    frame->location = slot->location;
    PlValue *hoisted_size = build_llvm_constant(frame, size->type, op_constant(value_op(size)));
    op_move_after(slot, value_op(hoisted_size));
    op_set_operand(slot, 0, hoisted_size);
    return needs_marks;
}

static void release_slots(PlOp *terminator, PlValue *saved_stack, Values slots) {
    PlBuilder builder = builder_before(terminator);
    if (saved_stack)
        BUILD(&builder, llvm_intr_stackrestore, .operands = VALUES(saved_stack));
    for (uint32_t i = 0; i < slots.count; i++)
        BUILD(&builder, llvm_intr_lifetime_end, .operands = VALUES(slots.items[i]));
}

// A slot of constant size is allocated once, with the caller's. For others the stack is restored.
static void adjust_allocas(PlOp *call, PlBlock *entry) {
    Ops fixed = {0};
    bool stack_grows = false;
    for (PlBlock *block = entry; block != call->block; block = block->next) {
        FOR_EACH_OP (op, block) {
            if (!op_is(op, &llvm_alloca))
                continue;
            if (block == entry && attr_is(value_constant(op_operand(op, 0)), ATTR_INTEGER))
                list_push(&fixed, op);
            else
                stack_grows = true;
        }
    }
    PlBuilder start = builder_at_start(entry, call->location);
    PlValue *saved_stack =
        stack_grows ? BUILD_VALUE(&start, llvm_intr_stacksave, .types = TYPES(llvm_pointer_type(0)))
                    : NULL;
    // Before an entry block that holds the call, the callee's blocks stand first for now.
    PlBlock *first = frame_entry(call);
    PlBuilder frame = builder_at_start(first == entry ? call->block : first, call->location);
    Values marked = {0};
    for (uint32_t i = 0; i < fixed.count; i++) {
        if (hoist_alloca(&frame, fixed.items[i]))
            list_push(&marked, op_value(fixed.items[i]));
    }
    for (PlBlock *block = entry; block != call->block; block = block->next) {
        if (op_has(block->last_op, PL_RETURN_LIKE))
            release_slots(block->last_op, saved_stack, marked);
    }
}

const InlinedBody llvm_inlined_body = {adjust_allocas};
