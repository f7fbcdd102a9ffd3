// --convert-math-to-libm. An op for which the C library has no function stays.
#include "convert/conversion.h"
#include "dialect/arith/ops.h"
#include "dialect/math/ops.h"
#include "dialect/vector/ops.h"
#include "lower/math/calls.h"
#include "pass/pass.h"

typedef struct LibraryFunction {
    const PlOpDef *def;
    const char *name; // for a double
} LibraryFunction;

// clang-format off
static const LibraryFunction functions[] = {
    {&math_absf, "fabs"},   {&math_acos, "acos"},   {&math_acosh, "acosh"}, {&math_asin, "asin"},
    {&math_asinh, "asinh"}, {&math_atan, "atan"},   {&math_atan2, "atan2"}, {&math_atanh, "atanh"},
    {&math_cbrt, "cbrt"},   {&math_ceil, "ceil"},   {&math_cos, "cos"},     {&math_cosh, "cosh"},
    {&math_erf, "erf"},     {&math_erfc, "erfc"},   {&math_exp, "exp"},     {&math_exp2, "exp2"},
    {&math_expm1, "expm1"}, {&math_floor, "floor"}, {&math_fma, "fma"},     {&math_log, "log"},
    {&math_log10, "log10"}, {&math_log1p, "log1p"}, {&math_log2, "log2"},   {&math_powf, "pow"},
    {&math_round, "round"}, {&math_sin, "sin"},     {&math_sinh, "sinh"},   {&math_sqrt, "sqrt"},
    {&math_tan, "tan"},     {&math_tanh, "tanh"},   {&math_trunc, "trunc"},
    {&math_roundeven, "roundeven"},
};
// clang-format on

static const char *library_name(const PlOp *op) {
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (op_is(op, functions[i].def))
            return functions[i].name;
    }
    return NULL;
}

static bool is_half(PlType *type) {
    return type == type_float(FLOAT_F16) || type == type_float(FLOAT_BF16);
}

static bool can_lower(PlOp *op) {
    if (!library_name(op) && !op_is(op, &math_rsqrt))
        return false;
    PlType *element = vector_can_unpack(op_type(op)) ? op_type(op)->element : op_type(op);
    return is_half(element) || element == type_float(FLOAT_F32) || element == type_float(FLOAT_F64);
}

static bool compute_in_f32(PlBuilder *builder, PlOp *op) {
    PlType *wide = type_float(FLOAT_F32);
    Values operands = {0};
    for (uint32_t i = 0; i < op->operand_count; i++)
        list_push(&operands, BUILD_VALUE(builder, arith_extf, .operands = VALUES(op_operand(op, i)),
                                         .types = TYPES(wide)));
    PlOp *computed = build_like(builder, op, operands, TYPES(wide));
    return REPLACE(builder, op, arith_truncf, .operands = op_results(computed),
                   .types = op_result_types(op));
}

// C libraries have no rsqrt.
static bool divide_by_root(PlBuilder *builder, PlOp *op) {
    PlValue *one = build_constant(builder, attr_float(float_one(op_type(op)->format)));
    PlValue *root = BUILD_VALUE(builder, math_sqrt, .operands = op_operands(op));
    return REPLACE(builder, op, arith_divf, .operands = VALUES(one, root));
}

PATTERN_WITH(math_to_library_call, .may_recurse = true) {
    if (!can_lower(op))
        return false;
    if (unroll_into_lanes(builder, op))
        return true;
    if (is_half(op_type(op)))
        return compute_in_f32(builder, op);
    if (op_is(op, &math_rsqrt))
        return divide_by_root(builder, op);
    const char *name = str_format("%s%s", library_name(op), op_type(op)->width == 32 ? "f" : "");
    PlType *type = type_function(op_operand_types(op), op_result_types(op));
    bool is_new = false;
    PlOp *function = function_for(op, conversion_data(), name, type, &is_new);
    if (is_new)
        op_set_attr(function, str("llvm.readnone"), attr_unit());
    return function && replace_with_call(builder, op, function);
}

static PlLegality library_legality(PlConversion *conversion UNUSED, PlOp *op,
                                   void *user_data UNUSED) {
    return can_lower(op) ? PL_ILLEGAL : PL_LEGALITY_UNKNOWN;
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    PlConversion *conversion = conversion_create(root);
    conversion_mark(conversion, "arith", PL_LEGAL);
    conversion_mark(conversion, "func", PL_LEGAL);
    conversion_mark(conversion, "vector", PL_LEGAL);
    conversion_mark_dynamically(conversion, "math", library_legality, NULL);
    conversion_add_plain_patterns(conversion, PATTERNS(&math_to_library_call));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef math_to_libm_pass = {
    .version = PL_VERSION,
    .name = "convert-math-to-libm",
    .summary = "Turns math ops on floats into calls of the C library.",
    .run = run,
};
