// Cycles of values among PL_ACYCLIC ops, which a graph region allows, together with what those ops
// compute from them in their block. Such a cycle has no meaning, and a pattern that moves up a
// chain of definitions would go round it for ever. A cycle through any other op, such as a
// register, does not count.
#pragma once

#include "ir/op.h"
#include "support/map.h"

// Adds the ops of the region's cycles to a set.
void find_cycles(PlRegion *region, Map *on_cycles);
// Whether it is PL_ACYCLIC, and is in that set or takes an operand from it.
bool op_touches_cycle(const PlOp *op, const Map *on_cycles);
