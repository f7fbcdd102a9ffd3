// Casts between integers, to and from index, and of bits.
#include "dialect/arith/family.h"

static bool resize_unsigned(PlOp *op, const Number *in, Number *out) {
    out->integer = int_zext(in->integer, result_element(op)->width);
    return true;
}

static bool resize_signed(PlOp *op, const Number *in, Number *out) {
    out->integer = int_sext(in->integer, result_element(op)->width);
    return true;
}

// Replaces a cast with one of this kind that starts from the operand of `inner`.
static bool replace_with_cast(PlBuilder *builder, PlOp *op, const PlOpDef *def, const PlOp *inner) {
    return REPLACE(builder, op, *def, .operands = VALUES(op_operand(inner, 0)),
                   .types = TYPES(op_type(op)));
}

// Extension

// ext(ext(x)) = ext(x), for two extensions of one kind
FOLD(extend_twice) {
    PlOp *inner = operand_op(op, 0, op->info->def);
    if (inner)
        fold_set_operand(fold, 0, op_operand(inner, 0));
    return NULL;
}

// extsi(extui(x)) = extui(x), since the sign that it extends is 0
PATTERN(extend_sign_of_zero_extension) {
    PlOp *inner = operand_op(op, 0, &arith_extui);
    return inner && replace_with_cast(builder, op, &arith_extui, inner);
}

const PlOpDef arith_extui = {
    .name = "arith.extui",
    .summary = "Widens an integer with zeros.",
    CAST("like<int>", "like<int>"),
    .traits = ARITH_TRAITS,
    .verify = verify_widening,
    .folds = FOLDS(&extend_twice, EVALUATE(.general = resize_unsigned)),
};

const PlOpDef arith_extsi = {
    .name = "arith.extsi",
    .summary = "Widens an integer with its sign.",
    CAST("like<int>", "like<int>"),
    .traits = ARITH_TRAITS,
    .verify = verify_widening,
    .folds = FOLDS(&extend_twice, EVALUATE(.general = resize_signed)),
    .patterns = PATTERNS(&extend_sign_of_zero_extension),
};

// Truncation

// trunci(ext(x)) = x, or trunci(x) if x is wider than the result
FOLD(truncate_extension) {
    PlOp *extension = defining_extension(op_operand(op, 0));
    if (!extension)
        return NULL;
    PlValue *source = op_operand(extension, 0);
    if (source->type == op_type(op))
        return mixed_value(source);
    if (element_width(source) > element_width(op_value(op)))
        fold_set_operand(fold, 0, source);
    return NULL;
}

// trunci(trunci(x)) = trunci(x), with the overflow flags that both have
FOLD(truncate_twice) {
    PlOp *inner = operand_op(op, 0, &arith_trunci);
    if (!inner)
        return NULL;
    fold_set_property(fold, ARITH_OVERFLOW,
                      overflow_attr(overflow_flags(op) & overflow_flags(inner)));
    fold_set_operand(fold, 0, op_operand(inner, 0));
    return NULL;
}

// trunci(ext(x)) = ext(x), if x is narrower than the result
PATTERN(truncate_part_of_extension) {
    PlOp *extension = defining_extension(op_operand(op, 0));
    return extension && element_width(op_operand(extension, 0)) < element_width(op_value(op)) &&
           replace_with_cast(builder, op, extension->info->def, extension);
}

// trunci(x >>s c) = trunci(x >>u c), if just the c bits that are shifted in are cut off. Those are
// then zeros, which nsw would ask to be the sign.
PATTERN(truncate_shifted_in_sign) {
    PlOp *shift = operand_op(op, 0, &arith_shrsi);
    Int count;
    if (!shift || !attr_as_int(value_constant(op_operand(shift, RHS)), &count) ||
        int_limited(count, count.width) != count.width - element_width(op_value(op)))
        return false;
    PlValue *shifted = BUILD_VALUE(builder, arith_shrui, .operands = op_operands(shift),
                                   .properties = op_properties(shift));
    return REPLACE(builder, op, arith_trunci, .operands = VALUES(shifted),
                   .types = TYPES(op_type(op)),
                   .properties = ATTRS(overflow_attr(overflow_flags(op) & OVERFLOW_NUW)));
}

