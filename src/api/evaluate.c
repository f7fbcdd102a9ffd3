#include "api/check.h"
#include "evaluate/run.h"
#include "ir/verify/verify.h"

// Calling a function

// Numbers and arrays must have their type. Other constants mean what their dialect says.
static bool check_argument(PlAttr *constant, PlType *type, uint32_t index) {
    bool is_plain = type_is_number(type) || (type_is_shaped(type) && dense_can_hold(type->element));
    bool fits = constant->type == type || attr_is_poison(constant) ||
                (type_is_shaped(type) && constant->type && type_is_shaped(constant->type) &&
                 constant->type->element == type->element &&
                 type_shapes_are_compatible(constant->type, type));
    return !is_plain || fits ||
           refuse("constant #%u is %s, but must be of type %s", index, attr_text(constant),
                  type_text(type));
}

static bool check_call(PlOp *function, Attrs arguments) {
    if (!op_has(function, PL_CALLABLE) || function->region_count == 0 || !op_body(function, 0))
        return refuse("needs a function with a body, not '%s'", op_name(function));
    PlBlock *entry = op_body(function, 0);
    if (arguments.count != entry->arguments.count)
        return refuse("the function takes %u arguments, not %u", entry->arguments.count,
                      arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!check_argument(arguments.items[i], block_argument(entry, i)->type, i))
            return false;
    }
    return true;
}

static PlOp *outermost_op(PlOp *op) {
    while (op_parent(op))
        op = op_parent(op);
    return op;
}

PlStatus pl_evaluate(PlContext *context, PlOp *function, PlAttrs arguments, int64_t max_steps,
                     PlAttr **results, size_t result_count) {
    ENTER(context);
    if (!check_op(function) || !check_attrs(arguments) || !check_array(results, result_count) ||
        !require(max_steps >= -1, "a 'max_steps' of at least -1") ||
        !check_call(function, AS_LIST(Attrs, arguments)))
        return PL_ERROR;
    // In a hook, other threads may be changing the other functions.
    PlOp *root = current_worker()->is_in_task ? function : outermost_op(function);
    if (!verify_op_if_changed(root))
        return PL_ERROR;
    Interpreter interpreter = {root, .is_strict = true, .steps_left = step_budget(max_steps)};
    Attrs constants = {0};
    if (!interpret_function(&interpreter, function, AS_LIST(Attrs, arguments), &constants)) {
        if (interpreter.failure.kind != FAILURE_ERROR)
            op_error(interpreter.failure.op, "%s", interpreter.failure.cause);
        return PL_ERROR;
    }
    if (constants.count != result_count)
        return status_of(
            refuse("the function has %u results, not %zu", constants.count, result_count));
    for (uint32_t i = 0; i < constants.count; i++)
        results[i] = hand_over(constants.items[i]);
    return call_status();
}

// In `run`

static bool check_running(const PlRun *run) {
    return run->interpreter || refuse("can be called only from a 'run' method");
}

static PlAttr *show_datum(const Datum *datum, PlType *type) {
    PlAttr *constant = datum_constant(datum, type);
    attr_show_to_hook(constant);
    return constant;
}

PlAttr *pl_run_operand(PlRun *run, size_t operand) {
    ENTER_HOOK_OR(run, NULL);
    if (!check_running(run) || !check_index(operand, run->op->operand_count, "operand"))
        return NULL;
    return show_datum(&run->operands[operand], op_operand_type(run->op, (uint32_t)operand));
}

static bool check_constant(PlAttr *constant, PlType *type, size_t index) {
    return !constant || (check_attr(constant) && check_argument(constant, type, (uint32_t)index));
}

bool pl_run_set_result(PlRun *run, size_t result, PlAttr *constant) {
    ENTER_HOOK_OR(run, false);
    if (!check_running(run) || !check_index(result, run->op->result_count, "result"))
        return false;
    PlType *type = op_result(run->op, (uint32_t)result)->type;
    return check_constant(constant, type, result) &&
           run_give(run, (uint32_t)result, datum_of_constant(run, constant, type, run->op->info));
}

static bool check_region_arguments(PlBlock *entry, PlAttrs arguments) {
    if (!require(entry, "a region with a block") ||
        !check_array(arguments.items, arguments.count) ||
        !require(arguments.count == entry->arguments.count, "a constant for each argument"))
        return false;
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!check_constant(arguments.items[i], block_argument(entry, i)->type, i))
            return false;
    }
    return true;
}

bool pl_run_region(PlRun *run, size_t region, PlAttrs arguments, PlAttr **yielded,
                   size_t yielded_count) {
    ENTER_OR(context_of_hook(run), false);
    if (!check_running(run) || !check_index(region, run->op->region_count, "region") ||
        !check_array(yielded, yielded_count))
        return false;
    PlBlock *block = op_body(run->op, (uint32_t)region);
    if (!check_region_arguments(block, arguments))
        return false;
    Datum *data = SCRATCH(Datum, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++)
        data[i] = datum_retain(
            datum_of_constant(run, arguments.items[i], block_argument(block, i)->type, NULL));
    Exit exit;
    if (!run_region(run, block->region, data, &exit))
        return false;
    uint32_t count = exit.terminator->operand_count;
    for (uint32_t i = 0; i < count && count == yielded_count; i++)
        yielded[i] = show_datum(&exit.operands[i], op_operand_type(exit.terminator, i));
    data_release(exit.operands, count);
    return count == yielded_count ||
           refuse("the region yields %u values, not %zu", count, yielded_count);
}

bool pl_run_fail(PlRun *run, const char *cause) {
    ENTER_HOOK_OR(run, false);
    return check_running(run) && require(cause, "a cause") && run_fail(run, cause);
}

// In `fold_part`

bool pl_run_ahead(PlRun *run, PlOp *part, PlValue **values) {
    ENTER_HOOK_OR(run, false);
    return (run->ahead || refuse("can be called only from a 'fold_part' method")) &&
           check_op(part) && check_array(values, part->result_count) &&
           require(part != run->op && part->block && op_is_unused(part),
                   "a new op that is in a block") &&
           verify_op_if_changed(part) && run->ahead(run, part, values);
}
