// Lowering the fixed dialect to arith. A !fixed.q becomes the i32 that holds its bits.
#include "fixed.h"

// Types

static PlType *convert_q(PlConversion *conversion, PlType *type, void *user_data) {
    return pl_type_is(type, "fixed.q") ? pl_type_integer(pl_type_context(type), 32) : NULL;
}

static PlType *keep_type(PlConversion *conversion, PlType *type, void *user_data) {
    return type;
}

// Building arith ops. Each is folded as it is built, so a shift by zero never appears.

static PlValue *integer(PlBuilder *builder, uint32_t width, int64_t number) {
    PlContext *context = pl_builder_context(builder);
    PlAttr *value = pl_attr_integer(context, pl_type_integer(context, width), number);
    return pl_build_value(builder,
                          PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

static PlValue *binary(PlBuilder *builder, const char *name, PlValue *lhs, PlValue *rhs) {
    return pl_build_value(builder, PL_OP(name, .operands = PL_VALUES(lhs, rhs)));
}

static PlValue *resize(PlBuilder *builder, const char *name, PlValue *value, uint32_t width) {
    PlType *type = pl_type_integer(pl_builder_context(builder), width);
    return pl_build_value(builder,
                          PL_OP(name, .operands = PL_VALUES(value), .types = PL_TYPES(type)));
}

// Patterns

static PlValue *operand(PlOp *op, size_t index) {
    return pl_converted_value(pl_op_context(op), pl_op_operand(op, index));
}

static bool replace(PlOp *op, PlValues values) {
    return pl_op_replace(pl_op_context(op), op, values) == PL_OK;
}

static bool lower_constant(PlBuilder *builder, PlOp *op, void *user_data) {
    int64_t bits = 0;
    pl_attr_as_integer(pl_op_attr(op, "value"), &bits);
    return replace(op, PL_VALUES(integer(builder, 32, bits)));
}

static bool lower_add(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValue *lhs = operand(op, 0);
    return replace(op, PL_VALUES(binary(builder, "arith.addi", lhs, operand(op, 1))));
}

// The product has twice the bits, and twice as many after the point.
static bool lower_mul(PlBuilder *builder, PlOp *op, void *user_data) {
    int64_t point = fixed_fraction_bits(pl_value_type(pl_op_result(op, 0)));
    PlValue *lhs = resize(builder, "arith.extsi", operand(op, 0), 64);
    PlValue *rhs = resize(builder, "arith.extsi", operand(op, 1), 64);
    PlValue *product = binary(builder, "arith.muli", lhs, rhs);
    PlValue *scaled = binary(builder, "arith.shrsi", product, integer(builder, 64, point));
    return replace(op, PL_VALUES(resize(builder, "arith.trunci", scaled, 32)));
}

static bool lower_from_int(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValue *point = integer(builder, 32, fixed_fraction_bits(pl_value_type(pl_op_result(op, 0))));
    return replace(op, PL_VALUES(binary(builder, "arith.shli", operand(op, 0), point)));
}

static bool lower_split(PlBuilder *builder, PlOp *op, void *user_data) {
    int64_t point = fixed_fraction_bits(pl_value_type(pl_op_operand(op, 0)));
    PlValue *bits = operand(op, 0);
    PlValue *whole = binary(builder, "arith.shrsi", bits, integer(builder, 32, point));
    PlValue *fraction = binary(builder, "arith.andi", bits, integer(builder, 32, (1 << point) - 1));
    return replace(op, PL_VALUES(whole, fraction));
}

#define LOWERING(op) \
    &(const PlPattern){PL_VERSION, "lower_" #op, "fixed." #op, .rewrite = lower_##op}

static const PlPattern *const patterns[] = {
    LOWERING(constant), LOWERING(add), LOWERING(mul), LOWERING(from_int), LOWERING(split), NULL,
};

// The conversion

static bool add_lowering(PlConversion *conversion, void *user_data) {
    static const PlTypeRule q_rule = {PL_VERSION, .convert = convert_q};
    return pl_conversion_add_type_rule(conversion, &q_rule) == PL_OK &&
           pl_conversion_mark(conversion, "fixed", PL_ILLEGAL) == PL_OK &&
           pl_conversion_add_patterns(conversion, patterns, true) == PL_OK;
}

static bool lower_to_arith(const PlPass *pass, PlOp *op, void *user_data) {
    static const PlTypeRule other_types = {PL_VERSION, .convert = keep_type};
    PlConversion *conversion = pl_conversion_create(pl_op_context(op));
    bool has_succeeded = pl_conversion_add_type_rule(conversion, &other_types) == PL_OK &&
                         pl_conversion_mark(conversion, "", PL_LEGAL) == PL_OK &&
                         add_lowering(conversion, NULL) &&
                         pl_conversion_apply(conversion, op, PL_CONVERT_PARTIAL) == PL_OK;
    pl_conversion_destroy(conversion);
    return has_succeeded;
}

const PlPassDef fixed_lowering_pass = {
    .version = PL_VERSION,
    .name = "lower-fixed",
    .summary = "Lowers fixed-point arithmetic to arith.",
    .is_local = true,
    .run = lower_to_arith,
};

const PlInterface fixed_llvm_lowering = {PL_LLVM_LOWERING,
                                         &(const PlLlvmLowering){.populate = add_lowering}};
