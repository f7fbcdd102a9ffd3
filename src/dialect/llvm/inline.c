// How a callee's body becomes part of its caller: its stack slots, the arguments that it gets as
// copies, its tail calls and its loops.
#include "dialect/llvm/internal.h"
#include "ir/stack.h"

// Stack slots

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

// Before an entry block that holds the call, the callee's blocks stand first for now.
static PlBuilder builder_in_frame(PlOp *call, const PlBlock *entry) {
    PlBlock *home = stack_slot_home(call);
    return builder_at_start(home && home != entry ? home : call->block, call->location);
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
    PlBuilder frame = builder_in_frame(call, entry);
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

// Tail calls

// `tail` promises that a call touches none of its function's stack slots, which are now more. The
// promise still holds if the inlined call made it too.
static void adjust_tail_calls(PlOp *call, PlBlock *entry) {
    bool still_holds =
        llvm_tail_kind(call) == TAIL_ALLOWED || llvm_tail_kind(call) == TAIL_REQUIRED;
    for (PlBlock *block = entry; block != call->block && !still_holds; block = block->next) {
        FOR_EACH_OP (op, block) {
            if (llvm_tail_kind(op) == TAIL_ALLOWED)
                op_set_property(op, LLVM_CALL_TAIL, attr_enum(&llvm_tail_call, TAIL_NONE));
        }
    }
}

// Arguments that are passed by value

static bool writes_nothing(const PlOp *callee) {
    PlAttr *effects = op_property(callee, LLVM_FUNC_MEMORY);
    PlAttr *read = llvm_enum_named(&llvm_memory_access, "read");
    return effects && attr_enum_value(attr_field(effects, "argMem")) <= attr_enum_value(read) &&
           attr_enum_value(attr_field(effects, "other")) <= attr_enum_value(read);
}

// Raises the alignment of a slot, if the stack has that much in any case.
static bool make_aligned(const DataLayout *layout, PlValue *pointer, int64_t alignment) {
    PlOp *slot = defining_op(pointer, &llvm_alloca);
    int64_t known = 0;
    if (!slot)
        return false;
    if (attr_as_int64(op_property(slot, LLVM_ALLOCA_ALIGNMENT), &known) && known >= alignment)
        return true;
    if (layout->stack_alignment != 0 && alignment > layout->stack_alignment)
        return false;
    op_set_property(slot, LLVM_ALLOCA_ALIGNMENT, attr_i64(alignment));
    return true;
}

// A body that writes nothing cannot tell the copy from the original.
static void copy_argument(PlOp *call, PlOp *callee, PlBlock *entry, uint32_t index, PlType *type) {
    DataLayout layout = data_layout_at(call);
    TypeLayout copied;
    layout_of_type(&layout, type, &copied);
    int64_t alignment = 1;
    attr_as_int64(llvm_argument_attr(callee, index, "llvm.align"), &alignment);
    PlValue *original = llvm_call_arguments(call).items[index];
    if (writes_nothing(callee) &&
        (alignment <= copied.alignment || make_aligned(&layout, original, alignment)))
        return;
    PlBuilder frame = builder_in_frame(call, entry);
    PlValue *one = build_llvm_int(&frame, type_integer(64), 1);
    PlValue *copy =
        build_llvm_alloca(&frame, original->type, type, one, MAX(alignment, copied.alignment));
    value_replace_uses(block_argument(entry, index), copy);
    PlBuilder start = builder_at_start(entry, call->location);
    PlValue *size = build_llvm_int(&start, type_integer(64), copied.size);
    PlOpState state = {.operands = VALUES(copy, original, size),
                       .info = op_info_of(&llvm_intr_memcpy)};
    state_set_attr(&state, str("isVolatile"), attr_bool(false));
    build_op(&start, &llvm_intr_memcpy, &state);
}

// The places where a loop starts and ends are now inlined ones.
static void adjust_loops(PlOp *call, Ops body) {
    static const char *const places[] = {"startLoc", "endLoc"};
    PlOp *caller = op_enclosing(call, &llvm_func);
    PlAttr *scope = caller ? location_parts(caller->location).metadata : NULL;
    for (uint32_t i = 0; attr_is_custom(scope, &llvm_di_subprogram_attr) && i < body.count; i++) {
        PlOp *op = body.items[i];
        PlAttr *loop = op->successor_count > 0 ? op_attr(op, "loop_annotation") : NULL;
        for (size_t j = 0; attr_is_custom(loop, &llvm_loop_annotation_attr) && j < 2; j++) {
            PlAttr *place = attr_field(loop, places[j]);
            if (!place || place->nesting.depth + location_nesting(call->location).depth >=
                              DEEPEST_NESTING / 2)
                continue;
            PlLocation inlined = location_call_site(place->location, call->location);
            loop = attr_with_field(loop, places[j],
                                   attr_location(location_fuse((Locations){&inlined, 1}, scope)));
            op_set_attr(op, str("loop_annotation"), loop);
        }
    }
}

static void adjust_body(PlOp *call, PlBlock *entry) {
    PlOp *callee = call_target(call);
    Ops body = {0};
    for (PlBlock *block = entry; block != call->block; block = block->next) {
        FOR_EACH_OP (outer, block) {
            for (PlOp *op = outer; op; op = preorder_next(op, outer))
                list_push(&body, op);
        }
    }
    llvm_adjust_scopes(call, callee, entry, body);
    adjust_loops(call, body);
    adjust_allocas(call, entry);
    adjust_tail_calls(call, entry);
    for (uint32_t i = entry->arguments.count; i-- > 0;) {
        PlAttr *type = llvm_argument_attr(callee, i, "llvm.byval");
        if (type)
            copy_argument(call, callee, entry, i, type->type_value);
    }
}

const InlinedBody llvm_inlined_body = {adjust_body};
