// The text of vector.transfer_read and vector.transfer_write.
#include "dialect/vector/common.h"

// What both ops say, before their operands have types.
typedef struct TransferText {
    Operand base;
    Operands indices;
    Operands mask; // at most one
    Types types;
    Position types_position;
} TransferText;

static bool parse_place(PlParser *parser, TransferText *text) {
    return parse_operand(parser, &text->base) &&
           parse_operands(parser, DELIMITER_SQUARE, &text->indices);
}

// `, %mask {attributes} : a, b`
static bool parse_ending(PlParser *parser, PlOpState *state, TransferText *text) {
    if (parse_optional(parser, ',')) {
        Operand mask;
        if (!parse_operand(parser, &mask))
            return false;
        list_push(&text->mask, mask);
    }
    if (!parse_attr_dict(parser, state))
        return false;
    text->types_position = parse_position(parser);
    if (!parse_colon_types(parser, &text->types))
        return false;
    return text->types.count == 2 ||
           parse_error(parser, text->types_position, "expected two types, but found %u",
                       text->types.count);
}

// Checks the two types, and gives the op the map and the bounds that the text leaves out.
static bool complete_properties(PlParser *parser, PlOpState *state, Position position, PlType *base,
                                PlType *vector) {
    if (vector->kind != TYPE_VECTOR)
        return parse_error(parser, position, "expected a vector, but found %s", type_text(vector));
    if (base->kind != TYPE_MEMREF && base->kind != TYPE_TENSOR)
        return parse_error(parser, position, "expected a ranked memref or tensor, but found %s",
                           type_text(base));
    if (!state_property(state, TRANSFER_MAP)) {
        uint32_t element_rank = type_rank(base->element);
        if (type_rank(vector) < element_rank || type_rank(vector) - element_rank > type_rank(base))
            return parse_error(parser, position, "a transfer between %s and %s needs a map",
                               type_text(base), type_text(vector));
        state_set_property(state, TRANSFER_MAP,
                           attr_affine_map(vector_default_transfer_map(base, vector)));
    }
    PlAttr *map = state_property(state, TRANSFER_MAP);
    if (!attr_is(map, ATTR_AFFINE_MAP))
        return parse_error(parser, position, "'permutation_map' must be an affine map, but is %s",
                           attr_text(map));
    if (!state_property(state, TRANSFER_IN_BOUNDS)) {
        Bools unknown = {0};
        list_fill(&unknown, map->map.results.count, false);
        state_set_property(state, TRANSFER_IN_BOUNDS, attr_bool_array(unknown));
    }
    return true;
}

static bool resolve_group(PlParser *parser, PlOpState *state, Operands operands, PlType *type) {
    Values values = {0};
    if (!resolve_operands_as(parser, operands, type, &values))
        return false;
    list_push(&state->groups, values);
    return true;
}

static bool resolve_single(PlParser *parser, PlOpState *state, Operand operand, PlType *type) {
    return resolve_group(parser, state, (Operands){.items = &operand, .count = 1}, type);
}

static bool resolve_place(PlParser *parser, PlOpState *state, const TransferText *text,
                          PlType *base) {
    return resolve_single(parser, state, text->base, base) &&
           resolve_group(parser, state, text->indices, type_index());
}

static bool resolve_mask(PlParser *parser, PlOpState *state, const TransferText *text,
                         PlType *vector) {
    if (text->mask.count == 0)
        return resolve_group(parser, state, text->mask, NULL);
    AffineMap map = state_property(state, TRANSFER_MAP)->map;
    if (map.results.count != type_rank(vector))
        return parse_error(parser, text->types_position,
                           "a mask needs a map with a result for each dimension of %s, but the map"
                           " is %s",
                           type_text(vector), map_text(map));
    return resolve_group(parser, state, text->mask, vector_transfer_mask_type(vector, map));
}

bool transfer_read_parse(PlParser *parser, PlOpState *state) {
    TransferText text = {0};
    Operand padding;
    if (!parse_place(parser, &text) || !parse_expect(parser, ',') ||
        !parse_operand(parser, &padding) || !parse_ending(parser, state, &text))
        return false;
    PlType *base = text.types.items[0];
    PlType *vector = text.types.items[1];
    list_push(&state->types, vector);
    return complete_properties(parser, state, text.types_position, base, vector) &&
           resolve_place(parser, state, &text, base) &&
           resolve_single(parser, state, padding, base->element) &&
           resolve_mask(parser, state, &text, vector);
}

bool transfer_write_parse(PlParser *parser, PlOpState *state) {
    TransferText text = {0};
    Operand value;
    if (!parse_operand(parser, &value) || !parse_expect(parser, ',') ||
        !parse_place(parser, &text) || !parse_ending(parser, state, &text))
        return false;
    PlType *vector = text.types.items[0];
    PlType *base = text.types.items[1];
    return complete_properties(parser, state, text.types_position, base, vector) &&
           resolve_single(parser, state, value, vector) &&
           resolve_place(parser, state, &text, base) && resolve_mask(parser, state, &text, vector);
}

static void print_transfer_attrs(PlPrinter *printer, PlOp *op, const Transfer *transfer) {
    const char *elided[4] = {"operandSegmentSizes"};
    uint32_t count = 1;
    if (affine_map_is_minor_identity(transfer->map))
        elided[count++] = "permutation_map";
    if (bools_count(transfer->in_bounds) == 0)
        elided[count++] = "in_bounds";
    print_attr_dict(printer, op, elided);
}

void transfer_print(PlPrinter *printer, PlOp *op) {
    Transfer transfer = vector_transfer_of(op);
    Values operands = op_operands(op);
    uint32_t first_index = transfer.value ? TRANSFER_WRITE_INDICES : TRANSFER_READ_INDICES;
    print_char(printer, ' ');
    print_values(printer, list_take(operands, first_index));
    print_char(printer, '[');
    print_values(printer, transfer.indices);
    print_char(printer, ']');
    for (uint32_t i = first_index + transfer.indices.count; i < operands.count; i++) {
        print_text(printer, ", ");
        print_value(printer, operands.items[i]);
    }
    print_transfer_attrs(printer, op, &transfer);
    print_text(printer, " : ");
    PlType *base = transfer.base->type;
    print_types(printer,
                transfer.value ? TYPES(transfer.vector, base) : TYPES(base, transfer.vector));
}
