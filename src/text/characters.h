// The classes of characters in MLIR text. They do not depend on the locale.
#pragma once

#include <stdbool.h>

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_word_start(char c) {
    return is_letter(c) || c == '_';
}

static inline bool is_word_character(char c) {
    return is_word_start(c) || is_digit(c) || c == '$' || c == '.';
}
