// Reads numbers and strings.
#include "number/decimal.h"
#include "number/hex.h"
#include "text/parse/state.h"

enum { DIGITS_THAT_ALWAYS_FIT = 18 };

static bool is_hex(Str digits) {
    return digits.length > 2 && digits.data[1] == 'x';
}

// False if it needs more than `width` bits.
static bool read_magnitude(Str digits, uint32_t width, Int *magnitude) {
    if (is_hex(digits))
        return int_parse(str_drop(digits, 2), 16, width, magnitude);
    if (digits.length > DIGITS_THAT_ALWAYS_FIT)
        return int_parse(digits, 10, width, magnitude);
    uint64_t word = 0;
    for (size_t i = 0; i < digits.length; i++)
        word = word * 10 + (uint64_t)(digits.data[i] - '0');
    *magnitude = int_from_unsigned(width, word);
    return word <= low_bits_mask(width);
}

bool parse_at_integer(const PlParser *parser) {
    return at(parser, TOKEN_INTEGER) || at(parser, '-');
}

bool parse_number(PlParser *parser, Number *number) {
    number->is_negative = take(parser, '-');
    number->digits = token_text(parser);
    number->is_float = at(parser, TOKEN_FLOAT);
    return take(parser, TOKEN_INTEGER) || take(parser, TOKEN_FLOAT) ||
           parse_expected(parser, "a number");
}

static COLD bool does_not_fit(PlParser *parser, Number number, const char *what) {
    return parse_error(parser, number.digits.data, "%s%s is out of range for %s",
                       number.is_negative ? "-" : "", excerpt(number.digits), what);
}

// A signless integer may be written as a signed or as an unsigned number.
bool number_to_int(PlParser *parser, Number number, PlType *type, Int *value) {
    if (number.is_float)
        return parse_error(parser, number.digits.data, "expected an integer for %s, but found %s",
                           type_text(type), excerpt(number.digits));
    bool fits = read_magnitude(number.digits, type->width, value);
    if (fits && number.is_negative) {
        *value = int_neg(*value);
        fits = type->signedness != UNSIGNED && int_is_negative(*value);
    } else if (fits && (type->signedness == SIGNED || type->kind == TYPE_INDEX)) {
        fits = !int_is_negative(*value);
    }
    return fits || does_not_fit(parser, number, type_text(type));
}

bool number_to_float(PlParser *parser, Number number, FloatFormat format, Float *value) {
    if (number.is_float)
        return float_parse(number.digits, number.is_negative, format, value) ||
               does_not_fit(parser, number, float_format_name(format));
    if (!is_hex(number.digits))
        return parse_error(parser, number.digits.data, "a float needs a point: write '%s.0'",
                           excerpt(number.digits));
    if (number.is_negative)
        return parse_error(parser, number.digits.data,
                           "a float in hex is its encoding, and takes no minus sign");
    Int bits;
    if (!read_magnitude(number.digits, float_format_width(format), &bits))
        return does_not_fit(parser, number, float_format_name(format));
    *value = float_from_bits(format, bits);
    return true;
}

// Only tests.
static bool take_bool(PlParser *parser, bool *truth) {
    *truth = parse_optional_keyword(parser, "true");
    return *truth || parse_optional_keyword(parser, "false");
}

bool parse_bits(PlParser *parser, PlType *type, Int *bits) {
    Position position = here(parser);
    bool truth;
    if (take_bool(parser, &truth)) {
        *bits = int_from_bool(truth);
        return (type->kind == TYPE_INTEGER && type->width == 1) ||
               parse_error(parser, position, "'true' and 'false' are values of i1, not of %s",
                           type_text(type));
    }
    Number number;
    if (!parse_number(parser, &number))
        return false;
    if (type->kind != TYPE_FLOAT)
        return number_to_int(parser, number, type, bits);
    Float real;
    if (!number_to_float(parser, number, type->format, &real))
        return false;
    *bits = float_to_bits(real);
    return true;
}

bool parse_integer(PlParser *parser, int64_t *value) {
    bool truth;
    if (take_bool(parser, &truth)) {
        *value = truth;
        return true;
    }
    if (!parse_at_integer(parser))
        return parse_unexpected(parser, "an integer");
    Number number = {.is_negative = take(parser, '-')};
    number.digits = token_text(parser);
    if (!expect(parser, TOKEN_INTEGER))
        return false;
    Int magnitude;
    if (!read_magnitude(number.digits, WORD_BITS, &magnitude) ||
        magnitude.word > (uint64_t)INT64_MAX + number.is_negative)
        return does_not_fit(parser, number, "a signed integer of 64 bits");
    *value = (int64_t)(number.is_negative ? 0 - magnitude.word : magnitude.word);
    return true;
}

static bool parse_integer_item(PlParser *parser, void *data) {
    int64_t value;
    if (!parse_integer(parser, &value))
        return false;
    list_push((Ints *)data, value);
    return true;
}

bool parse_integer_list(PlParser *parser, Delimiter delimiter, Ints *values) {
    return parse_list(parser, delimiter, parse_integer_item, values);
}

bool parse_unsigned(PlParser *parser, const char *what, uint64_t limit, uint64_t *value) {
    Number number = {.digits = token_text(parser)};
    if (!at(parser, TOKEN_INTEGER))
        return parse_expected(parser, what);
    Int magnitude;
    if (!read_magnitude(number.digits, WORD_BITS, &magnitude) || magnitude.word > limit)
        return does_not_fit(parser, number, what);
    *value = magnitude.word;
    advance(parser);
    return true;
}

bool parse_size(PlParser *parser, int64_t *size) {
    if (take(parser, '?')) {
        *size = DYNAMIC;
        return true;
    }
    bool is_negative = take(parser, '-');
    uint64_t magnitude = 0;
    if (!parse_unsigned(parser, "an integer of 64 bits or '?'", INT64_MAX, &magnitude))
        return false;
    *size = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

// Strings

bool parse_string(PlParser *parser, Str *text) {
    if (!at(parser, TOKEN_STRING))
        return parse_unexpected(parser, "a string");
    *text = unquote(token_text(parser), parser->lexer.string_form);
    advance(parser);
    return true;
}

static COLD bool report_bad_hex(PlParser *parser) {
    Position digit = here(parser) + 1;
    if (digit[0] != '0' || digit[1] != 'x')
        return parse_unexpected(parser, "a string of hex digits that starts with \"0x\"");
    for (digit += 2; hex_digit_value(*digit) != NOT_A_HEX_DIGIT;)
        digit++;
    return parse_error(parser, digit, "expected a hex digit");
}

bool parse_hex_string(PlParser *parser, Str *digits) {
    if (!at(parser, TOKEN_STRING))
        return parse_unexpected(parser, "a string of hex digits");
    if (parser->lexer.string_form != STRING_HEX)
        return report_bad_hex(parser);
    *digits = str_drop(unquote(token_text(parser), STRING_HEX), 2);
    if (digits->length % 2 != 0)
        return parse_error(parser, here(parser), "a byte takes two hex digits, but there are %zu",
                           digits->length);
    advance(parser);
    return true;
}

PlAttr *parse_symbol_name(PlParser *parser) {
    if (!at(parser, TOKEN_SYMBOL)) {
        parse_unexpected(parser, "a symbol ('@name')");
        return NULL;
    }
    Str name = str_drop(token_text(parser), 1);
    if (*name.data == '"')
        name = unquote(name, parser->lexer.string_form);
    advance(parser);
    return attr_string(name);
}
