#include "pass/inline/budget.h"

enum {
    LEAST_BUDGET = 100000,
    // A cycle can never be inlined away, so going round it gains little.
    LEAST_CYCLE_BUDGET = 2000,
    CYCLE_GROWTH = 16,
    LARGEST_FREE_LEAF = 16,
};

Budget budget_create(Components components, int64_t growth) {
    Budget budget = {0};
    uint64_t total = 0;
    for (uint32_t i = 0; i < components.count; i++) {
        Functions members = components.items[i];
        uint64_t size = 0;
        for (uint32_t j = 0; j < members.count; j++)
            size += members.items[j]->size;
        total += size;
        if (members.count == 1)
            continue;
        uint64_t *left = SCRATCH(uint64_t, 1);
        *left = LEAST_CYCLE_BUDGET + CYCLE_GROWTH * size;
        for (uint32_t j = 0; j < members.count; j++)
            map_put(&budget.cycles, members.items[j], left);
    }
    budget.left = growth < 0 ? UINT64_MAX : LEAST_BUDGET + (uint64_t)MIN(growth, INT32_MAX) * total;
    return budget;
}

// A small function that calls nothing is about as large as its call.
static uint64_t cost_of(const Function *callee) {
    return callee->size <= LARGEST_FREE_LEAF && callee->callees.count == 0 ? 0 : callee->size;
}

bool budget_allows(const Budget *budget, const Function *callee) {
    const uint64_t *cycle = map_get(&budget->cycles, callee);
    return cost_of(callee) <= budget->left && (!cycle || cost_of(callee) <= *cycle);
}

void budget_spend(Budget *budget, const Function *callee) {
    uint64_t *cycle = map_get(&budget->cycles, callee);
    budget->left -= cost_of(callee);
    if (cycle)
        *cycle -= cost_of(callee);
}
