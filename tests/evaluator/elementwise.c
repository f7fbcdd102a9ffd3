// Runs the meaning of a scalar op on each lane.
#include <math.h>

#include "machine.h"

Value settled(Value value) {
    if (machine.is_specifying && is_loose(value))
        value.is_poison = true;
    value.has_either_sign = value.may_be_nan = value.is_approximate = value.is_address = false;
    return value;
}

static bool is_finite(Value value) {
    if (value.type.is_complex)
        return is_finite(real_part(value)) && is_finite(imaginary_part(value));
    return !value.type.format || isfinite(as_double(value));
}

// An op that may be reordered or approximated is only pinned down where all is exact, unless it is
// a function that is approximate in any case.
static bool is_left_open(const Step *step, int operand_count) {
    int64_t licences = step->flags->fastmath &
                       (REASSOC | ARCP | CONTRACT | (step->meaning->is_approximate ? 0 : AFN));
    for (int i = 0; (step->flags->fastmath & (REASSOC | ARCP | AFN)) && i < operand_count; i++) {
        if (!is_finite(step->in[i]))
            return true;
    }
    return step->has_rounded && (machine.may_reorder || step->flags->has_rounding_mode || licences);
}

// Two addresses can be told apart, a select hands on what it is given, and an approximate function
// of an approximate number is taken to be close.
static bool bears_loose_operand(const Step *step, int index) {
    if (!is_loose(step->in[index]))
        return true;
    if (is_among("arith.cmpi", step->meaning->names))
        return step->in[0].is_address && step->in[1].is_address && step->flags->predicate <= 1;
    if (is_among("arith.select", step->meaning->names))
        return index > 0;
    return step->meaning->is_approximate && (step->flags->fastmath & AFN) &&
           !step->in[index].has_either_sign;
}

static void run_step(Step *step, int operand_count) {
    for (int i = 0; i < operand_count; i++) {
        if (!bears_loose_operand(step, i))
            step->in[i] = settled(step->in[i]);
    }
    take_step(step, operand_count);
    require(!step->is_undefined, "the result is not defined");
    for (int i = 0; i < MOST_RESULTS; i++) {
        step->out[i].is_approximate |= step->meaning->is_approximate && step->has_rounded;
        step->out[i].is_poison |= machine.is_specifying && is_left_open(step, operand_count);
    }
}

Value compute_with(const char *name, Flags flags, Type result, Value a, Value b) {
    Step step = {meaning_of(name), &flags, {a, b}, {{result}}};
    if (!step.meaning)
        stop(UNKNOWN, "an unknown kind");
    run_step(&step, 2);
    return step.out[0];
}

Value compute(const char *name, Type result, Value a, Value b) {
    return compute_with(name, (Flags){0}, result, a, b);
}

static bool selects_whole(const Run *run) {
    return (is_op(run, "arith.select") || is_op(run, "llvm.select")) &&
           !pl_type_element(pl_value_type(pl_op_operand(run->op, 0)));
}

static void select_whole(Run *run) {
    Value condition = settled(take_value(run));
    Data *chosen = take_rest(run).items[condition.bits ? 0 : 1];
    if (condition.is_poison)
        chosen = chosen->kind == ARRAY && !is_tensor_type(result_type(run))
                     ? new_result(run)
                     : view_of(&(Data){POISON});
    give(run, chosen);
}

// Only equality has a meaning here.
static void compare_pointers(Run *run, Flags flags) {
    const Data *a = take_any(run), *b = take_any(run);
    if (flags.predicate > 1 || b->kind != POINTER ||
        (a->buffer != b->buffer && (a->base || b->base)))
        stop(UNKNOWN, "pointers are ordered");
    bool are_equal = a->buffer == b->buffer && a->base == b->base;
    give(run, new_scalar((Value){{1}, are_equal != flags.predicate}));
}

static void bitcast_memref(Run *run) {
    if (!is_op(run, "arith.bitcast"))
        stop(UNKNOWN, "an operand is a memref");
    Data *view = view_of(take(run));
    view->type = scalar_type(result_type(run));
    give(run, view);
}

void run_elementwise(Run *run, const Meaning *meaning) {
    Flags flags = flags_of(run->op);
    if (selects_whole(run)) {
        select_whole(run);
        return;
    }
    if (is_op(run, "llvm.icmp") && data_of(pl_op_operand(run->op, 0))->kind == POINTER) {
        compare_pointers(run, flags);
        return;
    }
    if (is_memref_type(result_type(run))) {
        bitcast_memref(run);
        return;
    }
    Datas in = new_datas(operands_left(run)), out = new_datas((int)pl_op_result_count(run->op));
    for (int i = 0; i < in.count; i++) {
        in.items[i] = take(run);
        require(dims_equal(in.items[i]->shape, in.items[0]->shape), "the shapes differ");
    }
    for (int i = 0; i < out.count; i++)
        out.items[i] = new_array(scalar_type(pl_value_type(pl_op_result(run->op, (size_t)i))),
                                 in.items[0]->shape);
    for (int64_t lane = 0, count = element_count(in.items[0]->shape); lane < count; lane++) {
        Step step = {meaning, &flags};
        for (int i = 0; i < in.count; i++)
            step.in[i] = in.items[i]->lanes[lane];
        for (int i = 0; i < out.count; i++)
            step.out[i].type = out.items[i]->type;
        count_step();
        run_step(&step, in.count);
        for (int i = 0; i < out.count; i++)
            out.items[i]->lanes[lane] = step.out[i];
    }
    give_all(run, out);
}
