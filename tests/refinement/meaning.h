// What each op computes, with its poison and its undefined behaviour.
#pragma once

#include "value.h"

enum { MOST_OPERANDS = 3, MOST_RESULTS = 2 };

// The values of MLIR's enums.
enum { NSW = 1, NUW = 2 };
enum { NNAN = 2, NINF = 4, NSZ = 8, CONTRACT = 32 };

typedef struct Flags {
    int64_t overflow;
    int64_t fastmath;
    int64_t predicate;
    bool is_exact;
} Flags;

typedef struct Meaning Meaning;

// One run of one op.
typedef struct Step {
    const Meaning *meaning;
    const Flags *flags;
    Value in[MOST_OPERANDS];
    Value out[MOST_RESULTS]; // their types are set beforehand
    bool is_undefined;
} Step;

struct Meaning {
    const char *names; // of the ops, each between spaces
    void (*compute)(Step *step);
    // What tells apart the ops that share `compute`.
    int variant;
    bool is_signed;
    double (*unary)(double a);
    double (*binary)(double a, double b);
    // Otherwise a poison operand makes each result poison.
    bool handles_poison;
};

// Each ends with a row of zeros.
extern const Meaning integer_meanings[], float_meanings[];
