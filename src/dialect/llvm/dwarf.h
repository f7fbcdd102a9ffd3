// The constants of DWARF. A name is a string attribute, such as "DW_TAG_member".
#pragma once

#include "ir/attr/attr.h"

bool dwarf_is_tag(PlAttr *name);
bool dwarf_is_language(PlAttr *name);
bool dwarf_is_encoding(PlAttr *name);
bool dwarf_is_convention(PlAttr *name);
bool dwarf_is_operation(PlAttr *name);

// Zero for anything that is no such name.
uint64_t dwarf_number(PlAttr *name);
// `is_of_family` is one of the five tests above. Null if the family has no such number.
PlAttr *dwarf_name(bool (*is_of_family)(PlAttr *name), uint64_t number);
