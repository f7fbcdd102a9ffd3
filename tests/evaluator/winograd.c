// The steps of a Winograd convolution. Each multiplies its tiles by a matrix along two dimensions.
#include "machine.h"

enum { F_2_3, F_4_3, F_2_5, METHOD_COUNT };
enum { FILTER, INPUT, OUTPUT, STEP_COUNT };
enum { LARGEST_TILE = 6 };

static const int64_t outputs_of[] = {2, 4, 2}, taps_of[] = {3, 3, 5};

// clang-format off
static const double matrices[METHOD_COUNT][STEP_COUNT][LARGEST_TILE][LARGEST_TILE] = {
    [F_2_3] = {
        {{-1, 0, 0}, {.5, -.5, .5}, {.5, .5, .5}, {0, 0, 1}},
        {{-1, 0, 1, 0}, {0, -1, 1, 0}, {0, 1, 1, 0}, {0, -1, 0, 1}},
        {{1, 1, 1, 0}, {0, -1, 1, 1}}},
    [F_4_3] = {
        {{1, 0, 0}, {-1. / 3, 1. / 3, -1. / 3}, {-1. / 3, -1. / 3, -1. / 3},
         {1. / 12, -1. / 6, 1. / 3}, {1. / 12, 1. / 6, 1. / 3}, {0, 0, 1}},
        {{.25, 0, -.3125, 0, .0625, 0}, {0, .25, -.25, -.0625, .0625, 0},
         {0, -.25, -.25, .0625, .0625, 0}, {0, .25, -.125, -.25, .125, 0},
         {0, -.25, -.125, .25, .125, 0}, {0, .25, 0, -.3125, 0, .0625}},
        {{4, 8, 8, 4, 4, 0}, {0, -8, 8, -8, 8, 0}, {0, 8, 8, 16, 16, 0}, {0, -8, 8, -32, 32, 16}}},
    [F_2_5] = {
        {{1, 0, 0, 0, 0}, {1. / 6, -1. / 6, 1. / 6, -1. / 6, 1. / 6},
         {-1. / 6, -1. / 6, -1. / 6, -1. / 6, -1. / 6},
         {-4. / 15, 2. / 15, -1. / 15, 1. / 30, -1. / 60},
         {1. / 60, 1. / 30, 1. / 15, 2. / 15, 4. / 15}, {0, 0, 0, 0, 1}},
        {{.125, .1875, -.25, -.1875, .125, 0}, {0, .125, .0625, -.3125, .125, 0},
         {0, -.125, -.3125, -.0625, .125, 0}, {0, .25, -.125, -.25, .125, 0},
         {0, -.125, -.25, .125, .25, 0}, {0, .125, .1875, -.25, -.1875, .125}},
        {{8, 16, 16, 32, 16, 0}, {0, -16, 16, -16, 32, 8}}},
};
// clang-format on

// What one element of the result takes along the height or the width.
typedef struct Line {
    const double *weights;
    int64_t length;
    int64_t outputs; // of a tile
} Line;

static Line line_of(const Run *run, int step, int64_t tile, int64_t index) {
    static const double one = 1;
    if (tile == 1)
        return (Line){&one, 1, 1};
    int64_t method = number_attr(run, "fmr"), outputs = outputs_of[method];
    require(tile == outputs + taps_of[method] - 1, "a tile has the wrong size");
    return (Line){matrices[method][step][step == OUTPUT ? index % outputs : index],
                  step == FILTER ? taps_of[method] : tile, outputs};
}

static Value add_product(Value sum, bool is_first, double weight, Value term) {
    Value product = settled(compute("arith.mulf", term.type, float_value(term.type, weight), term));
    return is_first ? product : settled(compute("arith.addf", term.type, sum, product));
}

// The tile starts at `corner`, and lies in dimension `height` and the next.
static Value transformed(const Data *source, Dims corner, int height, Line down, Line across) {
    Value total = {0};
    for (int64_t j = 0; j < across.length; j++) {
        Value column = {0};
        for (int64_t i = 0; i < down.length; i++) {
            Dims point = corner;
            point.at[height] += i;
            point.at[height + 1] += j;
            column = add_product(column, i == 0, down.weights[i], element_at(source, point));
        }
        total = add_product(total, j == 0, across.weights[j], column);
    }
    return total;
}

static Value element_of(const Run *run, int step, const Data *source, const Data *init,
                        Dims point) {
    const int64_t *at = point.at, *tile = (step == OUTPUT ? source : init)->shape.at;
    Line down = line_of(run, step, tile[0], at[step == OUTPUT ? 1 : 0]);
    Line across = line_of(run, step, tile[1], at[step == OUTPUT ? 2 : 1]);
    if (step == FILTER)
        return transformed(source, (Dims){4, {at[3], 0, 0, at[2]}}, 1, down, across);
    if (step == INPUT)
        return transformed(source,
                           (Dims){4, {at[4], at[2] * down.outputs, at[3] * across.outputs, at[5]}},
                           1, down, across);
    Dims corner = {6, {0, 0, at[1] / down.outputs, at[2] / across.outputs, at[0], at[3]}};
    return settled(compute("arith.addf", init->type, transformed(source, corner, 0, down, across),
                           element_at(init, point)));
}

static void transform(Run *run) {
    int step = is_op(run, "linalg.winograd_filter_transform")  ? FILTER
               : is_op(run, "linalg.winograd_input_transform") ? INPUT
                                                               : OUTPUT;
    const Data *source = take(run), *init = take(run);
    if (!source->type.format || source->type.is_complex)
        stop(UNKNOWN, "the transform is not on floats");
    Data *result = new_array(init->type, init->shape);
    FOR_EACH_POINT(point, init->shape)
    set_element(result, point, element_of(run, step, source, init, point));
    give(run, result);
}

const Semantics winograd_ops[] = {
    {" linalg.winograd_filter_transform linalg.winograd_input_transform"
     " linalg.winograd_output_transform ",
     transform},
    {0},
};
