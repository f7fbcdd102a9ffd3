// Bytes as hex digits, two to a byte, the high half first. Dense constants run to many megabytes,
// so these use vector instructions where the processor has them.
#pragma once

#include "support/base.h"

// How many digits the text starts with.
size_t hex_count_digits(const char *text, size_t length);
// Reads 2 * size digits of either case. Returns false if any character is not a digit.
bool hex_decode(const char *digits, size_t size, void *bytes);
// Writes 2 * size upper-case digits.
void hex_encode(const void *bytes, size_t size, char *digits);

// The last two without vector instructions.
bool hex_decode_portable(const char *digits, size_t size, void *bytes);
void hex_encode_portable(const void *bytes, size_t size, char *digits);

enum { NOT_A_HEX_DIGIT = 16 };

static inline uint32_t hex_digit_value(char c) {
    if (c >= '0' && c <= '9')
        return (uint32_t)(c - '0');
    if (c >= 'A' && c <= 'F')
        return (uint32_t)(c - 'A' + 10);
    if (c >= 'a' && c <= 'f')
        return (uint32_t)(c - 'a' + 10);
    return NOT_A_HEX_DIGIT;
}
