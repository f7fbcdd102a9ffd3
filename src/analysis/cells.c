#include "analysis/cells.h"

enum {
    RISES_BEFORE_WIDENING = 8,
    // No lattice needs more than this and a rise for each other cell.
    MOST_RISES = 1 << 16,
};

PlAnalysis *analysis_create(const PlAnalysisDef *def, Numbering *numbering, Extent extent) {
    PlAnalysis *analysis = NEW(PlAnalysis);
    *analysis = (PlAnalysis){*def, current_context(), numbering, extent};
    analysis->state_size = (def->state_size + 7) & ~(size_t)7;
    analysis->ops = memory_allocate_zeroed((extent.ops.count + 1) * sizeof(OpFacts));
    vec_reserve(&analysis->cells, (size_t)extent.values.count + 1);
    analysis->cells.count = extent.values.count;
    memset(analysis->cells.items, 0, extent.values.count * sizeof(Cell));
    vec_push(&analysis->dependents, (Dependent){0});
    return analysis;
}

void cells_make_room(PlAnalysis *analysis, uint32_t spare_count) {
    vec_reserve(&analysis->cells, (size_t)analysis->cells.count + spare_count);
    analysis->states = memory_allocate(analysis->cells.capacity * analysis->state_size);
}

void analysis_free(PlAnalysis *analysis) {
    for (uint32_t i = 0; i < analysis->outside_states.count; i++)
        memory_free(analysis->outside_states.items[i], analysis->state_size);
    memory_free(analysis->states, analysis->cells.capacity * analysis->state_size);
    memory_free(analysis->ops, (analysis->extent.ops.count + 1) * sizeof(OpFacts));
    vec_free(&analysis->cells);
    vec_free(&analysis->dependents);
    vec_free(&analysis->forwarded);
    vec_free(&analysis->outside_states);
    vec_free(&analysis->pending);
    numbering_release(analysis->numbering);
    DELETE(analysis);
}

static void *state_of(const PlAnalysis *analysis, const Cell *cell) {
    return analysis->states + (size_t)(cell - analysis->cells.items) * analysis->state_size;
}

// The queue

static void queue_op(PlAnalysis *analysis, PlOp *op, OpFacts *facts) {
    if (!facts->is_reached || facts->is_queued)
        return;
    facts->is_queued = true;
    facts->next_in_queue = NULL;
    if (analysis->first_queued)
        facts_of(analysis, analysis->last_queued)->next_in_queue = op;
    else
        analysis->first_queued = op;
    analysis->last_queued = op;
}

// What uses a value has yet to see it, and what defines it has yet to see its uses, so a backward
// analysis starts from the end.
void reach_block(PlAnalysis *analysis, PlBlock *block) {
    Cell *cell = cell_of(analysis, &block->label);
    if (cell->rise_count > 0)
        return;
    cell->rise_count = 1;
    bool is_backward = analysis->def.is_backward;
    for (PlOp *op = is_backward ? block->last_op : block->first_op; op;
         op = is_backward ? op->previous : op->next) {
        OpFacts *facts = facts_of(analysis, op);
        facts->is_reached = true;
        facts->unreached_operands += op->operand_count;
        facts->first_operand = analysis->forwarded.count;
        for (uint32_t i = 0; is_backward && i < op->operand_count; i++)
            vec_push(&analysis->forwarded, false);
        queue_op(analysis, op, facts);
    }
}

static void queue_users(PlAnalysis *analysis, const Cell *cell) {
    FOR_EACH_USE (use, cell->value) {
        OpFacts *facts = facts_of(analysis, use->owner);
        facts->unreached_operands -= cell->rise_count == 1;
        queue_op(analysis, use->owner, facts);
    }
}

static void queue_definer(PlAnalysis *analysis, PlValue *value) {
    PlOp *op = value_op(value);
    if (!op && block_is_entry(value_block(value)))
        op = block_parent(value_block(value));
    // The root is in no block that the analysis covers.
    if (op && op->block && cell_of(analysis, &op->block->label))
        queue_op(analysis, op, facts_of(analysis, op));
}

// Rising

static void note_rise(PlAnalysis *analysis, Cell *cell) {
    cell->rise_count++;
    if (cell->first_dependent != 0 && !cell->is_pending) {
        cell->is_pending = true;
        vec_push(&analysis->pending, cell);
    }
    if (cell->is_returned)
        return;
    if (analysis->def.is_backward)
        queue_definer(analysis, cell->value);
    else
        queue_users(analysis, cell);
}

void cell_set_unknown(PlAnalysis *analysis, Cell *cell) {
    if (!cell || cell->is_unknown)
        return;
    cell->is_unknown = true;
    analysis->def.unknown(state_of(analysis, cell), cell->value, analysis->def.user_data);
    note_rise(analysis, cell);
}

