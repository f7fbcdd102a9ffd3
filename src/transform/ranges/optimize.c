// --int-range-optimizations: uses what ranges prove, and then folds.
#include "dialect/builtin/ops.h"
#include "ir/placement.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"
#include "transform/ranges/methods.h"

// The constant is built as `asker` builds its own, or else as any op's is.
static void replace_if_constant(PlAnalysis *ranges, PlBuilder builder, PlOp *asker,
                                PlValue *value) {
    PlAttr *constant =
        value_is_unused(value) ? NULL : range_constant(value_range(ranges, value), value->type);
    if (!constant)
        return;
    PlOp *built = materialize_constant(&builder, asker->info, constant, value->type);
    if (!built)
        built = materialize_constant(&builder, op_info_of(&builtin_module), constant, value->type);
    if (!built)
        return;
    if (is_explaining())
        remark_at(value_location(value), "ranges prove that %s #%u of '%s' is %s",
                  value_op(value) ? "result" : "argument", value->index, op_name(asker),
                  attr_text(constant));
    value_replace_uses(value, op_value(built));
}

// x % n = x, where 0 <= x < n
static bool is_trivial_remainder(PlAnalysis *ranges, PlOp *op) {
    if (!op_is(op, &arith_remsi) && !op_is(op, &arith_remui))
        return false;
    IntRange x = value_range(ranges, op_operand(op, LHS)),
             n = value_range(ranges, op_operand(op, RHS));
    if (x.width == 0 || op_operand(op, LHS) == op_value(op))
        return false;
    return op_is(op, &arith_remui) ? x.unsigned_max < n.unsigned_min
                                   : x.signed_min >= 0 && x.signed_max < n.signed_min;
}

static void replace_constant_arguments(PlAnalysis *ranges, PlOp *op) {
    for (uint32_t region = 0; region < op->region_count; region++) {
        FOR_EACH_BLOCK (block, op_region(op, region)) {
            for (uint32_t i = 0; i < block->arguments.count; i++)
                replace_if_constant(ranges, builder_at_start(block, op->location), op,
                                    block_argument(block, i));
        }
    }
}

// Users come first, so each op still has the operands that the analysis knows. What becomes dead is
// left to the greedy driver.
static void use_ranges(PlAnalysis *ranges, PlOp *root) {
    Ops ops = nested_ops_preorder(root);
    for (uint32_t i = ops.count; i-- > 0;) {
        PlOp *op = ops.items[i];
        if (op_has(op, PL_CONSTANT_LIKE) || op_has(op_parent(op), PL_BINDS_CHILDREN))
            continue;
        ScratchMark mark = scratch_mark();
        for (uint32_t result = 0; result < op->result_count; result++)
            replace_if_constant(ranges, builder_before(op), op, op_result(op, result));
        if (is_trivial_remainder(ranges, op))
            value_replace_uses(op_value(op), op_operand(op, LHS));
        replace_constant_arguments(ranges, op);
        scratch_release(mark);
    }
}

static bool run_int_range_optimizations(const PlPass *pass UNUSED, PlOp *root,
                                        void *user_data UNUSED) {
    PlAnalysis *ranges = analyze_ranges(root);
    if (!ranges)
        return false;
    use_ranges(ranges, root);
    analysis_free(ranges);
    settle_affine_inputs(root);
    GreedyOptions options = greedy_defaults((const PlPattern *const[]){NULL});
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef int_range_optimizations_pass = {
    .version = PL_VERSION,
    .name = "int-range-optimizations",
    .summary = "Replaces integers that can have only one value, and removes needless remainders.",
    .run = run_int_range_optimizations,
};
