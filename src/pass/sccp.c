// Sparse conditional constant propagation: replaces each value that the solver finds constant.
#include "analysis/constants.h"
#include "fold/folder.h"
#include "ir/effects.h"
#include "pass/interfaces.h"
#include "pass/pass.h"

PlInterfaceKey constants_stay_beside_key = {PL_CONSTANTS_STAY_BESIDE};

typedef struct Rewrite {
    PlAnalysis *constants;
    PlFolder folder;
    VEC(PlBlock *) pending;
} Rewrite;

static PlValue *constant_for(Rewrite *rewrite, PlValue *value, const KnownConstant *known) {
    PlOp *op = value_op(value);
    if (!op || !op_interface(op, &constants_stay_beside_key))
        return folder_constant(&rewrite->folder, value_block(value), known->maker, known->constant,
                               value->type);
    PlBuilder builder = builder_before(op);
    PlOp *constant = materialize_constant(&builder, known->maker, known->constant, value->type);
    return constant ? op_value(constant) : NULL;
}

static bool replace_with_constant(Rewrite *rewrite, PlValue *value) {
    const KnownConstant *known = analysis_state(rewrite->constants, value);
    if (!known || !known->constant)
        return false;
    PlValue *constant = constant_for(rewrite, value, known);
    if (constant)
        value_replace_uses(value, constant);
    return constant != NULL;
}

// An entry block is rewritten before the folder puts other blocks' constants into it.
static void queue_blocks(Rewrite *rewrite, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        for (PlBlock *block = op_region(op, i)->last_block; block; block = block->previous)
            vec_push(&rewrite->pending, block);
    }
}

static void rewrite_block(Rewrite *rewrite, PlBlock *block) {
    FOR_EACH_OP_SAFE (op, block) {
        ScratchMark mark = scratch_mark();
        bool is_replaced = op->result_count > 0;
        for (uint32_t i = 0; i < op->result_count; i++)
            is_replaced &= replace_with_constant(rewrite, op_result(op, i));
        if (is_replaced && op_would_be_dead(op))
            op_erase(op);
        else
            queue_blocks(rewrite, op);
        scratch_release(mark);
    }
    for (uint32_t i = 0; i < block->arguments.count; i++)
        replace_with_constant(rewrite, block_argument(block, i));
}

static bool run_sccp(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Rewrite rewrite = {analyze_constants(root), {.regions_stay = true}};
    if (!rewrite.constants)
        return false;
    queue_blocks(&rewrite, root);
    while (rewrite.pending.count > 0)
        rewrite_block(&rewrite, vec_pop(&rewrite.pending));
    vec_free(&rewrite.pending);
    folder_clear(&rewrite.folder);
    analysis_free(rewrite.constants);
    return true;
}

const PlPassDef sccp_pass = {
    .version = PL_VERSION,
    .name = "sccp",
    .summary = "Propagates constants across blocks, regions and calls.",
    .run = run_sccp,
};
