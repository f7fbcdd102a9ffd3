// Integers from and to digits. Long decimal numbers are split in halves, so that the work is a few
// large multiplications or divisions rather than one for each digit.
#include "number/hex.h"
#include "number/wide.h"

enum {
    HEX_DIGIT_BITS = 4,
    WORD_HEX_DIGITS = WORD_BITS / HEX_DIGIT_BITS,
    WORD_DECIMAL_DIGITS = 19, // as many as always fit a word
};

// A width that holds 10^count, as 10^3 < 2^10.
static uint32_t width_for_digits(size_t count) {
    return (uint32_t)(count * 10 / 3 + 1);
}

// Item i is 10^(WORD_DECIMAL_DIGITS * 2^i). Numbers are split at these places only.
typedef LIST(Int) Powers;

static uint32_t digits_at(uint32_t level) {
    return (uint32_t)WORD_DECIMAL_DIGITS << level;
}

// The highest level that leaves digits above it, for more digits than fit a word.
static uint32_t split_level(size_t count) {
    return word_bit_length((count - 1) / WORD_DECIMAL_DIGITS) - 1;
}

static Powers powers_to_split(size_t count) {
    Powers powers = {0};
    if (count > WORD_DECIMAL_DIGITS)
        list_push(&powers, int_from_unsigned(WORD_BITS, UINT64_C(10000000000000000000)));
    while (digits_at(powers.count) < count) {
        Int root = int_zext(list_last(powers), 2 * list_last(powers).width);
        list_push(&powers, int_mul(root, root));
    }
    return powers;
}

static Int parse_decimal(Str digits, Powers powers) {
    if (digits.length <= WORD_DECIMAL_DIGITS) {
        uint64_t word = 0;
        for (size_t i = 0; i < digits.length; i++)
            word = word * 10 + (uint64_t)(digits.data[i] - '0');
        return int_from_unsigned(WORD_BITS, word);
    }
    uint32_t width = width_for_digits(digits.length);
    uint64_t *words = wide_start(width);
    ScratchMark mark = scratch_mark();
    uint32_t level = split_level(digits.length);
    Str high_digits = {digits.data, digits.length - digits_at(level)};
    Int high = int_zext(parse_decimal(high_digits, powers), width);
    Int low = int_zext(parse_decimal(str_drop(digits, high_digits.length), powers), width);
    int_store(int_add(int_mul(high, int_zext(powers.items[level], width)), low), words);
    scratch_release(mark);
    return wide_finish(width, words);
}

static uint64_t parse_hex_word(Str digits) {
    uint64_t word = 0;
    for (size_t i = 0; i < digits.length; i++)
        word = word << HEX_DIGIT_BITS | hex_digit_value(digits.data[i]);
    return word;
}

static Int parse_hex(Str digits) {
    if (digits.length <= WORD_HEX_DIGITS)
        return int_from_unsigned(WORD_BITS, parse_hex_word(digits));
    uint32_t width = (uint32_t)digits.length * HEX_DIGIT_BITS;
    uint64_t *words = wide_start(width);
    for (uint32_t i = 0; digits.length > 0; i++) {
        size_t rest = digits.length - MIN(digits.length, WORD_HEX_DIGITS);
        words[i] = parse_hex_word(str_drop(digits, rest));
        digits.length = rest;
    }
    return wide_finish(width, words);
}

bool int_parse(Str digits, uint32_t base, uint32_t width, Int *number) {
    assert(base == 10 || base == 16);
    while (digits.length > 0 && digits.data[0] == '0')
        digits = str_drop(digits, 1);
    // Each digit after the first adds more than three bits.
    if (digits.length > width / 3 + 1)
        return false;
    Int parsed =
        base == 10 ? parse_decimal(digits, powers_to_split(digits.length)) : parse_hex(digits);
    if (!int_fits_unsigned(parsed, width))
        return false;
    *number = int_zext(parsed, width);
    return true;
}

// Fills `count` places, with leading zeros.
static void write_decimal(Int a, char *digits, uint32_t count, Powers powers) {
    if (int_fits_unsigned(a, WORD_BITS)) {
        uint64_t word = int_to_unsigned(a);
        for (uint32_t i = count; i-- > 0; word /= 10)
            digits[i] = (char)('0' + word % 10);
        return;
    }
    ScratchMark mark = scratch_mark();
    uint32_t width = width_for_digits(count);
    uint32_t level = split_level(count);
    uint32_t low_count = digits_at(level);
    Division halves = wide_divide(int_zext(a, width), int_zext(powers.items[level], width));
    write_decimal(halves.quotient, digits, count - low_count, powers);
    write_decimal(halves.remainder, digits + count - low_count, low_count, powers);
    scratch_release(mark);
}

void int_print_unsigned(Buffer *out, Int a) {
    if (int_fits_unsigned(a, WORD_BITS)) {
        buffer_add_unsigned(out, int_to_unsigned(a));
        return;
    }
    ScratchMark mark = scratch_mark();
    uint32_t count = int_unsigned_bits(a) / 3 + 1;
    char *digits = SCRATCH(char, count + 1);
    write_decimal(a, digits, count, powers_to_split(count));
    buffer_add(out, digits + strspn(digits, "0"));
    scratch_release(mark);
}

void int_print_signed(Buffer *out, Int a) {
    if (!int_is_wide(a)) {
        buffer_add_signed(out, int_to_signed(a));
        return;
    }
    ScratchMark mark = scratch_mark();
    if (int_is_negative(a))
        buffer_add_char(out, '-');
    int_print_unsigned(out, int_abs(a));
    scratch_release(mark);
}

void int_print_hex(Buffer *out, Int a) {
    const uint64_t *words = int_words(&a);
    uint32_t count = MAX(words_for_width(int_unsigned_bits(a)), 1);
    buffer_format(out, "%" PRIX64, words[count - 1]);
    for (uint32_t i = count - 1; i-- > 0;)
        buffer_format(out, "%016" PRIX64, words[i]);
}
