#include "analysis/callees.h"

#include "analysis/symbol_uses.h"
#include "ir/flow.h"
#include "ir/walk.h"

static PlOp *find_return(PlOp *callable) {
    FOR_EACH_BLOCK (block, op_region(callable, 0)) {
        if (block->last_op && op_has(block->last_op, PL_RETURN_LIKE))
            return block->last_op;
    }
    return NULL;
}

// A callee that is mentioned, other than by a call of it, may be called from anywhere.
static void note_mentions(Callees *callees, PlOp *op) {
    ScratchMark mark = scratch_mark();
    Ops symbols = referenced_symbols(op);
    PlOp *called = symbols.count > 0 && op_is_call(op) ? call_target(op) : NULL;
    for (uint32_t i = 0; i < symbols.count; i++) {
        Callee *callee = map_get(&callees->by_op, symbols.items[i]);
        if (symbols.items[i] == called)
            called = NULL;
        else if (callee)
            callee->has_unknown_callers = true;
    }
    scratch_release(mark);
}

Callees find_callees(PlOp *root, Ops callables, bool may_miss_calls) {
    Callees callees = {0};
    bool has_hidden_callees = false;
    for (uint32_t i = 0; i < callables.count; i++) {
        Callee *callee = SCRATCH(Callee, 1);
        callee->has_unknown_callers = may_miss_calls || !symbol_is_hidden(callables.items[i], root);
        callee->a_return = find_return(callables.items[i]);
        map_put(&callees.by_op, callables.items[i], callee);
        callees.result_count += callee_result_count(callee);
        has_hidden_callees |= !callee->has_unknown_callers;
    }
    for (PlOp *op = root; op && has_hidden_callees; op = preorder_next(op, root))
        note_mentions(&callees, op);
    return callees;
}
