// The folds and patterns of the complex dialect.
#pragma once

#include "dialect/complex/ops.h"

extern const PlFoldHook complex_of_own_parts, complex_part_of_known, complex_undo_sub,
    complex_undo_add, complex_plus_zero, complex_times_one, complex_exp_of_log, complex_log_of_exp,
    complex_twice;
extern const PlPattern complex_part_of_negation, complex_bitcast_of_bitcast,
    arith_bitcast_of_complex_bitcast;
