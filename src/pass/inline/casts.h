// Making a call's types those of the body that is about to replace it.
#pragma once

#include "ir/op.h"

// Gives the call itself if its types fit. Otherwise another call, with its dialect's casts around
// it, takes its place and is given; or, if that cannot be, nothing changes and it gives null.
PlOp *fit_call_to_body(PlOp *call, const PlRegion *body);
