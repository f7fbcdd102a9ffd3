// The llvm dialect's arithmetic, its vectors, and reads of constant globals. Where a flag such as
// `nsw` would make a result poison, the plain result stands for it.
#include "dialect/arith/ops.h"
#include "dialect/llvm/ops.h"
#include "dialect/math/evaluate.h"
#include "dialect/math/ops.h"
#include "ir/linkage.h"
#include "transform/evaluate/methods.h"

// Integers

// LLVM's signed remainder is undefined where its quotient is.
static bool signed_remainder(Int a, Int b, Int *remainder) {
    return int_div_signed(a, b, remainder) && int_rem_signed(a, b, remainder);
}

static bool shift(PlOp *op, const Number *in, Number *out) {
    Int value = in[LHS].integer;
    uint64_t count = int_limited(in[RHS].integer, value.width);
    out->integer = op_is(op, &llvm_shl)    ? int_shift_left(value, count)
                   : op_is(op, &llvm_lshr) ? int_shift_right_unsigned(value, count)
                                           : int_shift_right_signed(value, count);
    return count < value.width;
}

static bool funnel_shift(PlOp *op, const Number *in, Number *out) {
    uint32_t width = in->integer.width;
    Int count;
    if (!int_rem_unsigned(in[2].integer, int_from_unsigned(width, width), &count))
        return false;
    uint64_t left = int_to_unsigned(count);
    left = op_is(op, &llvm_intr_fshl) ? left : width - left;
    out->integer = int_or(int_shift_left(in[0].integer, left),
                          int_shift_right_unsigned(in[1].integer, width - left));
    return true;
}

// Reverses the order of the bytes, or of the bits.
static bool reverse(PlOp *op, const Number *in, Number *out) {
    uint32_t width = in->integer.width, unit = op_is(op, &llvm_intr_bswap) ? 8 : 1;
    uint64_t *words = SCRATCH(uint64_t, words_for_width(width) + 1);
    if (width % unit != 0)
        return false;
    for (uint32_t bit = 0; bit < width; bit++) {
        uint32_t to = width - unit - bit / unit * unit + bit % unit;
        words[to / WORD_BITS] |= (uint64_t)int_bit(in->integer, bit) << (to % WORD_BITS);
    }
    out->integer = int_from_words(width, words, words_for_width(width));
    return true;
}

static Int signed_limit(Int toward) {
    return int_is_negative(toward) ? int_min_signed(toward.width) : int_max_signed(toward.width);
}

static Int add_saturating_signed(Int a, Int b) {
    Int sum;
    return int_checked_add_signed(a, b, &sum) ? sum : signed_limit(a);
}

static Int sub_saturating_signed(Int a, Int b) {
    Int difference;
    return int_checked_sub_signed(a, b, &difference) ? difference : signed_limit(a);
}

static Int add_saturating_unsigned(Int a, Int b) {
    return int_add(a, int_umin(b, int_not(a)));
}

static Int sub_saturating_unsigned(Int a, Int b) {
    return int_sub(a, int_umin(a, b));
}

static bool compare_integers(PlOp *op, const Number *in, Number *out) {
    out->integer =
        int_from_bool(int_predicate_holds(cmpi_predicate(op), in[LHS].integer, in[RHS].integer));
    return true;
}

static bool choose(PlOp *op UNUSED, const Number *in, Number *out) {
    *out = in[int_is_zero(in[SELECT_CONDITION].integer) ? SELECT_FALSE : SELECT_TRUE];
    return true;
}

static bool keep(PlOp *op UNUSED, const Number *in, Number *out) {
    *out = *in;
    return true;
}

// Casts

static bool resize(PlOp *op, const Number *in, Number *out) {
    out->integer = int_resize(in->integer, result_element_type(op)->width, op_is(op, &llvm_sext));
    return true;
}

static bool integer_to_float(PlOp *op, const Number *in, Number *out) {
    return float_from_int(in->integer, op_is(op, &llvm_sitofp), result_element_type(op)->format,
                          ROUND_NEAREST_EVEN, &out->real) != FLOAT_NO_VALUE;
}

