// The folds and patterns of the index dialect.
#pragma once

#include "dialect/index/ops.h"

// The `user_data` of a binary op: set one.
typedef struct IndexArithmetic {
    Int (*total)(Int a, Int b);
    bool (*partial)(Int a, Int b, Int *result);
} IndexArithmetic;

// These refuse to shift every bit out.
bool index_shift_left(Int a, Int count, Int *result);
bool index_shift_right_signed(Int a, Int count, Int *result);
bool index_shift_right_unsigned(Int a, Int count, Int *result);

// General evaluators. A target's index may have 32 bits or 64, and each gives only an answer that
// holds for both.
bool index_evaluate_binary(PlOp *op, const Number *in, Number *out);
bool index_evaluate_cast(PlOp *op, const Number *in, Number *out);
bool index_evaluate_cmp(PlOp *op, const Number *in, Number *out);

extern const PlFoldHook index_plus_zero, index_times_unit, index_cmp_of_bounded, index_cmp_self;
extern const PlPattern index_combine_constants, index_cmp_of_difference;
