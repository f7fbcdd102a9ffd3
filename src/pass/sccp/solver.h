// Finds the values that are one constant on every path that can run.
#pragma once

#include "pass/sccp/lattice.h"

// Raises the cells of a new lattice to a fixed point. Returns false after an error in a fold.
bool solve_constants(Lattice *lattice, PlOp *root);
