// Growing the families, one operand at a time.
#include "support/hash.h"
#include "transform/bufferize/analysis.h"

static Tensor *leader_of(Tensor *tensor) {
    while (tensor->leader != tensor) {
        tensor->leader = tensor->leader->leader;
        tensor = tensor->leader;
    }
    return tensor;
}

Family *family_of(Tensor *tensor) {
    return &leader_of(tensor)->family;
}

// Conflicts between two families

typedef struct Search {
    const Analysis *analysis;
    const Family *larger;
    const Event *event; // of the smaller
    Conflict conflict;
} Search;

static bool events_conflict(Search *search, const Event *write, const Event *other) {
    if (other->is_hold ? write->use == other->use
                       : !write_harms_read(search->analysis, write->use, other->use))
        return false;
    CopyReason reason = other->is_hold ? COPY_FOR_TWO_WRITES : COPY_FOR_LATER_READ;
    search->conflict = (Conflict){reason, write->use, other->use};
    return true;
}

static bool is_harmed_read(Interval *read, void *data) {
    Search *search = data;
    return events_conflict(search, search->event, (Event *)read);
}

static bool is_harmful_write(Interval *write, void *data) {
    Search *search = data;
    return events_conflict(search, (Event *)write, search->event);
}

static bool harms_larger(Interval *write, void *data) {
    Search *search = data;
    search->event = (Event *)write;
    return intervals_find(search->larger->reads, write->first, write->last, is_harmed_read, data);
}

static bool is_harmed_by_larger(Interval *read, void *data) {
    Search *search = data;
    search->event = (Event *)read;
    return intervals_find(search->larger->writes, read->first, read->last, is_harmful_write, data);
}

// Between the writes of `a` and the rest of `b`, wherever they stand.
static Conflict conflict_of_kinds(const Family *a, const Family *b) {
    if (a->writes && b->read_only)
        return (Conflict){COPY_OF_READ_ONLY, ((Event *)a->writes)->use, .read_only = b->read_only};
    if (a->shared_write && b->has_reads)
        return (Conflict){COPY_FOR_EACH_THREAD, a->shared_write};
    return (Conflict){NO_COPY};
}

static Conflict conflict_between(const Analysis *analysis, const Family *a, const Family *b) {
    const Family *smaller = a->size < b->size ? a : b;
    Search search = {analysis, smaller == a ? b : a, .conflict = conflict_of_kinds(a, b)};
    if (search.conflict.reason == NO_COPY)
        search.conflict = conflict_of_kinds(b, a);
    if (search.conflict.reason == NO_COPY &&
        !intervals_find(smaller->writes, 0, UINT32_MAX, harms_larger, &search))
        intervals_find(smaller->reads, 0, UINT32_MAX, is_harmed_by_larger, &search);
    return search.conflict;
}

// Merging

static void absorb(Family *family, const Family *other) {
    intervals_merge(&family->reads, other->reads);
    intervals_merge(&family->writes, other->writes);
    family->size += other->size;
    family->read_only = family->read_only ? family->read_only : other->read_only;
    family->shared_write = family->shared_write ? family->shared_write : other->shared_write;
    family->first_place = MIN(family->first_place, other->first_place);
    family->last_place = MAX(family->last_place, other->last_place);
    family->argument_count += other->argument_count;
    family->has_reads |= other->has_reads;
}

static void unite(Tensor *a, Tensor *b) {
    a = leader_of(a);
    b = leader_of(b);
    if (a == b)
        return;
    Tensor *smaller = a->family.size < b->family.size ? a : b;
    smaller->leader = smaller == a ? b : a;
    absorb(&smaller->leader->family, &smaller->family);
}

static void add_event(Interval **set, Event *event, TensorUse *use) {
    event->use = use;
    event->interval.priority =
        (uint32_t)hash_combine(hash_combine(1, use->site->first), use->index);
    intervals_insert(set, &event->interval);
}

// What the use would add to a family if it were in place.
static Family events_in_place(const Analysis *analysis, TensorUse *use) {
    Family events = {.first_place = UINT32_MAX};
    const Site *site = use->site;
    if (!use->access.writes)
        return events;
    events.size = 1;
    use->write.interval = (Interval){site->first, site->first};
    add_event(&events.writes, &use->write, use);
    if (use->access.holds) {
        use->hold = (Event){{site->first, site->last}, .is_hold = true};
        add_event(&events.reads, &use->hold, use);
    }
    if (analysis->options->checks_parallel_regions &&
        (use->tensor->has_mixed_parallels || use->tensor->parallel != site->parallel))
        events.shared_write = use;
    return events;
}

// The aliases of one operand are in one family from the start.
static void try_in_place(const Analysis *analysis, TensorUse *use) {
    use->is_decided = true;
    Values aliases = use->access.aliases;
    Tensor *alias = aliases.count > 0 ? tensor_of(analysis, aliases.items[0]) : use->tensor;
    Family *before = family_of(use->tensor), *after = family_of(alias);
    Family events = events_in_place(analysis, use);
    use->conflict = conflict_between(analysis, before, &events);
    if (use_is_in_place(use) && after != before)
        use->conflict = conflict_between(analysis, after, &events);
    if (use_is_in_place(use) && after != before)
        use->conflict = conflict_between(analysis, before, after);
    if (!use_is_in_place(use))
        return;
    absorb(before, &events);
    unite(use->tensor, alias);
}

