// Unsigned multiplication and division by libtommath. Both operands are wide, and of one width.
#pragma once

#include "number/wide.h"

Int tommath_multiply(Int a, Int b);
// It takes time for each pair of a word of the divisor and a word of the quotient.
Division tommath_divide(Int a, Int b);

// What libtommath calls in the place of the C library's functions: see cmake/tommath.cmake.
void *tommath_malloc(size_t size);
void *tommath_calloc(size_t count, size_t size);
void *tommath_realloc(void *memory, size_t size);
void tommath_free(void *memory);
