// Visits ops until no state rises. cells.c keeps the states, and edges.c follows control.
#include "analysis/edges.h"
#include "ir/dominance.h"
#include "ir/flow.h"
#include "ir/symbol.h"
#include "ir/walk.h"

// Visiting one op

static void run_transfer(PlAnalysis *analysis, PlOp *op) {
    analysis->current = op;
    analysis->def.transfer(analysis, op, analysis->def.user_data);
    analysis->current = NULL;
    unwind_if_exhausted();
}

static bool all_results_are_unknown(const PlAnalysis *analysis, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!cell_of(analysis, op_result(op, i))->is_unknown)
            return false;
    }
    return true;
}

// For an op without regions, which is nearly every op.
static void infer_results(PlAnalysis *analysis, PlOp *op) {
    if (all_results_are_unknown(analysis, op))
        return;
    for (uint32_t i = 0; i < op->result_count; i++)
        cell_of(analysis, op_result(op, i))->is_inferred = false;
    run_transfer(analysis, op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        Cell *cell = cell_of(analysis, op_result(op, i));
        if (!cell->is_inferred)
            cell_set_unknown(analysis, cell);
    }
}

// Control may pass states to these values too, so one becomes unknown only if the transfer has
// stopped speaking for it, or if it is a result and the op has no flows.
static void infer_results_and_arguments(PlAnalysis *analysis, PlOp *op, bool needs_results) {
    Values values = op_results(op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_body(op, i))
            list_append(&values, block_arguments(op_body(op, i)));
    }
    bool *is_needed = SCRATCH(bool, values.count);
    for (uint32_t i = 0; i < values.count; i++) {
        Cell *cell = cell_of(analysis, values.items[i]);
        is_needed[i] = cell->is_inferred || (needs_results && i < op->result_count);
        cell->is_inferred = false;
    }
    run_transfer(analysis, op);
    for (uint32_t i = 0; i < values.count; i++) {
        Cell *cell = cell_of(analysis, values.items[i]);
        if (is_needed[i] && !cell->is_inferred)
            cell_set_unknown(analysis, cell);
    }
}

static void visit_forward(Solver *solver, PlOp *op) {
    PlAnalysis *analysis = solver->analysis;
    if (facts_of(analysis, op)->unreached_operands > 0)
        return;
    if (LIKELY(!op_has_edges(op))) {
        infer_results(analysis, op);
        return;
    }
    bool needs_results = !callee_of(solver, op) && !(op->region_count > 0 && op->info->def->flows);
    if (op->region_count > 0)
        infer_results_and_arguments(analysis, op, needs_results);
    else if (needs_results)
        infer_results(analysis, op);
    follow_edges(solver, op);
}

static void visit_backward(Solver *solver, PlOp *op) {
    if (op_has_edges(op))
        follow_edges(solver, op);
    run_transfer(solver->analysis, op);
}

// Returns false after an error.
static bool empty_queue(Solver *solver) {
    const Diagnostics *diagnostics = &current_worker()->diagnostics;
    bool is_backward = solver->analysis->def.is_backward;
    for (uint32_t seen = diagnostics->count;; seen = diagnostics->count) {
        ScratchMark mark = scratch_mark();
        PlOp *op = take_queued_op(solver->analysis);
        if (op)
            (is_backward ? visit_backward : visit_forward)(solver, op);
        scratch_release(mark);
        if (UNLIKELY(diagnostics->count != seen) && diagnostics_have_error_since(seen))
            return false;
        if (!op)
            return true;
    }
}

// Setting out

// What one walk finds out.
typedef struct Survey {
    Extent extent;
    Ops callables;
    Ops graph_ops; // those with results, in regions without order
    bool may_miss_calls;
} Survey;

static void claim_cell(PlAnalysis *analysis, PlValue *value) {
    cell_by_number(analysis, value)->value = value;
}

static void claim_blocks(PlAnalysis *analysis, PlOp *op) {
    for (uint32_t region = 0; region < op->region_count; region++) {
        FOR_EACH_BLOCK (block, op_region(op, region)) {
            claim_cell(analysis, &block->label);
            for (uint32_t i = 0; i < block->arguments.count; i++)
                claim_cell(analysis, block_argument(block, i));
        }
    }
}

