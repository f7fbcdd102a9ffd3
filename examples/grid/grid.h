// Grid, a small language of matrices. parse.c has its grammar, and main.c the way to LLVM IR.
//
// A matrix is a `tensor<2x3xf64>`, or a `tensor<*xf64>` until its shape has been inferred.
#ifndef GRID_H
#define GRID_H

#include <pleat/pleat.h>

extern const PlDialectDef grid_dialect;
extern const PlPassDef grid_symmetry_pass, grid_shapes_pass, grid_lowering_pass;

#define GRID_SHAPE_INFERENCE "grid.shape_inference"

typedef struct ShapeInference {
    // The type of the op's result, given that the shapes of its operands are known.
    PlType *(*result_type)(PlOp *op);
} ShapeInference;

// Reads a program from standard input, and adds its functions to the module.
void grid_parse(PlContext *context, PlOp *module);
// Gives each op on matrices the interface that turns it into loops.
void grid_attach_bufferization(PlContext *context);
// The functions that a lowered program calls, as MLIR text.
extern const char grid_runtime[];

// Types

enum { ROWS, COLUMNS };

PlType *grid_matrix_type(PlContext *context, int64_t rows, int64_t columns);
PlType *grid_unknown_type(PlContext *context);

static inline bool grid_has_shape(PlType *type) {
    return pl_type_shape(type).count == 2;
}

static inline int64_t grid_size(PlValue *matrix, size_t dimension) {
    return pl_type_shape(pl_value_type(matrix)).items[dimension];
}

// Ops

static inline bool grid_op_is(PlOp *op, const char *name) {
    return op && strcmp(pl_op_name(op), name) == 0;
}

// Reports an error at the op, and gives false.
bool grid_error(PlOp *op, const char *message);
// Gives the matrix under another type, or null if either type is not that of a matrix.
PlValue *grid_cast(PlBuilder *builder, PlValue *value, PlType *type, void *user_data);

#endif
