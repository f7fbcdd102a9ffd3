// The affine dialect.
#include <math.h>

#include "loops.h"
#include "maps.h"
#include "memory.h"
#include "vectors.h"

static Datas take_mapped(Run *run, const char *name) {
    PlAttr *map = pl_op_attr(run->op, name);
    return map_results(map, take_datas(run, map_input_count(map)));
}

static Value extremum(Datas values, const char *op) {
    if (values.count == 0)
        stop(UNKNOWN, "a map has no result");
    Value result = values.items[0]->lanes[0];
    for (int i = 1; i < values.count; i++)
        result = compute(op, index_type, result, values.items[i]->lanes[0]);
    return result;
}

static void apply(Run *run) {
    const char *op = is_op(run, "affine.max") ? "arith.maxsi" : "arith.minsi";
    give(run, new_scalar(extremum(take_mapped(run, "map"), op)));
}

// Accesses

static Dims take_indices(Run *run) {
    Datas results = take_mapped(run, "map");
    Dims indices = {0};
    for (int i = 0; i < results.count; i++)
        dims_push(&indices, number_of(results.items[i]->lanes[0]));
    return indices;
}

static void load_or_store(Run *run) {
    const Data *stored = pl_op_result_count(run->op) == 0 ? take(run) : NULL, *memref = take(run);
    Dims shape = stored ? stored->shape : shape_of(result_type(run));
    const Data *window = window_of(memref, take_indices(run), shape);
    if (stored)
        assign(window, stored);
    else
        give(run, reshaped(window, shape));
}

static void nothing(Run *run) {
}

// Control

static void for_loop(Run *run) {
    int64_t lower = number_of(extremum(take_mapped(run, "lowerBoundMap"), "arith.maxsi"));
    int64_t upper = number_of(extremum(take_mapped(run, "upperBoundMap"), "arith.minsi"));
    give_all(run, run_loop(pl_op_region(run->op, 0), index_type, lower, upper,
                           number_attr(run, "step"), take_rest(run)));
}

static void conditional(Run *run) {
    bool holds = set_contains(pl_op_attr(run->op, "condition"), take_rest(run));
    give_all(run, run_region(pl_op_region(run->op, holds ? 0 : 1), (Datas){0}));
}

// In the order of arith.atomic_rmw_kind.
static const struct {
    const char *op;
    double identity; // that of a maximum or a minimum stands for the end of an integer type too
} atomic_kinds[] = {
    {"arith.addf", 0},
    {"arith.addi", 0},
    {"arith.andi", -1},
    {NULL, NAN},
    {"arith.maximumf", -INFINITY},
    {"arith.maxnumf", NAN},
    {"arith.maxsi", -INFINITY},
    {"arith.maxui", 0},
    {"arith.minimumf", INFINITY},
    {"arith.minnumf", NAN},
    {"arith.minsi", INFINITY},
    {"arith.minui", -1},
    {"arith.mulf", 1},
    {"arith.muli", 1},
    {"arith.ori", 0},
    {"arith.xori", 0},
};

Value combine_atomically(int64_t kind, Value old, Value operand) {
    return atomic_kinds[kind].op ? compute(atomic_kinds[kind].op, old.type, old, operand) : operand;
}

static Value reduction_of_nothing(int64_t kind, Type type) {
    double identity = atomic_kinds[kind].identity;
    if (type.format)
        return float_value(type, identity);
    if (isnan(identity))
        return (Value){type, .is_poison = true};
    Exact half = (Exact)1 << (type.width - 1);
    return integer_value(type, isinf(identity) ? half - (identity > 0) : (Exact)identity);
}

static Dims take_bounds(Run *run, const char *map, const char *groups, const char *op) {
    Datas results = take_mapped(run, map);
    Dims counts = numbers_attr(run, groups), bounds = {0};
    for (int i = 0; i < counts.count; i++) {
        dims_push(&bounds, number_of(extremum((Datas){results.items, (int)counts.at[i]}, op)));
        results = datas_from(results, (int)counts.at[i]);
    }
    return bounds;
}

