// What the two files of --lower-affine share.
#pragma once

#include "dialect/affine/ops.h"

// These build arith ops for the results of a map, which must not divide by a constant below 1.
bool affine_can_expand(AffineMap map);
Values affine_expand(PlBuilder *builder, AppliedMap applied);
PlValue *affine_expand_expr(PlBuilder *builder, AffineExpr *expr, AppliedMap applied);

extern const PlPattern expand_delinearize, expand_linearize;
