// Whether one write to a buffer spoils one read of it.
#include "dialect/tensor/ops.h"
#include "transform/bufferize/analysis.h"

// A search that would go further assumes the worst.
enum { MOST_BLOCKS_SEARCHED = 256, MOST_SLICES_SEARCHED = 16 };

// The interval of a read

// The site whose region holds the definition.
static const Site *site_around(const Analysis *analysis, PlValue *definition) {
    const Site *owner = tensor_of(analysis, definition)->owner;
    return value_op(definition) ? owner->parent : owner;
}

// The last op that may run before the read does, with no new run of the definition in between.
static uint32_t last_op_before(const Analysis *analysis, const Site *read, PlValue *definition) {
    const Site *around = site_around(analysis, definition);
    uint32_t last = read->last;
    for (const Site *site = read; site != around; site = site->parent) {
        const MapEntry *cycle_end = map_find(&analysis->cycle_ends, site->op->block);
        if (cycle_end && site->op->block != value_block(definition))
            last = (uint32_t)cycle_end->number;
        if (site->parent != around && op_repeats(site->parent->op))
            last = site->parent->last;
    }
    return last;
}

void place_read(const Analysis *analysis, TensorUse *use) {
    Interval *interval = &use->read.interval;
    interval->first = interval->last = use->site->first;
    Values definitions = use->tensor->definitions;
    for (uint32_t i = 0; i < definitions.count; i++) {
        PlValue *definition = definitions.items[i];
        uint32_t last = last_op_before(analysis, use->site, definition);
        interval->first = MIN(interval->first, tensor_of(analysis, definition)->owner->first);
        interval->last = MAX(interval->last, last);
    }
}

// Order

// Whether control may go from the end of `from` to the start of `to` without entering `avoided`.
static bool block_may_reach(const PlBlock *from, PlBlock *to, const PlBlock *avoided) {
    Blocks found = {0};
    if (to != avoided)
        list_push(&found, to);
    for (uint32_t i = 0; i < found.count; i++) {
        FOR_EACH_PREDECESSOR (edge, found.items[i]) {
            PlBlock *block = edge->owner->block;
            if (block == from || found.count > MOST_BLOCKS_SEARCHED)
                return true;
            if (block != avoided && !list_contains(found, block))
                list_push(&found, block);
        }
    }
    return false;
}

// Whether the op may run again while the definition does not.
static bool may_run_again(const Analysis *analysis, const Site *site, PlValue *definition) {
    const Site *around_definition = site_around(analysis, definition);
    for (; site != around_definition; site = site->parent) {
        PlBlock *block = site->op->block;
        if (site->parent != around_definition && op_repeats(site->parent->op))
            return true;
        if (map_contains(&analysis->cycle_ends, block) &&
            block_may_reach(block, block, value_block(definition)))
            return true;
    }
    return false;
}

static bool regions_exclude_each_other(PlOp *op) {
    if (!op->info->def->flows || op_has(op, PL_LOOP))
        return false;
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            if (!op_leaves_region(block->last_op))
                continue;
            PlFlows flows = op_flows(op, block->last_op, NULL);
            if (flows.list.count != 1 || flows.list.items[0].to)
                return false;
        }
    }
    return true;
}

static const Site *child_towards(const Site *ancestor, const Site *site) {
    while (site->parent != ancestor)
        site = site->parent;
    return site;
}

// For two ops, neither inside the other, that the definition dominates: whether the second may run
// after the first, with no new run of the definition in between.
static bool may_follow(const Analysis *analysis, const Site *first, const Site *second,
                       PlValue *definition) {
    const Site *common = first->parent, *around = site_around(analysis, definition);
    while (!site_contains(common, second))
        common = common->parent;
    if (common != around && (op_repeats(common->op) || may_run_again(analysis, common, definition)))
        return true;
    first = child_towards(common, first);
    second = child_towards(common, second);
    PlBlock *from = first->op->block, *to = second->op->block;
    if (from->region != to->region)
        return !regions_exclude_each_other(common->op);
    return (from == to && first->first < second->first) ||
           block_may_reach(from, to, value_block(definition));
}

// Slices

static bool inserts_slice(const PlOp *op) {
    return op_is(op, &tensor_insert_slice) || op_is(op, &tensor_parallel_insert_slice);
}

// Whether the tensor, if it is in the buffer of the insertion's destination, lies in its slice.
static bool lies_in_slice(const Analysis *analysis, const Tensor *tensor, const PlOp *insert) {
    for (uint32_t i = 0; i < MOST_SLICES_SEARCHED && tensor->slice; i++) {
        PlValue *source = op_operand(tensor->slice, TENSOR_SOURCE);
        if (source == op_operand(insert, TENSOR_DEST) && slices_are_same(tensor->slice, insert))
            return true;
        tensor = tensor_of(analysis, source);
    }
    return false;
}

// The updates of one trip of a parallel loop are made together.
static bool lies_in_overwritten_part(const Analysis *analysis, const Tensor *tensor, PlOp *insert) {
    if (op_is(insert, &tensor_insert_slice))
        return lies_in_slice(analysis, tensor, insert);
    FOR_EACH_OP (update, insert->block) {
        if (inserts_slice(update) && lies_in_slice(analysis, tensor, update))
            return true;
    }
    return false;
}

static bool slices_keep_apart(const Analysis *analysis, const TensorUse *write,
                              const TensorUse *read) {
    PlOp *reader = read->site->op, *writer = write->site->op;
    // An insertion does not need the part of its destination that it overwrites.
    if (inserts_slice(reader) && read->index == TENSOR_DEST &&
        lies_in_overwritten_part(analysis, write->tensor, reader))
        return true;
    // Putting a slice back where it lies does not change it.
    return inserts_slice(writer) && read->tensor->value == op_operand(writer, TENSOR_SOURCE) &&
           lies_in_slice(analysis, read->tensor, writer);
}

// Conflicts

// Within one run of an op.
static bool can_share_buffer(const TensorUse *write, const TensorUse *read) {
    return write == read || (write->access.is_elementwise && read->access.is_elementwise &&
                             write->tensor->whole == read->tensor->whole);
}

static bool harms_definition(const Analysis *analysis, const TensorUse *write,
                             const TensorUse *read, PlValue *definition) {
    const Site *writer = write->site, *reader = read->site;
    if (value_op(definition) == writer->op)
        return !list_contains(write->access.aliases, definition);
    // A write that the definition does not dominate is followed by it on the way to the read.
    if (!value_dominates(definition, writer->op))
        return false;
    if (writer == reader)
        return !can_share_buffer(write, read) || may_run_again(analysis, writer, definition);
    return site_contains(writer, reader) || site_contains(reader, writer) ||
           may_follow(analysis, writer, reader, definition);
}

bool write_harms_read(const Analysis *analysis, const TensorUse *write, const TensorUse *read) {
    Values definitions = read->tensor->definitions;
    for (uint32_t i = 0; i < definitions.count; i++) {
        if (harms_definition(analysis, write, read, definitions.items[i]))
            return !slices_keep_apart(analysis, write, read);
    }
    return false;
}
