// --convert-ub-to-llvm
#include "dialect/ub/ops.h"
#include "lower/llvm/types.h"

LOWERING(lower_poison, "ub.poison") {
    if (value_constant(op_value(op)) != attr_poison())
        return decline("only #ub.poison is LLVM's poison");
    return results_are_convertible(op) &&
           replace_with_value(op, build_llvm_poison(builder, converted_type(op_type(op))));
}

const LlvmPatterns ub_to_llvm = {
    .rows = ONE_TO_ONE({&ub_unreachable, &llvm_unreachable}),
    .patterns = PATTERNS(&lower_poison),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    return lower_to_llvm(op, options_with_index_width(pass), &ub_to_llvm);
}

const PlPassDef ub_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-ub-to-llvm",
    .summary = "Lowers the ub dialect to the llvm dialect.",
    .options = PASS_OPTIONS(INDEX_BITWIDTH_OPTION),
    .run = run,
};
