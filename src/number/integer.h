// Two's complement integers of any width. An Int is an immutable value without a sign of its own:
// each function says how it reads the bits. Both operands of a function have the same width.
//
// Up to 64 bits nothing is allocated. Wider results live in scratch memory.
#pragma once

#include "support/buffer.h"

enum { WORD_BITS = 64, INT_WIDTH_LIMIT = 16777215 };

// The bits above the width are zero.
typedef struct Int {
    uint32_t width;
    union {
        uint64_t word;         // up to 64 bits
        const uint64_t *words; // wider: least significant first
    };
} Int;

// The slow halves of the inline functions below.
Int wide_from_word(uint32_t width, uint64_t low, bool is_negative);
Int wide_resize(Int a, uint32_t width, bool is_signed);
int wide_compare(Int a, Int b);

static inline uint32_t words_for_width(uint32_t width) {
    return (width + WORD_BITS - 1) / WORD_BITS;
}

// The low `count` bits, for a count of 0 to 64.
static inline uint64_t low_bits_mask(uint32_t count) {
    return count >= WORD_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline bool int_is_wide(Int a) {
    return UNLIKELY(a.width > WORD_BITS);
}

// The words of a value of any width. There is always at least one.
static inline const uint64_t *int_words(const Int *a) {
    return int_is_wide(*a) ? a->words : &a->word;
}

// Making values. Those from a 64-bit number wrap if it does not fit.

static inline Int int_from_unsigned(uint32_t width, uint64_t number) {
    if (UNLIKELY(width > WORD_BITS))
        return wide_from_word(width, number, false);
    return (Int){.width = width, .word = number & low_bits_mask(width)};
}

static inline Int int_from_signed(uint32_t width, int64_t number) {
    if (UNLIKELY(width > WORD_BITS))
        return wide_from_word(width, (uint64_t)number, number < 0);
    return int_from_unsigned(width, (uint64_t)number);
}

static inline Int int_from_bool(bool truth) {
    return int_from_unsigned(1, truth);
}

static inline Int int_zero(uint32_t width) {
    return int_from_unsigned(width, 0);
}

static inline Int int_one(uint32_t width) {
    return int_from_unsigned(width, 1);
}

static inline Int int_all_ones(uint32_t width) {
    return int_from_signed(width, -1);
}

Int int_min_signed(uint32_t width);
Int int_max_signed(uint32_t width);
// Copies `count` words, least significant first, cut or padded with zeros to the width.
Int int_from_words(uint32_t width, const uint64_t *words, uint32_t count);

// Reading values.

// The low 64 bits.
static inline uint64_t int_to_unsigned(Int a) {
    return int_is_wide(a) ? a.words[0] : a.word;
}

// The low 64 bits, after extending the sign.
static inline int64_t int_to_signed(Int a) {
    if (a.width == 0 || a.width >= WORD_BITS)
        return (int64_t)int_to_unsigned(a);
    uint64_t sign = UINT64_C(1) << (a.width - 1);
    return (int64_t)((a.word ^ sign) - sign);
}

static inline bool int_bit(Int a, uint32_t index) {
    assert(index < a.width);
    return (int_words(&a)[index / WORD_BITS] >> (index % WORD_BITS)) & 1;
}

// The counts of zeros are the width if the value is zero.
uint32_t int_leading_zeros(Int a);
uint32_t int_trailing_zeros(Int a);
uint32_t int_popcount(Int a);
// The least width that holds the value. Zero needs 0 bits unsigned and 1 bit signed.
uint32_t int_unsigned_bits(Int a);
uint32_t int_signed_bits(Int a);
bool int_fits_unsigned(Int a, uint32_t width);
bool int_fits_signed(Int a, uint32_t width);
// The unsigned value, or `limit` if that is less.
uint64_t int_limited(Int a, uint64_t limit);

static inline bool int_is_negative(Int a) {
    return a.width > 0 && int_bit(a, a.width - 1);
}

static inline bool int_is_zero(Int a) {
    return int_is_wide(a) ? int_unsigned_bits(a) == 0 : a.word == 0;
}

static inline bool int_is_one(Int a) {
    return int_is_wide(a) ? int_unsigned_bits(a) == 1 : a.word == 1;
}

// The only value of i0 is zero, all ones, the least and the greatest at once.
static inline bool int_is_all_ones(Int a) {
    return int_is_wide(a) ? int_popcount(a) == a.width : a.word == low_bits_mask(a.width);
}

bool int_is_min_signed(Int a);
bool int_is_max_signed(Int a);
bool int_is_power_of_two(Int a);

// Comparing. The orders are negative, zero or positive, as strcmp's are.

// Values of different widths are not equal.
static inline bool int_equal(Int a, Int b) {
    return a.width == b.width && (int_is_wide(a) ? wide_compare(a, b) == 0 : a.word == b.word);
}

static inline int int_compare_unsigned(Int a, Int b) {
    assert(a.width == b.width);
    return int_is_wide(a) ? wide_compare(a, b) : COMPARE(a.word, b.word);
}

static inline int int_compare_signed(Int a, Int b) {
    if (int_is_negative(a) != int_is_negative(b))
        return int_is_negative(a) ? -1 : 1;
    return int_compare_unsigned(a, b);
}

Int int_smin(Int a, Int b);
Int int_smax(Int a, Int b);
Int int_umin(Int a, Int b);
Int int_umax(Int a, Int b);

// Changing the width. Each of these may widen or narrow.

static inline Int int_resize(Int a, uint32_t width, bool is_signed) {
    if (int_is_wide(a) || UNLIKELY(width > WORD_BITS))
        return wide_resize(a, width, is_signed);
    return int_from_unsigned(width, is_signed ? (uint64_t)int_to_signed(a) : a.word);
}

static inline Int int_sext(Int a, uint32_t width) {
    return int_resize(a, width, true);
}

static inline Int int_zext(Int a, uint32_t width) {
    return int_resize(a, width, false);
}

static inline Int int_trunc(Int a, uint32_t width) {
    assert(width <= a.width);
    return int_zext(a, width);
}

// Arithmetic that wraps.

Int int_add(Int a, Int b);
Int int_sub(Int a, Int b);
Int int_mul(Int a, Int b);

static inline Int int_neg(Int a) {
    return int_sub(int_zero(a.width), a);
}

static inline Int int_abs(Int a) {
    return int_is_negative(a) ? int_neg(a) : a;
}

// The upper half of the product at twice the width.
Int int_mul_high_signed(Int a, Int b);
Int int_mul_high_unsigned(Int a, Int b);

// Arithmetic that reports overflow. Each stores the wrapped result, and returns whether it is
// exact.

bool int_checked_add_signed(Int a, Int b, Int *sum);
bool int_checked_add_unsigned(Int a, Int b, Int *sum);
bool int_checked_sub_signed(Int a, Int b, Int *difference);
bool int_checked_sub_unsigned(Int a, Int b, Int *difference);
bool int_checked_mul_signed(Int a, Int b, Int *product);
bool int_checked_mul_unsigned(Int a, Int b, Int *product);

// Division. Each returns false and stores nothing if the divisor is zero or the result does not
// fit, as the quotient of the least signed value and -1 does not. Their remainder is 0.

bool int_div_unsigned(Int a, Int b, Int *quotient);
bool int_div_signed(Int a, Int b, Int *quotient); // rounds toward zero
bool int_ceil_div_unsigned(Int a, Int b, Int *quotient);
bool int_ceil_div_signed(Int a, Int b, Int *quotient);
bool int_floor_div_signed(Int a, Int b, Int *quotient);
bool int_rem_unsigned(Int a, Int b, Int *remainder);
bool int_rem_signed(Int a, Int b, Int *remainder); // has the sign of a

// Bits.

Int int_and(Int a, Int b);
Int int_or(Int a, Int b);
Int int_xor(Int a, Int b);

static inline Int int_not(Int a) {
    return int_xor(a, int_all_ones(a.width));
}

// A count of the width or more shifts every bit out.
Int int_shift_left(Int a, uint64_t count);
Int int_shift_right_unsigned(Int a, uint64_t count);
Int int_shift_right_signed(Int a, uint64_t count);

// Memory: (width + 7) / 8 bytes, least significant first. Loading ignores the bits above the width.

Int int_load(uint32_t width, const void *bytes);
void int_store(Int a, void *bytes);

// Text.

// Reads valid digits in base 10 or 16, without a sign or prefix, as an unsigned number. Returns
// false if it needs more than `width` bits.
bool int_parse(Str digits, uint32_t base, uint32_t width, Int *number);
void int_print_signed(Buffer *out, Int a);
void int_print_unsigned(Buffer *out, Int a);
// Upper-case digits, without a prefix or leading zeros.
void int_print_hex(Buffer *out, Int a);
