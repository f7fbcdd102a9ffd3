// The affine dialect's index arithmetic, loops, conditions and accesses.
#include "dialect/affine/basis.h"
#include "dialect/arith/ops.h"
#include "transform/evaluate/methods.h"

static int64_t extreme_of(Ints numbers, bool is_greatest) {
    int64_t extreme = numbers.items[0];
    for (uint32_t i = 1; i < numbers.count; i++)
        extreme = is_greatest ? MAX(extreme, numbers.items[i]) : MIN(extreme, numbers.items[i]);
    return extreme;
}

static Ints numbers_as_ints(const Number *numbers, uint32_t count) {
    Ints ints = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&ints, int_to_signed(numbers[i].integer));
    return ints;
}

// apply, min and max
static bool apply_map(PlOp *op, const Number *in, Number *out) {
    Ints results = {0};
    AffineMap map = op_property(op, AFFINE_MAP)->map;
    if (!affine_map_evaluate(map, numbers_as_ints(in, op->operand_count), &results) ||
        results.count == 0)
        return false;
    out->integer = int_from_signed(INDEX_WIDTH, extreme_of(results, op_is(op, &affine_max)));
    return true;
}

// The size of each digit but the first. `dynamic` are the last operands.
static bool inner_sizes(PlOp *op, const Number *in, uint32_t digit_count, Ints *sizes) {
    Ints basis = list_copy(attr_ints(op_property(op, AFFINE_STATIC_BASIS)));
    const Number *dynamic = in + op->operand_count - ints_count(basis, DYNAMIC);
    for (uint32_t i = 0; i < basis.count; i++) {
        if (basis.items[i] == DYNAMIC)
            list_set(&basis, i, int_to_signed((dynamic++)->integer));
    }
    *sizes = list_take_last(basis, MAX(digit_count, 1) - 1);
    return digit_count > 0;
}

static bool join_digits(PlOp *op, const Number *in, Number *out) {
    Ints sizes;
    if (!inner_sizes(op, in, op_group_range(op, AFFINE_INDICES).count, &sizes))
        return false;
    int64_t number = int_to_signed(in->integer);
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (!checked_mul(number, sizes.items[i], &number) ||
            !checked_add(number, int_to_signed(in[i + 1].integer), &number))
            return false;
    }
    out->integer = int_from_signed(INDEX_WIDTH, number);
    return true;
}

static bool split_digits(PlOp *op, const Number *in, Number *out) {
    Ints sizes;
    int64_t number = int_to_signed(in->integer), digit = 0, product = 0;
    if (!inner_sizes(op, in, op->result_count, &sizes) || !ints_product(sizes, &product))
        return false;
    for (uint32_t i = sizes.count; i > 0; i--) {
        if (!checked_mod(number, sizes.items[i - 1], &digit) ||
            !checked_floor_div(number, sizes.items[i - 1], &number))
            return false;
        out[i].integer = int_from_signed(INDEX_WIDTH, digit);
    }
    out->integer = int_from_signed(INDEX_WIDTH, number);
    return true;
}

// Control

static bool evaluate_map(PlRun *run, AppliedMap applied, Ints *results) {
    Ints inputs = {0};
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        Datum input = run_value(run, applied.operands.items[i]);
        int64_t number = 0;
        if (!datum_as_int64(&input, &number))
            return run_refuse(run, &input);
        list_push(&inputs, number);
    }
    *results = NO_INTS;
    return affine_map_evaluate(applied.map, inputs, results) || run_fail(run, NO_RESULT);
}

static bool add_bound(PlRun *run, AppliedMap bound, bool is_lower, Ints *bounds) {
    Ints results;
    if (!evaluate_map(run, bound, &results))
        return false;
    if (results.count == 0)
        return run_fail(run, NO_RESULT);
    list_push(bounds, extreme_of(results, is_lower));
    return true;
}

static bool run_for_trip(PlRun *run, Ints counters) {
    return run_trip(run, op_region(run->op, 0), counters, run->results, run->op->result_count);
}

