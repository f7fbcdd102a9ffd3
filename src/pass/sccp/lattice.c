#include "pass/sccp/lattice.h"

#include "ir/walk.h"

uint32_t add_cells(Lattice *lattice, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        vec_push(&lattice->cells, (Cell){0});
    return lattice->cells.count - count;
}

static void add_value(Lattice *lattice, PlValue *value) {
    mark_set(&lattice->marks, &value->scratch, add_cells(lattice, 1));
}

static void add_blocks(Lattice *lattice, PlOp *op) {
    for (uint32_t region = 0; region < op->region_count; region++) {
        FOR_EACH_BLOCK (block, op_region(op, region)) {
            mark_set(&lattice->marks, &block->label.scratch, false);
            for (uint32_t i = 0; i < block->arguments.count; i++)
                add_value(lattice, block_argument(block, i));
        }
    }
}

void lattice_init(Lattice *lattice, PlOp *root) {
    *lattice = (Lattice){marks_begin()};
    vec_push(&lattice->cells, (Cell){.level = VARYING});
    vec_push(&lattice->watchers, (Watcher){0});
    add_blocks(lattice, root);
    FOR_EACH_NESTED_OP (op, root) {
        mark_set(&lattice->marks, &op->scratch, lattice->ops.count);
        vec_push(&lattice->ops, (OpFacts){.unreached_operands = op->operand_count});
        for (uint32_t i = 0; i < op->result_count; i++)
            add_value(lattice, op_result(op, i));
        add_blocks(lattice, op);
    }
}

void lattice_free(Lattice *lattice) {
    marks_end(&lattice->marks);
    vec_free(&lattice->cells);
    vec_free(&lattice->ops);
    vec_free(&lattice->watchers);
}

// The queue

static void queue_op(Lattice *lattice, PlOp *op) {
    OpFacts *facts = facts_of(lattice, op);
    if (!facts->is_live || facts->is_queued)
        return;
    facts->is_queued = true;
    facts->next_in_queue = NULL;
    if (lattice->first_queued)
        facts_of(lattice, lattice->last_queued)->next_in_queue = op;
    else
        lattice->first_queued = op;
    lattice->last_queued = op;
}

PlOp *take_queued_op(Lattice *lattice) {
    PlOp *op = lattice->first_queued;
    if (op) {
        OpFacts *facts = facts_of(lattice, op);
        facts->is_queued = false;
        lattice->first_queued = facts->next_in_queue;
    }
    return op;
}

void reach_block(Lattice *lattice, PlBlock *block) {
    if (mark_get(&lattice->marks, &block->label.scratch))
        return;
    mark_set(&lattice->marks, &block->label.scratch, true);
    FOR_EACH_OP (op, block) {
        facts_of(lattice, op)->is_live = true;
        queue_op(lattice, op);
    }
}

// Cells

bool cell_join(Cell *cell, Cell other) {
    if (other.level == UNREACHED || cell->level == VARYING ||
        (cell->level == CONSTANT && cell->constant == other.constant))
        return false;
    bool is_constant = cell->level == UNREACHED && other.level == CONSTANT;
    cell->level = is_constant ? CONSTANT : VARYING;
    cell->constant = is_constant ? other.constant : NULL;
    cell->maker = other.maker;
    return true;
}

void watch_cell(Lattice *lattice, Cell *cell, PlOp *op) {
    if (cell->level == VARYING)
        return;
    vec_push(&lattice->watchers, (Watcher){op, cell->first_watcher});
    cell->first_watcher = lattice->watchers.count - 1;
}

void wake_watchers(Lattice *lattice, const Cell *cell) {
    for (uint32_t i = cell->first_watcher; i != 0; i = lattice->watchers.items[i].next)
        queue_op(lattice, lattice->watchers.items[i].op);
}

// Values

void join_value(Lattice *lattice, PlValue *value, Cell other) {
    Cell *cell = cell_of(lattice, value);
    bool was_unreached = cell->level == UNREACHED;
    if (!cell_join(cell, other))
        return;
    wake_watchers(lattice, cell);
    FOR_EACH_USE (use, value) {
        facts_of(lattice, use->owner)->unreached_operands -= was_unreached;
        queue_op(lattice, use->owner);
    }
}

void vary_value(Lattice *lattice, PlValue *value) {
    join_value(lattice, value, (Cell){.level = VARYING});
}

void pass_value(Lattice *lattice, PlValue *from, PlValue *to) {
    if (from->type == to->type)
        join_value(lattice, to, *cell_of(lattice, from));
    else
        vary_value(lattice, to);
}

void vary_results(Lattice *lattice, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++)
        vary_value(lattice, op_result(op, i));
}

void vary_arguments(Lattice *lattice, PlBlock *block) {
    for (uint32_t i = 0; i < block->arguments.count; i++)
        vary_value(lattice, block_argument(block, i));
}
