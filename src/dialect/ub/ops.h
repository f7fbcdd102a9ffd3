// The ub dialect: poison, and places that control never reaches.
#pragma once

#include "dialect/dialect.h"

#define UB_OPS(X) X(ub_poison) X(ub_unreachable)

UB_OPS(DECLARE_OP)

extern const PlDialectDef ub_dialect;

// #ub.poison. attr_is_poison recognizes it.
PlAttr *attr_poison(void);
PlValue *build_poison(PlBuilder *builder, PlType *type);
// A PlMaterializeFn: ub.poison for poison, and nothing for any other constant.
PlOp *ub_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data);
