// The folds and patterns of scf.if.
#include "dialect/arith/ops.h"
#include "dialect/scf/internal.h"
#include "ir/dominance.h"

static PlValue *condition_of(const PlOp *op) {
    return op_operand(op, SCF_CONDITION);
}

static PlValue *yielded(PlOp *op, uint32_t branch, uint32_t index) {
    return op_operand(scf_terminator(op, branch), index);
}

static bool has_idle_else(PlOp *op) {
    return !op_body(op, SCF_ELSE) || block_has_one_op(op_body(op, SCF_ELSE));
}

// x, if the value is x ^ true; or null.
static PlValue *negated_value(PlValue *value) {
    PlOp *op = defining_op(value, &arith_xori);
    return op && attr_is_one(value_constant(op_operand(op, RHS))) ? op_operand(op, LHS) : NULL;
}

// if !c then A else B = if c then B else A
SHARED_FOLD_EACH(if_of_negation) {
    PlValue *positive = op_body(op, SCF_ELSE) ? negated_value(condition_of(op)) : NULL;
    if (positive && positive != condition_of(op)) {
        fold_set_operand(fold, SCF_CONDITION, positive);
        fold_swap_regions(fold, SCF_THEN, SCF_ELSE);
    }
}

// A result is the value that both branches yield for it.
SHARED_FOLD_EACH(if_yields_alike) {
    if (!fold->is_greedy)
        return;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (yielded(op, SCF_THEN, i) == yielded(op, SCF_ELSE, i)) {
            fold_set_result(fold, i, mixed_value(yielded(op, SCF_THEN, i)));
            fold_stay(fold);
        }
    }
}

static bool tests_same_or_opposite(const PlOp *first, const PlOp *op) {
    return op_is(op, &scf_if) && (condition_of(op) == condition_of(first) ||
                                  negated_value(condition_of(op)) == condition_of(first) ||
                                  negated_value(condition_of(first)) == condition_of(op));
}

// In the merged op, the results of the earlier ones are values of a branch, and so no symbols.
static bool needs_result_as_symbol(PlOp *op, PlOp *earlier) {
    for (uint32_t i = 0; i < earlier->result_count; i++) {
        if (value_may_serve_as_symbol(op_result(earlier, i), op))
            return true;
    }
    return false;
}

// Two at a time, as in MLIR, unless there are so many that that would take quadratic time.
static Ops ifs_to_merge(PlOp *first) {
    enum { LONG_RUN = 32 };
    Ops run = {0};
    for (PlOp *op = first; tests_same_or_opposite(first, op) && !op_is_used_early(op);
         op = op->next)
        list_push(&run, op);
    if (run.count < LONG_RUN)
        return list_take(run, run.count < 2 || needs_result_as_symbol(run.items[1], first) ? 1 : 2);
    uint32_t count = 1;
    while (count < run.count && !needs_result_as_symbol(NULL, run.items[count - 1]))
        count++;
    return list_take(run, count == 1 && !needs_result_as_symbol(run.items[1], first) ? 2 : count);
}

// Moves one branch of each op into `target`, which then yields what they all did.
static void merge_branches(Ops run, uint32_t branch, PlRegion *target) {
    Ops owners = {0};
    Ops yields = {0};
    for (uint32_t i = 0; i < run.count; i++) {
        PlOp *op = run.items[i];
        PlRegion *source = op_region(op, branch ^ (condition_of(op) != condition_of(run.items[0])));
        if (!source->first_block)
            continue;
        list_push(&owners, op);
        list_push(&yields, source->first_block->last_op);
        if (target->first_block)
            block_inline(source->first_block, target->first_block, NULL, NO_VALUES);
        else
            region_move_blocks(source, target, NULL);
    }
    Values values = {0};
    for (uint32_t i = 0; i < yields.count; i++) {
        PlOp *yield = yields.items[i];
        for (uint32_t j = 0; j < yield->operand_count; j++)
            value_replace_uses_in_region(op_result(owners.items[i], j), op_operand(yield, j),
                                         target);
        list_append(&values, op_operands(yield));
        if (i + 1 < yields.count)
            op_erase(yield);
        else
            op_set_operands(yield, values);
    }
}

// if c {A} else {B}; if c {C} else {D} = if c {A; C} else {B; D}, also where one tests !c.
SHARED_PATTERN(merge_adjacent_ifs) {
    PlOp *first = op->previous;
    if (!op_is(first, &scf_if) || !tests_same_or_opposite(first, op))
        return false;
    Ops run = ifs_to_merge(first);
    if (run.count < 2)
        return false;
    Types types = {0};
    for (uint32_t i = 0; i < run.count; i++)
        list_append(&types, op_result_types(run.items[i]));
    PlOp *merged = BUILD(builder, scf_if, .operands = VALUES(condition_of(first)), .types = types);
    for (uint32_t branch = SCF_THEN; branch <= SCF_ELSE; branch++)
        merge_branches(run, branch, op_region(merged, branch));
    Values results = op_results(merged);
    for (uint32_t i = 0; i < run.count; i++) {
        uint32_t count = run.items[i]->result_count;
        op_replace(run.items[i], list_take(results, count));
        results = list_drop(results, count);
    }
    return true;
}

