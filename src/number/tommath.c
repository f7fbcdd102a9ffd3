#include "number/tommath.h"

#include <tommath.h>

// Memory. It is lasting memory, with its size before it. When there is none left, unwinding through
// libtommath is safe, since it has no other state.

void *tommath_malloc(size_t size) {
    size_t *header = memory_allocate(sizeof size + size);
    *header = size;
    return header + 1;
}

void *tommath_calloc(size_t count, size_t size) {
    return memset(tommath_malloc(count * size), 0, count * size);
}

void *tommath_realloc(void *memory, size_t size) {
    size_t *header = (size_t *)memory - 1;
    header = memory_resize(header, sizeof size + *header, sizeof size + size);
    *header = size;
    return header + 1;
}

void tommath_free(void *memory) {
    size_t *header = (size_t *)memory - 1;
    memory_free(header, sizeof *header + *header);
}

// Numbers. Its own conversions from and to words take quadratic time, so the digits are moved here.

// A number that libtommath may read, but not change or clear.
static mp_int borrow(Int a) {
    uint32_t count = (int_unsigned_bits(a) + MP_DIGIT_BIT - 1) / MP_DIGIT_BIT;
    mp_digit *digits = SCRATCH(mp_digit, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t word = i * MP_DIGIT_BIT / WORD_BITS;
        uint64_t next = word + 1 < words_for_width(a.width) ? a.words[word + 1] : 0;
        DoubleWord pair = double_word(next, a.words[word]);
        digits[i] = (mp_digit)(pair >> (i * MP_DIGIT_BIT % WORD_BITS)) & MP_MASK;
    }
    return (mp_int){.used = (int)count, .alloc = (int)count + 1, .sign = MP_ZPOS, .dp = digits};
}

// Clears the number.
static Int take(mp_int *number, uint32_t width) {
    uint64_t *words = wide_start(width);
    uint32_t end = words_for_width(width);
    for (uint32_t i = 0; i < (uint32_t)number->used && i * MP_DIGIT_BIT < width; i++) {
        uint32_t word = i * MP_DIGIT_BIT / WORD_BITS;
        DoubleWord pair = (DoubleWord)number->dp[i] << (i * MP_DIGIT_BIT % WORD_BITS);
        words[word] |= (uint64_t)pair;
        if (word + 1 < end)
            words[word + 1] |= high_word(pair);
    }
    mp_clear(number);
    return wide_finish(width, words);
}

// It can still refuse a size that its `int` does not hold.
static void check(mp_err status) {
    if (status != MP_OKAY)
        unwind_out_of_memory();
}

Int tommath_multiply(Int a, Int b) {
    mp_int lhs = borrow(a);
    mp_int rhs = borrow(b);
    mp_int product;
    check(mp_init(&product));
    check(mp_mul(&lhs, &rhs, &product));
    return take(&product, a.width);
}

Division tommath_divide(Int a, Int b) {
    mp_int dividend = borrow(a);
    mp_int divisor = borrow(b);
    mp_int quotient;
    mp_int remainder;
    check(mp_init_multi(&quotient, &remainder, NULL));
    check(mp_div(&dividend, &divisor, &quotient, &remainder));
    return (Division){take(&quotient, a.width), take(&remainder, a.width)};
}
