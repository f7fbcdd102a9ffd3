// --finalize-memref-to-llvm: the pass, and the ops that only read a descriptor. Subviews and
// reshapes by reassociation stay: --expand-strided-metadata rewrites them first.
#include "lower/llvm/memref.h"

#include "lower/llvm/slots.h"

// The sizes are an array, which only constants can index unless it is in memory.
static PlValue *build_size_at(PlBuilder *builder, PlOp *op, PlValue *descriptor, PlValue *index) {
    PlBuilder home = slot_builder(builder, op);
    PlValue *one = build_llvm_index(&home, 1);
    PlValue *sizes = descriptor_get(builder, descriptor, FIELD_SIZES);
    PlValue *copy = build_stack_array(&home, sizes->type, one);
    build_llvm_store(builder, sizes, copy, 0);
    PlValue *address = BUILD_VALUE(
        builder, llvm_getelementptr, .operands = VALUES(copy, index), .types = TYPES(copy->type),
        .properties = ATTRS(attr_i32s(INTS(0, GEP_DYNAMIC)), attr_type(sizes->type)));
    return build_llvm_load(builder, llvm_index_type(), address, 0);
}

// The sizes follow the offset.
static PlValue *build_unranked_size(PlBuilder *builder, PlType *memref, PlValue *descriptor,
                                    PlValue *index) {
    PlValue *ranked = descriptor_get(builder, descriptor, UNRANKED_POINTER);
    PlType *head =
        converted_type(type_memref(NO_INTS, memref->element, NULL, memref->memory_space));
    PlValue *offset = build_llvm_constant_gep(builder, ranked, head, INTS(0, FIELD_OFFSET));
    PlValue *distance = build_llvm_binary(builder, &llvm_add, build_llvm_index(builder, 1), index);
    PlValue *address = build_llvm_gep(builder, offset, llvm_index_type(), distance, 0);
    return build_llvm_load(builder, llvm_index_type(), address, 0);
}

LOWERING(lower_dim, "memref.dim") {
    PlType *type = op_operand_type(op, DIM_SOURCE);
    PlValue *descriptor = converted_operand(op, DIM_SOURCE);
    PlValue *index = converted_operand(op, DIM_INDEX);
    if (!type_has_rank(type))
        return replace_with_value(op, build_unranked_size(builder, type, descriptor, index));
    int64_t known;
    if (!value_as_int64(op_operand(op, DIM_INDEX), &known) || known < 0 || known >= type_rank(type))
        return replace_with_value(op, build_size_at(builder, op, descriptor, index));
    int64_t size = type->shape.items[known];
    return replace_with_value(op, size == DYNAMIC
                                      ? descriptor_size(builder, descriptor, (uint32_t)known)
                                      : build_llvm_index(builder, size));
}

LOWERING(lower_rank, "memref.rank") {
    PlType *type = op_operand_type(op, 0);
    return replace_with_value(
        op, type_has_rank(type) ? build_llvm_index(builder, type_rank(type))
                                : descriptor_get(builder, converted_operand(op, 0), UNRANKED_RANK));
}

LOWERING(lower_aligned_pointer, "memref.extract_aligned_pointer_as_index") {
    PlType *type = op_operand_type(op, 0);
    PlValue *descriptor = converted_operand(op, 0);
    PlValue *pointer =
        type_has_rank(type)
            ? descriptor_get(builder, descriptor, FIELD_ALIGNED)
            : ranked_load(builder, type, descriptor_get(builder, descriptor, UNRANKED_POINTER),
                          FIELD_ALIGNED);
    return replace_with_value(op,
                              build_llvm_cast(builder, &llvm_ptrtoint, pointer, llvm_index_type()));
}

LOWERING(lower_strided_metadata, "memref.extract_strided_metadata") {
    PlType *type = op_operand_type(op, 0);
    PlValue *descriptor = converted_operand(op, 0);
    Values pointers = descriptor_head(builder, type, descriptor, FIELD_OFFSET);
    Values results = {0};
    list_push(&results,
              build_static_descriptor(builder, op_type(op), pointers.items[FIELD_ALLOCATED],
                                      pointers.items[FIELD_ALIGNED]));
    list_push(&results, descriptor_get(builder, descriptor, FIELD_OFFSET));
    for (uint32_t i = 0; i < type_rank(type); i++)
        list_push(&results, descriptor_size(builder, descriptor, i));
    for (uint32_t i = 0; i < type_rank(type); i++)
        list_push(&results, descriptor_stride(builder, descriptor, i));
    op_replace(op, results);
    return true;
}

const LlvmPatterns memref_to_llvm = {
    .patterns = PATTERNS(&lower_dim, &lower_rank, &lower_aligned_pointer, &lower_strided_metadata),
    .parts = PL_LIST(LlvmPatterns, &allocations_to_llvm, &accesses_to_llvm, &memref_casts_to_llvm,
                     &views_to_llvm),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    LlvmOptions options = options_with_index_width(pass);
    options.use_aligned_alloc = pass_number(pass, 1);
    options.use_generic_functions = pass_number(pass, 2);
    return lower_to_llvm(op, options, &memref_to_llvm);
}

const PlPassDef memref_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "finalize-memref-to-llvm",
    .summary = "Lowers the memref dialect to the llvm dialect.",
    .anchor = "builtin.module",
    .options = PASS_OPTIONS(
        INDEX_BITWIDTH_OPTION,
        {"use-aligned-alloc", "Allocates with aligned_alloc, not malloc.", "bool", "false"},
        {"use-generic-functions",
         "Calls the _mlir_memref_to_llvm_ allocation functions instead of the C library's.", "bool",
         "false"}),
    .run = run,
};
