// Whether a type, an attribute or a location is within the limits of docs/limits.md. The parser,
// the bytecode reader and the API all ask here.
#pragma once

#include "ir/attr/type.h"

// What is wrong with nesting that has proved too deep, for the limit or only for the stack.
const char *too_deep_fault(uint32_t depth) COLD;
// The limit that it exceeds, as a message; or null.
const char *nesting_fault(Nesting nesting);
