// The ops that stand for more than one loop nest: softmax, and the steps of a Winograd convolution.
#include "dialect/linalg/structured.h"

#define DESTINATION_STYLE_OP                               \
    .patterns = PATTERNS(&absorb_tensor_casts_and_retype), \
    .interfaces = INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &linalg_writes_into_inits))

// That the output can have this shape, and has the input's elements.
static bool verify_output(PlOp *op, Ints shape) {
    PlType *input = first_input(op)->type;
    PlType *output = last_init(op)->type;
    if (input->element != output->element || !shapes_are_compatible(shape, output->shape))
        return op_error(op, "turns %s into the shape %s with the same elements, not into %s",
                        type_text(input), ints_text(shape), type_text(output));
    return verify_results_match_inits(op);
}

// softmax

enum { SOFTMAX_DIMENSION };

static bool verify_softmax(PlOp *op) {
    Ints shape = first_input(op)->type->shape;
    return verify_output(op, shape) &&
           verify_dims(op, "dimension", INTS(attr_int64(op_property(op, SOFTMAX_DIMENSION))),
                       shape.count);
}

static void softmax_effects(PlEffects *effects, PlOp *op) {
    if (type_is_memref(first_input(op)->type))
        effects_add(effects, PL_EFFECT_READ, first_input(op));
    if (type_is_memref(last_init(op)->type)) {
        effects_add(effects, PL_EFFECT_READ, last_init(op));
        effects_add(effects, PL_EFFECT_WRITE, last_init(op));
    }
}

const PlOpDef linalg_softmax = {
    .name = "linalg.softmax",
    .summary = "Exponentials that are scaled to sum to one along a dimension.",
    .signature = "(input: shaped, output: shaped) -> (result: tensor*) {dimension: i64}",
    .format = "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`"
              " `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?",
    .verify = verify_softmax,
    .folds = FOLDS(&absorb_memref_casts),
    .effects = softmax_effects,
    DESTINATION_STYLE_OP,
};

// Winograd's F(m, r) gives m outputs of a filter of r taps from a tile of m + r - 1 inputs. Along
// the height or the width, a size of 1 means that nothing is transformed.

enum { WINOGRAD_SIZES };
enum { SPATIAL_RANK = 2, IMAGE_RANK = 4, TILED_RANK = 6 };

const PlEnumDef linalg_winograd_sizes = {
    .name = "linalg.winograd_fmr",
    .cases = (const PlEnumCase[]){{"F_2_3", 0}, {"F_4_3", 1}, {"F_2_5", 2}, {0}},
    .form = PL_ENUM_I32,
};

typedef struct Winograd {
    int64_t outputs, taps, tile;
} Winograd;

static Winograd winograd_of(const PlOp *op) {
    static const Winograd cases[] = {{2, 3, 4}, {4, 3, 6}, {2, 5, 6}};
    return cases[attr_enum_value(op_property(op, WINOGRAD_SIZES))];
}

static bool verify_ranks(PlOp *op, uint32_t input, uint32_t output) {
    return (type_rank(first_input(op)->type) == input &&
            type_rank(last_init(op)->type) == output) ||
           op_error(op, "needs operands of the ranks %u and %u, not %s", input, output,
                    types_text(op_operand_types(op)));
}

// [f, h, w, c] becomes [tile, tile, c, f].
static bool verify_filter_transform(PlOp *op) {
    if (!verify_ranks(op, IMAGE_RANK, IMAGE_RANK))
        return false;
    Winograd winograd = winograd_of(op);
    Ints filter = first_input(op)->type->shape;
    Ints taps = list_slice(filter, 1, SPATIAL_RANK);
    uint32_t transformed = ints_count(taps, winograd.taps);
    if (transformed == 0 || transformed + ints_count(taps, 1) != SPATIAL_RANK)
        return op_error(op, "needs %" PRId64 " taps along the height, the width or both, not %s",
                        winograd.taps, ints_text(taps));
    return verify_output(op, INTS(taps.items[0] == 1 ? 1 : winograd.tile,
                                  taps.items[1] == 1 ? 1 : winograd.tile, list_last(filter),
                                  filter.items[0]));
}

// [n, h, w, c] becomes [tile, tile, tiles, tiles, n, c].
static bool verify_input_transform(PlOp *op) {
    if (!verify_ranks(op, IMAGE_RANK, TILED_RANK))
        return false;
    Winograd winograd = winograd_of(op);
    Ints image = first_input(op)->type->shape;
    Ints shape = INTS(winograd.tile, winograd.tile, image.items[1], image.items[2], image.items[0],
                      list_last(image));
    for (uint32_t i = 0; i < SPATIAL_RANK; i++) {
        int64_t size = image.items[1 + i];
        if (size == DYNAMIC)
            continue;
        if (last_init(op)->type->shape.items[i] == 1)
            list_set(&shape, i, 1);
        else
            list_set(&shape, SPATIAL_RANK + i, (size - (winograd.taps - 1)) / winograd.outputs);
    }
    return verify_output(op, shape);
}

// [tile, tile, tiles, tiles, n, f] becomes [n, h, w, f].
static bool verify_output_transform(PlOp *op) {
    if (!verify_ranks(op, TILED_RANK, IMAGE_RANK))
        return false;
    Winograd winograd = winograd_of(op);
    Ints tiled = first_input(op)->type->shape;
    Ints shape = INTS(tiled.items[IMAGE_RANK], DYNAMIC, DYNAMIC, list_last(tiled));
    for (uint32_t i = 0; i < SPATIAL_RANK; i++) {
        int64_t tile = tiled.items[i];
        int64_t size = tiled.items[SPATIAL_RANK + i];
        if (tile == DYNAMIC || size == DYNAMIC)
            continue;
        if (tile != 1 && tile != winograd.tile)
            return op_error(op, "needs tiles of %" PRId64 " or of 1, not of %" PRId64,
                            winograd.tile, tile);
        if (tile == 1 || checked_mul(size, winograd.outputs, &size))
            list_set(&shape, 1 + i, size);
    }
    return verify_output(op, shape);
}

#define WINOGRAD_STEP(step, input, what)                                                       \
    const PlOpDef linalg_winograd_##step##_transform = {                                       \
        .name = "linalg.winograd_" #step "_transform",                                         \
        .summary = what,                                                                       \
        .signature = "(" input ": tensor, output: tensor) -> (result: tensor)"                 \
                     " {fmr: linalg.winograd_fmr}",                                            \
        .format = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $" input " `:` type($" input ") `)`" \
                  " `outs` `(` $output `:` type($output) `)` `->` type($result)",              \
        .verify = verify_##step##_transform,                                                   \
        DESTINATION_STYLE_OP,                                                                  \
    }

WINOGRAD_STEP(filter, "filter", "Applies the Winograd transform to a filter.");
WINOGRAD_STEP(input, "input", "Applies the Winograd transform to the tiles of an image.");
WINOGRAD_STEP(output, "value", "Applies the inverse Winograd transform to tiles.");
