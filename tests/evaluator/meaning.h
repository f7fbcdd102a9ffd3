// What each op computes, with its poison and its undefined behaviour.
#pragma once

#include "value.h"

enum { MOST_OPERANDS = 3, MOST_RESULTS = 2 };

// The values of MLIR's enums.
enum { NSW = 1, NUW = 2 };
enum { REASSOC = 1, NNAN = 2, NINF = 4, NSZ = 8, ARCP = 16, CONTRACT = 32, AFN = 64 };

typedef struct Flags {
    int64_t overflow;
    int64_t fastmath;
    int64_t predicate;
    bool is_exact;
    bool has_rounding_mode;
} Flags;

typedef struct Meaning Meaning;

// One run of one op.
typedef struct Step {
    const Meaning *meaning;
    const Flags *flags;
    Value in[MOST_OPERANDS];
    Value out[MOST_RESULTS]; // their types are set beforehand
    bool is_undefined;
    bool has_rounded;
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
    // Libraries differ in the last bits of what they give for it.
    bool is_approximate;
};

// Each ends with a row of zeros.
extern const Meaning integer_meanings[], float_meanings[], complex_meanings[];

// Whether a list of names, each between spaces, has this one.
bool is_among(const char *name, const char *names);
// Null for an op that is not elementwise, or that the evaluator does not know.
const Meaning *meaning_of(const char *op_name);
Flags flags_of(PlOp *op);
void take_step(Step *step, int operand_count);
// For a meaning: rounds an exact result to the type, and notes whether that changes it.
Value round_result(Step *step, Type type, double exact);
