#include "rewrite/passing.h"

void passing_set(Passing *passing, const PlUse *edge, Values values) {
    PlOp *branch = edge->owner;
    if (!branch_is_wide(branch)) {
        branch_set_operands(branch, edge_index(edge), values);
        return;
    }
    Values *kept = SCRATCH(Values, 1);
    *kept = values;
    map_put(&passing->waiting, edge, kept);
    if (map_add(&passing->waiting, branch))
        list_push(&passing->branches, branch);
}

void passing_drop(Passing *passing, PlBlock *block, Bools dropped) {
    FOR_EACH_PREDECESSOR (edge, block) {
        Values passed = branch_operands(edge->owner, edge_index(edge));
        Values kept = {0};
        for (uint32_t i = 0; i < passed.count; i++) {
            if (!dropped.items[i])
                list_push(&kept, passed.items[i]);
        }
        passing_set(passing, edge, kept);
    }
}

void passing_finish(Passing *passing) {
    for (uint32_t i = 0; i < passing->branches.count; i++) {
        PlOp *branch = passing->branches.items[i];
        ValueGroups all = {0};
        for (uint32_t j = 0; j < branch->successor_count; j++) {
            const Values *changed = map_get(&passing->waiting, &op_edges(branch)[j]);
            list_push(&all, changed ? *changed : branch_operands(branch, j));
        }
        branch_set_all_operands(branch, all);
    }
}
