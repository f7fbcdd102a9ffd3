// What the number tests share: an arena, seeded samples, and the way over to GMP and MPFR.
#pragma once

#include "number/float.h"

#include <cmocka.h>
#include <gmp.h>
#include <mpfr.h>

int set_up_arena(void **state);
int tear_down_arena(void **state);

uint64_t random_word(void);
uint32_t random_below(uint32_t limit);
// Edge values and long runs of equal bits are common.
Int random_int(uint32_t width);
Float random_float(FloatFormat format);

Float float_of_word(FloatFormat format, uint64_t bits);
void int_to_mpz(mpz_t out, Int a, bool is_signed);
// Decodes without Pleat's help, from the widths of the fields. `out` has 128 bits or more.
void float_to_mpfr(mpfr_t out, Float a);
