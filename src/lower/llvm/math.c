// --convert-math-to-llvm. An op for which LLVM has no intrinsic stays.
#include "dialect/math/ops.h"
#include "lower/llvm/one_to_one.h"

// The bits of llvm.is.fpclass.
enum { CLASSES_OF_NAN = 0x3, CLASSES_OF_FINITE = 0x1F8 };

static PlValue *build_one(PlBuilder *builder, PlType *type) {
    Float one = float_one(type_element_or_self(type)->format);
    return build_llvm_constant(builder, type, constant_of_float(type, one));
}

// exp(x) - 1
static PlValue *build_expm1(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type);
    PlValue *power = build_carrying_attrs(builder, op, &llvm_intr_exp, type, operands);
    return build_carrying_attrs(builder, op, &llvm_fsub, type, VALUES(power, one));
}

// log(1 + x)
static PlValue *build_log1p(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type);
    PlValue *sum =
        build_carrying_attrs(builder, op, &llvm_fadd, type, VALUES(one, operands.items[0]));
    return build_carrying_attrs(builder, op, &llvm_intr_log, type, VALUES(sum));
}

// 1 / sqrt(x)
static PlValue *build_rsqrt(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlValue *one = build_one(builder, type);
    PlValue *root = build_carrying_attrs(builder, op, &llvm_intr_sqrt, type, operands);
    return build_carrying_attrs(builder, op, &llvm_fdiv, type, VALUES(one, root));
}

static PlValue *build_class_test(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlAttr *classes = attr_i32(op_is(op, &math_isnan) ? CLASSES_OF_NAN : CLASSES_OF_FINITE);
    return BUILD_VALUE(builder, llvm_intr_is_fpclass, .operands = operands, .types = TYPES(type),
                       .properties = ATTRS(classes));
}

// These intrinsics can make poison of one input, zero or the least integer; math's ops do not.
static PlValue *build_without_poison(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    const PlOpDef *def = op_is(op, &math_absi)   ? &llvm_intr_abs
                         : op_is(op, &math_ctlz) ? &llvm_intr_ctlz
                                                 : &llvm_intr_cttz;
    return BUILD_VALUE(builder, *def, .operands = operands, .types = TYPES(type),
                       .properties = ATTRS(attr_bool(false)));
}

static bool lower_by_pieces(PlBuilder *builder, PlOp *op, void *build_piece) {
    return lower_in_pieces(builder, op, *(const BuildPiece *)build_piece);
}

#define IN_PIECES(op, build_piece) \
    LOWERING_WITH(op, lower_by_pieces, &(const BuildPiece){build_piece})

LOWERING(lower_fpowi, "math.fpowi") {
    if (type_is_shaped(op_type(op)))
        return decline("LLVM takes no vector of exponents");
    return has_llvm_floats(op) &&
           lower_one_to_one(builder, op, &llvm_intr_powi, converted_operands(op));
}

LOWERING(lower_sincos, "math.sincos") {
    if (type_rank(op_type(op)) > 1)
        return decline("the vectors have several dimensions");
    return has_llvm_floats(op) &&
           lower_one_to_one(builder, op, &llvm_intr_sincos, converted_operands(op));
}

// clang-format off
static const OneToOne rows[] = {
    {&math_absf, &llvm_intr_fabs},          {&math_acos, &llvm_intr_acos},
    {&math_asin, &llvm_intr_asin},          {&math_atan, &llvm_intr_atan},
    {&math_atan2, &llvm_intr_atan2},        {&math_ceil, &llvm_intr_ceil},
    {&math_copysign, &llvm_intr_copysign},  {&math_cos, &llvm_intr_cos},
    {&math_cosh, &llvm_intr_cosh},          {&math_ctpop, &llvm_intr_ctpop},
    {&math_exp, &llvm_intr_exp},            {&math_exp2, &llvm_intr_exp2},
    {&math_floor, &llvm_intr_floor},        {&math_fma, &llvm_intr_fma},
    {&math_log, &llvm_intr_log},            {&math_log10, &llvm_intr_log10},
    {&math_log2, &llvm_intr_log2},          {&math_powf, &llvm_intr_pow},
    {&math_round, &llvm_intr_round},        {&math_roundeven, &llvm_intr_roundeven},
    {&math_sin, &llvm_intr_sin},            {&math_sinh, &llvm_intr_sinh},
    {&math_sqrt, &llvm_intr_sqrt},          {&math_tan, &llvm_intr_tan},
    {&math_tanh, &llvm_intr_tanh},          {&math_trunc, &llvm_intr_trunc},
    {0},
};
// clang-format on

static const LlvmPatterns without_log1p = {
    .rows = rows,
    .patterns = PATTERNS(
        &lower_fpowi, &lower_sincos, IN_PIECES("math.expm1", build_expm1),
        IN_PIECES("math.rsqrt", build_rsqrt), IN_PIECES("math.isnan", build_class_test),
        IN_PIECES("math.isfinite", build_class_test), IN_PIECES("math.absi", build_without_poison),
        IN_PIECES("math.ctlz", build_without_poison), IN_PIECES("math.cttz", build_without_poison)),
};

const LlvmPatterns math_to_llvm = {
    .patterns = PATTERNS(IN_PIECES("math.log1p", build_log1p)),
    .parts = PL_LIST(LlvmPatterns, &without_log1p),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    return lower_to_llvm(op, (LlvmOptions){0},
                         pass_number(pass, 0) ? &math_to_llvm : &without_log1p);
}

const PlPassDef math_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-math-to-llvm",
    .summary = "Lowers the math dialect to LLVM's intrinsics.",
    .options =
        PASS_OPTIONS({"approximate-log1p", "Lowers log1p(x) as log(1 + x).", "bool", "true"}),
    .run = run,
};
