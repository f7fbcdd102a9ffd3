#include "lower/llvm/lowering.h"

#include "dialect/builtin/ops.h"
#include "lower/affine_symbols.h"
#include "lower/llvm/one_to_one.h"
#include "lower/llvm/slots.h"
#include "lower/llvm/state.h"

const LlvmOptions *llvm_options(void) {
    return &((const LlvmLowering *)conversion_data())->options;
}

const DataLayout *llvm_layout(void) {
    return &((const LlvmLowering *)conversion_data())->layout;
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

// An earlier lowering has cast a value to the type that it now has anyway.
PATTERN_WITH(drop_needless_cast, .root = "builtin.unrealized_conversion_cast") {
    if (op->operand_count != 1 || op->result_count != 1)
        return false;
    Values latest = latest_values(op_operand(op, 0));
    return latest.count == 1 && latest.items[0]->type != op_operand_type(op, 0) &&
           latest.items[0]->type == op_type(op) && replace_with_value(op, latest.items[0]);
}

static void set_target(PlConversion *conversion, const LlvmOptions *options) {
    conversion_mark(conversion, llvm_dialect.name, PL_LEGAL);
    if (options->folds_casts)
        conversion_add_plain_patterns(conversion, PATTERNS(&drop_needless_cast));
    else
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

static bool has_own_layout(const PlOp *op) {
    return op_is(op, &builtin_module) &&
           (op_attr(op, "dlti.dl_spec") || op_attr(op, "llvm.data_layout"));
}

static PlLegality skip_other_target(PlConversion *conversion UNUSED, PlOp *op, void *root) {
    return op != root && has_own_layout(op) ? PL_RECURSIVELY_LEGAL : PL_LEGAL;
}

static bool apply_with(PlConversion *conversion, LlvmLowering *lowering, PlOp *root,
                       PlConversionMode mode) {
    conversion_set_survey(conversion, plan_descriptor_slots);
    conversion_set_data(conversion, lowering);
    bool has_succeeded = conversion_apply(conversion, root, mode);
    if (has_succeeded && mode != PL_CONVERT_ANALYSIS &&
        conversion_has_met_affine_inputs(conversion))
        restore_affine_symbols(root);
    return has_succeeded;
}

bool apply_llvm_lowering(LlvmLowering *lowering, PlOp *root) {
    PlConversion *conversion = conversion_create(lowering);
    conversion_add_type_rule(conversion, &llvm_type_rule);
    set_target(conversion, &lowering->options);
    if (!may_refuse_ops(lowering))
        conversion_keep_progress(conversion);
    if (lowering->has_inner_targets)
        conversion_mark_dynamically(conversion, builtin_module.name, skip_other_target, root);
    bool has_succeeded = add_parts(conversion, lowering->parts) &&
                         apply_with(conversion, lowering, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return has_succeeded;
}

// The outermost modules inside `root` that are for another target.
static Ops modules_with_own_layout(PlOp *root) {
    Ops modules = {0};
    for (PlOp *op = op_first_nested(root); op;) {
        if (has_own_layout(op))
            list_push(&modules, op);
        bool may_hold_more = op_has(op, PL_SYMBOL_TABLE) && !has_own_layout(op);
        op = may_hold_more ? preorder_next(op, root) : preorder_skip(op, root);
    }
    return modules;
}

bool lower_parts_to_llvm(PlOp *root, LlvmOptions options, LlvmParts parts) {
    if (options.index_width > WIDEST_INTEGER)
        return error_at(root->location, "index-bitwidth must be from 0 to %d", WIDEST_INTEGER);
    Ops inner = modules_with_own_layout(root);
    for (uint32_t i = 0; i < inner.count; i++) {
        if (!lower_parts_to_llvm(inner.items[i], options, parts))
            return false;
    }
    DataLayout layout = data_layout_at(root);
    if (options.index_width == 0)
        options.index_width = layout.index_width;
    LlvmLowering lowering = {options, parts, layout, .has_inner_targets = inner.count > 0};
    return can_lower_in_partitions(&lowering, root) ? lower_in_partitions(&lowering, root)
                                                    : apply_llvm_lowering(&lowering, root);
}

bool lower_to_llvm(PlOp *root, LlvmOptions options, const LlvmPatterns *patterns) {
    return lower_parts_to_llvm(root, options, (LlvmParts){.own = {&patterns, .count = 1}});
}

// In a user's conversion

static bool apply_for_user(PlConversion *conversion, PlOp *root, PlConversionMode mode) {
    Ops inner = modules_with_own_layout(root);
    if (inner.count > 0)
        return op_error(inner.items[0],
                        "has a data layout of its own, so it must be converted apart");
    LlvmLowering lowering = {.layout = data_layout_at(root)};
    lowering.options.index_width = lowering.layout.index_width;
    return apply_with(conversion, &lowering, root, mode);
}

bool conversion_add_llvm_parts(PlConversion *conversion, LlvmParts parts) {
    conversion_set_driver(conversion, apply_for_user);
    conversion_add_type_rule(conversion, &llvm_type_rule);
    conversion_mark(conversion, llvm_dialect.name, PL_LEGAL);
    return add_parts(conversion, parts);
}
