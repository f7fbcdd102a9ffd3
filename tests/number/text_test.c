// Floats and bytes as text.
#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "number/decimal.h"
#include "number/hex.h"
#include "samples.h"

static const char *text_of(Float a) {
    Buffer out = {0};
    bool is_hex = float_print(&out, a);
    const char *text = buffer_finish(&out).data;
    assert_int_equal(is_hex, text[1] == 'x');
    return text;
}

static void floats_print_as_mlir_prints_them(UNUSED void **state) {
    static const struct {
        FloatFormat format;
        double value;
        const char *text;
    } cases[] = {
        {FLOAT_F32, -0.0, "-0.000000e+00"},
        {FLOAT_F32, 0.1, "1.000000e-01"},
        {FLOAT_F32, 3.14159274, "3.14159274"},
        {FLOAT_F32, 1234567, "0x4996B438"},
        {FLOAT_F32, 0x1.FFFFFEp127, "3.40282347E+38"},
        {FLOAT_F32, 0x1p-149, "1.401300e-45"},
        {FLOAT_F32, -INFINITY, "0xFF800000"},
        {FLOAT_F64, 0.7, "0.69999999999999996"},
        {FLOAT_F64, 0.001234567, "0.001234567"},
        {FLOAT_F64, 0.0001234567, "1.234567E-4"},
        {FLOAT_F64, 1e300, "1.000000e+300"},
        {FLOAT_F16, 0.1, "9.997550e-02"},
        {FLOAT_F8E8M0FNU, 0, "5.877470e-39"},
        {FLOAT_F128, 0.1, "0.100000000000000005551115123125782702"},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(text_of(float_from_double(cases[i].format, cases[i].value)),
                            cases[i].text);
}

static void every_printed_float_reads_back(UNUSED void **state) {
    for (uint32_t i = 0; i < 3000 * FLOAT_FORMAT_COUNT; i++) {
        ScratchMark mark = scratch_mark();
        Float a = random_float(i % FLOAT_FORMAT_COUNT);
        Str text = str(text_of(a));
        Float read;
        if (text.data[1] == 'x') {
            Int bits;
            assert_true(int_parse(str_drop(text, 2), 16, float_format_width(a.format), &bits));
            read = float_from_bits(a.format, bits);
        } else {
            bool is_negative = text.data[0] == '-';
            assert_true(float_parse(str_drop(text, is_negative), is_negative, a.format, &read));
        }
        assert_true(float_identical(read, a));
        scratch_release(mark);
    }
}

static void check_literal(const char *literal) {
    if (decimal_to_double(str(literal)) != strtod(literal, NULL))
        fail_msg("%s is misread", literal);
}

static void literals_give_the_nearest_double(UNUSED void **state) {
    check_literal("0.0e99999999999999999999999");
    check_literal("1.0e99999999999999999999999");
    check_literal("1.e-99999999999999999999999");
    check_literal(str_format("0.%02000de+2000", 7));
    for (uint32_t i = 0; i < 20000; i++) {
        int exponent = i % 2 ? (int)random_below(700) - 360 : (int)random_below(60) - 30;
        check_literal(str_format("%u.%" PRIu64 "e%d", random_below(1000),
                                 random_word() >> random_below(WORD_BITS), exponent));
    }
}

// Halfway between two doubles, and as little to either side as a long literal can spell.
static void the_last_digit_breaks_a_tie(UNUSED void **state) {
    mpfr_t middle;
    mpfr_init2(middle, 3000);
    for (uint32_t i = 0; i < 600; i++) {
        double below = fabs(float_to_double(random_float(FLOAT_F64)));
        if (!isfinite(nextafter(below, INFINITY)))
            continue;
        mpfr_set_d(middle, below, MPFR_RNDN);
        mpfr_add_d(middle, middle, nextafter(below, INFINITY), MPFR_RNDN);
        mpfr_div_2ui(middle, middle, 1, MPFR_RNDN);
        if (i % 3 > 0)
            (i % 3 == 1 ? mpfr_nextabove : mpfr_nextbelow)(middle);
        char literal[1024];
        mpfr_snprintf(literal, sizeof literal, "%.1000Re", middle);
        check_literal(literal);
    }
    mpfr_clear(middle);
}

static void a_literal_may_have_no_value(UNUSED void **state) {
    Float result;
    assert_false(float_parse(str("2.0"), true, FLOAT_F8E8M0FNU, &result));
    assert_false(float_parse(str("1.0e999"), false, FLOAT_F4E2M1FN, &result));
}

static void check_hex(void (*encode)(const void *bytes, size_t size, char *digits),
                      bool (*decode)(const char *digits, size_t size, void *bytes)) {
    enum { LONGEST = 70 };
    for (size_t size = 1; size <= LONGEST; size++) {
        uint8_t bytes[LONGEST];
        uint8_t decoded[LONGEST];
        char digits[2 * LONGEST];
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)random_word();
        encode(bytes, size, digits);
        for (size_t i = 0; i < size; i++)
            assert_memory_equal(digits + 2 * i, str_format("%02X", bytes[i]), 2);
        for (size_t i = 0; i < 2 * size; i += 3)
            digits[i] |= 'a' - 'A';
        assert_true(decode(digits, size, decoded));
        assert_memory_equal(decoded, bytes, size);
        uint32_t changed = random_below(2 * (uint32_t)size);
        for (int c = 0; c <= UINT8_MAX; c++) {
            digits[changed] = (char)c;
            assert_int_equal(decode(digits, size, decoded),
                             c != 0 && strchr("0123456789abcdefABCDEF", c));
        }
    }
}

static void hex_digits_end_at_any_other_character(UNUSED void **state) {
    static const char digits[] = "0123456789abcdefABCDEF";
    char text[100];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = digits[i % strlen(digits)];
    for (size_t place = 0; place < sizeof text; place++) {
        assert_int_equal(hex_count_digits(text, place), place);
        char digit = text[place];
        for (int c = 0; c <= UINT8_MAX; c++) {
            text[place] = (char)c;
            assert_int_equal(hex_count_digits(text, sizeof text),
                             isxdigit(c) ? sizeof text : place);
        }
        text[place] = digit;
    }
}

static void hex_bytes_go_both_ways(UNUSED void **state) {
    check_hex(hex_encode, hex_decode);
    check_hex(hex_encode_portable, hex_decode_portable);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_print_as_mlir_prints_them),
        cmocka_unit_test(every_printed_float_reads_back),
        cmocka_unit_test(literals_give_the_nearest_double),
        cmocka_unit_test(the_last_digit_breaks_a_tie),
        cmocka_unit_test(a_literal_may_have_no_value),
        cmocka_unit_test(hex_bytes_go_both_ways),
        cmocka_unit_test(hex_digits_end_at_any_other_character),
    };
    return cmocka_run_group_tests(tests, set_up_arena, tear_down_arena);
}
