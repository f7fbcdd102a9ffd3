// Patterns that remove what an op passes around its regions for nothing. They know the op only
// through its flows. An *input* is a result or a region's argument that a flow gives a value to.
#include "dialect/scf/internal.h"

// One input receives one operand along one flow.
typedef struct Link {
    PlOp *from;
    uint32_t operand;
    uint32_t input;
} Link;

// Inputs are numbered: the results, then the arguments of each region in turn. An argument that no
// flow reaches, as an induction variable, has a number and no link.
typedef struct Wiring {
    PlOp *op;
    Values inputs;
    uint32_t *first_argument; // for each region
    bool *is_linked;          // for each input
    LIST(Link) links;         // those that leave one op are adjacent, and so are a flow's
} Wiring;

static void add_links(Wiring *wiring, PlOp *from) {
    PlFlows flows = op_flows(wiring->op, from, NULL);
    for (uint32_t i = 0; i < flows.list.count; i++) {
        Flow flow = flows.list.items[i];
        uint32_t first = flow.to ? wiring->first_argument[region_index(flow.to)] : 0;
        for (uint32_t j = 0; j < flow.operands.count; j++) {
            Link link = {from, flow.operands.start + j, first + flow.first_input + j};
            list_push(&wiring->links, link);
            wiring->is_linked[link.input] = true;
        }
    }
}

// False if the op passes nothing around, which is found out at once for most.
static bool read_wiring(PlOp *op, Wiring *wiring) {
    if (op->result_count == 0 && !op_is(op, &scf_while))
        return false;
    *wiring = (Wiring){op, op_results(op), SCRATCH(uint32_t, op->region_count)};
    for (uint32_t i = 0; i < op->region_count; i++) {
        wiring->first_argument[i] = wiring->inputs.count;
        list_append(&wiring->inputs, block_arguments(op_body(op, i)));
    }
    wiring->is_linked = SCRATCH(bool, wiring->inputs.count);
    add_links(wiring, op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            if (op_leaves_region(block->last_op))
                add_links(wiring, block->last_op);
        }
    }
    return wiring->links.count > 0;
}

static PlValue *link_value(Link link) {
    return op_operand(link.from, link.operand);
}

// The number of the input that the value is, or NOT_FOUND.
static uint32_t input_number(const Wiring *wiring, PlValue *value) {
    uint32_t number = value->index;
    if (value->kind == VALUE_ARGUMENT) {
        PlBlock *block = value_block(value);
        if (block_parent(block) != wiring->op || !block_is_entry(block))
            return NOT_FOUND;
        number += wiring->first_argument[region_index(block->region)];
    } else if (value_op(value) != wiring->op) {
        return NOT_FOUND;
    }
    return wiring->is_linked[number] ? number : NOT_FOUND;
}

// Forwarding

// What reaches an input, directly or through other inputs.
typedef struct Sources {
    PlValue *first;
    bool has_more;
    Ints feeds; // the inputs that this one is passed on to
} Sources;

// Returns whether `sources` has learned anything, which it does twice at most.
static bool join_sources(Sources *sources, const Sources *more) {
    if (sources->has_more || (sources->first == more->first && !more->has_more))
        return false;
    sources->has_more = sources->first || more->has_more;
    sources->first = more->first;
    return true;
}

static Sources *trace_sources(const Wiring *wiring) {
    Sources *sources = SCRATCH(Sources, wiring->inputs.count);
    Ints changed = {0};
    for (uint32_t i = 0; i < wiring->links.count; i++) {
        Link link = wiring->links.items[i];
        uint32_t feeder = input_number(wiring, link_value(link));
        if (feeder != NOT_FOUND)
            list_push(&sources[feeder].feeds, link.input);
        else if (join_sources(&sources[link.input], &(Sources){link_value(link)}))
            list_push(&changed, link.input);
    }
    while (changed.count > 0) {
        const Sources *feeder = &sources[changed.items[--changed.count]];
        for (uint32_t i = 0; i < feeder->feeds.count; i++) {
            if (join_sources(&sources[feeder->feeds.items[i]], feeder))
                list_push(&changed, feeder->feeds.items[i]);
        }
    }
    return sources;
}

// Whether each result of an scf.if, or each value that an scf.for carries, is handed something
// that an op inside it computes. Then no input has only a source from outside.
static bool computes_all_it_passes(PlOp *op) {
    if (!op_is(op, &scf_for) && !op_is(op, &scf_if))
        return false;
    PlBlock *body = op_body(op, 0);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *yielded = op_operand(body->last_op, i);
        if (!value_op(yielded) || value_block(yielded) != body)
            return false;
    }
    return true;
}

// An input that only one value from outside the op can reach is that value.
SHARED_PATTERN(forward_only_source) {
    Wiring wiring;
    if (computes_all_it_passes(op) || !read_wiring(op, &wiring))
        return false;
    const Sources *sources = trace_sources(&wiring);
    bool changed = false;
    for (uint32_t i = 0; i < wiring.inputs.count; i++) {
        PlValue *source = sources[i].has_more ? NULL : sources[i].first;
        if (!source || value_is_unused(wiring.inputs.items[i]) ||
            block_parent(value_block(source)) == op)
            continue;
        value_replace_uses(wiring.inputs.items[i], source);
        changed = true;
    }
    return changed;
}

