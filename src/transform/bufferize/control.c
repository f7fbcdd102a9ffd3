// The methods of ops that only pass tensors along, whatever their dialect.
//
// A loop owns the buffers that it carries: it counts as writing its inits, and its arguments start
// families of their own. So what goes round must be nobody else's, or is copied.
#include "transform/bufferize/analysis.h"

bool pass_buffers_to(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op, uint32_t first,
                     Values targets) {
    for (uint32_t i = 0; i < targets.count; i++) {
        if (!type_is_tensor(op_operand_type(op, first + i)))
            continue;
        PlValue *buffer =
            build_buffer_as(bufferizer, builder, operand_buffer(bufferizer, op, first + i),
                            buffer_type(bufferizer, targets.items[i]));
        if (!buffer)
            return false;
        op_set_operand(op, first + i, buffer);
    }
    return true;
}

// The arguments of a loop's first region that take its inits, and what its last region yields.
static Values carried_arguments(PlOp *loop) {
    PlOp *yield = op_body(loop, loop->region_count - 1)->last_op;
    return list_take_last(block_arguments(op_body(loop, 0)), yield->operand_count);
}

bool pass_buffers_along(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values carried = op_has(op, PL_LOOP) ? carried_arguments(op) : NO_VALUES;
    if (!pass_buffers_to(bufferizer, builder, op, op->operand_count - carried.count, carried))
        return false;
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_body(op, i))
            retype_arguments(bufferizer, op_body(op, i));
    }
    PlBuilder after = builder_after(op);
    for (uint32_t i = 0; i < op->result_count; i++)
        retype_as_buffer(bufferizer, &after, op_result(op, i));
    return true;
}

const BufferMethods branching_methods = {.rewrite = pass_buffers_along};

// Loops

Access init_access(PlValue *argument, PlValue *result, bool reads) {
    return (Access){.reads = reads,
                    .writes = true,
                    .holds = true,
                    .aliases = result ? one_value(result) : NO_VALUES,
                    .targets = one_value(argument)};
}

static PlValue *carried_argument(PlOp *loop, uint32_t index) {
    PlBlock *body = op_body(loop, 0);
    uint32_t count = op_body(loop, loop->region_count - 1)->last_op->operand_count;
    return block_argument(body, body->arguments.count - count + index);
}

static Access loop_access(const Analysis *analysis, PlOp *op, uint32_t operand) {
    uint32_t index = operand - (op->operand_count - op->result_count);
    PlValue *argument = carried_argument(op, index);
    const PlLoopEntry *entry = op_interface(op, &loop_entry_key);
    bool reads = tensor_of(analysis, argument)->is_read || !entry || !entry->is_certain(op);
    Access access = init_access(argument, op_result(op, index), reads);
    list_push(&access.targets, op_result(op, index));
    return access;
}

// Whether no buffer in the family is known outside the loop, or as an argument other than `own`.
static bool is_private_to_trip(const Analysis *analysis, const Family *family, PlOp *loop,
                               PlValue *own) {
    const Site *site = site_of(analysis, loop);
    if (family->read_only || family->first_place <= site->first || family->last_place > site->last)
        return false;
    bool has_own = own && family_of(tensor_of(analysis, own)) == family;
    return family->argument_count == has_own;
}

bool settle_carried_values(Analysis *analysis, PlOp *terminator, uint32_t first, Values own) {
    Map taken = {0};
    TensorUses uses = site_of(analysis, terminator)->uses;
    for (uint32_t i = 0; i < uses.count; i++) {
        TensorUse *use = uses.items[i];
        uint32_t index = use->index - first;
        PlValue *argument = index < own.count ? own.items[index] : NULL;
        argument = argument && type_is_tensor(argument->type) ? argument : NULL;
        bool is_own = argument && are_equivalent(analysis, use->tensor->value, argument);
        if (!is_own && !analysis->options->allows_new_buffers_from_loops)
            return op_error(terminator,
                            "passes on another buffer than it was given as value %u; "
                            "the option allow-return-allocs-from-loops permits that",
                            index);
        Family *family = family_of(use->tensor);
        if (!is_own && !(is_private_to_trip(analysis, family, op_parent(terminator), argument) &&
                         map_add(&taken, family)))
            use->conflict = (Conflict){COPY_FOR_NEXT_TRIP};
    }
    return true;
}

static bool settle_loop(Analysis *analysis, PlOp *op) {
    PlOp *yield = op_body(op, 0)->last_op;
    Values arguments = carried_arguments(op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_tensor(op_operand_type(yield, i)) &&
            are_equivalent(analysis, op_operand(yield, i), arguments.items[i]))
            set_equivalent_to_operand(analysis, op_result(op, i), op,
                                      op->operand_count - op->result_count + i);
    }
    return settle_carried_values(analysis, yield, 0, arguments);
}

const BufferMethods loop_methods = {loop_access, .settle = settle_loop,
                                    .rewrite = pass_buffers_along};

// Yields

static Access yield_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    PlOp *parent = op_parent(op);
    Access access = {.reads = true, .is_pinned = true, .is_whole = true};
    if (op_has(parent, PL_LOOP))
        list_push(&access.targets, carried_argument(parent, operand));
    else
        access.aliases = one_value(op_result(parent, operand));
    if (parent->region_count == 1 || !op_has(parent, PL_LOOP))
        list_push(&access.targets, op_result(parent, operand));
    return access;
}

static bool rewrite_yield(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    PlOp *parent = op_parent(op);
    Values targets = op_has(parent, PL_LOOP) ? carried_arguments(parent) : op_results(parent);
    return pass_buffers_to(bufferizer, builder, op, 0, targets);
}

const BufferMethods yield_methods = {yield_access, .rewrite = rewrite_yield};

// Branches

static Access branch_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    for (uint32_t i = 0; i < op->successor_count; i++) {
        Range range = branch_operand_range(op, i);
        if (operand >= range.start && operand - range.start < range.count) {
            Values target = one_value(block_argument(op_successor(op, i), operand - range.start));
            return (Access){.reads = true, .aliases = target, .targets = target};
        }
    }
    return READ_ACCESS;
}

static bool rewrite_branch(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    for (uint32_t i = 0; i < op->successor_count; i++) {
        PlBlock *target = op_successor(op, i);
        retype_arguments(bufferizer, target);
        if (!pass_buffers_to(bufferizer, builder, op, branch_operand_range(op, i).start,
                             block_arguments(target)))
            return false;
    }
    return true;
}

const BufferMethods branch_methods = {branch_access, .rewrite = rewrite_branch};
