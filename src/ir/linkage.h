// Definitions that the linker may replace. Such a body or value says nothing about what a call or a
// load will find.
#pragma once

#include "ir/op.h"

// An interface of a dialect that has a notion of linkage. It is asked about the symbols of every
// dialect, since they may carry its attributes.
#define LINKAGE_RULES "pleat.linkage_rules"
extern PlInterfaceKey linkage_rules_key;

typedef struct LinkageRules {
    bool (*may_be_replaced)(const PlOp *symbol);
} LinkageRules;

bool symbol_may_be_replaced(const PlOp *symbol);
