// What the generic passes ask of built-in dialects beyond the public traits and hooks.
#pragma once

#include "ir/op.h"
#include "pleat/dialect.h"

// mlir-opt leaves an op's constants beside it if the op's fold builds them itself.
extern PlInterfaceKey constants_stay_beside_key;

// On the dialect of a call.
#define INLINED_BODY "pleat.inlined_body"
extern PlInterfaceKey inlined_body_key;

typedef struct InlinedBody {
    // Sees the callee's blocks, with their returns, once they stand from `entry` up to the call's.
    void (*adjust)(PlOp *call, PlBlock *entry);
} InlinedBody;
