#include "ir/symbol.h"

#include "ir/attr/parts.h"
#include "support/stack.h"

// While a pattern replaces a symbol, two ops have its name, and the newer hides the older.
struct SymbolTable {
    Map ops;              // name -> op
    Map hidden;           // op -> the op that it hides
    uint32_t next_suffix; // for free names, so that none is tried twice
};

PlAttr *op_symbol_name(const PlOp *op) {
    PlAttr *name = op_attr(op, "sym_name");
    return attr_is(name, ATTR_STRING) ? name : NULL;
}

Visibility op_visibility(const PlOp *op) {
    PlAttr *visibility = op_attr(op, "sym_visibility");
    if (!attr_is(visibility, ATTR_STRING))
        return VISIBILITY_PUBLIC;
    if (str_is(visibility->string, "private"))
        return VISIBILITY_PRIVATE;
    return str_is(visibility->string, "nested") ? VISIBILITY_NESTED : VISIBILITY_PUBLIC;
}

// Tables

void symbol_table_add(PlRegion *region, PlOp *op) {
    PlAttr *name = op_symbol_name(op);
    if (!name)
        return;
    MapEntry *entry = map_entry(&region->symbols->ops, name);
    if (entry->pointer)
        map_put(&region->symbols->hidden, op, entry->pointer);
    entry->pointer = op;
}

static void put_or_remove(Map *map, const void *key, const void *value) {
    if (value)
        map_put(map, key, value);
    else
        map_remove(map, key);
}

void symbol_table_remove(PlRegion *region, PlOp *op, PlAttr *name) {
    if (!name)
        return;
    SymbolTable *table = region->symbols;
    PlOp *older = map_get(&table->hidden, op);
    PlOp *newer = map_get(&table->ops, name);
    if (newer == op) {
        put_or_remove(&table->ops, name, older);
    } else {
        while (map_get(&table->hidden, newer) != op)
            newer = map_get(&table->hidden, newer);
        put_or_remove(&table->hidden, newer, older);
    }
    map_remove(&table->hidden, op);
}

void symbol_table_drop(PlRegion *region) {
    map_free(&region->symbols->ops);
    map_free(&region->symbols->hidden);
    DELETE(region->symbols);
    region->symbols = NULL;
}

// Null if the op has no body.
static SymbolTable *table_of(PlOp *op) {
    PlRegion *region = op->region_count > 0 ? op_region(op, 0) : NULL;
    if (!region || !region->first_block)
        return NULL;
    if (region->symbols)
        return region->symbols;
    region->symbols = NEW(SymbolTable);
    *region->symbols = (SymbolTable){LASTING_MAP, LASTING_MAP};
    for (PlBlock *block = region->last_block; block; block = block->previous) {
        for (PlOp *symbol = block->last_op; symbol; symbol = symbol->previous)
            symbol_table_add(region, symbol);
    }
    return region->symbols;
}

void symbol_tables_build(PlOp *table) {
    stack_check();
    if (!table_of(table))
        return;
    FOR_EACH_OP (op, op_body(table, 0)) {
        if (op_has(op, PL_SYMBOL_TABLE))
            symbol_tables_build(op);
    }
}

// Resolving

bool op_may_be_symbol_table(const PlOp *op) {
    return !op->info->is_registered && op->region_count == 1;
}

PlOp *nearest_symbol_table(PlOp *op) {
    while (op && !op_has(op, PL_SYMBOL_TABLE))
        op = op_may_be_symbol_table(op) ? NULL : op_parent(op);
    return op;
}

PlOp *symbol_table_find(PlOp *table, PlAttr *name) {
    SymbolTable *symbols = table_of(table);
    current_worker()->symbol_lookups++;
    return symbols ? map_get(&symbols->ops, name) : NULL;
}

PlAttr *symbol_table_free_name(PlOp *table, const PlOp *symbol) {
    PlAttr *wanted = op_symbol_name(symbol);
    PlAttr *name = wanted;
    for (PlOp *holder; (holder = symbol_table_find(table, name));) {
        SymbolTable *symbols = table_of(table);
        if (holder == symbol && !map_contains(&symbols->hidden, symbol))
            break;
        name = attr_string(
            str(str_format("%.*s_%u", STR_ARGS(wanted->string), symbols->next_suffix++)));
    }
    return name;
}

PlOp *symbol_resolve_in(PlOp *table, PlAttr *reference) {
    PlOp *found = table;
    for (uint32_t i = 0; found && i < reference->elements.count; i++) {
        bool is_table = op_has(found, PL_SYMBOL_TABLE);
        found = is_table ? symbol_table_find(found, reference->elements.items[i]) : NULL;
    }
    return found;
}

PlOp *symbol_resolve(PlOp *from, PlAttr *reference) {
    return symbol_resolve_in(nearest_symbol_table(from), reference);
}

// References

typedef struct Collector {
    Attrs references;
    Map seen;
} Collector;

static void collect_in_parts(Collector *collector, Parts parts);

static void collect_in_attr(Collector *collector, PlAttr *attr) {
    if (!attr || !(attr->nesting.contents & CONTAINS_SYMBOL_REF))
        return;
    if (attr->kind == ATTR_SYMBOL_REF)
        list_push(&collector->references, attr);
    else if (map_add(&collector->seen, attr))
        collect_in_parts(collector, attr_parts(attr));
}

static void collect_in_parts(Collector *collector, Parts parts) {
    stack_check();
    for (uint32_t i = 0; i < parts.types.count; i++) {
        PlType *type = parts.types.items[i];
        if ((type->nesting.contents & CONTAINS_SYMBOL_REF) && map_add(&collector->seen, type))
            collect_in_parts(collector, type_parts(type));
    }
    for (uint32_t i = 0; i < parts.attrs.count; i++)
        collect_in_attr(collector, parts.attrs.items[i]);
}

Attrs op_symbol_references(const PlOp *op) {
    Collector collector = {0};
    for (uint32_t i = 0; i < op->info->property_count; i++)
        collect_in_attr(&collector, op_property(op, i));
    collect_in_attr(&collector, op->attributes);
    return collector.references;
}
