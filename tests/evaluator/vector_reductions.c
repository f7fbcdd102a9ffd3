// The vector ops that combine lanes. None of them fixes an order.
#include "failure.h"
#include "maps.h"
#include "vectors.h"

// The arith op for the op's kind, such as `#vector.kind<add>`.
static const char *combiner_of(const Run *run, Type type) {
    enum { LONGEST = 32 };
    char kind[LONGEST / 2] = "add", *name = NEW(char, LONGEST);
    sscanf(attr_text(pl_op_attr(run->op, "kind")), "#vector.kind<%15[a-z]", kind);
    const char *suffix = !is_among(kind, " add mul and or xor ") ? "" : type.format ? "f" : "i";
    if (is_among(kind, " minimumf maximumf minnumf maxnumf ") && !type.format)
        stop(UNKNOWN, "a kind for floats is on integers");
    snprintf(name, LONGEST, "arith.%s%s", kind, suffix);
    return name;
}

static Value compute_in_any_order(const Run *run, const char *name, Value a, Value b) {
    bool outer = machine.may_reorder;
    machine.may_reorder = true;
    Value result = compute_with(name, flags_of(run->op), a.type, a, b);
    machine.may_reorder = outer;
    return result;
}

static void accumulate(const Run *run, const Data *total, Dims point, Value term) {
    set_element(
        total, point,
        compute_in_any_order(run, combiner_of(run, total->type), element_at(total, point), term));
}

// The factors are first extended, with their sign, to the type of the result.
static Value product(const Run *run, Type type, Value a, Value b) {
    if (type.width < a.type.width || type.width < b.type.width || !type.format != !a.type.format ||
        !type.format != !b.type.format)
        stop(UNKNOWN, "the factors do not fit the result");
    const char *extend = type.format ? "arith.extf" : "arith.extsi";
    return compute_in_any_order(run, type.format ? "arith.mulf" : "arith.muli",
                                compute(extend, type, a, a), compute(extend, type, b, b));
}

// With no accumulator and all lanes off, the result is left open.
static void reduction(Run *run) {
    const Data *source = take(run);
    bool has_total = operands_left(run) > 0;
    Data *total = has_total ? copy_of(take(run)) : new_result(run);
    FOR_EACH_POINT(lane, source->shape) {
        if (!is_on(machine.mask, lane))
            continue;
        if (has_total)
            accumulate(run, total, NO_DIMS, element_at(source, lane));
        else
            total->lanes[0] = element_at(source, lane);
        has_total = true;
    }
    give(run, total);
}

static void multi_reduction(Run *run) {
    const Data *source = take(run);
    Data *total = copy_of(take(run));
    Dims reduced = numbers_attr(run, "reduction_dims");
    FOR_EACH_POINT(lane, source->shape) {
        if (is_on(machine.mask, lane))
            accumulate(run, total, dims_without(lane, reduced), element_at(source, lane));
    }
    give(run, total);
}

static void contract(Run *run) {
    const Data *factors[2];
    for (int i = 0; i < 2; i++)
        factors[i] = take(run);
    Data *total = copy_of(take(run));
    PlAttr *const *maps = pl_attr_elements(pl_op_attr(run->op, "indexing_maps")).items;
    Dims space = dims_repeat(1, map_dim_count(maps[0]));
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < factors[i]->shape.count; j++) {
            if (map_dims(maps[i]).at[j] < 0)
                stop(UNKNOWN, "a map is no permutation");
            space.at[map_dims(maps[i]).at[j]] = factors[i]->shape.at[j];
        }
    }
    FOR_EACH_POINT(point, space) {
        if (is_on(machine.mask, point))
            accumulate(run, total, apply_map(maps[2], point),
                       product(run, total->type, element_at(factors[0], apply_map(maps[0], point)),
                               element_at(factors[1], apply_map(maps[1], point))));
    }
    give(run, total);
}

static void outer_product(Run *run) {
    const Data *lhs = take(run), *rhs = take(run);
    bool has_total = operands_left(run) > 0;
    Data *total = has_total ? copy_of(take(run)) : new_result(run);
    FOR_EACH_POINT(point, total->shape) {
        if (!is_on(machine.mask, point))
            continue;
        Value term = product(run, total->type, element_at(lhs, dims_part(point, 0, 1)),
                             element_at(rhs, dims_part(point, 1, point.count)));
        if (has_total)
            accumulate(run, total, point, term);
        else
            set_element(total, point, term);
    }
    give(run, total);
}

// Each lane has the total up to itself, or up to the one before it, from the initial value on.
static void scan(Run *run) {
    const Data *source = take(run);
    Data *total = copy_of(take(run)), *result = copy_of(source);
    Dims along = {1, {number_attr(run, "reduction_dim")}};
    bool is_inclusive = number_attr(run, "inclusive") != 0;
    FOR_EACH_POINT(point, source->shape) {
        Dims rest = dims_without(point, along), term = point;
        term.at[along.at[0]] -= !is_inclusive;
        if (point.at[along.at[0]] > 0)
            accumulate(run, total, rest, element_at(source, term));
        else if (is_inclusive)
            set_element(total, rest, element_at(source, point));
        set_element(result, point, element_at(total, rest));
    }
    give(run, result);
    give(run, total);
}

const Semantics vector_reduction_ops[] = {
    {" vector.reduction ", reduction},
    {" vector.multi_reduction ", multi_reduction},
    {" vector.scan ", scan},
    {" vector.contract ", contract},
    {" vector.outerproduct ", outer_product},
    {0},
};
