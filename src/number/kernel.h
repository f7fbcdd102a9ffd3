// Vectorized forms of the common operations, for arrays of numbers.
#pragma once

#include "number/float.h"

typedef enum KernelOperation {
    KERNEL_NONE,
    KERNEL_ADD,
    KERNEL_SUB,
    KERNEL_MUL,
    KERNEL_DIV,
    KERNEL_AND,
    KERNEL_OR,
    KERNEL_XOR,
    KERNEL_NEGATE,
    KERNEL_ABSOLUTE,
    KERNEL_MINIMUM,
    KERNEL_MAXIMUM,
} KernelOperation;

typedef struct Kernel {
    KernelOperation operation;
    bool is_float;
    uint32_t element_size;
} Kernel;

// The kernel that gives what a function gives for such elements. Its operation is KERNEL_NONE if
// there is none. A float kernel rounds to nearest.
Kernel kernel_for_ints(Int (*function)(Int a, Int b), uint32_t width);
Kernel kernel_for_floats(bool (*function)(Float a, Float b, Rounding rounding, Float *result),
                         FloatFormat format);

// Give one of the two functions. A unary kernel ignores its second operand.
Kernel kernel_for_exact_floats(Float (*unary)(Float a), Float (*binary)(Float a, Float b),
                               FloatFormat format);

typedef struct KernelOperand {
    const uint8_t *bytes;
    bool is_splat; // one element stands for all
} KernelOperand;

// Computes the leading elements of `count`, and returns how many. It stops near the end, and before
// a NaN, whose bits the processor would choose.
size_t kernel_run(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out, size_t count);
// The same with only the instructions that every processor of its kind has.
size_t kernel_run_portable(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out,
                           size_t count);
