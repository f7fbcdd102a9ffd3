// What structured ops need of their operands' elements.
#pragma once

#include "dialect/linalg/ops.h"
#include "transform/bufferize/methods.h"

// For each op that is structured, a user's too.
extern const BufferMethods structured_methods;

bool body_uses_operand(PlOp *op, uint32_t operand);
// Whether the op neither reads an element of the init nor leaves one as it is.
bool overwrites_init(PlOp *op, AffineMaps maps, uint32_t operand);
