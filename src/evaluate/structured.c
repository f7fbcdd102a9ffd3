// Turning an op whose operands are indexed by affine maps into a grid.
#include "evaluate/grid.h"
#include "support/checked.h"

static bool is_indexed(PlType *type) {
    return type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF;
}

// A loop has as many trips as each dimension that it alone indexes has elements.
static bool count_trips(PlRun *run, const AffineMap *maps, Ints *trips) {
    *trips = ints_repeat(DYNAMIC, maps[0].dim_count);
    if (trips->count > HIGHEST_ARRAY_RANK)
        return run_fail(run, "has too many loops");
    for (uint32_t i = 0; i < run->op->operand_count; i++) {
        Array array;
        if (!is_indexed(op_operand_type(run->op, i)))
            continue;
        if (!run_array(run, i, &array))
            return false;
        Ints loops = affine_map_result_dims(maps[i]);
        for (uint32_t dim = 0; dim < loops.count; dim++) {
            int64_t loop = loops.items[dim], size = array.shape.items[dim];
            if (loop >= 0 && trips->items[loop] != DYNAMIC && trips->items[loop] != size)
                return run_fail(run, SIZES_DIFFER);
            if (loop >= 0)
                list_set(trips, loop, size);
        }
    }
    return !list_contains(*trips, DYNAMIC) || run_give_up(run, "has a loop that nothing bounds");
}

// Views

// Adds `factor` times the expression to a sum with a term for each loop, and then a constant.
static bool add_terms(AffineExpr *expr, int64_t factor, int64_t *terms, uint32_t loop_count) {
    int64_t product = 0;
    switch (expr->kind) {
    case AFFINE_DIM:
        return checked_add(terms[expr->value], factor, &terms[expr->value]);
    case AFFINE_CONSTANT:
        return checked_mul(expr->value, factor, &product) &&
               checked_add(terms[loop_count], product, &terms[loop_count]);
    case AFFINE_ADD:
        return add_terms(expr->lhs, factor, terms, loop_count) &&
               add_terms(expr->rhs, factor, terms, loop_count);
    case AFFINE_MUL:
        return expr_is_constant(expr->rhs) && checked_mul(expr->rhs->value, factor, &product) &&
               add_terms(expr->lhs, product, terms, loop_count);
    default:
        return false;
    }
}

static bool sum_stays_below(const int64_t *terms, Ints trips, int64_t size) {
    int64_t least = terms[trips.count], greatest = least;
    for (uint32_t loop = 0; loop < trips.count; loop++) {
        int64_t reach = 0, *bound = terms[loop] < 0 ? &least : &greatest;
        if (!checked_mul(terms[loop], trips.items[loop] - 1, &reach) ||
            !checked_add(*bound, reach, bound))
            return false;
    }
    return least >= 0 && greatest < size;
}

// False, without a failure, if an index is no sum of multiples of the loops.
static bool view_through_sums(PlRun *run, const Array *array, AffineMap map, Ints trips,
                              Array *view) {
    int64_t *strides = SCRATCH(int64_t, trips.count), offset = array->offset;
    for (uint32_t dim = 0; dim < map.results.count; dim++) {
        int64_t *terms = SCRATCH(int64_t, trips.count + 1);
        if (!add_terms(map.results.items[dim], 1, terms, trips.count))
            return false;
        if (!sum_stays_below(terms, trips, array->shape.items[dim]))
            return run_fail(run, OUT_OF_BOUNDS);
        for (uint32_t loop = 0; loop < trips.count; loop++)
            strides[loop] += trips.items[loop] > 1 ? terms[loop] * array->strides[dim] : 0;
        offset += terms[trips.count] * array->strides[dim];
    }
    *view = array_view(array, trips, (Ints){strides, trips.count}, offset);
    return true;
}

