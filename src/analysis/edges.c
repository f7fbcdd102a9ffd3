#include "analysis/edges.h"

#include "ir/flow.h"

// Values

// For a value that control passes nothing to.
static void leave_to_transfer(PlAnalysis *analysis, PlValue *value) {
    Cell *cell = cell_of(analysis, value);
    if (!analysis->def.is_backward && !cell->is_inferred)
        cell_set_unknown(analysis, cell);
}

static void leave_all_to_transfer(PlAnalysis *analysis, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        leave_to_transfer(analysis, values.items[i]);
}

static void connect(PlAnalysis *analysis, Cell *source, Cell *target) {
    if (analysis->def.is_backward)
        SWAP(source, target);
    cell_link(analysis, source, target);
}

// A null target is a place that the solver cannot see.
static void pass_operand(PlAnalysis *analysis, PlOp *op, uint32_t operand, Cell *target) {
    if (analysis->def.is_backward)
        analysis->forwarded.items[facts_of(analysis, op)->first_operand + operand] = true;
    connect(analysis, cell_of(analysis, op_operand(op, operand)), target);
}

// The operands go to the inputs from `first_input` on.
static void pass_operands(PlAnalysis *analysis, PlOp *from, Range operands, Values inputs,
                          uint32_t first_input) {
    for (uint32_t i = 0; i < inputs.count; i++) {
        if (i >= first_input && i - first_input < operands.count)
            pass_operand(analysis, from, operands.start + i - first_input,
                         cell_of(analysis, inputs.items[i]));
        else
            leave_to_transfer(analysis, inputs.items[i]);
    }
}

static void enter_block(PlAnalysis *analysis, PlOp *from, Range operands, PlBlock *block,
                        uint32_t first_input) {
    if (!block)
        return;
    reach_block(analysis, block);
    pass_operands(analysis, from, operands, block_arguments(block), first_input);
}

void enter_regions_blindly(PlAnalysis *analysis, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++)
        enter_block(analysis, op, (Range){0}, op_body(op, i), 0);
}

// Branches and regions

// The constant that each operand's state proves, or null.
static PlAttr *const *operand_constants(PlAnalysis *analysis, const PlOp *op) {
    const PlAnalysisDef *def = &analysis->def;
    PlAttr **constants = SCRATCH(PlAttr *, op->operand_count);
    for (uint32_t i = 0; def->constant && !def->is_backward && i < op->operand_count; i++) {
        PlValue *operand = op_operand(op, i);
        constants[i] = def->constant(analysis_state(analysis, operand), operand, def->user_data);
    }
    return constants;
}

static uint32_t taken_successor(PlAnalysis *analysis, PlOp *op) {
    const PlOpDef *def = op->info->def;
    if (!def->taken_successor || analysis->def.is_backward)
        return NOT_FOUND;
    int32_t taken = def->taken_successor(op, operand_constants(analysis, op));
    if (taken < (int64_t)op->successor_count)
        return taken < 0 ? NOT_FOUND : (uint32_t)taken;
    op_error(op, "has no successor #%d, which its 'taken_successor' hook gave", taken);
    return NOT_FOUND;
}

static void enter_successor(PlAnalysis *analysis, PlOp *op, uint32_t index) {
    Range operands = op_is_branch(op) ? branch_operand_range(op, index) : (Range){0};
    enter_block(analysis, op, operands, op_successor(op, index), 0);
}

static void follow_branch(PlAnalysis *analysis, PlOp *op) {
    uint32_t taken = taken_successor(analysis, op);
    if (taken != NOT_FOUND) {
        facts_of(analysis, op)->is_linked = false;
        enter_successor(analysis, op, taken);
        return;
    }
    for (uint32_t i = 0; i < op->successor_count; i++)
        enter_successor(analysis, op, i);
}

