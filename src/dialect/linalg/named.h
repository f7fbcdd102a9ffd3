// Ops whose body follows from their name, and is left out of their syntax.
#pragma once

#include "dialect/linalg/scalar.h"
#include "dialect/linalg/structured.h"

// The `user_data` of such an op.
typedef struct NamedOp {
    const char *subscripts; // see named_ops.h; null if each operand has the output's indices
    BodyBuilder body;
    ScalarFn fn;
} NamedOp;

static inline const NamedOp *named_op(const OpInfo *info) {
    return info->def->user_data;
}

// With unit strides and dilations.
AffineMaps maps_of_subscripts(const char *subscripts);

// All from the attributes on: `{...} ins(...) outs(...) {...} -> T`. It builds the body too.
bool parse_named_tail(PlParser *parser, PlOpState *state, ScalarFn fn);
void print_named_tail(PlPrinter *printer, PlOp *op);
bool verify_named_operand_count(PlOp *op, ScalarFn fn);
