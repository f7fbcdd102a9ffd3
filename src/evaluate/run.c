// The handle of one run: its operands, its results, its steps and its failure.
#include "evaluate/run.h"

#include <stdio.h>

#include "support/checked.h"

// The first failure is the innermost, and the ops around it only pass it on.
static bool record_failure(PlRun *run, FailureKind kind, const char *cause) {
    Failure *failure = &run->interpreter->failure;
    if (failure->kind == FAILURE_NONE) {
        *failure = (Failure){kind, run->op};
        snprintf(failure->cause, sizeof failure->cause, "%s", cause);
    }
    return false;
}

bool run_fail(PlRun *run, const char *cause) {
    return record_failure(run, FAILURE_UNDEFINED, cause);
}

bool run_give_up(PlRun *run, const char *cause) {
    return record_failure(run, FAILURE_UNKNOWN, cause);
}

bool run_refuse(PlRun *run, const Datum *datum) {
    PlAttr *constant = datum->kind == DATUM_CONSTANT ? datum->constant : NULL;
    if (attr_is(constant, ATTR_RESOURCE) && !constant->resource->has_data)
        return run_fail(run, "reads a resource that is elided");
    if (attr_is_poison(constant))
        return run_fail(run, "needs a value that is poison");
    return run_give_up(run, constant ? "needs a constant whose elements cannot be read"
                                     : "needs a value that is not known");
}

bool run_spend(PlRun *run, uint64_t steps) {
    uint64_t *left = &run->interpreter->steps_left;
    if (steps > *left)
        return record_failure(run, FAILURE_STEPS, "is past the limit on steps");
    *left -= *left == UINT64_MAX ? 0 : steps;
    return true;
}

bool run_spend_on_elements(PlRun *run, int64_t count, uint32_t times) {
    int64_t total = 0;
    if (count == DYNAMIC || !checked_mul(count, times, &total))
        return run_fail(run, "has too many elements");
    return run_spend(run, (uint64_t)total / ELEMENTS_PER_STEP);
}

// Reading

bool run_as_array(PlRun *run, const Datum *datum, PlType *type, Array *array) {
    if (datum->kind == DATUM_ARRAY) {
        *array = datum->array;
        return true;
    }
    if (datum->kind == DATUM_UNKNOWN || !dense_can_hold(type))
        return run_refuse(run, datum);
    return array_allocate(run, type, NO_INTS, array) &&
           (datum_store(datum, type, array_first(array)) || run_refuse(run, datum));
}

bool run_array(PlRun *run, uint32_t operand, Array *array) {
    return run_as_array(run, &run->operands[operand], op_operand_type(run->op, operand), array);
}

bool run_int(PlRun *run, uint32_t operand, int64_t *number) {
    const Datum *datum = &run->operands[operand];
    return datum_as_int64(datum, number) || run_refuse(run, datum);
}

bool run_ints(PlRun *run, Range operands, Ints *numbers) {
    int64_t *items = SCRATCH(int64_t, operands.count);
    *numbers = (Ints){items, operands.count, operands.count};
    for (uint32_t i = 0; i < operands.count; i++) {
        if (!run_int(run, operands.start + i, &items[i]))
            return false;
    }
    return true;
}

bool run_mixed_ints(PlRun *run, Ints statics, uint32_t group, Ints *numbers) {
    uint32_t next = op_group_range(run->op, group).start;
    *numbers = list_copy(statics);
    for (uint32_t i = 0; i < statics.count; i++) {
        if (statics.items[i] == DYNAMIC && !run_int(run, next++, &LIST_SLOTS(*numbers)[i]))
            return false;
    }
    return true;
}

Datum run_take(PlRun *run, uint32_t operand) {
    Datum datum = run->operands[operand];
    run->operands[operand].kind = DATUM_UNKNOWN;
    return datum;
}

// Giving results

bool run_give(PlRun *run, uint32_t result, Datum datum) {
    datum_retain(datum);
    datum_release(&run->results[result]);
    run->results[result] = datum;
    return true;
}

bool run_give_array(PlRun *run, uint32_t result, const Array *array) {
    PlType *type = op_result(run->op, result)->type;
    if (!type_is_shaped(type))
        return array_check_written(run, array) &&
               run_give(run, result, datum_load(array->element, array_first(array)));
    if (!type_fits_array(type))
        return run_give_up(run, "has a result of a type that cannot be evaluated");
    if (type_has_rank(type) && !shapes_are_compatible(type->shape, array->shape))
        return run_fail(run, "gives sizes that its result's type does not have");
    return run_give(run, result, datum_of_array(*array));
}
