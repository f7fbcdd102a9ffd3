// What the ops on vectors share.
#pragma once

#include "machine.h"

// The part of a memref that a vector of this shape covers from these indices on.
Data *window_of(const Data *memref, Dims indices, Dims shape);
// Whether a lane of a mask is on. A null mask has all on, and poison is undefined behaviour.
bool is_on(const Data *mask, Dims point);
