// What may be inlined, and how a callee's stack slots become its caller's.
#include "dialect/llvm/internal.h"
#include "ir/stack.h"

// Whether its attributes say that its body must stay a function of its own.
static bool stays_a_function(const PlOp *function) {
    static const char *const properties[] = {"no_inline", "personality", "garbageCollector"};
    static const char *const passed_through[] = {
        "noinline",      "noduplicate", "optnone", "presplitcoroutine",
        "returns_twice", "strictfp",    "naked",   "null_pointer_is_valid",
    };
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        if (op_attr(function, properties[i]))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(passed_through); i++) {
        if (llvm_passes_through(function, passed_through[i]))
            return true;
    }
    return llvm_function_is_variadic(llvm_symbol_type(function));
}

static uint64_t tail_kind(const PlOp *op) {
    return op_is(op, &llvm_call) ? attr_enum_value(op_property(op, LLVM_CALL_TAIL)) : TAIL_NONE;
}

bool llvm_can_inline_op(PlOp *op, PlOp *call, void *data UNUSED) {
    if (op_is(op, &llvm_func))
        return !stays_a_function(op);
    // These belong to their function.
    if (op_is(op, &llvm_intr_vastart) || op_is(op, &llvm_blocktag) ||
        tail_kind(op) == TAIL_REQUIRED)
        return false;
    // These need adjust_body, which only sees the top of a body that an llvm.call brings in. In a
    // caller's loop an alloca would fill the stack.
    if ((op_is(op, &llvm_alloca) || tail_kind(op) == TAIL_ALLOWED) &&
        (!op_is(call, &llvm_call) || !op_is(op_parent(op), &llvm_func)))
        return false;
    return !op_is(call, &llvm_call) || attr_ints(op_property(call, LLVM_BUNDLE_SIZES)).count == 0;
}

static bool has_lifetime_marks(PlValue *pointer) {
    FOR_EACH_USE (use, pointer) {
        if (op_is(use->owner, &llvm_intr_lifetime_start) ||
            op_is(use->owner, &llvm_intr_lifetime_end))
            return true;
    }
    return false;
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
    PlBlock *home = stack_slot_home(call);
    Ops fixed = {0};
    bool stack_grows = false;
    for (PlBlock *block = entry; block != call->block; block = block->next) {
        FOR_EACH_OP (op, block) {
            if (!op_is(op, &llvm_alloca))
                continue;
            if (home && block == entry && !op_property(op, LLVM_ALLOCA_INALLOCA) &&
                attr_is(value_constant(op_operand(op, 0)), ATTR_INTEGER))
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
    PlBuilder frame = builder_at_start(home && home != entry ? home : call->block, call->location);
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

// `tail` promises that a call touches none of its function's stack slots, which are now more. The
// promise still holds if the inlined call made it too.
static void adjust_tail_calls(PlOp *call, PlBlock *entry) {
    bool still_holds = tail_kind(call) == TAIL_ALLOWED || tail_kind(call) == TAIL_REQUIRED;
    for (PlBlock *block = entry; block != call->block && !still_holds; block = block->next) {
        FOR_EACH_OP (op, block) {
            if (tail_kind(op) == TAIL_ALLOWED)
                op_set_property(op, LLVM_CALL_TAIL, attr_enum(&llvm_tail_call, TAIL_NONE));
        }
    }
}

static void adjust_body(PlOp *call, PlBlock *entry) {
    adjust_allocas(call, entry);
    adjust_tail_calls(call, entry);
}

const InlinedBody llvm_inlined_body = {adjust_body};
