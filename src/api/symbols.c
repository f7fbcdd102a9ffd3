// Replacing the references to a symbol, wherever they are nested in attributes.
#include "api/check.h"
#include "ir/symbol.h"
#include "ir/walk.h"
#include "support/stack.h"

typedef struct Renaming {
    const PlOp *symbol;
    PlAttr *name;
    PlOp *table; // where the references in hand resolve
    Map renamed; // a type or an attribute -> what it becomes in that table
} Renaming;

static PlAttr *rename_in_attr(Renaming *renaming, PlAttr *attr);

static PlAttr *rename_in_reference(const Renaming *renaming, PlAttr *reference) {
    Attrs path = reference->elements;
    PlOp *found = renaming->table;
    for (uint32_t i = 0; found && op_has(found, PL_SYMBOL_TABLE) && i < path.count; i++) {
        found = symbol_table_find(found, path.items[i]);
        if (found == renaming->symbol)
            list_set(&path, i, renaming->name);
    }
    return attr_symbol_ref(path);
}

static PlType *rename_in_type(Renaming *renaming, PlType *type);

static Types rename_in_types(Renaming *renaming, Types types) {
    for (uint32_t i = 0; i < types.count; i++)
        list_set(&types, i, rename_in_type(renaming, types.items[i]));
    return types;
}

static Attrs rename_in_attrs(Renaming *renaming, Attrs attrs) {
    for (uint32_t i = 0; i < attrs.count; i++)
        list_set(&attrs, i, rename_in_attr(renaming, attrs.items[i]));
    return attrs;
}

static PlType *rebuild_type(Renaming *renaming, PlType *type) {
    PlType *element = rename_in_type(renaming, type->element);
    PlAttr *memory_space = rename_in_attr(renaming, type->memory_space);
    Types inputs = rename_in_types(renaming, type->inputs);
    switch (type->kind) {
    case TYPE_TUPLE:
        return type_tuple(inputs);
    case TYPE_FUNCTION:
        return type_function(inputs, rename_in_types(renaming, type->results));
    case TYPE_TENSOR:
        return type_tensor(type->shape, element, rename_in_attr(renaming, type->encoding));
    case TYPE_MEMREF:
        return type_memref(type->shape, element, type->layout, memory_space);
    case TYPE_UNRANKED_MEMREF:
        return type_unranked_memref(element, memory_space);
    case TYPE_CUSTOM:
        return type_custom(type->def, rename_in_attrs(renaming, type->parameters->elements));
    default:
        return type_with_element(type, element);
    }
}

static PlType *rename_in_type(Renaming *renaming, PlType *type) {
    stack_check();
    if (!type || !(type->nesting.contents & CONTAINS_SYMBOL_REF))
        return type;
    if (!map_contains(&renaming->renamed, type))
        map_put(&renaming->renamed, type, rebuild_type(renaming, type));
    return map_get(&renaming->renamed, type);
}

static PlAttr *rename_in_dictionary(Renaming *renaming, NamedAttrs entries) {
    NamedAttrs renamed = {0};
    for (uint32_t i = 0; i < entries.count; i++) {
        NamedAttr entry = entries.items[i];
        list_push(&renamed, (NamedAttr){entry.name, rename_in_attr(renaming, entry.value)});
    }
    return attr_dictionary(renamed);
}

static PlAttr *rebuild_attr(Renaming *renaming, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_SYMBOL_REF:
        return rename_in_reference(renaming, attr);
    case ATTR_TYPE:
        return attr_type(rename_in_type(renaming, attr->type_value));
    case ATTR_ARRAY:
        return attr_array(rename_in_attrs(renaming, attr->elements));
    case ATTR_DICTIONARY:
        return rename_in_dictionary(renaming, attr->entries);
    case ATTR_DISTINCT: {
        PlAttr *referenced = rename_in_attr(renaming, attr->distinct.referenced);
        return referenced == attr->distinct.referenced ? attr : attr_distinct(referenced);
    }
    case ATTR_CUSTOM:
        return attr_custom(attr->custom.def,
                           rename_in_attrs(renaming, attr->custom.parameters->elements),
                           attr->type);
    default:
        return attr;
    }
}

static PlAttr *rename_in_attr(Renaming *renaming, PlAttr *attr) {
    stack_check();
    if (!attr || !(attr->nesting.contents & CONTAINS_SYMBOL_REF))
        return attr;
    if (!map_contains(&renaming->renamed, attr))
        map_put(&renaming->renamed, attr, rebuild_attr(renaming, attr));
    return map_get(&renaming->renamed, attr);
}

static void rename_in_op(Renaming *renaming, PlOp *op) {
    if (op_symbol_references(op).count == 0)
        return;
    PlOp *table = op_enclosing_with(op, PL_SYMBOL_TABLE);
    if (table != renaming->table) {
        renaming->table = table;
        renaming->renamed = (Map){0};
    }
    for (uint32_t i = 0; i < op->info->property_count; i++)
        op_set_property(op, i, rename_in_attr(renaming, op_property(op, i)));
    op_set_attributes(op, rename_in_attr(renaming, op->attributes));
}

PlStatus pl_symbol_replace_uses(PlContext *context, PlOp *symbol, PlString name, PlOp *root) {
    ENTER(context);
    if (!check_op(symbol) || !require(op_symbol_name(symbol), "a symbol") ||
        !require(name.data, "a name") || !check_op(root))
        return PL_ERROR;
    Renaming renaming = {symbol, attr_string(name)};
    FOR_EACH_NESTED_OP (op, root)
        rename_in_op(&renaming, op);
    return call_status();
}
