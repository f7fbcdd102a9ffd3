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
        parts.are_behind_alias = attr_is_aliased_kind(attr);
        break;
    default:
        break;
    }
    return parts;
}

void nesting_include(Nesting *outer, Nesting inner) {
    outer->size = MIN(outer->size + inner.size, MOST_NESTING_SIZE);
    outer->depth = (uint16_t)MIN(MAX(outer->depth, inner.depth + 1), UINT16_MAX);
    outer->chain = MAX(outer->chain, inner.chain);
    outer->contents |= inner.contents;
}

void adopt_parts(Nesting *nesting, Parts parts) {
    for (uint32_t i = 0; i < parts.types.count; i++)
        nesting_include(nesting, parts.types.items[i]->nesting);
    for (uint32_t i = 0; i < parts.attrs.count; i++) {
        Nesting inner = parts.attrs.items[i]->nesting;
        inner.depth = attr_is_aliased_kind(parts.attrs.items[i]) ? 1 : inner.depth;
        nesting_include(nesting, inner);
        attr_retain(parts.attrs.items[i]);
    }
    if (parts.are_behind_alias) {
        // Only a search for symbols or resources would go through a shared part more than once.
        if (!(nesting->contents & (CONTAINS_SYMBOL_REF | CONTAINS_RESOURCE)))
            nesting->size = 1;
        nesting->contents |= CONTAINS_ALIASED;
        nesting->chain = (uint16_t)MIN(nesting->chain + 1, UINT16_MAX);
    }
    if (nesting->contents & CONTAINS_ALIASED)
        atomic_store_explicit(&current_context()->has_aliased, true, memory_order_relaxed);
}
