// The text ends in a zero and is padded, so a scan here need not check for its end.
#include "text/parse/lexer.h"

#include "number/hex.h"

enum {
    STARTS_WORD = 1 << 0,
    IS_TOKEN = 1 << 1, // whatever follows it
    INTERRUPTS_STRING = 1 << 2,
};

// clang-format off
__extension__ static const uint8_t classes[256] = {
    ['a' ... 'z'] = STARTS_WORD, ['A' ... 'Z'] = STARTS_WORD, ['_'] = STARTS_WORD,
    ['('] = IS_TOKEN, [')'] = IS_TOKEN, ['['] = IS_TOKEN, [']'] = IS_TOKEN, ['<'] = IS_TOKEN,
    ['>'] = IS_TOKEN, ['}'] = IS_TOKEN, [','] = IS_TOKEN, [':'] = IS_TOKEN, ['='] = IS_TOKEN,
    ['+'] = IS_TOKEN, ['*'] = IS_TOKEN, ['?'] = IS_TOKEN, ['|'] = IS_TOKEN,
    ['"'] = INTERRUPTS_STRING, ['\\'] = INTERRUPTS_STRING, ['\n'] = INTERRUPTS_STRING,
    ['\v'] = INTERRUPTS_STRING, ['\f'] = INTERRUPTS_STRING, ['\0'] = INTERRUPTS_STRING,
};
// clang-format on

static inline bool is_in(char c, uint8_t class) {
    return classes[(uint8_t)c] & class;
}

static inline Position skip_word(Position at) {
    return skip_name_characters(at, '_');
}

static bool is_hex_digit(char c) {
    return hex_digit_value(c) != NOT_A_HEX_DIGIT;
}

static Position skip_hex_digits(const Lexer *lexer, Position at) {
    return at + hex_count_digits(at, (size_t)(lexer->text_end - at));
}

static inline void finish(Lexer *lexer, TokenKind kind, Position end) {
    lexer->kind = kind;
    lexer->end = end;
}

// The lexer stays at a wrong token.
static COLD void fail(Lexer *lexer, Position position, const char *complaint) {
    lexer->start = position;
    lexer->complaint = complaint;
    finish(lexer, TOKEN_ERROR, position);
}

static void lex_number(Lexer *lexer, Position at) {
    if (at[0] == '0' && at[1] == 'x' && is_hex_digit(at[2])) {
        finish(lexer, TOKEN_INTEGER, skip_hex_digits(lexer, at + 2));
        return;
    }
    at = skip_digits(at);
    if (*at != '.') {
        finish(lexer, TOKEN_INTEGER, at);
        return;
    }
    at = skip_digits(at + 1);
    if (*at == 'e' || *at == 'E') {
        Position exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        if (is_digit(*exponent))
            at = skip_digits(exponent);
    }
    finish(lexer, TOKEN_FLOAT, at);
}

// The length of the escape at a backslash, or 0 if it is none.
static size_t escape_length(Position at) {
    if (at[1] == '"' || at[1] == '\\' || at[1] == 'n' || at[1] == 't')
        return 2;
    return is_hex_digit(at[1]) && is_hex_digit(at[2]) ? 3 : 0;
}

static Position skip_plain_characters(Position at) {
    for (uint32_t count = sizeof(Chunk); count == sizeof(Chunk); at += count) {
        Chunk c = *(const Chunk *)at;
        count = leading_matches((c != '"') & (c != '\\') & ((c >= ' ') | (c < 0)));
    }
    return at;
}

// `at` is just after the opening quote.
static void lex_string(Lexer *lexer, TokenKind kind, Position at) {
    lexer->string_form = STRING_PLAIN;
    if (at[0] == '0' && at[1] == 'x') {
        at = skip_hex_digits(lexer, at + 2);
        if (*at == '"')
            lexer->string_form = STRING_HEX;
    }
    while (*(at = skip_plain_characters(at)) != '"') {
        if (!is_in(*at, INTERRUPTS_STRING) || (*at == '\0' && at != lexer->text_end)) {
            at++;
        } else if (*at != '\\') {
            fail(lexer, at, "the string has no closing '\"' on its line");
            return;
        } else if (escape_length(at) == 0) {
            fail(lexer, at, "unknown escape: a string has \\\", \\\\, \\n, \\t and two hex digits");
            return;
        } else {
            lexer->string_form = STRING_ESCAPED;
            at += escape_length(at);
        }
    }
    finish(lexer, kind, at + 1);
}

static void lex_symbol(Lexer *lexer, Position name) {
    if (*name == '"')
        lex_string(lexer, TOKEN_SYMBOL, name + 1);
    else if (is_in(*name, STARTS_WORD))
        finish(lexer, TOKEN_SYMBOL, skip_word(name));
    else
        fail(lexer, name, "a symbol's name starts with a letter or '_', or is in quotes");
}

