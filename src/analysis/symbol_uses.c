#include "analysis/symbol_uses.h"

// Whether no path from outside `root` leads into the table.
static bool table_is_hidden(PlOp *table, const PlOp *root) {
    for (;; table = op_parent(table)) {
        if (!op_has(table, PL_SYMBOL_TABLE) || !op_is_symbol(table) ||
            op_visibility(table) == VISIBILITY_PRIVATE)
            return true;
        if (table == root)
            return !root->block;
    }
}

bool symbol_is_hidden(PlOp *symbol, const PlOp *root) {
    if (!op_is_symbol(symbol) || !op_has(op_parent(symbol), PL_SYMBOL_TABLE))
        return false;
    Visibility visibility = op_visibility(symbol);
    return visibility == VISIBILITY_PRIVATE ||
           (visibility == VISIBILITY_NESTED && table_is_hidden(op_parent(symbol), root));
}

Ops referenced_symbols(PlOp *op) {
    Ops symbols = {0};
    Attrs references = op_symbol_references(op);
    PlOp *table = references.count > 0 ? op_enclosing_with(op, PL_SYMBOL_TABLE) : NULL;
    for (uint32_t i = 0; table && i < references.count; i++) {
        Attrs path = references.items[i]->elements;
        PlOp *symbol = table;
        for (uint32_t step = 0; step < path.count && op_has(symbol, PL_SYMBOL_TABLE); step++) {
            symbol = symbol_table_find(symbol, path.items[step]);
            if (!symbol)
                break;
            list_push(&symbols, symbol);
        }
    }
    return symbols;
}
