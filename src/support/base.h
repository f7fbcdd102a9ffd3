// What every source file needs: the standard headers and a few macros.
#pragma once

#include <assert.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "pleat/base.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define UNREACHABLE() (assert(!"unreachable"), __builtin_unreachable())
#define UNUSED __attribute__((unused))
#define NOINLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
// -1, 0 or 1. With the usual difference of two comparisons, GCC 12 for Arm can go on to compare
// unsigned numbers as signed ones.
#define COMPARE(a, b) ((a) < (b) ? -1 : (a) > (b))
#define SWAP(a, b)                   \
    do {                             \
        __typeof__(a) swapped = (a); \
        (a) = (b);                   \
        (b) = swapped;               \
    } while (0)

// The answer of a search that found nothing.
#define NOT_FOUND UINT32_MAX

// For a loop that reads memory in order. A processor fetches ahead by itself only within a page.
static inline void prefetch_stream(const void *at) {
    enum { DISTANCE = 2048 };
    __builtin_prefetch((const void *)((uintptr_t)at + DISTANCE));
}
