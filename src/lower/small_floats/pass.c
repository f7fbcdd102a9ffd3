// --expand-small-floats: LLVM has no arithmetic in floats of 8 bits or less, so an op on them works
// in a wide format, and its result is rounded. That has more than twice their precision, so
// rounding a sum, a product, a quotient or a root twice gives what rounding it once would.
#include <math.h>

#include "dialect/math/ops.h"
#include "dialect/vector/ops.h"
#include "lower/affine_symbols.h"
#include "lower/math/terms.h"
#include "lower/small_floats/casts.h"
#include "pass/pass.h"

enum { WIDEST_SMALL_FLOAT = 8 };

static bool is_small(PlType *type) {
    PlType *element = type->kind == TYPE_VECTOR ? type->element : type;
    return element->kind == TYPE_FLOAT && element->width <= WIDEST_SMALL_FLOAT;
}

// f32, unless that cannot hold the operands exactly, or the sum in an fma.
static FloatFormat wide_format_for(PlOp *op) {
    Types types = op_operand_types(op);
    list_append(&types, op_result_types(op));
    bool needs_f64 = op_is(op, &math_fma) || op_is(op, &vector_fma) || op_is(op, &arith_sitofp) ||
                     op_is(op, &arith_uitofp);
    for (uint32_t i = 0; i < types.count; i++) {
        PlType *element = type_element_or_self(types.items[i]);
        needs_f64 |= element == type_float(FLOAT_F64) || element == type_float(FLOAT_F8E8M0FNU);
    }
    return needs_f64 ? FLOAT_F64 : FLOAT_F32;
}

// Casts

static bool expand_cast(PlBuilder *builder, PlOp *op) {
    PlValue *value = op_operand(op, 0);
    FloatFormat wide = wide_format_for(op), target = format_of(op_value(op));
    PlAttr *mode = op_is(op, &arith_truncf) ? op_property(op, TRUNCF_ROUNDING) : NULL;
    if (float_format_width(format_of(value)) > float_format_width(wide))
        return decline("rounding to f64 first would round twice");
    value = is_small(value->type) ? build_widened(builder, value, wide)
                                  : build_float_resize(builder, op, value, wide);
    if (is_small(op_type(op)))
        return replace_with_value(
            op, build_narrowed(builder, value, target,
                               mode ? (Rounding)attr_enum_value(mode) : ROUND_NEAREST_EVEN));
    // Few C runtimes can round an f64 to 16 bits.
    if (float_format_width(target) < float_format_width(FLOAT_F32))
        value = build_float_resize(builder, op, value, FLOAT_F32);
    return replace_with_value(op, build_float_resize(builder, op, value, target));
}

// Signs, which change nothing else, even of a NaN

static bool expand_sign(PlBuilder *builder, PlOp *op) {
    FloatFormat format = format_of(op_value(op));
    int64_t sign_bit = sign_bit_of(format);
    PlValue *bits = build_encoding(builder, op_operand(op, 0));
    PlValue *magnitude = build_with_constant(builder, &arith_andi, bits, ~sign_bit);
    PlValue *result = magnitude;
    if (op_is(op, &arith_negf)) {
        result = build_with_constant(builder, &arith_xori, bits, sign_bit);
    } else if (op_is(op, &math_copysign)) {
        PlValue *sign = build_with_constant(builder, &arith_andi,
                                            build_encoding(builder, op_operand(op, RHS)), sign_bit);
        result = build_binary(builder, &arith_ori, magnitude, sign);
    }
    if (float_layouts[format].specials == SPECIALS_NAN_FOR_SIGN)
        result =
            build_select(builder, build_comparison(builder, magnitude, CMPI_EQ, 0), bits, result);
    return replace_with_value(op, build_decoding(builder, result, format));
}

// Arithmetic

static bool expand_isnormal(PlBuilder *builder, PlOp *op) {
    PlValue *value = op_operand(op, 0);
    double least = ldexp(1, float_layouts[format_of(value)].min_exponent);
    Term *size = size_of(term_of(build_widened(builder, value, wide_format_for(op))));
    Term *is_normal = both(holds(size, CMPF_OGE, least), holds(size, CMPF_OLT, INFINITY));
    return replace_with_value(op, build_term(builder, is_normal, NULL));
}

