#include "lower/scf_stack.h"

#include "dialect/dlti/layout.h"
#include "dialect/llvm/ops.h"
#include "ir/stack.h"

// A slot in the entry block is live for the whole call, so these limit the bytes that move there.
// The lower one is for a function that may recurse while it has no need of the slot.
enum { MOST_BYTES_MOVED = 64 << 10, MOST_BYTES_ACROSS_CALLS = 512 };

typedef struct Frame {
    PlBlock *entry;
    DataLayout layout;
    int64_t moved_bytes;
    bool calls_outside_scopes;
} Frame;

// False unless the size is a constant.
static bool slot_size(const Frame *frame, PlOp *slot, int64_t *bytes) {
    int64_t count = 0;
    PlType *element = NULL;
    if (op_is(slot, &llvm_alloca) && value_as_int64(op_operand(slot, 0), &count)) {
        element = op_property(slot, LLVM_ALLOCA_ELEMENT)->type_value;
    } else if (slot->operand_count == 0 && slot->result_count == 1 &&
               op_type(slot)->kind == TYPE_MEMREF && !op_type(slot)->layout) {
        element = op_type(slot)->element;
        count = type_element_count(op_type(slot));
    }
    TypeLayout layout;
    return element && count >= 0 && layout_of_type(&frame->layout, element, &layout) &&
           checked_mul(count, layout.size, bytes);
}

static bool has_call_outside(PlOp *function, const PlOp *scope) {
    PlOp *op = op_first_nested(function);
    while (op && !op_is_call(op))
        op = op == scope ? preorder_skip(op, function) : preorder_next(op, function);
    return op != NULL;
}

static bool has_room(Frame *frame, const PlOp *scope, int64_t bytes) {
    if (bytes <= MOST_BYTES_ACROSS_CALLS - frame->moved_bytes)
        return true;
    if (bytes > MOST_BYTES_MOVED - frame->moved_bytes || frame->calls_outside_scopes)
        return false;
    frame->calls_outside_scopes = has_call_outside(block_parent(frame->entry), scope);
    return !frame->calls_outside_scopes;
}

// One slot serves all trips if each trip allocates it at most once.
static bool move_to_entry(Frame *frame, const PlOp *scope, PlOp *slot) {
    int64_t bytes;
    if (stack_may_grow_at(slot) || !slot_size(frame, slot, &bytes) ||
        !has_room(frame, scope, bytes))
        return false;
    frame->moved_bytes += bytes;
    op_insert(slot, frame->entry, frame->entry->first_op);
    if (slot->operand_count > 0) {
        PlBuilder builder = builder_before(slot);
        op_set_operand(slot, 0,
                       op_value(build_clone(&builder, value_op(op_operand(slot, 0)), NULL)));
    }
    return true;
}

static void restore_stack_at_end(PlOp *scope) {
    PlBlock *body = op_body(scope, 0);
    PlBuilder builder = builder_at_start(body, scope->location);
    PlType *pointer = llvm_pointer_type(data_layout_at(scope).alloca_space);
    PlValue *saved = BUILD_VALUE(&builder, llvm_intr_stacksave, .types = TYPES(pointer));
    builder.before = body->last_op;
    BUILD(&builder, llvm_intr_stackrestore, .operands = VALUES(saved));
}

// Null if there is no entry block to move a slot to.
static Frame *frame_around(Map *frames, const PlOp *scope) {
    PlBlock *entry = stack_slot_home(scope);
    if (entry && !map_contains(frames, entry)) {
        Frame *frame = SCRATCH(Frame, 1);
        *frame = (Frame){entry, data_layout_at(scope)};
        map_put(frames, entry, frame);
    }
    return entry ? map_get(frames, entry) : NULL;
}

void keep_stack_bounded(Ops scopes) {
    Map frames = {0};
    for (uint32_t i = 0; i < scopes.count; i++) {
        PlOp *scope = scopes.items[i];
        Ops slots = region_stack_allocations(op_region(scope, 0));
        Frame *frame = slots.count > 0 ? frame_around(&frames, scope) : NULL;
        bool must_restore = false;
        for (uint32_t j = slots.count; j-- > 0;)
            must_restore |= !frame || !move_to_entry(frame, scope, slots.items[j]);
        if (must_restore)
            restore_stack_at_end(scope);
    }
}
