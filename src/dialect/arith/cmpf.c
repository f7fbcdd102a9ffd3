// Float comparison.
#include "dialect/arith/family.h"

// A predicate is the set of the orders for which it holds.
enum {
    LESS = 1 << FLOAT_LESS,
    EQUAL = 1 << FLOAT_EQUAL,
    GREATER = 1 << FLOAT_GREATER,
    UNORDERED = 1 << FLOAT_UNORDERED,
    ORDERED = LESS | EQUAL | GREATER,
};

static const uint8_t orders_of[] = {
    [CMPF_FALSE] = 0,
    [CMPF_OEQ] = EQUAL,
    [CMPF_OGT] = GREATER,
    [CMPF_OGE] = GREATER | EQUAL,
    [CMPF_OLT] = LESS,
    [CMPF_OLE] = LESS | EQUAL,
    [CMPF_ONE] = LESS | GREATER,
    [CMPF_ORD] = ORDERED,
    [CMPF_UEQ] = UNORDERED | EQUAL,
    [CMPF_UGT] = UNORDERED | GREATER,
    [CMPF_UGE] = UNORDERED | GREATER | EQUAL,
    [CMPF_ULT] = UNORDERED | LESS,
    [CMPF_ULE] = UNORDERED | LESS | EQUAL,
    [CMPF_UNE] = UNORDERED | LESS | GREATER,
    [CMPF_UNO] = UNORDERED,
    [CMPF_TRUE] = UNORDERED | ORDERED,
};

bool float_predicate_holds(FloatPredicate predicate, Float lhs, Float rhs) {
    return orders_of[predicate] & 1 << float_compare(lhs, rhs);
}

PlValue *build_cmpf(PlBuilder *builder, FloatPredicate predicate, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, arith_cmpf, .operands = VALUES(lhs, rhs),
                       .properties = ATTRS(attr_enum(&arith_float_predicate, predicate)));
}

static bool is_nan(PlAttr *constant) {
    return attr_is(constant, ATTR_FLOAT) && float_is_nan(constant->real);
}

// Two scalar constants decide it, and so does one NaN.
FOLD(compare_known_floats) {
    PlAttr *lhs = fold_constant(fold, LHS);
    PlAttr *rhs = fold_constant(fold, RHS);
    if (is_nan(lhs) || is_nan(rhs))
        return mixed_attr(attr_bool(orders_of[cmpf_predicate(op)] & UNORDERED));
    if (!attr_is(lhs, ATTR_FLOAT) || !attr_is(rhs, ATTR_FLOAT))
        return NULL;
    return mixed_attr(attr_bool(float_predicate_holds(cmpf_predicate(op), lhs->real, rhs->real)));
}

// The comparison of an integer, converted to a float, with a constant.
typedef struct Comparison {
    PlValue *integer;
    bool is_signed;
    Float bound;
    uint32_t orders;
} Comparison;

static bool replace_with_truth(PlBuilder *builder, PlOp *op, bool truth) {
    op_replace_with(op, build_constant(builder, attr_bool(truth)));
    return true;
}

// The float of the least or the greatest integer. False if the format overflows to no infinity, and
// so does not keep the integers in order.
static bool convert_extreme(const Comparison *comparison, bool is_greatest, Float *extreme) {
    uint32_t width = comparison->integer->type->width;
    FloatFormat format = comparison->bound.format;
    Int least = comparison->is_signed ? int_min_signed(width) : int_zero(width);
    FloatStatus status = float_from_int(is_greatest ? int_not(least) : least, comparison->is_signed,
                                        format, ROUND_NEAREST_EVEN, extreme);
    return status <= FLOAT_INEXACT || float_is_infinity(*extreme);
}

// Whether some integer may be rounded to the bound, or past it, without being equal to it.
static bool rounding_may_matter(const Comparison *comparison, Float least, Float greatest) {
    if (float_is_infinity(comparison->bound))
        return float_is_infinity(least) || float_is_infinity(greatest);
    uint32_t width = comparison->integer->type->width;
    uint32_t precision = float_format_precision(comparison->bound.format);
    if (width <= precision)
        return false;
    uint32_t value_bits = comparison->is_signed ? width - 1 : width;
    Int magnitude;
    return float_to_int(float_abs(comparison->bound), value_bits + 1, false, ROUND_TOWARD_ZERO,
                        &magnitude) != FLOAT_INVALID &&
           int_unsigned_bits(magnitude) > precision;
}

