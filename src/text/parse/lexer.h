// Cuts text into tokens, which are slices of it.
#pragma once

#include "text/characters.h"
#include "text/parse/chunk.h"
#include "text/parse/parser.h"

typedef enum StringForm {
    STRING_PLAIN,
    STRING_ESCAPED,
    STRING_HEX, // "0x" and nothing but hex digits
} StringForm;

typedef struct Line {
    Position start;
    uint32_t number;
} Line;

// A copy of a lexer is a place to come back to.
typedef struct Lexer {
    // The next token.
    TokenKind kind;
    StringForm string_form; // of a string or a quoted symbol
    Position start, end;
    Line line;

    Position previous_end; // of the token before it
    Position text_end;
    const char *complaint; // what is wrong with a TOKEN_ERROR
} Lexer;

// Reads the first token of padded text.
Lexer lexer_start(Str text, uint32_t first_line);
void lexer_advance(Lexer *lexer);

// Goes on from a place that is on the token's line.
static inline void lexer_resume_at(Lexer *lexer, Position position) {
    lexer->end = position;
    lexer_advance(lexer);
}

// The same for any later place.
void lexer_skip_to(Lexer *lexer, Position position);

static inline Str lexer_text(const Lexer *lexer) {
    return str_between(lexer->start, lexer->end);
}

uint32_t count_line_breaks(Str text);

static inline Position skip_digits(Position at) {
    while (is_digit(*at))
        at++;
    return at;
}

// The end of the name after a `%`, `^`, `#` or `!`.
static inline Position skip_suffix_name(Position name) {
    return is_digit(*name) ? skip_digits(name) : skip_name_characters(name, '-');
}

// The bytes that a string token stands for: a slice of it, or a copy in scratch memory.
Str unquote(Str quoted, StringForm form);