// The scf.if that is all that `op` does, if their else regions can be made one; or null.
static PlOp *mergeable_inner_if(PlOp *op) {
    PlBlock *block = op_body(op, SCF_THEN);
    PlOp *inner = block->first_op;
    if (!op_is(inner, &scf_if) || inner->next != block->last_op || !has_idle_else(op) ||
        !has_idle_else(inner))
        return NULL;
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *value = yielded(op, SCF_THEN, i);
        if (value_op(value) == inner &&
            yielded(inner, SCF_ELSE, value->index) != yielded(op, SCF_ELSE, i))
            return NULL;
    }
    return inner;
}

// if a { if b {A} } = if select(a, b, false) {A}. An `and` would be poison if b is, even where a is
// false. A result that does not depend on b becomes a select too.
SHARED_PATTERN(merge_nested_ifs) {
    PlOp *inner = mergeable_inner_if(op);
    if (!inner)
        return false;
    PlValue *never = build_constant(builder, attr_bool(false));
    PlValue *both = build_select(builder, condition_of(op), condition_of(inner), never);
    PlOp *merged = BUILD(builder, scf_if, .operands = VALUES(both), .types = op_result_types(op));
    PlBuilder before = builder_before(merged);
    Values results = op_results(merged);
    Values then_values = op_operands(scf_terminator(op, SCF_THEN));
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *value = then_values.items[i];
        if (value_op(value) == inner)
            list_set(&then_values, i, yielded(inner, SCF_THEN, value->index));
        else
            list_set(&results, i,
                     build_select(&before, condition_of(op), value, yielded(op, SCF_ELSE, i)));
    }
    region_move_blocks(op_region(inner, SCF_THEN), op_region(merged, SCF_THEN), NULL);
    op_set_operands(scf_terminator(merged, SCF_THEN), then_values);
    if (op->result_count > 0)
        region_move_blocks(op_region(op, SCF_ELSE), op_region(merged, SCF_ELSE), NULL);
    op_replace(op, results);
    return true;
}

// The branch of `op` that has a user of the value, or NOT_FOUND. The value's uses and the op's
// contents are searched in step, so that neither a popular value nor a large op costs much.
static uint32_t branch_that_uses(PlOp *op, PlValue *value) {
    if (value_has_one_use(value))
        return NOT_FOUND;
    PlOp *nested = op_first_nested(op);
    for (PlUse *use = value->first_use; use && nested; use = use->next) {
        PlOp *user = use->owner != op && op_contains(op, use->owner) ? use->owner : NULL;
        for (uint32_t i = 0; i < nested->operand_count && !user; i++)
            user = op_operand(nested, i) == value ? nested : NULL;
        if (user)
            return op_ancestor_in_region(user, op_region(op, SCF_THEN)) ? SCF_THEN : SCF_ELSE;
        nested = preorder_next(nested, op);
    }
    return NOT_FOUND;
}

// Within a branch, the condition is a constant.
SHARED_PATTERN(propagate_if_condition) {
    PlValue *condition = condition_of(op);
    if (value_constant(condition))
        return false;
    bool changed = false;
    for (uint32_t branch; (branch = branch_that_uses(op, condition)) != NOT_FOUND; changed = true) {
        PlValue *constant = build_constant(builder, attr_bool(branch == SCF_THEN));
        value_replace_uses_in_region(condition, constant, op_region(op, branch));
    }
    return changed;
}

static bool is_computed_in_branch(PlOp *op, uint32_t result) {
    return value_block(yielded(op, SCF_THEN, result)) == op_body(op, SCF_THEN) ||
           value_block(yielded(op, SCF_ELSE, result)) == op_body(op, SCF_ELSE);
}

// A result for which both branches yield values from outside is a select.
SHARED_PATTERN(if_to_select) {
    Values then_values = {0}, else_values = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (is_computed_in_branch(op, i)) {
            list_push(&then_values, yielded(op, SCF_THEN, i));
            list_push(&else_values, yielded(op, SCF_ELSE, i));
        }
    }
    if (then_values.count == op->result_count)
        return false;
    PlOpState state = {.operands = op_operands(op), .types = value_types(then_values)};
    PlOp *rest = scf_rebuild(builder, op, &state);
    PlBuilder before = builder_before(rest);
    Values results = {0};
    for (uint32_t i = 0, kept = 0; i < op->result_count; i++) {
        PlValue *if_true = yielded(rest, SCF_THEN, i), *if_false = yielded(rest, SCF_ELSE, i);
        if (is_computed_in_branch(rest, i))
            list_push(&results, op_result(rest, kept++));
        else if (if_true == if_false)
            list_push(&results, if_true);
        else
            list_push(&results, build_select(&before, condition_of(op), if_true, if_false));
    }
    op_set_operands(scf_terminator(rest, SCF_THEN), then_values);
    op_set_operands(scf_terminator(rest, SCF_ELSE), else_values);
    op_replace(op, results);
    return true;
}

// An else region that does nothing and yields nothing may be left out.
SHARED_PATTERN(drop_empty_else) {
    if (op->result_count > 0 || !op_body(op, SCF_ELSE) || !has_idle_else(op))
        return false;
    region_clear(op_region(op, SCF_ELSE));
    notify_modified(op);
    return true;
}

// With a constant condition, the op is the branch that it takes.
SHARED_PATTERN(inline_taken_branch) {
    PlAttr *condition = value_constant(condition_of(op));
    if (!attr_is(condition, ATTR_INTEGER))
        return false;
    PlBlock *taken = op_body(op, attr_is_true(condition) ? SCF_THEN : SCF_ELSE);
    if (taken)
        scf_replace_with_block(op, taken, NO_VALUES);
    else
        op_erase(op);
    return true;
}
