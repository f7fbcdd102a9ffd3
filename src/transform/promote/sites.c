#include "transform/promote/sites.h"

#include <stdlib.h>

// Frontiers

// The join is in the frontier of each block from a predecessor up to its own dominator.
static void add_to_frontiers(Frontiers *frontiers, PlBlock *join, PlBlock *predecessor) {
    for (PlBlock *block = predecessor; block != join->immediate_dominator;
         block = block->immediate_dominator) {
        MapEntry *entry = map_entry(&frontiers->of_block, block);
        if (!entry->pointer)
            entry->pointer = SCRATCH(Blocks, 1);
        Blocks *frontier = entry->pointer;
        if (frontier->count > 0 && list_last(*frontier) == join)
            return;
        list_push(frontier, join);
    }
}

static Blocks frontier_of(Frontiers *frontiers, const PlBlock *block) {
    if (!frontiers->are_known) {
        frontiers->are_known = true;
        FOR_EACH_BLOCK (join, frontiers->region) {
            FOR_EACH_PREDECESSOR (edge, join) {
                if (block_is_reachable(edge->owner->block))
                    add_to_frontiers(frontiers, join, edge->owner->block);
            }
        }
    }
    const Blocks *frontier = map_get(&frontiers->of_block, block);
    return frontier ? *frontier : (Blocks){0};
}

// Sites

static Site *site_of(Sites *sites, Map *by_block, PlBlock *block) {
    MapEntry *entry = map_entry(by_block, block);
    if (!entry->pointer) {
        Site *site = entry->pointer = SCRATCH(Site, 1);
        site->block = block;
        list_push(&sites->all, site);
    }
    return entry->pointer;
}

static int compare_uses(const void *left, const void *right) {
    PlOp *a = ((const PlSlotUse *)left)->op, *b = ((const PlSlotUse *)right)->op;
    return a == b ? 0 : op_is_before(a, b) ? -1 : 1;
}

static int compare_sites(const void *left, const void *right) {
    uint32_t a = (*(Site *const *)left)->block->tree_entry;
    uint32_t b = (*(Site *const *)right)->block->tree_entry;
    return COMPARE(a, b);
}

// The allocation counts as the first write of its block. Gives whether any site reads first.
static bool add_accesses(Sites *sites, Map *by_block, const Slot *slot) {
    Site *home = site_of(sites, by_block, slot->shown.allocation->block);
    home->writes = true;
    for (uint32_t i = 0; i < slot->uses.count; i++) {
        const PlSlotUse *use = &slot->uses.items[i];
        if (!is_access(use) || !block_is_reachable(use->op->block))
            continue;
        Site *site = site_of(sites, by_block, use->op->block);
        list_push(&site->accesses, *use);
        site->writes |= use->role != PL_SLOT_READ;
    }
    bool crosses_blocks = false;
    for (uint32_t i = 0; i < sites->all.count; i++) {
        Site *site = sites->all.items[i];
        if (site->accesses.count > 1)
            qsort(LIST_SLOTS(site->accesses), site->accesses.count, sizeof(PlSlotUse),
                  compare_uses);
        site->reads_first = site != home && site->accesses.items[0].role != PL_SLOT_WRITE;
        crosses_blocks |= site->reads_first;
    }
    return crosses_blocks;
}

// No content gets into the allocation's block, or past what that dominates.
static void add_joins(Sites *sites, Map *by_block, Frontiers *frontiers) {
    PlBlock *home = sites->all.items[0]->block;
    Blocks pending = {0};
    for (uint32_t i = 1; i < sites->all.count; i++) {
        if (sites->all.items[i]->writes)
            list_push(&pending, sites->all.items[i]->block);
    }
    while (pending.count > 0) {
        Blocks frontier = frontier_of(frontiers, pending.items[--pending.count]);
        for (uint32_t i = 0; i < frontier.count; i++) {
            if (frontier.items[i] == home || !block_dominates(home, frontier.items[i]))
                continue;
            Site *join = site_of(sites, by_block, frontier.items[i]);
            if (!join->is_join && !join->writes)
                list_push(&pending, join->block);
            join->is_join = true;
        }
    }
}

// Leaves each source that does not reach as far as the number.
static Site *leave_sources(Sites *sites, Site *source, uint32_t number) {
    for (; source && source->block->tree_exit < number; source = source->source)
        list_push(&sites->stretches, (Stretch){source->block->tree_exit + 1, source->source});
    return source;
}

static void link_sources(Sites *sites) {
    qsort(LIST_SLOTS(sites->all), sites->all.count, sizeof(Site *), compare_sites);
    Site *source = NULL;
    for (uint32_t i = 0; i < sites->all.count; i++) {
        Site *site = sites->all.items[i];
        source = site->source = leave_sources(sites, source, site->block->tree_entry);
        if (site->writes || site->is_join) {
            list_push(&sites->stretches, (Stretch){site->block->tree_entry, site});
            source = site;
        }
    }
    leave_sources(sites, source, UINT32_MAX);
}

Site *source_at_end(const Sites *sites, PlBlock *block) {
    if (!block_is_reachable(block))
        return NULL;
    uint32_t low = 0, high = sites->stretches.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(sites->stretches.items[middle].start <= block->tree_entry ? &low : &high) = middle;
    }
    return sites->stretches.items[low].source;
}

static void find_needed_arguments(const Sites *sites) {
    LIST(Site *) needed = {0}; // joins whose argument is read
    for (uint32_t i = 0; i < sites->all.count; i++) {
        Site *site = sites->all.items[i];
        if (site->reads_first && (site->is_join || !site->source->writes))
            list_push(&needed, site->is_join ? site : site->source);
    }
    while (needed.count > 0) {
        Site *join = needed.items[--needed.count];
        if (join->needs_argument)
            continue;
        join->needs_argument = true;
        FOR_EACH_PREDECESSOR (edge, join->block) {
            Site *source = source_at_end(sites, edge->owner->block);
            if (source && !source->writes)
                list_push(&needed, source);
        }
    }
}

Sites find_sites(const Slot *slot, Frontiers *frontiers) {
    Sites sites = {0};
    Map by_block = {0};
    region_compute_dominance(frontiers->region);
    if (add_accesses(&sites, &by_block, slot))
        add_joins(&sites, &by_block, frontiers);
    link_sources(&sites);
    find_needed_arguments(&sites);
    return sites;
}
