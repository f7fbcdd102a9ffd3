// Floats as MLIR text.
#pragma once

#include "number/float.h"

// Reads a valid float literal without its sign: digits, a point, maybe more digits, maybe an
// exponent. The result is the nearest double, or infinity.
double decimal_to_double(Str text);

// Reads such a literal as MLIR does: rounded to a double first, then to the format. Returns false
// if the format has no value for it, as f8E8M0FNU has no negative one.
bool float_parse(Str literal, bool is_negative, FloatFormat format, Float *result);

// Prints with six decimals and an exponent if that reads back as the same value, or else with all
// the digits that the format needs, or else as the encoding in hex. Returns whether it was hex.
bool float_print(Buffer *out, Float a);
