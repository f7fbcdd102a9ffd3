// The fixed dialect, as a plug-in: pleat-opt --load-dialect-plugin=build/fixed-dialect.so
#include "fixed.h"

// The type

static const char *check_q(PlAttr *parameters, const void *user_data) {
    PlAttrs list = pl_attr_elements(parameters);
    int64_t bits = 0;
    bool is_valid = list.count == 1 && pl_attr_as_integer(list.items[0], &bits) && bits >= 0 &&
                    bits < 31 && pl_type_width(pl_attr_type(list.items[0])) == 64;
    return is_valid ? NULL : "!fixed.q needs a number of fraction bits from 0 to 30";
}

static const PlKindDef q_type = {"fixed.q", "A 32-bit fixed-point number.", .check = check_q};

int64_t fixed_fraction_bits(PlType *type) {
    int64_t bits = 0;
    pl_attr_as_integer(pl_type_parameters(type).items[0], &bits);
    return bits;
}

// Constants are their 32 bits

static bool read_operand(PlFold *fold, size_t index, int64_t *bits) {
    return pl_attr_as_integer(pl_fold_constant(fold, index), bits);
}

static PlMixed *constant(PlOp *op, int64_t bits) {
    PlContext *context = pl_op_context(op);
    return pl_mixed_attr(pl_attr_integer(context, pl_type_integer(context, 32), bits));
}

static PlOp *materialize(PlBuilder *builder, PlAttr *value, PlType *type, void *user_data) {
    int64_t bits = 0;
    if (!pl_attr_as_integer(value, &bits))
        return NULL;
    const char *name = pl_type_is(type, "fixed.q") ? "fixed.constant" : "arith.constant";
    return pl_build(
        builder, PL_OP(name, .types = PL_TYPES(type), .attrs = PL_NAMED_ATTRS({"value", value})));
}

// Folds

static int64_t point_of(PlValue *value) {
    return fixed_fraction_bits(pl_value_type(value));
}

// x + 0 = x. The commutative trait moves a constant to the right.
static PlMixed *fold_add(PlFold *fold, PlOp *op, void *user_data) {
    int64_t lhs = 0;
    int64_t rhs = 0;
    if (!read_operand(fold, 1, &rhs))
        return NULL;
    if (read_operand(fold, 0, &lhs))
        return constant(op, lhs + rhs);
    return rhs == 0 ? pl_mixed_value(pl_op_operand(op, 0)) : NULL;
}

// x * 1 = x.
static PlMixed *fold_mul(PlFold *fold, PlOp *op, void *user_data) {
    int64_t point = point_of(pl_op_result(op, 0));
    int64_t lhs = 0;
    int64_t rhs = 0;
    if (!read_operand(fold, 1, &rhs))
        return NULL;
    if (read_operand(fold, 0, &lhs))
        return constant(op, lhs * rhs >> point);
    return rhs == 1 << point ? pl_mixed_value(pl_op_operand(op, 0)) : NULL;
}

static PlMixed *fold_from_int(PlFold *fold, PlOp *op, void *user_data) {
    int64_t one = 1 << point_of(pl_op_result(op, 0));
    int64_t whole = 0;
    return read_operand(fold, 0, &whole) ? constant(op, whole * one) : NULL;
}

// What was an integer has no fraction. Its whole part may have wrapped, so that result is kept.
static void fold_split(PlFold *fold, PlOp *op, void *user_data) {
    int64_t point = point_of(pl_op_operand(op, 0));
    PlOp *source = pl_value_op(pl_op_operand(op, 0));
    int64_t bits = 0;
    if (read_operand(fold, 0, &bits)) {
        pl_fold_set_result(fold, 0, constant(op, bits >> point));
        pl_fold_set_result(fold, 1, constant(op, bits & ((1 << point) - 1)));
    } else if (source && strcmp(pl_op_name(source), "fixed.from_int") == 0) {
        pl_fold_set_result(fold, 1, constant(op, 0));
    }
}

// Ops

static const PlOpDef constant_op = {
    .name = "fixed.constant",
    .summary = "A number, given by its 32 bits.",
    .signature = "-> (result: fixed.q) {value: i32}",
    .format = "$value attr-dict `:` qualified(type($result))",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
};

static const PlFoldHook add_rule = {PL_VERSION, "add", .single_result = fold_add};
static const PlOpDef add_op = {
    .name = "fixed.add",
    .summary = "Addition.",
    .signature = "(lhs: T, rhs: T) -> (result: T) where T: fixed.q",
    .format = "$lhs `,` $rhs attr-dict `:` qualified(type($result))",
    .traits = PL_PURE | PL_COMMUTATIVE,
    .folds = PL_LIST(PlFoldHook, &add_rule),
};

static const PlFoldHook mul_rule = {PL_VERSION, "mul", .single_result = fold_mul};
static const PlOpDef mul_op = {
    .name = "fixed.mul",
    .summary = "Multiplication.",
    .signature = "(lhs: T, rhs: T) -> (result: T) where T: fixed.q",
    .format = "$lhs `,` $rhs attr-dict `:` qualified(type($result))",
    .traits = PL_PURE | PL_COMMUTATIVE,
    .folds = PL_LIST(PlFoldHook, &mul_rule),
};

static const PlFoldHook from_int_rule = {PL_VERSION, "from_int", .single_result = fold_from_int};
static const PlOpDef from_int_op = {
    .name = "fixed.from_int",
    .summary = "An integer as a fixed-point number.",
    .signature = "(input: i32) -> (result: fixed.q)",
    .format = "$input attr-dict `:` qualified(type($result))",
    .traits = PL_PURE,
    .folds = PL_LIST(PlFoldHook, &from_int_rule),
};

static const PlFoldHook split_rule = {PL_VERSION, "split", .per_result = fold_split};
static const PlOpDef split_op = {
    .name = "fixed.split",
    .summary = "The whole part of a number, rounded down, and what is left.",
    .signature = "(input: T) -> (whole: i32, fraction: T) where T: fixed.q",
    .format = "$input attr-dict `:` qualified(type($input))",
    .traits = PL_PURE,
    .folds = PL_LIST(PlFoldHook, &split_rule),
};

static const PlDialectDef dialect = {
    .version = PL_VERSION,
    .name = "fixed",
    .summary = "Fixed-point arithmetic.",
    .ops = PL_LIST(PlOpDef, &constant_op, &add_op, &mul_op, &from_int_op, &split_op),
    .types = PL_LIST(PlKindDef, &q_type),
    .materialize = materialize,
    .is_inlinable = true,
    .interfaces = PL_LIST(PlInterface, &fixed_llvm_lowering),
};

PlStatus pl_plugin_register(PlContext *context) {
    PlStatus status = pl_context_add_dialect(context, &dialect);
    return status == PL_OK ? pl_context_add_pass(context, &fixed_lowering_pass) : status;
}
