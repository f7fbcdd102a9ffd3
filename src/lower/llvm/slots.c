// A loop can carry an unranked memref of an earlier trip past the op that makes the next one. Only
// a block argument that dominates the op can do so. With n such arguments the op has n + 1 slots,
// and takes one that none of them points to.
#include "lower/llvm/slots.h"

#include "dialect/arith/ops.h"
#include "ir/stack.h"
#include "lower/llvm/descriptor.h"
#include "lower/llvm/state.h"

enum { MOST_CARRIERS = 32, HIGHEST_RANK_IN_SLOT = 32 };

static PlValue *build_slot_at_start(PlBlock *home, PlLocation location, PlType *type) {
    PlBuilder builder = builder_at_start(home, location);
    return build_stack_slot(&builder, type);
}

// Null if the op runs once, or if there is no better place for its slots than its own.
static PlBlock *distant_home(const PlOp *op) {
    PlBlock *home = stack_slot_home(op);
    return home == op->block ? NULL : home;
}

PlBuilder slot_builder(const PlBuilder *builder, PlOp *op) {
    PlBlock *home = distant_home(op);
    return home ? builder_at_start(home, op->location) : *builder;
}

// Planning

static bool may_be_unranked(PlType *type) {
    return type->kind == TYPE_UNRANKED_MEMREF ||
           (type_is_kind(type, &llvm_struct_kind) && llvm_member_count(type) == 2 &&
            llvm_member_type(type, UNRANKED_RANK)->kind == TYPE_INTEGER &&
            llvm_member_type(type, UNRANKED_POINTER) == llvm_pointer_type(0));
}

// Whether a use may hand the memref on, as a branch, a loop, a select or a cast does.
static bool may_be_passed_on(PlValue *memref) {
    FOR_EACH_USE (use, memref) {
        PlOp *user = use->owner;
        bool passes =
            op_has(user, PL_TERMINATOR) || user->successor_count > 0 || user->region_count > 0;
        for (uint32_t i = 0; !op_is_call(user) && i < user->result_count; i++)
            passes |= may_be_unranked(op_result(user, i)->type);
        if (passes)
            return true;
    }
    return false;
}

static PlBlock *dominating_block(PlBlock *block) {
    if (!block_is_entry(block) && block_is_reachable(block))
        return block->immediate_dominator;
    return block_parent(block)->block;
}

// The block arguments that may hold what the op gave on an earlier trip.
static Values find_carriers(PlOp *op, const PlBlock *home) {
    Values carriers = {0};
    for (PlBlock *block = op->block; block && block != home && carriers.count <= MOST_CARRIERS;
         block = dominating_block(block)) {
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            if (may_be_unranked(block_argument(block, i)->type))
                list_push(&carriers, block_argument(block, i));
        }
    }
    return carriers;
}

// The functions that may put unranked memrefs in memory, where any number of them can be live.
static Map find_keepers(PlOp *root) {
    Map keepers = {0};
    FOR_EACH_NESTED_OP (op, root) {
        for (uint32_t i = 0; i < op->operand_count; i++) {
            PlType *type = op_operand_type(op, i);
            PlOp *function = type_is_memref(type) && type->element->kind == TYPE_UNRANKED_MEMREF
                                 ? op_enclosing_with(op, PL_ISOLATED)
                                 : NULL;
            if (function)
                map_add(&keepers, function);
        }
    }
    return keepers;
}

static Values unranked_results(Ops ops) {
    Values results = {0};
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i];
        for (uint32_t j = 0; op->region_count == 0 && j < op->result_count; j++) {
            if (op_result(op, j)->type->kind == TYPE_UNRANKED_MEMREF)
                list_push(&results, op_result(op, j));
        }
    }
    return results;
}

