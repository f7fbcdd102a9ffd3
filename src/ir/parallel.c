#include "ir/parallel.h"

#include <stdlib.h>

#include "ir/dominance.h"
#include "ir/memo.h"
#include "ir/symbol.h"
#include "number/environment.h"
#include "support/stack.h"

// Enough for the deepest nesting that the limits allow.
enum { THREAD_STACK_SIZE = STACK_SCALE * (8 << 20) };

typedef struct TaskReport {
    uint32_t index;
    Diagnostics diagnostics;
} TaskReport;

typedef struct Job {
    Task task;
    void *data;
    uint32_t count;
    atomic_uint next_index;
    atomic_bool has_failed;
    Lock lock; // guards the reports
    VEC(TaskReport) reports;
} Job;

typedef struct Member {
    Worker worker;
    Team *team;
    Thread thread;
    Condition wake;
    Job *job; // one that it has been offered and has not yet taken, or null
} Member;

struct Team {
    Mutex mutex; // guards the two fields below, and each member's job
    uint32_t busy_count;
    bool is_stopping;
    Condition all_idle;
    VEC(Member *) members;
    uint32_t running_count; // of the first members, which have threads
    uint32_t most_running;
    uint32_t fork_count; // when those threads were started
};

bool can_run_in_parallel(void) {
    const Worker *worker = current_worker();
    return worker->context->options.thread_count > 1 && !worker->is_in_task && !worker->listener &&
           !worker->journal;
}

static bool run_task(Task task, void *data, uint32_t index) {
    ScratchMark scratch = scratch_mark();
    uint32_t constants = constants_mark();
    memo_start_afresh();
    bool succeeded = task(data, index);
    memo_start_afresh();
    unwind_if_exhausted();
    constants_drain(constants);
    scratch_release(scratch);
    return succeeded;
}

static void run_job_task(Job *job, uint32_t index) {
    Worker *worker = current_worker();
    if (!run_task(job->task, job->data, index))
        atomic_store(&job->has_failed, true);
    if (worker->diagnostics.count == 0)
        return;
    lock_acquire(&job->lock);
    vec_push(&job->reports, (TaskReport){index, worker->diagnostics});
    lock_release(&job->lock);
    worker->diagnostics = (Diagnostics){0};
}

// Neighbouring tasks work on neighbouring memory, so of many a thread takes several at once.
static void take_tasks(Job *job) {
    enum { BATCHES_PER_THREAD = 128 };
    uint32_t batch = job->count / BATCHES_PER_THREAD / current_context()->options.thread_count + 1;
    scratch_prepare();
    for (uint32_t first; (first = atomic_fetch_add(&job->next_index, batch)) < job->count;) {
        for (uint32_t i = first; i < MIN(first + batch, job->count); i++)
            run_job_task(job, i);
    }
}

// It returns even if memory runs out, since the job must outlive every thread's work on it.
static void work_on(Job *job) {
    Worker *worker = current_worker();
    Diagnostics earlier = worker->diagnostics;
    worker->diagnostics = (Diagnostics){0};
    worker->is_in_task = true;
    UnwindPoint point;
    unwind_push(&point);
    if (setjmp(point.jump) == 0) {
        take_tasks(job);
        vec_free(&worker->diagnostics);
    }
    unwind_pop(&point);
    worker->is_in_task = false;
    worker->diagnostics = earlier;
}

static void *serve(void *data) {
    Member *member = data;
    member->worker.arena.stack_end = system_stack_end();
    current_arena = &member->worker.arena;
    Team *team = member->team;
    float_environment_enter();
    mutex_lock(&team->mutex);
    while (!team->is_stopping) {
        if (!member->job) {
            condition_wait(&member->wake, &team->mutex);
            continue;
        }
        Job *job = member->job;
        member->job = NULL;
        team->busy_count++;
        mutex_unlock(&team->mutex);
        work_on(job);
        mutex_lock(&team->mutex);
        if (--team->busy_count == 0)
            condition_signal(&team->all_idle);
    }
    mutex_unlock(&team->mutex);
    return NULL;
}

static bool start_member(Team *team) {
    if (team->running_count == team->members.count) {
        Member *added = NEW(Member);
        added->team = team;
        worker_init(&added->worker, current_context());
        vec_push(&team->members, added);
    }
    Member *member = team->members.items[team->running_count];
    member->wake = (Condition)NEW_CONDITION;
    return thread_start(&member->thread, THREAD_STACK_SIZE, serve, member);
}

// The child of a `fork` has none of the threads, and one of them may have held the mutex. Their
// workers are idle, and keep their memory for the threads that come next.
static void forget_threads(Team *team) {
    *team = (Team){
        .mutex = NEW_MUTEX,
        .all_idle = NEW_CONDITION,
        .members = team->members,
        .most_running = system_affordable_threads(THREAD_STACK_SIZE),
        .fork_count = system_fork_count(),
    };
}

