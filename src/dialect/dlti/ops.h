// The dlti dialect: attributes that describe a target. It has no ops. layout.h answers questions
// about a data layout.
#pragma once

#include "dialect/dlti/layout.h"

extern const PlDialectDef dlti_dialect;
extern const PlKindDef dlti_spec_kind;               // a list of entries
extern const PlKindDef dlti_function_alignment_kind; // [bits, whether it depends on the function]

// The parts of an entry. A key is a string or a type attribute.
PlAttr *dlti_key(PlAttr *entry);
PlAttr *dlti_value(PlAttr *entry);
// The value that a list of entries gives for a key, or null.
PlAttr *dlti_find(PlAttr *list, PlAttr *key);
// The numbers of a value such as `dense<[32, 64]> : vector<2xi64>`. None for any other value.
Ints dlti_numbers(PlAttr *value);
