// The scf loops that count. The ops that only choose a region run on their flows.
#include "dialect/scf/ops.h"
#include "dialect/tensor/ops.h"
#include "transform/evaluate/methods.h"

#define BAD_STEP "has a step that is not positive"
#define LOST_TRACK "carries no value that is known"

void carry_last_operands(PlRun *run) {
    uint32_t first = run->op->operand_count - run->op->result_count;
    for (uint32_t i = 0; i < run->op->result_count; i++)
        run->results[i] = run_take(run, first + i);
}

EVALUATION(run_for) {
    Number bounds[SCF_FOR_INITS];
    for (uint32_t i = 0; i < SCF_FOR_INITS; i++) {
        if (!datum_as_number(&run->operands[i], &bounds[i]))
            return run_refuse(run, &run->operands[i]);
    }
    Int counter = bounds[SCF_FOR_LOWER].integer, step = bounds[SCF_FOR_STEP].integer;
    bool is_unsigned = op_property(op, SCF_FOR_IS_UNSIGNED) != NULL;
    if (int_is_wide(counter))
        return run_give_up(run, "counts in more than 64 bits");
    if (int_is_zero(step) || (!is_unsigned && int_is_negative(step)))
        return run_fail(run, BAD_STEP);
    carry_last_operands(run);
    uint64_t passed_over = run->interpreter->passed_over;
    while ((is_unsigned ? int_compare_unsigned
                        : int_compare_signed)(counter, bounds[SCF_FOR_UPPER].integer) < 0) {
        if (!run_trip(run, op_region(op, SCF_BODY), INTS(int_to_signed(counter)), run->results,
                      op->result_count))
            return false;
        if (run_has_lost_track(run, passed_over))
            return run_give_up(run, LOST_TRACK);
        if (!(is_unsigned ? int_checked_add_unsigned : int_checked_add_signed)(counter, step,
                                                                               &counter))
            break;
    }
    return true;
}

// Nests

static bool next_counters(LoopNest nest, int64_t *counters) {
    for (uint32_t i = nest.lowers.count; i-- > 0; counters[i] = nest.lowers.items[i]) {
        if (checked_add(counters[i], nest.steps.items[i], &counters[i]) &&
            counters[i] < nest.uppers.items[i])
            return true;
    }
    return false;
}

bool run_loop_nest(PlRun *run, LoopNest nest, bool (*trip)(PlRun *run, Ints counters)) {
    bool has_trip = true;
    for (uint32_t i = 0; i < nest.steps.count; i++) {
        if (nest.steps.items[i] <= 0)
            return run_fail(run, BAD_STEP);
        has_trip &= nest.lowers.items[i] < nest.uppers.items[i];
    }
    Ints counters = list_copy(nest.lowers);
    uint64_t passed_over = run->interpreter->passed_over;
    for (; has_trip; has_trip = next_counters(nest, LIST_SLOTS(counters))) {
        RunMark mark = run_mark(run);
        bool has_run = trip(run, counters);
        run_release(run, mark);
        if (!has_run)
            return false;
        if (run_has_lost_track(run, passed_over))
            return run_give_up(run, LOST_TRACK);
    }
    return true;
}

Datum *counter_data(Ints counters, uint32_t extra) {
    Datum *data = SCRATCH(Datum, counters.count + extra);
    for (uint32_t i = 0; i < counters.count; i++)
        data[i] = datum_of_int64(type_index(), counters.items[i]);
    return data;
}

static bool reduce_into(PlRun *run, PlRegion *reducer, Datum *total, Datum *value) {
    Datum arguments[2] = {{DATUM_UNKNOWN}, {DATUM_UNKNOWN}};
    SWAP(arguments[LHS], *total);
    SWAP(arguments[RHS], *value);
    Exit exit;
    if (!run_region(run, reducer, arguments, &exit))
        return false;
    *total = exit.operands[0];
    return true;
}

static bool run_parallel_trip(PlRun *run, Ints counters) {
    Exit exit;
    if (!run_region(run, op_region(run->op, SCF_BODY), counter_data(counters, 0), &exit))
        return false;
    bool has_run = true;
    for (uint32_t i = 0; has_run && i < run->op->result_count; i++)
        has_run =
            reduce_into(run, op_region(exit.terminator, i), &run->results[i], &exit.operands[i]);
    data_release(exit.operands, exit.terminator->operand_count);
    return has_run;
}

EVALUATION(run_parallel) {
    LoopNest nest;
    carry_last_operands(run);
    return run_ints(run, op_group_range(op, SCF_LOWERS), &nest.lowers) &&
           run_ints(run, op_group_range(op, SCF_UPPERS), &nest.uppers) &&
           run_ints(run, op_group_range(op, SCF_STEPS), &nest.steps) &&
           run_loop_nest(run, nest, run_parallel_trip);
}

static bool apply_updates(PlRun *run, PlBlock *updates, uint32_t first_shared) {
    PlBlock *body = op_body(run->op, SCF_BODY);
    FOR_EACH_OP (update, updates) {
        PlValue *target =
            op_is(update, &tensor_parallel_insert_slice) ? op_operand(update, TENSOR_DEST) : NULL;
        if (!target || value_op(target) || value_block(target) != body)
            return run_give_up(run, "has an update that cannot be evaluated");
        Datum *shared = &run->results[target->index - first_shared];
        // Without the trip's own reference, the update is made in place.
        run_bind(run, target, (Datum){DATUM_UNKNOWN});
        if (!update_shared_tensor(run, update, shared))
            return false;
    }
    return true;
}

static bool run_forall_trip(PlRun *run, Ints counters) {
    Datum *arguments = counter_data(counters, run->op->result_count);
    for (uint32_t i = 0; i < run->op->result_count; i++)
        arguments[counters.count + i] = datum_retain(run->results[i]);
    Exit exit;
    return run_region(run, op_region(run->op, SCF_BODY), arguments, &exit) &&
           apply_updates(run, op_body(exit.terminator, 0), counters.count);
}

static bool read_bounds(PlRun *run, uint32_t group, Ints *bounds) {
    return run_mixed_ints(run, attr_ints(op_property(run->op, group)), group, bounds);
}

EVALUATION(run_forall) {
    LoopNest nest;
    carry_last_operands(run);
    return read_bounds(run, SCF_LOWERS, &nest.lowers) &&
           read_bounds(run, SCF_UPPERS, &nest.uppers) && read_bounds(run, SCF_STEPS, &nest.steps) &&
           run_loop_nest(run, nest, run_forall_trip);
}

const Attachment scf_evaluations[] = {
    {&scf_for, &run_for},
    {&scf_parallel, &run_parallel},
    {&scf_forall, &run_forall},
    {0},
};
