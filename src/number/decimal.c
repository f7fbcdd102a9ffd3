// Floats from and to decimal text.
#include "number/decimal.h"

#include <math.h>

#include "number/natural.h"
#include "number/unpacked.h"

// 10^59 is a little less than 2^196.
enum { RATIO_DIGITS = 59, RATIO_BITS = 196 };

// Rounds digits * 10^exponent, which is not zero, to the nearest value of a format. The digits are
// used up.
static Float round_decimal(Natural *digits, int32_t exponent, FloatFormat format) {
    enum { GUARD_BITS = 6 }; // two for float_pack, and the rest for the estimate's error
    int32_t length = (int32_t)natural_bit_length(digits) + exponent * RATIO_BITS / RATIO_DIGITS;
    int32_t unit = length - (int32_t)float_format_precision(format) - GUARD_BITS;
    bool is_exact = natural_scale(digits, exponent - unit, exponent);
    Unpacked number = {KIND_NUMBER, false, unit, natural_get(digits) | !is_exact};
    Float result;
    float_pack(number, format, ROUND_NEAREST_EVEN, &result);
    return result;
}

// Reading.

enum {
    DECIDING_DIGITS = 770,    // no point halfway between two doubles has more
    DOUBLE_RANGE = 330,       // a double is between 10^-330 and 10^330
    WORD_DIGITS = 19,         // as many as always fit a word
    EXACT_DOUBLE_DIGITS = 15, // as many as always fit a double
};

static const double exact_powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                             1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                             1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// A literal's value is digits * 10^exponent.
typedef struct Literal {
    Natural digits;
    uint32_t count;
    int64_t exponent;
} Literal;

// Reads what comes before the exponent, and returns the rest.
static Str read_digits(Str text, Literal *literal) {
    uint64_t pending = 0;
    uint64_t pending_scale = 1;
    bool is_fraction = false;
    bool has_more = false;
    size_t i = 0;
    for (; i < text.length && text.data[i] != 'e' && text.data[i] != 'E'; i++) {
        if (text.data[i] == '.') {
            is_fraction = true;
            continue;
        }
        uint64_t digit = (uint64_t)(text.data[i] - '0');
        literal->exponent -= is_fraction;
        if (literal->count == DECIDING_DIGITS) {
            literal->exponent++;
            has_more |= digit != 0;
        } else if (literal->count > 0 || digit != 0) {
            pending = pending * 10 + digit;
            pending_scale *= 10;
            if (++literal->count % WORD_DIGITS == 0) {
                natural_multiply_add(&literal->digits, pending_scale, pending);
                pending = 0;
                pending_scale = 1;
            }
        }
    }
    natural_multiply_add(&literal->digits, pending_scale, pending);
    // The last digit kept is past those that decide, so it can stand for the others.
    if (has_more)
        literal->digits.words[0] |= 1;
    return str_drop(text, i);
}

// An exponent larger than any text is long stops growing.
static int64_t read_exponent(Str text) {
    int64_t exponent = 0;
    for (size_t i = 1; i < text.length; i++) {
        if (text.data[i] >= '0' && exponent < INT64_MAX / 100)
            exponent = exponent * 10 + (text.data[i] - '0');
    }
    return text.length > 1 && text.data[1] == '-' ? -exponent : exponent;
}

double decimal_to_double(Str text) {
    Literal literal;
    natural_set(&literal.digits, 0);
    literal.count = 0;
    literal.exponent = 0;
    int64_t exponent = read_exponent(read_digits(text, &literal));
    exponent += literal.exponent;
    if (literal.count == 0 || exponent + literal.count < -DOUBLE_RANGE)
        return 0;
    if (exponent + literal.count > DOUBLE_RANGE)
        return HUGE_VAL;
    size_t power = (size_t)(exponent < 0 ? -exponent : exponent);
    if (literal.count <= EXACT_DOUBLE_DIGITS && power < COUNT_OF(exact_powers_of_ten)) {
        // Both operands are exact, so the processor rounds once.
        double digits = (double)(int64_t)literal.digits.words[0];
        return exponent < 0 ? digits / exact_powers_of_ten[power]
                            : digits * exact_powers_of_ten[power];
    }
    return float_as_f64(round_decimal(&literal.digits, (int32_t)exponent, FLOAT_F64));
}

