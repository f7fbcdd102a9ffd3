// Symbols. A table is built by its first lookup, and kept up to date from then on.
#pragma once

#include "ir/op.h"

typedef enum Visibility { VISIBILITY_PUBLIC, VISIBILITY_PRIVATE, VISIBILITY_NESTED } Visibility;

// Its `sym_name` string, or null.
PlAttr *op_symbol_name(const PlOp *op);
Visibility op_visibility(const PlOp *op);

static inline bool op_is_symbol(const PlOp *op) {
    return op_has(op, PL_SYMBOL) && op_symbol_name(op);
}

// An unregistered op with one region may be a symbol table, so nothing can be said past it.
bool op_may_be_symbol_table(const PlOp *op);
// The op itself or the nearest one around it that is a symbol table; or null.
PlOp *nearest_symbol_table(PlOp *op);
// `name` is a string attribute.
PlOp *symbol_table_find(PlOp *table, PlAttr *name);
// The symbol's name, or, if another op in the table has that, one like it that none has.
PlAttr *symbol_table_free_name(PlOp *table, const PlOp *symbol);
PlOp *symbol_resolve_in(PlOp *table, PlAttr *reference);
// Resolves a symbol reference as seen from an op; or null.
PlOp *symbol_resolve(PlOp *from, PlAttr *reference);
// The symbol references in the op's own properties and attributes, in scratch memory.
Attrs op_symbol_references(const PlOp *op);

// Builds the table of the op, and those of the tables that stand in it, so that threads may share
// them.
void symbol_tables_build(PlOp *table);

// These keep a region's table right as ops come, go and are renamed.
void symbol_table_add(PlRegion *region, PlOp *op);
void symbol_table_remove(PlRegion *region, PlOp *op, PlAttr *name);
void symbol_table_drop(PlRegion *region);
