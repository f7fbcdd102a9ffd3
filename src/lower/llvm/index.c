// --convert-index-to-llvm
#include "dialect/arith/ops.h"
#include "dialect/index/ops.h"
#include "lower/llvm/one_to_one.h"

LOWERING(lower_constant, "index.constant") {
    int64_t number = attr_int64(op_property(op, 0));
    return replace_with_value(op, build_llvm_int(builder, llvm_index_type(), number));
}

LOWERING(lower_sizeof, "index.sizeof") {
    return replace_with_value(op,
                              build_llvm_int(builder, llvm_index_type(), llvm_index_type()->width));
}

LOWERING(lower_cmp, "index.cmp") {
    uint64_t predicate = attr_enum_value(op_property(op, INDEX_CMP_PREDICATE));
    Values operands = converted_operands(op);
    return replace_with_value(
        op, build_llvm_icmp(builder, predicate, operands.items[LHS], operands.items[RHS]));
}

static bool lower_cast(PlBuilder *builder, PlOp *op, void *extend) {
    PlType *type = converted_type(op_type(op));
    return replace_with_value(op,
                              build_llvm_resize(builder, extend, converted_operand(op, 0), type));
}

// ceil(a / b) = a == 0 ? 0 : (a - 1) / b + 1
LOWERING(lower_ceildivu, "index.ceildivu") {
    PlValue *dividend = converted_operand(op, LHS);
    PlValue *zero = build_llvm_int(builder, dividend->type, 0);
    PlValue *one = build_llvm_int(builder, dividend->type, 1);
    PlValue *lessened = build_llvm_binary(builder, &llvm_sub, dividend, one);
    PlValue *quotient =
        build_llvm_binary(builder, &llvm_udiv, lessened, converted_operand(op, RHS));
    PlValue *raised = build_llvm_binary(builder, &llvm_add, quotient, one);
    PlValue *is_zero = build_llvm_icmp(builder, CMPI_EQ, dividend, zero);
    return replace_with_value(op, build_llvm_select(builder, is_zero, zero, raised));
}

// a / b, moved by 1 if it is inexact and was rounded the other way. Nothing is negated, so the
// least integer is divided like any other.
static bool lower_rounded_division(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    bool rounds_up = op_is(op, &index_ceildivs);
    PlValue *dividend = converted_operand(op, LHS);
    PlValue *divisor = converted_operand(op, RHS);
    PlValue *zero = build_llvm_int(builder, dividend->type, 0);
    PlValue *step = build_llvm_int(builder, dividend->type, rounds_up ? 1 : -1);
    PlValue *quotient = build_llvm_binary(builder, &llvm_sdiv, dividend, divisor);
    PlValue *remainder = build_llvm_binary(builder, &llvm_srem, dividend, divisor);
    PlValue *is_inexact = build_llvm_icmp(builder, CMPI_NE, remainder, zero);
    PlValue *signs = build_llvm_binary(builder, &llvm_xor, dividend, divisor);
    PlValue *went_other_way =
        build_llvm_icmp(builder, rounds_up ? CMPI_SGE : CMPI_SLT, signs, zero);
    PlValue *must_move = build_llvm_binary(builder, &llvm_and, is_inexact, went_other_way);
    PlValue *moved = build_llvm_binary(builder, &llvm_add, quotient, step);
    return replace_with_value(op, build_llvm_select(builder, must_move, moved, quotient));
}

// clang-format off
static const OneToOne rows[] = {
    {&index_add, &llvm_add},                {&index_sub, &llvm_sub},
    {&index_mul, &llvm_mul},                {&index_divs, &llvm_sdiv},
    {&index_divu, &llvm_udiv},              {&index_rems, &llvm_srem},
    {&index_remu, &llvm_urem},              {&index_maxs, &llvm_intr_smax},
    {&index_maxu, &llvm_intr_umax},         {&index_mins, &llvm_intr_smin},
    {&index_minu, &llvm_intr_umin},         {&index_shl, &llvm_shl},
    {&index_shrs, &llvm_ashr},              {&index_shru, &llvm_lshr},
    {&index_and, &llvm_and},                {&index_or, &llvm_or},
    {&index_xor, &llvm_xor},                {&index_bool_constant, &llvm_constant},
    {0},
};
// clang-format on

const LlvmPatterns index_to_llvm = {
    .rows = rows,
    .patterns = PATTERNS(&lower_constant, &lower_sizeof, &lower_cmp, &lower_ceildivu,
                         LOWERING_WITH("index.casts", lower_cast, &llvm_sext),
                         LOWERING_WITH("index.castu", lower_cast, &llvm_zext),
                         LOWERING_WITH("index.ceildivs", lower_rounded_division, NULL),
                         LOWERING_WITH("index.floordivs", lower_rounded_division, NULL)),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    LlvmOptions options = options_with_index_width(pass);
    options.illegal_dialect = index_dialect.name;
    options.folds_casts = true;
    return lower_to_llvm(op, options, &index_to_llvm);
}

const PlPassDef index_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-index-to-llvm",
    .summary = "Lowers the index dialect to the llvm dialect.",
    .options = PASS_OPTIONS(INDEX_BITWIDTH_OPTION),
    .run = run,
};
