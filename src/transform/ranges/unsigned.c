// --arith-unsigned-when-equivalent: signed ops whose operands are never negative become unsigned.
#include "pass/pass.h"
#include "transform/ranges/methods.h"

static const struct {
    const PlOpDef *on_signed, *on_unsigned;
} counterparts[] = {
    {&arith_divsi, &arith_divui},      {&arith_ceildivsi, &arith_ceildivui},
    {&arith_floordivsi, &arith_divui}, {&arith_remsi, &arith_remui},
    {&arith_minsi, &arith_minui},      {&arith_maxsi, &arith_maxui},
    {&arith_extsi, &arith_extui},
};

static const PlOpDef *unsigned_counterpart(const PlOp *op) {
    for (size_t i = 0; i < COUNT_OF(counterparts); i++) {
        if (op_is(op, counterparts[i].on_signed))
            return counterparts[i].on_unsigned;
    }
    return NULL;
}

static bool is_signed_comparison(const PlOp *op) {
    return op_is(op, &arith_cmpi) && cmpi_predicate(op) >= CMPI_SLT &&
           cmpi_predicate(op) <= CMPI_SGE;
}

static bool has_no_negative_operand(PlAnalysis *ranges, const PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        IntRange range = value_range(ranges, op_operand(op, i));
        if (range.width == 0 || range.signed_min < 0)
            return false;
    }
    return true;
}

static void make_unsigned(PlOp *op) {
    if (op_is(op, &arith_cmpi)) {
        uint64_t predicate = cmpi_predicate(op) - CMPI_SLT + CMPI_ULT;
        op_set_property(op, CMPI_PREDICATE, attr_enum(&arith_int_predicate, predicate));
        return;
    }
    PlBuilder builder = builder_before(op);
    op_replace_with_op(op, BUILD(&builder, *unsigned_counterpart(op), .operands = op_operands(op),
                                 .types = op_result_types(op), .properties = op_properties(op),
                                 .attributes = op->attributes));
}

// All ops are chosen first, since a new one has no range.
static bool run_unsigned_when_equivalent(const PlPass *pass UNUSED, PlOp *root,
                                         void *user_data UNUSED) {
    PlAnalysis *ranges = analyze_ranges(root);
    if (!ranges)
        return false;
    Ops chosen = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if ((unsigned_counterpart(op) || is_signed_comparison(op)) &&
            has_no_negative_operand(ranges, op))
            list_push(&chosen, op);
    }
    analysis_free(ranges);
    for (uint32_t i = 0; i < chosen.count; i++) {
        ScratchMark mark = scratch_mark();
        make_unsigned(chosen.items[i]);
        scratch_release(mark);
    }
    return true;
}

const PlPassDef unsigned_when_equivalent_pass = {
    .version = PL_VERSION,
    .name = "arith-unsigned-when-equivalent",
    .summary = "Makes signed ops unsigned where their operands are never negative.",
    .run = run_unsigned_when_equivalent,
};
