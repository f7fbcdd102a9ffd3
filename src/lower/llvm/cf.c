// --convert-cf-to-llvm. A block's arguments are converted along with the first branch to it.
#include "dialect/cf/ops.h"
#include "lower/llvm/blocks.h"
#include "lower/llvm/one_to_one.h"
#include "lower/llvm/runtime.h"

static Values converted_subgroups(PlOp *op, PlOpState *state) {
    Values operands = {0};
    Ints sizes = {0};
    for (uint32_t i = 0; i + SWITCH_FIRST_CASE < op->successor_count; i++) {
        Values part =
            converted_values(op_operands_in(op, op_subgroup_range(op, SWITCH_CASE_OPERANDS, i)));
        list_append(&operands, part);
        list_push(&sizes, part.count);
    }
    state_set_property(state, SWITCH_CASE_SEGMENTS, attr_i32s(sizes));
    return operands;
}

// The llvm dialect's branches have the operand groups and the properties of cf's.
static bool lower_branch(PlBuilder *builder, PlOp *op, void *def) {
    for (uint32_t i = 0; i < op->successor_count; i++) {
        if (!convert_block(op_successor(op, i)))
            return false;
    }
    PlOpState state = state_carrying_attrs(op, def);
    state.successors = op_successors(op);
    for (uint32_t i = 0; i < op->info->signature.operands.count; i++) {
        bool is_split = op_is(op, &cf_switch) && i == SWITCH_CASE_OPERANDS;
        Values group = is_split ? converted_subgroups(op, &state) : converted_group(op, i);
        list_push(&state.groups, group);
    }
    PlAttr *cases = op_is(op, &cf_switch) ? op_property(op, SWITCH_CASE_VALUES) : NULL;
    if (cases && !type_is_converted(cases->type->element)) {
        PlType *type = type_with_element(cases->type, converted_type(cases->type->element));
        state_set_property(&state, SWITCH_CASE_VALUES, dense_reshape(cases, type));
    }
    op_replace_with_op(op, build_state(builder, &state));
    return true;
}

LOWERING(lower_assert, "cf.assert") {
    if (!can_split_at(op))
        return false;
    PlBuilder head = builder_at_end(split_before(op), op->location);
    PlBlock *failure = region_add_block(op_parent_region(op), NO_TYPES, op->location);
    PlBuilder failing = builder_at_end(failure, op->location);
    Str message = op_property(op, ASSERT_MESSAGE)->string;
    PlOp *abort = build_llvm_print(&failing, op, "assert_msg", message, false, "puts")
                      ? llvm_runtime_function(op, "abort", NULL, NO_TYPES)
                      : NULL;
    if (!abort)
        return false;
    build_llvm_call(&failing, abort, NO_VALUES);
    build_op(&failing, &llvm_unreachable, &(PlOpState){0});
    build_llvm_cond_br(&head, converted_operand(op, 0), op->block, failure, NO_VALUES);
    op_erase(op);
    return true;
}

const LlvmPatterns cf_to_llvm = {
    .patterns = PATTERNS(&lower_assert, LOWERING_WITH("cf.br", lower_branch, &llvm_br),
                         LOWERING_WITH("cf.cond_br", lower_branch, &llvm_cond_br),
                         LOWERING_WITH("cf.switch", lower_branch, &llvm_switch)),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    LlvmOptions options = options_with_index_width(pass);
    options.legal_dialects = PL_LIST(char, "");
    options.illegal_dialect = cf_dialect.name;
    return lower_to_llvm(op, options, &cf_to_llvm);
}

const PlPassDef cf_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-cf-to-llvm",
    .summary = "Lowers branches and assertions to the llvm dialect.",
    .anchor = "builtin.module",
    .options = PASS_OPTIONS(INDEX_BITWIDTH_OPTION),
    .run = run,
};
