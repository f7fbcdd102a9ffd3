// linalg.map and linalg.reduce, whose syntax has a short form for a body of one op.
#include "dialect/arith/ops.h"
#include "dialect/linalg/structured.h"

enum { REDUCE_DIMENSIONS };

static const char *list_of(const PlOpDef *def) {
    return def == &linalg_reduce ? "dimensions" : NULL;
}

// What the one op of a short form takes: a map's inputs, or a reduce's init and then its inputs.
static Values payload_operands(const PlOpDef *def, PlBlock *body) {
    Values arguments = block_arguments(body);
    Values operands = list_drop_last(arguments, 1);
    if (def == &linalg_reduce)
        list_insert(&operands, 0, list_last(arguments));
    return operands;
}

// `{ arith.addf {attributes} }`, after its first brace.
static bool parse_payload(PlParser *parser, PlOpState *payload) {
    Position position = parse_position(parser);
    Str name;
    if (!parse_keyword_or_string(parser, &name))
        return false;
    payload->info = op_info_named(name);
    if (!payload->info->is_registered)
        return parse_error(parser, position, "there is no op '%.*s'", STR_ARGS(name));
    return parse_attr_dict(parser, payload) && parse_expect(parser, '}');
}

static void add_short_body(PlOpState *state, PlOpState *payload) {
    PlBlock *body =
        region_add_block(state_add_region(state), body_types(state->operands), state->location);
    payload->location = state->location;
    payload->operands = payload_operands(state->info->def, body);
    list_push(&payload->types, body_type(list_last(state->operands)->type));
    PlOp *op = op_create(payload);
    op_insert(op, body, NULL);
    PlBuilder builder = builder_after(op);
    BUILD(&builder, linalg_yield, .operands = op_results(op));
}

static bool parse_map_or_reduce(PlParser *parser, PlOpState *state) {
    PlOpState payload = {0};
    if ((parse_optional(parser, '{') && !parse_payload(parser, &payload)) ||
        !parse_inferring_results(parser, state, list_of(state->info->def)))
        return false;
    if (!payload.info) {
        Arguments arguments = {0};
        return parse_arguments(parser, DELIMITER_PAREN, ARGUMENT_TYPE, &arguments) &&
               parse_region(parser, state_add_region(state), arguments);
    }
    if (state->operands.count == 0)
        return parse_error(parser, parse_op_position(parser), "expected 'ins' and 'outs'");
    add_short_body(state, &payload);
    return true;
}

// The op that a short form would name, or null.
static PlOp *short_payload(PlOp *op) {
    PlBlock *body = op_body(op, 0);
    PlOp *payload = body->first_op;
    PlOp *yield = body->last_op;
    if (payload->next != yield || payload->operand_count == 0 || payload->result_count != 1 ||
        payload->region_count > 0 || !payload->info->is_registered || yield->operand_count != 1 ||
        op_operand(yield, 0) != op_value(payload))
        return NULL;
    Values operands = op_operands(payload);
    Values wanted = payload_operands(op->info->def, body);
    return list_equal(operands, wanted) ? payload : NULL;
}

static void print_payload(PlPrinter *printer, PlOp *payload) {
    bool is_plain = op_attr(payload, "fastmath") == attr_enum(&arith_fastmath, 0);
    print_text(printer, " { ");
    print_text(printer, op_name(payload));
    print_named_attrs(printer, op_all_attrs(payload), is_plain ? ELIDE("fastmath") : NULL);
    print_text(printer, " }");
}

static void print_body(PlPrinter *printer, PlOp *op) {
    PlBlock *body = op_body(op, 0);
    print_indent(printer);
    print_newline(printer);
    print_char(printer, '(');
    for (uint32_t i = 0; i < body->arguments.count; i++) {
        print_comma(printer, i);
        print_argument(printer, block_argument(body, i), NULL);
    }
    print_text(printer, ") ");
    print_region(printer, op_region(op, 0), HIDE_ENTRY_ARGUMENTS);
    print_outdent(printer);
}

static void print_map_or_reduce(PlPrinter *printer, PlOp *op) {
    PlOp *payload = short_payload(op);
    if (payload)
        print_payload(printer, payload);
    print_inferring_results(printer, op, list_of(op->info->def));
    if (!payload)
        print_body(printer, op);
}

static void name_map_or_reduce(PlNamer *namer, PlOp *op) {
    name_result_as_declared(namer, op);
    name_body_arguments(namer, op, "init");
}

static bool verify_shapes(PlOp *op, uint32_t group, Ints shape) {
    Values values = op_group(op, group);
    for (uint32_t i = 0; i < values.count; i++) {
        if (!list_equal(values.items[i]->type->shape, shape))
            return op_error(op, "needs %s of the shape %s, not %s",
                            group == LINALG_INPUTS ? "ins" : "outs", ints_text(shape),
                            type_text(values.items[i]->type));
    }
    return true;
}

// map

static bool verify_map(PlOp *op) {
    return verify_body_arguments(op) &&
           verify_shapes(op, LINALG_INPUTS, last_init(op)->type->shape);
}

static AffineMaps map_maps(PlOp *op) {
    AffineMaps maps = {0};
    list_fill(&maps, op->operand_count, affine_map_identity(type_rank(last_init(op)->type)));
    return maps;
}

const PlOpDef linalg_map = {
    .name = "linalg.map",
    .summary = "Applies its body elementwise to operands of the same shape.",
    .signature = "(inputs: tensor|memref*, init: tensor|memref) -> (mapped: any_tensor*)"
                 " [mapper: block]",
    .parse = parse_map_or_reduce,
    .print = print_map_or_reduce,
    .name_values = name_map_or_reduce,
    .verify = verify_map,
    STRUCTURED_OP(map_maps, NULL),
};

// reduce

static bool verify_reduce(PlOp *op) {
    if (op->operand_count == 0)
        return op_error(op, "needs an input and an init");
    Ints dims = attr_ints(op_property(op, REDUCE_DIMENSIONS));
    Ints sorted = ints_sorted(dims);
    if (!list_equal(dims, sorted))
        return op_error(op, "needs its dimensions in rising order, not as %s", ints_text(dims));
    Ints shape = first_input(op)->type->shape;
    return verify_dims(op, "dimensions", dims, shape.count) &&
           verify_shapes(op, LINALG_INPUTS, shape) &&
           verify_shapes(op, LINALG_INITS, ints_without(shape, dims_mask(dims, shape.count))) &&
           verify_body_arguments(op);
}

static AffineMaps reduce_maps(PlOp *op) {
    AffineMap all = affine_map_identity(type_rank(first_input(op)->type));
    Bools is_reduced = dims_mask(attr_ints(op_property(op, REDUCE_DIMENSIONS)), all.dim_count);
    AffineMaps maps = {0};
    list_fill(&maps, op->operand_count / 2, all);
    list_fill(&maps, op->operand_count / 2, affine_map_drop_results(all, is_reduced));
    return maps;
}

const PlOpDef linalg_reduce = {
    .name = "linalg.reduce",
    .summary = "Combines the elements along some dimensions with its body.",
    .signature = "(inputs: tensor|memref*, inits: tensor|memref*) -> (reduced: any_tensor*)"
                 " {dimensions: i64s} [combiner: block]",
    .traits = STRUCTURED_TRAITS | PL_EQUAL_SEGMENTS,
    .parse = parse_map_or_reduce,
    .print = print_map_or_reduce,
    .name_values = name_map_or_reduce,
    .verify = verify_reduce,
    STRUCTURED_HOOKS(reduce_maps, NULL),
};
