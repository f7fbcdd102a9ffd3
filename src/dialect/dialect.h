// All that a built-in dialect is written with.
#pragma once

#include "fold/elementwise.h"
#include "ir/clone.h"
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/flow.h"
#include "ir/placement.h"
#include "ir/speculation.h"
#include "ir/stack.h"
#include "ir/symbol.h"
#include "ir/verify/verify.h"
#include "ir/walk.h"
#include "rewrite/pattern.h"
#include "support/checked.h"
#include "text/format/format.h"
#include "text/parse/parser.h"
#include "text/print/printer.h"

// A dialect names its ops once, in a macro `NAME_OPS(X)`, for its header and its definition.
#define DECLARE_OP(op) extern const PlOpDef op;
#define OP_ADDRESS(op) &op,
#define OP_LIST(OPS) ((const PlOpDef *const[]){OPS(OP_ADDRESS) NULL})

// The operands of a binary op.
enum { LHS, RHS };
