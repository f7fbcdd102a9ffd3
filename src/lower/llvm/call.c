// Lowering calls and returns.
//
// An unranked memref points to a descriptor on the stack. To be returned, that is copied to the
// heap, and the caller copies it to its own stack and frees it.
#include "lower/llvm/func.h"
#include "lower/llvm/one_to_one.h"
#include "lower/llvm/runtime.h"
#include "lower/llvm/slots.h"

static PlValue *build_pointing_to(PlBuilder *builder, PlValue *descriptor, PlValue *copy) {
    PlValue *moved = build_llvm_poison(builder, descriptor->type);
    descriptor_set(builder, &moved, UNRANKED_RANK,
                   descriptor_get(builder, descriptor, UNRANKED_RANK));
    descriptor_set(builder, &moved, UNRANKED_POINTER, copy);
    return moved;
}

// These give null after an error.
static PlValue *build_copy_to_heap(PlBuilder *builder, PlOp *op, PlType *memref,
                                   PlValue *descriptor) {
    PlOp *allocate = llvm_malloc_function(op);
    if (!allocate)
        return NULL;
    PlValue *size = build_llvm_size(builder, build_ranked_size(builder, memref, descriptor));
    PlValue *copy = op_value(build_llvm_call(builder, allocate, VALUES(size)));
    build_memcpy(builder, copy, descriptor_get(builder, descriptor, UNRANKED_POINTER), size);
    return build_pointing_to(builder, descriptor, copy);
}

// A descriptor that is too large for the slot of a call in a loop stays on the heap.
static PlValue *build_move_to_stack(PlBuilder *builder, PlValue *memref, PlValue *descriptor) {
    PlOp *release = llvm_free_function(value_op(memref));
    if (!release)
        return NULL;
    PlValue *size = build_ranked_size(builder, memref->type, descriptor);
    DescriptorRoom room = build_descriptor_room(builder, memref, size);
    PlValue *source = descriptor_get(builder, descriptor, UNRANKED_POINTER), *freed = source;
    if (room.fits) {
        room.address = build_llvm_select(builder, room.fits, room.address, source);
        PlValue *null = build_llvm_zero(builder, source->type);
        freed = build_llvm_select(builder, room.fits, source, null);
    }
    build_memcpy(builder, room.address, source, size);
    build_llvm_call(builder, release, VALUES(freed));
    return build_pointing_to(builder, descriptor, room.address);
}

// Returns

static PlValue *build_returned(PlBuilder *builder, PlOp *op, uint32_t index, bool is_bare) {
    PlValue *value = converted_operand(op, index);
    PlType *type = op_operand_type(op, index);
    if (is_bare && type_is_memref(type))
        return descriptor_get(builder, value, FIELD_ALLOCATED);
    return type->kind == TYPE_UNRANKED_MEMREF ? build_copy_to_heap(builder, op, type, value)
                                              : value;
}

LOWERING(lower_return, "func.return") {
    bool is_bare = uses_bare_pointers(op_parent(op));
    PlType *type;
    if (!convert_results(op_operand_types(op), is_bare, &type))
        return false;
    Values values = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        list_push(&values, build_returned(builder, op, i, is_bare));
        if (!list_last(values))
            return false;
    }
    if (values.count > 1) {
        PlValue *packed = build_llvm_poison(builder, type);
        for (uint32_t i = 0; i < values.count; i++)
            packed = build_llvm_insertvalue(builder, packed, values.items[i], INTS(i));
        values.count = 0;
        list_push(&values, packed);
    }
    return REPLACE(builder, op, llvm_return, .operands = values, .attributes = op->attributes);
}

// Calls

static bool build_arguments(PlBuilder *builder, PlOp *op, bool is_bare, Values *arguments) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlType *type = op_operand_type(op, i);
        if (!type_is_memref(type))
            list_append(arguments, converted_values(VALUES(op_operand(op, i))));
        else if (!is_bare)
            descriptor_unpack(builder, type, converted_operand(op, i), arguments);
        else if (type_has_rank(type))
            list_push(arguments, descriptor_get(builder, converted_operand(op, i), FIELD_ALIGNED));
        else
            return decline("a bare pointer cannot stand for an unranked memref");
    }
    return true;
}

static bool replace_with_results(PlBuilder *builder, PlOp *op, PlOp *call, bool is_bare) {
    Values results =
        build_unpacked(builder, call->result_count > 0 ? op_value(call) : NULL, op->result_count);
    for (uint32_t i = 0; i < results.count; i++) {
        PlType *type = op_result(op, i)->type;
        PlValue *result = results.items[i];
        if (is_bare && type_is_memref(type))
            result = build_static_descriptor(builder, type, result, result);
        else if (type->kind == TYPE_UNRANKED_MEMREF)
            result = build_move_to_stack(builder, op_result(op, i), result);
        if (!result)
            return false;
        list_set(&results, i, result);
    }
    op_replace(op, results);
    return true;
}

static bool is_variadic(const PlOp *callee) {
    if (op_is(callee, &llvm_func))
        return llvm_function_is_variadic(llvm_symbol_type(callee));
    return callee && attr_is_true(dictionary_get(callee->attributes, str("func.varargs")));
}

// The first operand of an indirect call becomes the pointer that llvm.call takes in its place.
static bool lower_call(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    PlOp *callee = op_is(op, &func_call)
                       ? llvm_find_symbol(op, op_property(op, CALL_CALLEE)->elements.items[0])
                       : NULL;
    bool is_bare = uses_bare_pointers(callee);
    PlType *result;
    Values arguments = {0};
    if (!convert_results(op_result_types(op), is_bare, &result) ||
        !build_arguments(builder, op, is_bare, &arguments))
        return false;
    PlOpState state = state_carrying_attrs(op, &llvm_call);
    state.groups = GROUPS(arguments, NO_VALUES);
    state.types = result ? TYPES(result) : NO_TYPES;
    if (arguments.count != op->operand_count)
        state_set_property(&state, LLVM_CALL_ARGUMENT_ATTRS, NULL);
    if (op->result_count > 1)
        state_set_property(&state, LLVM_CALL_RESULT_ATTRS, NULL);
    if (is_variadic(callee))
        state_set_property(&state, LLVM_CALL_VARIADIC_TYPE,
                           attr_type(llvm_function_type(result, value_types(arguments), true)));
    return replace_with_results(builder, op, build_state(builder, &state), is_bare);
}

const LlvmPatterns calls_to_llvm = {
    .patterns = PATTERNS(&lower_return, LOWERING_WITH("func.call", lower_call, NULL),
                         LOWERING_WITH("func.call_indirect", lower_call, NULL)),
};
