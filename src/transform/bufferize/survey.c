// The facts about a unit that do not depend on any decision.
#include "dialect/func/ops.h"
#include "dialect/tensor/ops.h"
#include "support/stack.h"
#include "transform/bufferize/analysis.h"

// A tensor with more definitions counts as its own. That is safe, since the op that gives it then
// counts as reading its operands.
enum { MOST_DEFINITIONS = 8 };

// Sites

static void add_nested_ops(PlOp *op, Ops *ops);

static void add_block_ops(PlBlock *block, Ops *ops) {
    FOR_EACH_OP (op, block) {
        if (op_is(op, &func_func))
            continue;
        list_push(ops, op);
        add_nested_ops(op, ops);
    }
}

static void add_nested_ops(PlOp *op, Ops *ops) {
    stack_check();
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlRegion *region = op_region(op, i);
        if (region_has_one_block(region)) {
            add_block_ops(region->first_block, ops);
        } else if (region->first_block) {
            Blocks blocks = region_postorder(region);
            for (uint32_t j = blocks.count; j-- > 0;)
                add_block_ops(blocks.items[j], ops);
        }
    }
}

Ops unit_ops(PlOp *unit) {
    Ops ops = {0};
    list_push(&ops, unit);
    add_nested_ops(unit, &ops);
    return ops;
}

bool op_repeats(const PlOp *op) {
    if (op_has(op, PL_LOOP))
        return true;
    return !op->info->def->flows && !op_has(op, PL_SEQUENTIAL) && !op_has(op, PL_ISOLATED) &&
           !op_has(op, PL_TERMINATOR) && !op_has(op, PL_BINDS_CHILDREN);
}

static PlOp *parallel_inside(const Site *site) {
    return op_has(site->op, PL_LOOP) && !op_has(site->op, PL_SEQUENTIAL) ? site->op
                                                                         : site->parallel;
}

// Ends the sites from `open` up to `parent`, the last op in which has this number.
static void close_sites(Analysis *analysis, Site *open, const Site *parent, uint32_t last) {
    for (; open != parent; open = open->parent) {
        open->last = last;
        if (op_has_tensors(open->op))
            list_push(&analysis->postorder, open);
    }
}

static void number_sites(Analysis *analysis, Ops ops) {
    Site *sites = SCRATCH(Site, ops.count);
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i];
        Site *parent = i > 0 ? site_of(analysis, op_parent(op)) : NULL;
        if (parent)
            close_sites(analysis, &sites[i - 1], parent, i - 1);
        sites[i] = (Site){op, parent, .first = i, .methods = buffer_methods(analysis->options, op),
                          .parallel = parent ? parallel_inside(parent) : NULL};
        map_put(&analysis->site_of, op, &sites[i]);
        list_push(&analysis->sites, &sites[i]);
    }
    close_sites(analysis, &sites[ops.count - 1], NULL, ops.count - 1);
}

// The blocks are in reverse post-order, so a cycle lies between the ends of edges that go back.
// Spans that overlap count as one.
static void find_cycles(Analysis *analysis, PlRegion *region) {
    Blocks blocks = region_postorder(region), open = {0};
    uint32_t end = 0;
    for (uint32_t i = blocks.count; i-- > 0;) {
        PlBlock *block = blocks.items[i];
        const Site *last = site_of(analysis, block->last_op);
        FOR_EACH_PREDECESSOR (edge, block) {
            const Site *branch = site_of(analysis, edge->owner);
            if (branch && branch->first >= last->first)
                end = MAX(end, branch->last);
        }
        if (end >= last->last)
            list_push(&open, block);
        while (end == last->last && open.count > 0)
            map_entry(&analysis->cycle_ends, open.items[--open.count])->number = end;
    }
}

static void find_all_cycles(Analysis *analysis) {
    for (uint32_t i = 0; i < analysis->sites.count; i++) {
        PlOp *op = analysis->sites.items[i]->op;
        for (uint32_t j = 0; j < op->region_count; j++) {
            if (op_region(op, j)->first_block != op_region(op, j)->last_block)
                find_cycles(analysis, op_region(op, j));
        }
    }
}

// Tensors

static Origin origin_of(const Analysis *analysis, const Site *owner, PlValue *value) {
    PlBlock *block = value_block(value);
    if (!value_op(value) && !block_is_entry(block)) {
        const PlUse *edge = block->label.first_use;
        return (Origin){.is_read_only = !edge || !buffer_methods(analysis->options, edge->owner)};
    }
    if (!owner->methods)
        return (Origin){.is_read_only = true};
    return owner->methods->origin ? owner->methods->origin(analysis, owner->op, value)
                                  : (Origin){0};
}

static void add_tensor(Analysis *analysis, Site *owner, PlValue *value) {
    if (!type_is_tensor(value->type))
        return;
    Tensor *tensor = SCRATCH(Tensor, 1);
    bool is_argument = !value_op(value);
    *tensor = (Tensor){value,
                       owner,
                       origin_of(analysis, owner, value),
                       .whole = tensor,
                       .leader = tensor,
                       .equivalent = tensor};
    tensor->parallel = is_argument ? parallel_inside(owner) : owner->parallel;
    if (!tensor->origin.is_undefined)
        tensor->definitions = one_value(value);
    tensor->family = (Family){
        .size = 1,
        .read_only = tensor->origin.is_read_only ? value : NULL,
        .first_place = owner->first + is_argument,
        .last_place = owner->first + is_argument,
        .argument_count = is_argument && block_is_entry(value_block(value)),
    };
    map_put(&analysis->tensor_of, value, tensor);
}

