#include "value.h"

#include <math.h>

#include "failure.h"

enum { WIDEST_EXHAUSTED = 8 };

static const Format formats[] = {
    {"f4E2M1FN", 1, 1, ONLY_NUMBERS},
    {"f8E8M0FNU", 0, 127, POWERS_OF_TWO},
    {"f8E5M2", 2, 15, INFINITY_AND_NAN},
    {"f8E4M3", 3, 7, INFINITY_AND_NAN},
    {"f8E3M4", 4, 3, INFINITY_AND_NAN},
    {"f8E4M3FN", 3, 7, NAN_IN_ALL_ONES},
    {"f8E5M2FNUZ", 2, 16, NAN_IN_NEGATIVE_ZERO},
    {"f8E4M3FNUZ", 3, 8, NAN_IN_NEGATIVE_ZERO},
    {"f8E4M3B11FNUZ", 3, 11, NAN_IN_NEGATIVE_ZERO},
    {"f16", 10, 15, INFINITY_AND_NAN},
    {"bf16", 7, 127, INFINITY_AND_NAN},
    {"f32", 23, 127, INFINITY_AND_NAN},
    {"f64", 52, 1023, INFINITY_AND_NAN},
};

static bool find_format(const char *name, size_t length, void *type) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (strlen(formats[i].name) == length && memcmp(formats[i].name, name, length) == 0)
            ((Type *)type)->format = &formats[i];
    }
    return true;
}

bool find_type(PlType *type, int index_width, Type *result) {
    *result = (Type){0};
    for (; pl_type_element(type); type = pl_type_element(type))
        result->is_complex = pl_type_kind(type) == PL_TYPE_COMPLEX;
    result->width = pl_type_kind(type) == PL_TYPE_INDEX ? index_width : (int)pl_type_width(type);
    if (pl_type_kind(type) == PL_TYPE_FLOAT)
        pl_type_print(pl_type_context(type), type, find_format, result);
    bool is_integer = pl_type_kind(type) == PL_TYPE_INTEGER || pl_type_kind(type) == PL_TYPE_INDEX;
    return result->format || (is_integer && result->width <= 64 && !result->is_complex);
}

Type type_of(PlType *type, int index_width) {
    Type result;
    if (!find_type(type, index_width, &result))
        fail("the evaluator lacks a type of %d bits", result.width);
    return result;
}

static uint64_t low_bits(int count) {
    return (uint64_t)(((Exact)1 << count) - 1);
}

static uint64_t sign_bit(Type type) {
    return low_bits(type.width) - (low_bits(type.width) >> 1);
}

// Integers

Value integer_value(Type type, Exact number) {
    return (Value){type, (uint64_t)number & low_bits(type.width)};
}

Exact as_signed(Value value) {
    return (Exact)value.bits - 2 * (Exact)(value.bits & sign_bit(value.type));
}

bool fits_signed(Type type, Exact number) {
    return as_signed(integer_value(type, number)) == number;
}

bool fits_unsigned(Type type, Exact number) {
    return integer_value(type, number).bits == number;
}

// Floats. Without the sign, their bits are in the order of their magnitudes.

static uint64_t largest_finite(Type type) {
    uint64_t all_ones = sign_bit(type) - 1;
    if (type.format->specials == INFINITY_AND_NAN)
        return all_ones - low_bits(type.format->fraction_bits) - 1;
    return type.format->specials == NAN_IN_ALL_ONES ? all_ones - 1 : all_ones;
}

double as_double(Value value) {
    const Format *format = value.type.format;
    if (format->specials == POWERS_OF_TWO)
        return value.bits == UINT8_MAX ? NAN : ldexp(1, (int)value.bits - format->bias);
    uint64_t magnitude = value.bits & ~sign_bit(value.type);
    double sign = magnitude == value.bits ? 1 : -1;
    if (format->specials == NAN_IN_NEGATIVE_ZERO && value.bits == sign_bit(value.type))
        return copysign(NAN, sign);
    uint64_t largest = largest_finite(value.type);
    if (magnitude > largest) {
        bool is_infinite = format->specials == INFINITY_AND_NAN && magnitude == largest + 1;
        return copysign(is_infinite ? INFINITY : NAN, sign);
    }
    int exponent = (int)(magnitude >> format->fraction_bits);
    int scale = exponent > 0 ? exponent - 1 : 0;
    uint64_t units = magnitude - ((uint64_t)scale << format->fraction_bits);
    return sign * ldexp((double)units, scale + 1 - format->bias - format->fraction_bits);
}

