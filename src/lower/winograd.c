// Each step multiplies a tile by a matrix along the height, and then along the width. The matrices
// are scaled as MLIR's are, so a filter that mlir-opt has transformed can be used.
#include "lower/winograd.h"

#include "dialect/arith/ops.h"
#include "lower/generator.h"

enum { HEIGHT, WIDTH, AXIS_COUNT };
enum { LARGEST_TILE = 6 };

typedef struct Matrix {
    int64_t rows, columns;
    double denominator;
    int numerators[LARGEST_TILE][LARGEST_TILE];
} Matrix;

typedef struct Method {
    Matrix filter, input, output;
} Method;

// In the order of linalg.winograd_fmr.
// clang-format off
static const Method methods[] = {
    {{4, 3, 2, {{-2, 0, 0}, {1, -1, 1}, {1, 1, 1}, {0, 0, 2}}},
     {4, 4, 1, {{-1, 0, 1, 0}, {0, -1, 1, 0}, {0, 1, 1, 0}, {0, -1, 0, 1}}},
     {2, 4, 1, {{1, 1, 1, 0}, {0, -1, 1, 1}}}},

    {{6, 3, 12, {{12, 0, 0}, {-4, 4, -4}, {-4, -4, -4}, {1, -2, 4}, {1, 2, 4}, {0, 0, 12}}},
     {6, 6, 16, {{4, 0, -5, 0, 1, 0},  {0, 4, -4, -1, 1, 0}, {0, -4, -4, 1, 1, 0},
                 {0, 4, -2, -4, 2, 0}, {0, -4, -2, 4, 2, 0}, {0, 4, 0, -5, 0, 1}}},
     {4, 6, 1, {{4, 8, 8, 4, 4, 0},   {0, -8, 8, -8, 8, 0},
                {0, 8, 8, 16, 16, 0}, {0, -8, 8, -32, 32, 16}}}},

    {{6, 5, 60, {{60, 0, 0, 0, 0},    {10, -10, 10, -10, 10}, {-10, -10, -10, -10, -10},
                 {-16, 8, -4, 2, -1}, {1, 2, 4, 8, 16},       {0, 0, 0, 0, 60}}},
     {6, 6, 16, {{2, 3, -4, -3, 2, 0}, {0, 2, 1, -5, 2, 0},  {0, -2, -5, -1, 2, 0},
                 {0, 4, -2, -4, 2, 0}, {0, -2, -4, 2, 4, 0}, {0, 2, 3, -4, -3, 2}}},
     {2, 6, 1, {{8, 16, 16, 32, 16, 0}, {0, -16, 16, -16, 32, 8}}}},
};
// clang-format on

// For an axis along which nothing is transformed.
static const Method untransformed = {{1, 1, 1, {{1}}}, {1, 1, 1, {{1}}}, {1, 1, 1, {{1}}}};

// `tiled` is the operand whose first dimensions are those of a tile.
static bool choose_methods(PlOp *op, PlValue *tiled, const Method *chosen[AXIS_COUNT]) {
    const Method *method = &methods[attr_enum_value(op_attr(op, "fmr"))];
    for (uint32_t axis = 0; axis < AXIS_COUNT; axis++) {
        int64_t size = tiled->type->shape.items[axis];
        if (size == DYNAMIC)
            return false;
        chosen[axis] = size == 1 ? &untransformed : method;
    }
    return tiled->type->element->kind == TYPE_FLOAT;
}

// One element of a result

// Along one dimension of the source, the elements of a tile are weighted by a row of the matrix.
typedef struct Axis {
    const Matrix *matrix;
    PlValue *row;
    uint32_t dim;
} Axis;

static Values build_weights(PlBuilder *builder, Axis axis, PlType *element) {
    const Matrix *matrix = axis.matrix;
    Attrs entries = {0};
    for (int64_t i = 0; i < matrix->rows; i++) {
        for (int64_t j = 0; j < matrix->columns; j++) {
            double entry = matrix->numerators[i][j] / matrix->denominator;
            list_push(&entries, attr_float(float_from_double(element->format, entry)));
        }
    }
    PlType *type = type_tensor(INTS(matrix->rows, matrix->columns), element, NULL);
    PlValue *table = build_constant(builder, dense_from_elements(type, entries));
    Values weights = {0};
    for (int64_t j = 0; j < matrix->columns; j++) {
        PlValue *column = build_index_constant(builder, j);
        list_push(&weights, tensor_build_extract(builder, table, VALUES(axis.row, column)));
    }
    return weights;
}

static PlValue *build_weighted_sum(PlBuilder *builder, Values weights, Values terms) {
    PlValue *sum = NULL;
    for (uint32_t i = 0; i < terms.count; i++) {
        PlValue *product =
            BUILD_VALUE(builder, arith_mulf, .operands = VALUES(weights.items[i], terms.items[i]));
        sum = sum ? BUILD_VALUE(builder, arith_addf, .operands = VALUES(sum, product)) : product;
    }
    return sum;
}