bool float_parse(Str literal, bool is_negative, FloatFormat format, Float *result) {
    double magnitude = decimal_to_double(literal);
    double number = is_negative ? -magnitude : magnitude;
    if (format == FLOAT_F32 || format == FLOAT_F64) {
        *result = format == FLOAT_F32 ? float_of_f32((float)number) : float_of_f64(number);
        return true;
    }
    return float_convert(float_of_f64(number), format, ROUND_NEAREST_EVEN, result) !=
           FLOAT_NO_VALUE;
}

// Printing.

enum {
    SHORT_DIGITS = 6,
    MOST_PADDING_ZEROS = 3,
    MOST_DIGITS = 39, // of a DoubleWord
    MOST_CHARACTERS = 64,
};

// A magnitude of digits * 10^exponent, where the digits are zero or do not end in zero.
typedef struct Decimal {
    char digits[MOST_DIGITS];
    int32_t count;
    int32_t exponent;
    bool is_exact; // no digit of the number has been dropped
} Decimal;

// The leading digits of a number, at least `precision` of them if it has so many.
//
// MLIR cuts the exact decimal expansion short by an estimate from its length in bits, and rounds
// only what is left. Where the estimate leaves no spare digit the number is truncated, which is why
// 0.7 has no short form. The same text needs the same estimate.
static Decimal leading_digits(Unpacked number, int32_t precision) {
    uint32_t zeros = trailing_zeros(number.significand);
    DoubleWord odd = number.significand >> zeros;
    int32_t twos = number.exponent + (int32_t)zeros;
    int32_t decimals = MAX(-twos, 0);
    Natural scaled;
    natural_set(&scaled, odd);
    natural_scale(&scaled, 0, decimals);
    int32_t length = (int32_t)natural_bit_length(&scaled) + MAX(twos, 0);
    int32_t needed = (precision * RATIO_BITS + RATIO_DIGITS - 1) / RATIO_DIGITS;
    Decimal decimal = {.exponent = MAX(length - needed, 0) * RATIO_DIGITS / RATIO_BITS - decimals};

    natural_set(&scaled, odd);
    decimal.is_exact = natural_scale(&scaled, twos - decimal.exponent, -decimal.exponent);
    DoubleWord rest = natural_get(&scaled);
    char *end = decimal.digits + MOST_DIGITS;
    char *first = end;
    for (; high_word(rest) != 0; rest /= 10)
        *--first = (char)('0' + rest % 10);
    for (uint64_t word = (uint64_t)rest; word != 0; word /= 10)
        *--first = (char)('0' + word % 10);
    decimal.count = (int32_t)(end - first);
    memmove(decimal.digits, first, (size_t)decimal.count);
    return decimal;
}

// Rounds half up to at most `precision` digits.
static Decimal to_decimal(Unpacked number, int32_t precision) {
    if (number.kind == KIND_ZERO)
        return (Decimal){"0", 1, 0, true};
    Decimal decimal = leading_digits(number, precision);
    decimal.is_exact &= decimal.count <= precision;
    bool rounds_up = decimal.count > precision && decimal.digits[precision] >= '5';
    int32_t kept = MIN(decimal.count, precision);
    while (kept > 0 && decimal.digits[kept - 1] == (rounds_up ? '9' : '0'))
        kept--;
    decimal.exponent += decimal.count - kept;
    decimal.count = kept;
    if (kept == 0)
        return (Decimal){"1", 1, decimal.exponent};
    if (rounds_up)
        decimal.digits[kept - 1]++;
    return decimal;
}