static bool flows_equal(PlFlows a, PlFlows b) {
    for (uint32_t i = 0; i < a.list.count && i < b.list.count; i++) {
        const Flow *x = &a.list.items[i], *y = &b.list.items[i];
        if (x->to != y->to || x->operands.start != y->operands.start ||
            x->operands.count != y->operands.count || x->first_input != y->first_input)
            return false;
    }
    return a.list.count == b.list.count;
}

// `from` is the op itself, or ends one of its regions.
static void follow_flows(PlAnalysis *analysis, PlOp *op, PlOp *from) {
    PlFlows flows = op_flows(op, from, operand_constants(analysis, from));
    if (!flows_equal(flows, op_flows(op, from, NULL)))
        facts_of(analysis, from)->is_linked = false;
    for (uint32_t i = 0; i < flows.list.count; i++) {
        Flow flow = flows.list.items[i];
        if (flow.to)
            enter_block(analysis, from, flow.operands, flow.to->first_block, flow.first_input);
        else
            pass_operands(analysis, from, flow.operands, op_results(op), flow.first_input);
    }
}

static void enter_regions(Solver *solver, PlOp *op) {
    if (op->info->def->flows) {
        follow_flows(solver->analysis, op, op);
        return;
    }
    const Callee *callee = map_get(&solver->callees.by_op, op);
    if (!callee || callee->has_unknown_callers)
        enter_regions_blindly(solver->analysis, op);
}

// Calls

const Callee *callee_of(const Solver *solver, PlOp *op) {
    PlOp *target = op_is_call(op) ? call_target(op) : NULL;
    return target ? map_get(&solver->callees.by_op, target) : NULL;
}

static void follow_call(PlAnalysis *analysis, PlOp *call, const Callee *callee) {
    enter_block(analysis, call, call_argument_range(call), op_body(call_target(call), 0), 0);
    for (uint32_t i = 0; i < call->result_count; i++) {
        Cell *returned = i < callee_result_count(callee) ? &callee->results[i] : NULL;
        connect(analysis, returned, cell_of(analysis, op_result(call, i)));
    }
}

// Leaving a region

static void leave_blindly(PlAnalysis *analysis, PlOp *last) {
    for (uint32_t i = 0; op_has(last, PL_TERMINATOR) && i < last->operand_count; i++)
        pass_operand(analysis, last, i, NULL);
}

static void leave_callee(PlAnalysis *analysis, const Callee *callee, PlOp *last) {
    uint32_t count = callee_result_count(callee);
    bool is_return = op_has(last, PL_RETURN_LIKE) && last->operand_count == count;
    if (!is_return || callee->has_unknown_callers)
        leave_blindly(analysis, last);
    for (uint32_t i = 0; i < count; i++) {
        if (is_return)
            pass_operand(analysis, last, i, &callee->results[i]);
        else
            connect(analysis, NULL, &callee->results[i]);
    }
}

static void leave_region(Solver *solver, PlOp *last) {
    PlAnalysis *analysis = solver->analysis;
    PlOp *parent = op_parent(last);
    const Callee *callee = map_get(&solver->callees.by_op, parent);
    if (callee) {
        leave_callee(analysis, callee, last);
    } else if (parent == solver->root || !parent->info->def->flows) {
        leave_blindly(analysis, last);
    } else if (op_has(last, PL_TERMINATOR)) {
        follow_flows(analysis, parent, last);
    } else {
        enter_regions_blindly(analysis, parent);
        leave_all_to_transfer(analysis, op_results(parent));
    }
}

void follow_edges(Solver *solver, PlOp *op) {
    PlAnalysis *analysis = solver->analysis;
    OpFacts *facts = facts_of(analysis, op);
    if (facts->is_linked)
        return;
    facts->is_linked = true;
    const Callee *callee = callee_of(solver, op);
    if (callee)
        follow_call(analysis, op, callee);
    if (op->region_count > 0)
        enter_regions(solver, op);
    if (op->successor_count > 0)
        follow_branch(analysis, op);
    else if (!op->next)
        leave_region(solver, op);
}
