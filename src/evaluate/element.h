// Ops that have arithmetic for one element. They run without constants being made, and over rows.
#pragma once

#include "evaluate/run.h"

// A `run` method whose `user_data` is an Evaluator. It lifts that over scalars and arrays.
bool run_elementwise(PlRun *run, PlOp *op, void *arithmetic);

// The methods for an op whose fold has no such arithmetic, or declines what it could compute:
// `{&math_rsqrt, ARITHMETIC(.general = reciprocal_root)}`.
#define ARITHMETIC(...)                            \
    (&(const PlEvaluation){.run = run_elementwise, \
                           .user_data = (void *)&(const Evaluator){__VA_ARGS__}})

// Null if no fold has any.
const Evaluator *arithmetic_of_folds(const PlOpDef *def);
// That of those methods, or else that of the op's folds; or null.
const Evaluator *op_arithmetic(PlOp *op);
// Why the arithmetic has given no result for these operands.
const char *arithmetic_complaint(PlOp *op, const Number *in);