static void parallel(Run *run) {
    Dims lowers = take_bounds(run, "lowerBoundsMap", "lowerBoundsGroups", "arith.maxsi");
    Dims uppers = take_bounds(run, "upperBoundsMap", "upperBoundsGroups", "arith.minsi");
    Dims steps = numbers_attr(run, "steps"), kinds = numbers_attr(run, "reductions");
    Dims counts = trip_counts(lowers, uppers, steps);
    Value totals[MOST_DIMS];
    bool is_first = true;
    enter_parallel_loop();
    FOR_EACH_POINT(trip, counts) {
        start_trip();
        run_scope(pl_op_region(run->op, 0), trip_indices(trip, lowers, steps));
        Run yield = {terminator_of(pl_op_region(run->op, 0))};
        for (int i = 0; i < kinds.count; i++)
            totals[i] = is_first ? take_value(&yield)
                                 : combine_atomically(kinds.at[i], totals[i], take_value(&yield));
        is_first = false;
    }
    leave_parallel_loop();
    for (int i = 0; i < kinds.count; i++)
        give(run,
             new_scalar(is_first ? reduction_of_nothing(kinds.at[i], scalar_type(result_type(run)))
                                 : totals[i]));
}

// Digits

static Dims take_basis(Run *run) {
    Dims basis = take_mixed(run, numbers_attr(run, "static_basis"));
    for (int i = 0; i < basis.count; i++)
        require(basis.at[i] > 0, "a size is not positive");
    element_count(basis);
    return basis;
}

// An outermost size only promises that the first digit is below it.
static void delinearize(Run *run) {
    Value index = settled(take_value(run));
    Dims basis = take_basis(run);
    int count = (int)pl_op_result_count(run->op);
    Exact rest = as_signed(index);
    if (basis.count == count && machine.is_specifying)
        index.is_poison |= rest < 0 || rest >= element_count(basis);
    Datas digits = new_datas(count);
    for (int i = count; i-- > 0;) {
        Exact size = i > 0 ? basis.at[basis.count - count + i] : 1,
              digit = i > 0 ? (rest % size + size) % size : rest;
        digits.items[i] = new_index((int64_t)digit);
        digits.items[i]->lanes[0].is_poison = index.is_poison;
        rest = (rest - digit) / size;
    }
    give_all(run, digits);
}

static void linearize(Run *run) {
    int count = group_size(run, 0);
    Run digits = *run;
    take_datas(run, count);
    Dims basis = take_basis(run);
    bool is_disjoint = pl_op_attr(run->op, "disjoint") != NULL, is_poison = false;
    Exact sum = 0;
    for (int i = 0; i < count; i++) {
        Value digit = settled(take_value(&digits));
        int place = basis.count - count + i;
        bool is_beyond =
            as_signed(digit) < 0 || (place >= 0 && as_signed(digit) >= basis.at[place]);
        sum = (place >= 0 ? sum * basis.at[place] : 0) + as_signed(digit);
        is_poison |= digit.is_poison || (is_disjoint && is_beyond && place >= 0) ||
                     (machine.is_specifying && !fits_signed(index_type, sum));
    }
    Value result = integer_value(index_type, sum);
    result.is_poison = is_poison;
    give(run, new_scalar(result));
}

const Semantics affine_ops[] = {
    {" affine.apply affine.min affine.max ", apply},
    {" affine.load affine.store affine.vector_load affine.vector_store ", load_or_store},
    {" affine.prefetch memref.prefetch bufferization.dealloc_tensor ", nothing},
    {" affine.for ", for_loop},
    {" affine.if ", conditional},
    {" affine.parallel ", parallel},
    {" affine.delinearize_index ", delinearize},
    {" affine.linearize_index ", linearize},
    {0},
};
