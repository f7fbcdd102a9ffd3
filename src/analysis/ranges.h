// The range of each integer value, from constants and from the ops that have PL_INT_RANGES.
#pragma once

#include "analysis/solver.h"
#include "number/range.h"

extern PlInterfaceKey int_ranges_key;

// Its states are IntRanges. Null after an error.
PlAnalysis *analyze_ranges(PlOp *root);
// Everything, for a value that nothing reaches.
IntRange value_range(PlAnalysis *ranges, PlValue *value);
// The constant of this type that a range proves, or null.
PlAttr *range_constant(IntRange range, PlType *type);
