// --decompose-tensor-ops: the ops on tensors that have no form on memrefs, in terms of those that
// do.
#include <math.h>

#include "dialect/builtin/ops.h"
#include "dialect/scf/ops.h"
#include "lower/generator.h"
#include "lower/math/terms.h"
#include "lower/winograd.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"
#include "support/stack.h"

// pack and unpack

static PlValue *build_padded_element(PlBuilder *builder, PlOp *pack, Values indices) {
    PlValue *source = op_operand(pack, PACK_SOURCE), *padding = op_group_value(pack, PACK_PADDING);
    if (!padding)
        return tensor_build_extract(builder, source, indices);
    PlValue *is_inside = build_constant(builder, attr_bool(true));
    for (uint32_t i = 0; i < indices.count; i++) {
        PlValue *fits =
            build_cmpi(builder, CMPI_ULT, indices.items[i], build_dim(builder, source, i));
        is_inside = build_index_op(builder, &arith_andi, is_inside, fits);
    }
    PlOp *choice = scf_build_if(builder, TYPES(padding->type), is_inside, true);
    PlBuilder inside = scf_body_builder(choice, SCF_THEN);
    PlValue *element = tensor_build_extract(&inside, source, indices);
    scf_build_yield(&inside, VALUES(element));
    inside = scf_body_builder(choice, SCF_ELSE);
    scf_build_yield(&inside, VALUES(padding));
    return op_value(choice);
}

// A plain index is its tile's number times the tile's size, plus the index in the tile.
PATTERN_WITH(decompose_pack, .root = "linalg.pack") {
    Packing packing = op_packing(op);
    Values tiles = build_mixed_indices(builder, packing.tiles), indices = {0};
    Generator generator = begin_generator(builder, op_operand(op, PACK_DEST));
    for (uint32_t i = 0; i < packing.plain.count; i++)
        list_push(&indices, generator.indices.items[packing.outer_places.items[i]]);
    for (uint32_t i = 0; i < tiles.count; i++) {
        int64_t dim = packing.tiled_dims.items[i];
        PlValue *start =
            build_index_op(&generator.inside, &arith_muli, indices.items[dim], tiles.items[i]);
        list_set(&indices, dim,
                 build_index_op(&generator.inside, &arith_addi, start,
                                generator.indices.items[packing.plain.count + i]));
    }
    return end_generator(&generator, build_padded_element(&generator.inside, op, indices), op);
}

PATTERN_WITH(decompose_unpack, .root = "linalg.unpack") {
    Packing packing = op_packing(op);
    Values tiles = build_mixed_indices(builder, packing.tiles), indices = {0};
    Generator generator = begin_generator(builder, op_operand(op, PACK_DEST));
    list_fill(&indices, packing.packed.count, NULL);
    for (uint32_t i = 0; i < packing.plain.count; i++)
        list_set(&indices, packing.outer_places.items[i], generator.indices.items[i]);
    for (uint32_t i = 0; i < tiles.count; i++) {
        int64_t dim = packing.tiled_dims.items[i];
        PlValue *index = generator.indices.items[dim];
        list_set(&indices, packing.outer_places.items[dim],
                 build_index_op(&generator.inside, &arith_divui, index, tiles.items[i]));
        list_set(&indices, packing.plain.count + i,
                 build_index_op(&generator.inside, &arith_remui, index, tiles.items[i]));
    }
    PlValue *element =
        tensor_build_extract(&generator.inside, op_operand(op, PACK_SOURCE), indices);
    return end_generator(&generator, element, op);
}

// softmax

typedef struct Softmax {
    PlValue *input;
    uint32_t dim;
    AffineMap whole, row; // the index of an element, and that of its row
} Softmax;

static Term *body_term(const Generator *generator, uint32_t operand) {
    return term_of(block_argument(generator->inside.block, operand));
}

static PlValue *end_with_term(Generator *generator, Term *term) {
    end_generator(generator, build_term(&generator->inside, term, NULL), NULL);
    return op_value(generator->op);
}

