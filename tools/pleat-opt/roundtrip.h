// --verify-roundtrip
#pragma once

#include "flags.h"

// Whether the op comes back as it is from text, and from bytecode. Returns false after an error.
bool verify_roundtrip(PlContext *context, PlOp *op, const Flags *flags);
