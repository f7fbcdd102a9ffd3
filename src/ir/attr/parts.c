#include "ir/attr/parts.h"

#include "ir/attr/dense.h"
#include "ir/context.h"

static void add_type(Parts *parts, PlType *type) {
    if (type)
        list_push(&parts->types, type);
}

static void add_attr(Parts *parts, PlAttr *attr) {
    if (attr)
        list_push(&parts->attrs, attr);
}

Parts type_parts(PlType *type) {
    Parts parts = {.types = type->inputs};
    list_append(&parts.types, type->results);
    add_type(&parts, type->element);
    add_attr(&parts, type->encoding);
    add_attr(&parts, type->layout);
    add_attr(&parts, type->memory_space);
    add_attr(&parts, type->parameters);
    return parts;
}

Parts attr_parts(PlAttr *attr) {
    Parts parts = {0};
    add_type(&parts, attr->type);
    switch (attr->kind) {
    case ATTR_TYPE:
        add_type(&parts, attr->type_value);
        break;
    case ATTR_ARRAY:
    case ATTR_SPARSE:
        parts.attrs = attr->elements;
        break;
    case ATTR_DICTIONARY:
        for (uint32_t i = 0; i < attr->entries.count; i++)
            add_attr(&parts, attr->entries.items[i].value);
        break;
    case ATTR_DISTINCT:
        add_attr(&parts, attr->distinct.referenced);
        break;
    case ATTR_CUSTOM:
        add_attr(&parts, attr->custom.parameters);
        parts.are_behind_alias = attr->custom.def->traits & PL_ALIASED;
        break;
    default:
        break;
    }
    return parts;
}

void nesting_include(Nesting *outer, Nesting inner) {
    outer->size = (uint32_t)MIN((uint64_t)outer->size + inner.size, UINT32_MAX);
    outer->depth = (uint16_t)MIN(MAX(outer->depth, inner.depth + 1), UINT16_MAX);
    outer->contents |= inner.contents;
}

void adopt_parts(Nesting *nesting, Parts parts) {
    for (uint32_t i = 0; i < parts.types.count; i++)
        nesting_include(nesting, parts.types.items[i]->nesting);
    for (uint32_t i = 0; i < parts.attrs.count; i++) {
        nesting_include(nesting, parts.attrs.items[i]->nesting);
        attr_retain(parts.attrs.items[i]);
    }
    if (parts.are_behind_alias) {
        // Only a search for symbols or resources would go through a shared part more than once.
        if (!(nesting->contents & (CONTAINS_SYMBOL_REF | CONTAINS_RESOURCE)))
            nesting->size = 1;
        nesting->contents |= CONTAINS_ALIASED;
    }
    if (nesting->contents & CONTAINS_ALIASED)
        atomic_store_explicit(&current_context()->has_aliased, true, memory_order_relaxed);
}
