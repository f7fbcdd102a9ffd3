// An affine expression as a sum of multiples of dimensions, symbols and local factors. A local
// factor is what is not linear: a quotient, or a product or remainder without a constant operand.
#pragma once

#include "ir/affine/map.h"

typedef struct AffineTerm {
    AffineExpr *factor;
    int64_t coefficient; // never zero
    uint64_t column;     // orders the dimensions, then the symbols, then the local factors
} AffineTerm;

typedef struct AffineSum {
    LIST(AffineTerm) terms; // by rising column
    int64_t constant;
    bool has_locals; // even if they have cancelled out
} AffineSum;

// False on overflow, and for a constant divisor that is not positive.
bool expr_as_sum(AffineExpr *expr, AffineSum *sum);
AffineExpr *expr_of_sum(AffineSum sum);
