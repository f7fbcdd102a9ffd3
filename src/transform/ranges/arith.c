#include "transform/ranges/methods.h"

_Static_assert((int)OVERFLOW_NSW == RANGE_NO_SIGNED_WRAP &&
                   (int)OVERFLOW_NUW == RANGE_NO_UNSIGNED_WRAP,
               "the flags are passed on as they are");

static bool infer_binary(PlOp *op, PlValue *value UNUSED, const IntRange *operands, IntRange *range,
                         void *user_data) {
    const RangeFunction *function = user_data;
    uint64_t flags = function->wrapping ? attr_enum_value(op_property(op, ARITH_OVERFLOW)) : 0;
    *range = apply_range_function(function, operands[LHS], operands[RHS], (uint32_t)flags);
    return true;
}

RANGES(resize) {
    bool is_signed = op_is(op, &arith_extsi) || op_is(op, &arith_index_cast);
    *range = range_resize(operands[0], range->width, is_signed);
    return true;
}

IntRange range_of_comparison(IntPredicate predicate, IntRange a, IntRange b) {
    switch (predicate) {
    case CMPI_EQ:
        return range_is_equal(a, b);
    case CMPI_SLT:
    case CMPI_ULT:
        return range_is_less(a, b, predicate == CMPI_SLT);
    case CMPI_SGT:
    case CMPI_UGT:
        return range_is_less(b, a, predicate == CMPI_SGT);
    default:
        return range_not(range_of_comparison(int_predicate_inverse(predicate), a, b));
    }
}

RANGES(compare) {
    *range = range_of_comparison(cmpi_predicate(op), operands[LHS], operands[RHS]);
    return true;
}

RANGES(choose) {
    IntRange condition = operands[SELECT_CONDITION];
    if (range_is_constant(condition))
        *range = operands[condition.unsigned_min ? SELECT_TRUE : SELECT_FALSE];
    else
        *range = range_join(operands[SELECT_TRUE], operands[SELECT_FALSE]);
    return true;
}

#define PLAIN(function) BINARY_RANGES(infer_binary, .plain = function)
#define WRAPPING(function) BINARY_RANGES(infer_binary, .wrapping = function)

const Attachment arith_ranges[] = {
    {&arith_addi, WRAPPING(range_add)},
    {&arith_subi, WRAPPING(range_sub)},
    {&arith_muli, WRAPPING(range_mul)},
    {&arith_shli, WRAPPING(range_shift_left)},
    {&arith_shrui, PLAIN(range_shift_right_unsigned)},
    {&arith_shrsi, PLAIN(range_shift_right_signed)},
    {&arith_divui, PLAIN(range_div_unsigned)},
    {&arith_divsi, PLAIN(range_div_signed)},
    {&arith_ceildivui, PLAIN(range_ceil_div_unsigned)},
    {&arith_ceildivsi, PLAIN(range_ceil_div_signed)},
    {&arith_floordivsi, PLAIN(range_floor_div_signed)},
    {&arith_remui, PLAIN(range_rem_unsigned)},
    {&arith_remsi, PLAIN(range_rem_signed)},
    {&arith_andi, PLAIN(range_and)},
    {&arith_ori, PLAIN(range_or)},
    {&arith_xori, PLAIN(range_xor)},
    {&arith_minsi, PLAIN(range_smin)},
    {&arith_maxsi, PLAIN(range_smax)},
    {&arith_minui, PLAIN(range_umin)},
    {&arith_maxui, PLAIN(range_umax)},
    {&arith_extui, &resize},
    {&arith_extsi, &resize},
    {&arith_trunci, &resize},
    {&arith_index_cast, &resize},
    {&arith_index_castui, &resize},
    {&arith_cmpi, &compare},
    {&arith_select, &choose},
    {0},
};
