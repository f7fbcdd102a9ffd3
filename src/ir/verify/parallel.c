// Verifies the body of one large function on several threads, which each take runs of its ops.
#include "ir/parallel.h"

#include "ir/dominance.h"
#include "ir/verify/walk.h"
#include "ir/walk.h"

enum { RUN_LENGTH = 256, FEWEST_RUNS = 4 };

typedef struct Round {
    Ops starts; // of the runs, and then null
    Walk *walks;
} Round;

// It also numbers the ops, which the threads compare.
static Ops find_starts(PlRegion *body) {
    Ops starts = {0};
    uint32_t count = 0;
    FOR_EACH_BLOCK (block, body) {
        WALK_OPS (op, block) {
            if (!op->order)
                op_number_around(op);
            if (count++ % RUN_LENGTH == 0)
                list_push(&starts, op);
        }
    }
    list_push(&starts, NULL);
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
    Round round = {find_starts(body)};
    uint32_t count = round.starts.count - 1;
    if (count < FEWEST_RUNS)
        return false;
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
