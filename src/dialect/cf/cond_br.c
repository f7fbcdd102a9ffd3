// The conditional branch.
#include "dialect/arith/ops.h"
#include "dialect/cf/jump.h"
#include "dialect/ub/ops.h"

PlOp *build_cond_br(PlBuilder *builder, PlValue *condition, Jump if_true, Jump if_false) {
    return BUILD(builder, cf_cond_br,
                 .groups = GROUPS(VALUES(condition), if_true.operands, if_false.operands),
                 .successors = BLOCKS(if_true.target, if_false.target));
}

bool verify_branch_weights(PlOp *op, PlAttr *weights) {
    Ints numbers = attr_ints(weights);
    if (numbers.count == 0)
        return true;
    if (numbers.count != op->successor_count)
        return op_error(op, "has %u branch weights, but %u successors", numbers.count,
                        op->successor_count);
    return !ints_all_equal(numbers, 0) || op_error(op, "needs a branch weight that is not zero");
}

static bool verify_cond_br(PlOp *op) {
    return verify_branch_weights(op, op_property(op, COND_BR_WEIGHTS));
}

static int32_t taken_successor(PlOp *op UNUSED, PlAttr *const *constants) {
    PlAttr *condition = constants[COND_BR_CONDITION];
    if (!attr_is(condition, ATTR_INTEGER))
        return -1;
    return attr_is_true(condition) ? COND_BR_TRUE : COND_BR_FALSE;
}

// A constant condition picks its successor.
PATTERN(cond_br_on_constant) {
    PlAttr *condition = value_constant(op_operand(op, COND_BR_CONDITION));
    int32_t taken = taken_successor(op, &condition);
    return taken >= 0 && replace_with_jump(builder, op, jump_of(op, (uint32_t)taken));
}

// A branch to a block that only branches on goes straight there.
PATTERN(cond_br_past_empty_block) {
    if (!can_skip_block(op_successor(op, COND_BR_TRUE)) &&
        !can_skip_block(op_successor(op, COND_BR_FALSE)))
        return false;
    Jump if_true = skip_blocks(jump_of(op, COND_BR_TRUE));
    Jump if_false = skip_blocks(jump_of(op, COND_BR_FALSE));
    PlOp *branch = build_cond_br(builder, op_operand(op, COND_BR_CONDITION), if_true, if_false);
    op_set_property(branch, COND_BR_WEIGHTS, op_property(op, COND_BR_WEIGHTS));
    op_erase(op);
    return true;
}

static bool is_only_branch_to(const PlOp *branch, PlBlock *block) {
    FOR_EACH_PREDECESSOR (edge, block) {
        if (edge->owner != branch)
            return false;
    }
    return true;
}

// Two edges to one block become one. Arguments that differ are selected, if the block can then be
// merged with this one.
PATTERN(cond_br_to_one_block) {
    if (op_successor(op, COND_BR_TRUE) != op_successor(op, COND_BR_FALSE))
        return false;
    Jump jump = jump_of(op, COND_BR_TRUE);
    Values others = branch_operands(op, COND_BR_FALSE);
    if (!list_equal(jump.operands, others) && !is_only_branch_to(op, jump.target))
        return false;
    PlValue *condition = op_operand(op, COND_BR_CONDITION);
    for (uint32_t i = 0; i < others.count; i++) {
        PlValue *value = jump.operands.items[i];
        if (value != others.items[i])
            list_set(&jump.operands, i, build_select(builder, condition, value, others.items[i]));
    }
    return replace_with_jump(builder, op, jump);
}

// A branch that is reached only by one edge of a branch on the same condition goes the same way.
PATTERN(cond_br_after_same_condition) {
    PlUse *edge = edge_on_same_value(op);
    return edge && replace_with_jump(builder, op, jump_of(op, edge_index(edge)));
}

// It walks the block and not the uses, since many branches may share one condition.
static bool assume_condition(PlBuilder *builder, PlValue *condition, PlBlock *block, bool truth) {
    if (!block_single_predecessor(block))
        return false;
    PlValue *constant = NULL;
    for (PlOp *user = block->last_op; user; user = user->previous) {
        for (uint32_t i = 0; i < user->operand_count; i++) {
            if (op_operand(user, i) != condition)
                continue;
            if (!constant)
                constant = build_constant(builder, attr_bool(truth));
            op_set_operand(user, i, constant);
        }
    }
    return constant != NULL;
}

// In a block that only one edge of the branch enters, the condition is a constant.
PATTERN(condition_known_in_successor) {
    PlValue *condition = op_operand(op, COND_BR_CONDITION);
    if (value_has_one_use(condition))
        return false;
    bool changed = assume_condition(builder, condition, op_successor(op, COND_BR_TRUE), true);
    changed |= assume_condition(builder, condition, op_successor(op, COND_BR_FALSE), false);
    return changed;
}

// An edge to a block that is nothing but unreachable is never taken.
PATTERN(cond_br_to_unreachable) {
    if (op_is(op_successor(op, COND_BR_TRUE)->first_op, &ub_unreachable))
        return replace_with_jump(builder, op, jump_of(op, COND_BR_FALSE));
    if (op_is(op_successor(op, COND_BR_FALSE)->first_op, &ub_unreachable))
        return replace_with_jump(builder, op, jump_of(op, COND_BR_TRUE));
    return false;
}

const PlOpDef cf_cond_br = {
    .name = "cf.cond_br",
    .summary = "Branches to one of two blocks, depending on a condition.",
    .signature = "(condition: i1, trueDestOperands: any*, falseDestOperands: any*) "
                 "{branch_weights: i32s?} "
                 "^(trueDest: trueDestOperands, falseDest: falseDestOperands)",
    .format = "$condition (`weights` `(` $branch_weights^ `)`)? `,` "
              "$trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` "
              "$falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict",
    .traits = PL_PURE | PL_TERMINATOR,
    .verify = verify_cond_br,
    .patterns = PATTERNS(&cond_br_on_constant, &cond_br_past_empty_block, &cond_br_to_one_block,
                         &cond_br_after_same_condition, &condition_known_in_successor,
                         &cond_br_to_unreachable),
    .taken_successor = taken_successor,
};
