// Makes a program whole, so that it can be compiled: it gets a `main` that calls the entry and
// prints all that can be observed, and functions that stand in for the outside world.
#pragma once

#include "program.h"

// The calls are on those of some random inputs for which the program is defined. Null if there is
// none.
PlOp *with_driver(PlContext *context, const char *text, uint64_t seed);
