// How the built-in dialects are evaluated, where their folds and flows do not say.
#pragma once

#include "dialect/dialect.h"
#include "evaluate/element.h"
#include "evaluate/grid.h"

extern const Attachment affine_evaluations[], arith_evaluations[], complex_evaluations[],
    linalg_evaluations[], llvm_evaluations[], math_evaluations[], memref_evaluations[],
    scf_evaluations[], shaped_evaluations[], tensor_evaluations[], vector_evaluations[],
    vector_memory_evaluations[], vector_reduction_evaluations[];

static inline PlType *result_element_type(PlOp *op) {
    return type_element_or_self(op_type(op));
}

static inline Range operands_from(const PlOp *op, uint32_t first) {
    return (Range){first, op->operand_count - first};
}

// Arithmetic that arith and llvm share (arith.c)

// Between floats, as the op's `roundingmode` says if it has one.
bool convert_float(PlOp *op, const Number *in, Number *out);
// Both have the predicate as their first property.
bool compare_floats(PlOp *op, const Number *in, Number *out);

// The same for math and llvm (math.c)

// What a math op gives that the C library computes.
bool apply_library_function(const PlOpDef *math_op, const Number *in, Number *out);
bool fused_multiply_add(PlOp *op, const Number *in, Number *out);
bool float_to_integer_power(PlOp *op, const Number *in, Number *out);

// Tensors, memrefs and vectors (shaped.c)

// The part of `whole` that the op's offsets, sizes and strides select, without `dropped`.
bool slice_of_op(PlRun *run, const Array *whole, Bools dropped, Array *slice);
// An array that the op may write: a memref that is neither constant nor freed, or a tensor or a
// vector that nobody else sees.
bool writable_operand(PlRun *run, uint32_t operand, Array *array);
// Writes an operand to a position in the leading dimensions of another. That other is the result,
// if the op has one.
bool put_at_position(PlRun *run, uint32_t value, uint32_t target, Ints position);
// The result is a copy of what is at a position in the leading dimensions of the first operand.
bool give_at_position(PlRun *run, Ints position);
// Appends the elements of an array of rank 1, which are sizes or indices.
bool read_integers(PlRun *run, const Array *row, Ints *numbers);
// The result holds the operands, in row-major order.
extern const PlEvaluation array_of_operands;
// The result is the value of a global that never changes.
bool give_global(PlRun *run, PlOp *global, PlAttr *value);

// The value, cast to a tensor type that leaves sizes open (tensor.c).
PlValue *build_cast_to_open_sizes(PlBuilder *builder, PlValue *constant, PlType *type);
// Applies a tensor.parallel_insert_slice to `shared`, which stands for its destination.
bool update_shared_tensor(PlRun *run, PlOp *update, Datum *shared);

// Loops over several dimensions (scf.c)

typedef struct LoopNest {
    Ints lowers, uppers, steps;
} LoopNest;

// The run's results hold what a loop carries. This starts them from its last operands.
void carry_last_operands(PlRun *run);
// The arguments for one trip: its counters, and then `extra` that are unknown.
Datum *counter_data(Ints counters, uint32_t extra);
// Runs `trip` for each point, in the order of nested loops.
bool run_loop_nest(PlRun *run, LoopNest nest, bool (*trip)(PlRun *run, Ints counters));

// Of each op that has PL_STRUCTURED (linalg.c and linalg_part.c)

extern const PlEvaluation structured_evaluation;
bool fold_part_of_structured(PlRun *run, PlBuilder *builder, PlOp *op, void *user_data);
