// Float arithmetic and conversion against MPFR: every pair of values of the formats of 8 bits or
// less, and samples of the others.
//
// MPFR works at a precision far above any format's, toward zero, and marks an inexact result in its
// lowest bit. The tests then round that to the format, which gives the same as rounding once.
#include <fenv.h>

#include "number/environment.h"
#include "samples.h"

enum { PRECISION = 256, ROUNDING_COUNT = ROUND_NEAREST_AWAY + 1, SAMPLE_COUNT = 3000 };

static mpfr_t x, y, z, exact, expected, actual, largest[FLOAT_FORMAT_COUNT];

static const struct {
    bool (*compute)(Float a, Float b, Rounding rounding, Float *result);
    int (*reference)(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding);
} operations[] = {
    {float_add, mpfr_add}, {float_sub, mpfr_sub}, {float_mul, mpfr_mul}, {float_div, mpfr_div}};

// To mpfr_rint, MPFR_RNDNA means ties away from zero.
static const mpfr_rnd_t modes[] = {MPFR_RNDN, MPFR_RNDD, MPFR_RNDU, MPFR_RNDZ, MPFR_RNDNA};

static int set_up(void **state) {
    set_up_arena(state);
    mpfr_inits2(PRECISION, x, y, z, exact, expected, actual, (mpfr_ptr)NULL);
    for (FloatFormat format = 0; format < FLOAT_FORMAT_COUNT; format++) {
        mpfr_init2(largest[format], PRECISION);
        float_to_mpfr(largest[format], float_largest(format, false));
    }
    return 0;
}

static void mark_inexact(int ternary) {
    if (ternary != 0 && mpfr_min_prec(exact) < PRECISION)
        (mpfr_signbit(exact) ? mpfr_nextbelow : mpfr_nextabove)(exact);
}

// Sets `expected` as if the format had infinities, NaNs and both zeros.
static void round_number(FloatFormat format, Rounding rounding) {
    const FloatLayout *layout = &float_layouts[format];
    long unit = MAX(mpfr_get_exp(exact) - 1, layout->min_exponent) - (long)layout->precision + 1;
    mpfr_mul_2si(expected, exact, -unit, MPFR_RNDN);
    mpfr_rint(expected, expected, modes[rounding]);
    mpfr_mul_2si(expected, expected, unit, MPFR_RNDN);
    if (mpfr_cmpabs(expected, largest[format]) <= 0)
        return;
    Rounding inward = mpfr_signbit(exact) ? ROUND_UPWARD : ROUND_DOWNWARD;
    if (rounding == ROUND_TOWARD_ZERO || rounding == inward || layout->specials == SPECIALS_NONE)
        mpfr_copysign(expected, largest[format], exact, MPFR_RNDN);
    else
        mpfr_set_inf(expected, mpfr_sgn(exact));
}

// Sets `expected` to what the format makes of `exact`, if it has a value for that.
static bool expect(FloatFormat format, Rounding rounding) {
    const FloatLayout *layout = &float_layouts[format];
    if (layout->specials == SPECIALS_NONE && !mpfr_number_p(exact))
        return false;
    if (layout->is_exponent_only && mpfr_regular_p(exact) && mpfr_signbit(exact))
        return false;
    if (mpfr_regular_p(exact))
        round_number(format, rounding);
    else
        mpfr_set(expected, exact, MPFR_RNDN);
    if (mpfr_inf_p(expected) && layout->specials != SPECIALS_IEEE)
        mpfr_set_nan(expected);
    if (mpfr_zero_p(expected) && layout->specials == SPECIALS_NAN_FOR_SIGN)
        mpfr_set_zero(expected, 1);
    if (mpfr_zero_p(expected) && layout->is_exponent_only)
        mpfr_set_si_2exp(expected, 1, layout->min_exponent, MPFR_RNDN);
    return true;
}

static bool are_same(mpfr_t a, mpfr_t b) {
    if (mpfr_nan_p(a) || mpfr_nan_p(b))
        return mpfr_nan_p(a) && mpfr_nan_p(b);
    return mpfr_equal_p(a, b) && !mpfr_signbit(a) == !mpfr_signbit(b);
}

static void check_result(bool has_value, Float result, Rounding rounding) {
    assert_int_equal(has_value, expect(result.format, rounding));
    float_to_mpfr(actual, result);
    if (has_value && !are_same(actual, expected)) {
        mpfr_printf("%s, mode %d: x = %Ra, y = %Ra gave %Ra, not %Ra\n",
                    float_format_name(result.format), rounding, x, y, actual, expected);
        fail();
    }
}