static inline void lex_prefixed(Lexer *lexer, TokenKind kind, Position name) {
    Position end = skip_suffix_name(name);
    if (UNLIKELY(end == name))
        fail(lexer, lexer->start, "expected a name after this character");
    else
        finish(lexer, kind, end);
}

// `spelling` if that is there, or else its first character.
static void lex_long_or_short(Lexer *lexer, const char *spelling, TokenKind kind) {
    size_t length = strlen(spelling);
    if (memcmp(lexer->start, spelling, length) == 0)
        finish(lexer, kind, lexer->start + length);
    else
        finish(lexer, *spelling, lexer->start + 1);
}

static NOINLINE void lex_other(Lexer *lexer, Position at) {
    switch (*at) {
    case '"':
        lex_string(lexer, TOKEN_STRING, at + 1);
        break;
    case '@':
        lex_symbol(lexer, at + 1);
        break;
    case '^':
        lex_prefixed(lexer, TOKEN_BLOCK, at + 1);
        break;
    case '!':
        lex_prefixed(lexer, TOKEN_BANG, at + 1);
        break;
    case '#':
        if (at[1] == '-' && at[2] == '}')
            finish(lexer, TOKEN_METADATA_END, at + 3);
        else
            lex_prefixed(lexer, TOKEN_HASH, at + 1);
        break;
    case '-':
        lex_long_or_short(lexer, "->", TOKEN_ARROW);
        break;
    case '{':
        lex_long_or_short(lexer, "{-#", TOKEN_METADATA_BEGIN);
        break;
    case '.':
        lex_long_or_short(lexer, "...", TOKEN_ELLIPSIS);
        break;
    case '/':
        finish(lexer, '/', at + 1);
        break;
    case '\0':
        finish(lexer, TOKEN_END, at);
        break;
    default:
        if (is_digit(*at))
            lex_number(lexer, at);
        else if (*at == '\033')
            fail(lexer, at, "unexpected escape character; the text may have colour codes in it");
        else
            fail(lexer, at, "unexpected character");
    }
}

static NOINLINE Position skip_blanks(Lexer *lexer, Position at) {
    for (;;) {
        if (*at == '\n') {
            lexer->line = (Line){++at, lexer->line.number + 1};
            at += leading_matches(*(const Chunk *)at == ' ');
        }
        if (LIKELY(*at > ' ' && *at != '/'))
            return at;
        if (*at == ' ' || *at == '\t' || *at == '\r' || (*at == '\0' && at != lexer->text_end))
            at++;
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n\r");
        else if (*at != '\n')
            return at;
    }
}

void lexer_advance(Lexer *lexer) {
    Position at = lexer->previous_end = lexer->end;
    at += *at == ' ';
    if (*at <= ' ' || *at == '/')
        at = skip_blanks(lexer, at);
    lexer->start = at;
    if (is_in(*at, IS_TOKEN))
        finish(lexer, *at, at + 1);
    else if (*at == '%')
        lex_prefixed(lexer, TOKEN_VALUE, at + 1);
    else if (is_in(*at, STARTS_WORD))
        finish(lexer, TOKEN_WORD, skip_word(at + 1));
    else
        lex_other(lexer, at);
}

Lexer lexer_start(Str text, uint32_t first_line) {
    Lexer lexer = {.line = {text.data, first_line}, .text_end = text.data + text.length};
    lexer_resume_at(&lexer, text.data);
    return lexer;
}

uint32_t count_line_breaks(Str text) {
    uint32_t count = 0;
    size_t done = 0;
    // A fixed length and a narrow sum let the compiler vectorize the inner loop.
    for (; text.length - done >= SOURCE_PADDING; done += SOURCE_PADDING) {
        prefetch_stream(text.data + done);
        uint8_t in_stretch = 0;
        for (size_t i = 0; i < SOURCE_PADDING; i++)
            in_stretch += text.data[done + i] == '\n';
        count += in_stretch;
    }
    for (; done < text.length; done++)
        count += text.data[done] == '\n';
    return count;
}

void lexer_skip_to(Lexer *lexer, Position position) {
    Position at = lexer->start;
    while ((at = memchr(at, '\n', (size_t)(position - at))))
        lexer->line = (Line){++at, lexer->line.number + 1};
    lexer_resume_at(lexer, position);
}

static char unescape(Position at) {
    if (escape_length(at) == 3)
        return (char)(hex_digit_value(at[1]) << 4 | hex_digit_value(at[2]));
    if (at[1] == 'n')
        return '\n';
    return (char)(at[1] == 't' ? '\t' : at[1]);
}

Str unquote(Str quoted, StringForm form) {
    Str inside = {quoted.data + 1, quoted.length - 2};
    if (form != STRING_ESCAPED)
        return inside;
    char *bytes = scratch_allocate(inside.length);
    size_t length = 0;
    for (Position at = inside.data; at < inside.data + inside.length;) {
        bool is_escape = *at == '\\';
        bytes[length++] = (char)(is_escape ? unescape(at) : *at);
        at += is_escape ? escape_length(at) : 1;
    }
    return (Str){bytes, length};
}
