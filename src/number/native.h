// The two formats that C has types for. Every bit is kept, also of a NaN.
#pragma once

#include "number/float.h"

static inline float float_as_f32(Float a) {
    uint32_t bits = (uint32_t)a.low;
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static inline double float_as_f64(Float a) {
    double number = 0;
    memcpy(&number, &a.low, sizeof number);
    return number;
}

static inline Float float_of_f32(float number) {
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return (Float){.format = FLOAT_F32, .low = bits};
}

static inline Float float_of_f64(double number) {
    Float a = {.format = FLOAT_F64};
    memcpy(&a.low, &number, sizeof number);
    return a;
}
