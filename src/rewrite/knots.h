// A knot is a cycle of values among Pleat's own ops, which a graph region allows, together with
// what those ops compute from it in its block. It has no meaning, and a pattern that moves up a
// chain of definitions would go round it for ever. A cycle through a user's op, such as a register,
// is no knot.
#pragma once

#include "ir/op.h"
#include "support/map.h"

// Adds the ops of the region's knots to a set.
void find_knots(PlRegion *region, Map *knotted);
// Whether it is one of Pleat's own, and in a knot or takes an operand from one.
bool op_touches_knot(const PlOp *op, const Map *knotted);
