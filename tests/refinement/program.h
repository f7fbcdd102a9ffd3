// A block of scalar or elementwise ops, made ready to run many times.
#pragma once

#include "evaluator/meaning.h"

enum { MOST_SLOTS = 32 };

typedef struct Instruction {
    const Meaning *meaning; // null for a constant
    Flags flags;
    PlString bytes; // of a constant; none for poison
    int operand_count;
    int operands[MOST_OPERANDS]; // slots
    int result_count;
    int first_result;
} Instruction;

// The block's arguments take the first slots.
typedef struct Program {
    int argument_count;
    int slot_count;
    Type types[MOST_SLOTS];
    int length;
    Instruction instructions[MOST_SLOTS];
    Instruction end; // its operands are the results
} Program;

typedef struct Outcome {
    bool is_undefined;
    Value results[MOST_OPERANDS];
} Outcome;

void program_compile(Program *program, PlBlock *block, int index_width);
// Runs one lane of the vectors. With `contracts`, a narrowing that allows it does not round.
Outcome program_run(const Program *program, const Value *arguments, int lane, bool contracts);
