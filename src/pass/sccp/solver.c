#include "pass/sccp/solver.h"

#include "fold/fold.h"
#include "ir/dominance.h"
#include "ir/flow.h"
#include "ir/journal.h"
#include "ir/walk.h"
#include "pass/symbol_uses.h"

// A callable op with a body, inside the root.
typedef struct Callee {
    bool has_unknown_callers;
    // The cell that its calls watch. It is varying if the body is left by other means than a
    // return.
    uint32_t exit;
    Range results; // cells, once a return has been reached
} Callee;

typedef struct Solver {
    Lattice *lattice;
    Map callees; // op -> Callee
    Ops graph_ops;
    bool has_failed;
} Solver;

// Control

// Control comes in with values of which nothing is known.
static void enter_blindly(Lattice *lattice, PlBlock *block) {
    if (!block)
        return;
    reach_block(lattice, block);
    vary_arguments(lattice, block);
}

static void run_regions_blindly(Lattice *lattice, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++)
        enter_blindly(lattice, op_body(op, i));
}

// The operands go to the inputs from `first_input` on. The other inputs may be anything.
static void pass_operands(Lattice *lattice, PlOp *from, Range operands, Values inputs,
                          uint32_t first_input) {
    for (uint32_t i = 0; i < inputs.count; i++) {
        if (i >= first_input && i - first_input < operands.count)
            pass_value(lattice, op_operand(from, operands.start + i - first_input),
                       inputs.items[i]);
        else
            vary_value(lattice, inputs.items[i]);
    }
}

static void enter_block(Lattice *lattice, PlOp *from, Range operands, PlBlock *block,
                        uint32_t first_input) {
    reach_block(lattice, block);
    pass_operands(lattice, from, operands, block_arguments(block), first_input);
}

static PlAttr *const *operand_constants(Lattice *lattice, const PlOp *op) {
    PlAttr **constants = SCRATCH(PlAttr *, op->operand_count);
    for (uint32_t i = 0; i < op->operand_count; i++)
        constants[i] = cell_of(lattice, op_operand(op, i))->constant;
    return constants;
}

static bool is_waiting(Lattice *lattice, const PlOp *op) {
    return facts_of(lattice, op)->unreached_operands > 0;
}

static void visit_branch(Lattice *lattice, PlOp *op) {
    if (!op_is_branch(op)) {
        for (uint32_t i = 0; i < op->successor_count; i++)
            enter_blindly(lattice, op_successor(op, i));
        return;
    }
    if (is_waiting(lattice, op))
        return;
    const PlOpDef *def = op->info->def;
    int32_t taken =
        def->taken_successor ? def->taken_successor(op, operand_constants(lattice, op)) : -1;
    if (taken >= (int64_t)op->successor_count) {
        op_error(op, "has no successor #%d, which its 'taken_successor' hook gave", taken);
        taken = -1;
    }
    for (uint32_t i = 0; i < op->successor_count; i++) {
        if (taken < 0 || (uint32_t)taken == i)
            enter_block(lattice, op, branch_operand_range(op, i), op_successor(op, i), 0);
    }
}

// `from` is the op itself, or ends one of its regions.
static void follow_flows(Lattice *lattice, PlOp *op, PlOp *from) {
    if (is_waiting(lattice, from))
        return;
    PlFlows flows = op_flows(op, from, operand_constants(lattice, from));
    for (uint32_t i = 0; i < flows.list.count; i++) {
        Flow flow = flows.list.items[i];
        if (!flow.to)
            pass_operands(lattice, from, flow.operands, op_results(op), flow.first_input);
        else if (flow.to->first_block)
            enter_block(lattice, from, flow.operands, flow.to->first_block, flow.first_input);
    }
}

// Calls

static void visit_call(Solver *solver, PlOp *call) {
    Lattice *lattice = solver->lattice;
    PlOp *target = call_target(call);
    const Callee *callee = target ? map_get(&solver->callees, target) : NULL;
    if (!callee) {
        vary_results(lattice, call);
        return;
    }
    enter_block(lattice, call, call_argument_range(call), op_body(target, 0), 0);
    Cell *exit = &lattice->cells.items[callee->exit];
    if (!facts_of(lattice, call)->is_watching)
        watch_cell(lattice, exit, call);
    facts_of(lattice, call)->is_watching = true;
    if (exit->level == VARYING) {
        vary_results(lattice, call);
        return;
    }
    for (uint32_t i = 0; i < MIN(call->result_count, callee->results.count); i++)
        join_value(lattice, op_result(call, i), lattice->cells.items[callee->results.start + i]);
}

static void leave_callee(Lattice *lattice, Callee *callee, PlOp *terminator) {
    uint32_t count = terminator->operand_count;
    bool has_risen = false;
    if (op_has(terminator, PL_RETURN_LIKE) && callee->results.count == 0)
        callee->results = (Range){add_cells(lattice, count), count};
    Cell *cells = lattice->cells.items;
    if (!op_has(terminator, PL_RETURN_LIKE) || callee->results.count != count) {
        has_risen = cell_join(&cells[callee->exit], (Cell){.level = VARYING});
    } else {
        for (uint32_t i = 0; i < count; i++) {
            Cell returned = *cell_of(lattice, op_operand(terminator, i));
            has_risen |= cell_join(&cells[callee->results.start + i], returned);
        }
    }
    if (has_risen)
        wake_watchers(lattice, &cells[callee->exit]);
}

// Folds

static PlAttr *constant_in_lattice(PlValue *value, void *lattice) {
    return constant_as(cell_of(lattice, value)->constant, value->type);
}

