// --arith-expand: rewrites the arith ops that have no instruction into those that have.
#include "lower/arith_expand.h"

#include "lower/affine_symbols.h"
#include "pass/pass.h"

static bool has_constants(PlType *type) {
    return !type_is_shaped(type) || type_has_static_shape(type) ||
           decline("no constant has a dynamic shape");
}

static bool replace_with_select(PlBuilder *builder, PlOp *op, PlValue *condition, PlValue *if_true,
                                PlValue *if_false) {
    op_replace_with(op, build_select(builder, condition, if_true, if_false));
    return true;
}

// Division

// ceil(a / b) = a == 0 ? 0 : (a - 1) / b + 1
SHARED_PATTERN_WITH(expand_ceildivui, .root = "arith.ceildivui") {
    if (!has_constants(op_type(op)))
        return false;
    PlValue *dividend = op_operand(op, LHS);
    PlValue *zero = build_int_constant(builder, op_type(op), 0);
    PlValue *is_zero = build_cmpi(builder, CMPI_EQ, dividend, zero);
    PlValue *one = build_int_constant(builder, op_type(op), 1);
    PlValue *lessened = build_binary(builder, &arith_subi, dividend, one);
    PlValue *quotient = build_binary(builder, &arith_divui, lessened, op_operand(op, RHS));
    PlValue *raised = build_binary(builder, &arith_addi, quotient, one);
    return replace_with_select(builder, op, is_zero, zero, raised);
}

static PlValue *build_is_inexact(PlBuilder *builder, const PlOp *op, PlValue *quotient) {
    PlValue *product = build_binary(builder, &arith_muli, quotient, op_operand(op, RHS));
    return build_cmpi(builder, CMPI_NE, op_operand(op, LHS), product);
}

static PlValue *build_compare_signs(PlBuilder *builder, const PlOp *op, IntPredicate predicate,
                                    PlValue *zero) {
    PlValue *lhs_is_negative = build_cmpi(builder, CMPI_SLT, op_operand(op, LHS), zero);
    PlValue *rhs_is_negative = build_cmpi(builder, CMPI_SLT, op_operand(op, RHS), zero);
    return build_cmpi(builder, predicate, lhs_is_negative, rhs_is_negative);
}

// ceil(a / b) = a / b, plus 1 if that is inexact and the signs are the same
SHARED_PATTERN_WITH(expand_ceildivsi, .root = "arith.ceildivsi") {
    if (!has_constants(op_type(op)))
        return false;
    PlValue *zero = build_int_constant(builder, op_type(op), 0);
    PlValue *one = build_int_constant(builder, op_type(op), 1);
    PlValue *quotient = BUILD_VALUE(builder, arith_divsi, .operands = op_operands(op));
    PlValue *is_inexact = build_is_inexact(builder, op, quotient);
    PlValue *signs_agree = build_compare_signs(builder, op, CMPI_EQ, zero);
    PlValue *is_too_low = build_binary(builder, &arith_andi, is_inexact, signs_agree);
    PlValue *raised = build_binary(builder, &arith_addi, quotient, one);
    return replace_with_select(builder, op, is_too_low, raised, quotient);
}

// floor(a / b) = a / b, minus 1 if that is inexact and the signs differ
SHARED_PATTERN_WITH(expand_floordivsi, .root = "arith.floordivsi") {
    if (!has_constants(op_type(op)))
        return false;
    PlValue *quotient = BUILD_VALUE(builder, arith_divsi, .operands = op_operands(op));
    PlValue *is_inexact = build_is_inexact(builder, op, quotient);
    PlValue *zero = build_int_constant(builder, op_type(op), 0);
    PlValue *signs_differ = build_compare_signs(builder, op, CMPI_NE, zero);
    PlValue *is_too_high = build_binary(builder, &arith_andi, is_inexact, signs_differ);
    PlValue *minus_one = build_int_constant(builder, op_type(op), -1);
    PlValue *lowered = build_binary(builder, &arith_addi, quotient, minus_one);
    return replace_with_select(builder, op, is_too_high, lowered, quotient);
}

// Minimum and maximum. A pattern's data is the predicate under which the left operand wins.

static bool expand_int_extreme(PlBuilder *builder, PlOp *op, void *predicate) {
    PlValue *lhs = op_operand(op, LHS);
    PlValue *rhs = op_operand(op, RHS);
    PlValue *lhs_wins = build_cmpi(builder, *(const IntPredicate *)predicate, lhs, rhs);
    return replace_with_select(builder, op, lhs_wins, lhs, rhs);
}

