// Changing all the locations in a piece of IR.
#pragma once

#include "ir/op.h"

typedef PlLocation (*Relocation)(PlLocation location, PlLocation extra);

// Each op and block argument in the block, at any depth, gets relocation(its location, extra).
void relocate_block(PlBlock *block, Relocation relocation, PlLocation extra);
