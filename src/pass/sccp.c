// Sparse conditional constant propagation: replaces each value that the solver finds constant.
#include "analysis/constants.h"
#include "analysis/symbol_uses.h"
#include "fold/folder.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/parallel.h"
#include "ir/placement.h"
#include "ir/walk.h"
#include "pass/interfaces.h"
#include "pass/pass.h"

PlInterfaceKey constants_stay_beside_key = {PL_CONSTANTS_STAY_BESIDE};

typedef struct Rewrite {
    PlAnalysis *constants;
    PlFolder folder;
    VEC(PlBlock *) pending;
    bool has_affine_inputs;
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
        rewrite->has_affine_inputs |= op_interface(op, &affine_inputs_key) != NULL;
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

static bool propagate_in(PlOp *root) {
    Rewrite rewrite = {analyze_constants(root), {.regions_stay = true}};
    if (!rewrite.constants)
        return false;
    queue_blocks(&rewrite, root);
    while (rewrite.pending.count > 0)
        rewrite_block(&rewrite, vec_pop(&rewrite.pending));
    vec_free(&rewrite.pending);
    folder_clear(&rewrite.folder);
    analysis_free(rewrite.constants);
    if (rewrite.has_affine_inputs)
        settle_affine_inputs(root);
    return true;
}

// Functions that can learn nothing from each other

// None unless all that the root holds are functions that may be called from outside.
static Ops open_functions(PlOp *root) {
    Ops functions = {0};
    if (!op_has(root, PL_SYMBOL_TABLE))
        return functions;
    FOR_EACH_OP (op, op_body(root, 0)) {
        if (!op_has(op, PL_CALLABLE) || !op_has(op, PL_ISOLATED) || op->operand_count > 0 ||
            op->result_count > 0 || symbol_is_hidden(op, root))
            return (Ops){0};
        list_push(&functions, op);
    }
    return functions;
}

static bool makes_no_call(void *functions, uint32_t index) {
    FOR_EACH_NESTED_OP (op, ((const Ops *)functions)->items[index]) {
        if (op_is_call(op))
            return false;
    }
    return true;
}

static bool propagate_in_function(void *functions, uint32_t index) {
    return propagate_in(((const Ops *)functions)->items[index]);
}

// Only calls join functions. With none, each is solved by itself, on any thread and in its cache.
static bool run_sccp(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Ops functions = open_functions(root);
    if (functions.count < 2)
        return propagate_in(root);
    prepare_for_parallel_work(OPS(root));
    return parallel_for(functions.count, makes_no_call, &functions)
               ? parallel_for(functions.count, propagate_in_function, &functions)
               : propagate_in(root);
}

const PlPassDef sccp_pass = {
    .version = PL_VERSION,
    .name = "sccp",
    .summary = "Propagates constants across blocks, regions and calls.",
    .run = run_sccp,
};
