#include "lower/llvm/lowering.h"

#include "dialect/builtin/ops.h"
#include "dialect/dlti/ops.h"
#include "lower/llvm/one_to_one.h"
#include "lower/llvm/state.h"

const LlvmOptions *llvm_options(void) {
    return &((const LlvmLowering *)conversion_data())->options;
}

LlvmOptions options_with_index_width(const PlPass *pass) {
    int64_t width = pass_number(pass, 0);
    return (LlvmOptions){.index_width =
                             width >= 0 && width < UINT32_MAX ? (uint32_t)width : UINT32_MAX};
}

bool results_are_convertible(PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!converted_type(op_result(op, i)->type))
            return decline("the type of a result cannot be converted");
    }
    return true;
}

static void set_target(PlConversion *conversion, const LlvmOptions *options) {
    conversion_mark(conversion, llvm_dialect.name, PL_LEGAL);
    if (!options->folds_casts)
        conversion_mark(conversion, builtin_unrealized_conversion_cast.name, PL_LEGAL);
    for (const char *const *name = options->legal_dialects; name && *name; name++)
        conversion_mark(conversion, *name, PL_LEGAL);
    if (options->illegal_dialect)
        conversion_mark(conversion, options->illegal_dialect, PL_ILLEGAL);
}

static void add_patterns(PlConversion *conversion, const LlvmPatterns *patterns) {
    conversion_add_patterns(conversion, patterns->patterns);
    for (const OneToOne *row = patterns->rows; row && row->from; row++) {
        PlPattern pattern = {.name = "lower_one_to_one",
                             .root = row->from->name,
                             .rewrite = lower_by_row,
                             .user_data = (void *)row};
        conversion_add_pattern(conversion, &pattern, true);
    }
    conversion_add_plain_patterns(conversion, patterns->plain);
    for (const LlvmPatterns *const *part = patterns->parts; part && *part; part++)
        add_patterns(conversion, *part);
}

static bool add_parts(PlConversion *conversion, LlvmParts parts) {
    for (uint32_t i = 0; i < parts.own.count; i++)
        add_patterns(conversion, parts.own.items[i]);
    for (uint32_t i = 0; i < parts.foreign.count; i++) {
        const PlLlvmLowering *part = parts.foreign.items[i];
        bool is_added = !part->populate || part->populate(conversion, part->user_data);
        unwind_if_exhausted();
        if (!is_added)
            return false;
    }
    return true;
}

bool apply_llvm_lowering(LlvmLowering *lowering, PlOp *root) {
    PlConversion *conversion = conversion_create(lowering);
    conversion_add_type_rule(conversion, &llvm_type_rule);
    set_target(conversion, &lowering->options);
    bool has_succeeded = add_parts(conversion, lowering->parts) &&
                         conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return has_succeeded;
}

bool lower_parts_to_llvm(PlOp *root, LlvmOptions options, LlvmParts parts) {
    if (options.index_width > WIDEST_INTEGER)
        return error_at(root->location, "index-bitwidth must be from 0 to %d", WIDEST_INTEGER);
    if (options.index_width == 0)
        options.index_width = data_layout_index_width(root);
    LlvmLowering lowering = {.options = options, .parts = parts};
    return can_lower_in_partitions(&lowering, root) ? lower_in_partitions(&lowering, root)
                                                    : apply_llvm_lowering(&lowering, root);
}

bool lower_to_llvm(PlOp *root, LlvmOptions options, const LlvmPatterns *patterns) {
    return lower_parts_to_llvm(root, options, (LlvmParts){.own = {&patterns, .count = 1}});
}
