// The stack memory of the loops and scopes that --convert-scf-to-cf turns into branches.
#pragma once

#include "ir/op.h"

// `scopes` free the stack memory of their body each time that it ends, as branches will not. This
// moves their allocations to the entry of the function, or makes the bodies free them.
void keep_stack_bounded(Ops scopes);
