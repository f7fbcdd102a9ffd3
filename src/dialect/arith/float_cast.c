// Casts between floats, and between floats and integers.
#include "dialect/arith/family.h"

static const FloatLayout *layout_of(const PlValue *value) {
    return &float_layouts[type_element_or_self(value->type)->format];
}

static bool has_negative_zero(const FloatLayout *layout) {
    return layout->specials != SPECIALS_NAN_FOR_SIGN && !layout->is_exponent_only;
}

// Whether every value of one format is a value of a wider one.
static bool holds_every_value(const FloatLayout *wide, const FloatLayout *narrow) {
    return wide->precision >= narrow->precision && wide->max_exponent >= narrow->max_exponent &&
           wide->min_exponent <= narrow->min_exponent &&
           (has_negative_zero(wide) || !has_negative_zero(narrow));
}

// A constant is folded only if nothing is lost, so the rounding mode does not matter.
static bool convert_exactly(PlOp *op, const Number *in, Number *out) {
    return float_convert(in->real, result_element(op)->format, ROUND_NEAREST_EVEN, &out->real) ==
           FLOAT_EXACT;
}

static bool may_contract(PlAttr *fastmath) {
    return attr_enum_value(fastmath) & FASTMATH_CONTRACT;
}

// extf(truncf(x)) = x, if both ops allow the rounding to be left out
FOLD(contract_round_trip) {
    PlOp *inner = operand_op(op, 0, &arith_truncf);
    if (!inner || op_operand_type(inner, 0) != op_type(op) ||
        !may_contract(op_property(inner, TRUNCF_FASTMATH)) ||
        !may_contract(op_property(op, ARITH_FASTMATH)))
        return NULL;
    return mixed_operand(inner, 0);
}

// truncf(extf(x)) = x, or truncf(x) if x is wider than the result, when the extension is exact
FOLD(truncate_float_extension) {
    PlOp *extension = operand_op(op, 0, &arith_extf);
    PlValue *source = extension ? op_operand(extension, 0) : NULL;
    if (!source || !holds_every_value(layout_of(op_value(extension)), layout_of(source)))
        return NULL;
    if (source->type == op_type(op))
        return mixed_value(source);
    if (element_width(source) > element_width(op_value(op)))
        fold_set_operand(fold, 0, source);
    return NULL;
}

// Whether converting an integer and then narrowing it rounds only once: the first step is exact,
// for every integer or for every one that the narrow format does not take for an overflow anyway.
static bool rounds_once(const PlOp *conversion, const FloatLayout *wide,
                        const FloatLayout *narrow) {
    int32_t exact_bits = MIN((int32_t)wide->precision, wide->max_exponent);
    int32_t bits = (int32_t)element_width(op_operand(conversion, 0));
    if (op_is(conversion, &arith_sitofp))
        bits--;
    return !wide->is_exponent_only && (bits <= exact_bits || (narrow->max_exponent < exact_bits &&
                                                              wide->specials == SPECIALS_IEEE &&
                                                              narrow->specials == SPECIALS_IEEE));
}

// truncf(sitofp(x)) = sitofp(x), and the same for uitofp, unless it would round twice
PATTERN(truncate_converted_integer) {
    PlOp *inner = value_op(op_operand(op, 0));
    if ((!op_is(inner, &arith_sitofp) && !op_is(inner, &arith_uitofp)) ||
        op_property(op, TRUNCF_ROUNDING) ||
        !rounds_once(inner, layout_of(op_value(inner)), layout_of(op_value(op))))
        return false;
    return REPLACE(builder, op, *inner->info->def, .operands = op_operands(inner),
                   .types = TYPES(op_type(op)));
}

#define FLOAT_CAST "(in: like<float>) -> (out: like<float>) "
#define SCALING_CAST "(in: like<float>, scale: like<float>) -> (out: like<float>) "
#define SCALING_FORMAT(flags) \
    "$in `,` $scale " flags "attr-dict `:` type($in) `,` type($scale) `to` type($out)"