// Every cycle of states goes through one of these, but for those of graph regions, which are
// unknown from the start.
static bool should_widen(const PlAnalysis *analysis, const Cell *cell) {
    return cell->rise_count >= RISES_BEFORE_WIDENING && analysis->def.widen &&
           (cell->is_returned || cell->value->kind == VALUE_ARGUMENT);
}

static void cell_join(PlAnalysis *analysis, Cell *cell, const void *other) {
    const PlAnalysisDef *def = &analysis->def;
    void *state = state_of(analysis, cell);
    if (cell->is_unknown || state == other)
        return;
    if (cell->rise_count == 0) {
        memcpy(state, other, def->state_size);
        note_rise(analysis, cell);
    } else if (UNLIKELY(cell->rise_count > MOST_RISES + analysis->cells.count)) {
        error_at(value_location(cell->value),
                 "the analysis '%s' does not converge on this value: it needs a 'widen' hook that "
                 "comes to an end",
                 def->name);
        cell_set_unknown(analysis, cell);
    } else if ((should_widen(analysis, cell) ? def->widen : def->join)(state, other,
                                                                       def->user_data)) {
        note_rise(analysis, cell);
    }
}

// Dependents

// An op that is visited again asks again, so a repeat of the latest one is dropped.
static void add_dependent(PlAnalysis *analysis, Cell *cell, Dependent dependent) {
    const Dependent *latest = &analysis->dependents.items[cell->first_dependent];
    if (cell->is_unknown || (latest->op == dependent.op && latest->cell == dependent.cell))
        return;
    dependent.next = cell->first_dependent;
    cell->first_dependent = analysis->dependents.count;
    vec_push(&analysis->dependents, dependent);
}

void cell_link(PlAnalysis *analysis, Cell *from, Cell *to) {
    if (!to || to->is_unknown)
        return;
    if (!from || from->value->type != to->value->type) {
        cell_set_unknown(analysis, to);
        return;
    }
    add_dependent(analysis, from, (Dependent){.cell = to});
    if (from->rise_count > 0)
        cell_join(analysis, to, state_of(analysis, from));
}

static void tell_dependents(PlAnalysis *analysis, Cell *cell) {
    cell->is_pending = false;
    for (uint32_t i = cell->first_dependent; i != 0; i = analysis->dependents.items[i].next) {
        Dependent dependent = analysis->dependents.items[i];
        if (dependent.cell)
            cell_join(analysis, dependent.cell, state_of(analysis, cell));
        else
            queue_op(analysis, dependent.op, facts_of(analysis, dependent.op));
    }
}

PlOp *take_queued_op(PlAnalysis *analysis) {
    while (analysis->pending.count > 0)
        tell_dependents(analysis, vec_pop(&analysis->pending));
    PlOp *op = analysis->first_queued;
    if (op) {
        OpFacts *facts = facts_of(analysis, op);
        facts->is_queued = false;
        analysis->first_queued = facts->next_in_queue;
    }
    return op;
}

// What clients call

static NOINLINE const void *state_of_outsider(PlAnalysis *analysis, PlValue *value) {
    void *state = memory_allocate(analysis->state_size);
    vec_push(&analysis->outside_states, state);
    analysis->def.unknown(state, value, analysis->def.user_data);
    return state;
}

const void *analysis_state(PlAnalysis *analysis, PlValue *value) {
    const Cell *cell = cell_of(analysis, value);
    if (UNLIKELY(!cell))
        return state_of_outsider(analysis, value);
    return cell->rise_count > 0 ? state_of(analysis, cell) : NULL;
}

bool analysis_reaches(const PlAnalysis *analysis, const PlBlock *block) {
    const Cell *cell = cell_of(analysis, &block->label);
    return !cell || cell->rise_count > 0;
}

// A quick test, which may say no where the answer is yes.
static bool is_told_of_rises(const PlAnalysis *analysis, const Cell *cell) {
    PlOp *op = analysis->current;
    if (analysis->def.is_backward)
        return value_op(cell->value) == op;
    return cell->value->first_use && cell->value->first_use->owner == op;
}

const void *analysis_read(PlAnalysis *analysis, PlValue *value) {
    Cell *cell = cell_of(analysis, value);
    if (cell && !is_told_of_rises(analysis, cell))
        add_dependent(analysis, cell, (Dependent){.op = analysis->current});
    return analysis_state(analysis, value);
}

void analysis_join(PlAnalysis *analysis, PlValue *value, const void *state) {
    Cell *cell = cell_of(analysis, value);
    if (!cell)
        return;
    cell->is_inferred = true;
    if (state)
        cell_join(analysis, cell, state);
    else
        cell_set_unknown(analysis, cell);
}

bool analysis_is_forwarded(const PlAnalysis *analysis, uint32_t operand) {
    return analysis->forwarded
        .items[facts_of(analysis, analysis->current)->first_operand + operand];
}
