// The operations on integers above 64 bits that take one pass over the words.
#include "number/wide.h"

uint64_t *wide_start(uint32_t width) {
    return SCRATCH(uint64_t, MAX(words_for_width(width), 1));
}

Int wide_finish(uint32_t width, uint64_t *words) {
    if (width <= WORD_BITS)
        return int_from_unsigned(width, words[0]);
    uint32_t last = words_for_width(width) - 1;
    words[last] &= low_bits_mask(width - last * WORD_BITS);
    return (Int){.width = width, .words = words};
}

Int wide_from_word(uint32_t width, uint64_t low, bool is_negative) {
    uint64_t *words = wide_start(width);
    if (is_negative)
        memset(words, UINT8_MAX, words_for_width(width) * sizeof *words);
    words[0] = low;
    return wide_finish(width, words);
}

Int int_from_words(uint32_t width, const uint64_t *words, uint32_t count) {
    if (width <= WORD_BITS)
        return int_from_unsigned(width, count > 0 ? words[0] : 0);
    uint64_t *copy = wide_start(width);
    array_move(copy, words, MIN(count, words_for_width(width)) * sizeof *words);
    return wide_finish(width, copy);
}

Int wide_resize(Int a, uint32_t width, bool is_signed) {
    if (width == a.width)
        return a;
    if (is_signed && width > a.width && int_is_negative(a))
        return int_not(int_zext(int_not(a), width));
    return int_from_words(width, int_words(&a), words_for_width(a.width));
}

// a + b, or a + ~b + 1.
static Int add_or_subtract(Int a, Int b, bool subtracts) {
    uint64_t *words = wide_start(a.width);
    uint64_t carry = subtracts;
    for (uint32_t i = 0; i < words_for_width(a.width); i++) {
        DoubleWord sum = (DoubleWord)a.words[i] + (subtracts ? ~b.words[i] : b.words[i]) + carry;
        words[i] = (uint64_t)sum;
        carry = high_word(sum);
    }
    return wide_finish(a.width, words);
}

Int wide_add(Int a, Int b) {
    return add_or_subtract(a, b, false);
}

Int wide_sub(Int a, Int b) {
    return add_or_subtract(a, b, true);
}

Int wide_and(Int a, Int b) {
    uint64_t *words = wide_start(a.width);
    for (uint32_t i = 0; i < words_for_width(a.width); i++)
        words[i] = a.words[i] & b.words[i];
    return wide_finish(a.width, words);
}

Int wide_or(Int a, Int b) {
    uint64_t *words = wide_start(a.width);
    for (uint32_t i = 0; i < words_for_width(a.width); i++)
        words[i] = a.words[i] | b.words[i];
    return wide_finish(a.width, words);
}

Int wide_xor(Int a, Int b) {
    uint64_t *words = wide_start(a.width);
    for (uint32_t i = 0; i < words_for_width(a.width); i++)
        words[i] = a.words[i] ^ b.words[i];
    return wide_finish(a.width, words);
}

int wide_compare(Int a, Int b) {
    for (uint32_t i = words_for_width(a.width); i-- > 0;) {
        if (a.words[i] != b.words[i])
            return a.words[i] < b.words[i] ? -1 : 1;
    }
    return 0;
}

Int int_shift_left(Int a, uint64_t count) {
    if (count >= a.width)
        return int_zero(a.width);
    if (!int_is_wide(a))
        return int_from_unsigned(a.width, a.word << count);
    uint64_t *words = wide_start(a.width);
    uint32_t skipped = (uint32_t)(count / WORD_BITS);
    for (uint32_t i = 0; i + skipped < words_for_width(a.width); i++) {
        DoubleWord pair = double_word(a.words[i], i > 0 ? a.words[i - 1] : 0);
        words[i + skipped] = high_word(pair << (count % WORD_BITS));
    }
    return wide_finish(a.width, words);
}

Int int_shift_right_unsigned(Int a, uint64_t count) {
    if (count >= a.width)
        return int_zero(a.width);
    if (!int_is_wide(a))
        return int_from_unsigned(a.width, a.word >> count);
    uint64_t *words = wide_start(a.width);
    uint32_t skipped = (uint32_t)(count / WORD_BITS);
    uint32_t end = words_for_width(a.width);
    for (uint32_t i = skipped; i < end; i++) {
        DoubleWord pair = double_word(i + 1 < end ? a.words[i + 1] : 0, a.words[i]);
        words[i - skipped] = (uint64_t)(pair >> (count % WORD_BITS));
    }
    return wide_finish(a.width, words);
}

Int int_shift_right_signed(Int a, uint64_t count) {
    if (int_is_negative(a))
        return int_not(int_shift_right_unsigned(int_not(a), count));
    return int_shift_right_unsigned(a, count);
}
