// The lattice has one state: a value that has it is live.
#include "analysis/liveness.h"

#include "analysis/symbol_uses.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/walk.h"

Values op_results_and_arguments(PlOp *op) {
    Values values = op_results(op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_body(op, i))
            list_append(&values, block_arguments(op_body(op, i)));
    }
    return values;
}

Ops op_exits(PlOp *op) {
    Ops exits = {0};
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            if (block->last_op && op_leaves_region(block->last_op))
                list_push(&exits, block->last_op);
        }
    }
    return exits;
}

// Functions

static bool can_edit_signature(const PlOp *op) {
    const PlSignatureEdit *edit = op_interface(op, &signature_edit_key);
    return edit && edit->erase;
}

Ops function_returns(PlOp *function) {
    Ops returns = {0}, exits = op_exits(function);
    for (uint32_t i = 0; i < exits.count; i++) {
        if (op_has(exits.items[i], PL_RETURN_LIKE))
            list_push(&returns, exits.items[i]);
    }
    return returns;
}

// Its returns are what tells how many results it has.
static bool is_editable_function(PlOp *op, const PlOp *root) {
    if (!op_has(op, PL_CALLABLE) || !op_body(op, 0) || !can_edit_signature(op) ||
        !symbol_is_hidden(op, root))
        return false;
    Ops returns = function_returns(op);
    for (uint32_t i = 1; i < returns.count; i++) {
        if (returns.items[i]->operand_count != returns.items[0]->operand_count)
            return false;
    }
    return returns.count > 0;
}

static bool is_editable_call(PlOp *op, PlOp *function, Ops earlier) {
    if (!op_is_call(op) || call_target(op) != function || !can_edit_signature(op) ||
        op->region_count > 0 ||
        call_argument_range(op).count != op_body(function, 0)->arguments.count)
        return false;
    if (earlier.count == 0)
        return function_returns(function).items[0]->operand_count == op->result_count;
    // A second reference from one op is no call.
    return list_last(earlier) != op && list_last(earlier)->result_count == op->result_count;
}

Map find_editable_functions(PlOp *root) {
    Map functions = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (!op->info->is_registered && op_may_be_symbol_table(op))
            return (Map){0};
        if (is_editable_function(op, root))
            map_put(&functions, op, SCRATCH(Ops, 1));
    }
    for (PlOp *op = root; op && functions.count > 0; op = preorder_next(op, root)) {
        Ops symbols = referenced_symbols(op);
        for (uint32_t i = 0; i < symbols.count; i++) {
            Ops *calls = map_get(&functions, symbols.items[i]);
            if (calls && is_editable_call(op, symbols.items[i], *calls))
                list_push(calls, op);
            else if (calls)
                map_remove(&functions, symbols.items[i]);
        }
    }
    return functions;
}

// Asking

bool value_is_live(PlAnalysis *liveness, PlValue *value) {
    return analysis_state(liveness, value) != NULL;
}

bool op_is_live(PlAnalysis *liveness, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (value_is_live(liveness, op_result(op, i)))
            return true;
    }
    return !op_would_be_dead(op);
}

Bools find_dead_slots(PlAnalysis *liveness, PlOp *op) {
    const PlCarriedValues *carried = op_interface(op, &carried_values_key);
    Values values = op_results_and_arguments(op);
    Bools is_dead = {0};
    if (!carried || !carried->slot_of_value || !carried->slot_of_operand)
        return is_dead;
    list_fill(&is_dead, values.count, true);
    for (uint32_t i = 0; i < values.count; i++) {
        int32_t slot = carried->slot_of_value(op, values.items[i]);
        if (slot_is_dead(is_dead, slot) && value_is_live(liveness, values.items[i]))
            list_set(&is_dead, (uint32_t)slot, false);
    }
    return is_dead;
}

// The transfer

static void keep(PlAnalysis *analysis, PlValue *value) {
    analysis_join(analysis, value, NULL);
}

static void keep_all(PlAnalysis *analysis, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        keep(analysis, values.items[i]);
}

// What stays in an op with regions, and in the terminators that leave them.
static void keep_live_slots(PlAnalysis *analysis, PlOp *op) {
    const PlCarriedValues *carried = op_interface(op, &carried_values_key);
    Bools is_dead = find_dead_slots(analysis, op);
    Values values = op_results_and_arguments(op);
    for (uint32_t i = 0; i < values.count; i++) {
        if (is_dead.count == 0 ||
            !slot_is_dead(is_dead, carried->slot_of_value(op, values.items[i])))
            keep(analysis, values.items[i]);
    }
    Ops users = op_exits(op);
    list_push(&users, op);
    for (uint32_t i = 0; i < users.count; i++) {
        PlOp *user = users.items[i];
        for (uint32_t operand = 0; operand < user->operand_count; operand++) {
            if (is_dead.count == 0 ||
                !slot_is_dead(is_dead, carried->slot_of_operand(op, user, operand)))
                keep(analysis, op_operand(user, operand));
        }
    }
}

static void keep_unforwarded_operands(PlAnalysis *analysis, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!analysis_is_forwarded(analysis, i))
            keep(analysis, op_operand(op, i));
    }
}

static void keep_what_branch_needs(PlAnalysis *analysis, PlOp *op) {
    keep_unforwarded_operands(analysis, op);
    for (uint32_t i = 0; i < op->successor_count; i++) {
        PlBlock *target = op_successor(op, i);
        if (!op_is_branch(op) || branch_operand_range(op, i).count != target->arguments.count)
            keep_all(analysis, block_arguments(target));
    }
}

// The solver looks after what a call or a return of an editable function hands on.
static bool is_edited_with_function(PlOp *op, const Map *editable_functions) {
    PlOp *function = op_is_call(op) ? call_target(op) : op_leaves_region(op) ? op_parent(op) : NULL;
    return function && map_contains(editable_functions, function);
}

static void keep_what_op_needs(PlAnalysis *analysis, PlOp *op, void *editable_functions) {
    if (map_contains(editable_functions, op) || !op_is_live(analysis, op))
        return;
    if (op->region_count > 0)
        keep_live_slots(analysis, op);
    // The op around any other terminator speaks for its operands.
    if (op->successor_count > 0)
        keep_what_branch_needs(analysis, op);
    else if (is_edited_with_function(op, editable_functions))
        keep_unforwarded_operands(analysis, op);
    else if (op->region_count == 0 && !op_has(op, PL_TERMINATOR))
        keep_all(analysis, op_operands(op));
}

static void set_live(void *state, PlValue *value UNUSED, void *user_data UNUSED) {
    *(bool *)state = true;
}

static bool join_live(void *state UNUSED, const void *other UNUSED, void *user_data UNUSED) {
    return false;
}

PlAnalysis *analyze_liveness(PlOp *root, const Map *editable_functions) {
    PlAnalysisDef def = {
        .version = PL_VERSION,
        .name = "liveness",
        .is_backward = true,
        .state_size = sizeof(bool),
        .unknown = set_live,
        .join = join_live,
        .transfer = keep_what_op_needs,
        .user_data = (void *)editable_functions,
    };
    return analysis_run(&def, root);
}
