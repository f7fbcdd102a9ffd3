// The calls that a user's hand-written syntax is made of.
#include "api/check.h"
#include "text/parse/parser.h"
#include "text/print/printer.h"

// Parsing

PlContext *pl_parser_context(PlParser *parser) {
    return context_of_hook(parser);
}

bool pl_parse_error(PlParser *parser, const char *message) {
    ENTER_HOOK_OR(parser, false);
    return require(message, "a message") &&
           parse_error(parser, parse_position(parser), "%s", message);
}

static bool take_token(PlParser *parser, const char *token) {
    return str_is(parse_peek_text(parser), token) && parse_optional(parser, parse_peek(parser));
}

bool pl_parse_token(PlParser *parser, const char *token) {
    ENTER_HOOK_OR(parser, false);
    return check_name(token) &&
           (take_token(parser, token) || parse_expected(parser, str_format("'%s'", token)));
}

bool pl_parse_if(PlParser *parser, const char *token) {
    ENTER_HOOK_OR(parser, false);
    return check_name(token) && take_token(parser, token);
}

bool pl_parse_integer(PlParser *parser, int64_t *value) {
    ENTER_HOOK_OR(parser, false);
    return require(value, "room for the value") && parse_integer(parser, value);
}

PlType *pl_parse_type(PlParser *parser) {
    ENTER_HOOK_OR(parser, NULL);
    return parse_type(parser);
}

PlAttr *pl_parse_attr(PlParser *parser, PlType *type) {
    ENTER_HOOK_OR(parser, NULL);
    return !type || check_type(type) ? hand_over(parse_attr_with_type(parser, type)) : NULL;
}

bool pl_parse_attr_dict(PlParser *parser, PlOpState *state) {
    ENTER_HOOK_OR(parser, false);
    return require(state, "a state") && parse_attr_dict(parser, state);
}

bool pl_parse_value_name(PlParser *parser, PlValueName *name) {
    ENTER_HOOK_OR(parser, false);
    return require(name, "room for the name") && parse_operand(parser, name);
}

bool pl_parse_add_operand(PlParser *parser, PlOpState *state, const PlValueName *name,
                          PlType *type) {
    ENTER_HOOK_OR(parser, false);
    return require(state && name, "a state and a name") && check_type(type) &&
           resolve_operand(parser, *name, type, &state->operands);
}

bool pl_parse_region(PlParser *parser, PlOpState *state, const PlValueName *names, PlTypes types) {
    ENTER_HOOK_OR(parser, false);
    if (!require(state, "a state") || !check_types(types) || !check_array(names, types.count))
        return false;
    Arguments arguments = {0};
    for (size_t i = 0; i < types.count; i++)
        list_push(&arguments, (Argument){names[i], types.items[i]});
    PlRegion *region = state_add_region(state);
    if (!parse_region(parser, region, arguments))
        return false;
    if (state->info->def->implicit_terminator)
        ensure_terminator(region, state->info->def, state->location);
    return true;
}

bool pl_parse_successor(PlParser *parser, PlOpState *state) {
    ENTER_HOOK_OR(parser, false);
    PlBlock *block = require(state, "a state") ? parse_successor(parser) : NULL;
    if (block)
        list_push(&state->successors, block);
    return block != NULL;
}

void *pl_parser_allocate(PlParser *parser, size_t size) {
    ENTER_HOOK_OR(parser, NULL);
    return check_array(parser, size) ? scratch_allocate_zeroed(size) : NULL;
}

// Printing

void pl_print_text(PlPrinter *printer, const char *text) {
    ENTER_HOOK_OR(printer, );
    if (require(text, "text"))
        print_text(printer, text);
}

void pl_print_integer(PlPrinter *printer, int64_t value) {
    ENTER_HOOK_OR(printer, );
    print_int(printer, value);
}

void pl_print_type(PlPrinter *printer, PlType *type) {
    ENTER_HOOK_OR(printer, );
    if (check_type(type))
        print_type(printer, type);
}

void pl_print_attr(PlPrinter *printer, PlAttr *attr, bool with_type) {
    ENTER_HOOK_OR(printer, );
    if (check_attr(attr))
        (with_type ? print_attr : print_attr_without_type)(printer, attr);
}

void pl_print_attr_dict(PlPrinter *printer, PlOp *op, const char *const *left_out) {
    ENTER_HOOK_OR(printer, );
    if (check_op(op))
        print_attr_dict(printer, op, left_out);
}

void pl_print_value(PlPrinter *printer, PlValue *value) {
    ENTER_HOOK_OR(printer, );
    if (check_value(value))
        print_value(printer, value);
}

void pl_print_region(PlPrinter *printer, PlRegion *region, bool with_arguments) {
    ENTER_HOOK_OR(printer, );
    if (check_region(region))
        print_region(printer, region, with_arguments ? 0 : HIDE_ENTRY_ARGUMENTS);
}

void pl_print_successor(PlPrinter *printer, PlBlock *block) {
    ENTER_HOOK_OR(printer, );
    if (check_block(block))
        print_successor(printer, block);
}

void pl_name_value(PlNamer *namer, PlValue *value, const char *name) {
    ENTER_HOOK_OR(namer, );
    if (check_value(value) && require(name, "a name"))
        name_value(namer, value, name);
}
