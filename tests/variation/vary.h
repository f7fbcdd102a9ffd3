// Random changes to a program. They need not leave it valid, and the caller frees the text.
#pragma once

#include "program.h"

// Changes numbers, sizes, types, maps or flags in generic text. Null if the chosen kind has no
// place.
char *vary_text(uint64_t *random, const char *text);
// The text with a small size in the place of each large one.
char *shrink_sizes(const char *text);
// Adds, moves or rewires ops of the entry, in place.
void vary_ops(uint64_t *random, PlOp *module);

// One of the alternatives between bars.
char *pick_choice(uint64_t *random, const char *choices);