static bool float_to_integer(PlOp *op, const Number *in, Number *out) {
    return float_to_int(in->real, result_element_type(op)->width, op_is(op, &llvm_fptosi),
                        ROUND_TOWARD_ZERO, &out->integer) != FLOAT_INVALID;
}

// A cast that regroups the bits would depend on the target's byte order.
EVALUATION(reinterpret) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    Array array;
    if (!type_is_number(type_element_or_self(to)) || !list_equal(from->shape, to->shape) ||
        type_element_or_self(from)->width != type_element_or_self(to)->width)
        return run_folds(run, op);
    if (!run_array(run, 0, &array))
        return false;
    array.element = type_element_or_self(to);
    return run_give_array(run, 0, &array);
}

// Floats

static bool float_remainder(PlOp *op UNUSED, const Number *in, Number *out) {
    return float_rem(in[LHS].real, in[RHS].real, &out->real);
}

static bool round_to_integral(PlOp *op, const Number *in, Number *out) {
    Rounding rounding = op_is(op, &llvm_intr_ceil)    ? ROUND_UPWARD
                        : op_is(op, &llvm_intr_floor) ? ROUND_DOWNWARD
                        : op_is(op, &llvm_intr_trunc) ? ROUND_TOWARD_ZERO
                        : op_is(op, &llvm_intr_round) ? ROUND_NEAREST_AWAY
                                                      : ROUND_NEAREST_EVEN;
    return float_round_to_integral(in->real, rounding, &out->real);
}

// The intrinsics that call the C library, each with the math op that does.
// clang-format off
#define LIBRARY_INTRINSICS(X)                                                                  \
    X(acos, acos) X(asin, asin) X(atan, atan) X(atan2, atan2) X(cos, cos) X(cosh, cosh)        \
    X(exp, exp) X(exp2, exp2) X(log, log) X(log10, log10) X(log2, log2) X(pow, powf)           \
    X(sin, sin) X(sinh, sinh) X(sqrt, sqrt) X(tan, tan) X(tanh, tanh)
// clang-format on

#define DEFINE_LIBRARY_CALL(intrinsic, math_op)                                    \
    static bool call_##intrinsic(PlOp *op UNUSED, const Number *in, Number *out) { \
        return apply_library_function(&math_##math_op, in, out);                   \
    }
LIBRARY_INTRINSICS(DEFINE_LIBRARY_CALL)

// Vectors

EVALUATION(extract_lane) {
    Ints position;
    return run_ints(run, operands_from(op, 1), &position) && give_at_position(run, position);
}

EVALUATION(insert_lane) {
    enum { VECTOR, VALUE, POSITION };
    Ints position;
    return run_ints(run, operands_from(op, POSITION), &position) &&
           put_at_position(run, VALUE, VECTOR, position);
}

// Constant globals. A pointer into one is a row of the numbers from there to its end.

static PlOp *constant_global_at(PlRun *run, const Datum *pointer) {
    bool is_symbol = pointer->kind == DATUM_CONSTANT && attr_is(pointer->constant, ATTR_SYMBOL_REF);
    PlOp *global = is_symbol ? symbol_resolve(run->op, pointer->constant) : NULL;
    bool is_constant = op_is(global, &llvm_global) && op_property(global, LLVM_GLOBAL_CONSTANT) &&
                       op_property(global, LLVM_GLOBAL_VALUE) &&
                       !op_property(global, LLVM_GLOBAL_EXTERNALLY_INITIALIZED) &&
                       !symbol_may_be_replaced(global);
    return is_constant ? global : NULL;
}

// How many numbers of this type make up another, which is one or arrays of them; or DYNAMIC.
static int64_t count_numbers(PlType *type, PlType *number) {
    int64_t count = 1;
    for (; type_is_kind(type, &llvm_array_kind); type = llvm_member_type(type, 0)) {
        if (!checked_mul(count, llvm_member_count(type), &count))
            return DYNAMIC;
    }
    return type == number ? count : DYNAMIC;
}