// The greatest element of each row, or, given those, the sum of the exponentials.
static PlValue *build_row_totals(PlBuilder *builder, const Softmax *softmax, PlValue *greatest) {
    PlType *element = softmax->input->type->element;
    Bools is_reduced = dims_mask(INTS(softmax->dim), type_rank(softmax->input->type));
    Mixeds sizes = mixeds_without(build_sizes(builder, softmax->input), is_reduced);
    PlValue *start = build_constant(
        builder, attr_float(float_from_double(element->format, greatest ? 0 : -INFINITY)));
    PlValue *empty = tensor_build_empty(builder, sizes, element, NULL);
    PlValue *init = op_value(build_moving_op(builder, &linalg_fill, start, empty, NULL));
    AffineMaps maps = LIST_OF(AffineMaps, AffineMap, softmax->whole, softmax->row, softmax->row);
    Generator totals =
        begin_generic(builder, greatest ? VALUES(softmax->input, greatest) : VALUES(softmax->input),
                      init, list_drop_last(maps, !greatest), is_reduced);
    Term *x = body_term(&totals, 0), *second = body_term(&totals, 1);
    return end_with_term(&totals, greatest ? plus(body_term(&totals, 2), exp_of(minus(x, second)))
                                           : larger(second, x));
}

// softmax(x) = exp(x - max x) / sum exp(x - max x)
PATTERN_WITH(decompose_softmax, .root = "linalg.softmax") {
    PlValue *input = first_input(op);
    if (input->type->kind != TYPE_TENSOR || op->result_count == 0 ||
        input->type->element->kind != TYPE_FLOAT)
        return false;
    uint32_t rank = type_rank(input->type), dim = (uint32_t)attr_int64(op_attr(op, "dimension"));
    AffineMap whole = affine_map_identity(rank);
    Softmax softmax = {input, dim, whole,
                       affine_map_drop_results(whole, dims_mask(INTS(dim), rank))};
    PlValue *greatest = build_row_totals(builder, &softmax, NULL);
    PlValue *sum = build_row_totals(builder, &softmax, greatest);
    Generator result =
        begin_generic(builder, VALUES(input, greatest, sum), last_init(op),
                      LIST_OF(AffineMaps, AffineMap, whole, softmax.row, softmax.row, whole),
                      dims_mask(NO_INTS, rank));
    Term *power = exp_of(minus(body_term(&result, 0), body_term(&result, 1)));
    return replace_with_value(op, end_with_term(&result, over(power, body_term(&result, 2))));
}

// bitcast, gather and scatter

// arith takes no integers with a sign, which LLVM does not tell apart.
static PlValue *build_reinterpreted(PlBuilder *builder, PlValue *value, PlType *type) {
    PlType *bits = type_integer(type->width);
    for (PlType *next = bits; value->type != type; next = type) {
        bool has_sign = value->type->signedness != SIGNLESS || next->signedness != SIGNLESS;
        if (value->type != next)
            value = BUILD_VALUE(builder,
                                *(has_sign ? &builtin_unrealized_conversion_cast : &arith_bitcast),
                                .operands = VALUES(value), .types = TYPES(next));
    }
    return value;
}

PATTERN_WITH(decompose_bitcast, .root = "tensor.bitcast") {
    PlType *from = op_operand_type(op, TENSOR_SOURCE), *to = op_type(op);
    if (!type_has_rank(from) || !type_has_rank(to))
        return false;
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    PlValue *empty = tensor_build_empty(builder, build_sizes(builder, source), to->element, NULL);
    Generator generator = begin_generator(builder, empty);
    PlValue *element = tensor_build_extract(&generator.inside, source, generator.indices);
    end_generator(&generator, build_reinterpreted(&generator.inside, element, to->element), NULL);
    return op_replace_with_cast(builder, op, op_value(generator.op));
}

