// The integer operations that are written once for every width.
#include <limits.h>

#include "number/wide.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are copied to bytes as they are");

Int int_min_signed(uint32_t width) {
    return int_not(int_max_signed(width));
}

Int int_max_signed(uint32_t width) {
    return int_shift_right_unsigned(int_all_ones(width), 1);
}

uint32_t int_unsigned_bits(Int a) {
    const uint64_t *words = int_words(&a);
    for (uint32_t i = words_for_width(a.width); i-- > 0;) {
        if (words[i] != 0)
            return i * WORD_BITS + word_bit_length(words[i]);
    }
    return 0;
}

uint32_t int_signed_bits(Int a) {
    return int_unsigned_bits(int_is_negative(a) ? int_not(a) : a) + 1;
}

uint32_t int_leading_zeros(Int a) {
    return a.width - int_unsigned_bits(a);
}

uint32_t int_trailing_zeros(Int a) {
    const uint64_t *words = int_words(&a);
    for (uint32_t i = 0; i < words_for_width(a.width); i++) {
        if (words[i] != 0)
            return i * WORD_BITS + (uint32_t)__builtin_ctzll(words[i]);
    }
    return a.width;
}

uint32_t int_popcount(Int a) {
    const uint64_t *words = int_words(&a);
    uint32_t count = 0;
    for (uint32_t i = 0; i < words_for_width(a.width); i++)
        count += (uint32_t)__builtin_popcountll(words[i]);
    return count;
}

bool int_fits_unsigned(Int a, uint32_t width) {
    return int_unsigned_bits(a) <= width;
}

bool int_fits_signed(Int a, uint32_t width) {
    return int_is_zero(a) || int_signed_bits(a) <= width;
}

uint64_t int_limited(Int a, uint64_t limit) {
    return int_fits_unsigned(a, WORD_BITS) ? MIN(int_to_unsigned(a), limit) : limit;
}

bool int_is_min_signed(Int a) {
    return a.width == 0 || int_trailing_zeros(a) == a.width - 1;
}

bool int_is_max_signed(Int a) {
    return a.width == 0 || (!int_is_negative(a) && int_popcount(a) == a.width - 1);
}

bool int_is_power_of_two(Int a) {
    return int_popcount(a) == 1;
}

Int int_smin(Int a, Int b) {
    return int_compare_signed(a, b) <= 0 ? a : b;
}

Int int_smax(Int a, Int b) {
    return int_compare_signed(a, b) >= 0 ? a : b;
}

Int int_umin(Int a, Int b) {
    return int_compare_unsigned(a, b) <= 0 ? a : b;
}

Int int_umax(Int a, Int b) {
    return int_compare_unsigned(a, b) >= 0 ? a : b;
}

Int int_add(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_add(a, b) : int_from_unsigned(a.width, a.word + b.word);
}

Int int_sub(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_sub(a, b) : int_from_unsigned(a.width, a.word - b.word);
}

Int int_mul(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_mul(a, b) : int_from_unsigned(a.width, a.word * b.word);
}

Int int_and(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_and(a, b) : int_from_unsigned(a.width, a.word & b.word);
}

Int int_or(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_or(a, b) : int_from_unsigned(a.width, a.word | b.word);
}

Int int_xor(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_xor(a, b) : int_from_unsigned(a.width, a.word ^ b.word);
}

Int int_mul_high_unsigned(Int a, Int b) {
    if (!int_is_wide(a))
        return int_from_double_word(a.width, (DoubleWord)a.word * b.word >> a.width);
    Int product = int_mul(int_zext(a, 2 * a.width), int_zext(b, 2 * a.width));
    return int_trunc(int_shift_right_unsigned(product, a.width), a.width);
}

// Read as unsigned, a negative factor is 2^width too large, which adds the other to the high half.
Int int_mul_high_signed(Int a, Int b) {
    Int high = int_mul_high_unsigned(a, b);
    if (int_is_negative(a))
        high = int_sub(high, b);
    return int_is_negative(b) ? int_sub(high, a) : high;
}

bool int_checked_add_signed(Int a, Int b, Int *sum) {
    *sum = int_add(a, b);
    return int_is_negative(a) != int_is_negative(b) || int_is_negative(*sum) == int_is_negative(a);
}

bool int_checked_add_unsigned(Int a, Int b, Int *sum) {
    *sum = int_add(a, b);
    return int_compare_unsigned(*sum, a) >= 0;
}

