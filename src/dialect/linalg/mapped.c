// The named ops that may be given their indexing maps: the matmuls, contract and elementwise.
#include "dialect/linalg/named.h"

enum { GIVEN_MAPS, ELEMENTWISE_KIND };
enum { OUTPUT = 2, PRODUCT_OPERAND_COUNT };

// An optional `indexing_maps = [...]`.
static bool parse_given_maps(PlParser *parser, PlOpState *state) {
    if (!parse_optional_keyword(parser, "indexing_maps"))
        return true;
    PlAttr *maps = parse_expect(parser, '=') ? parse_attr_of_kind(parser, ATTR_ARRAY) : NULL;
    state_set_property(state, GIVEN_MAPS, maps);
    return maps != NULL;
}

static void print_maps_unless(PlPrinter *printer, PlOp *op, PlAttr *implied) {
    PlAttr *maps = op_property(op, GIVEN_MAPS);
    if (maps && maps != implied) {
        print_text(printer, " indexing_maps = ");
        print_attr(printer, maps);
    }
}

static AffineMaps given_maps(PlOp *op) {
    return attr_maps(op_property(op, GIVEN_MAPS));
}

static bool verify_three_permutations(PlOp *op, AffineMaps maps) {
    if (!verify_named_operand_count(op, 0))
        return false;
    if (maps.count != PRODUCT_OPERAND_COUNT)
        return op_error(op, "has 3 operands, but %u indexing maps", maps.count);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!affine_map_is_projected_permutation(maps.items[i], false) ||
            maps.items[i].dim_count != maps.items[0].dim_count)
            return op_error(op, "needs maps that pick distinct loops out of the same %u, unlike %s",
                            maps.items[0].dim_count, map_text(maps.items[i]));
    }
    return true;
}

// The matmuls

static AffineMaps usual_maps(const OpInfo *info) {
    return maps_of_subscripts(named_op(info)->subscripts);
}

static AffineMaps matmul_maps(PlOp *op) {
    return op_property(op, GIVEN_MAPS) ? given_maps(op) : usual_maps(op->info);
}

static bool parse_matmul(PlParser *parser, PlOpState *state) {
    state_set_property(state, GIVEN_MAPS, attr_map_array(usual_maps(state->info)));
    return parse_given_maps(parser, state) && parse_named_tail(parser, state, 0);
}

static void print_matmul(PlPrinter *printer, PlOp *op) {
    print_maps_unless(printer, op, attr_map_array(usual_maps(op->info)));
    print_named_tail(printer, op);
}

// Whether each of `dims` is in `usual`, and, if that is asked for, they keep its order.
static bool is_picked_from(Ints dims, Ints usual, bool in_order) {
    for (uint32_t i = 0; i < dims.count; i++) {
        uint32_t place = list_find(usual, dims.items[i]);
        if (place == NOT_FOUND)
            return false;
        if (in_order)
            usual = list_drop(usual, place + 1);
    }
    return true;
}

// An input may be transposed behind its batch loop, or broadcast along any loop but the last, which
// is summed over. Only the output of a plain matmul may be transposed.
static bool is_variant_of(AffineMap map, AffineMap usual, bool is_output, bool is_batched) {
    Ints dims = affine_map_result_dims(map);
    Ints all = affine_map_result_dims(usual);
    if (map.dim_count != usual.dim_count)
        return false;
    if (is_output)
        return dims.count == all.count && is_picked_from(dims, all, is_batched);
    if (dims.count < all.count)
        return is_picked_from(dims, all, true) && list_contains(dims, map.dim_count - 1);
    return is_picked_from(dims, all, false) && (!is_batched || dims.items[0] == 0);
}

static bool verify_matmul(PlOp *op) {
    AffineMaps maps = matmul_maps(op);
    AffineMaps usual = usual_maps(op->info);
    if (!verify_three_permutations(op, maps))
        return false;
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!is_variant_of(maps.items[i], usual.items[i], i == OUTPUT, !op_is(op, &linalg_matmul)))
            return op_error(op, "cannot index operand %u with %s in place of %s", i,
                            map_text(maps.items[i]), map_text(usual.items[i]));
    }
    return true;
}

#define MATMUL(op, what, subscripts)                                          \
    const PlOpDef linalg_##op = {                                             \
        .name = "linalg." #op,                                                \
        .summary = what,                                                      \
        .signature = STRUCTURED_SIGNATURE                                     \
        "{indexing_maps: map_array?, cast: linalg.type_fn?} [region: block]", \
        .parse = parse_matmul,                                                \
        .print = print_matmul,                                                \
        .verify = verify_matmul,                                              \
        .folds = FOLDS(&absorb_memref_casts),                                 \
        .user_data = &(const NamedOp){subscripts, build_product_body, 0},     \
        STRUCTURED_OP(matmul_maps, NULL),                                     \
    }

