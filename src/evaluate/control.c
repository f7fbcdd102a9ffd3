// Following control: through the blocks of a region, the flows of an op, and calls.
#include "evaluate/run.h"
#include "ir/flow.h"
#include "ir/linkage.h"
#include "ir/symbol.h"
#include "support/stack.h"

// What a branch or a flow may decide by. Arrays decide nothing.
static PlAttr *const *scalar_constants(const PlOp *op, const Datum *operands) {
    PlAttr **constants = SCRATCH(PlAttr *, op->operand_count);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (operands[i].kind != DATUM_ARRAY)
            constants[i] = datum_constant(&operands[i], op_operand_type(op, i));
    }
    return constants;
}

// The same without the operands that are only handed on, since making a constant of each number
// that a loop carries would fill the context.
static PlAttr *const *deciding_constants(const PlOp *op, const Datum *operands,
                                         Bools is_handed_on) {
    Datum *deciding = SCRATCH(Datum, op->operand_count);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!is_handed_on.items[i])
            deciding[i] = operands[i];
    }
    return scalar_constants(op, deciding);
}

static Bools no_operands(const PlOp *op) {
    return (Bools){SCRATCH(bool, op->operand_count), op->operand_count, op->operand_count};
}

static void add_operands(Bools *set, Range range) {
    for (uint32_t i = 0; i < range.count; i++)
        list_set(set, range.start + i, true);
}

// Blocks

static void bind_arguments(PlRun *run, PlBlock *block, Datum *arguments) {
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        run_bind(run, block_argument(block, i), arguments[i]);
        arguments[i].kind = DATUM_UNKNOWN;
    }
}

// The block that the branch goes to, with its arguments bound; or null.
static PlBlock *take_branch(PlRun *outer, PlOp *branch) {
    PlRun run = {outer->interpreter, branch};
    if (!op_is_branch(branch) || !branch->info->def->taken_successor) {
        run_give_up(&run, "does not say which way it goes");
        return NULL;
    }
    RunMark mark = run_mark(&run);
    Datum *operands = run_gather_operands(&run, branch);
    Bools is_handed_on = no_operands(branch);
    for (uint32_t i = 0; i < branch->successor_count; i++)
        add_operands(&is_handed_on, branch_operand_range(branch, i));
    int32_t taken = branch->info->def->taken_successor(
        branch, deciding_constants(branch, operands, is_handed_on));
    unwind_if_exhausted();
    PlBlock *target = NULL;
    if (taken < 0 || (uint32_t)taken >= branch->successor_count) {
        run_give_up(&run, "branches on a value that is not known");
    } else {
        target = op_successor(branch, (uint32_t)taken);
        bind_arguments(&run, target,
                       operands + branch_operand_range(branch, (uint32_t)taken).start);
    }
    data_release(operands, branch->operand_count);
    run_release(&run, mark);
    return target;
}

// Gives the terminator that leaves the region, or null.
static PlOp *run_blocks(PlRun *run, PlBlock *block) {
    while (block) {
        PlOp *last = block->last_op;
        if (!last || !op_has(last, PL_TERMINATOR)) {
            run_give_up(run, "has a block that ends in no known terminator");
            return NULL;
        }
        for (PlOp *op = block->first_op; op != last; op = op->next) {
            if (!run_nested_op(run, op))
                return NULL;
        }
        if (!run_spend(run, 1))
            return NULL;
        if (last->successor_count == 0)
            return last;
        block = take_branch(run, last);
    }
    return NULL;
}

bool run_enter(PlRun *run) {
    if (run->interpreter->depth == DEEPEST_EVALUATION)
        return run_fail(run, "is past the limit on the depth of calls and regions");
    if (stack_is_low())
        return run_fail(run, "cannot be evaluated: " STACK_IS_TOO_SMALL);
    run->interpreter->depth++;
    return true;
}

bool run_region(PlRun *run, PlRegion *region, Datum *arguments, Exit *exit) {
    bind_arguments(run, region->first_block, arguments);
    // In a graph region a use could see what its value held on an earlier run.
    if (op_has(region->owner, PL_GRAPH_REGIONS) && !op_has(region->owner, PL_CALLABLE))
        return run_give_up(run, "has a graph region");
    if (!run_enter(run))
        return false;
    PlOp *terminator = run_blocks(run, region->first_block);
    run_leave(run);
    if (!terminator)
        return false;
    *exit = (Exit){terminator, run_gather_operands(run, terminator)};
    return true;
}

// Loops

bool run_trip(PlRun *run, PlRegion *region, Ints counters, Datum *carried, uint32_t carried_count) {
    RunMark mark = run_mark(run);
    Datum *arguments = SCRATCH(Datum, counters.count + carried_count);
    for (uint32_t i = 0; i < counters.count; i++) {
        PlType *type = block_argument(region->first_block, i)->type;
        arguments[i] = datum_retain(datum_of_int64(type, counters.items[i]));
    }
    for (uint32_t i = 0; i < carried_count; i++)
        SWAP(arguments[counters.count + i], carried[i]);
    Exit exit;
    bool has_run = run_region(run, region, arguments, &exit);
    for (uint32_t i = 0; has_run && i < carried_count; i++)
        carried[i] = exit.operands[i];
    run_release(run, mark);
    return has_run;
}

