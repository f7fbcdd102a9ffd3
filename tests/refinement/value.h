// The scalars of the evaluator. Nothing here comes from Pleat's own arithmetic.
#pragma once

#include "pleat/pleat.h"

// Holds the exact sum of two 64-bit numbers of either signedness.
typedef __int128 Exact;

typedef enum Specials {
    INFINITY_AND_NAN, // in the top exponent, as in IEEE 754
    NAN_IN_ALL_ONES,
    NAN_IN_NEGATIVE_ZERO,
} Specials;

typedef struct Format {
    const char *name;
    int fraction_bits;
    int bias;
    Specials specials;
} Format;

typedef struct Type {
    int width;            // at most 64
    const Format *format; // null for an integer
} Type;

typedef struct Value {
    Type type;
    uint64_t bits;
    bool is_poison;
    bool has_either_sign; // a zero that `nsz` leaves open
    bool may_be_nan;      // instead of this number
} Value;

// The type of a scalar, or of a vector's elements.
Type type_of(PlType *type, int index_width);

// It wraps.
Value integer_value(Type type, Exact number);
Exact as_signed(Value value);
bool fits_signed(Type type, Exact number);
bool fits_unsigned(Type type, Exact number);

// It rounds to the nearest, and a tie to the even.
Value float_value(Type type, double number);
double as_double(Value value);

// Whether a program may give `after` where it gave `before`. One NaN is as good as another.
bool refines(Value after, Value before);

// The inputs to try: every value of a type of at most 8 bits, or the edges of a wider one; and, as
// the last, poison.
int sample_count(Type type);
Value sample(Type type, int index);
