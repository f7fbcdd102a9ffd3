// --convert-vector-to-llvm, and the vector ops that are one or two of LLVM's.
#include "lower/llvm/vector.h"

#include "lower/vector/lowering.h"

VectorOptions vector_options(void) {
    const VectorOptions *options = llvm_options()->dialect_options;
    return options ? *options : (VectorOptions){0};
}

static bool replace_if_flat(PlBuilder *builder, PlOp *op, const PlOpDef *def) {
    PlType *type = flat_result_type(op);
    if (!type)
        return decline("the vector has several dimensions");
    return REPLACE(builder, op, *def, .operands = converted_operands(op), .types = TYPES(type));
}

LOWERING(lower_bitcast, "vector.bitcast") {
    return replace_if_flat(builder, op, &llvm_bitcast);
}

LOWERING(lower_fma, "vector.fma") {
    return has_llvm_floats(op) && replace_if_flat(builder, op, &llvm_intr_fmuladd);
}

LOWERING(lower_scalable_step, "vector.step") {
    return type_is_scalable(op_type(op)) && replace_if_flat(builder, op, &llvm_intr_stepvector);
}

// create_mask(a) = stepvector < a
LOWERING(lower_scalable_mask, "vector.create_mask") {
    if (type_rank(op_type(op)) != 1 || !type_is_scalable(op_type(op)))
        return decline("the mask is not one scalable row");
    PlType *type =
        type_with_element(op_type(op), type_integer(vector_options().has_32_bit_indices ? 32 : 64));
    PlValue *lanes = BUILD_VALUE(builder, llvm_intr_stepvector, .types = TYPES(type));
    PlValue *bound = latest_values(op_operand(op, 0)).items[0];
    if (bound->type != type->element || vector_options().has_32_bit_indices)
        bound = build_mask_bound(builder, op_operand(op, 0), type->element);
    PlValue *bounds = vector_build_broadcast(builder, bound, type);
    return replace_with_value(op, build_cmpi(builder, CMPI_SLT, lanes, bounds));
}

const LlvmPatterns vector_to_llvm = {
    .rows = ONE_TO_ONE({&vector_vscale, &llvm_intr_vscale}),
    .patterns = PATTERNS(&lower_bitcast, &lower_fma, &lower_scalable_step),
    .plain = PATTERNS(&lower_scalable_mask),
    .parts = PL_LIST(LlvmPatterns, &vector_lanes_to_llvm, &vector_accesses_to_llvm,
                     &vector_reductions_to_llvm, &vector_print_to_llvm),
};

enum { REASSOCIATE, INDICES_OF_32_BITS, VECTOR_ALIGNMENT, CONTRACT_LOWERING, TRANSPOSE_LOWERING };

static bool run_vector_to_llvm(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    VectorOptions options = {.reassociates_reductions = pass_number(pass, REASSOCIATE),
                             .has_32_bit_indices = pass_number(pass, INDICES_OF_32_BITS),
                             .uses_vector_alignment = pass_number(pass, VECTOR_ALIGNMENT)};
    Patterns patterns = {0};
    add_simplifying_patterns(&patterns);
    add_unroll_patterns(&patterns);
    add_memory_patterns(&patterns);
    add_contract_patterns(&patterns, (ContractLowering)pass_number(pass, CONTRACT_LOWERING));
    add_rearrange_patterns(&patterns, (TransposeLowering)pass_number(pass, TRANSPOSE_LOWERING));
    add_strided_slice_patterns(&patterns);
    add_mask_patterns(&patterns, options.has_32_bit_indices);
    add_transfer_patterns(&patterns);
    LlvmOptions conversion = {.legal_dialects = (const char *const[]){"arith", "memref", NULL},
                              .dialect_options = &options};
    return apply_lowering_patterns(root, patterns) &&
           lower_to_llvm(root, conversion, &vector_to_llvm);
}

const PlPassDef vector_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-vector-to-llvm",
    .summary = "Lowers the vector dialect to the llvm and arith dialects.",
    .options = PASS_OPTIONS(
        {"reassociate-fp-reductions", "Lets LLVM reorder a reduction of floats.", "bool", "false"},
        {"force-32bit-vector-indices", "Compares the lanes of a mask in 32 bits.", "bool", "true"},
        {"use-vector-alignment", "Assumes that whole vectors are aligned.", "bool", "false"},
        {"vector-contract-lowering", "How to lower vector.contract.",
         "dot|llvmintr|outerproduct|parallelarith", "dot"},
        {"vector-transpose-lowering", "How to lower vector.transpose.",
         "eltwise|llvmintr|shuffle1d|shuffle16x16", "eltwise"}),
    .run = run_vector_to_llvm,
};
