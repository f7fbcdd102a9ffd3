// The body of a grid, compiled: a list of instructions over registers that each hold a row.
#pragma once

#include "evaluate/grid.h"

typedef struct Register {
    PlType *type;
    size_t size; // of an element
    // Whether it depends on what the outputs hold so far.
    bool is_carried;
} Register;

// A register that is loaded from a view, or stored to one.
typedef struct Access {
    uint32_t reg;
    uint8_t *first;
    int64_t *strides; // in bytes, for each loop
} Access;

typedef LIST(Access) Accesses;

typedef struct Instruction {
    PlOp *op;
    const Evaluator *arithmetic;
    Kernel kernel;
    uint32_t *operands;
    uint32_t first_result; // the others follow it
} Instruction;

typedef struct Program {
    LIST(Register) registers;
    Accesses loads, stores;
    LIST(Instruction) instructions;
    uint32_t most_operands, most_results;
} Program;

// In scratch memory. False if an op lacks arithmetic for one element, or a value is not a number.
bool compile_grid(PlRun *run, const Grid *grid, Program *program);