static void check_order(Float a, Float b) {
    FloatOrder order = mpfr_less_p(x, y) ? FLOAT_LESS : FLOAT_GREATER;
    order = mpfr_equal_p(x, y) ? FLOAT_EQUAL : order;
    assert_int_equal(float_compare(a, b), mpfr_unordered_p(x, y) ? FLOAT_UNORDERED : order);
    bool signals = float_is_signaling(a) || float_is_signaling(b);
    for (int is_max = 0; is_max <= 1; is_max++) {
        (is_max ? mpfr_max : mpfr_min)(exact, x, y, MPFR_RNDN);
        if (signals)
            mpfr_set_nan(exact);
        check_result(true, (is_max ? float_maxnum : float_minnum)(a, b), ROUND_NEAREST_EVEN);
        if (mpfr_unordered_p(x, y))
            mpfr_set_nan(exact);
        check_result(true, (is_max ? float_maximum : float_minimum)(a, b), ROUND_NEAREST_EVEN);
    }
}

static void check_pair(Float a, Float b, Rounding rounding) {
    ScratchMark mark = scratch_mark();
    float_to_mpfr(x, a);
    float_to_mpfr(y, b);
    Float result;
    for (uint32_t i = 0; i < COUNT_OF(operations); i++) {
        mark_inexact(operations[i].reference(exact, x, y, MPFR_RNDZ));
        // The mode decides the sign of a sum that cancels.
        if (mpfr_zero_p(exact) && rounding == ROUND_DOWNWARD)
            operations[i].reference(exact, x, y, MPFR_RNDD);
        bool has_value = operations[i].compute(a, b, rounding, &result);
        check_result(has_value, result, rounding);
    }
    if (rounding == ROUND_NEAREST_EVEN) {
        mpfr_fmod(exact, x, y, MPFR_RNDN);
        bool has_value = float_rem(a, b, &result);
        check_result(has_value, result, rounding);
        check_order(a, b);
    }
    scratch_release(mark);
}

// Every pair is rounded to nearest, and in one of the other modes.
static void every_pair_of_the_small_formats(UNUSED void **state) {
    for (FloatFormat format = 0; float_format_width(format) <= 8; format++) {
        uint32_t width = float_format_width(format);
        for (uint32_t bits = 0; bits < 1U << (2 * width); bits++) {
            Float a = float_of_word(format, bits);
            Float b = float_of_word(format, bits >> width);
            check_pair(a, b, ROUND_NEAREST_EVEN);
            check_pair(a, b, 1 + random_below(ROUNDING_COUNT - 1));
        }
    }
}

static void for_samples(void (*check)(Float a, Rounding rounding)) {
    for (FloatFormat format = 0; format < FLOAT_FORMAT_COUNT; format++) {
        for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
            ScratchMark mark = scratch_mark();
            Float a = random_float(format);
            float_to_mpfr(x, a);
            check(a, i % ROUNDING_COUNT);
            scratch_release(mark);
        }
    }
}

static void check_arithmetic(Float a, Rounding rounding) {
    Float b = random_float(a.format);
    check_pair(a, b, rounding);
    // An addend that cancels the rounded product leaves only the bits that a plain product drops.
    Float c = random_float(a.format);
    if (random_below(2) && float_mul(a, b, rounding, &c))
        c = float_neg(c);
    float_to_mpfr(z, c);
    mark_inexact(mpfr_fma(exact, x, y, z, MPFR_RNDZ));
    if (mpfr_zero_p(exact) && rounding == ROUND_DOWNWARD)
        mpfr_fma(exact, x, y, z, MPFR_RNDD);
    Float result;
    bool has_value = float_fma(a, b, c, rounding, &result);
    check_result(has_value, result, rounding);
}

static void check_status(FloatStatus status, Float result, Rounding rounding) {
    check_result(status != FLOAT_NO_VALUE, result, rounding);
    if (mpfr_regular_p(exact))
        assert_int_equal(status == FLOAT_EXACT, are_same(exact, actual));
}

