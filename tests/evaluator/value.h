// The scalars of the evaluator. Nothing here comes from Pleat's own arithmetic.
#pragma once

#include "pleat/pleat.h"

// Holds the exact sum of two 64-bit numbers of either signedness.
typedef __int128 Exact;

typedef enum Specials {
    INFINITY_AND_NAN, // in the top exponent, as in IEEE 754
    NAN_IN_ALL_ONES,
    NAN_IN_NEGATIVE_ZERO,
    ONLY_NUMBERS,
    POWERS_OF_TWO, // with no sign and no zero, and NaN in all ones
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
    bool is_complex;      // of two such numbers
} Type;

typedef struct Value {
    Type type;
    uint64_t bits;
    uint64_t imaginary;
    bool is_poison;
    // What a program may give in the place of these bits:
    bool has_either_sign; // the other zero
    bool may_be_nan;
    bool is_approximate; // a number close by
    bool is_address;     // any other number
} Value;

// The type of a scalar, or of the scalars in a shaped type. False if the evaluator has no such
// type.
bool find_type(PlType *type, int index_width, Type *result);
// For a type that it must have.
Type type_of(PlType *type, int index_width);

// It wraps.
Value integer_value(Type type, Exact number);
Exact as_signed(Value value);
bool fits_signed(Type type, Exact number);
bool fits_unsigned(Type type, Exact number);

// It rounds to the nearest, and a tie to the even. Where that means nothing, it gives poison.
Value float_value(Type type, double number);
double as_double(Value value);

Value real_part(Value value);
Value imaginary_part(Value value);
Value complex_value(Value real, Value imaginary);

bool has_zero_part(Value value);

// Whether a program may give another value in its place, and not just for poison.
bool is_loose(Value value);

// Whether a program may give `after` where it gave `before`. One NaN is as good as another.
bool refines(Value after, Value before);

// The inputs to try: every value of a type of at most 8 bits, or the edges of a wider one; and, as
// the last, poison.
int sample_count(Type type);
Value sample(Type type, int index);
