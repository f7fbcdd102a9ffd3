// The counters of loops. What a loop carries follows from its flows.
#include "dialect/scf/ops.h"
#include "transform/ranges/methods.h"

// In a loop that never runs, the counter is said to hold its lower bound.
IntRange range_of_counter(IntRange lower, IntRange upper, IntRange step, bool is_signed) {
    if (is_signed ? step.signed_max <= 0 : step.unsigned_max == 0)
        return range_full(lower.width);
    if (range_is_less(lower, upper, is_signed).unsigned_max == 0)
        return lower;
    uint64_t first = is_signed ? (uint64_t)lower.signed_min : lower.unsigned_min;
    uint64_t reach = (is_signed ? (uint64_t)upper.signed_max : upper.unsigned_max) - 1 - first;
    if (range_is_constant(lower) && range_is_constant(step))
        reach -= reach % step.unsigned_min;
    return is_signed ? range_of_signed(lower.width, lower.signed_min, (int64_t)(first + reach))
                     : range_of_unsigned(lower.width, first, first + reach);
}

static bool is_counter(PlValue *value, uint32_t count) {
    return !value_op(value) && value->index < count;
}

RANGES(for_counter) {
    if (!is_counter(value, 1))
        return false;
    *range = range_of_counter(operands[SCF_FOR_LOWER], operands[SCF_FOR_UPPER],
                              operands[SCF_FOR_STEP], !op_property(op, SCF_FOR_IS_UNSIGNED));
    return true;
}

// One of the bounds or steps of an scf.parallel or an scf.forall.
static IntRange bound_of(PlOp *op, const IntRange *operands, uint32_t group, uint32_t loop) {
    const IntRange *dynamic = operands + op_group_range(op, group).start;
    if (op_is(op, &scf_parallel))
        return dynamic[loop];
    Ints statics = attr_ints(op_property(op, group));
    if (statics.items[loop] == DYNAMIC)
        return dynamic[ints_count(list_take(statics, loop), DYNAMIC)];
    return range_of_signed(INDEX_WIDTH, statics.items[loop], statics.items[loop]);
}

RANGES(nest_counter) {
    uint32_t loop_count = op_is(op, &scf_parallel) ? op_group_range(op, SCF_STEPS).count
                                                   : attr_ints(op_property(op, SCF_STEPS)).count;
    if (!is_counter(value, loop_count))
        return false;
    *range = range_of_counter(bound_of(op, operands, SCF_LOWERS, value->index),
                              bound_of(op, operands, SCF_UPPERS, value->index),
                              bound_of(op, operands, SCF_STEPS, value->index), true);
    return true;
}

const Attachment scf_ranges[] = {
    {&scf_for, &for_counter},
    {&scf_parallel, &nest_counter},
    {&scf_forall, &nest_counter},
    {0},
};
