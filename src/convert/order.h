// The order in which a conversion takes ops.
#pragma once

#include "convert/conversion.h"

// The ops inside `root`, parents first and definitions before their uses, in scratch memory. What
// stands in a recursively legal op is left out.
Ops ops_to_convert(PlConversion *conversion, PlOp *root);
