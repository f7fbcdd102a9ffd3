// The builtin dialect's ops.
#pragma once

#include "dialect/dialect.h"

#define BUILTIN_OPS(X) X(builtin_module) X(builtin_unrealized_conversion_cast)

BUILTIN_OPS(DECLARE_OP)

extern const PlDialectDef builtin_dialect;

enum { MODULE_NAME, MODULE_VISIBILITY };
