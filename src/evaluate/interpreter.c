// Running one op, by whatever it has.
#include "evaluate/element.h"
#include "fold/plan.h"
#include "ir/effects.h"
#include "ir/flow.h"

bool op_may_run(PlOp *op) {
    return op_evaluation(op) || op_is_call(op) || op->info->def->flows || has_fold_hooks(op->info);
}

static const Datum *find_unknown(const Datum *data, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (data[i].kind == DATUM_UNKNOWN)
            return &data[i];
    }
    return NULL;
}

static bool call_method(PlRun *run, PlOp *op, const PlEvaluation *evaluation) {
    uint32_t mark = diagnostics_mark();
    bool has_run = evaluation->run(run, op, evaluation->user_data);
    unwind_if_exhausted();
    Failure *failure = &run->interpreter->failure;
    if (UNLIKELY(diagnostics_have_error_since(mark)))
        *failure = (Failure){FAILURE_ERROR, op};
    return (has_run || run_give_up(run, "cannot be evaluated")) && failure->kind == FAILURE_NONE;
}

static bool dispatch(PlRun *run, PlOp *op, const PlEvaluation *evaluation) {
    const Datum *unknown = find_unknown(run->operands, op->operand_count);
    if (evaluation && evaluation->run && (!unknown || op->region_count > 0))
        return call_method(run, op, evaluation);
    if (op_is_call(op))
        return run_call(run, op);
    if (op->info->def->flows)
        return run_flows(run, op);
    const Evaluator *arithmetic = unknown ? NULL : op_arithmetic(op);
    return arithmetic ? run_elementwise(run, op, (void *)arithmetic) : run_folds(run, op);
}

// An op that stopped half-way must have changed nothing, so it may only read.
static bool pass_over(PlRun *run, PlOp *op) {
    Interpreter *interpreter = run->interpreter;
    if (interpreter->is_strict || interpreter->failure.kind != FAILURE_UNKNOWN ||
        !op_has_only_effects(op, PL_EFFECT_READ))
        return false;
    interpreter->failure.kind = FAILURE_NONE;
    interpreter->passed_over++;
    return true;
}

bool run_nested_op_as(PlRun *outer, PlOp *op, const PlEvaluation *evaluate) {
    RunMark mark = run_mark(outer);
    PlRun run = {outer->interpreter, op, .results = SCRATCH(Datum, op->result_count)};
    run.operands = run_gather_operands(&run, op);
    bool has_run = run_spend(&run, 1) && dispatch(&run, op, evaluate);
    if (!has_run)
        data_release(run.results, op->result_count);
    data_release(run.operands, op->operand_count);
    for (uint32_t i = 0; i < op->result_count; i++)
        run_bind(&run, op_result(op, i), run.results[i]);
    run_release(outer, mark);
    return has_run || pass_over(&run, op);
}

bool run_nested_op(PlRun *run, PlOp *op) {
    return op_has(op, PL_CONSTANT_LIKE) || run_nested_op_as(run, op, op_evaluation(op));
}

// The outermost run

static void begin(Interpreter *interpreter, Frame *frame) {
    *frame = (Frame){LASTING_MAP};
    interpreter->frame = interpreter->outermost = frame;
    interpreter->inner_constants = LASTING_MAP;
}

static void end(Interpreter *interpreter) {
    while (interpreter->temporaries.count > 0)
        storage_release(vec_pop(&interpreter->temporaries));
    vec_free(&interpreter->temporaries);
    map_free(&interpreter->inner_constants);
    frame_free(interpreter->frame);
}

bool interpret_op(Interpreter *interpreter, PlOp *op, Datum *results) {
    Frame frame;
    begin(interpreter, &frame);
    PlRun run = {interpreter, op};
    bool has_run = run_nested_op(&run, op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        // Others may write to memory that outlives the op.
        Datum result = run_value(&run, op_result(op, i));
        bool is_memory = result.kind == DATUM_ARRAY && result.array.storage->is_memory;
        results[i] = is_memory ? (Datum){DATUM_UNKNOWN} : datum_retain(result);
    }
    end(interpreter);
    return has_run;
}

static bool give_constants(PlRun *run, Exit exit, Attrs *results) {
    run->op = exit.terminator;
    for (uint32_t i = 0; i < exit.terminator->operand_count; i++) {
        PlType *type = op_operand_type(exit.terminator, i);
        const char *problem = datum_problem(&exit.operands[i], type);
        if (problem)
            return run_fail(run, problem);
        list_push(results, datum_constant(&exit.operands[i], type));
    }
    return true;
}

bool interpret_function(Interpreter *interpreter, PlOp *function, Attrs arguments, Attrs *results) {
    Frame frame;
    begin(interpreter, &frame);
    PlRun run = {interpreter, function};
    Datum *data = SCRATCH(Datum, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        PlType *type = block_argument(op_body(function, 0), i)->type;
        data[i] = datum_retain(datum_of_constant(&run, arguments.items[i], type, NULL));
    }
    Exit exit = {0};
    bool has_run = run_region(&run, op_region(function, 0), data, &exit) &&
                   give_constants(&run, exit, results);
    if (exit.terminator)
        data_release(exit.operands, exit.terminator->operand_count);
    end(interpreter);
    return has_run;
}