#define WIDENING_PROPERTIES "{fastmath: arith.fastmath?}"
#define NARROWING_PROPERTIES "{roundingmode: arith.rounding_mode?, fastmath: arith.fastmath?}"
#define NARROWING_FLAGS "($roundingmode^)? " FASTMATH_FORMAT

const PlOpDef arith_extf = {
    .name = "arith.extf",
    .summary = "Widens a float.",
    .signature = FLOAT_CAST WIDENING_PROPERTIES,
    .format = CAST_FORMAT(FASTMATH_FORMAT),
    .traits = ARITH_TRAITS,
    .verify = verify_widening,
    .folds = FOLDS(&contract_round_trip, EVALUATE(.general = convert_exactly)),
};

const PlOpDef arith_truncf = {
    .name = "arith.truncf",
    .summary = "Rounds a float to a narrower format.",
    .signature = FLOAT_CAST NARROWING_PROPERTIES,
    .format = CAST_FORMAT(NARROWING_FLAGS),
    .traits = ARITH_TRAITS,
    .verify = verify_narrowing,
    .folds = FOLDS(&truncate_float_extension, EVALUATE(.general = convert_exactly)),
    .patterns = PATTERNS(&truncate_converted_integer),
};

const PlOpDef arith_scaling_extf = {
    .name = "arith.scaling_extf",
    .summary = "Widens a float, and multiplies it by a scale.",
    .signature = SCALING_CAST WIDENING_PROPERTIES,
    .format = SCALING_FORMAT(FASTMATH_FORMAT),
    .traits = ARITH_TRAITS,
    .verify = verify_widening,
};

const PlOpDef arith_scaling_truncf = {
    .name = "arith.scaling_truncf",
    .summary = "Divides a float by a scale, and rounds it to a narrower format.",
    .signature = SCALING_CAST NARROWING_PROPERTIES,
    .format = SCALING_FORMAT(NARROWING_FLAGS),
    .traits = ARITH_TRAITS,
    .verify = verify_narrowing,
};

static bool convert_to_float(PlOp *op, const Number *in, Number *out) {
    return float_from_int(in->integer, op_is(op, &arith_sitofp), result_element(op)->format,
                          ROUND_NEAREST_EVEN, &out->real) != FLOAT_NO_VALUE;
}

static bool convert_to_integer(PlOp *op, const Number *in, Number *out) {
    return float_to_int(in->real, result_element(op)->width, op_is(op, &arith_fptosi),
                        ROUND_TOWARD_ZERO, &out->integer) != FLOAT_INVALID;
}

const PlOpDef arith_uitofp = {
    .name = "arith.uitofp",
    .summary = "The float nearest to an unsigned integer.",
    CAST("like<int>", "like<float>"),
    .traits = ARITH_TRAITS,
    .verify = verify_cast_shape,
    .folds = FOLDS(EVALUATE(.general = convert_to_float)),
};

const PlOpDef arith_sitofp = {
    .name = "arith.sitofp",
    .summary = "The float nearest to a signed integer.",
    CAST("like<int>", "like<float>"),
    .traits = ARITH_TRAITS,
    .verify = verify_cast_shape,
    .folds = FOLDS(EVALUATE(.general = convert_to_float)),
};

const PlOpDef arith_fptoui = {
    .name = "arith.fptoui",
    .summary = "Rounds a float toward zero, to an unsigned integer.",
    CAST("like<float>", "like<int>"),
    .traits = ARITH_TRAITS,
    .verify = verify_cast_shape,
    .folds = FOLDS(EVALUATE(.general = convert_to_integer)),
};

const PlOpDef arith_fptosi = {
    .name = "arith.fptosi",
    .summary = "Rounds a float toward zero, to a signed integer.",
    CAST("like<float>", "like<int>"),
    .traits = ARITH_TRAITS,
    .verify = verify_cast_shape,
    .folds = FOLDS(EVALUATE(.general = convert_to_integer)),
};
