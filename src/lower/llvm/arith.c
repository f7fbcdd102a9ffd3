// --convert-arith-to-llvm
#include "lower/arith_expand.h"
#include "lower/llvm/one_to_one.h"

// Comparisons

static PlValue *build_icmp_piece(PlBuilder *builder, PlOp *op, PlType *type UNUSED,
                                 Values operands) {
    return build_llvm_icmp(builder, cmpi_predicate(op), operands.items[LHS], operands.items[RHS]);
}

LOWERING(lower_cmpi, "arith.cmpi") {
    return lower_in_pieces(builder, op, build_icmp_piece);
}

static PlValue *build_fcmp_piece(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    PlAttr *predicate = attr_enum(&llvm_float_predicate, cmpf_predicate(op));
    return BUILD_VALUE(builder, llvm_fcmp, .operands = operands, .types = TYPES(type),
                       .properties = ATTRS(predicate, llvm_fastmath_of(op)));
}

LOWERING(lower_cmpf, "arith.cmpf") {
    return lower_in_pieces(builder, op, build_fcmp_piece);
}

// Casts

// Ahead of the row, which would leave an llvm.bitcast that does nothing.
PATTERN_WITH(lower_bitcast_to_same_type, .root = "arith.bitcast", .benefit = 1) {
    PlValue *source = converted_operand(op, 0);
    return source->type == converted_type(op_type(op)) && replace_with_value(op, source);
}

static PlValue *build_resized_piece(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    const PlOpDef *extend = op_is(op, &arith_index_cast) ? &llvm_sext : &llvm_zext;
    return build_llvm_resize(builder, extend, operands.items[0], type);
}

static bool lower_index_cast(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    if (!results_are_convertible(op))
        return false;
    if (converted_type(type_element_or_self(op_operand_type(op, 0))) ==
        converted_type(type_element_or_self(op_type(op))))
        return replace_with_value(op, converted_operand(op, 0));
    if (type_is_memref(op_type(op)))
        return decline("the elements of a memref cannot change their width");
    return lower_in_pieces(builder, op, build_resized_piece);
}

static PlValue *build_rounded_piece(PlBuilder *builder, PlOp *op, PlType *type, Values operands) {
    static const char *const names[] = {
        [ROUND_NEAREST_EVEN] = "tonearest",
        [ROUND_DOWNWARD] = "downward",
        [ROUND_UPWARD] = "upward",
        [ROUND_TOWARD_ZERO] = "towardzero",
        [ROUND_NEAREST_AWAY] = "tonearestaway",
    };
    const char *name = names[attr_enum_value(op_property(op, TRUNCF_ROUNDING))];
    PlOpState state = state_carrying_attrs(op, &llvm_intr_constrained_fptrunc);
    state.operands = operands;
    state.types = TYPES(type);
    state.properties = ATTRS(llvm_enum_named(&llvm_rounding, name),
                             llvm_enum_named(&llvm_exception_behavior, "ignore"));
    return op_value(build_state(builder, &state));
}

PATTERN_WITH(lower_rounded_truncf, .root = "arith.truncf", .benefit = 1) {
    return op_property(op, TRUNCF_ROUNDING) && lower_in_pieces(builder, op, build_rounded_piece);
}

// Ops with two results

static bool has_no_arrays(PlOp *op) {
    return type_rank(op_type(op)) <= 1 || decline("the vectors have several dimensions");
}

LOWERING(lower_addui_extended, "arith.addui_extended") {
    return has_no_arrays(op) &&
           lower_one_to_one(builder, op, &llvm_intr_uadd_with_overflow, converted_operands(op));
}

