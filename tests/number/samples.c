// Seeded samples, and the way over to GMP and MPFR.
#include "samples.h"

static Heap heap;
static Arena arena = {.heap = &heap};
static uint64_t seed = 1;
// Under AddressSanitizer, allocating it for each float would take much of a test's time.
static mpz_t significand;

int set_up_arena(UNUSED void **state) {
    heap_init(&heap, NULL);
    current_arena = &arena;
    // Keeps the first chunk, so that releasing a mark does not give it back each time.
    scratch_allocate(1);
    mpz_init(significand);
    return 0;
}

int tear_down_arena(UNUSED void **state) {
    heap_destroy(&heap);
    mpz_clear(significand);
    mpfr_free_cache();
    return 0;
}

// SplitMix64.
uint64_t random_word(void) {
    uint64_t word = seed += 0x9E3779B97F4A7C15U;
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

uint32_t random_below(uint32_t limit) {
    return (uint32_t)(random_word() % limit);
}

Int random_int(uint32_t width) {
    uint32_t count = words_for_width(width);
    uint64_t *words = SCRATCH(uint64_t, count + 1);
    for (uint32_t i = 0; i < count; i++)
        words[i] = random_word();
    Int bits = int_from_words(width, words, count);
    Int small = int_from_signed(width, (int64_t)random_below(5) - 2);
    switch (random_below(6)) {
    case 0:
        return small;
    case 1:
        return int_add(int_min_signed(width), small);
    case 2:
        return int_shift_right_signed(bits, random_below(width + 1));
    case 3:
        return int_add(int_shift_left(bits, random_below(width + 1)), small);
    default:
        return bits;
    }
}

static uint32_t fraction_bits(FloatFormat format) {
    return float_format_precision(format) - (format != FLOAT_F80);
}

static uint32_t exponent_bits(FloatFormat format) {
    return float_format_width(format) - fraction_bits(format) - (format != FLOAT_F8E8M0FNU);
}

// The exponents gather at both ends and around that of 1, so that operands overlap.
Float random_float(FloatFormat format) {
    uint32_t width = float_format_width(format);
    uint32_t fraction_width = fraction_bits(format);
    Int exponent = random_int(exponent_bits(format));
    if (random_below(2)) {
        int64_t offset = (int64_t)random_below(3 * fraction_width + 1) - fraction_width;
        exponent = int_add(int_max_signed(exponent.width), int_from_signed(exponent.width, offset));
    }
    Int fraction = random_int(fraction_width);
    if (format == FLOAT_F80) {
        Int leading = int_min_signed(fraction_width);
        fraction =
            int_is_zero(exponent) ? int_and(fraction, int_not(leading)) : int_or(fraction, leading);
    }
    Int bits = int_shift_left(int_zext(exponent, width), fraction_width);
    Float a = float_from_bits(format, int_or(bits, int_zext(fraction, width)));
    return random_below(2) ? float_neg(a) : a;
}

Float float_of_word(FloatFormat format, uint64_t bits) {
    return float_from_bits(format, int_from_unsigned(float_format_width(format), bits));
}

void int_to_mpz(mpz_t out, Int a, bool is_signed) {
    mpz_import(out, words_for_width(a.width), -1, sizeof(uint64_t), 0, 0, int_words(&a));
    assert_true(mpz_sgn(out) == 0 || mpz_sizeinbase(out, 2) <= a.width);
    if (is_signed && a.width > 0 && mpz_tstbit(out, a.width - 1)) {
        mpz_neg(out, out);
        mpz_fdiv_r_2exp(out, out, a.width);
        mpz_neg(out, out);
    }
}

static void decode_magnitude(mpfr_t out, FloatFormat format, Int exponent, Int fraction) {
    const FloatLayout *layout = &float_layouts[format];
    bool is_nan_pattern = int_is_all_ones(exponent) && int_is_all_ones(fraction);
    if (layout->specials == SPECIALS_IEEE && int_is_all_ones(exponent)) {
        bool is_infinite = int_is_zero(int_trunc(fraction, layout->precision - 1));
        mpfr_set_str(out, is_infinite ? "inf" : "nan", 10, MPFR_RNDN);
    } else if (layout->specials == SPECIALS_NAN_ALL_ONES && is_nan_pattern) {
        mpfr_set_nan(out);
    } else {
        long field = (long)exponent.word + layout->is_exponent_only;
        int_to_mpz(significand, fraction, false);
        if (field > 0)
            mpz_setbit(significand, layout->precision - 1);
        long unit = layout->min_exponent + MAX(field, 1) - (long)layout->precision;
        mpfr_set_z_2exp(out, significand, unit, MPFR_RNDN);
    }
}

void float_to_mpfr(mpfr_t out, Float a) {
    Int bits = float_to_bits(a);
    Int exponent = int_shift_right_unsigned(bits, fraction_bits(a.format));
    decode_magnitude(out, a.format, int_trunc(exponent, exponent_bits(a.format)),
                     int_trunc(bits, fraction_bits(a.format)));
    if (a.format == FLOAT_F8E8M0FNU || !int_is_negative(bits))
        return;
    if (mpfr_zero_p(out) && float_layouts[a.format].specials == SPECIALS_NAN_FOR_SIGN)
        mpfr_set_nan(out);
    else
        mpfr_neg(out, out, MPFR_RNDN);
}