// Maps each memref whose slots can be used again to its carriers.
void plan_descriptor_slots(PlOp *root, Ops ops) {
    Map plan = {0};
    Values memrefs = unranked_results(ops);
    Map keepers = memrefs.count > 0 ? find_keepers(root) : (Map){0};
    for (uint32_t i = 0; i < memrefs.count; i++) {
        PlOp *op = value_op(memrefs.items[i]);
        PlBlock *home = distant_home(op);
        PlOp *function = op_enclosing_with(op, PL_ISOLATED);
        if (!home || (function && map_contains(&keepers, function)))
            continue;
        Values carriers = may_be_passed_on(memrefs.items[i]) ? find_carriers(op, home) : NO_VALUES;
        if (carriers.count <= MOST_CARRIERS)
            map_put(&plan, memrefs.items[i], list_duplicate(&carriers, sizeof carriers));
    }
    ((LlvmLowering *)conversion_data())->descriptor_slots = plan;
}

// Building

// A carrier may be poison, which must not spread to the choice of a slot.
static Values build_carried_addresses(PlBuilder *builder, Values carriers) {
    Values addresses = {0};
    for (uint32_t i = 0; i < carriers.count; i++) {
        PlValue *descriptor = converted_value(carriers.items[i]);
        if (!descriptor)
            continue;
        PlValue *address = descriptor_get(builder, descriptor, UNRANKED_POINTER);
        list_push(&addresses, BUILD_VALUE(builder, llvm_freeze, .operands = VALUES(address)));
    }
    return addresses;
}

// Null if the memref needs new stack memory each time.
static PlValue *build_free_slot(PlBuilder *builder, PlValue *memref, PlType *type) {
    const LlvmLowering *lowering = conversion_data();
    const Values *carriers = map_get(&lowering->descriptor_slots, memref);
    if (!carriers)
        return NULL;
    PlBlock *home = stack_slot_home(value_op(memref));
    Values taken = build_carried_addresses(builder, *carriers);
    PlValue *chosen = build_slot_at_start(home, builder->location, type);
    for (uint32_t i = 0; i < taken.count; i++) {
        PlValue *slot = build_slot_at_start(home, builder->location, type), *other = chosen;
        chosen = slot;
        for (uint32_t j = 0; j < taken.count; j++) {
            PlValue *is_taken = build_llvm_icmp(builder, CMPI_EQ, slot, taken.items[j]);
            chosen = build_llvm_select(builder, is_taken, other, chosen);
        }
    }
    return chosen;
}

PlValue *build_descriptor_slot(PlBuilder *builder, PlValue *memref, PlType *type) {
    PlValue *slot = build_free_slot(builder, memref, type);
    return slot ? slot : build_stack_slot(builder, type);
}

static PlValue *build_stack_bytes(PlBuilder *builder, PlValue *size) {
    return build_stack_array(builder, type_integer(8), size);
}

DescriptorRoom build_descriptor_room(PlBuilder *builder, PlValue *memref, PlValue *size) {
    PlType *largest =
        converted_type(type_memref(ints_repeat(DYNAMIC, HIGHEST_RANK_IN_SLOT),
                                   memref->type->element, NULL, memref->type->memory_space));
    PlValue *slot = build_free_slot(builder, memref, largest);
    if (!slot)
        return (DescriptorRoom){build_stack_bytes(builder, size)};
    PlValue *capacity = build_llvm_index(builder, llvm_allocation_size(largest));
    return (DescriptorRoom){slot, build_llvm_icmp(builder, CMPI_ULE, size, capacity)};
}

PlValue *build_room_that_fits(PlBuilder *builder, PlValue *memref, PlValue *size) {
    DescriptorRoom room = build_descriptor_room(builder, memref, size);
    if (!room.fits)
        return room.address;
    PlValue *nothing = build_llvm_index(builder, 0);
    PlValue *more =
        build_stack_bytes(builder, build_llvm_select(builder, room.fits, nothing, size));
    return build_llvm_select(builder, room.fits, room.address, more);
}
