// The cf dialect, its assertion and its unconditional branch.
#include "dialect/cf/jump.h"

// An assertion of true does nothing.
PATTERN(assert_true) {
    if (!attr_is_one(value_constant(op_operand(op, 0))))
        return false;
    op_erase(op);
    return true;
}

// It counts as a write, so that it is neither erased nor moved past other effects.
static void assert_effects(PlEffects *effects, PlOp *op UNUSED) {
    effects_add(effects, PL_EFFECT_WRITE, NULL);
}

const PlOpDef cf_assert = {
    .name = "cf.assert",
    .summary = "Stops the program, with a message, unless a condition holds.",
    .signature = "(arg: i1) {msg: string}",
    .format = "$arg `,` $msg attr-dict",
    .patterns = PATTERNS(&assert_true),
    .effects = assert_effects,
};

static bool passes_values_from(const PlOp *branch, const PlBlock *block) {
    for (uint32_t i = 0; i < branch->operand_count; i++) {
        if (value_block(op_operand(branch, i)) == block)
            return true;
    }
    return false;
}

// A block that only this branch enters joins the branch's block. Not so in a loop that nothing
// enters, where an argument of the block would be replaced by a value that is made from it.
PATTERN(merge_with_successor) {
    PlBlock *block = op->block;
    PlBlock *target = op_successor(op, 0);
    if (target == block || !block_single_predecessor(target) || passes_values_from(op, target))
        return false;
    Values arguments = op_operands(op);
    op_erase(op);
    block_inline(target, block, NULL, arguments);
    return true;
}

// A branch to a block that only branches on goes straight there.
PATTERN(br_past_empty_block) {
    PlBlock *target = op_successor(op, 0);
    return can_skip_block(target) && replace_with_jump(builder, op, skip_blocks(jump_of(op, 0)));
}

static int32_t only_successor(PlOp *op UNUSED, PlAttr *const *constants UNUSED) {
    return 0;
}

const PlOpDef cf_br = {
    .name = "cf.br",
    .summary = "Branches to another block.",
    .signature = "(destOperands: any*) ^(dest: destOperands)",
    .format = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict",
    .traits = PL_PURE | PL_TERMINATOR,
    .patterns = PATTERNS(&merge_with_successor, &br_past_empty_block),
    .taken_successor = only_successor,
};

PlOp *build_br(PlBuilder *builder, PlBlock *target, Values operands) {
    return BUILD(builder, cf_br, .operands = operands, .successors = BLOCKS(target));
}

const PlDialectDef cf_dialect = {
    .version = PL_VERSION,
    .name = "cf",
    .summary = "Branches between blocks.",
    .ops = OP_LIST(CF_OPS),
    .is_inlinable = true,
};