// A gather's result and a scatter's source are lists of parts: the dimensions of the coordinates
// but the last, and then those of the whole tensor, of which the indexed ones are 1 or left out.
static Values build_indices_in_whole(PlBuilder *builder, PlOp *op, PlType *whole, Values indices) {
    PlValue *coordinates = op_operand(op, op->operand_count - 1);
    Ints dims = attr_ints(op_property(op, TENSOR_GATHER_DIMS));
    uint32_t next = type_rank(coordinates->type) - 1;
    bool keeps_unit_dims = indices.count == next + type_rank(whole);
    Values place = list_copy(list_take(indices, next)), result = {0};
    list_push(&place, NULL);
    for (uint32_t dim = 0; dim < type_rank(whole); dim++) {
        uint32_t coordinate = list_find(dims, dim);
        if (coordinate == NOT_FOUND) {
            list_push(&result, indices.items[next++]);
            continue;
        }
        list_set(&place, place.count - 1, build_index_constant(builder, coordinate));
        PlValue *index = tensor_build_extract(builder, coordinates, place);
        list_push(&result, index->type == type_index()
                               ? index
                               : BUILD_VALUE(builder, arith_index_cast, .operands = VALUES(index),
                                             .types = TYPES(type_index())));
        next += keeps_unit_dims;
    }
    return result;
}

static Mixeds build_gathered_sizes(PlBuilder *builder, PlOp *op) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    Mixeds sizes = build_sizes(builder, op_operand(op, TENSOR_EXTRACT_INDICES));
    sizes.count--;
    bool keeps_unit_dims = type_rank(op_type(op)) == sizes.count + type_rank(source->type);
    for (uint32_t dim = 0; dim < type_rank(source->type); dim++) {
        if (!list_contains(attr_ints(op_property(op, TENSOR_GATHER_DIMS)), dim))
            list_push(&sizes, build_size(builder, source, dim));
        else if (keeps_unit_dims)
            list_push(&sizes, mixed_index(1));
    }
    return sizes;
}

PATTERN_WITH(decompose_gather, .root = "tensor.gather") {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    PlValue *empty = tensor_build_empty(builder, build_gathered_sizes(builder, op),
                                        source->type->element, op_type(op)->encoding);
    Generator generator = begin_generator(builder, empty);
    Values indices = build_indices_in_whole(&generator.inside, op, source->type, generator.indices);
    end_generator(&generator, tensor_build_extract(&generator.inside, source, indices), NULL);
    return op_replace_with_cast(builder, op, op_value(generator.op));
}

// Loops over the dimensions of the source from that of `indices` on.
static PlValue *build_scattered(PlBuilder *builder, PlOp *op, PlValue *dest, Values indices) {
    stack_check();
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    if (indices.count == type_rank(source->type)) {
        PlValue *element = tensor_build_extract(builder, source, indices);
        Values place = build_indices_in_whole(builder, op, dest->type, indices);
        return BUILD_VALUE(builder, tensor_insert,
                           .groups = GROUPS(VALUES(element), VALUES(dest), place));
    }
    PlMixed *size = build_size(builder, source, indices.count);
    Values range = build_mixed_indices(builder, MIXEDS(mixed_index(0), size, mixed_index(1)));
    PlOp *loop = scf_build_for(builder, range.items[SCF_FOR_LOWER], range.items[SCF_FOR_UPPER],
                               range.items[SCF_FOR_STEP], VALUES(dest));
    PlBuilder inside = scf_body_builder(loop, SCF_BODY);
    list_push(&indices, block_argument(inside.block, 0));
    PlValue *updated = build_scattered(&inside, op, block_argument(inside.block, 1), indices);
    scf_build_yield(&inside, VALUES(updated));
    return op_value(loop);
}

PATTERN_WITH(decompose_scatter, .root = "tensor.scatter") {
    PlType *dest = op_operand_type(op, TENSOR_DEST);
    if (dest->element != op_type(op)->element || !type_shapes_are_compatible(dest, op_type(op)))
        return false;
    return op_replace_with_cast(
        builder, op, build_scattered(builder, op, op_operand(op, TENSOR_DEST), NO_VALUES));
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(
        PATTERNS(&decompose_pack, &decompose_unpack, &decompose_softmax, &decompose_bitcast,
                 &decompose_gather, &decompose_scatter, &decompose_winograd_filter,
                 &decompose_winograd_input, &decompose_winograd_output));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef decompose_tensor_ops_pass = {
    .version = PL_VERSION,
    .name = "decompose-tensor-ops",
    .summary =
        "Turns pack, unpack, softmax, Winograd's transforms, bitcast, gather and scatter into "
        "linalg.generic and loops.",
    .is_local = true,
    .run = run,
};