const PlOpDef arith_trunci = {
    .name = "arith.trunci",
    .summary = "Narrows an integer to its low bits.",
    .signature = "(in: like<int>) -> (out: like<int>) {" OVERFLOW_PROPERTY "}",
    .format = CAST_FORMAT(OVERFLOW_FORMAT),
    .traits = ARITH_TRAITS,
    .verify = verify_narrowing,
    .folds = FOLDS(&truncate_extension, &truncate_twice, EVALUATE(.general = resize_unsigned)),
    .patterns = PATTERNS(&truncate_part_of_extension, &truncate_shifted_in_sign),
};

// Index casts

static bool verify_index_cast(PlOp *op) {
    PlType *from = op_operand_type(op, 0);
    if (type_element_or_self(from)->kind == result_element(op)->kind)
        return op_error(op, "must cast between index and an integer, but casts '%s' to '%s'",
                        type_text(from), type_text(op_type(op)));
    return verify_cast_shape(op);
}

// A cast and its reverse give x back, if the type between them holds all of x.
PATTERN(index_cast_round_trip) {
    PlOp *inner = operand_op(op, 0, op->info->def);
    PlValue *source = inner ? op_operand(inner, 0) : NULL;
    if (!source || source == op_value(op) || source->type != op_type(op) ||
        element_width(op_value(inner)) < element_width(source))
        return false;
    op_replace_with(op, source);
    return true;
}

// index_cast(extsi(x)) = index_cast(x), and index_castui(extui(x)) = index_castui(x)
PATTERN(index_cast_of_extension) {
    PlOp *inner = operand_op(op, 0, op_is(op, &arith_index_cast) ? &arith_extsi : &arith_extui);
    return inner && replace_with_cast(builder, op, op->info->def, inner);
}

#define INDEX_CAST_TYPE INT_LIKE "|memref<int|index>"

const PlOpDef arith_index_cast = {
    .name = "arith.index_cast",
    .summary = "Casts between index and an integer, extending the sign.",
    CAST(INDEX_CAST_TYPE, INDEX_CAST_TYPE),
    .traits = ARITH_TRAITS,
    .verify = verify_index_cast,
    .folds = FOLDS(EVALUATE(.general = resize_signed)),
    .patterns = PATTERNS(&index_cast_round_trip, &index_cast_of_extension),
};

const PlOpDef arith_index_castui = {
    .name = "arith.index_castui",
    .summary = "Casts between index and an integer, extending with zeros.",
    CAST(INDEX_CAST_TYPE, INDEX_CAST_TYPE),
    .traits = ARITH_TRAITS,
    .verify = verify_index_cast,
    .folds = FOLDS(EVALUATE(.general = resize_unsigned)),
    .patterns = PATTERNS(&index_cast_round_trip, &index_cast_of_extension),
};

// Bit casts

static bool verify_bitcast(PlOp *op) {
    if (element_width(op_operand(op, 0)) != element_width(op_value(op)))
        return op_error(op, "must keep the width, but casts '%s' to '%s'",
                        type_text(op_operand_type(op, 0)), type_text(op_type(op)));
    return verify_cast_shape(op);
}

static bool reinterpret(PlOp *op, const Number *in, Number *out) {
    bool is_from_float = type_element_or_self(op_operand_type(op, 0))->kind == TYPE_FLOAT;
    Int bits = is_from_float ? float_to_bits(in->real) : in->integer;
    if (result_element(op)->kind == TYPE_FLOAT)
        out->real = float_from_bits(result_element(op)->format, bits);
    else
        out->integer = bits;
    return true;
}

// bitcast(bitcast(x)) = bitcast(x).
PATTERN(bitcast_twice) {
    PlOp *inner = operand_op(op, 0, &arith_bitcast);
    return inner && type_shapes_are_compatible(op_operand_type(inner, 0), op_type(op)) &&
           replace_with_cast(builder, op, &arith_bitcast, inner);
}

#define BITCAST_TYPE "like<int|float>|memref<int|float>"

const PlOpDef arith_bitcast = {
    .name = "arith.bitcast",
    .summary = "The same bits as another type.",
    CAST(BITCAST_TYPE, BITCAST_TYPE),
    .traits = ARITH_TRAITS | PL_CAST,
    .verify = verify_bitcast,
    .folds = FOLDS(EVALUATE(.general = reinterpret)),
    .patterns = PATTERNS(&bitcast_twice),
};
