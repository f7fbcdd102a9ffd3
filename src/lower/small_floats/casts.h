// Casts between the floats of 8 bits or less and a wide format, as integer arithmetic. The wide
// format is f32 or f64, and has each nonzero small number as a normal one. Values may be vectors.
#pragma once

#include "lower/arith_expand.h"

// It is exact.
PlValue *build_widened(PlBuilder *builder, PlValue *small, FloatFormat wide);
// It rounds once, and overflows as a fold does.
PlValue *build_narrowed(PlBuilder *builder, PlValue *wide, FloatFormat small, Rounding rounding);

static inline FloatFormat format_of(const PlValue *value) {
    return type_element_or_self(value->type)->format;
}

// The sign bit, or 0 if the format has none.
static inline int64_t sign_bit_of(FloatFormat format) {
    const FloatLayout *layout = &float_layouts[format];
    return layout->is_exponent_only ? 0 : (int64_t)((uint64_t)1 << (layout->width - 1));
}

PlValue *build_comparison(PlBuilder *builder, PlValue *bits, IntPredicate predicate,
                          int64_t number);
