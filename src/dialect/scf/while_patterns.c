// The patterns of scf.while. Its second region, the body, runs only when the condition held.
#include "dialect/arith/ops.h"
#include "dialect/scf/internal.h"

static PlValue *condition_of(PlOp *op) {
    return op_operand(scf_terminator(op, SCF_BEFORE), SCF_CONDITION);
}

// What the loop passes to its body's argument, or to its result.
static PlValue *forwarded(PlOp *op, uint32_t index) {
    return op_operand(scf_terminator(op, SCF_BEFORE), SCF_FORWARDED + index);
}

static PlValue *body_argument(PlOp *op, uint32_t index) {
    return block_argument(op_body(op, SCF_AFTER), index);
}

// Gives a loop that forwards these values, and has them as its results, with the blocks of `op`.
static PlOp *rebuild_forwarding(PlBuilder *builder, PlOp *op, Values values) {
    op_set_group(scf_terminator(op, SCF_BEFORE), SCF_FORWARDED, values);
    return scf_rebuild(builder, op,
                       &(PlOpState){.operands = op_operands(op), .types = value_types(values)});
}

// Where the condition itself is passed to the body, it is true.
SHARED_PATTERN(while_forwards_condition) {
    PlValue *truth = NULL;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (forwarded(op, i) != condition_of(op) || value_is_unused(body_argument(op, i)))
            continue;
        if (!truth)
            truth = build_constant(builder, attr_bool(true));
        value_replace_uses(body_argument(op, i), truth);
    }
    return truth != NULL;
}

// Decides the comparisons that repeat or negate `test`, with `argument` as its operand `side`.
static bool decide_comparisons(PlBuilder *builder, PlOp *test, uint32_t side, PlValue *argument) {
    uint32_t other = side == LHS ? RHS : LHS;
    Ops decided = {0};
    FOR_EACH_USE (use, argument) {
        PlOp *user = use->owner;
        if (op_is(user, &arith_cmpi) && op_operand(user, other) == op_operand(test, other) &&
            (cmpi_predicate(user) == cmpi_predicate(test) ||
             cmpi_predicate(user) == int_predicate_inverse(cmpi_predicate(test))))
            list_push(&decided, user);
    }
    for (uint32_t i = 0; i < decided.count; i++) {
        bool holds = cmpi_predicate(decided.items[i]) == cmpi_predicate(test);
        op_replace_with(decided.items[i], build_constant(builder, attr_bool(holds)));
    }
    return decided.count > 0;
}

// In the body, the comparison that the loop tests is true, and its inverse is false.
SHARED_PATTERN(while_repeats_comparison) {
    PlOp *test = defining_op(condition_of(op), &arith_cmpi);
    bool changed = false;
    for (uint32_t i = 0; test && i < op->result_count; i++) {
        for (uint32_t side = LHS; side <= RHS; side++) {
            if (forwarded(op, i) == op_operand(test, side))
                changed |= decide_comparisons(builder, test, side, body_argument(op, i));
        }
    }
    return changed;
}

// A loop that forwards its arguments in another order forwards them in their own.
SHARED_PATTERN(align_while_arguments) {
    PlBlock *before = op_body(op, SCF_BEFORE), *body = op_body(op, SCF_AFTER);
    Ints order = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *value = forwarded(op, i);
        if (value->kind != VALUE_ARGUMENT || value_block(value) != before)
            return false;
        list_push(&order, value->index);
    }
    if (order.count != before->arguments.count || !ints_are_permutation(order) ||
        ints_are_identity(order))
        return false;
    PlOp *loop = rebuild_forwarding(builder, op, block_arguments(before));
    PlBlock *aligned =
        region_add_block(op_region(loop, SCF_AFTER), op_result_types(loop), loop->location);
    Values arguments = {0}, results = {0};
    for (uint32_t i = 0; i < order.count; i++) {
        list_push(&arguments, block_argument(aligned, (uint32_t)order.items[i]));
        list_push(&results, op_result(loop, (uint32_t)order.items[i]));
    }
    block_inline(body, aligned, NULL, arguments);
    op_replace(op, results);
    return true;
}

// The values of the loop's first region that the ops in `branch` use, in order of first use.
static Values captured_values(PlOp *op, PlOp *branch) {
    Values captured = {0};
    Map seen = {0};
    Ops users = nested_ops_postorder(branch);
    for (uint32_t i = 0; i < users.count; i++) {
        for (uint32_t j = 0; j < users.items[i]->operand_count; j++) {
            PlValue *value = op_operand(users.items[i], j);
            if (value_block(value) == op_body(op, SCF_BEFORE) && map_add(&seen, value))
                list_push(&captured, value);
        }
    }
    return captured;
}

// What the loop forwards arrives as the argument of a block, which is no affine symbol.
static bool captures_symbol(PlOp *op, PlOp *branch) {
    Values captured = captured_values(op, branch);
    for (uint32_t i = 0; i < captured.count; i++) {
        if (value_op(captured.items[i]) && value_may_serve_as_symbol(captured.items[i], branch))
            return true;
    }
    return false;
}

// What the loop forwards when it ends, and so takes the else region of `branch`.
static Values forwarded_on_exit(PlOp *op, PlOp *branch) {
    Values values = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *value = forwarded(op, i);
        if (value_op(value) == branch)
            value = op_operand(scf_terminator(branch, SCF_ELSE), value->index);
        list_push(&values, value);
    }
    return values;
}

// An scf.if on the loop's condition that comes last before the test, and does nothing otherwise,
// runs exactly when the body does, and so moves there. The values that it needs are forwarded.
SHARED_PATTERN(sink_if_into_while_body) {
    PlOp *branch = scf_terminator(op, SCF_BEFORE)->previous;
    if (!op_is(branch, &scf_if) || op_operand(branch, SCF_CONDITION) != condition_of(op) ||
        (op_body(branch, SCF_ELSE) && !block_has_one_op(op_body(branch, SCF_ELSE))) ||
        captures_symbol(op, branch))
        return false;
    Values values = forwarded_on_exit(op, branch);
    region_clear(op_region(branch, SCF_ELSE));
    Values captured = captured_values(op, branch);
    list_append(&values, captured);
    PlBlock *body = op_body(op, SCF_AFTER);
    for (uint32_t i = 0; i < captured.count; i++) {
        PlValue *argument = block_add_argument(body, captured.items[i]->type, op->location);
        value_replace_uses_in_region(captured.items[i], argument, op_region(branch, SCF_THEN));
    }
    Values yielded = scf_inline_block(op_body(branch, SCF_THEN), body->first_op, NO_VALUES);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (value_op(forwarded(op, i)) == branch)
            value_replace_uses(body_argument(op, i), yielded.items[forwarded(op, i)->index]);
    }
    Values results = op_results(rebuild_forwarding(builder, op, values));
    op_erase(branch);
    op_replace(op, list_take(results, op->result_count));
    return true;
}