static void join_replacement(Lattice *lattice, PlOp *op, PlValue *result, PlMixed *replacement) {
    PlValue *value = replacement ? mixed_as_value(replacement) : result;
    if (value == result) {
        vary_value(lattice, result);
    } else if (value) {
        watch_cell(lattice, cell_of(lattice, value), op);
        pass_value(lattice, value, result);
    } else {
        join_value(lattice, result, (Cell){mixed_as_attr(replacement), op->info, CONSTANT});
    }
}

static bool all_results_vary(Lattice *lattice, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (cell_of(lattice, op_result(op, i))->level != VARYING)
            return false;
    }
    return true;
}

// The constants are only a guess so far, so a change in place is undone.
static void try_folding(Solver *solver, PlOp *op) {
    Lattice *lattice = solver->lattice;
    if (is_waiting(lattice, op) || all_results_vary(lattice, op))
        return;
    if (op_has(op, PL_CONSTANT_LIKE)) {
        join_replacement(lattice, op, op_value(op), mixed_attr(op_constant(op)));
        return;
    }
    PlFold fold = {.op = op, .constant_of = constant_in_lattice, .data = lattice};
    Checkpoint checkpoint = journal_begin();
    bool has_answer = fold_ask(&fold);
    journal_roll_back(checkpoint);
    solver->has_failed |= fold.failed;
    for (uint32_t i = 0; i < op->result_count; i++)
        join_replacement(lattice, op, op_result(op, i), has_answer ? fold.results[i] : NULL);
}

// Ops

static void visit_regions(Solver *solver, PlOp *op) {
    if (op->info->def->flows) {
        follow_flows(solver->lattice, op, op);
        return;
    }
    const Callee *callee = map_get(&solver->callees, op);
    if (!callee || callee->has_unknown_callers)
        run_regions_blindly(solver->lattice, op);
    vary_results(solver->lattice, op);
}

static void visit_exit(Solver *solver, PlOp *op, PlOp *root) {
    PlOp *parent = op_parent(op);
    Callee *callee = map_get(&solver->callees, parent);
    if (callee) {
        leave_callee(solver->lattice, callee, op);
    } else if (parent == root || !parent->info->def->flows) {
        return;
    } else if (op_has(op, PL_TERMINATOR)) {
        follow_flows(solver->lattice, parent, op);
    } else {
        run_regions_blindly(solver->lattice, parent);
        vary_results(solver->lattice, parent);
    }
}

static void visit_op(Solver *solver, PlOp *op, PlOp *root) {
    if (op_is_call(op))
        visit_call(solver, op);
    if (op->region_count > 0)
        visit_regions(solver, op);
    else if (!op_is_call(op))
        try_folding(solver, op);
    if (op->successor_count > 0)
        visit_branch(solver->lattice, op);
    else if (!op->next)
        visit_exit(solver, op, root);
}

static void empty_queue(Solver *solver, PlOp *root) {
    for (PlOp *op; !solver->has_failed && (op = take_queued_op(solver->lattice));) {
        ScratchMark mark = scratch_mark();
        visit_op(solver, op, root);
        scratch_release(mark);
    }
}

// Setting out

// A callee has unknown callers if it is visible from outside, or is mentioned but not called.
static void note_mentions(Solver *solver, PlOp *op) {
    ScratchMark mark = scratch_mark();
    Ops symbols = referenced_symbols(op);
    PlOp *called = symbols.count > 0 && op_is_call(op) ? call_target(op) : NULL;
    for (uint32_t i = 0; i < symbols.count; i++) {
        Callee *callee = map_get(&solver->callees, symbols.items[i]);
        if (symbols.items[i] == called)
            called = NULL;
        else if (callee)
            callee->has_unknown_callers = true;
    }
    scratch_release(mark);
}

static void survey(Solver *solver, PlOp *root) {
    Ops callables = {0};
    bool may_miss_calls = false;
    FOR_EACH_NESTED_OP (op, root) {
        if (op_has(op, PL_CALLABLE) && op_body(op, 0))
            list_push(&callables, op);
        if (op->result_count > 0 && !region_is_ordered(op->block->region))
            list_push(&solver->graph_ops, op);
        may_miss_calls |= !op->info->is_registered && op_may_be_symbol_table(op);
    }
    bool has_hidden_callees = false;
    for (uint32_t i = 0; i < callables.count; i++) {
        Callee *callee = SCRATCH(Callee, 1);
        callee->has_unknown_callers = may_miss_calls || !symbol_is_hidden(callables.items[i], root);
        callee->exit = add_cells(solver->lattice, 1);
        map_put(&solver->callees, callables.items[i], callee);
        has_hidden_callees |= !callee->has_unknown_callers;
    }
    for (PlOp *op = root; op && has_hidden_callees; op = preorder_next(op, root))
        note_mentions(solver, op);
}

// In a graph region, ops on a cycle wait for each other, though they run. Returns whether any did.
static bool break_cycles(Solver *solver, PlOp *root) {
    bool has_broken = false;
    for (uint32_t i = 0; i < solver->graph_ops.count; i++) {
        PlOp *op = solver->graph_ops.items[i];
        if (!facts_of(solver->lattice, op)->is_live || all_results_vary(solver->lattice, op) ||
            !is_waiting(solver->lattice, op))
            continue;
        vary_results(solver->lattice, op);
        empty_queue(solver, root);
        has_broken = true;
    }
    return has_broken;
}

bool solve_constants(Lattice *lattice, PlOp *root) {
    Solver solver = {lattice};
    survey(&solver, root);
    Listener *listener = listeners_mute();
    run_regions_blindly(lattice, root);
    do {
        empty_queue(&solver, root);
    } while (break_cycles(&solver, root));
    listeners_restore(listener);
    return !solver.has_failed;
}
