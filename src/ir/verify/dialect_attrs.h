// An attribute whose name has a dialect's prefix is that dialect's to check, on whatever op it is.
#pragma once

#include "ir/op.h"

// An interface of a dialect. Each method may be null, and gives what is wrong or null.
#define ATTRIBUTE_RULES "pleat.attribute_rules"
extern PlInterfaceKey attribute_rules_key;

typedef struct AttributeRules {
    const char *(*check_on_op)(PlOp *op, Str name, PlAttr *value);
    // For an argument or a result of a function, which has the given type.
    const char *(*check_on_argument)(PlOp *function, Str name, PlAttr *value, PlType *type);
    const char *(*check_on_result)(PlOp *function, Str name, PlAttr *value, PlType *type);
} AttributeRules;

// Those of the dialect whose prefix the name has. Never null.
const AttributeRules *attribute_rules_for(Str name);
// Reports the fault, if there is one, and returns whether there is none.
bool report_attribute_fault(PlOp *op, Str name, const char *fault);
bool verify_dialect_attrs(PlOp *op);
