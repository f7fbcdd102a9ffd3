// Moving the definitions of values up, so that an earlier op may use them.
#pragma once

#include "ir/op.h"

// Moves nearby ops without effects to just before `op`, until each value dominates it. False, with
// nothing changed, if that cannot be done.
bool make_available_at(Values values, PlOp *op);
