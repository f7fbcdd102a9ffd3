// What the files behind pleat/parts.h share. Whatever fails here has reported an error.
#pragma once

#include "api/check.h"

// That there is such a part, and that it is of this kind. `what` names the kind.
bool check_part(Attrs parts, uint32_t index, AttrKind kind, const char *what);
bool read_integer_part(Attrs parts, uint32_t index, int64_t *value);
// That the parts are the two strings of an opaque type or attribute.
bool check_opaque_parts(Attrs parts);

// For a dialect's type or attribute, before its own check.
bool check_parameters(const PlKindDef *def, Attrs parameters);
// For an opaque one, whose body is printed as it is, and for a dialect's after its own check.
bool check_type_reads_back(PlType *type);
bool check_attr_reads_back(PlAttr *attr);

PlType *new_type_from_parts(const PlTypeParts *parts);
// Null if no dialect defines one of this name, or if the parameters do not pass its check.
PlAttr *new_custom_attr(Str name, Attrs parameters, PlType *type);

// For a map or a set.
PlAttr *affine_part(PlAttr *attr, uint32_t index);
PlAttr *compose_affine_map(PlType *type, Attrs parts);
PlAttr *compose_integer_set(PlType *type, Attrs parts);
