// Integers against GMP: every pair up to 5 bits, and samples around each word boundary.
#include <stdlib.h>

#include "samples.h"

typedef struct Pair {
    Int a, b;
    bool is_signed;
    mpz_t x, y; // a and b, read as is_signed says
    mpz_t expected;
} Pair;

typedef void MpzOperation(mpz_ptr result, mpz_srcptr x, mpz_srcptr y);
typedef bool CheckedOperation(Int a, Int b, Int *result);

// Whether `actual` is the expected value, and checks that it is so after wrapping.
static bool check_wrapped(Pair *pair, Int actual) {
    mpz_t value;
    mpz_init(value);
    int_to_mpz(value, actual, pair->is_signed);
    assert_true(mpz_congruent_2exp_p(value, pair->expected, actual.width));
    bool is_exact = mpz_cmp(value, pair->expected) == 0;
    mpz_clear(value);
    return is_exact;
}

static void check_plain(Pair *pair, MpzOperation *reference, Int actual) {
    reference(pair->expected, pair->x, pair->y);
    assert_int_equal(actual.width, pair->a.width);
    check_wrapped(pair, actual);
}

static void check_overflow(Pair *pair, MpzOperation *reference, CheckedOperation *operation) {
    Int actual;
    bool is_exact = operation(pair->a, pair->b, &actual);
    reference(pair->expected, pair->x, pair->y);
    assert_int_equal(is_exact, check_wrapped(pair, actual));
}

static void check_division(Pair *pair, MpzOperation *reference, CheckedOperation *operation) {
    Int actual;
    bool has_result = operation(pair->a, pair->b, &actual);
    if (mpz_sgn(pair->y) == 0) {
        assert_false(has_result);
        return;
    }
    reference(pair->expected, pair->x, pair->y);
    if (has_result)
        assert_true(check_wrapped(pair, actual));
    else
        assert_true(pair->is_signed && mpz_sgn(pair->expected) > 0 &&
                    mpz_sizeinbase(pair->expected, 2) == pair->a.width);
}

static void check_arithmetic(Pair *pair) {
    bool is_signed = pair->is_signed;
    check_overflow(pair, mpz_add, is_signed ? int_checked_add_signed : int_checked_add_unsigned);
    check_overflow(pair, mpz_sub, is_signed ? int_checked_sub_signed : int_checked_sub_unsigned);
    check_overflow(pair, mpz_mul, is_signed ? int_checked_mul_signed : int_checked_mul_unsigned);
    mpz_fdiv_q_2exp(pair->expected, pair->expected, pair->a.width);
    check_wrapped(pair,
                  (is_signed ? int_mul_high_signed : int_mul_high_unsigned)(pair->a, pair->b));
    check_division(pair, mpz_tdiv_q, is_signed ? int_div_signed : int_div_unsigned);
    check_division(pair, mpz_cdiv_q, is_signed ? int_ceil_div_signed : int_ceil_div_unsigned);
    check_division(pair, mpz_fdiv_q, is_signed ? int_floor_div_signed : int_div_unsigned);
    check_division(pair, mpz_tdiv_r, is_signed ? int_rem_signed : int_rem_unsigned);
}

static void check_order(Pair *pair) {
    Int a = pair->a;
    Int b = pair->b;
    int expected = mpz_cmp(pair->x, pair->y);
    int actual = pair->is_signed ? int_compare_signed(a, b) : int_compare_unsigned(a, b);
    assert_true((expected < 0) == (actual < 0) && (expected > 0) == (actual > 0));
    assert_int_equal(int_equal(a, b), expected == 0);
    assert_true(int_equal((pair->is_signed ? int_smin : int_umin)(a, b), expected < 0 ? a : b));
    assert_true(int_equal((pair->is_signed ? int_smax : int_umax)(a, b), expected < 0 ? b : a));
}

static void check_bits(Pair *pair) {
    Int a = pair->a;
    check_plain(pair, mpz_and, int_and(a, pair->b));
    check_plain(pair, mpz_ior, int_or(a, pair->b));
    check_plain(pair, mpz_xor, int_xor(a, pair->b));
    uint32_t count = random_below(a.width + 2);
    mpz_mul_2exp(pair->expected, pair->x, count);
    check_wrapped(pair, int_shift_left(a, count));
    mpz_fdiv_q_2exp(pair->expected, pair->x, count);
    check_wrapped(pair,
                  (pair->is_signed ? int_shift_right_signed : int_shift_right_unsigned)(a, count));
    uint32_t width = random_below(2 * a.width + 2);
    mpz_set(pair->expected, pair->x);
    assert_int_equal(check_wrapped(pair, int_resize(a, width, pair->is_signed)),
                     (pair->is_signed ? int_fits_signed : int_fits_unsigned)(a, width));
    if (pair->is_signed)
        return;
    bool is_zero = mpz_sgn(pair->x) == 0;
    assert_int_equal(int_popcount(a), mpz_popcount(pair->x));
    assert_int_equal(int_trailing_zeros(a), is_zero ? a.width : mpz_scan1(pair->x, 0));
    assert_int_equal(int_leading_zeros(a), a.width - (is_zero ? 0 : mpz_sizeinbase(pair->x, 2)));
}

