// --convert-math-to-funcs: integer powers, and perhaps ctlz, become calls of functions that it
// writes.
#include "convert/conversion.h"
#include "dialect/arith/ops.h"
#include "dialect/cf/ops.h"
#include "dialect/llvm/ops.h"
#include "dialect/math/ops.h"
#include "dialect/vector/ops.h"
#include "lower/math/calls.h"
#include "pass/pass.h"

enum { CONVERT_CTLZ, LEAST_EXPONENT_WIDTH };

typedef struct Outlining {
    const PlPass *pass;
    PlOp *root;
} Outlining;

static PlValue *build_binary(PlBuilder *builder, const PlOpDef *def, PlValue *a, PlValue *b) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(a, b));
}

static PlValue *build_one(PlBuilder *builder, PlType *type) {
    return type->kind == TYPE_FLOAT ? build_constant(builder, attr_float(float_one(type->format)))
                                    : build_int_constant(builder, type, 1);
}

// A loop that halves its first value, as an unsigned one, once for each bit. It may be poison, so
// it cannot say when to stop.
typedef struct Halving {
    PlBlock *head, *exit;
    Values values; // the head's arguments, of which the last counts the trips that are left
} Halving;

// Leaves the builder in the body.
static Halving begin_halving(PlBuilder *builder, Values starts) {
    PlRegion *region = builder->block->region;
    list_push(&starts, build_int_constant(builder, type_integer(32), starts.items[0]->type->width));
    PlBlock *head = region_add_block(region, value_types(starts), builder->location);
    PlBlock *body = region_add_block(region, NO_TYPES, builder->location);
    Halving loop = {head, region_add_block(region, NO_TYPES, builder->location),
                    block_arguments(head)};
    build_br(builder, head, starts);
    builder->block = head;
    PlValue *zero = build_int_constant(builder, type_integer(32), 0);
    PlValue *is_done = build_cmpi(builder, CMPI_EQ, list_last(loop.values), zero);
    build_cond_br(builder, is_done, (Jump){loop.exit}, (Jump){body});
    builder->block = body;
    return loop;
}

// `others` are the next values but the first. Leaves the builder after the loop.
static void end_halving(PlBuilder *builder, const Halving *loop, Values others) {
    PlValue *count = loop->values.items[0];
    // A shift by the whole width is poison.
    bool is_bit = count->type->width == 1;
    PlValue *step = build_int_constant(builder, count->type, !is_bit);
    list_insert(&others, 0, is_bit ? step : build_binary(builder, &arith_shrui, count, step));
    PlValue *trips = list_last(loop->values);
    list_push(&others, build_binary(builder, &arith_subi, trips, build_one(builder, trips->type)));
    build_br(builder, loop->head, others);
    builder->block = loop->exit;
}

static PlValue *build_is_odd(PlBuilder *builder, PlValue *number) {
    PlValue *one = build_one(builder, number->type);
    return build_cmpi(builder, CMPI_EQ, build_binary(builder, &arith_andi, number, one), one);
}

// base^|exponent|, by squaring.
static PlValue *build_positive_power(PlBuilder *builder, PlValue *base, PlValue *exponent) {
    enum { COUNT, SQUARE, PRODUCT };
    const PlOpDef *multiply = base->type->kind == TYPE_FLOAT ? &arith_mulf : &arith_muli;
    PlValue *count = BUILD_VALUE(builder, math_absi, .operands = VALUES(exponent));
    PlValue *one = build_one(builder, base->type);
    Halving loop = begin_halving(builder, VALUES(count, base, one));
    PlValue *square = loop.values.items[SQUARE], *product = loop.values.items[PRODUCT];
    PlValue *is_odd = build_is_odd(builder, loop.values.items[COUNT]);
    PlValue *next =
        build_select(builder, is_odd, build_binary(builder, multiply, product, square), product);
    PlValue *next_square = build_binary(builder, multiply, square, square);
    end_halving(builder, &loop, VALUES(next_square, next));
    return product;
}

// 1 / power. That may be a subnormal number even though the power overflows.
static PlValue *build_float_inverse(PlBuilder *builder, PlValue *base, PlValue *exponent,
                                    PlValue *power) {
    PlValue *one = build_one(builder, base->type);
    PlValue *tiny =
        build_positive_power(builder, build_binary(builder, &arith_divf, one, base), exponent);
    PlValue *inverse = build_binary(builder, &arith_divf, one, power);
    PlValue *zero = build_constant(builder, constant_zero(base->type));
    return build_select(builder, build_cmpf(builder, CMPF_OEQ, inverse, zero), tiny, inverse);
}

