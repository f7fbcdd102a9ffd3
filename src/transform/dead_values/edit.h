// Taking operands and results out of an op.
#pragma once

#include "analysis/liveness.h"
#include "dialect/dialect.h"

extern const Attachment carried_values[], signature_edits[];

// Each takes a flag for each operand or result. The second gives the op that takes the place of the
// old one, whose erased results must have no uses.
void op_erase_operands(PlOp *op, const bool *is_erased);
PlOp *op_erase_results(PlOp *op, const bool *is_erased);