static bool read_pointer(PlRun *run, Array *row) {
    const Datum *pointer = &run->operands[0];
    if (pointer->kind == DATUM_ARRAY) {
        *row = pointer->array;
        return true;
    }
    PlOp *global = constant_global_at(run, pointer);
    PlAttr *value = global ? op_property(global, LLVM_GLOBAL_VALUE) : NULL;
    if (!value || !value->type || !type_is_number(type_element_or_self(value->type)))
        return run_give_up(run, "needs the address of a constant global of numbers");
    Datum datum = run_read_constant(run, value, value->type, NULL);
    Array whole;
    if (!run_as_array(run, &datum, value->type, &whole))
        return false;
    int64_t count = array_count(&whole);
    if (count == DYNAMIC || count_numbers(llvm_symbol_type(global), whole.element) != count)
        return run_give_up(run, "needs the address of a constant global of numbers");
    return array_reshape(run, &whole, INTS(count), row);
}

EVALUATION(step_pointer) {
    Array row;
    if (!read_pointer(run, &row))
        return false;
    PlType *type = op_property(op, LLVM_GEP_ELEMENT)->type_value;
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    int64_t offset = 0;
    for (uint32_t i = 0, operand = 1; i < indices.count; i++) {
        int64_t index = indices.items[i];
        if (i > 0 && !type_is_kind(type, &llvm_array_kind))
            return run_give_up(run, "steps into what is not an array");
        type = i > 0 ? llvm_member_type(type, 0) : type;
        int64_t size = count_numbers(type, row.element);
        if (index == GEP_DYNAMIC && !run_int(run, operand++, &index))
            return false;
        if (size == DYNAMIC || !checked_mul(index, size, &index) ||
            !checked_add(offset, index, &offset))
            return run_give_up(run, "steps over other elements than its global has");
    }
    if (offset < 0 || offset > row.shape.items[0] || !llvm_is_pointer(op_type(op)))
        return run_give_up(run, "steps backward, or out of its global");
    return array_slice(run, &row, INTS(offset), INTS(row.shape.items[0] - offset), NO_INTS, &row) &&
           run_give(run, 0, datum_of_array(row));
}

EVALUATION(load_constant) {
    Array row;
    if (op_property(op, LLVM_VOLATILE) ||
        attr_enum_value(op_property(op, LLVM_ORDERING)) != ORDERING_NONE)
        return run_give_up(run, "is volatile or atomic");
    if (!read_pointer(run, &row))
        return false;
    if (row.element != op_type(op))
        return run_give_up(run, "reads another type than its global has");
    return array_part(run, &row, INTS(0), &row) && run_give_array(run, 0, &row);
}