bool run_has_lost_track(const PlRun *run, uint64_t passed_over) {
    for (uint32_t i = 0; i < run->op->result_count; i++) {
        if (run->results[i].kind != DATUM_UNKNOWN)
            return false;
    }
    return run->interpreter->passed_over > passed_over;
}

// Flows

// The only way that control can go from an op or a terminator.
static bool decide_flow(PlRun *run, PlOp *from, const Datum *operands, Flow *flow) {
    PlFlows flows = op_flows(run->op, from, NULL);
    Bools is_handed_on = no_operands(from);
    for (uint32_t i = 0; i < flows.list.count; i++)
        add_operands(&is_handed_on, flows.list.items[i].operands);
    if (flows.list.count > 1)
        flows = op_flows(run->op, from, deciding_constants(from, operands, is_handed_on));
    if (flows.list.count > 1)
        flows = op_flows(run->op, from, scalar_constants(from, operands));
    unwind_if_exhausted();
    if (flows.list.count != 1)
        return run_give_up(run, "has flows that the known values do not decide");
    *flow = flows.list.items[0];
    return true;
}

// What control carries to its next place: the arguments of a region, or the op's results.
typedef VEC(Datum) Carried;

static bool follow_flow(PlRun *run, PlOp *from, Datum *operands, Flow *flow, Carried *carried) {
    if (!decide_flow(run, from, operands, flow))
        return false;
    if (flow->to && !flow->to->first_block)
        return run_give_up(run, "runs a region that is empty");
    uint32_t count = flow->to ? flow->to->first_block->arguments.count : run->op->result_count;
    if (run->interpreter->is_strict && flow->operands.count < count)
        return run_give_up(run, "has a value that no flow gives");
    for (carried->count = 0; carried->count < count;)
        vec_push(carried, (Datum){DATUM_UNKNOWN});
    for (uint32_t i = 0; i < flow->operands.count; i++)
        SWAP(carried->items[flow->first_input + i], operands[flow->operands.start + i]);
    return true;
}

bool run_flows(PlRun *run, PlOp *op) {
    Carried carried = {0};
    Flow flow = {0};
    bool has_run = follow_flow(run, op, run->operands, &flow, &carried);
    while (has_run && flow.to) {
        RunMark mark = run_mark(run);
        Exit exit = {0};
        has_run = run_region(run, flow.to, carried.items, &exit) &&
                  follow_flow(run, exit.terminator, exit.operands, &flow, &carried);
        if (exit.terminator)
            data_release(exit.operands, exit.terminator->operand_count);
        run_release(run, mark);
    }
    for (uint32_t i = 0; has_run && i < op->result_count; i++)
        run->results[i] = carried.items[i];
    vec_free(&carried);
    return has_run;
}

// Calls

static PlOp *find_callee(PlRun *run, PlOp *call) {
    if (!mixed_as_value(call->info->def->callee(call)))
        return call_target(call);
    const Datum *pointer = &run->operands[0];
    bool is_symbol = pointer->kind == DATUM_CONSTANT && attr_is(pointer->constant, ATTR_SYMBOL_REF);
    PlOp *target = is_symbol ? symbol_resolve(call, pointer->constant) : NULL;
    return target && op_has(target, PL_CALLABLE) && !symbol_may_be_replaced(target) ? target : NULL;
}

static bool types_agree(Types a, Types b) {
    return list_equal(a, b);
}

static bool return_from(PlRun *run, PlOp *call, Exit exit) {
    PlRun leaving = {run->interpreter, exit.terminator};
    if (!op_has(exit.terminator, PL_RETURN_LIKE))
        return run_fail(&leaving, "ends the function without returning");
    if (!types_agree(op_operand_types(exit.terminator), op_result_types(call)))
        return run_give_up(run, "has other results than its callee");
    for (uint32_t i = 0; i < call->result_count; i++)
        run_give(run, i, exit.operands[i]);
    return true;
}

bool run_call(PlRun *run, PlOp *call) {
    Interpreter *interpreter = run->interpreter;
    PlOp *callee = find_callee(run, call);
    if (!callee || (interpreter->root && !op_contains(interpreter->root, callee)) ||
        !op_body(callee, 0))
        return run_give_up(run, "calls a function whose body is not known");
    Range arguments = call_argument_range(call);
    if (!types_agree(value_types(op_operands_in(call, arguments)),
                     value_types(block_arguments(op_body(callee, 0)))))
        return run_give_up(run, "has other arguments than its callee");
    Frame frame = {LASTING_MAP}, *caller = interpreter->frame;
    interpreter->frame = &frame;
    Exit exit = {0};
    bool has_run = run_region(run, op_region(callee, 0), run->operands + arguments.start, &exit) &&
                   return_from(run, call, exit);
    if (exit.terminator)
        data_release(exit.operands, exit.terminator->operand_count);
    interpreter->frame = caller;
    frame_free(&frame);
    return has_run;
}
