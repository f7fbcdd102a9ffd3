// Scanning padded text sixteen characters at a time, since the end of a loop over single ones is
// hard for a processor to predict.
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "support/base.h"

typedef signed char Chunk __attribute__((vector_size(16), aligned(1), may_alias));

// How many characters in a row, from the first, a comparison holds for.
static inline uint32_t leading_matches(Chunk matches) {
#ifdef __SSE2__
    return (uint32_t)__builtin_ctz(~(unsigned)_mm_movemask_epi8((__m128i)matches));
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
