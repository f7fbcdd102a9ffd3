#include "analysis/ranges.h"

#include "ir/match.h"

// A larger constant is not worth reading.
enum { LARGEST_SCANNED_CONSTANT = 1 << 16 };

static bool has_integers(PlType *type) {
    return type_is_int_or_index(type_element_or_self(type)) && !type_is_memref(type);
}

static IntRange range_of_type(PlType *type) {
    uint32_t width = has_integers(type) ? type_element_or_self(type)->width : 0;
    return range_full(width <= WORD_BITS ? width : 0);
}

IntRange value_range(PlAnalysis *ranges, PlValue *value) {
    const IntRange *range = analysis_state(ranges, value);
    return range ? *range : range_of_type(value->type);
}

PlAttr *range_constant(IntRange range, PlType *type) {
    if (!range_is_constant(range))
        return NULL;
    return constant_of_int(type, int_from_unsigned(range.width, range.unsigned_min));
}

// The lattice

static void set_full(void *state, PlValue *value, void *user_data UNUSED) {
    *(IntRange *)state = range_of_type(value->type);
}

static bool raise_to(IntRange *state, IntRange higher) {
    bool has_changed = !range_equal(*state, higher);
    *state = higher;
    return has_changed;
}

static bool join_ranges(void *state, const void *other, void *user_data UNUSED) {
    return raise_to(state, range_join(*(IntRange *)state, *(const IntRange *)other));
}

static bool widen_range(void *state, const void *other, void *user_data UNUSED) {
    return raise_to(state, range_widen(*(IntRange *)state, *(const IntRange *)other));
}

static PlAttr *constant_in_range(const void *state, PlValue *value, void *user_data UNUSED) {
    return range_constant(*(const IntRange *)state, value->type);
}

// The transfer

static IntRange range_of_number(Int number) {
    return range_of_unsigned(number.width, number.word, number.word);
}

static void infer_constant(PlAnalysis *analysis, PlValue *value) {
    PlAttr *constant = value_constant(value);
    Int number;
    Dense dense;
    if (range_of_type(value->type).width == 0 || !constant || constant->type != value->type)
        return;
    if (attr_as_int(constant, &number)) {
        IntRange range = range_of_number(number);
        analysis_join(analysis, value, &range);
    } else if (attr_is(constant, ATTR_DENSE) && constant->dense->size <= LARGEST_SCANNED_CONSTANT &&
               dense_read(constant, &dense) && dense.count > 0) {
        IntRange range = range_of_number(dense_int(&dense, 0));
        for (int64_t i = 1; i < dense.count; i++)
            range = range_join(range, range_of_number(dense_int(&dense, i)));
        analysis_join(analysis, value, &range);
    }
}

static void infer_value(PlAnalysis *analysis, PlOp *op, const IntRange *operands, PlValue *value) {
    const PlIntRanges *methods = op_interface(op, &int_ranges_key);
    IntRange full = range_of_type(value->type), range = full;
    if (full.width == 0 || !methods->infer(op, value, operands, &range, methods->user_data))
        return;
    // This also repairs bounds that the type cannot hold, or that nothing is within.
    range = range_meet(full, range);
    analysis_join(analysis, value, &range);
}

static void infer_ranges(PlAnalysis *analysis, PlOp *op, void *user_data UNUSED) {
    if (op_has(op, PL_CONSTANT_LIKE)) {
        infer_constant(analysis, op_value(op));
        return;
    }
    const PlIntRanges *methods = op_interface(op, &int_ranges_key);
    if (!methods || !methods->infer)
        return;
    IntRange *operands = SCRATCH(IntRange, op->operand_count);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        operands[i] = value_range(analysis, op_operand(op, i));
        // No method need think of integers that are too wide to have a range.
        if (operands[i].width == 0 && has_integers(op_operand_type(op, i)))
            return;
    }
    for (uint32_t i = 0; i < op->result_count; i++)
        infer_value(analysis, op, operands, op_result(op, i));
    for (uint32_t i = 0; i < op->region_count; i++) {
        for (uint32_t j = 0; op_body(op, i) && j < op_body(op, i)->arguments.count; j++)
            infer_value(analysis, op, operands, block_argument(op_body(op, i), j));
    }
}

static const PlAnalysisDef range_analysis = {
    .version = PL_VERSION,
    .name = "ranges",
    .state_size = sizeof(IntRange),
    .unknown = set_full,
    .join = join_ranges,
    .widen = widen_range,
    .transfer = infer_ranges,
    .constant = constant_in_range,
};

PlAnalysis *analyze_ranges(PlOp *root) {
    return analysis_run(&range_analysis, root);
}