#define ATTACH_LIBRARY_CALL(intrinsic, math_op) \
    {&llvm_intr_##intrinsic, ARITHMETIC(.general = call_##intrinsic)},

const Attachment llvm_evaluations[] = {
    {&llvm_add, ARITHMETIC(.int_binary = int_add)},
    {&llvm_sub, ARITHMETIC(.int_binary = int_sub)},
    {&llvm_mul, ARITHMETIC(.int_binary = int_mul)},
    {&llvm_udiv, ARITHMETIC(.int_partial = int_div_unsigned)},
    {&llvm_sdiv, ARITHMETIC(.int_partial = int_div_signed)},
    {&llvm_urem, ARITHMETIC(.int_partial = int_rem_unsigned)},
    {&llvm_srem, ARITHMETIC(.int_partial = signed_remainder)},
    {&llvm_and, ARITHMETIC(.int_binary = int_and)},
    {&llvm_or, ARITHMETIC(.int_binary = int_or)},
    {&llvm_xor, ARITHMETIC(.int_binary = int_xor)},
    {&llvm_shl, ARITHMETIC(.general = shift)},
    {&llvm_lshr, ARITHMETIC(.general = shift)},
    {&llvm_ashr, ARITHMETIC(.general = shift)},
    {&llvm_icmp, ARITHMETIC(.general = compare_integers)},
    {&llvm_select, ARITHMETIC(.general = choose)},
    {&llvm_freeze, ARITHMETIC(.general = keep)},
    {&llvm_intr_expect, ARITHMETIC(.general = keep)},
    {&llvm_intr_abs, ARITHMETIC(.int_unary = int_abs)},
    {&llvm_intr_ctlz, ARITHMETIC(.int_unary = count_leading_zeros)},
    {&llvm_intr_cttz, ARITHMETIC(.int_unary = count_trailing_zeros)},
    {&llvm_intr_ctpop, ARITHMETIC(.int_unary = count_ones)},
    {&llvm_intr_smax, ARITHMETIC(.int_binary = int_smax)},
    {&llvm_intr_smin, ARITHMETIC(.int_binary = int_smin)},
    {&llvm_intr_umax, ARITHMETIC(.int_binary = int_umax)},
    {&llvm_intr_umin, ARITHMETIC(.int_binary = int_umin)},
    {&llvm_intr_sadd_sat, ARITHMETIC(.int_binary = add_saturating_signed)},
    {&llvm_intr_ssub_sat, ARITHMETIC(.int_binary = sub_saturating_signed)},
    {&llvm_intr_uadd_sat, ARITHMETIC(.int_binary = add_saturating_unsigned)},
    {&llvm_intr_usub_sat, ARITHMETIC(.int_binary = sub_saturating_unsigned)},
    {&llvm_intr_fshl, ARITHMETIC(.general = funnel_shift)},
    {&llvm_intr_fshr, ARITHMETIC(.general = funnel_shift)},
    {&llvm_intr_bswap, ARITHMETIC(.general = reverse)},
    {&llvm_intr_bitreverse, ARITHMETIC(.general = reverse)},

    {&llvm_trunc, ARITHMETIC(.general = resize)},
    {&llvm_zext, ARITHMETIC(.general = resize)},
    {&llvm_sext, ARITHMETIC(.general = resize)},
    {&llvm_fptrunc, ARITHMETIC(.general = convert_float)},
    {&llvm_fpext, ARITHMETIC(.general = convert_float)},
    {&llvm_sitofp, ARITHMETIC(.general = integer_to_float)},
    {&llvm_uitofp, ARITHMETIC(.general = integer_to_float)},
    {&llvm_fptosi, ARITHMETIC(.general = float_to_integer)},
    {&llvm_fptoui, ARITHMETIC(.general = float_to_integer)},
    {&llvm_bitcast, &reinterpret},

    {&llvm_fneg, ARITHMETIC(.float_unary = float_neg)},
    {&llvm_fadd, ARITHMETIC(.float_rounded = float_add)},
    {&llvm_fsub, ARITHMETIC(.float_rounded = float_sub)},
    {&llvm_fmul, ARITHMETIC(.float_rounded = float_mul)},
    {&llvm_fdiv, ARITHMETIC(.float_rounded = float_div)},
    {&llvm_frem, ARITHMETIC(.general = float_remainder)},
    {&llvm_fcmp, ARITHMETIC(.general = compare_floats)},
    {&llvm_intr_fabs, ARITHMETIC(.float_unary = float_abs)},
    {&llvm_intr_copysign, ARITHMETIC(.float_binary = float_copy_sign)},
    {&llvm_intr_maximum, ARITHMETIC(.float_binary = float_maximum)},
    {&llvm_intr_minimum, ARITHMETIC(.float_binary = float_minimum)},
    {&llvm_intr_maxnum, ARITHMETIC(.float_binary = float_maxnum)},
    {&llvm_intr_minnum, ARITHMETIC(.float_binary = float_minnum)},
    {&llvm_intr_fma, ARITHMETIC(.general = fused_multiply_add)},
    {&llvm_intr_powi, ARITHMETIC(.general = float_to_integer_power)},
    {&llvm_intr_ceil, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_floor, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_trunc, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_round, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_roundeven, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_rint, ARITHMETIC(.general = round_to_integral)},
    {&llvm_intr_nearbyint, ARITHMETIC(.general = round_to_integral)},
    LIBRARY_INTRINSICS(ATTACH_LIBRARY_CALL)

        {&llvm_extractelement, &extract_lane},
    {&llvm_insertelement, &insert_lane},
    {&llvm_getelementptr, &step_pointer},
    {&llvm_load, &load_constant},
    {0},
};
