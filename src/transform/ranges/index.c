// The index dialect's ops may run with an index of 32 bits or of 64. A range holds what the value
// is with 64, and, once it is truncated, what it is with 32.
#include "dialect/index/ops.h"
#include "transform/ranges/methods.h"

enum { NARROW_INDEX_WIDTH = 32 };

static IntRange narrow(IntRange a) {
    return range_resize(a, NARROW_INDEX_WIDTH, true);
}

static IntRange for_both_widths(IntRange if_wide, IntRange if_narrow) {
    IntRange truncated = narrow(if_wide);
    if (range_equal(range_join(truncated, if_narrow), truncated))
        return if_wide;
    return range_join(if_wide, range_resize(if_narrow, INDEX_WIDTH, true));
}

static bool infer_binary(PlOp *op UNUSED, PlValue *value UNUSED, const IntRange *operands,
                         IntRange *range, void *function) {
    IntRange a = operands[LHS], b = operands[RHS];
    *range = for_both_widths(apply_range_function(function, a, b, 0),
                             apply_range_function(function, narrow(a), narrow(b), 0));
    return true;
}

RANGES(cast) {
    bool is_signed = op_is(op, &index_casts);
    *range = range_resize(operands[0], range->width, is_signed);
    if (value->type->kind != TYPE_INDEX)
        *range = range_join(*range, range_resize(narrow(operands[0]), range->width, is_signed));
    return true;
}

RANGES(compare) {
    IntPredicate predicate = (IntPredicate)attr_enum_value(op_property(op, INDEX_CMP_PREDICATE));
    IntRange a = operands[LHS], b = operands[RHS];
    *range = range_join(range_of_comparison(predicate, a, b),
                        range_of_comparison(predicate, narrow(a), narrow(b)));
    return true;
}

RANGES(width_of_index) {
    *range = range_of_unsigned(INDEX_WIDTH, NARROW_INDEX_WIDTH, INDEX_WIDTH);
    return true;
}

#define PLAIN(function) BINARY_RANGES(infer_binary, .plain = function)
#define WRAPPING(function) BINARY_RANGES(infer_binary, .wrapping = function)

const Attachment index_ranges[] = {
    {&index_add, WRAPPING(range_add)},
    {&index_sub, WRAPPING(range_sub)},
    {&index_mul, WRAPPING(range_mul)},
    {&index_shl, WRAPPING(range_shift_left)},
    {&index_shru, PLAIN(range_shift_right_unsigned)},
    {&index_shrs, PLAIN(range_shift_right_signed)},
    {&index_divu, PLAIN(range_div_unsigned)},
    {&index_divs, PLAIN(range_div_signed)},
    {&index_ceildivu, PLAIN(range_ceil_div_unsigned)},
    {&index_ceildivs, PLAIN(range_ceil_div_signed)},
    {&index_floordivs, PLAIN(range_floor_div_signed)},
    {&index_remu, PLAIN(range_rem_unsigned)},
    {&index_rems, PLAIN(range_rem_signed)},
    {&index_and, PLAIN(range_and)},
    {&index_or, PLAIN(range_or)},
    {&index_xor, PLAIN(range_xor)},
    {&index_mins, PLAIN(range_smin)},
    {&index_maxs, PLAIN(range_smax)},
    {&index_minu, PLAIN(range_umin)},
    {&index_maxu, PLAIN(range_umax)},
    {&index_casts, &cast},
    {&index_castu, &cast},
    {&index_cmp, &compare},
    {&index_sizeof, &width_of_index},
    {0},
};
