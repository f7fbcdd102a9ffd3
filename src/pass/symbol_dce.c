// Erases the symbols that nothing visible leads to.
#include "analysis/symbol_uses.h"
#include "ir/change.h"
#include "ir/walk.h"
#include "pass/pass.h"

typedef struct Liveness {
    PlOp *root;
    Map is_live;             // of the symbols that could go: a number
    VEC(PlOp *) discardable; // each comes after the table around it
    VEC(PlOp *) pending;     // live, and not yet searched for references
} Liveness;

static void keep_symbols(Liveness *liveness, Ops symbols) {
    for (uint32_t i = 0; i < symbols.count; i++) {
        MapEntry *entry = map_find(&liveness->is_live, symbols.items[i]);
        if (entry && !entry->number) {
            entry->number = true;
            vec_push(&liveness->pending, symbols.items[i]);
        }
    }
}

// Looks through the op and all in it, but for the symbols that could go.
static void search(Liveness *liveness, PlOp *live) {
    for (PlOp *op = live; op;) {
        if (op != live && op_has(op, PL_SYMBOL) && map_contains(&liveness->is_live, op)) {
            op = preorder_skip(op, live);
            continue;
        }
        ScratchMark mark = scratch_mark();
        keep_symbols(liveness, referenced_symbols(op));
        scratch_release(mark);
        op = preorder_next(op, live);
    }
}

static bool run_symbol_dce(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    if (!op_has(root, PL_SYMBOL_TABLE))
        return op_error(root, "is no symbol table, so 'symbol-dce' cannot run on it");
    Liveness liveness = {root, LASTING_MAP};
    FOR_EACH_NESTED_OP (op, root) {
        if (symbol_is_hidden(op, root) && op_is_unused(op)) {
            map_add(&liveness.is_live, op);
            vec_push(&liveness.discardable, op);
        }
    }
    if (liveness.discardable.count > 0)
        vec_push(&liveness.pending, root);
    while (liveness.pending.count > 0)
        search(&liveness, vec_pop(&liveness.pending));
    while (liveness.discardable.count > 0) {
        PlOp *symbol = vec_pop(&liveness.discardable);
        if (!map_find(&liveness.is_live, symbol)->number)
            op_erase(symbol);
    }
    map_free(&liveness.is_live);
    vec_free(&liveness.discardable);
    vec_free(&liveness.pending);
    return true;
}

const PlPassDef symbol_dce_pass = {
    .version = PL_VERSION,
    .name = "symbol-dce",
    .summary = "Erases private symbols that nothing refers to.",
    .run = run_symbol_dce,
};
