// The lists of inputs and inits that the syntax of every structured op has.
#include "dialect/linalg/structured.h"

static const char *const group_keywords[] = {[LINALG_INPUTS] = "ins", [LINALG_INITS] = "outs"};

// `<{...}>`
static bool parse_optional_properties(PlParser *parser, PlOpState *state) {
    return !parse_optional(parser, '<') ||
           (parse_attr_dict(parser, state) && parse_expect(parser, '>'));
}

bool parse_ins_and_outs(PlParser *parser, PlOpState *state) {
    if (!parse_optional_properties(parser, state) || !parse_attr_dict(parser, state))
        return false;
    for (uint32_t group = 0; group < COUNT_OF(group_keywords); group++) {
        Values values = {0};
        if (parse_optional_keyword(parser, group_keywords[group]) &&
            !(parse_expect(parser, '(') && parse_typed_operands(parser, &values) &&
              parse_expect(parser, ')')))
            return false;
        list_push(&state->groups, values);
    }
    return true;
}

void print_ins_and_outs(PlPrinter *printer, PlOp *op) {
    for (uint32_t group = 0; group < COUNT_OF(group_keywords); group++) {
        Values values = op_group(op, group);
        if (values.count == 0)
            continue;
        print_char(printer, ' ');
        print_text(printer, group_keywords[group]);
        print_char(printer, '(');
        print_typed_values(printer, values);
        print_char(printer, ')');
    }
}

Values state_operands(const PlOpState *state) {
    Values operands = list_copy(state->groups.items[LINALG_INPUTS]);
    list_append(&operands, state->groups.items[LINALG_INITS]);
    return operands;
}

bool parse_inferring_results(PlParser *parser, PlOpState *state, const char *list) {
    if (!parse_ins_and_outs(parser, state))
        return false;
    state->types = tensor_types(state->groups.items[LINALG_INITS]);
    state->operands = state_operands(state);
    state->groups = (ValueGroups){0};
    if (list) {
        Ints items = {0};
        if (!parse_keyword(parser, list) || !parse_expect(parser, '=') ||
            !parse_integer_list(parser, DELIMITER_SQUARE, &items))
            return false;
        state_set_property(state, 0, attr_i64s(items));
    }
    return parse_attr_dict(parser, state);
}

void print_inferring_results(PlPrinter *printer, PlOp *op, const char *list) {
    print_ins_and_outs(printer, op);
    if (list) {
        print_formatted(printer, " %s = [", list);
        print_ints(printer, attr_ints(op_property(op, 0)));
        print_text(printer, "] ");
    }
    print_attr_dict(printer, op, ELIDE(list));
}

void name_body_arguments(PlNamer *namer, PlOp *op, const char *init_name) {
    PlBlock *body = op_body(op, 0);
    uint32_t input_count = op_group_range(op, LINALG_INPUTS).count;
    for (uint32_t i = 0; body && i < body->arguments.count; i++)
        name_value(namer, block_argument(body, i), i < input_count ? "in" : init_name);
}