static bool reads_back(const Decimal *decimal, Float a) {
    if (decimal->is_exact)
        return true;
    uint64_t word = 0;
    for (int32_t i = 0; i < decimal->count; i++)
        word = word * 10 + (uint64_t)(decimal->digits[i] - '0');
    Natural digits;
    natural_set(&digits, word);
    return float_identical(round_decimal(&digits, decimal->exponent, a.format), float_abs(a));
}

// Writes the digits for the places from 10^(high - 1) down to 10^low.
static char *write_places(char *text, const Decimal *decimal, int32_t high, int32_t low) {
    int32_t top = decimal->exponent + decimal->count;
    for (int32_t i = top - high; i < top - low; i++)
        *text++ = (char)(i >= 0 && i < decimal->count ? decimal->digits[i] : '0');
    return text;
}

// Prints with the point after the place of 10^point, and with `decimals` digits after it.
static void print_digits(Buffer *out, bool is_negative, const Decimal *decimal, int32_t point,
                         int32_t decimals) {
    char *text = buffer_reserve(out, MOST_CHARACTERS);
    if (is_negative)
        *text++ = '-';
    text = write_places(text, decimal, MAX(decimal->exponent + decimal->count, point + 1), point);
    *text++ = '.';
    out->next = write_places(text, decimal, point, point - decimals);
}

static void print_exponent(Buffer *out, char letter, int32_t exponent, bool has_two_digits) {
    uint32_t magnitude = (uint32_t)(exponent < 0 ? -exponent : exponent);
    buffer_add_char(out, letter);
    buffer_add_char(out, exponent < 0 ? '-' : '+');
    if (has_two_digits && magnitude < 10)
        buffer_add_char(out, '0');
    buffer_add_unsigned(out, magnitude);
}

static bool print_short(Buffer *out, Float a, Unpacked number) {
    Decimal decimal = to_decimal(number, SHORT_DIGITS);
    if (!reads_back(&decimal, a))
        return false;
    int32_t leading_place = decimal.exponent + decimal.count - 1;
    print_digits(out, number.is_negative, &decimal, leading_place, SHORT_DIGITS);
    print_exponent(out, 'e', leading_place, true);
    return true;
}

// Fails for a whole number that is too short for an exponent: it would have no point.
static bool print_long(Buffer *out, Float a, Unpacked number) {
    int32_t precision = 2 + (int32_t)float_format_precision(a.format) * RATIO_DIGITS / RATIO_BITS;
    Decimal decimal = to_decimal(number, precision);
    int32_t leading_place = decimal.exponent + decimal.count - 1;
    if (decimal.exponent > MOST_PADDING_ZEROS || leading_place >= precision ||
        leading_place < -MOST_PADDING_ZEROS) {
        print_digits(out, number.is_negative, &decimal, leading_place, MAX(decimal.count - 1, 1));
        print_exponent(out, 'E', leading_place, false);
        return true;
    }
    if (decimal.exponent >= 0)
        return false;
    print_digits(out, number.is_negative, &decimal, 0, -decimal.exponent);
    return true;
}

// A decimal literal is read as a double, so it cannot spell what no double is.
static bool has_decimal_literal(Float a, Unpacked value) {
    if (value.kind == KIND_INFINITY || value.kind == KIND_NAN)
        return false;
    return float_format_width(a.format) <= float_format_width(FLOAT_F64) ||
           float_pack(value, FLOAT_F64, ROUND_NEAREST_EVEN, &a) == FLOAT_EXACT;
}

bool float_print(Buffer *out, Float a) {
    Unpacked value = float_unpack(a);
    if (has_decimal_literal(a, value) && (print_short(out, a, value) || print_long(out, a, value)))
        return false;
    uint64_t words[] = {a.low, a.high};
    buffer_add(out, "0x");
    int_print_hex(out, (Int){.width = DOUBLE_WORD_BITS, .words = words});
    return true;
}
