// Scanning padded text sixteen characters at a time, since the end of a loop over single ones is
// hard for a processor to predict.
#pragma once

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__AARCH64EL__)
#include <arm_neon.h>
#endif

#include "support/base.h"

typedef signed char Chunk __attribute__((vector_size(16), aligned(1), may_alias));

// How many characters in a row, from the first, a comparison holds for.
static inline uint32_t leading_matches(Chunk matches) {
#if defined(__SSE2__)
    return (uint32_t)__builtin_ctz(~(unsigned)_mm_movemask_epi8((__m128i)matches));
#elif defined(__AARCH64EL__)
    // Narrowing leaves four bits for each character.
    uint64_t misses = ~(uint64_t)vshrn_n_u16((uint16x8_t)matches, 4);
    return misses ? (uint32_t)__builtin_ctzll(misses) / 4 : sizeof matches;
#else
    uint32_t count = 0;
    while (count < sizeof matches && matches[count])
        count++;
    return count;
#endif
}

// Skips letters, digits, `_`, `$`, `.` and `extra`.
static inline const char *skip_name_characters(const char *at, signed char extra) {
    for (uint32_t count = sizeof(Chunk); count == sizeof(Chunk); at += count) {
        Chunk c = *(const Chunk *)at;
        Chunk lower = c | 0x20;
        count = leading_matches(((lower >= 'a') & (lower <= 'z')) | ((c >= '0') & (c <= '9')) |
                                (c == '_') | (c == '$') | (c == '.') | (c == extra));
    }
    return at;
}