// Merging

// The inputs that belong together and have received the same values so far.
typedef struct Twins {
    uint32_t first; // their earliest, plus one; 0 until it is met
    Map by_value;   // value -> those of them that receive it along their next flow
} Twins;

static Twins *twins_receiving(Twins *twins, const void *key) {
    MapEntry *entry = map_entry(&twins->by_value, key);
    if (!entry->pointer)
        entry->pointer = SCRATCH(Twins, 1);
    return entry->pointer;
}

static Twins **find_twins(const Wiring *wiring) {
    Twins *all = SCRATCH(Twins, 1);
    Twins **twins = SCRATCH(Twins *, wiring->inputs.count);
    for (uint32_t i = 0; i < wiring->inputs.count; i++)
        twins[i] = twins_receiving(all, value_block(wiring->inputs.items[i]));
    for (uint32_t i = 0; i < wiring->links.count; i++) {
        Link link = wiring->links.items[i];
        twins[link.input] = twins_receiving(twins[link.input], link_value(link));
    }
    return twins;
}

// Two results, or two arguments of a region, that receive the same value along each flow are equal.
SHARED_PATTERN(merge_twin_inputs) {
    Wiring wiring;
    if ((op->result_count < 2 && !op_is(op, &scf_while)) || !read_wiring(op, &wiring))
        return false;
    Twins **twins = find_twins(&wiring);
    bool changed = false;
    for (uint32_t i = 0; i < wiring.inputs.count; i++) {
        if (!wiring.is_linked[i])
            continue;
        if (twins[i]->first == 0) {
            twins[i]->first = i + 1;
        } else if (!value_is_unused(wiring.inputs.items[i])) {
            value_replace_uses(wiring.inputs.items[i], wiring.inputs.items[twins[i]->first - 1]);
            changed = true;
        }
    }
    return changed;
}

// Dropping

// Inputs that receive the same operand can only go together. In this dialect they all share an
// operand directly, so one step from a used input reaches every input that it keeps.
static Bools droppable_inputs(const Wiring *wiring) {
    Map needed_operands = {0};
    for (uint32_t i = 0; i < wiring->links.count; i++) {
        Link link = wiring->links.items[i];
        if (!value_is_unused(wiring->inputs.items[link.input]))
            map_add(&needed_operands, &link.from->operands[link.operand]);
    }
    Bools dropped = {.items = wiring->is_linked, .count = wiring->inputs.count};
    for (uint32_t i = 0; i < wiring->links.count; i++) {
        Link link = wiring->links.items[i];
        if (map_contains(&needed_operands, &link.from->operands[link.operand]))
            list_set(&dropped, link.input, false);
    }
    return dropped;
}

// Drops the operands of the op that link `start` leaves. Returns the next op's first link.
static uint32_t drop_operands(const Wiring *wiring, Bools dropped, uint32_t start) {
    PlOp *from = wiring->links.items[start].from;
    bool *is_dropped = SCRATCH(bool, from->operand_count);
    uint32_t end = start;
    for (; end < wiring->links.count && wiring->links.items[end].from == from; end++) {
        Link link = wiring->links.items[end];
        is_dropped[link.operand] = dropped.items[link.input];
    }
    Values kept = {0};
    for (uint32_t i = 0; i < from->operand_count; i++) {
        if (!is_dropped[i])
            list_push(&kept, op_operand(from, i));
    }
    op_set_operands(from, kept);
    return end;
}

static void drop_results(PlBuilder *builder, PlOp *op, Bools dropped) {
    PlOpState state = state_like(op);
    state.types = NO_TYPES;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!dropped.items[i])
            list_push(&state.types, op_result(op, i)->type);
    }
    if (state.types.count == op->result_count)
        return;
    PlOp *rebuilt = scf_rebuild(builder, op, &state);
    Values results = {0};
    for (uint32_t i = 0, kept = 0; i < op->result_count; i++)
        list_push(&results, dropped.items[i] ? NULL : op_result(rebuilt, kept++));
    op_replace(op, results);
}

// An input can go only with the results that are tied to it, unless the op is an scf.while.
static bool may_have_unused_input(PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (value_is_unused(op_result(op, i)))
            return true;
    }
    return op_is(op, &scf_while);
}

// Unused inputs go, with the operands that are passed to them.
SHARED_PATTERN(drop_unused_inputs) {
    Wiring wiring;
    if (!may_have_unused_input(op) || !read_wiring(op, &wiring))
        return false;
    Bools dropped = droppable_inputs(&wiring);
    if (bools_count(dropped) == 0)
        return false;
    for (uint32_t link = 0; link < wiring.links.count;)
        link = drop_operands(&wiring, dropped, link);
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlBlock *block = op_body(op, i);
        block_erase_arguments(
            block, list_slice(dropped, wiring.first_argument[i], block->arguments.count));
    }
    drop_results(builder, op, dropped);
    return true;
}