bool int_checked_sub_signed(Int a, Int b, Int *difference) {
    *difference = int_sub(a, b);
    return int_is_negative(a) == int_is_negative(b) ||
           int_is_negative(*difference) == int_is_negative(a);
}

bool int_checked_sub_unsigned(Int a, Int b, Int *difference) {
    *difference = int_sub(a, b);
    return int_compare_unsigned(a, b) >= 0;
}

bool int_checked_mul_signed(Int a, Int b, Int *product) {
    *product = int_mul(a, b);
    Int high = int_mul_high_signed(a, b);
    return int_is_negative(*product) ? int_is_all_ones(high) : int_is_zero(high);
}

bool int_checked_mul_unsigned(Int a, Int b, Int *product) {
    *product = int_mul(a, b);
    return int_is_zero(int_mul_high_unsigned(a, b));
}

static Division divide_unsigned(Int a, Int b) {
    assert(a.width == b.width);
    if (int_is_wide(a))
        return wide_divide(a, b);
    return (Division){int_from_unsigned(a.width, a.word / b.word),
                      int_from_unsigned(a.width, a.word % b.word)};
}

// Rounds toward zero.
static Division divide_signed(Int a, Int b) {
    Division division = divide_unsigned(int_abs(a), int_abs(b));
    if (int_is_negative(a) != int_is_negative(b))
        division.quotient = int_neg(division.quotient);
    if (int_is_negative(a))
        division.remainder = int_neg(division.remainder);
    return division;
}

static bool has_signed_quotient(Int a, Int b) {
    return !int_is_zero(b) && !(int_is_all_ones(b) && int_is_min_signed(a));
}

bool int_div_unsigned(Int a, Int b, Int *quotient) {
    if (int_is_zero(b))
        return false;
    *quotient = divide_unsigned(a, b).quotient;
    return true;
}

bool int_div_signed(Int a, Int b, Int *quotient) {
    if (!has_signed_quotient(a, b))
        return false;
    *quotient = divide_signed(a, b).quotient;
    return true;
}

bool int_ceil_div_unsigned(Int a, Int b, Int *quotient) {
    if (int_is_zero(b))
        return false;
    Division division = divide_unsigned(a, b);
    bool rounds_up = !int_is_zero(division.remainder);
    *quotient = int_add(division.quotient, int_from_unsigned(a.width, rounds_up));
    return true;
}

bool int_ceil_div_signed(Int a, Int b, Int *quotient) {
    if (!has_signed_quotient(a, b))
        return false;
    Division division = divide_signed(a, b);
    bool rounds_up = !int_is_zero(division.remainder) && int_is_negative(a) == int_is_negative(b);
    *quotient = int_add(division.quotient, int_from_unsigned(a.width, rounds_up));
    return true;
}

bool int_floor_div_signed(Int a, Int b, Int *quotient) {
    if (!has_signed_quotient(a, b))
        return false;
    Division division = divide_signed(a, b);
    bool rounds_down = !int_is_zero(division.remainder) && int_is_negative(a) != int_is_negative(b);
    *quotient = int_sub(division.quotient, int_from_unsigned(a.width, rounds_down));
    return true;
}

bool int_rem_unsigned(Int a, Int b, Int *remainder) {
    if (int_is_zero(b))
        return false;
    *remainder = divide_unsigned(a, b).remainder;
    return true;
}

bool int_rem_signed(Int a, Int b, Int *remainder) {
    if (int_is_zero(b))
        return false;
    *remainder = divide_signed(a, b).remainder;
    return true;
}

static size_t bytes_for_width(uint32_t width) {
    return (width + CHAR_BIT - 1) / CHAR_BIT;
}

// With a size that it knows, the compiler makes a copy one move.
static ALWAYS_INLINE void copy_bytes(void *to, const void *from, size_t size) {
    if (size == sizeof(uint32_t))
        memcpy(to, from, sizeof(uint32_t));
    else if (size == sizeof(uint64_t))
        memcpy(to, from, sizeof(uint64_t));
    else if (size > 0)
        memcpy(to, from, size);
}

Int int_load(uint32_t width, const void *bytes) {
    if (width <= WORD_BITS) {
        uint64_t word = 0;
        copy_bytes(&word, bytes, bytes_for_width(width));
        return int_from_unsigned(width, word);
    }
    uint64_t *words = wide_start(width);
    memcpy(words, bytes, bytes_for_width(width));
    return wide_finish(width, words);
}

void int_store(Int a, void *bytes) {
    copy_bytes(bytes, int_words(&a), bytes_for_width(a.width));
}