// The team may be smaller, if the system cannot afford the threads or refuses them.
static Team *team_of_size(uint32_t size) {
    PlContext *context = current_context();
    bool is_new = !context->team;
    if (is_new)
        context->team = NEW(Team);
    Team *team = context->team;
    if (is_new || team->fork_count != system_fork_count())
        forget_threads(team);
    while (team->running_count < MIN(size, team->most_running) && start_member(team))
        team->running_count++;
    return team;
}

// Otherwise a thread that frees more than it allocates would pile up cells, call after call.
static void pool_free_cells(Team *team) {
    arena_pool_cells(current_arena);
    for (uint32_t i = 0; i < team->members.count; i++)
        arena_pool_cells(&team->members.items[i]->worker.arena);
}

static void share_job(Team *team, uint32_t member_count, Job *job) {
    Worker *leader = current_worker();
    pool_free_cells(team);
    mutex_lock(&team->mutex);
    for (uint32_t i = 0; i < member_count; i++) {
        Member *member = team->members.items[i];
        member->worker.scratch_fields_are_taken = leader->scratch_fields_are_taken;
        member->worker.stamp = leader->stamp;
        member->worker.own_op = leader->own_op;
        member->worker.change_count = member->worker.symbol_lookups = 0;
        member->worker.was_kept_out = false;
        member->job = job;
        condition_signal(&member->wake);
    }
    mutex_unlock(&team->mutex);

    work_on(job);

    // Waking a thread can take longer than a small job, so one that is late is not waited for.
    mutex_lock(&team->mutex);
    for (uint32_t i = 0; i < member_count; i++)
        team->members.items[i]->job = NULL;
    while (team->busy_count > 0)
        condition_wait(&team->all_idle, &team->mutex);
    mutex_unlock(&team->mutex);
    for (uint32_t i = 0; i < member_count; i++) {
        leader->change_count += team->members.items[i]->worker.change_count;
        leader->symbol_lookups += team->members.items[i]->worker.symbol_lookups;
        leader->was_kept_out |= team->members.items[i]->worker.was_kept_out;
    }
}

static int compare_reports(const void *a, const void *b) {
    uint32_t first = ((const TaskReport *)a)->index;
    uint32_t second = ((const TaskReport *)b)->index;
    return COMPARE(first, second);
}

static void gather_reports(Job *job) {
    if (job->reports.count > 1)
        qsort(job->reports.items, job->reports.count, sizeof(TaskReport), compare_reports);
    for (uint32_t i = 0; i < job->reports.count; i++) {
        Diagnostics *diagnostics = &job->reports.items[i].diagnostics;
        for (uint32_t j = 0; j < diagnostics->count; j++)
            vec_push(&current_worker()->diagnostics, diagnostics->items[j]);
        vec_free(diagnostics);
    }
    vec_free(&job->reports);
}

static bool run_in_turn(uint32_t count, Task task, void *data) {
    bool succeeded = true;
    for (uint32_t i = 0; i < count; i++)
        succeeded &= run_task(task, data, i);
    return succeeded;
}

bool parallel_for(uint32_t count, Task task, void *data) {
    if (count > 0)
        memo_start_afresh(); // as after a task, even if the other threads take them all
    if (count < 2 || !can_run_in_parallel())
        return run_in_turn(count, task, data);
    uint32_t wanted = MIN(count, current_context()->options.thread_count) - 1;
    Team *team = team_of_size(wanted);
    Job job = {.task = task, .data = data, .count = count};
    lock_init(&job.lock);
    share_job(team, MIN(wanted, team->running_count), &job);
    unwind_if_exhausted();
    gather_reports(&job);
    return !atomic_load(&job.has_failed);
}

bool may_look_inside(const PlOp *op) {
    Worker *worker = current_worker();
    bool is_own = !worker->own_op || op_contains(worker->own_op, op);
    worker->was_kept_out |= !is_own;
    return is_own;
}

static void fill_caches(PlOp *op) {
    if (op_has(op, PL_SYMBOL_TABLE))
        symbol_tables_build(op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        region_compute_dominance(op_region(op, i));
        FOR_EACH_BLOCK (block, op_region(op, i))
            block_number_ops(block);
    }
}

void prepare_for_parallel_work(Ops parents) {
    // Inside a task, the ancestors are prepared already, and shared.
    if (!can_run_in_parallel())
        return;
    Map prepared = {0};
    for (uint32_t i = 0; i < parents.count; i++) {
        for (PlOp *op = parents.items[i]; op && map_add(&prepared, op); op = op_parent(op))
            fill_caches(op);
    }
}

void team_stop(PlContext *context) {
    Team *team = context->team;
    if (!team || team->fork_count != system_fork_count())
        return;
    mutex_lock(&team->mutex);
    team->is_stopping = true;
    for (uint32_t i = 0; i < team->running_count; i++)
        condition_signal(&team->members.items[i]->wake);
    mutex_unlock(&team->mutex);
    for (uint32_t i = 0; i < team->running_count; i++)
        thread_join(team->members.items[i]->thread);
}