// For any other map, the elements are looked up ahead, over the loops that the map mentions.
static bool gather_view(PlRun *run, const Array *array, AffineMap map, Ints trips, Array *view) {
    if (array->storage->is_memory)
        return run_give_up(run, "reads memory that may change through a map that is not linear");
    Ints shape = list_copy(trips);
    for (uint32_t loop = 0; loop < trips.count; loop++)
        list_set(&shape, loop, affine_map_uses_dim(map, loop) ? trips.items[loop] : 1);
    Array gathered;
    if (!array_allocate(run, array->element, shape, &gathered) ||
        !run_spend(run, (uint64_t)array_count(&gathered)))
        return false;
    int64_t *point = SCRATCH(int64_t, trips.count);
    do {
        ScratchMark mark = scratch_mark();
        Ints indices = {0};
        Array element;
        if (!affine_map_evaluate(map, (Ints){point, trips.count}, &indices))
            return run_fail(run, OUT_OF_BOUNDS);
        if (!array_part(run, array, indices, &element) || !array_check_written(run, &element))
            return false;
        memcpy(array_at(&gathered, point), array_first(&element), array->storage->element_size);
        scratch_release(mark);
    } while (grid_next_point(shape, point));
    *view = array_broadcast(&gathered, trips);
    return true;
}

static bool has_failed(const PlRun *run) {
    return run->interpreter->failure.kind != FAILURE_NONE;
}

static bool add_input(PlRun *run, Grid *grid, uint32_t operand, AffineMap map) {
    PlValue *argument = block_argument(op_body(run->op, 0), operand);
    const Datum *datum = &run->operands[operand];
    if (!is_indexed(op_operand_type(run->op, operand))) {
        run_bind(run, argument, datum_retain(*datum));
        return true;
    }
    GridInput input = {argument};
    if (value_is_unused(argument))
        return true;
    if (!view_through_sums(run, &datum->array, map, grid->trips, &input.view) &&
        (has_failed(run) || !gather_view(run, &datum->array, map, grid->trips, &input.view)))
        return false;
    for (uint32_t i = 0; i < run->op->operand_count && datum->array.storage->is_memory; i++) {
        const Datum *other = &run->operands[i];
        grid->is_aliased |= i != operand && other->kind == DATUM_ARRAY &&
                            other->array.storage == datum->array.storage;
    }
    list_push(&grid->inputs, input);
    return true;
}

// Outputs

// An init, and what the body does with it.
typedef struct Init {
    uint32_t operand;
    AffineMap map;
    PlValue *yielded, *previous;
} Init;

static Init init_at(PlRun *run, const IndexedOp *indexed, uint32_t index) {
    PlBlock *body = op_body(run->op, 0);
    uint32_t operand = run->op->operand_count - indexed->init_count + index;
    PlValue *previous = operand < body->arguments.count ? block_argument(body, operand) : NULL;
    return (Init){operand, indexed->maps[operand], op_operand(body->last_op, index),
                  previous && !value_is_unused(previous) ? previous : NULL};
}

// The loops on which no trip needs another, and those of them along which every result would be
// the same if the inputs were.
static Bools classify_loops(PlRun *run, const IndexedOp *indexed, Grid *grid) {
    Bools may_drop = {0};
    for (uint32_t loop = 0; loop < grid->trips.count; loop++) {
        bool is_independent = true, is_alike = true;
        for (uint32_t i = 0; i < indexed->init_count; i++) {
            Init init = init_at(run, indexed, i);
            const Array *array = &run->operands[init.operand].array;
            uint32_t dim = affine_map_find_dim(init.map, loop);
            is_independent &= dim != NOT_FOUND;
            is_alike &= dim != NOT_FOUND && !array->storage->is_memory &&
                        affine_map_is_projected_permutation(init.map, false) &&
                        (!init.previous || array->strides[dim] == 0);
        }
        list_push(&grid->is_independent, is_independent);
        list_push(&may_drop, is_alike);
    }
    return may_drop;
}

