// linalg.transpose and linalg.broadcast, which move elements without changing them.
#include "dialect/linalg/structured.h"

// The permutation of a transpose, or the dimensions that a broadcast adds.
static Ints listed_dims(const PlOp *op) {
    return attr_ints(op_property(op, 0));
}

static const char *list_of(const PlOpDef *def) {
    return def == &linalg_transpose ? "permutation" : "dimensions";
}

static void add_moving_body(PlRegion *region, Values operands, PlLocation location) {
    PlBlock *body = region_add_block(region, body_types(operands), location);
    PlBuilder builder = builder_at_end(body, location);
    BUILD(&builder, linalg_yield, .operands = VALUES(block_argument(body, 0)));
}

PlOp *build_moving_op(PlBuilder *builder, const PlOpDef *def, PlValue *input, PlValue *init,
                      PlAttr *property) {
    PlOp *op = BUILD(builder, *def, .groups = GROUPS(VALUES(input), VALUES(init)),
                     .types = tensor_types(VALUES(init)),
                     .properties = property ? ATTRS(property) : NO_ATTRS);
    add_moving_body(op_region(op, 0), VALUES(input, init), op->location);
    return op;
}

static bool parse_moving(PlParser *parser, PlOpState *state) {
    if (!parse_inferring_results(parser, state, list_of(state->info->def)))
        return false;
    if (state->operands.count == 0)
        return parse_error(parser, parse_op_position(parser), "expected 'ins' and 'outs'");
    add_moving_body(state_add_region(state), state->operands, state->location);
    return true;
}

static void print_moving(PlPrinter *printer, PlOp *op) {
    print_inferring_results(printer, op, list_of(op->info->def));
}

// Replaces `op` with a transpose or a broadcast of `input` into the same init.
static bool replace_with_moving_op(PlBuilder *builder, PlOp *op, const PlOpDef *def, PlValue *input,
                                   Ints dims) {
    op_replace_with_op(op, build_moving_op(builder, def, input, last_init(op), attr_i64s(dims)));
    return true;
}

// broadcast

static Bools added_dims(const PlOp *broadcast) {
    return dims_mask(listed_dims(broadcast), type_rank(last_init(broadcast)->type));
}

// For each dimension of the input, the one that it becomes.
static Ints kept_dims(const PlOp *broadcast) {
    return ints_without(ints_iota(type_rank(last_init(broadcast)->type)), added_dims(broadcast));
}

static bool verify_broadcast(PlOp *op) {
    PlType *input = first_input(op)->type;
    PlType *init = last_init(op)->type;
    if (!verify_dims(op, "dimensions", listed_dims(op), type_rank(init)))
        return false;
    Ints kept = ints_without(init->shape, added_dims(op));
    return list_equal(kept, input->shape) ||
           op_error(op, "cannot make %s by adding the dimensions %s to %s", type_text(init),
                    ints_text(listed_dims(op)), type_text(input));
}

static AffineMaps broadcast_maps(PlOp *op) {
    uint32_t rank = type_rank(last_init(op)->type);
    AffineMaps maps = {0};
    list_push(&maps, affine_map_of_dims(rank, kept_dims(op)));
    list_push(&maps, affine_map_identity(rank));
    return maps;
}

// broadcast(broadcast(x)) = broadcast(x)
PATTERN(broadcast_of_broadcast) {
    PlOp *inner = operand_producer(op, 0, &linalg_broadcast);
    if (!inner || first_input(inner) == op_value(op))
        return false;
    Ints dims = listed_dims(op);
    Ints kept = kept_dims(op);
    Ints inner_dims = listed_dims(inner);
    for (uint32_t i = 0; i < inner_dims.count; i++)
        list_push(&dims, kept.items[inner_dims.items[i]]);
    return replace_with_moving_op(builder, op, &linalg_broadcast, first_input(inner),
                                  ints_sorted(dims));
}

