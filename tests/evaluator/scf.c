// The scf dialect.
#include "loops.h"
#include "memory.h"

static PlRegion *region(const Run *run, size_t index) {
    return pl_op_region(run->op, index);
}

Datas run_loop(PlRegion *body, Type type, Exact lower, Exact upper, Exact step, Datas carried) {
    require(step > 0, "the step is not positive");
    for (Exact index = lower; index < upper; index += step) {
        Data *variable = new_scalar(integer_value(type, index));
        carried = run_scope(body, datas_join((Datas){&variable, 1}, carried));
    }
    return carried;
}

// As docs/differences.md says, an index that is not a constant is taken to leave room for a step.
static void require_room_for_step(PlValue *bound, Exact number) {
    require(!machine.is_specifying || pl_type_kind(pl_value_type(bound)) != PL_TYPE_INDEX ||
                pl_value_constant(bound) || number <= INT64_MAX / 2,
            "a bound or a step is 2^62 or more");
}

static void for_loop(Run *run) {
    Type type = scalar_type(pl_value_type(pl_op_operand(run->op, 0)));
    Exact bounds[3];
    for (int i = 0; i < 3; i++) {
        int64_t number = take_number(run);
        bounds[i] =
            pl_op_attr(run->op, "unsignedCmp") ? (Exact)integer_value(type, number).bits : number;
    }
    for (size_t i = 1; i < 3; i++)
        require_room_for_step(pl_op_operand(run->op, i), bounds[i]);
    give_all(run, run_loop(region(run, 0), type, bounds[0], bounds[1], bounds[2], take_rest(run)));
}

static void while_loop(Run *run) {
    Datas tested = run_region(region(run, 0), take_rest(run));
    while (take_number(&(Run){terminator_of(region(run, 0))}))
        tested = run_region(region(run, 0), run_region(region(run, 1), datas_from(tested, 1)));
    give_all(run, datas_from(tested, 1));
}

static void conditional(Run *run) {
    give_all(run, run_region(region(run, take_number(run) ? 0 : 1), (Datas){0}));
}

static void index_switch(Run *run) {
    int found = dims_find(numbers_attr(run, "cases"), take_number(run));
    give_all(run, run_region(region(run, (size_t)found + 1), (Datas){0}));
}

static void execute_region(Run *run) {
    give_all(run, run_region(region(run, 0), (Datas){0}));
}

static void alloca_scope(Run *run) {
    give_all(run, run_scope(region(run, 0), (Datas){0}));
}

// Parallel loops

Dims trip_counts(Dims lowers, Dims uppers, Dims steps) {
    Dims counts = {0};
    for (int i = 0; i < steps.count; i++) {
        require(steps.at[i] > 0, "the step is not positive");
        Exact count = ((Exact)uppers.at[i] - lowers.at[i] + steps.at[i] - 1) / steps.at[i];
        dims_push(&counts, count < 0 ? 0 : count > INT32_MAX ? INT32_MAX : (int64_t)count);
    }
    return counts;
}

Datas trip_indices(Dims trip, Dims lowers, Dims steps) {
    for (int i = 0; i < trip.count; i++)
        trip.at[i] = (int64_t)(lowers.at[i] + (Exact)trip.at[i] * steps.at[i]);
    return new_indices(trip);
}

static void parallel(Run *run) {
    int rank = group_size(run, 0);
    Dims lowers = take_numbers(run, rank), uppers = take_numbers(run, rank),
         steps = take_numbers(run, rank);
    for (int i = 0; i < rank; i++) {
        require_room_for_step(pl_op_operand(run->op, (size_t)rank + (size_t)i), uppers.at[i]);
        require_room_for_step(pl_op_operand(run->op, 2 * (size_t)rank + (size_t)i), steps.at[i]);
    }
    Dims counts = trip_counts(lowers, uppers, steps);
    Datas totals = take_rest(run);
    enter_parallel_loop();
    FOR_EACH_POINT(trip, counts) {
        start_trip();
        Datas terms = run_scope(region(run, 0), trip_indices(trip, lowers, steps));
        for (int i = 0; i < totals.count; i++) {
            Data *pair[] = {totals.items[i], terms.items[i]};
            PlRegion *reduction = pl_op_region(terminator_of(region(run, 0)), (size_t)i);
            totals.items[i] = run_region(reduction, (Datas){pair, 2}).items[0];
        }
    }
    leave_parallel_loop();
    give_all(run, totals);
}

// Each update writes to the output whose argument it names.
static void update_outputs(PlOp *terminator, Datas outputs) {
    PlBlock *body = pl_op_block(terminator),
            *updates = pl_region_first_block(pl_op_region(terminator, 0));
    for (PlOp *update = pl_block_first_op(updates); update; update = pl_op_next(update)) {
        PlValue *dest = pl_op_operand(update, 1);
        if (!is_op(&(Run){update}, "tensor.parallel_insert_slice") || pl_value_op(dest) ||
            pl_value_block(dest) != body)
            stop(UNKNOWN, "an unknown update");
        size_t from_end = pl_block_argument_count(body) - pl_value_index(dest);
        insert_slice_into(&(Run){update}, outputs.items[(size_t)outputs.count - from_end]);
    }
}

static void forall(Run *run) {
    Dims lowers = take_mixed(run, numbers_attr(run, "staticLowerBound"));
    Dims uppers = take_mixed(run, numbers_attr(run, "staticUpperBound"));
    Dims steps = take_mixed(run, numbers_attr(run, "staticStep"));
    Dims counts = trip_counts(lowers, uppers, steps);
    Datas inits = new_datas(operands_left(run)), outputs = new_datas(inits.count);
    for (int i = 0; i < inits.count; i++) {
        inits.items[i] = take(run);
        outputs.items[i] = copy_of(inits.items[i]);
    }
    enter_parallel_loop();
    FOR_EACH_POINT(trip, counts) {
        start_trip();
        run_scope(region(run, 0), datas_join(trip_indices(trip, lowers, steps), inits));
        update_outputs(terminator_of(region(run, 0)), outputs);
    }
    leave_parallel_loop();
    give_all(run, outputs);
}

const Semantics scf_ops[] = {
    {" scf.for ", for_loop},
    {" scf.while ", while_loop},
    {" scf.if ", conditional},
    {" scf.index_switch ", index_switch},
    {" scf.execute_region ", execute_region},
    {" memref.alloca_scope ", alloca_scope},
    {" scf.parallel ", parallel},
    {" scf.forall ", forall},
    {0},
};
