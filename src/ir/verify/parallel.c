// Verifies the body of one large function on several threads, which each take runs of its ops.
#include "ir/parallel.h"

#include "ir/dominance.h"
#include "ir/verify/walk.h"

enum { BLOCKS_PER_RUN = 32, FEWEST_RUNS = 4, LONGEST_ROW = 4096 };

typedef struct Round {
    Ops starts; // of the runs, and then null
    Walk *walks;
} Round;

static Ops starts_among_blocks(PlRegion *body) {
    Ops starts = {0};
    uint32_t count = 0;
    FOR_EACH_BLOCK (block, body) {
        if (block->first_op && count++ % BLOCKS_PER_RUN == 0)
            list_push(&starts, block->first_op);
    }
    return starts;
}

// It also numbers the ops, which the threads compare. It finds none in a long row of plain ops,
// which take as long to walk as to verify.
static Ops starts_among_ops(PlBlock *block) {
    Ops starts = {0};
    uint32_t region_count = 0, row_length = 0;
    list_push(&starts, block->first_op);
    FOR_EACH_OP (op, block) {
        if (!op->order)
            op_number_around(op);
        row_length = op->region_count > 0 ? 0 : row_length + 1;
        if (row_length > LONGEST_ROW)
            return (Ops){0};
        if (op->region_count > 0 && ++region_count % BLOCKS_PER_RUN == 0)
            list_push(&starts, op);
    }
    return starts;
}

static bool is_valid_run(void *data, uint32_t index) {
    const Round *round = data;
    Walk *walk = &round->walks[index];
    PlOp *first = round->starts.items[index];
    Ops isolated = {0};
    return verify_run(walk, first->block, first, round->starts.items[index + 1], &isolated) &&
           !walk->bad_use && isolated.count == 0;
}

static bool are_valid_runs(Round *round, uint32_t count) {
    Worker *worker = current_worker();
    bool were_taken = worker->scratch_fields_are_taken;
    uint32_t mark = diagnostics_mark();
    worker->scratch_fields_are_taken = true;
    bool is_valid = parallel_for(count, is_valid_run, round) && diagnostics_mark() == mark;
    worker->scratch_fields_are_taken = were_taken;
    diagnostics_discard(mark);
    return is_valid;
}

// A user's verifier is promised that no other thread is at work in its function.
static bool may_be_shared(const PlRegion *body) {
    return can_run_in_parallel() && has_only_built_in_hooks() && op_has(body->owner, PL_ISOLATED) &&
           !op_has(body->owner, PL_SYMBOL_TABLE) && body->first_block->first_op;
}

bool verify_in_parallel(Walk *walk, PlRegion *body) {
    if (!may_be_shared(body))
        return false;
    Round round = {region_has_one_block(body) ? starts_among_ops(body->first_block)
                                              : starts_among_blocks(body)};
    uint32_t count = round.starts.count;
    if (count < FEWEST_RUNS)
        return false;
    list_push(&round.starts, NULL);
    region_compute_dominance(body);
    prepare_for_parallel_work(OPS(op_parent(body->owner)));
    round.walks = SCRATCH(Walk, count);
    for (uint32_t i = 0; i < count; i++)
        round.walks[i] = (Walk){walk->root, walk->depth, walk->enters_isolated};
    bool is_valid = are_valid_runs(&round, count);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_valid)
            round.walks[i].symbol_users.count = 0;
        take_symbol_users(walk, &round.walks[i]);
    }
    return is_valid;
}
