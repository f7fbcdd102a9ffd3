// The ops of the index dialect.
#include "dialect/arith/ops.h"
#include "dialect/index/fold.h"

#define ON_CONSTANTS(evaluator) EVALUATE(.general = (evaluator), .keeps_poison = true)
#define ARITHMETIC ON_CONSTANTS(index_evaluate_binary)

#define BINARY_OP(op, text, arithmetic, ...)                                                \
    const PlOpDef index_##op = {.name = "index." #op,                                       \
                                .summary = text,                                            \
                                .signature = "(lhs: index, rhs: index) -> (result: index)", \
                                .format = "$lhs `,` $rhs attr-dict",                        \
                                .user_data = &(const IndexArithmetic){arithmetic},          \
                                __VA_ARGS__}

#define ASSOCIATIVE \
    .traits = PL_PURE | PL_COMMUTATIVE, .patterns = PATTERNS(&index_combine_constants)
#define DIVIDES .traits = PL_NO_EFFECTS, .folds = FOLDS(ARITHMETIC)
#define SHIFTS .traits = PL_PURE, .folds = FOLDS(ARITHMETIC)

BINARY_OP(add, "Addition.", .total = int_add, ASSOCIATIVE,
          .folds = FOLDS(ARITHMETIC, &index_plus_zero));
BINARY_OP(sub, "Subtraction.", .total = int_sub, .traits = PL_PURE,
          .folds = FOLDS(ARITHMETIC, &index_plus_zero));
BINARY_OP(mul, "Multiplication.", .total = int_mul, ASSOCIATIVE,
          .folds = FOLDS(ARITHMETIC, &index_times_unit));
BINARY_OP(maxs, "Signed maximum.", .total = int_smax, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(maxu, "Unsigned maximum.", .total = int_umax, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(mins, "Signed minimum.", .total = int_smin, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(minu, "Unsigned minimum.", .total = int_umin, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(and, "Bitwise and.", .total = int_and, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(or, "Bitwise or.", .total = int_or, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));
BINARY_OP(xor, "Bitwise exclusive or.", .total = int_xor, ASSOCIATIVE, .folds = FOLDS(ARITHMETIC));

BINARY_OP(divs, "Signed division, rounded toward zero.", .partial = int_div_signed, DIVIDES);
BINARY_OP(divu, "Unsigned division, rounded down.", .partial = int_div_unsigned, DIVIDES);
BINARY_OP(ceildivs, "Signed division, rounded up.", .partial = int_ceil_div_signed, DIVIDES);
BINARY_OP(ceildivu, "Unsigned division, rounded up.", .partial = int_ceil_div_unsigned, DIVIDES);
BINARY_OP(floordivs, "Signed division, rounded down.", .partial = int_floor_div_signed, DIVIDES);
BINARY_OP(rems, "Signed remainder.", .partial = int_rem_signed, DIVIDES);
BINARY_OP(remu, "Unsigned remainder.", .partial = int_rem_unsigned, DIVIDES);

BINARY_OP(shl, "Shift left.", .partial = index_shift_left, SHIFTS);
BINARY_OP(shrs, "Shift right, copying the sign.", .partial = index_shift_right_signed, SHIFTS);
BINARY_OP(shru, "Shift right, filling with zeros.", .partial = index_shift_right_unsigned, SHIFTS);

static bool verify_cast(PlOp *op) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    if (from->kind == to->kind)
        return op_error(op, "casts between index and an integer type, not from %s to %s",
                        type_text(from), type_text(to));
    return true;
}

#define CAST_OP(op, text)                                                 \
    const PlOpDef index_##op = {                                          \
        .name = "index." #op,                                             \
        .summary = text,                                                  \
        .signature = "(input: any_int|index) -> (output: any_int|index)", \
        .format = "$input attr-dict `:` type($input) `to` type($output)", \
        .traits = PL_PURE,                                                \
        .verify = verify_cast,                                            \
        .folds = FOLDS(ON_CONSTANTS(index_evaluate_cast)),                \
    }

CAST_OP(casts, "Casts to or from an index, extending the sign.");
CAST_OP(castu, "Casts to or from an index, extending with zeros.");

const PlEnumDef index_cmp_predicate = {
    .name = "index.cmp_predicate",
    .cases = int_predicate_cases,
    .form = PL_ENUM_BARE,
};

const PlOpDef index_cmp = {
    .name = "index.cmp",
    .summary = "Compares two indices.",
    .signature = "(lhs: index, rhs: index) -> (result: i1) {pred: index.cmp_predicate}",
    .format = "$pred `(` $lhs `,` $rhs `)` attr-dict",
    .traits = PL_PURE,
    .folds = FOLDS(ON_CONSTANTS(index_evaluate_cmp), &index_cmp_of_bounded, &index_cmp_self),
    .patterns = PATTERNS(&index_cmp_of_difference),
};

const PlOpDef index_sizeof = {
    .name = "index.sizeof",
    .summary = "The number of bits in the target's index.",
    .signature = "() -> (result: index)",
    .format = "attr-dict",
    .traits = PL_PURE,
};

static void name_constant(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op),
               str_format("idx%" PRId64, attr_int64(op_property(op, CONSTANT_VALUE))));
}

const PlOpDef index_constant = {
    .name = "index.constant",
    .summary = "An index constant.",
    .signature = "() -> (result: index) {value: index}",
    .format = "attr-dict $value",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .name_values = name_constant,
};

static void name_bool_constant(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op),
               attr_is_true(op_property(op, CONSTANT_VALUE)) ? "true" : "false");
}

const PlOpDef index_bool_constant = {
    .name = "index.bool.constant",
    .summary = "The constant true or false.",
    .signature = "() -> (result: i1) {value: bool}",
    .format = "attr-dict $value",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .name_values = name_bool_constant,
};

static PlOp *materialize(PlBuilder *builder, PlAttr *constant, PlType *type,
                         void *user_data UNUSED) {
    if (!attr_is(constant, ATTR_INTEGER) || constant->type != type)
        return NULL;
    if (type_is_integer_of(type, 1))
        return BUILD(builder, index_bool_constant, .properties = ATTRS(constant));
    if (type->kind == TYPE_INDEX)
        return BUILD(builder, index_constant, .properties = ATTRS(constant));
    return NULL;
}

const PlDialectDef index_dialect = {
    .version = PL_VERSION,
    .name = "index",
    .summary = "Arithmetic on integers as wide as the target's pointers.",
    .ops = OP_LIST(INDEX_OPS),
    .enums = PL_LIST(PlEnumDef, &index_cmp_predicate),
    .materialize = materialize,
    .is_inlinable = true,
};