// The halves of a product that is twice as wide.
static bool lower_extended_product(PlBuilder *builder, PlOp *op, void *extend) {
    if (!has_no_arrays(op))
        return false;
    PlType *type = converted_type(op_type(op));
    uint32_t width = type_element_or_self(type)->width;
    if (width == 0 || width > WIDEST_INTEGER / 2)
        return decline("no integer type holds the product");
    PlType *wide = type_with_element(type, type_integer(2 * width));
    PlValue *lhs = build_llvm_cast(builder, extend, converted_operand(op, LHS), wide);
    PlValue *rhs = build_llvm_cast(builder, extend, converted_operand(op, RHS), wide);
    PlValue *product = build_llvm_binary(builder, &llvm_mul, lhs, rhs);
    PlValue *low = build_llvm_cast(builder, &llvm_trunc, product, type);
    PlValue *shift = build_llvm_int(builder, wide, width);
    PlValue *shifted = build_llvm_binary(builder, &llvm_lshr, product, shift);
    op_replace(op, VALUES(low, build_llvm_cast(builder, &llvm_trunc, shifted, type)));
    return true;
}

// clang-format off
static const OneToOne rows[] = {
    {&arith_constant, &llvm_constant},      {&arith_select, &llvm_select},
    {&arith_addi, &llvm_add},               {&arith_subi, &llvm_sub},
    {&arith_muli, &llvm_mul},               {&arith_divui, &llvm_udiv},
    {&arith_divsi, &llvm_sdiv},             {&arith_remui, &llvm_urem},
    {&arith_remsi, &llvm_srem},             {&arith_andi, &llvm_and},
    {&arith_ori, &llvm_or},                 {&arith_xori, &llvm_xor},
    {&arith_shli, &llvm_shl},               {&arith_shrui, &llvm_lshr},
    {&arith_shrsi, &llvm_ashr},             {&arith_maxsi, &llvm_intr_smax},
    {&arith_maxui, &llvm_intr_umax},        {&arith_minsi, &llvm_intr_smin},
    {&arith_minui, &llvm_intr_umin},        {&arith_negf, &llvm_fneg},
    {&arith_addf, &llvm_fadd},              {&arith_subf, &llvm_fsub},
    {&arith_mulf, &llvm_fmul},              {&arith_divf, &llvm_fdiv},
    {&arith_remf, &llvm_frem},              {&arith_maximumf, &llvm_intr_maximum},
    {&arith_maxnumf, &llvm_intr_maxnum},    {&arith_minimumf, &llvm_intr_minimum},
    {&arith_minnumf, &llvm_intr_minnum},    {&arith_extui, &llvm_zext},
    {&arith_extsi, &llvm_sext},             {&arith_trunci, &llvm_trunc},
    {&arith_extf, &llvm_fpext},             {&arith_truncf, &llvm_fptrunc},
    {&arith_uitofp, &llvm_uitofp},          {&arith_sitofp, &llvm_sitofp},
    {&arith_fptoui, &llvm_fptoui},          {&arith_fptosi, &llvm_fptosi},
    {&arith_bitcast, &llvm_bitcast},        {0},
};
// clang-format on

const LlvmPatterns arith_to_llvm = {
    .rows = rows,
    .patterns =
        PATTERNS(&lower_cmpi, &lower_cmpf, &lower_bitcast_to_same_type, &lower_rounded_truncf,
                 &lower_addui_extended, LOWERING_WITH("arith.index_cast", lower_index_cast, NULL),
                 LOWERING_WITH("arith.index_castui", lower_index_cast, NULL),
                 LOWERING_WITH("arith.mulsi_extended", lower_extended_product, &llvm_sext),
                 LOWERING_WITH("arith.mului_extended", lower_extended_product, &llvm_zext)),
    .plain = PATTERNS(&expand_ceildivui, &expand_ceildivsi, &expand_floordivsi),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    return lower_to_llvm(op, options_with_index_width(pass), &arith_to_llvm);
}

const PlPassDef arith_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-arith-to-llvm",
    .summary = "Lowers the arith dialect to the llvm dialect.",
    .options = PASS_OPTIONS(INDEX_BITWIDTH_OPTION),
    .run = run,
};
