// Replaces slots with the values that they hold.
//
// A round promotes each slot that does not escape. It replaces reads and extends branches only at
// its end, so that a use moves once, and a branch is rebuilt once, however many slots there are. A
// slot whose address was stored in a promoted one gets another round.
#include "pass/pass.h"
#include "transform/promote/sites.h"

typedef struct Round {
    Ops doomed;       // the reads, and then what gave them their addresses
    Map replacements; // of the results of those reads
    Ops branches;
    Map passed; // a branch -> for each successor, the Values that it is to pass as well
    Ops initial_values;
    Ops next; // the allocations of the next round
    Map is_next;
} Round;

typedef struct Promoter {
    Measures measures;
    Frontiers frontiers;
    Map waiting; // an op -> the Ops whose slots escape through it
    Round round;
} Promoter;

// Choosing

static bool is_promotable(Promoter *promoter, Slot *slot) {
    PlOp *allocation = slot->shown.allocation;
    if (!slot->shown.content || !block_is_reachable(allocation->block))
        return false;
    PlOp *escape = slot_find_uses(slot);
    for (uint32_t i = 0; !escape && i < slot->uses.count; i++) {
        const PlSlotUse *use = &slot->uses.items[i];
        if (is_access(use) &&
            (!use->fits_content || op_parent_region(use->op) != op_parent_region(allocation)))
            escape = use->op;
    }
    if (!escape)
        return true;
    MapEntry *entry = map_entry(&promoter->waiting, escape);
    if (!entry->pointer)
        entry->pointer = SCRATCH(Ops, 1);
    list_push((Ops *)entry->pointer, allocation);
    return false;
}

static bool has_own_operands_for_each_successor(const PlOp *branch) {
    const Signature *signature = &branch->info->signature;
    uint32_t groups = 0;
    for (uint32_t i = 0; op_is_branch(branch) && i < signature->successors.count; i++)
        groups |= 1U << signature->successors.items[i].operands;
    return groups != 0 && (uint32_t)__builtin_popcount(groups) == signature->successors.count;
}

static bool can_add_arguments(const Sites *sites) {
    for (uint32_t i = 0; i < sites->all.count; i++) {
        if (!sites->all.items[i]->needs_argument)
            continue;
        FOR_EACH_PREDECESSOR (edge, sites->all.items[i]->block) {
            if (!has_own_operands_for_each_successor(edge->owner))
                return false;
        }
    }
    return true;
}

// One slot. A null content is the initial one, which is built only if something needs it.

typedef struct Promotion {
    Round *round;
    const Slot *slot;
    SlotUses watches;
    PlValue *initial;
} Promotion;

// Null after an error.
static PlValue *or_initial(Promotion *promotion, PlValue *content) {
    if (!content && !promotion->initial) {
        promotion->initial = slot_build_initial(promotion->slot);
        if (promotion->initial && value_op(promotion->initial))
            list_push(&promotion->round->initial_values, value_op(promotion->initial));
    }
    return content ? content : promotion->initial;
}

static bool tell_watches(const Promotion *promotion, PlBuilder builder, PlValue *content) {
    for (uint32_t i = 0; i < promotion->watches.count; i++) {
        const PlSlotUse *watch = &promotion->watches.items[i];
        PlValue *unused;
        builder.location = watch->op->location;
        if (!slot_promote(promotion->slot, watch, builder, content, NULL, &unused))
            return false;
    }
    return true;
}

static bool promote_access(Promotion *promotion, const PlSlotUse *use, PlValue **content) {
    const Slot *slot = promotion->slot;
    PlBuilder builder = builder_before(use->op);
    PlValue *old = use->role == PL_SLOT_WRITE ? NULL : or_initial(promotion, *content);
    if (!old && use->role != PL_SLOT_WRITE)
        return false;
    if (use->role != PL_SLOT_READ)
        return slot_promote(slot, use, builder, old, slot->shown.content, content) &&
               tell_watches(promotion, builder, *content);
    PlType *type = use->op->result_count > 0 ? op_type(use->op) : NULL;
    PlValue *value;
    if (!slot_promote(slot, use, builder, old, type, &value))
        return false;
    if (type)
        map_put(&promotion->round->replacements, op_value(use->op), value);
    return true;
}

static bool promote_site(Promotion *promotion, Site *site) {
    const PlSlot *slot = &promotion->slot->shown;
    site->outgoing = site->source ? site->source->outgoing : NULL;
    if (site->needs_argument) {
        site->outgoing = site->argument =
            block_add_argument(site->block, slot->content, slot->allocation->location);
        if (!tell_watches(promotion, builder_at_start(site->block, 0), site->argument))
            return false;
    }
    for (uint32_t i = 0; i < site->accesses.count; i++) {
        if (!promote_access(promotion, &site->accesses.items[i], &site->outgoing))
            return false;
    }
    return true;
}