// Alone, an analysis has every number in its extent, and need not walk the IR again to find its
// own.
static void claim_cells(PlAnalysis *analysis, PlOp *root) {
    if (analysis->numbering->user_count == 1) {
        for (uint32_t i = 0; i < analysis->extent.values.count; i++)
            analysis->cells.items[i].value =
                numbered_value(analysis->numbering, analysis->extent.values.start + i);
        return;
    }
    claim_blocks(analysis, root);
    FOR_EACH_NESTED_OP (op, root) {
        for (uint32_t i = 0; i < op->result_count; i++)
            claim_cell(analysis, op_result(op, i));
        claim_blocks(analysis, op);
    }
}

static Survey survey_ops(Numbering *numbering, PlOp *root) {
    Survey survey = {0};
    numbering_cover_blocks(numbering, root, &survey.extent);
    FOR_EACH_NESTED_OP (op, root) {
        numbering_cover_op(numbering, op, &survey.extent);
        if (op_has(op, PL_CALLABLE) && op_body(op, 0))
            list_push(&survey.callables, op);
        if (op->result_count > 0 && !region_is_ordered(op->block->region))
            list_push(&survey.graph_ops, op);
        survey.may_miss_calls |= !op->info->is_registered && op_may_be_symbol_table(op);
    }
    return survey;
}

// No op waits for a value from outside the root.
static void discount_outside_operands(PlAnalysis *analysis, PlOp *root) {
    FOR_EACH_NESTED_OP (op, root) {
        for (uint32_t i = 0; i < op->operand_count; i++)
            facts_of(analysis, op)->unreached_operands -= !cell_of(analysis, op_operand(op, i));
    }
}

static void add_result_cells(Solver *solver, Ops callables) {
    PlAnalysis *analysis = solver->analysis;
    cells_make_room(analysis, solver->callees.result_count);
    for (uint32_t i = 0; i < callables.count; i++) {
        Callee *callee = map_get(&solver->callees.by_op, callables.items[i]);
        callee->results = &analysis->cells.items[analysis->cells.count];
        for (uint32_t j = 0; j < callee_result_count(callee); j++)
            vec_push(&analysis->cells,
                     (Cell){op_operand(callee->a_return, j), .is_returned = true});
    }
}

// Solving

// In a graph region, ops on a cycle wait for each other, though they run.
static bool solve_forward(Solver *solver, Ops graph_ops) {
    PlAnalysis *analysis = solver->analysis;
    if (!op_has(solver->root, PL_ISOLATED))
        discount_outside_operands(analysis, solver->root);
    enter_regions_blindly(analysis, solver->root);
    bool is_sound = empty_queue(solver);
    for (bool has_broken = true; has_broken && is_sound;) {
        has_broken = false;
        for (uint32_t i = 0; i < graph_ops.count && is_sound; i++) {
            PlOp *op = graph_ops.items[i];
            const OpFacts *facts = facts_of(analysis, op);
            if (!facts->is_reached || facts->unreached_operands == 0 ||
                all_results_are_unknown(analysis, op))
                continue;
            for (uint32_t j = 0; j < op->result_count; j++)
                cell_set_unknown(analysis, cell_of(analysis, op_result(op, j)));
            is_sound = empty_queue(solver);
            has_broken = true;
        }
    }
    return is_sound;
}

static bool solve_backward(Solver *solver) {
    for (PlOp *op = solver->root; op; op = preorder_next(op, solver->root)) {
        for (uint32_t i = 0; i < op->region_count; i++) {
            for (PlBlock *block = op_region(op, i)->last_block; block; block = block->previous)
                reach_block(solver->analysis, block);
        }
    }
    return empty_queue(solver);
}

PlAnalysis *analysis_run(const PlAnalysisDef *def, PlOp *root) {
    ScratchMark mark = scratch_mark();
    Numbering *numbering = numbering_acquire();
    Survey survey = survey_ops(numbering, root);
    PlAnalysis *analysis = analysis_create(def, numbering, survey.extent);
    claim_cells(analysis, root);
    Solver solver = {analysis, root, find_callees(root, survey.callables, survey.may_miss_calls)};
    add_result_cells(&solver, survey.callables);
    bool is_solved =
        def->is_backward ? solve_backward(&solver) : solve_forward(&solver, survey.graph_ops);
    scratch_release(mark);
    if (is_solved)
        return analysis;
    analysis_free(analysis);
    return NULL;
}