// An integer that f64 rounds is too large for the other formats anyway.
static bool would_round_twice(PlOp *op) {
    return (op_is(op, &arith_sitofp) || op_is(op, &arith_uitofp)) &&
           format_of(op_value(op)) == FLOAT_F8E8M0FNU &&
           type_element_or_self(op_operand_type(op, 0))->width > float_format_precision(FLOAT_F64);
}

static bool compute_widened(PlBuilder *builder, PlOp *op) {
    if (would_round_twice(op))
        return decline("rounding to f64 first would round twice");
    FloatFormat wide = wide_format_for(op);
    PlOpState state = state_like(op);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (is_small(op_operand_type(op, i)))
            list_set(&state.operands, i, build_widened(builder, op_operand(op, i), wide));
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (is_small(state.types.items[i]))
            list_set(&state.types, i, type_with_element(state.types.items[i], type_float(wide)));
    }
    Values results = op_results(build_state(builder, &state));
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (is_small(op_result(op, i)->type))
            list_set(&results, i,
                     build_narrowed(builder, results.items[i], format_of(op_result(op, i)),
                                    ROUND_NEAREST_EVEN));
    }
    op_replace(op, results);
    return true;
}

PATTERN(expand_small_float_op) {
    if (op_is(op, &arith_extf) || op_is(op, &arith_truncf))
        return expand_cast(builder, op);
    if (op_is(op, &arith_negf) || op_is(op, &math_absf) || op_is(op, &math_copysign))
        return expand_sign(builder, op);
    if (op_is(op, &math_isnormal))
        return expand_isnormal(builder, op);
    return op_has(op, PL_ELEMENTWISE) && compute_widened(builder, op);
}

// Each step rounds, so the lanes are taken one by one.
PATTERN_WITH(expand_small_float_reduction, .root = "vector.reduction") {
    PlValue *vector = op_operand(op, 0), *total = op_group_value(op, 1);
    if (vector_masking_root(op) != op || type_rank(vector->type) != 1 ||
        !vector_can_unpack(vector->type))
        return false;
    for (int64_t i = 0; i < type_element_count(vector->type); i++) {
        PlValue *lane = vector_build_extract(builder, vector, INTS(i));
        total = total ? vector_build_combine(builder, op_combining_kind(op, 0), total, lane,
                                             op_attr(op, "fastmath"), NULL)
                      : lane;
    }
    return replace_with_value(op, total);
}

// The pass

static PlLegality judge(PlConversion *conversion UNUSED, PlOp *op, void *user_data UNUSED) {
    bool computes = op->operand_count > 0 && op->result_count > 0 &&
                    (is_small(op_operand_type(op, 0)) || is_small(op_type(op)));
    return computes ? PL_LEGALITY_UNKNOWN : PL_LEGAL;
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    static const char *const computing[] = {"arith", "math", "vector.fma", "vector.reduction"};
    // The first two only move bits, and --arith-expand rewrites the others.
    static const PlOpDef *const left[] = {&arith_bitcast, &arith_select, &arith_scaling_extf,
                                          &arith_scaling_truncf};
    PlConversion *conversion = conversion_create(NULL);
    conversion_mark(conversion, "", PL_LEGAL);
    for (size_t i = 0; i < COUNT_OF(computing); i++)
        conversion_mark_dynamically(conversion, computing[i], judge, NULL);
    for (size_t i = 0; i < COUNT_OF(left); i++)
        conversion_mark(conversion, left[i]->name, PL_LEGAL);
    conversion_add_plain_patterns(conversion,
                                  PATTERNS(&expand_small_float_op, &expand_small_float_reduction));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    if (succeeded && conversion_has_met_affine_inputs(conversion))
        restore_affine_symbols(root);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef expand_small_floats_pass = {
    .version = PL_VERSION,
    .name = "expand-small-floats",
    .summary = "Does the arithmetic and the casts of floats of 8 bits or less in wider types.",
    .is_local = true,
    .run = run,
};
