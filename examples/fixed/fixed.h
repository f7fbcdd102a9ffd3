// Fixed-point arithmetic. A `!fixed.q<N>` is a signed 32-bit number of which N bits lie after the
// point, so 384 in `!fixed.q<8>` is 1.5. Results are rounded down, and wrap on overflow.
#pragma once

#include <pleat/pleat.h>

// The N of a `!fixed.q<N>`.
int64_t fixed_fraction_bits(PlType *type);

// --lower-fixed, which turns the dialect into arith.
extern const PlPassDef fixed_lowering_pass;
// The dialect's part in --convert-to-llvm.
extern const PlInterface fixed_llvm_lowering;