static void add_tensors(Analysis *analysis, Site *site) {
    PlOp *op = site->op;
    for (uint32_t i = 0; i < op->result_count; i++)
        add_tensor(analysis, site, op_result(op, i));
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            for (uint32_t j = 0; j < block->arguments.count; j++)
                add_tensor(analysis, site, block_argument(block, j));
        }
    }
}

// Uses

// An op that nothing is known of may be bufferized later to anything.
static Access unknown_access(PlOp *op) {
    Access access = {.reads = true, .writes = true};
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_tensor(op_result(op, i)->type))
            list_push(&access.aliases, op_result(op, i));
    }
    return access;
}

static Access access_of(const Analysis *analysis, const Site *site, uint32_t operand) {
    if (!site->methods)
        return unknown_access(site->op);
    return site->methods->access ? site->methods->access(analysis, site->op, operand) : READ_ACCESS;
}

static void add_use(Analysis *analysis, Site *site, uint32_t index, Tensor *tensor) {
    TensorUse *use = SCRATCH(TensorUse, 1);
    *use = (TensorUse){site, index, tensor, access_of(analysis, site, index)};
    use->needs_elements = use->access.reads;
    for (uint32_t i = 0; i < use->access.aliases.count; i++) {
        Tensor *alias = tensor_of(analysis, use->access.aliases.items[i]);
        list_push(&alias->sources, use);
        use->needs_elements |= alias->is_read && !use->access.writes;
    }
    tensor->is_read |= use->needs_elements;
    list_push(&site->uses, use);
}

static bool add_uses(Analysis *analysis, Site *site) {
    for (uint32_t i = 0; i < site->op->operand_count; i++) {
        PlValue *value = op_operand(site->op, i);
        if (!type_is_tensor(value->type))
            continue;
        Tensor *tensor = tensor_of(analysis, value);
        if (value_op(value) && tensor->owner->last >= site->first)
            return op_error(site->op, "uses a tensor before its definition, so it cannot be "
                                      "bufferized");
        add_use(analysis, site, i, tensor);
    }
    return true;
}

TensorUse *operand_use(const Analysis *analysis, PlOp *op, uint32_t operand) {
    TensorUses uses = site_of(analysis, op)->uses;
    uint32_t low = 0, high = uses.count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (uses.items[middle]->index < operand)
            low = middle + 1;
        else
            high = middle;
    }
    assert(uses.items[low]->index == operand);
    return uses.items[low];
}

// Where the elements of a result come from

// False if the result has to count as a definition itself.
static bool collect_definitions(const Analysis *analysis, const Tensor *result, Values *found) {
    for (uint32_t i = 0; i < result->sources.count; i++) {
        const TensorUse *source = result->sources.items[i];
        if (source->access.writes)
            return false;
        for (uint32_t j = 0; j < source->tensor->definitions.count; j++) {
            PlValue *definition = source->tensor->definitions.items[j];
            if (site_contains(result->owner, tensor_of(analysis, definition)->owner))
                return false;
            if (!list_contains(*found, definition))
                list_push(found, definition);
        }
        if (found->count > MOST_DEFINITIONS)
            return false;
    }
    return true;
}

static void trace_definitions(const Analysis *analysis, Tensor *result) {
    Values definitions = {0};
    if (!collect_definitions(analysis, result, &definitions))
        return;
    result->definitions = definitions;
    result->parallel = result->sources.items[0]->tensor->parallel;
    for (uint32_t i = 0; i < result->sources.count; i++) {
        const Tensor *source = result->sources.items[i]->tensor;
        result->has_mixed_parallels |=
            source->has_mixed_parallels || source->parallel != result->parallel;
    }
}

static PlOp *common_slice(const Tensor *result) {
    if (op_is(result->owner->op, &tensor_extract_slice))
        return result->owner->op;
    PlOp *slice = result->sources.items[0]->tensor->slice;
    for (uint32_t i = 1; i < result->sources.count; i++) {
        PlOp *other = result->sources.items[i]->tensor->slice;
        if (!slice || !other ||
            op_operand(other, TENSOR_SOURCE) != op_operand(slice, TENSOR_SOURCE) ||
            !slices_are_same(other, slice))
            return NULL;
    }
    return slice;
}

static void trace_result(const Analysis *analysis, Tensor *result) {
    trace_definitions(analysis, result);
    result->slice = common_slice(result);
    const TensorUse *source = result->sources.items[0];
    bool keeps_indices = source->tensor->value->type == result->value->type ||
                         op_is(result->owner->op, &tensor_cast);
    if (result->sources.count == 1 && source->access.is_whole && keeps_indices)
        result->whole = source->tensor->whole;
}

static void trace_results(const Analysis *analysis, const Site *site) {
    for (uint32_t i = 0; i < site->op->result_count; i++) {
        Tensor *result = tensor_of(analysis, op_result(site->op, i));
        if (result && result->sources.count > 0)
            trace_result(analysis, result);
    }
}

bool survey_unit(Analysis *analysis, PlOp *unit) {
    number_sites(analysis, unit_ops(unit));
    find_all_cycles(analysis);
    Sites postorder = analysis->postorder;
    for (uint32_t i = 0; i < postorder.count; i++)
        add_tensors(analysis, postorder.items[i]);
    // Backwards, so that all the readers of a tensor come before the op that gives it.
    for (uint32_t i = analysis->sites.count; i-- > 0;) {
        if (!add_uses(analysis, analysis->sites.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < postorder.count; i++)
        trace_results(analysis, postorder.items[i]);
    return true;
}
