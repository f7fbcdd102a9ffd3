#include "statistics.h"

#include <inttypes.h>

typedef struct RuleCount {
    const char *rule, *op_name;
    uint64_t count;
} RuleCount;

struct PassCounts {
    const PlPassDef *pass;
    uint64_t runs, changing_runs, ops_before, ops_after;
    RuleCount *rules;
    size_t rule_count;
};

static size_t index_of_pass(Statistics *statistics, const PlPassDef *pass) {
    for (size_t i = 0; i < statistics->count; i++) {
        if (statistics->passes[i].pass == pass)
            return i;
    }
    statistics->passes =
        resize_array(statistics->passes, statistics->count + 1, sizeof(PassCounts));
    statistics->passes[statistics->count] = (PassCounts){pass};
    return statistics->count++;
}

static uint64_t count_nested_ops(PlOp *root) {
    uint64_t count = 0;
    for (PlOp *op = root; (op = pl_op_next_nested(op, root));)
        count++;
    return count;
}

void statistics_note_pass(Statistics *statistics, PlPassEvent event, const PlPassDef *pass,
                          PlOp *op) {
    statistics->current = index_of_pass(statistics, pass);
    PassCounts *counts = &statistics->passes[statistics->current];
    *(event == PL_BEFORE_PASS ? &counts->ops_before : &counts->ops_after) += count_nested_ops(op);
    counts->runs += event == PL_BEFORE_PASS;
    counts->changing_runs += event == PL_AFTER_PASS_CHANGED;
}

// A hook may fold before any pass has begun, as a parser's can.
void statistics_note_rule(Statistics *statistics, const char *rule, const char *op_name) {
    if (statistics->count == 0)
        return;
    PassCounts *counts = &statistics->passes[statistics->current];
    for (size_t i = 0; i < counts->rule_count; i++) {
        if (counts->rules[i].op_name == op_name && strcmp(counts->rules[i].rule, rule) == 0) {
            counts->rules[i].count++;
            return;
        }
    }
    counts->rules = resize_array(counts->rules, counts->rule_count + 1, sizeof(RuleCount));
    counts->rules[counts->rule_count++] = (RuleCount){rule, op_name, 1};
}

static int compare_frequent_first(const void *a, const void *b) {
    const RuleCount *first = a;
    const RuleCount *second = b;
    if (first->count != second->count)
        return first->count < second->count ? 1 : -1;
    int order = strcmp(first->op_name, second->op_name);
    return order != 0 ? order : strcmp(first->rule, second->rule);
}

static void show_count(uint64_t count, const char *what, const char *op_name) {
    fprintf(messages, "  (S) %8" PRIu64 " %s%s%s\n", count, what, op_name ? " on " : "",
            op_name ? op_name : "");
}

static void show_pass(PassCounts *counts) {
    fprintf(messages, "%s\n", counts->pass->name);
    show_count(counts->runs, "runs", NULL);
    show_count(counts->changing_runs, "runs that changed the IR", NULL);
    show_count(counts->ops_before, "ops before", NULL);
    show_count(counts->ops_after, "ops after", NULL);
    if (counts->rule_count > 0)
        qsort(counts->rules, counts->rule_count, sizeof(RuleCount), compare_frequent_first);
    for (size_t i = 0; i < counts->rule_count; i++)
        show_count(counts->rules[i].count, counts->rules[i].rule, counts->rules[i].op_name);
}

void statistics_finish(Statistics *statistics) {
    fputs("Pass statistics report\n", messages);
    for (size_t i = 0; i < statistics->count; i++) {
        show_pass(&statistics->passes[i]);
        free(statistics->passes[i].rules);
    }
    free(statistics->passes);
}