EVALUATION(run_for) {
    LoopNest nest = {.steps = INTS(attr_int64(op_property(op, AFFINE_FOR_STEP)))};
    carry_last_operands(run);
    return add_bound(run, affine_for_bound(op, AFFINE_FOR_LOWER_OPERANDS), true, &nest.lowers) &&
           add_bound(run, affine_for_bound(op, AFFINE_FOR_UPPER_OPERANDS), false, &nest.uppers) &&
           run_loop_nest(run, nest, run_for_trip);
}

// A reduction starts from the first value.
static bool reduce_into_result(PlRun *run, uint32_t result, const Datum *value) {
    PlOp *op = run->op;
    Ints kinds = attr_ints(op_property(op, AFFINE_PARALLEL_REDUCTIONS));
    const PlOpDef *combiner = atomic_kind_op((AtomicKind)kinds.items[result]);
    Number in[2], total;
    if (!combiner || !datum_as_number(value, &in[RHS]))
        return run_give_up(run, "has a reduction that cannot be evaluated");
    if (!datum_as_number(&run->results[result], &in[LHS]))
        return run_give(run, result, *value);
    if (!evaluator_apply(arithmetic_of_folds(combiner), op, in, &total))
        return run_fail(run, NO_RESULT);
    return run_give(run, result, datum_of_number(op_result(op, result)->type, total));
}

static bool run_parallel_trip(PlRun *run, Ints counters) {
    Exit exit;
    if (!run_region(run, op_region(run->op, 0), counter_data(counters, 0), &exit))
        return false;
    bool has_run = true;
    for (uint32_t i = 0; has_run && i < run->op->result_count; i++)
        has_run = reduce_into_result(run, i, &exit.operands[i]);
    data_release(exit.operands, run->op->result_count);
    return has_run;
}

EVALUATION(run_parallel) {
    LoopNest nest = {.steps = attr_ints(op_property(op, AFFINE_PARALLEL_STEPS))};
    AppliedMaps lowers = affine_parallel_bounds(op, AFFINE_PARALLEL_LOWER_MAP);
    AppliedMaps uppers = affine_parallel_bounds(op, AFFINE_PARALLEL_UPPER_MAP);
    for (uint32_t i = 0; i < nest.steps.count; i++) {
        if (!add_bound(run, lowers.items[i], true, &nest.lowers) ||
            !add_bound(run, uppers.items[i], false, &nest.uppers))
            return false;
    }
    return run_loop_nest(run, nest, run_parallel_trip) &&
           (op->result_count == 0 || run->results->kind != DATUM_UNKNOWN ||
            run_give_up(run, "reduces no values"));
}

EVALUATION(run_if) {
    IntegerSet set = op_property(op, AFFINE_IF_CONDITION)->set;
    Ints values;
    if (!evaluate_map(run, (AppliedMap){set.constraints, op_operands(op)}, &values))
        return false;
    bool holds = true;
    for (uint32_t i = 0; i < values.count; i++)
        holds &= set.is_equality.items[i] ? values.items[i] == 0 : values.items[i] >= 0;
    PlRegion *region = op_region(op, holds ? AFFINE_IF_THEN : AFFINE_IF_ELSE);
    Exit exit;
    if (!region->first_block)
        return true;
    if (!run_region(run, region, NULL, &exit))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++)
        run->results[i] = exit.operands[i];
    return true;
}

// Accesses

EVALUATION(load_element) {
    Ints position;
    return evaluate_map(run, affine_applied_map(op), &position) && give_at_position(run, position);
}

EVALUATION(store_element) {
    enum { VALUE, MEMREF };
    Ints position;
    return evaluate_map(run, affine_applied_map(op), &position) &&
           put_at_position(run, VALUE, MEMREF, position);
}

const Attachment affine_evaluations[] = {
    {&affine_apply, ARITHMETIC(.general = apply_map)},
    {&affine_min, ARITHMETIC(.general = apply_map)},
    {&affine_max, ARITHMETIC(.general = apply_map)},
    {&affine_linearize_index, ARITHMETIC(.general = join_digits)},
    {&affine_delinearize_index, ARITHMETIC(.general = split_digits)},
    {&affine_for, &run_for},
    {&affine_parallel, &run_parallel},
    {&affine_if, &run_if},
    {&affine_load, &load_element},
    {&affine_store, &store_element},
    {0},
};