static PlValue *build_with_number(PlBuilder *builder, const PlOpDef *def, PlValue *index,
                                  int64_t number) {
    return build_index_op(builder, def, index, build_index_constant(builder, number));
}

static Values build_moved(PlBuilder *builder, Values place, uint32_t dim, int64_t distance) {
    Values moved = list_copy(place);
    list_set(&moved, dim, build_with_number(builder, &arith_addi, place.items[dim], distance));
    return moved;
}

// `corner` is the first element of the tile.
static PlValue *build_transformed(PlBuilder *builder, PlValue *source, Values corner,
                                  const Axis axes[AXIS_COUNT]) {
    Values down = build_weights(builder, axes[HEIGHT], source->type->element);
    Values across = build_weights(builder, axes[WIDTH], source->type->element);
    Values columns = {0};
    for (uint32_t j = 0; j < across.count; j++) {
        Values top = build_moved(builder, corner, axes[WIDTH].dim, j), elements = {0};
        for (uint32_t i = 0; i < down.count; i++) {
            Values place = build_moved(builder, top, axes[HEIGHT].dim, i);
            list_push(&elements, tensor_build_extract(builder, source, place));
        }
        list_push(&columns, build_weighted_sum(builder, down, elements));
    }
    return build_weighted_sum(builder, across, columns);
}

// The steps

// The dimensions of an image or a filter, and those of its tiles after the two within a tile.
enum { IMAGE_BATCH, IMAGE_AXES, IMAGE_CHANNEL = IMAGE_AXES + AXIS_COUNT };
enum { TILED_NUMBERS = AXIS_COUNT, TILED_BATCH = TILED_NUMBERS + AXIS_COUNT, TILED_CHANNEL };

// [f, h, w, c] becomes [tile, tile, c, f].
SHARED_PATTERN_WITH(decompose_winograd_filter, .root = "linalg.winograd_filter_transform") {
    const Method *chosen[AXIS_COUNT];
    if (!choose_methods(op, last_init(op), chosen))
        return false;
    Generator generator = begin_generator(builder, last_init(op));
    Values at = generator.indices;
    Axis axes[AXIS_COUNT];
    for (uint32_t i = 0; i < AXIS_COUNT; i++)
        axes[i] = (Axis){&chosen[i]->filter, at.items[i], IMAGE_AXES + i};
    PlValue *zero = build_index_constant(&generator.inside, 0);
    Values corner = VALUES(list_last(at), zero, zero, at.items[AXIS_COUNT]);
    return end_generator(&generator,
                         build_transformed(&generator.inside, first_input(op), corner, axes), op);
}

// Tiles overlap: each starts as far after the last as it gives outputs.
SHARED_PATTERN_WITH(decompose_winograd_input, .root = "linalg.winograd_input_transform") {
    const Method *chosen[AXIS_COUNT];
    if (!choose_methods(op, last_init(op), chosen))
        return false;
    Generator generator = begin_generator(builder, last_init(op));
    Values at = generator.indices;
    Values corner = VALUES(at.items[TILED_BATCH], NULL, NULL, at.items[TILED_CHANNEL]);
    Axis axes[AXIS_COUNT];
    for (uint32_t i = 0; i < AXIS_COUNT; i++) {
        axes[i] = (Axis){&chosen[i]->input, at.items[i], IMAGE_AXES + i};
        list_set(&corner, IMAGE_AXES + i,
                 build_with_number(&generator.inside, &arith_muli, at.items[TILED_NUMBERS + i],
                                   chosen[i]->output.rows));
    }
    return end_generator(&generator,
                         build_transformed(&generator.inside, first_input(op), corner, axes), op);
}

// As a convolution does, it adds to its output.
SHARED_PATTERN_WITH(decompose_winograd_output, .root = "linalg.winograd_output_transform") {
    const Method *chosen[AXIS_COUNT];
    if (!choose_methods(op, first_input(op), chosen))
        return false;
    Generator generator = begin_generator(builder, last_init(op));
    PlBuilder *inside = &generator.inside;
    Values at = generator.indices;
    PlValue *zero = build_index_constant(inside, 0);
    Values corner = VALUES(zero, zero, NULL, NULL, at.items[IMAGE_BATCH], at.items[IMAGE_CHANNEL]);
    Axis axes[AXIS_COUNT];
    for (uint32_t i = 0; i < AXIS_COUNT; i++) {
        const Matrix *matrix = &chosen[i]->output;
        PlValue *index = at.items[IMAGE_AXES + i];
        axes[i] = (Axis){matrix, build_with_number(inside, &arith_remui, index, matrix->rows), i};
        list_set(&corner, TILED_NUMBERS + i,
                 build_with_number(inside, &arith_divui, index, matrix->rows));
    }
    PlValue *change = build_transformed(inside, first_input(op), corner, axes);
    Values terms = VALUES(change, block_argument(inside->block, 0));
    return end_generator(&generator, BUILD_VALUE(inside, arith_addf, .operands = terms), op);
}
