// Borrowed strings.
#pragma once

#include <stdarg.h>

#include "support/list.h"

typedef PlString Str;
typedef LIST(Str) Strs;

// For printf: `"%.*s", STR_ARGS(name)`.
#define STR_ARGS(string) (int)(string).length, (string).data

static inline Str str(const char *text) {
    return (Str){text, strlen(text)};
}

static inline Str str_between(const char *start, const char *end) {
    return (Str){start, (size_t)(end - start)};
}

static inline bool str_equal(Str a, Str b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

// In a search of a table, most texts differ at once, and need not be measured.
static inline bool str_is(Str string, const char *text) {
    return (string.length == 0 || *string.data == *text) && str_equal(string, str(text));
}

static inline bool str_starts_with(Str string, Str prefix) {
    return string.length >= prefix.length && str_equal((Str){string.data, prefix.length}, prefix);
}

static inline Str str_drop(Str string, size_t count) {
    return (Str){string.data + count, string.length - count};
}

// Orders by bytes, as strcmp does.
int str_compare(Str a, Str b);
// The part before the first `separator`, or all of the string.
Str str_before(Str string, char separator);
// The index of `item` in a list such as "a,b,c", or NOT_FOUND.
uint32_t str_find_item(Str list, char separator, Str item);

// A zero-terminated copy in lasting memory, of `length + 1` bytes.
Str str_keep(Str string);

// These give zero-terminated strings in scratch memory.
const char *str_terminate(Str string);
const char *str_format(const char *format, ...) PRINTF_LIKE(1);
const char *str_format_list(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

// Finds the known name that a wrong one most likely stands for: offer each candidate in turn.
typedef struct Nearest {
    Str wrong;
    const char *best; // null while nothing is near
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);
// "; did you mean 'x'?", or nothing.
const char *nearest_hint(const Nearest *nearest);