static uint64_t round_magnitude(const Format *format, double magnitude) {
    int least_exponent = 1 - format->bias;
    int exponent = magnitude < ldexp(1, least_exponent) ? least_exponent : ilogb(magnitude);
    uint64_t units = (uint64_t)nearbyint(ldexp(magnitude, format->fraction_bits - exponent));
    return ((uint64_t)(exponent - least_exponent) << format->fraction_bits) + units;
}

static Value power_of_two(Type type, double number) {
    if (isnan(number))
        return (Value){type, UINT8_MAX};
    Value value = {type, (uint64_t)(isnormal(number) ? ilogb(number) + type.format->bias : 0)};
    value.is_poison = value.bits >= UINT8_MAX || as_double(value) != number;
    return value;
}

Value float_value(Type type, double number) {
    Specials specials = type.format->specials;
    if (specials == POWERS_OF_TWO)
        return power_of_two(type, number);
    uint64_t sign = signbit(number) ? sign_bit(type) : 0;
    uint64_t magnitude = isfinite(number) ? round_magnitude(type.format, fabs(number)) : UINT64_MAX;
    if (magnitude == 0 && specials == NAN_IN_NEGATIVE_ZERO)
        return (Value){type, 0};
    if (magnitude <= largest_finite(type))
        return (Value){type, sign | magnitude};
    if (specials == ONLY_NUMBERS)
        return (Value){type, .is_poison = true};
    if (specials == INFINITY_AND_NAN && !isnan(number))
        return (Value){type, sign | (largest_finite(type) + 1)};
    return (Value){type, specials == NAN_IN_NEGATIVE_ZERO ? sign_bit(type) : low_bits(type.width)};
}

// Complex numbers

Value real_part(Value value) {
    value.type.is_complex = false;
    value.imaginary = 0;
    return value;
}

Value imaginary_part(Value value) {
    value.bits = value.imaginary;
    return real_part(value);
}

Value complex_value(Value real, Value imaginary) {
    real.type.is_complex = true;
    real.imaginary = imaginary.bits;
    return real;
}

bool has_zero_part(Value value) {
    return value.type.format && (as_double(value) == 0 ||
                                 (value.type.is_complex && as_double(imaginary_part(value)) == 0));
}

// Comparing

bool is_loose(Value value) {
    return value.has_either_sign || value.may_be_nan || value.is_approximate || value.is_address;
}

// They may differ in their last three bits, and near the ends of the format in any way.
static bool is_close(Value after, Value before) {
    const Format *format = before.type.format;
    double expected = as_double(before), error = ldexp(fabs(expected), 3 - format->fraction_bits);
    return fabs(as_double(after) - expected) <= fmax(error, ldexp(1, 1 - format->bias)) ||
           fabs(expected) > ldexp(1, format->bias);
}

bool refines(Value after, Value before) {
    if (before.is_poison || after.is_poison || before.is_address)
        return before.is_poison || before.is_address;
    if (!before.type.format || !after.type.format)
        return after.bits == before.bits;
    if (isnan(as_double(before)) || isnan(as_double(after)))
        return isnan(as_double(after)) && (isnan(as_double(before)) || before.may_be_nan);
    if (before.is_approximate)
        return is_close(after, before);
    if (as_double(before) == 0 && (before.has_either_sign || after.has_either_sign))
        return as_double(after) == 0 && before.has_either_sign;
    return after.bits == before.bits;
}

// Samples

// With those that a 32-bit index takes for something else.
static const int64_t integer_edges[] = {
    0,         1,         2,          31,          63,          -1,        -7,
    INT32_MAX, INT32_MIN, UINT32_MAX, 0x100000000, 0x100000005, INT64_MAX, INT64_MIN,
};

static const double float_edges[] = {
    0,   -0.0, 1,   -1,  0.5,   -0.625, 1.0625,  1.1875,   2.5,       -3.5, 15.75,
    240, 464,  480, 0.1, 61440, 0x1p-9, 0x3p-18, INFINITY, -INFINITY, NAN,
};

int sample_count(Type type) {
    if (type.width <= WIDEST_EXHAUSTED)
        return (1 << type.width) + 1;
    return 1 + (int)(type.format ? sizeof float_edges / sizeof *float_edges
                                 : sizeof integer_edges / sizeof *integer_edges);
}

Value sample(Type type, int index) {
    if (index == sample_count(type) - 1)
        return (Value){type, .is_poison = true};
    if (type.width <= WIDEST_EXHAUSTED)
        return (Value){type, (uint64_t)index};
    return type.format ? float_value(type, float_edges[index])
                       : integer_value(type, integer_edges[index]);
}
