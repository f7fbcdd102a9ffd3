// Blocks and branches. A block's arguments become phi nodes.
//
// A phi tells its sources apart by their blocks, but two edges of one branch may pass different
// values to one block. The later of them then goes through a block of its own, named after the
// branch's block and the edge's number.
#include "dialect/cf/jump.h"
#include "emit/emitter.h"

static void find_split_edges(Emitter *emitter, PlOp *branch) {
    ScratchMark mark = scratch_mark();
    Map first_edges = {0};
    for (uint32_t edge = 0; edge < branch->successor_count; edge++) {
        PlBlock *target = op_successor(branch, edge);
        if (target->arguments.count == 0)
            continue;
        if (map_add(&first_edges, target))
            map_find(&first_edges, target)->number = edge;
        uint32_t first = (uint32_t)map_find(&first_edges, target)->number;
        if (jumps_are_equal(jump_of(branch, first), jump_of(branch, edge)))
            continue;
        emitter->op = branch;
        if (op_is(branch, &llvm_indirectbr))
            emit_refuse(emitter, "indirect branch", "that passes one block two sets of values");
        map_add(&emitter->split_edges, &op_edges(branch)[edge]);
    }
    scratch_release(mark);
}

static bool has_own_block(const Emitter *emitter, PlOp *branch, uint32_t edge) {
    return map_contains(&emitter->split_edges, &op_edges(branch)[edge]);
}

// The edge's own block if it has one, and `otherwise` if not.
static void emit_edge_label(Emitter *emitter, PlOp *branch, uint32_t edge, PlBlock *otherwise) {
    if (has_own_block(emitter, branch, edge))
        emit(emitter, "%$b.$d", branch->block, (int64_t)edge);
    else
        emit(emitter, "%$b", otherwise);
}

static void emit_target(Emitter *emitter, const char *before, PlOp *branch, uint32_t edge) {
    emit(emitter, "$slabel ", before);
    emit_edge_label(emitter, branch, edge, op_successor(branch, edge));
}

void emit_br(Emitter *emitter, PlOp *op) {
    emit_target(emitter, "br ", op, 0);
}

void emit_cond_br(Emitter *emitter, PlOp *op) {
    emit(emitter, "br $V", op_operand(op, COND_BR_CONDITION));
    emit_target(emitter, ", ", op, COND_BR_TRUE);
    emit_target(emitter, ", ", op, COND_BR_FALSE);
}

void emit_switch(Emitter *emitter, PlOp *op) {
    PlValue *flag = op_operand(op, SWITCH_FLAG);
    SwitchCases cases = switch_cases(op);
    emit(emitter, "switch $V", flag);
    emit_target(emitter, ", ", op, SWITCH_DEFAULT);
    emit(emitter, " [");
    for (uint32_t i = 0; i < cases.count; i++) {
        emit(emitter, "\n    $t ", flag->type);
        emit_constant_attr(emitter, cases.items[i].value, flag->type);
        emit_target(emitter, ", ", op, SWITCH_FIRST_CASE + i);
    }
    emit(emitter, " ]");
}

void emit_indirectbr(Emitter *emitter, PlOp *op) {
    emit(emitter, "indirectbr $V, [", op_operand(op, 0));
    for (uint32_t edge = 0; edge < op->successor_count; edge++)
        emit_target(emitter, separator(edge), op, edge);
    emit(emitter, "]");
}

void emit_invoke(Emitter *emitter, PlOp *op) {
    emit_call(emitter, op);
    emit_target(emitter, " to ", op, LLVM_INVOKE_NORMAL);
    emit_target(emitter, " unwind ", op, LLVM_INVOKE_UNWIND);
}

static void emit_edge_blocks(Emitter *emitter, PlOp *branch) {
    for (uint32_t edge = 0; edge < branch->successor_count; edge++) {
        if (has_own_block(emitter, branch, edge))
            emit(emitter, "$b.$d:\n  br label %$b\n", branch->block, (int64_t)edge,
                 op_successor(branch, edge));
    }
}

static void emit_phi(Emitter *emitter, PlValue *argument) {
    const char *before = " ";
    emit(emitter, "  $v = phi $t", argument, argument->type);
    FOR_EACH_PREDECESSOR (edge, value_block(argument)) {
        PlOp *branch = edge->owner;
        Range passed = branch_operand_range(branch, edge_index(edge));
        emit(emitter, "$s[ $v, ", before, op_operand(branch, passed.start + argument->index));
        emit_edge_label(emitter, branch, edge_index(edge), branch->block);
        emit(emitter, " ]");
        before = ", ";
    }
    emit_place(emitter, value_location(argument), false);
    emit(emitter, "\n");
}

static void emit_block(Emitter *emitter, PlBlock *block) {
    emit(emitter, "$b:\n", block);
    for (uint32_t i = 0; !block_is_entry(block) && i < block->arguments.count; i++)
        emit_phi(emitter, block_argument(block, i));
    FOR_EACH_OP (op, block) {
        ScratchMark mark = scratch_mark();
        emitter->op = op;
        if (is_instruction(emitter, op))
            emit_instruction(emitter, op);
        scratch_release(mark);
    }
    emit_edge_blocks(emitter, block->last_op);
}

void emit_body(Emitter *emitter, PlRegion *body) {
    emitter->split_edges = LASTING_MAP;
    FOR_EACH_BLOCK (block, body) {
        if (block->last_op->successor_count > 1)
            find_split_edges(emitter, block->last_op);
    }
    FOR_EACH_BLOCK (block, body)
        emit_block(emitter, block);
    map_free(&emitter->split_edges);
}
