#include "dialect/scf/ops.h"
#include "transform/bufferize/analysis.h"

// while

// Result i may be the buffer of init i, and of no other.
static PlValue *result_for_init(PlOp *loop, uint32_t index) {
    PlValue *result = index < loop->result_count ? op_result(loop, index) : NULL;
    return result && type_is_tensor(result->type) ? result : NULL;
}

static Access while_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    return init_access(block_argument(op_body(op, SCF_BEFORE), operand),
                       result_for_init(op, operand), true);
}

static bool passes_on_argument(const Analysis *analysis, PlOp *terminator, uint32_t first,
                               uint32_t index) {
    PlBlock *block = terminator->block;
    if (first + index >= terminator->operand_count || index >= block->arguments.count)
        return false;
    PlValue *passed = op_operand(terminator, first + index), *given = block_argument(block, index);
    return type_is_tensor(passed->type) && type_is_tensor(given->type) &&
           are_equivalent(analysis, passed, given);
}

static bool settle_while(Analysis *analysis, PlOp *op) {
    PlOp *condition = scf_terminator(op, SCF_BEFORE), *yield = scf_terminator(op, SCF_AFTER);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (passes_on_argument(analysis, condition, SCF_FORWARDED, i) &&
            passes_on_argument(analysis, yield, 0, i))
            set_equivalent_to_operand(analysis, op_result(op, i), op, i);
    }
    return settle_carried_values(analysis, condition, SCF_FORWARDED,
                                 block_arguments(condition->block)) &&
           settle_carried_values(analysis, yield, 0, block_arguments(yield->block));
}

static Access condition_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    PlOp *loop = op_parent(op);
    uint32_t index = operand - SCF_FORWARDED;
    Values targets =
        VALUES(block_argument(op_body(loop, SCF_AFTER), index), op_result(loop, index));
    return (Access){.reads = true, .is_pinned = true, .targets = list_copy(targets)};
}

static bool rewrite_condition(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    return pass_buffers_to(bufferizer, builder, op, SCF_FORWARDED, op_results(op_parent(op)));
}

// forall

static uint32_t first_output(const PlOp *forall) {
    return forall->operand_count - forall->result_count;
}

static uint32_t first_shared_argument(PlOp *forall) {
    return op_body(forall, SCF_BODY)->arguments.count - forall->result_count;
}

static Access forall_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    Access access = update_access(op_result(op, operand - first_output(op)), true);
    access.holds = true;
    return access;
}

static PlType *forall_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    uint32_t index = value_op(value) ? value->index : value->index - first_shared_argument(op);
    return buffer_type(bufferizer, op_operand(op, first_output(op) + index));
}

static bool rewrite_forall(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values buffers = list_drop(operand_buffers(bufferizer, op), first_output(op));
    PlBlock *body = op_body(op, SCF_BODY);
    PlBuilder inside = builder_at_start(body, op->location);
    uint32_t first = first_shared_argument(op);
    for (uint32_t i = 0; i < buffers.count; i++) {
        PlValue *shared = block_argument(body, first + i);
        value_replace_uses(shared,
                           build_bridge(bufferizer, &inside, buffers.items[i], shared->type));
    }
    while (body->arguments.count > first)
        block_erase_argument(body, body->arguments.count - 1);
    op_set_group(op, SCF_INITS, NO_VALUES);
    rebuild_on(builder, op, op_operands(op), NO_TYPES);
    return replace_with_buffers(bufferizer, builder, op, buffers);
}

const Attachment scf_buffer_methods[] = {
    {&scf_execute_region, &branching_methods},
    {&scf_if, &branching_methods},
    {&scf_index_switch, &branching_methods},
    {&scf_for, &loop_methods},
    {&scf_yield, &yield_methods},
    {&scf_while,
     &(const BufferMethods){while_access, .settle = settle_while, .rewrite = pass_buffers_along}},
    {&scf_condition, &(const BufferMethods){condition_access, .rewrite = rewrite_condition}},
    {&scf_forall,
     &(const BufferMethods){forall_access, .type = forall_type, .rewrite = rewrite_forall}},
    {0},
};
