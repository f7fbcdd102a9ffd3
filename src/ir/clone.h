// Copying ops. `mapping` takes old values and blocks to new ones: it is read for each operand and
// successor, and learns each copied result, argument and block. It may be null.
#pragma once

#include "ir/builder.h"

// What the mapping says, or the value itself.
PlValue *mapped_value(const Map *mapping, PlValue *value);
Values mapped_values(const Map *mapping, Values values);
void map_values(Map *mapping, Values from, Values to);

// A deep copy, in no block.
PlOp *op_clone(PlOp *op, Map *mapping);
PlOp *build_clone(PlBuilder *builder, PlOp *op, Map *mapping);
// Copies the blocks into `target` (see block_insert). An argument that is mapped already is left
// out of its block's copy.
void region_clone(PlRegion *source, PlRegion *target, PlBlock *before, Map *mapping);