// The winner, or the left operand if either is NaN; but the right one if the operand on
// `nan_side` is NaN.
static PlValue *build_float_extreme(PlBuilder *builder, const PlOp *op, FloatPredicate predicate,
                                    uint32_t nan_side) {
    PlValue *lhs = op_operand(op, LHS);
    PlValue *rhs = op_operand(op, RHS);
    PlValue *lhs_wins = build_cmpf(builder, predicate, lhs, rhs);
    PlValue *winner = build_select(builder, lhs_wins, lhs, rhs);
    PlValue *tested = op_operand(op, nan_side);
    PlValue *is_nan = build_cmpf(builder, CMPF_UNO, tested, tested);
    return build_select(builder, is_nan, rhs, winner);
}

static bool expand_number_extreme(PlBuilder *builder, PlOp *op, void *predicate) {
    op_replace_with(op, build_float_extreme(builder, op, *(const FloatPredicate *)predicate, LHS));
    return true;
}

// -0 is less than +0 here, but compares equal to it. Equal operands differ in their sign bit at
// most, which the maximum has if both have it, and the minimum if either has.
static PlValue *order_zeros(PlBuilder *builder, PlOp *op, PlValue *extreme) {
    PlType *element = type_element_or_self(op_type(op));
    PlType *bits = type_integer(element->width);
    PlValue *lhs = build_element_cast(builder, &arith_bitcast, op_operand(op, LHS), bits);
    PlValue *rhs = build_element_cast(builder, &arith_bitcast, op_operand(op, RHS), bits);
    PlValue *merged =
        build_binary(builder, op_is(op, &arith_maximumf) ? &arith_andi : &arith_ori, lhs, rhs);
    PlValue *tied = build_element_cast(builder, &arith_bitcast, merged, element);
    PlValue *is_tie = build_cmpf(builder, CMPF_OEQ, op_operand(op, LHS), op_operand(op, RHS));
    return build_select(builder, is_tie, tied, extreme);
}

static bool expand_float_extreme(PlBuilder *builder, PlOp *op, void *predicate) {
    PlValue *extreme = build_float_extreme(builder, op, *(const FloatPredicate *)predicate, RHS);
    if (!(attr_enum_value(op_property(op, ARITH_FASTMATH)) & FASTMATH_NSZ))
        extreme = order_zeros(builder, op, extreme);
    op_replace_with(op, extreme);
    return true;
}

#define EXTREME(op, function, Predicate, predicate) \
    (&(const PlPattern){.name = "expand_" #op,      \
                        .root = "arith." #op,       \
                        .rewrite = function,        \
                        .user_data = (void *)&(const Predicate){predicate}})

// Scaling casts

static PlAttr *fastmath_of(const PlOp *op) {
    return op_attr(op, "fastmath");
}

PlValue *build_float_resize(PlBuilder *builder, const PlOp *origin, PlValue *value,
                            FloatFormat format) {
    PlType *from = type_element_or_self(value->type);
    PlType *to = type_float(format);
    if (from == to)
        return value;
    bool widens = from->width < to->width;
    PlValue *cast = build_element_cast(builder, widens ? &arith_extf : &arith_truncf, value, to);
    op_set_property(value_op(cast), widens ? ARITH_FASTMATH : TRUNCF_FASTMATH, fastmath_of(origin));
    return cast;
}

// The power of two that the scale stands for, as a value of `type`; or null.
static PlValue *build_scale(PlBuilder *builder, const PlOp *op, PlType *type) {
    enum { EXPONENT_WIDTH = 8, NARROWEST_ROUNDED_SCALE = 16 };
    PlValue *scale = op_operand(op, RHS);
    PlType *from = type_element_or_self(scale->type);
    PlType *to = type_element_or_self(type);
    bool is_supported =
        (from->format == FLOAT_F8E8M0FNU || from->width >= NARROWEST_ROUNDED_SCALE) &&
        to->width > EXPONENT_WIDTH && type_with_element(scale->type, to) == type;
    if (!is_supported) {
        decline("the scale cannot become an f8E8M0FNU and then a value of the wider type");
        return NULL;
    }
    PlValue *exponent = build_float_resize(builder, op, scale, FLOAT_F8E8M0FNU);
    return build_float_resize(builder, op, exponent, to->format);
}

// scaling_extf(x, s) = extf(x) * s
PATTERN_WITH(expand_scaling_extf, .root = "arith.scaling_extf") {
    PlValue *scale = build_scale(builder, op, op_type(op));
    if (!scale)
        return false;
    FloatFormat format = type_element_or_self(op_type(op))->format;
    PlValue *wide = build_float_resize(builder, op, op_operand(op, LHS), format);
    return REPLACE(builder, op, arith_mulf, .operands = VALUES(wide, scale),
                   .properties = ATTRS(fastmath_of(op)));
}

