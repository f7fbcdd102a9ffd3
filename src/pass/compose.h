// For a pass that is made of others.
#pragma once

#include "pass/pass.h"

// Runs the passes of a pipeline's text on the op, which is verified only when the outer pass ends.
bool run_passes(PlOp *op, const char *passes);