MATMUL(matmul, "Multiplies two matrices.", "mnk: mk kn mn");
MATMUL(batch_matmul, "Multiplies each pair of matrices in a batch.", "bmnk: bmk bkn bmn");
MATMUL(batch_reduce_matmul, "Sums the products of a batch of matrices.", "bmnk: bmk bkn mn");

// contract

static bool parse_contract(PlParser *parser, PlOpState *state) {
    if (!parse_at_keyword(parser, "indexing_maps"))
        return parse_error(parser, parse_position(parser), "expected 'indexing_maps' first");
    return parse_given_maps(parser, state) && parse_named_tail(parser, state, 0);
}

static void print_contract(PlPrinter *printer, PlOp *op) {
    print_maps_unless(printer, op, NULL);
    print_named_tail(printer, op);
}

static bool verify_contract(PlOp *op) {
    AffineMaps maps = given_maps(op);
    if (!verify_three_permutations(op, maps))
        return false;
    Bools in_lhs = affine_map_used_inputs(maps.items[LHS]);
    Bools in_rhs = affine_map_used_inputs(maps.items[RHS]);
    Bools in_output = affine_map_used_inputs(maps.items[OUTPUT]);
    for (uint32_t i = 0; i < in_output.count; i++) {
        if (!in_output.items[i] && !(in_lhs.items[i] && in_rhs.items[i]))
            return op_error(op, "sums over d%u, which must then index both inputs", i);
    }
    return bools_count(in_output) < in_output.count || op_error(op, "has no loop to sum over");
}

const PlOpDef linalg_contract = {
    .name = "linalg.contract",
    .summary = "Sums products over the loops that do not index the output.",
    .signature =
        STRUCTURED_SIGNATURE "{indexing_maps: map_array, cast: linalg.type_fn?} [combiner: block]",
    .parse = parse_contract,
    .print = print_contract,
    .verify = verify_contract,
    .folds = FOLDS(&absorb_memref_casts),
    // The subscripts say only that there are three operands.
    .user_data = &(const NamedOp){": . . .", build_product_body, 0},
    STRUCTURED_OP(given_maps, NULL),
};

// elementwise

static PlAttr *identity_maps(Values operands) {
    AffineMaps maps = {0};
    list_fill(&maps, operands.count, affine_map_identity(type_rank(list_last(operands)->type)));
    return attr_map_array(maps);
}

static bool parse_elementwise(PlParser *parser, PlOpState *state) {
    if (!parse_keyword(parser, "kind") || !parse_expect(parser, '='))
        return false;
    PlAttr *kind = parse_enum(parser, &linalg_elementwise_kind);
    if (!kind || !parse_given_maps(parser, state) ||
        !parse_named_tail(parser, state, (ScalarFn)attr_enum_value(kind)))
        return false;
    state_set_property(state, ELEMENTWISE_KIND, kind);
    if (!state_property(state, GIVEN_MAPS))
        state_set_property(state, GIVEN_MAPS, identity_maps(state_operands(state)));
    return true;
}

static void print_elementwise(PlPrinter *printer, PlOp *op) {
    print_text(printer, " kind=");
    print_attr(printer, op_property(op, ELEMENTWISE_KIND));
    print_maps_unless(printer, op, identity_maps(op_operands(op)));
    print_named_tail(printer, op);
}

static bool verify_elementwise(PlOp *op) {
    if (!verify_named_operand_count(op,
                                    (ScalarFn)attr_enum_value(op_property(op, ELEMENTWISE_KIND))))
        return false;
    AffineMaps maps = given_maps(op);
    return maps.count == 0 || list_last(maps).dim_count == type_rank(last_init(op)->type) ||
           op_error(op, "needs a loop for each dimension of %s, but has %u",
                    type_text(last_init(op)->type), list_last(maps).dim_count);
}

const PlOpDef linalg_elementwise = {
    .name = "linalg.elementwise",
    .summary = "Applies a function to each element of inputs that may be transposed or broadcast.",
    .signature = STRUCTURED_SIGNATURE
    "{indexing_maps: map_array?, kind: linalg.elementwise_kind} [region: block]",
    .parse = parse_elementwise,
    .print = print_elementwise,
    .verify = verify_elementwise,
    .folds = FOLDS(&absorb_memref_casts),
    .user_data = &(const NamedOp){NULL, build_pointwise_body, 0},
    STRUCTURED_OP(given_maps, NULL),
};
