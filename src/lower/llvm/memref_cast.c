// Lowering the casts of memrefs: to another type, and to another memory space.
#include "lower/llvm/memref.h"
#include "lower/llvm/slots.h"

LOWERING(lower_cast, "memref.cast") {
    if (!results_are_convertible(op))
        return false;
    PlType *from = op_operand_type(op, 0);
    PlValue *descriptor = converted_operand(op, 0);
    if (type_has_rank(from) == type_has_rank(op_type(op)))
        return replace_with_value(op, descriptor);
    if (type_has_rank(from)) {
        PlValue *ranked = build_descriptor_slot(builder, op_value(op), descriptor->type);
        build_llvm_store(builder, descriptor, ranked, 0);
        PlValue *rank = build_llvm_index(builder, type_rank(from));
        return replace_with_value(op, build_unranked_descriptor(builder, rank, ranked));
    }
    PlValue *ranked = descriptor_get(builder, descriptor, UNRANKED_POINTER);
    return replace_with_value(op, build_llvm_load(builder, converted_type(op_type(op)), ranked, 0));
}

// The first two fields are the pointers.
static void build_move_pointers(PlBuilder *builder, Values *fields, PlType *memref) {
    for (uint32_t i = 0; i < FIELD_OFFSET; i++)
        list_set(fields, i,
                 build_llvm_cast(builder, &llvm_addrspacecast, fields->items[i],
                                 llvm_pointer_into(memref)));
}

static PlValue *build_unranked_in_space(PlBuilder *builder, PlOp *op, PlValue *descriptor) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    PlValue *rank = descriptor_get(builder, descriptor, UNRANKED_RANK);
    PlValue *source = descriptor_get(builder, descriptor, UNRANKED_POINTER);
    PlValue *result = build_llvm_poison(builder, descriptor->type);
    descriptor_set(builder, &result, UNRANKED_RANK, rank);
    PlValue *size = build_ranked_size(builder, to, result);
    PlValue *target = build_room_that_fits(builder, op_value(op), size);
    descriptor_set(builder, &result, UNRANKED_POINTER, target);

    Values pointers = {0};
    list_push(&pointers, ranked_load(builder, from, source, FIELD_ALLOCATED));
    list_push(&pointers, ranked_load(builder, from, source, FIELD_ALIGNED));
    build_move_pointers(builder, &pointers, to);
    ranked_store(builder, to, target, FIELD_ALLOCATED, pointers.items[FIELD_ALLOCATED]);
    ranked_store(builder, to, target, FIELD_ALIGNED, pointers.items[FIELD_ALIGNED]);

    PlValue *source_rest = ranked_field_address(builder, from, source, FIELD_OFFSET);
    PlValue *target_rest = ranked_field_address(builder, to, target, FIELD_OFFSET);
    PlValue *skipped = build_llvm_index(builder, ranked_pointer_bytes(to));
    build_memcpy(builder, target_rest, source_rest,
                 build_llvm_binary(builder, &llvm_sub, size, skipped));
    return result;
}

LOWERING(lower_memory_space_cast, "memref.memory_space_cast") {
    if (!results_are_convertible(op))
        return false;
    PlType *from = op_operand_type(op, 0);
    PlValue *descriptor = converted_operand(op, 0);
    if (!type_has_rank(from))
        return replace_with_value(op, build_unranked_in_space(builder, op, descriptor));
    Values fields = {0};
    descriptor_unpack(builder, from, descriptor, &fields);
    build_move_pointers(builder, &fields, op_type(op));
    return replace_with_value(op, descriptor_pack(builder, op_type(op), fields));
}

const LlvmPatterns memref_casts_to_llvm = {.patterns =
                                               PATTERNS(&lower_cast, &lower_memory_space_cast)};