// scaling_truncf(x, s) = truncf(x / s)
PATTERN_WITH(expand_scaling_truncf, .root = "arith.scaling_truncf") {
    PlValue *scale = build_scale(builder, op, op_operand_type(op, LHS));
    if (!scale)
        return false;
    PlValue *scaled =
        BUILD_VALUE(builder, arith_divf, .operands = VALUES(op_operand(op, LHS), scale),
                    .properties = ATTRS(fastmath_of(op)));
    return REPLACE(builder, op, arith_truncf, .operands = VALUES(scaled),
                   .types = TYPES(op_type(op)), .properties = op_properties(op));
}

// Each of these has an op that the pass makes illegal as its root.
static const PlPattern *const expansions[] = {
    &expand_ceildivui,
    &expand_ceildivsi,
    &expand_floordivsi,
    EXTREME(maxsi, expand_int_extreme, IntPredicate, CMPI_SGT),
    EXTREME(maxui, expand_int_extreme, IntPredicate, CMPI_UGT),
    EXTREME(minsi, expand_int_extreme, IntPredicate, CMPI_SLT),
    EXTREME(minui, expand_int_extreme, IntPredicate, CMPI_ULT),
    EXTREME(maximumf, expand_float_extreme, FloatPredicate, CMPF_UGT),
    EXTREME(minimumf, expand_float_extreme, FloatPredicate, CMPF_ULT),
    EXTREME(maxnumf, expand_number_extreme, FloatPredicate, CMPF_UGT),
    EXTREME(minnumf, expand_number_extreme, FloatPredicate, CMPF_ULT),
    &expand_scaling_extf,
    &expand_scaling_truncf,
    NULL,
};

// Formats that an option asks for

// In the order of the pass's options.
static const FormatExpansion *const formats[] = {&bf16_expansion, &f8e8m0_expansion,
                                                 &f4e2m1_expansion};

// How to expand an extf or a truncf, or null if it stays.
static const FormatExpansion *expansion_of(PlOp *op) {
    PlType *narrow = op_is(op, &arith_extf) ? op_operand_type(op, 0) : op_type(op);
    for (uint32_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i]->format == type_element_or_self(narrow)->format)
            return pass_number(conversion_data(), i) ? formats[i] : NULL;
    }
    return NULL;
}

static PlLegality cast_legality(PlConversion *conversion UNUSED, PlOp *op, void *user_data UNUSED) {
    return expansion_of(op) ? PL_ILLEGAL : PL_LEGAL;
}

PATTERN_WITH(expand_extf, .root = "arith.extf") {
    if (!has_constants(op_type(op)))
        return false;
    op_replace_with(op, expansion_of(op)->extend(builder, op, op_operand(op, 0)));
    return true;
}

PATTERN_WITH(expand_truncf, .root = "arith.truncf") {
    if (op_property(op, TRUNCF_ROUNDING))
        return decline("only the default rounding is expanded");
    PlValue *result = has_constants(op_type(op))
                          ? expansion_of(op)->truncate(builder, op, op_operand(op, 0))
                          : NULL;
    if (result)
        op_replace_with(op, result);
    return result != NULL;
}

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    PlConversion *conversion = conversion_create((void *)pass);
    conversion_mark(conversion, "arith", PL_LEGAL);
    conversion_mark(conversion, "vector", PL_LEGAL);
    for (const PlPattern *const *pattern = expansions; *pattern; pattern++)
        conversion_mark(conversion, (*pattern)->root, PL_ILLEGAL);
    conversion_mark_dynamically(conversion, expand_extf.root, cast_legality, NULL);
    conversion_mark_dynamically(conversion, expand_truncf.root, cast_legality, NULL);
    conversion_add_plain_patterns(conversion, expansions);
    conversion_add_plain_patterns(conversion, PATTERNS(&expand_extf, &expand_truncf));
    bool succeeded = conversion_apply(conversion, op, PL_CONVERT_PARTIAL);
    if (succeeded && conversion_has_met_affine_inputs(conversion))
        restore_affine_symbols(op);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef arith_expand_pass = {
    .version = PL_VERSION,
    .name = "arith-expand",
    .summary = "Rewrites rounded divisions, minima, maxima and scaling casts as simpler arith ops.",
    .options = PASS_OPTIONS(
        {"include-bf16", "Also expands casts to and from bf16.", "bool", "false"},
        {"include-f8e8m0", "Also expands casts to and from f8E8M0FNU.", "bool", "false"},
        {"include-f4e2m1", "Also expands casts to and from f4E2M1FN.", "bool", "false"}),
    .is_local = true,
    .run = run,
};
