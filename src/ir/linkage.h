// The answers of all dialects to PL_LINKAGE.
#pragma once

#include "ir/op.h"
#include "pleat/dialect.h"

extern PlInterfaceKey linkage_key;

bool symbol_may_be_replaced(PlOp *symbol);
bool function_needs_call(PlOp *function);
