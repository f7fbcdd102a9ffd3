// --linalg-generalize-named-ops: turns each structured op into a linalg.generic.
#include "dialect/linalg/ops.h"
#include "dialect/vector/ops.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

PATTERN(generalize_named_op) {
    if (!linalg_is_structured(op) || op_is(op, &linalg_generic))
        return false;
    PlOp *generic =
        linalg_build_generic(builder, op_group(op, LINALG_INPUTS), op_group(op, LINALG_INITS),
                             linalg_maps(op), linalg_reductions(op));
    region_move_blocks(op_region(op, 0), op_region(generic, 0), NULL);
    op_replace_with_op(op, generic);
    return true;
}

static bool run_generalize(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(PATTERNS(&generalize_named_op, &unwrap_full_mask));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef linalg_generalize_pass = {
    .version = PL_VERSION,
    .name = "linalg-generalize-named-ops",
    .summary = "Turns named linalg ops into linalg.generic.",
    .is_local = true,
    .run = run_generalize,
};
