#include "evaluate/element.h"

#include "evaluate/grid.h"

const Evaluator *arithmetic_of_folds(const PlOpDef *def) {
    for (const PlFoldHook *const *hook = def->folds; hook && *hook; hook++) {
        if ((*hook)->per_result == fold_elementwise)
            return (*hook)->user_data;
    }
    return NULL;
}

const Evaluator *op_arithmetic(PlOp *op) {
    const PlEvaluation *evaluation = op_evaluation(op);
    if (!evaluation || !evaluation->run)
        return arithmetic_of_folds(op->info->def);
    return evaluation->run == run_elementwise ? evaluation->user_data : NULL;
}

const char *arithmetic_complaint(PlOp *op, const Number *in) {
    bool has_zero_divisor = op->operand_count == 2 && !op_has(op, PL_COMMUTATIVE) &&
                            type_is_int_or_index(type_element_or_self(op_operand_type(op, 1))) &&
                            int_is_zero(in[1].integer);
    return has_zero_divisor ? "divides by zero" : NO_RESULT;
}

static bool run_on_numbers(PlRun *run, PlOp *op, const Evaluator *arithmetic, const Number *in) {
    Number *out = SCRATCH(Number, op->result_count);
    if (!evaluator_apply(arithmetic, op, in, out))
        return run_fail(run, arithmetic_complaint(op, in));
    for (uint32_t i = 0; i < op->result_count; i++)
        run_give(run, i, datum_of_number(op_result(op, i)->type, out[i]));
    return true;
}

// A grid whose body is the op itself.
static bool run_on_arrays(PlRun *run, PlOp *op, Ints shape) {
    Grid grid = {.trips = shape, .ops = OPS(op)};
    list_fill(&grid.is_independent, shape.count, true);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        Array array;
        if (!run_array(run, i, &array))
            return false;
        if (run->operands[i].kind == DATUM_ARRAY && !list_equal(array.shape, shape))
            return run_fail(run, SIZES_DIFFER);
        list_push(&grid.inputs, (GridInput){op_operand(op, i), array_broadcast(&array, shape)});
    }
    Array *results = SCRATCH(Array, op->result_count);
    bool has_run = grid_collect(run, &grid, op_results(op), results);
    for (uint32_t i = 0; has_run && i < op->result_count; i++)
        has_run = run_give_array(run, i, &results[i]);
    return has_run;
}

static bool has_numbers(PlType *type) {
    return type_is_number(type) ||
           (type_fits_array(type) && type_is_number(type->element) && !type_is_memref(type));
}

bool run_elementwise(PlRun *run, PlOp *op, void *arithmetic) {
    Number *in = SCRATCH(Number, op->operand_count);
    const Array *shaped = NULL;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        const Datum *operand = &run->operands[i];
        if (operand->kind == DATUM_ARRAY && has_numbers(op_operand_type(op, i)))
            shaped = &operand->array;
        else if (!datum_as_number(operand, &in[i]))
            return run_folds(run, op);
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlType *type = op_result(op, i)->type;
        if (!has_numbers(type) || type_is_shaped(type) != (shaped != NULL))
            return run_folds(run, op);
    }
    return shaped ? run_on_arrays(run, op, shaped->shape) : run_on_numbers(run, op, arithmetic, in);
}
