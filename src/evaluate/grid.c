// Setting up a grid, and interpreting its body point by point.
#include "evaluate/grid.h"

#include "ir/effects.h"

bool grid_add_counter(PlRun *run, Grid *grid, LoopCounter counter, int64_t first) {
    PlValue *value = counter.value;
    if (value_is_unused(value))
        return true;
    Array counts;
    int64_t trips = grid->trips.items[counter.loop];
    if (!run_spend_on_elements(run, trips, 1) ||
        !array_allocate(run, value->type, INTS(trips), &counts))
        return false;
    for (int64_t i = 0; i < trips; i++)
        int_store(int_from_signed(value->type->width, first + i), array_at(&counts, &i));
    Ints dims = ints_repeat(-1, grid->trips.count);
    list_set(&dims, counter.loop, 0);
    list_push(&grid->inputs, (GridInput){value, array_rearrange(&counts, dims, grid->trips)});
    return true;
}

bool grid_set_body(PlRun *run, Grid *grid, PlRegion *region) {
    PlBlock *block = region->first_block;
    if (!region_has_one_block(region) || !block->last_op)
        return run_give_up(run, "needs a body of one block");
    Map given = {0};
    for (uint32_t i = 0; i < grid->inputs.count; i++)
        map_add(&given, grid->inputs.items[i].value);
    for (PlOp *op = block->first_op; op != block->last_op; op = op->next) {
        bool is_given = op->result_count == 1 && (map_contains(&given, op_value(op)) ||
                                                  (op_has(op, PL_PURE) && op_is_unused(op)));
        if (!is_given && !op_has(op, PL_CONSTANT_LIKE))
            list_push(&grid->ops, op);
    }
    return true;
}

void grid_drop_repeats(Grid *grid, Bools may_drop) {
    for (uint32_t i = 0; i < grid->ops.count; i++) {
        if (!op_has_only_effects(grid->ops.items[i], PL_EFFECT_READ))
            return;
    }
    Ints trips = list_copy(grid->trips);
    for (uint32_t loop = 0; loop < trips.count; loop++) {
        bool repeats = may_drop.items[loop] && trips.items[loop] > 1;
        for (uint32_t i = 0; i < grid->inputs.count; i++)
            repeats &= grid->inputs.items[i].view.strides[loop] == 0;
        if (repeats)
            list_set(&trips, loop, 1);
    }
    grid->trips = trips;
}

// Point by point

static void bind_element(PlRun *run, PlValue *value, const Array *view, const int64_t *point) {
    run_bind(run, value, datum_retain(datum_load(view->element, array_at(view, point))));
}

static bool run_point(PlRun *run, const Grid *grid, const int64_t *point) {
    for (uint32_t i = 0; i < grid->inputs.count; i++)
        bind_element(run, grid->inputs.items[i].value, &grid->inputs.items[i].view, point);
    for (uint32_t i = 0; i < grid->outputs.count; i++) {
        const GridOutput *output = &grid->outputs.items[i];
        if (output->previous)
            bind_element(run, output->previous, &output->view, point);
    }
    for (uint32_t i = 0; i < grid->ops.count; i++) {
        if (!run_nested_op(run, grid->ops.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < grid->outputs.count; i++) {
        const GridOutput *output = &grid->outputs.items[i];
        Datum yielded = run_value(run, output->yielded);
        if (!datum_store(&yielded, output->view.element, array_at(&output->view, point)))
            return run_refuse(run, &yielded);
    }
    return run_spend(run, 1);
}

bool grid_next_point(Ints trips, int64_t *point) {
    for (uint32_t loop = trips.count; loop-- > 0; point[loop] = 0) {
        if (++point[loop] < trips.items[loop])
            return true;
    }
    return false;
}

static bool run_points(PlRun *run, const Grid *grid) {
    int64_t *point = SCRATCH(int64_t, grid->trips.count);
    bool has_run = true;
    do {
        RunMark mark = run_mark(run);
        has_run = run_point(run, grid, point);
        run_release(run, mark);
    } while (has_run && grid_next_point(grid->trips, point));
    return has_run;
}

bool grid_run(PlRun *run, const Grid *grid) {
    if (list_contains(grid->trips, 0))
        return true;
    for (uint32_t i = 0; i < grid->inputs.count; i++) {
        if (!array_check_written(run, &grid->inputs.items[i].view))
            return false;
    }
    if (!grid->is_aliased && grid_run_rows(run, grid))
        return true;
    if (run->interpreter->failure.kind != FAILURE_NONE || !run_enter(run))
        return false;
    bool has_run = run_points(run, grid);
    run_leave(run);
    return has_run;
}

bool grid_collect(PlRun *run, Grid *grid, Values values, Array *arrays) {
    Ints shape = grid->trips;
    grid_drop_repeats(grid, grid->is_independent);
    for (uint32_t i = 0; i < values.count; i++) {
        Array result;
        if (!array_allocate(run, type_element_or_self(values.items[i]->type), grid->trips, &result))
            return false;
        list_push(&grid->outputs, (GridOutput){values.items[i], result});
    }
    if (!grid_run(run, grid))
        return false;
    for (uint32_t i = 0; i < values.count; i++)
        arrays[i] = array_broadcast(&grid->outputs.items[i].view, shape);
    return true;
}