// 1 / power is zero, unless the base is 1 or -1.
static PlValue *build_integer_inverse(PlBuilder *builder, PlValue *base, PlValue *power) {
    PlValue *size = BUILD_VALUE(builder, math_absi, .operands = VALUES(base));
    PlValue *is_unit = build_cmpi(builder, CMPI_EQ, size, build_one(builder, base->type));
    return build_select(builder, is_unit, power, build_int_constant(builder, base->type, 0));
}

static PlValue *build_power(PlBuilder *builder, PlValue *base, PlValue *exponent) {
    PlValue *power = build_positive_power(builder, base, exponent);
    PlValue *zero = build_int_constant(builder, exponent->type, 0);
    PlValue *is_negative = build_cmpi(builder, CMPI_SLT, exponent, zero);
    PlValue *inverse = base->type->kind == TYPE_FLOAT
                           ? build_float_inverse(builder, base, exponent, power)
                           : build_integer_inverse(builder, base, power);
    return build_select(builder, is_negative, inverse, power);
}

// The width, less one for each halving of something other than zero.
static PlValue *build_leading_zeros(PlBuilder *builder, PlValue *number) {
    PlValue *width = build_int_constant(builder, number->type, number->type->width);
    Halving loop = begin_halving(builder, VALUES(number, width));
    PlValue *rest = loop.values.items[0], *zeros = loop.values.items[1];
    PlValue *is_gone =
        build_cmpi(builder, CMPI_EQ, rest, build_int_constant(builder, rest->type, 0));
    PlValue *fewer = build_binary(builder, &arith_subi, zeros, build_one(builder, number->type));
    PlValue *next = build_select(builder, is_gone, zeros, fewer);
    end_halving(builder, &loop, VALUES(next));
    return zeros;
}

static void define_function(PlOp *function, const PlOp *op) {
    op_set_attr(function, str("llvm.linkage"), attr_enum(&llvm_linkage, LINKAGE_LINKONCE_ODR));
    PlBlock *entry = region_add_block(op_region(function, 0), op_operand_types(op), op->location);
    PlBuilder builder = builder_at_end(entry, op->location);
    PlValue *result =
        op_is(op, &math_ctlz)
            ? build_leading_zeros(&builder, block_argument(entry, 0))
            : build_power(&builder, block_argument(entry, LHS), block_argument(entry, RHS));
    BUILD(&builder, func_return, .operands = VALUES(result));
}

static bool should_outline(PlOp *op) {
    const Outlining *outlining = conversion_data();
    if (op->result_count != 1 || (type_is_shaped(op_type(op)) && !vector_can_unpack(op_type(op))))
        return false;
    if (op_is(op, &math_fpowi))
        return type_element_or_self(op_operand_type(op, RHS))->width >=
               pass_number(outlining->pass, LEAST_EXPONENT_WIDTH);
    return op_is(op, &math_ipowi) ||
           (op_is(op, &math_ctlz) && pass_number(outlining->pass, CONVERT_CTLZ) &&
            type_element_or_self(op_type(op))->kind == TYPE_INTEGER);
}

PATTERN_WITH(math_to_outlined_call, .may_recurse = true) {
    if (!should_outline(op))
        return false;
    if (unroll_into_lanes(builder, op))
        return true;
    const char *name =
        str_format("__mlir_math_%s_%s", op_name(op) + strlen("math."), type_text(op_type(op)));
    if (op_is(op, &math_fpowi))
        name = str_format("%s_%s", name, type_text(op_operand_type(op, RHS)));
    const Outlining *outlining = conversion_data();
    PlType *type = type_function(op_operand_types(op), op_result_types(op));
    bool is_new = false;
    PlOp *function = function_for(op, outlining->root, name, type, &is_new);
    if (function && is_new)
        define_function(function, op);
    return function && replace_with_call(builder, op, function);
}

static PlLegality outlining_legality(PlConversion *conversion UNUSED, PlOp *op,
                                     void *user_data UNUSED) {
    return should_outline(op) ? PL_ILLEGAL : PL_LEGAL;
}

static bool run(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    Outlining outlining = {pass, root};
    PlConversion *conversion = conversion_create(&outlining);
    conversion_mark(conversion, "", PL_LEGAL);
    conversion_mark_dynamically(conversion, "math", outlining_legality, NULL);
    conversion_add_plain_patterns(conversion, PATTERNS(&math_to_outlined_call));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef math_to_funcs_pass = {
    .version = PL_VERSION,
    .name = "convert-math-to-funcs",
    .summary = "Turns integer powers into calls of functions that it adds to the module.",
    .options = PASS_OPTIONS({"convert-ctlz", "Also turns math.ctlz into a call.", "bool", "false"},
                            {"min-width-of-fpowi-exponent",
                             "Leaves each math.fpowi whose exponent has fewer bits than this.",
                             "int", "1"}),
    .run = run,
};
