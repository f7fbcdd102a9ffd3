// Finding the matrices that are their own transposes. The solver carries that through calls, so the
// analysis needs neither inlining nor shapes. A state is one bool: whether the matrix is symmetric.
#include "grid.h"

static void assume_nothing(void *state, PlValue *value, void *user_data) {
    *(bool *)state = false;
}

static bool join_symmetry(void *state, const void *other, void *user_data) {
    bool *is_symmetric = state;
    bool is_lost = *is_symmetric && !*(const bool *)other;
    *is_symmetric &= !is_lost;
    return is_lost;
}

static bool is_symmetric(PlAnalysis *analysis, PlValue *value) {
    const bool *state = pl_analysis_state(analysis, value);
    return state && *state;
}

static bool is_transpose_of(PlValue *transposed, PlValue *value) {
    PlOp *source = pl_value_op(transposed);
    return grid_op_is(source, "grid.transpose") && pl_op_operand(source, 0) == value;
}

// x + x', x * x' and x @ x' are symmetric, and so is what is made of symmetric matrices element by
// element. Each of these holds exactly, since both halves round alike.
static void transfer_symmetry(PlAnalysis *analysis, PlOp *op, void *user_data) {
    PlValue *lhs = pl_op_operand(op, 0), *rhs = pl_op_operand(op, 1);
    bool holds = is_transpose_of(lhs, rhs) || is_transpose_of(rhs, lhs);
    if (grid_op_is(op, "grid.add") || grid_op_is(op, "grid.mul"))
        holds |= is_symmetric(analysis, lhs) && is_symmetric(analysis, rhs);
    else if (grid_op_is(op, "grid.transpose") || grid_op_is(op, "grid.cast"))
        holds = is_symmetric(analysis, lhs);
    else if (!grid_op_is(op, "grid.product"))
        return;
    pl_analysis_join(analysis, pl_op_result(op, 0), &holds);
}

static const PlAnalysisDef symmetry = {
    .version = PL_VERSION,
    .name = "symmetry",
    .state_size = sizeof(bool),
    .unknown = assume_nothing,
    .join = join_symmetry,
    .transfer = transfer_symmetry,
};

// x' = x, for a symmetric x.
static bool drop_transpose(PlBuilder *builder, PlOp *op, void *analysis) {
    PlValue *input = pl_op_operand(op, 0);
    if (!is_symmetric(analysis, input))
        return false;
    PlValue *same = grid_cast(builder, input, pl_value_type(pl_op_result(op, 0)), NULL);
    return pl_op_replace(pl_op_context(op), op, PL_VALUES(same)) == PL_OK;
}

static bool drop_transposes(const PlPass *pass, PlOp *root, void *user_data) {
    PlContext *context = pl_op_context(root);
    PlAnalysis *analysis = pl_analysis_run(context, &symmetry, root);
    PlPattern pattern = {PL_VERSION, "drop_transpose", "grid.transpose", .rewrite = drop_transpose,
                         .user_data = analysis};
    bool has_succeeded =
        analysis && pl_apply_patterns(context, root, PL_LIST(PlPattern, &pattern)) == PL_OK;
    pl_analysis_destroy(analysis);
    return has_succeeded;
}

const PlPassDef grid_symmetry_pass = {
    .version = PL_VERSION,
    .name = "grid-drop-transposes",
    .summary = "Erases the transposes of symmetric matrices.",
    .run = drop_transposes,
};