// What the results are written to: the memref itself, or a tensor that nobody else sees.
static bool prepare_target(PlRun *run, const Grid *grid, Init init, Array *target) {
    *target = run->operands[init.operand].array;
    if (type_is_memref(op_operand_type(run->op, init.operand)))
        return array_check_memory(run, target);
    if (!affine_map_is_projected_permutation(init.map, false))
        return array_make_writable(run, target);
    Ints shape = affine_map_permute(init.map, grid->trips);
    if (!init.previous)
        return array_allocate(run, target->element, shape, target);
    return array_slice(run, target, NO_INTS, shape, NO_INTS, target) &&
           array_make_writable(run, target);
}

static bool add_output(PlRun *run, Grid *grid, Init init, Array *target) {
    GridOutput output = {init.yielded, .previous = init.previous};
    if (!prepare_target(run, grid, init, target))
        return false;
    if (!view_through_sums(run, target, init.map, grid->trips, &output.view))
        return run_give_up(run, "writes through a map that is not linear");
    if (init.previous && !array_check_written(run, &output.view))
        return false;
    for (uint32_t i = 0; i < grid->outputs.count; i++)
        grid->is_aliased |= grid->outputs.items[i].view.storage == target->storage;
    list_push(&grid->outputs, output);
    return true;
}

// A body that only hands an input on, to each element once, gives a view of that input.
static bool find_moved_input(PlRun *run, const Grid *grid, Init init, Array *result) {
    if (grid->ops.count > 0 || run->op->result_count != 1 || !affine_map_is_permutation(init.map) ||
        init.previous)
        return false;
    for (uint32_t i = 0; i < grid->inputs.count; i++) {
        const GridInput *input = &grid->inputs.items[i];
        if (input->value == init.yielded && !input->view.storage->is_memory) {
            *result = array_transpose(&input->view, affine_map_result_dims(init.map));
            return true;
        }
    }
    return false;
}

static bool fill_results(PlRun *run, const IndexedOp *indexed, Grid *grid) {
    grid_drop_repeats(grid, classify_loops(run, indexed, grid));
    Array *targets = SCRATCH(Array, indexed->init_count);
    for (uint32_t i = 0; i < indexed->init_count; i++) {
        if (!add_output(run, grid, init_at(run, indexed, i), &targets[i]))
            return false;
    }
    if (!grid_run(run, grid))
        return false;
    for (uint32_t i = 0; i < indexed->init_count; i++) {
        array_mark_written(&grid->outputs.items[i].view);
        Ints shape = run->operands[init_at(run, indexed, i).operand].array.shape;
        Array result = array_broadcast(&targets[i], shape);
        if (i < run->op->result_count && !run_give_array(run, i, &result))
            return false;
    }
    return true;
}

bool run_indexed_op(PlRun *run, const IndexedOp *indexed) {
    PlOp *op = run->op;
    uint32_t input_count = op->operand_count - indexed->init_count;
    Grid grid = {0};
    if (op->operand_count == 0)
        return run_give_up(run, "has no operands");
    if (!count_trips(run, indexed->maps, &grid.trips))
        return false;
    if (list_contains(grid.trips, 0)) {
        for (uint32_t i = 0; i < op->result_count; i++)
            run_give(run, i, run->operands[input_count + i]);
        return true;
    }
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (i >= input_count && !is_indexed(op_operand_type(op, i)))
            return run_give_up(run, "writes to what is neither a tensor nor a memref");
        if (i < input_count && !add_input(run, &grid, i, indexed->maps[i]))
            return false;
    }
    for (uint32_t i = 0; i < indexed->counters.count; i++) {
        if (!grid_add_counter(run, &grid, indexed->counters.items[i], 0))
            return false;
    }
    if (!grid_set_body(run, &grid, op_region(op, 0)))
        return false;
    Array moved;
    if (indexed->init_count == 1 && find_moved_input(run, &grid, init_at(run, indexed, 0), &moved))
        return run_give_array(run, 0, &moved);
    return fill_results(run, indexed, &grid);
}
