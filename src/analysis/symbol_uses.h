// Who can refer to a symbol, for the passes that must know all its uses.
#pragma once

#include "ir/symbol.h"

// Whether every reference to the symbol must lie inside `root`.
bool symbol_is_hidden(PlOp *symbol, const PlOp *root);
// The symbols that the op's own attributes may refer to, once for each reference, in scratch
// memory. `@a::@b` refers to both. An op that only may be a symbol table is taken for none.
Ops referenced_symbols(PlOp *op);