// A negative base asks GMP for upper case.
static void check_text(Pair *pair, int base, void (*print)(Buffer *out, Int a)) {
    char *expected = mpz_get_str(NULL, base, pair->x);
    Buffer out = {0};
    print(&out, pair->a);
    assert_string_equal(buffer_finish(&out).data, expected);
    if (!pair->is_signed) {
        Int parsed;
        assert_true(int_parse(str(expected), (uint32_t)abs(base), pair->a.width, &parsed));
        assert_true(int_equal(parsed, pair->a));
        uint32_t needed = int_unsigned_bits(parsed);
        assert_false(needed > 0 &&
                     int_parse(str(expected), (uint32_t)abs(base), needed - 1, &parsed));
    }
    free(expected);
}

static void check_pair(Int a, Int b) {
    for (int is_signed = 0; is_signed <= 1; is_signed++) {
        Pair pair = {.a = a, .b = b, .is_signed = is_signed};
        mpz_inits(pair.x, pair.y, pair.expected, NULL);
        int_to_mpz(pair.x, a, is_signed);
        int_to_mpz(pair.y, b, is_signed);
        check_arithmetic(&pair);
        check_order(&pair);
        check_bits(&pair);
        check_text(&pair, 10, is_signed ? int_print_signed : int_print_unsigned);
        if (!is_signed)
            check_text(&pair, -16, int_print_hex);
        mpz_clears(pair.x, pair.y, pair.expected, NULL);
    }
}

static void every_narrow_pair(UNUSED void **state) {
    for (uint32_t width = 0; width <= 5; width++) {
        for (uint32_t bits = 0; bits < 1U << (2 * width); bits++)
            check_pair(int_from_unsigned(width, bits), int_from_unsigned(width, bits >> width));
    }
}

static void sampled_pairs(UNUSED void **state) {
    static const uint32_t widths[] = {8, 31, 32, 33, 63, 64, 65, 127, 128, 129, 192, 241, 1000};
    for (uint32_t i = 0; i < 500 * COUNT_OF(widths); i++) {
        ScratchMark mark = scratch_mark();
        uint32_t width = widths[i % COUNT_OF(widths)];
        check_pair(random_int(width), random_int(width));
        scratch_release(mark);
    }
    for (uint32_t i = 0; i < 6; i++)
        check_pair(random_int(40000), random_int(40000));
}

// These are divided in halves. A remainder next to 0 or to the divisor tests the corrections.
static void long_quotients(UNUSED void **state) {
    enum { WIDTH = 60000 };
    for (uint32_t i = 0; i < 60; i++) {
        ScratchMark mark = scratch_mark();
        uint32_t divisor_width = 1 + random_below(WIDTH - 1);
        Int divisor = int_zext(random_int(divisor_width), WIDTH);
        Int quotient = int_zext(random_int(WIDTH - divisor_width), WIDTH);
        Int offset = int_from_signed(WIDTH, (int64_t)(i % 3) - 1);
        check_pair(int_add(int_mul(quotient, divisor), offset), divisor);
        scratch_release(mark);
    }
}

static void bytes_ignore_the_bits_above_the_width(UNUSED void **state) {
    uint8_t ones[20];
    memset(ones, UINT8_MAX, sizeof ones);
    for (uint32_t width = 0; width <= 150; width++) {
        assert_true(int_equal(int_load(width, ones), int_all_ones(width)));
        uint8_t bytes[sizeof ones] = {0};
        bytes[(width + 7) / 8] = 1;
        Int a = random_int(width);
        int_store(a, bytes);
        assert_true(int_equal(int_load(width, bytes), a));
        assert_int_equal(bytes[(width + 7) / 8], 1);
    }
}

static void the_widest_integer_works(UNUSED void **state) {
    Int least = int_min_signed(INT_WIDTH_LIMIT);
    Int minus_three = int_from_signed(INT_WIDTH_LIMIT, -3);
    assert_true(int_is_max_signed(int_sub(least, int_one(INT_WIDTH_LIMIT))));
    assert_true(int_is_min_signed(int_mul(least, minus_three)));
    assert_int_equal(int_limited(int_mul(minus_three, minus_three), UINT64_MAX), 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_narrow_pair),
        cmocka_unit_test(sampled_pairs),
        cmocka_unit_test(long_quotients),
        cmocka_unit_test(bytes_ignore_the_bits_above_the_width),
        cmocka_unit_test(the_widest_integer_works),
    };
    return cmocka_run_group_tests(tests, set_up_arena, tear_down_arena);
}