static void check_to_int(Float a, Rounding rounding) {
    uint32_t width = random_below(140);
    bool is_signed = random_below(2);
    Int number;
    FloatStatus status = float_to_int(a, width, is_signed, rounding, &number);
    bool is_exact = mpfr_rint(exact, x, modes[rounding]) == 0;
    bool fits = mpfr_number_p(exact) && mpfr_cmp_si_2exp(exact, 1, (long)width - is_signed) < 0 &&
                mpfr_cmp_si_2exp(exact, -is_signed, (long)width - 1) >= 0;
    assert_int_equal(status, !fits ? FLOAT_INVALID : is_exact ? FLOAT_EXACT : FLOAT_INEXACT);
    mpz_t value;
    mpz_init(value);
    int_to_mpz(value, number, is_signed);
    assert_true(!fits || mpfr_cmp_z(exact, value) == 0);
    mpz_clear(value);
}

static void check_from_int(FloatFormat format, Rounding rounding) {
    Int number = random_int(random_below(200));
    bool is_signed = random_below(2);
    mpz_t value;
    mpz_init(value);
    int_to_mpz(value, number, is_signed);
    mpfr_set_z(exact, value, MPFR_RNDN);
    mpz_clear(value);
    Float result;
    FloatStatus status = float_from_int(number, is_signed, format, rounding, &result);
    check_status(status, result, rounding);
}

static void check_conversions(Float a, Rounding rounding) {
    Float result;
    mpfr_set(exact, x, MPFR_RNDN);
    FloatStatus status = float_convert(a, random_below(FLOAT_FORMAT_COUNT), rounding, &result);
    check_status(status, result, rounding);
    mpfr_rint(exact, x, modes[rounding]);
    if (float_round_to_integral(a, rounding, &result))
        check_status(FLOAT_EXACT, result, rounding);
    else
        assert_true(mpfr_cmpabs(exact, largest[a.format]) > 0 || a.format == FLOAT_F8E8M0FNU);
    check_to_int(a, rounding);
    check_from_int(a.format, rounding);
}

static void sampled_arithmetic(UNUSED void **state) {
    for_samples(check_arithmetic);
}

static void sampled_conversions(UNUSED void **state) {
    for_samples(check_conversions);
}

static void the_formats_end_where_their_definitions_say(UNUSED void **state) {
    static const double ends[] = {
        6,  7.5,  28,      57344,      240,   448,         57344,          240,
        30, 15.5, 0x1p127, 0x1.FEp127, 65504, 0x1.FFCp127, 0x1.FFFFFEp127, 0x1.FFFFFFFFFFFFFp1023};
    for (FloatFormat format = 0; format < COUNT_OF(ends); format++)
        assert_int_equal(mpfr_cmp_d(largest[format], ends[format]), 0);
}

static void nans_keep_their_sign_and_payload(UNUSED void **state) {
    Float signaling = float_of_word(FLOAT_F32, 0xFF812345);
    Float infinity = float_infinity(FLOAT_F32, false);
    Float result;
    float_sub(infinity, signaling, ROUND_NEAREST_EVEN, &result);
    assert_int_equal(result.low, 0xFFC12345);
    float_sub(infinity, infinity, ROUND_NEAREST_EVEN, &result);
    assert_int_equal(result.low, 0x7FC00000);
    assert_int_equal(float_convert(signaling, FLOAT_F64, 0, &result), FLOAT_INVALID);
    assert_int_equal(result.low, 0xFFF82468A0000000);
    assert_int_equal(float_convert(result, FLOAT_BF16, 0, &result), FLOAT_INEXACT);
    assert_int_equal(result.low, 0xFFC1);
    assert_int_equal(float_convert(float_nan(FLOAT_F8E8M0FNU), FLOAT_F32, 0, &result), FLOAT_EXACT);
    assert_int_equal(result.low, 0x7FC00000);
}

static void the_callers_environment_is_set_aside(UNUSED void **state) {
    feclearexcept(FE_ALL_EXCEPT);
    fesetround(FE_UPWARD);
    FloatEnvironment saved = float_environment_enter();
    assert_int_equal(fegetround(), FE_TONEAREST);
    Float third;
    float_div(float_one(FLOAT_F64), float_from_double(FLOAT_F64, 3), ROUND_NEAREST_EVEN, &third);
    float_environment_leave(saved);
    assert_int_equal(fegetround(), FE_UPWARD);
    assert_false(fetestexcept(FE_INEXACT));
    fesetround(FE_TONEAREST);
    assert_int_equal(third.low, 0x3FD5555555555555);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_formats_end_where_their_definitions_say),
        cmocka_unit_test(every_pair_of_the_small_formats),
        cmocka_unit_test(sampled_arithmetic),
        cmocka_unit_test(sampled_conversions),
        cmocka_unit_test(nans_keep_their_sign_and_payload),
        cmocka_unit_test(the_callers_environment_is_set_aside),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down_arena);
}
