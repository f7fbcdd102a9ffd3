// The types and attributes that stand directly inside a type or an attribute.
#pragma once

#include "ir/attr/attr.h"

typedef struct Parts {
    Types types;
    Attrs attrs;
    bool are_behind_alias; // of a kind with PL_ALIASED
} Parts;

static inline bool attr_is_aliased_kind(PlAttr *attr) {
    return attr->kind == ATTR_CUSTOM && (attr->custom.def->traits & PL_ALIASED);
}

// In scratch memory. No part is null.
Parts type_parts(PlType *type);
Parts attr_parts(PlAttr *attr);

void nesting_include(Nesting *outer, Nesting inner);
// For a new type or attribute: sums up its parts, and holds the counted ones among them.
void adopt_parts(Nesting *nesting, Parts parts);