// What holds whatever is decided

static void start_use(const Analysis *analysis, TensorUse *use) {
    Family *family = family_of(use->tensor);
    family->has_reads |= use->needs_elements;
    if (use->needs_elements && use->tensor->definitions.count > 0) {
        place_read(analysis, use);
        add_event(&family->reads, &use->read, use);
        family->size++;
    }
    Values aliases = use->access.aliases;
    for (uint32_t i = 1; i < aliases.count; i++)
        unite(tensor_of(analysis, aliases.items[0]), tensor_of(analysis, aliases.items[i]));
    if (use->access.is_pinned && !use->access.writes)
        try_in_place(analysis, use);
}

static void start_site(const Analysis *analysis, const Site *site) {
    for (uint32_t i = 0; i < site->uses.count; i++)
        start_use(analysis, site->uses.items[i]);
    for (uint32_t i = 0; i < site->op->result_count; i++) {
        Tensor *result = tensor_of(analysis, op_result(site->op, i));
        if (result && result->origin.twin)
            unite(result, tensor_of(analysis, result->origin.twin));
    }
}

static bool place_pinned_writes(const Analysis *analysis, const Site *site) {
    for (uint32_t i = 0; i < site->uses.count; i++) {
        TensorUse *use = site->uses.items[i];
        if (use->is_decided || !use->access.is_pinned)
            continue;
        try_in_place(analysis, use);
        if (!use_is_in_place(use)) {
            op_error(site->op, "must write operand %u in place, but cannot", use->index);
            note_conflict(&use->conflict);
            return false;
        }
    }
    return true;
}

// The order of the decisions. An earlier one is likelier to be in place.

static void decide_site(const Analysis *analysis, const Site *site, bool copies_before_writes) {
    for (uint32_t i = 0; i < site->uses.count; i++) {
        TensorUse *use = site->uses.items[i];
        if (use->is_decided)
            continue;
        if (copies_before_writes && use->access.writes)
            use->conflict = (Conflict){COPY_BY_OPTION};
        else
            try_in_place(analysis, use);
        use->is_decided = true;
    }
}

// The ops on the ways back from each terminator's operands, within its region.
static Sites sites_behind_terminators(const Analysis *analysis) {
    Sites found = {0};
    Map seen = {0};
    for (uint32_t i = 0; i < analysis->postorder.count; i++) {
        const Site *terminator = analysis->postorder.items[i];
        TensorUses pending =
            op_leaves_region(terminator->op) ? list_copy(terminator->uses) : (TensorUses){0};
        while (pending.count > 0) {
            Tensor *tensor = pending.items[--pending.count]->tensor;
            if (!value_op(tensor->value) || !site_contains(terminator->parent, tensor->owner) ||
                !map_add(&seen, tensor))
                continue;
            list_push(&found, tensor->owner);
            list_append(&pending, tensor->sources);
        }
    }
    return found;
}

static Sites sites_to_decide(const Analysis *analysis) {
    if (analysis->options->heuristic == TOP_DOWN)
        return analysis->postorder;
    Sites sites = {0};
    if (analysis->options->heuristic == FROM_TERMINATORS)
        sites = sites_behind_terminators(analysis);
    for (uint32_t i = analysis->postorder.count; i-- > 0;)
        list_push(&sites, analysis->postorder.items[i]);
    return sites;
}

// Equivalence

bool are_equivalent(const Analysis *analysis, PlValue *a, PlValue *b) {
    return tensor_of(analysis, a)->equivalent == tensor_of(analysis, b)->equivalent;
}

void set_equivalent_to_operand(Analysis *analysis, PlValue *result, PlOp *op, uint32_t operand) {
    const TensorUse *use = operand_use(analysis, op, operand);
    if (use_is_in_place(use))
        tensor_of(analysis, result)->equivalent = use->tensor->equivalent;
}

static void find_equivalent(Tensor *result) {
    Tensor *common = result;
    for (uint32_t i = 0; i < result->sources.count; i++) {
        const TensorUse *source = result->sources.items[i];
        if (!use_is_in_place(source) || !source->access.is_whole ||
            (i > 0 && source->tensor->equivalent != common))
            return;
        common = source->tensor->equivalent;
    }
    result->equivalent = common;
}

static bool settle_site(Analysis *analysis, const Site *site) {
    for (uint32_t i = 0; i < site->op->result_count; i++) {
        Tensor *result = tensor_of(analysis, op_result(site->op, i));
        if (result)
            find_equivalent(result);
    }
    return !site->methods || !site->methods->settle || site->methods->settle(analysis, site->op);
}

bool decide_unit(Analysis *analysis, bool copies_before_writes) {
    Sites all = analysis->postorder;
    for (uint32_t i = 0; i < all.count; i++)
        start_site(analysis, all.items[i]);
    for (uint32_t i = 0; i < all.count; i++) {
        if (!place_pinned_writes(analysis, all.items[i]))
            return false;
    }
    Sites ordered = sites_to_decide(analysis);
    for (uint32_t i = 0; i < ordered.count; i++)
        decide_site(analysis, ordered.items[i], copies_before_writes);
    for (uint32_t i = 0; i < all.count; i++) {
        if (!settle_site(analysis, all.items[i]))
            return false;
    }
    return true;
}
