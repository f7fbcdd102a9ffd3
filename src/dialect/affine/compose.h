// Simplifying a map by what is known of its operands. ops.h has the calls for other dialects.
#pragma once

#include "dialect/affine/inputs.h"

// The inputs of a map for which `constants`, one for each, holds an integer.
AffineInputs inputs_of_constants(AffineMap map, Attrs constants);
// The greatest or the least result. False unless all are constants.
bool evaluate_extremum(AffineMap map, Attrs constants, bool is_max, int64_t *extremum);
// The results of both, over the dimensions of both and the symbols of both.
AppliedMap applied_concat(AppliedMap first, AppliedMap second);

// These use the constant bounds and steps of the loops whose variables the operands are. The first
// removes divisions, and the second the results that cannot be the greatest, or the least.
AffineMap simplify_divisions_by_ranges(AppliedMap applied);
AffineMap simplify_extremum_by_ranges(AppliedMap applied, bool is_max);

// Gives an op with an AFFINE_MAP property another map. It loses its other attributes, which spoke
// of the old one.
void set_applied_map(PlOp *op, AppliedMap applied);

// For each such op: composes and simplifies its map.
extern const PlPattern simplify_affine_map;
