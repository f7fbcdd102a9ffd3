// Holding a plan to max-growth. Only the values that ops which stay still use become constants, so
// what lies inside a chain may be of any size. Two things are asked:
//
// - Each such value is within the bound of the constants that it is computed from.
// - So is the sum over each cluster of tasks that share large values, where a constant that stays
//   counts on both sides. This keeps one weight from being stored in many forms.
#include "transform/evaluate/plan.h"

// After this many attempts to save a cluster, all its large values stay.
enum { MOST_RETREATS = 16 };

bool exceeds_growth(Bounds bounds, uint64_t size, uint64_t source_size) {
    return bounds.growth >= 0 && size > SMALL_CONSTANT &&
           (double)size > bounds.growth * (double)source_size;
}

static uint64_t saturating_sum(uint64_t a, uint64_t b) {
    return MIN(a + b, (uint64_t)INT64_MAX);
}

static bool is_large(const Known *known) {
    return known->size > SMALL_CONSTANT;
}

static void keep_op_of(Known *known, uint64_t size_if_folded, uint64_t size_now) {
    known->verdict = VERDICT_TOO_LARGE;
    known->size_if_folded = size_if_folded;
    known->size_now = size_now;
}

// What is computed from small values alone may well be a splat, so it is tried.
static void estimate_results(Plan *plan, const PlanTask *task) {
    ScratchMark mark = scratch_mark();
    Map seen = {0};
    uint64_t source_size = task->inner_size;
    bool has_large_input = task->inner_size > SMALL_CONSTANT;
    for (uint32_t i = 0; i < task->inputs.count; i++) {
        const Known *input = task_input(plan, task, i);
        if (map_add(&seen, input))
            source_size =
                saturating_sum(source_size, is_large(input) ? input->source_size : input->size);
        has_large_input |= is_large(input) && input->source_size > SMALL_CONSTANT;
    }
    scratch_release(mark);
    for (uint32_t i = 0; i < task->op->result_count; i++) {
        Known *result = task_result(plan, task, i);
        result->source_size = source_size;
        if (!result->is_measured)
            result->size =
                has_large_input && !task->is_opaque ? size_by_type(result->value->type) : 0;
        if (result->verdict == VERDICT_NONE &&
            exceeds_growth(plan->bounds, result->size, source_size))
            keep_op_of(result, result->size, source_size);
    }
}

static void find_wanted(Plan *plan) {
    for (uint32_t i = 0; i < plan->knowns.count; i++)
        plan->knowns.items[i].is_wanted = plan->knowns.items[i].has_other_use;
    for (uint32_t i = plan->tasks.count; i-- > 0;) {
        const PlanTask *task = &plan->tasks.items[i];
        if (!task_stays(plan, task))
            continue;
        for (uint32_t input = 0; input < task->inputs.count; input++)
            task_input(plan, task, input)->is_wanted = true;
    }
}

// Clusters

// There is one for each value. Those that are joined lead to the one that has the totals.
typedef struct Cluster {
    uint32_t leader;
    uint64_t before, after;
    uint64_t largest; // of the new constants
} Cluster;

static Cluster *cluster_of(Cluster *clusters, uint32_t known) {
    while (clusters[known].leader != known)
        known = clusters[known].leader = clusters[clusters[known].leader].leader;
    return &clusters[known];
}

static void join_clusters(Cluster *clusters, uint32_t a, uint32_t b) {
    uint32_t leader = cluster_of(clusters, b)->leader;
    cluster_of(clusters, a)->leader = leader;
}

static Cluster *find_clusters(const Plan *plan) {
    Cluster *clusters = SCRATCH(Cluster, plan->knowns.count);
    for (uint32_t i = 0; i < plan->knowns.count; i++)
        clusters[i].leader = i;
    for (uint32_t i = 0; i < plan->tasks.count; i++) {
        const PlanTask *task = &plan->tasks.items[i];
        for (uint32_t result = 1; result < task->op->result_count; result++)
            join_clusters(clusters, task->first_result + result, task->first_result);
        for (uint32_t input = 0; input < task->inputs.count; input++) {
            if (is_large(task_input(plan, task, input)))
                join_clusters(clusters, plan->inputs.items[task->inputs.start + input],
                              task->first_result);
        }
    }
    return clusters;
}

static void count_bytes(Cluster *cluster, uint64_t size, bool is_there_before,
                        bool is_there_after) {
    cluster->before = saturating_sum(cluster->before, is_there_before ? size : 0);
    cluster->after = saturating_sum(cluster->after, is_there_after ? size : 0);
}

static void add_up_clusters(const Plan *plan, Cluster *clusters) {
    for (uint32_t i = 0; i < plan->knowns.count; i++)
        clusters[i] = (Cluster){clusters[i].leader};
    for (uint32_t i = 0; i < plan->knowns.count; i++) {
        const Known *known = &plan->knowns.items[i];
        Cluster *cluster = cluster_of(clusters, i);
        if (!is_large(known))
            continue;
        count_bytes(cluster, known->size, known->source != NULL,
                    known->source ? known->is_wanted : becomes_constant(known));
        if (becomes_constant(known))
            cluster->largest = MAX(cluster->largest, known->size);
    }
    for (uint32_t i = 0; i < plan->tasks.count; i++) {
        const PlanTask *task = &plan->tasks.items[i];
        Cluster *cluster = cluster_of(clusters, task->first_result);
        count_bytes(cluster, task->inner_size, true, task_stays(plan, task));
        for (uint32_t input = 0; input < task->inputs.count; input++) {
            const Known *known = task_input(plan, task, input);
            count_bytes(cluster, known->size, !is_large(known), false);
        }
    }
}

// In each cluster that is too large, keeps the ops of the last of its largest new constants.
static bool retreat(Plan *plan, Cluster *clusters, bool is_final) {
    bool has_retreated = false;
    for (uint32_t i = plan->knowns.count; i-- > 0;) {
        Known *known = &plan->knowns.items[i];
        Cluster *cluster = cluster_of(clusters, i);
        bool is_culprit = is_final ? !known->source && known->verdict == VERDICT_NONE
                                   : becomes_constant(known) && known->size > cluster->largest / 2;
        if (!is_culprit || !is_large(known) ||
            !exceeds_growth(plan->bounds, cluster->after, cluster->before))
            continue;
        keep_op_of(known, cluster->after, cluster->before);
        cluster->after -= is_final ? 0 : MIN(known->size, cluster->after);
        has_retreated = true;
    }
    return has_retreated;
}

void plan_bound_growth(Plan *plan) {
    for (uint32_t i = 0; i < plan->tasks.count; i++)
        estimate_results(plan, &plan->tasks.items[i]);
    ScratchMark mark = scratch_mark();
    Cluster *clusters = find_clusters(plan);
    uint32_t attempts = 0;
    do {
        find_wanted(plan);
        add_up_clusters(plan, clusters);
    } while (retreat(plan, clusters, ++attempts > MOST_RETREATS));
    scratch_release(mark);
}
