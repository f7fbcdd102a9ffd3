// The order in which a conversion takes ops.
#pragma once

#include "convert/conversion.h"

// The ops inside `root` that there may be something to do about: parents first, and definitions
// before their uses.
Ops ops_to_convert(PlConversion *conversion, PlOp *root, PlConversionMode mode);
