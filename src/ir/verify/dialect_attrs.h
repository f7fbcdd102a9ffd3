// An attribute whose name has a dialect's prefix is that dialect's to check, on whatever op it is.
#pragma once

#include "ir/op.h"
#include "pleat/dialect.h"

extern PlInterfaceKey attribute_rules_key;

// Those of the dialect whose prefix the name has. Never null.
const PlAttributeRules *attribute_rules_for(Str name);
// Reports the fault, if there is one, and returns whether there is none.
bool report_attribute_fault(PlOp *op, Str name, const char *fault);
bool verify_dialect_attrs(PlOp *op);