static bool pass_content(Promotion *promotion, const Sites *sites, const Site *join) {
    Round *round = promotion->round;
    FOR_EACH_PREDECESSOR (edge, join->block) {
        const Site *source = source_at_end(sites, edge->owner->block);
        PlValue *content = or_initial(promotion, source ? source->outgoing : NULL);
        if (!content)
            return false;
        MapEntry *entry = map_entry(&round->passed, edge->owner);
        if (!entry->pointer) {
            entry->pointer = SCRATCH(Values, edge->owner->successor_count);
            list_push(&round->branches, edge->owner);
        }
        list_push((Values *)entry->pointer + edge_index(edge), content);
    }
    return true;
}

static bool promote_slot(Round *round, const Slot *slot, const Sites *sites) {
    Promotion promotion = {round, slot};
    bool succeeded = slot_drop_marks(slot);
    for (uint32_t i = 0; succeeded && i < slot->uses.count; i++) {
        const PlSlotUse *use = &slot->uses.items[i];
        if (use->role == PL_SLOT_WATCH)
            list_push(&promotion.watches, *use);
        else if (use->role == PL_SLOT_READ && !block_is_reachable(use->op->block))
            succeeded = promote_access(&promotion, use, &(PlValue *){NULL});
    }
    for (uint32_t i = 0; succeeded && i < sites->all.count; i++)
        succeeded = promote_site(&promotion, sites->all.items[i]);
    for (uint32_t i = 0; succeeded && i < sites->all.count; i++)
        succeeded =
            !sites->all.items[i]->argument || pass_content(&promotion, sites, sites->all.items[i]);
    return succeeded;
}

// Rounds

// An op that uses two slots goes at once, so that the second sees what has taken its place.
static void retire_ops(Promoter *promoter, const Slot *slot) {
    Round *round = &promoter->round;
    Ops ops = slot_ops(slot);
    for (uint32_t i = 0; i < ops.count; i++) {
        const Ops *freed = map_get(&promoter->waiting, ops.items[i]);
        for (uint32_t j = 0; freed && j < freed->count; j++) {
            if (map_add(&round->is_next, freed->items[j]))
                list_push(&round->next, freed->items[j]);
        }
        map_remove(&promoter->waiting, ops.items[i]);
        if (ops.items[i]->result_count == 0)
            op_erase(ops.items[i]);
        else
            list_push(&round->doomed, ops.items[i]);
    }
}

// A read may be replaced with another read. The chain is shortened for the next time.
static PlValue *final_value(Round *round, PlValue *value) {
    PlValue *last = value;
    while (map_contains(&round->replacements, last))
        last = map_get(&round->replacements, last);
    while (value != last) {
        MapEntry *entry = map_find(&round->replacements, value);
        value = entry->pointer;
        entry->pointer = last;
    }
    return last;
}

static void extend_branch(PlOp *branch, const Values *added) {
    ValueGroups passed = {0};
    for (uint32_t i = 0; i < branch->successor_count; i++) {
        Values values = branch_operands(branch, i);
        list_append(&values, added[i]);
        list_push(&passed, values);
    }
    branch_set_all_operands(branch, passed);
}

static void finish_round(Round *round) {
    for (uint32_t i = 0; i < round->branches.count; i++) {
        PlOp *branch = round->branches.items[i];
        extend_branch(branch, map_get(&round->passed, branch));
    }
    for (uint32_t i = 0; i < round->doomed.count; i++) {
        PlValue *result = op_value(round->doomed.items[i]);
        if (map_contains(&round->replacements, result))
            value_replace_uses(result, final_value(round, result));
    }
    for (uint32_t i = 0; i < round->doomed.count; i++)
        op_erase(round->doomed.items[i]);
    for (uint32_t i = 0; i < round->initial_values.count; i++) {
        if (op_is_dead(round->initial_values.items[i]))
            op_erase(round->initial_values.items[i]);
    }
}

// Slots are chosen while the IR is whole: until the round ends, an address that was stored in a
// promoted slot has uses that do not show.
static bool run_round(Promoter *promoter, Ops allocations) {
    LIST(Slot) chosen = {0};
    for (uint32_t i = 0; i < allocations.count; i++) {
        Slot slot = slot_of(allocations.items[i], &promoter->measures);
        if (is_promotable(promoter, &slot))
            list_push(&chosen, slot);
    }
    bool succeeded = true;
    for (uint32_t i = 0; succeeded && i < chosen.count; i++) {
        Slot slot = chosen.items[i];
        if (!is_promotable(promoter, &slot))
            continue;
        Sites sites = find_sites(&slot, &promoter->frontiers);
        if (!can_add_arguments(&sites))
            continue;
        succeeded = promote_slot(&promoter->round, &slot, &sites);
        if (succeeded)
            retire_ops(promoter, &slot);
    }
    finish_round(&promoter->round);
    return succeeded;
}

static bool promote_in_region(PlRegion *region, Ops allocations) {
    Promoter promoter = {{data_layout_at(region->owner)}, {region}};
    for (; allocations.count > 0; allocations = promoter.round.next) {
        promoter.round = (Round){0};
        if (!run_round(&promoter, allocations))
            return false;
    }
    return true;
}

static bool run_mem2reg(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return for_each_region_with_slots(root, promote_in_region);
}

const PlPassDef mem2reg_pass = {
    .version = PL_VERSION,
    .name = "mem2reg",
    .summary = "Replaces stack slots with the values that they hold.",
    .is_local = true,
    .run = run_mem2reg,
};
