// Prints plain text: punctuation, numbers, strings and indentation.
#include "number/decimal.h"
#include "number/hex.h"
#include "text/characters.h"
#include "text/parse/chunk.h"
#include "text/print/state.h"

enum { INDENT_WIDTH = 2 };

static size_t padded_size(Str text) {
    return sizeof(Str) + MAX(text.length, TEXT_PADDING);
}

const Str *padded_text_create(Str text) {
    Str *copy = memory_allocate_zeroed(padded_size(text));
    array_move(copy + 1, text.data, text.length);
    *copy = (Str){(const char *)(copy + 1), text.length};
    return copy;
}

void padded_text_free(const Str *text) {
    memory_free(text, padded_size(*text));
}

void print_text(PlPrinter *printer, const char *text) {
    buffer_add(&printer->out, text);
}

void print_str(PlPrinter *printer, Str text) {
    buffer_add_str(&printer->out, text);
}

void print_char(PlPrinter *printer, char c) {
    buffer_add_char(&printer->out, c);
}

void print_int(PlPrinter *printer, int64_t number) {
    buffer_add_signed(&printer->out, number);
}

void print_unsigned(PlPrinter *printer, uint64_t number) {
    buffer_add_unsigned(&printer->out, number);
}

void print_formatted(PlPrinter *printer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_text(printer, str_format_list(format, arguments));
    va_end(arguments);
}

void print_comma(PlPrinter *printer, uint32_t index) {
    if (index > 0)
        buffer_add(&printer->out, ", ");
}

void print_ints(PlPrinter *printer, Ints ints) {
    for (uint32_t i = 0; i < ints.count; i++) {
        print_comma(printer, i);
        print_int(printer, ints.items[i]);
    }
}

void print_size(PlPrinter *printer, int64_t size) {
    if (size == DYNAMIC)
        print_char(printer, '?');
    else
        print_int(printer, size);
}

void print_float(PlPrinter *printer, Float value) {
    float_print(&printer->out, value);
}

static void print_escape(PlPrinter *printer, char c) {
    char digits[2];
    hex_encode_portable(&c, 1, digits);
    print_char(printer, '\\');
    print_str(printer, c == '\\' ? str("\\") : (Str){digits, sizeof digits});
}

static inline Chunk are_plain(Chunk c) {
    return (c >= ' ') & (c <= '~') & (c != '"') & (c != '\\');
}

static inline Chunk are_word_characters(Chunk c) {
    Chunk lower = c | 0x20;
    return ((lower >= 'a') & (lower <= 'z')) | ((c >= '0') & (c <= '9')) | (c == '_') | (c == '$') |
           (c == '.');
}

// Whether a test holds for each character of a text that has no padding, and at least one chunk.
static ALWAYS_INLINE bool holds_for_all(Str text, Chunk (*test)(Chunk c)) {
    Chunk all = test(*(const Chunk *)(text.data + text.length - sizeof(Chunk)));
    for (size_t done = 0; done + sizeof(Chunk) < text.length; done += sizeof(Chunk))
        all &= test(*(const Chunk *)(text.data + done));
    return leading_matches(all) == sizeof(Chunk);
}

static void print_with_escapes(PlPrinter *printer, Str text) {
    size_t plain_start = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\')
            continue;
        print_str(printer, str_between(text.data + plain_start, text.data + i));
        print_escape(printer, c);
        plain_start = i + 1;
    }
    if (plain_start < text.length)
        print_str(printer, str_drop(text, plain_start));
}

void print_string(PlPrinter *printer, Str text) {
    print_char(printer, '"');
    if (text.length >= sizeof(Chunk) && holds_for_all(text, are_plain))
        print_str(printer, text);
    else
        print_with_escapes(printer, text);
    print_char(printer, '"');
}

static bool is_keyword(Str text) {
    if (text.length == 0 || !is_word_start(text.data[0]))
        return false;
    if (text.length >= sizeof(Chunk))
        return holds_for_all(text, are_word_characters);
    for (size_t i = 1; i < text.length; i++) {
        if (!is_word_character(text.data[i]))
            return false;
    }
    return true;
}

void print_keyword_or_string(PlPrinter *printer, Str text) {
    if (is_keyword(text))
        print_str(printer, text);
    else
        print_string(printer, text);
}

void print_symbol_name(PlPrinter *printer, Str name) {
    print_char(printer, '@');
    print_keyword_or_string(printer, name);
}

// A word, and then nothing or one pair of angle brackets.
static bool can_follow_dot(Str body) {
    if (body.length == 0 || !is_letter(body.data[0]))
        return false;
    size_t length = 1;
    while (length < body.length && is_word_character(body.data[length]) && body.data[length] != '$')
        length++;
    return length == body.length || (body.data[length] == '<' && body.data[body.length - 1] == '>');
}

void print_opaque(PlPrinter *printer, char sigil, Attrs dialect_and_body) {
    Str body = dialect_and_body.items[1]->string;
    bool has_dot = can_follow_dot(body);
    print_char(printer, sigil);
    print_str(printer, dialect_and_body.items[0]->string);
    print_char(printer, has_dot ? '.' : '<');
    print_str(printer, body);
    if (!has_dot)
        print_char(printer, '>');
}

bool print_alias(PlPrinter *printer, const Alias *alias) {
    if (!alias)
        return false;
    print_char(printer, alias->kind == ALIAS_OF_TYPE ? '!' : '#');
    print_padded(printer, *printer->aliases->stems.items[alias->stem].text);
    if (alias->suffix > 0)
        print_int(printer, alias->suffix);
    return true;
}

void print_indentation(PlPrinter *printer) {
    char *start = buffer_reserve(&printer->out, printer->indent + TEXT_PADDING);
    for (uint32_t done = 0; done < printer->indent; done += TEXT_PADDING)
        memset(start + done, ' ', TEXT_PADDING);
    printer->out.next += printer->indent;
}

void print_newline(PlPrinter *printer) {
    print_char(printer, '\n');
    print_indentation(printer);
}

void print_indent(PlPrinter *printer) {
    printer->indent += INDENT_WIDTH;
}

void print_outdent(PlPrinter *printer) {
    assert(printer->indent >= INDENT_WIDTH);
    printer->indent -= INDENT_WIDTH;
}
