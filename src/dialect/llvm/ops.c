// The llvm dialect as a whole.
#include "dialect/llvm/internal.h"

static PlOp *build_branch(PlBuilder *builder, PlBlock *target, PlValue *const *operands,
                          uint32_t operand_count, void *data UNUSED) {
    return BUILD(builder, llvm_br, .operands = {operands, operand_count},
                 .successors = BLOCKS(target));
}

static const Directive directives[] = {
    {"MemberType", llvm_parse_member_type, llvm_print_no_text},
    {"ShuffledType", llvm_parse_shuffled_type, llvm_print_no_text},
    {"GepIndices", llvm_parse_gep_indices, llvm_print_gep_indices},
    {"Linkage", llvm_parse_linkage, llvm_print_linkage},
    {"DefaultPointer", llvm_parse_default_pointer, llvm_print_no_text},
    {"AllocaAttributes", llvm_parse_alloca_attrs, llvm_print_alloca_attrs},
    {"Token", llvm_parse_token, llvm_print_no_text},
    {0},
};

#define INTRINSIC_ADDRESS(id, name, family) &llvm_intr_##id,
#define ALL_OPS(X) LLVM_OPS(X) LLVM_INTRINSICS(INTRINSIC_ADDRESS)

const PlDialectDef llvm_dialect = {
    .version = PL_VERSION,
    .name = "llvm",
    .summary = "LLVM IR's instructions, intrinsics, globals and functions.",
    .ops = OP_LIST(ALL_OPS),
    .types = llvm_type_kinds,
    .attributes = llvm_attribute_kinds,
    .enums = llvm_enums,
    .materialize = llvm_materialize,
    .is_inlinable = true,
    .can_inline_op = llvm_can_inline_op,
    .build_branch = build_branch,
    .interfaces = INTERFACES(
        INTERFACE(DIRECTIVES, directives), INTERFACE(PL_SIGNATURE_WORDS, llvm_signature_words),
        INTERFACE(PL_ATTRIBUTE_RULES, &llvm_attribute_rules),
        INTERFACE(TYPE_LAYOUTS, &llvm_type_layouts), INTERFACE(PL_LINKAGE, &llvm_linkage_rules),
        INTERFACE(INLINED_BODY, &llvm_inlined_body)),
};