// The bound lies among the integers. One with a fraction is cut toward zero, and the integer that
// it is cut to then counts as less than a positive bound, and as greater than a negative one.
static bool compare_as_integers(PlBuilder *builder, PlOp *op, const Comparison *comparison) {
    static const IntPredicate predicates[][2] = {
        [EQUAL] = {CMPI_EQ, CMPI_EQ},     [LESS | GREATER] = {CMPI_NE, CMPI_NE},
        [LESS] = {CMPI_ULT, CMPI_SLT},    [LESS | EQUAL] = {CMPI_ULE, CMPI_SLE},
        [GREATER] = {CMPI_UGT, CMPI_SGT}, [GREATER | EQUAL] = {CMPI_UGE, CMPI_SGE},
    };
    PlType *type = comparison->integer->type;
    Int whole;
    FloatStatus status = float_to_int(comparison->bound, type->width, comparison->is_signed,
                                      ROUND_TOWARD_ZERO, &whole);
    if (status == FLOAT_INVALID)
        return false;
    uint32_t orders = comparison->orders;
    if (status != FLOAT_EXACT && !float_is_zero(comparison->bound)) {
        uint32_t order_of_whole = float_is_negative(comparison->bound) ? GREATER : LESS;
        orders = orders & order_of_whole ? orders | EQUAL : orders & ~(uint32_t)EQUAL;
    }
    if (orders == 0 || orders == ORDERED)
        return replace_with_truth(builder, op, orders == ORDERED);
    PlValue *bound = build_constant(builder, attr_integer(type, whole));
    IntPredicate predicate = predicates[orders][comparison->is_signed];
    op_replace_with(op, build_cmpi(builder, predicate, comparison->integer, bound));
    return true;
}

// sitofp(x) or uitofp(x) against a constant is x against an integer, or is known, unless the
// rounding of x could change the answer.
PATTERN(compare_converted_integer) {
    PlAttr *bound = value_constant(op_operand(op, RHS));
    PlOp *conversion = value_op(op_operand(op, LHS));
    bool is_signed = op_is(conversion, &arith_sitofp);
    if ((!is_signed && !op_is(conversion, &arith_uitofp)) || !attr_is(bound, ATTR_FLOAT) ||
        float_is_nan(bound->real) || float_layouts[bound->real.format].is_exponent_only)
        return false;
    Comparison comparison = {op_operand(conversion, 0), is_signed, bound->real,
                             orders_of[cmpf_predicate(op)] & ORDERED};
    Float least;
    Float greatest;
    if (!convert_extreme(&comparison, false, &least) ||
        !convert_extreme(&comparison, true, &greatest) ||
        rounding_may_matter(&comparison, least, greatest))
        return false;
    if (comparison.orders == 0 || comparison.orders == ORDERED)
        return replace_with_truth(builder, op, comparison.orders == ORDERED);
    if (float_compare(greatest, comparison.bound) == FLOAT_LESS)
        return replace_with_truth(builder, op, comparison.orders & LESS);
    if (float_compare(least, comparison.bound) == FLOAT_GREATER)
        return replace_with_truth(builder, op, comparison.orders & GREATER);
    return compare_as_integers(builder, op, &comparison);
}

const PlOpDef arith_cmpf = {
    .name = "arith.cmpf",
    .summary = "Compares two floats.",
    .signature = "(lhs: T, rhs: T) -> (result: bool_like(T)) "
                 "{predicate: arith.cmpf_predicate, " FASTMATH_PROPERTY "} where T: like<float>",
    .format = "$predicate `,` $lhs `,` $rhs " FASTMATH_FORMAT "attr-dict `:` type($lhs)",
    .traits = ARITH_TRAITS,
    .folds = FOLDS(&compare_known_floats),
    .patterns = PATTERNS(&compare_converted_integer),
};