const PlOpDef linalg_broadcast = {
    .name = "linalg.broadcast",
    .summary = "Repeats its input along new dimensions.",
    .signature = "(input: tensor|memref, init: tensor|memref) -> (broadcasted: any_tensor*)"
                 " {dimensions: i64s} [region: block]",
    .parse = parse_moving,
    .print = print_moving,
    .name_values = name_result_as_declared,
    .verify = verify_broadcast,
    STRUCTURED_OP(broadcast_maps, &forward_yielded_operands, &broadcast_of_broadcast),
};

// transpose

static bool verify_transpose(PlOp *op) {
    PlType *input = first_input(op)->type;
    PlType *init = last_init(op)->type;
    Ints permutation = listed_dims(op);
    if (permutation.count != type_rank(input) || !ints_are_permutation(permutation))
        return op_error(op, "needs a permutation of the dimensions of %s, not %s", type_text(input),
                        ints_text(permutation));
    Ints shape = ints_permute(input->shape, permutation);
    return list_equal(shape, init->shape) || op_error(op, "gives the shape %s, but writes into %s",
                                                      ints_text(shape), type_text(init));
}

static AffineMaps transpose_maps(PlOp *op) {
    Ints permutation = listed_dims(op);
    AffineMaps maps = {0};
    list_push(&maps, affine_map_of_dims(permutation.count, ints_invert_permutation(permutation)));
    list_push(&maps, affine_map_identity(permutation.count));
    return maps;
}

// transpose(x) = x, if no dimension moves.
FOLD_EACH(transpose_by_identity) {
    if (op->result_count == 1 && first_input(op)->type == op_type(op) &&
        ints_are_identity(listed_dims(op)))
        fold_set_result(fold, 0, mixed_value(first_input(op)));
}

// transpose(transpose(x)) = transpose(x)
PATTERN(transpose_of_linalg_transpose) {
    PlOp *inner = operand_producer(op, 0, &linalg_transpose);
    return inner && first_input(inner) != op_value(op) &&
           replace_with_moving_op(builder, op, &linalg_transpose, first_input(inner),
                                  ints_permute(listed_dims(inner), listed_dims(op)));
}

static PlValue *build_transposed(PlBuilder *builder, PlValue *tensor, Ints permutation) {
    Mixeds sizes = build_sizes(builder, tensor);
    Mixeds permuted = {0};
    for (uint32_t i = 0; i < permutation.count; i++)
        list_push(&permuted, sizes.items[permutation.items[i]]);
    PlValue *init = tensor_build_empty(builder, permuted, tensor->type->element, NULL);
    return op_value(
        build_moving_op(builder, &linalg_transpose, tensor, init, attr_i64s(permutation)));
}

// transpose(broadcast(x)) = broadcast(transpose(x)), which moves fewer elements.
PATTERN(transpose_before_broadcast) {
    PlOp *broadcast = operand_producer(op, 0, &linalg_broadcast);
    if (!broadcast || !value_has_one_use(op_value(broadcast)) ||
        first_input(broadcast) == op_value(op))
        return false;
    Ints permutation = listed_dims(op);
    Ints kept = kept_dims(broadcast);
    Ints inner_permutation = {0};
    for (uint32_t i = 0; i < permutation.count; i++) {
        if (list_contains(kept, permutation.items[i]))
            list_push(&inner_permutation, list_find(kept, permutation.items[i]));
    }
    Ints places = ints_invert_permutation(permutation);
    Ints added = listed_dims(broadcast);
    for (uint32_t i = 0; i < added.count; i++)
        list_set(&added, i, places.items[added.items[i]]);
    PlValue *transposed = build_transposed(builder, first_input(broadcast), inner_permutation);
    return replace_with_moving_op(builder, op, &linalg_broadcast, transposed, added);
}

const PlOpDef linalg_transpose = {
    .name = "linalg.transpose",
    .summary = "Reorders the dimensions of its input.",
    .signature = "(input: tensor|memref, init: tensor|memref) -> (transposed: any_tensor*)"
                 " {permutation: i64s} [region: block]",
    .parse = parse_moving,
    .print = print_moving,
    .name_values = name_result_as_declared,
    .verify = verify_transpose,
    .folds = FOLDS(&transpose_by_identity),
    STRUCTURED_OP(transpose_maps, &transpose_of_fill, &transpose_of_linalg_transpose,
                  &transpose_before_broadcast),
};
