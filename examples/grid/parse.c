// From the text of a program to the grid dialect. The first error ends the compiler.
//
//   program    = ("struct" name "{" name, ... "}" | "def" name "(" parameter, ... ")" body)...
//   parameter  = name, or name ":" name for a struct
//   body       = "{" ("let" name "=" sum | "print" sum)... and at most one "return" sum "}"
//   sum        = terms with + between them, and terms are factors with * or @ between them
//   factor     = name, name "(" sum, ... ")", "(" sum ")", "read" "(" rows "," columns ")"
//                or [[1, 2], [3, 4]], and then any number of ' and "." name
//
// + and * work on each element, @ is the matrix product, and ' transposes. A name with arguments is
// a struct, or a function that gives a matrix. A program starts at `main`. # starts a comment.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "grid.h"

enum { LONGEST_TOKEN = 63, LONGEST_LIST = 256, DEEPEST_SUM = 100 };

// A struct has a type, and a variable a value.
typedef struct Name {
    PlAttr *text;
    PlType *type;
    PlValue *value;
} Name;

typedef struct Parser {
    PlContext *context;
    PlBuilder *builder;
    PlType *unknown;
    char token[LONGEST_TOKEN + 1]; // the next one; empty at the end of the input
    PlLocation location;           // of that token
    uint32_t line, column, depth;
    Name names[LONGEST_LIST];
    size_t name_count;
} Parser;

static _Noreturn void fail(Parser *parser, const char *complaint) {
    char message[2 * LONGEST_TOKEN + 64];
    snprintf(message, sizeof message, "at '%s': %s", parser->token, complaint);
    pl_report(parser->context, PL_SEVERITY_ERROR, parser->location, message);
    exit(EXIT_FAILURE);
}

// Gives the place for one more item of a list.
static size_t grow(Parser *parser, size_t *count) {
    if (*count == LONGEST_LIST)
        fail(parser, "there are too many");
    return (*count)++;
}

// Tokens

static int peek(void) {
    return ungetc(getchar(), stdin);
}

static char read_character(Parser *parser) {
    int character = getchar();
    parser->line += character == '\n';
    parser->column = character == '\n' ? 1 : parser->column + 1;
    return (char)character;
}

static void skip_blanks(Parser *parser) {
    for (bool is_comment = false; peek() != EOF; read_character(parser)) {
        is_comment = peek() == '#' || (is_comment && peek() != '\n');
        if (!is_comment && !isspace(peek()))
            return;
    }
}

static bool starts_number(char character) {
    return isdigit((unsigned char)character) || character == '-';
}

static bool continues_token(char first, int next) {
    if (starts_number(first))
        return isdigit(next) || next == '.';
    return isalpha((unsigned char)first) && (isalnum(next) || next == '_');
}

static void advance(Parser *parser) {
    skip_blanks(parser);
    parser->location =
        pl_location_in_file(parser->context, "<stdin>", parser->line, parser->column);
    memset(parser->token, 0, sizeof parser->token);
    for (size_t i = 0; peek() != EOF && (i == 0 || continues_token(*parser->token, peek())); i++) {
        if (i == LONGEST_TOKEN)
            fail(parser, "the word is too long");
        parser->token[i] = read_character(parser);
    }
}

// The ops that are built next get the place of the token that is taken.
static bool take(Parser *parser, const char *text) {
    if (strcmp(parser->token, text) != 0)
        return false;
    pl_builder_set_location(parser->builder, parser->location);
    advance(parser);
    return true;
}

static void expect(Parser *parser, const char *text) {
    char complaint[LONGEST_TOKEN];
    snprintf(complaint, sizeof complaint, "expected '%s'", text);
    if (!take(parser, text))
        fail(parser, complaint);
}

// Says whether a list with commas has one more item, and takes its end if not.
static bool has_item(Parser *parser, size_t count, const char *end) {
    if (take(parser, end))
        return false;
    if (count > 0)
        expect(parser, ",");
    return true;
}

static double parse_number(Parser *parser) {
    char *end;
    double number = strtod(parser->token, &end);
    if (!starts_number(*parser->token) || *end)
        fail(parser, "expected a number");
    advance(parser);
    return number;
}

// Names

static PlAttr *parse_name(Parser *parser) {
    if (!isalpha((unsigned char)*parser->token))
        fail(parser, "expected a name");
    PlAttr *name = pl_attr_string(parser->context, pl_string(parser->token));
    take(parser, parser->token);
    return name;
}

static Name look_up(const Parser *parser, PlAttr *text) {
    for (size_t i = parser->name_count; i-- > 0;) {
        if (parser->names[i].text == text)
            return parser->names[i];
    }
    return (Name){0};
}

static void declare(Parser *parser, Name name) {
    parser->names[grow(parser, &parser->name_count)] = name;
}

// Expressions

static PlValue *parse_sum(Parser *parser);

static PlValue *parse_literal(Parser *parser) {
    PlType *f64 = pl_type_float(parser->context, 64);
    PlAttr *numbers[LONGEST_LIST];
    size_t count = 0, rows = 0, columns = 0;
    for (; has_item(parser, rows, "]"); rows++) {
        size_t start = count;
        expect(parser, "[");
        while (has_item(parser, count - start, "]"))
            numbers[grow(parser, &count)] =
                pl_attr_float(parser->context, f64, parse_number(parser));
        if (rows > 0 && count - start != columns)
            fail(parser, "the rows differ in length");
        columns = count - start;
    }
    PlType *type = grid_matrix_type(parser->context, (int64_t)rows, (int64_t)columns);
    PlAttr *value =
        pl_attr_from_parts(parser->context, PL_ATTR_DENSE, type, (PlAttrs){numbers, count});
    return pl_build_value(parser->builder,
                          PL_OP("grid.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

static int64_t parse_size(Parser *parser, const char *before) {
    expect(parser, before);
    double size = parse_number(parser);
    if (size < 1 || size > UINT16_MAX || size != (double)(int64_t)size)
        fail(parser, "a size is a whole number from 1 to 65535");
    return (int64_t)size;
}

static PlValue *parse_read(Parser *parser) {
    int64_t rows = parse_size(parser, "(");
    PlType *type = grid_matrix_type(parser->context, rows, parse_size(parser, ","));
    expect(parser, ")");
    return pl_build_value(parser->builder, PL_OP("grid.read", .types = PL_TYPES(type)));
}

static PlValue *parse_call(Parser *parser, PlAttr *name, PlLocation location) {
    PlType *record = look_up(parser, name).type;
    PlValue *items[LONGEST_LIST];
    PlValues arguments = {items, 0};
    while (has_item(parser, arguments.count, ")")) {
        PlValue *value = parse_sum(parser);
        if (record)
            value = grid_cast(parser->builder, value, parser->unknown, NULL);
        if (!value)
            fail(parser, "a field is a matrix");
        items[grow(parser, &arguments.count)] = value;
    }
    pl_builder_set_location(parser->builder, location);
    if (record)
        return pl_build_value(parser->builder, PL_OP("grid.pack", arguments, PL_TYPES(record)));
    PlAttr *callee = pl_attr_symbol(parser->context, pl_attr_as_string(name));
    return pl_build_value(parser->builder, PL_OP("grid.call", arguments, PL_TYPES(parser->unknown),
                                                 PL_NAMED_ATTRS({"callee", callee})));
}

static PlValue *parse_primary(Parser *parser) {
    if (take(parser, "["))
        return parse_literal(parser);
    if (take(parser, "read"))
        return parse_read(parser);
    if (take(parser, "(")) {
        PlValue *inner = parse_sum(parser);
        expect(parser, ")");
        return inner;
    }
    PlLocation location = parser->location;
    PlAttr *name = parse_name(parser);
    if (take(parser, "("))
        return parse_call(parser, name, location);
    if (!look_up(parser, name).value)
        fail(parser, "the name before this is no variable");
    return look_up(parser, name).value;
}

static PlValue *build_matrix(Parser *parser, const char *name, PlValues operands) {
    return pl_build_value(parser->builder, PL_OP(name, operands, PL_TYPES(parser->unknown)));
}

static PlValue *parse_field(Parser *parser, PlValue *record) {
    PlNamedAttrs field = PL_NAMED_ATTRS({"name", parse_name(parser)});
    return pl_build_value(parser->builder,
                          PL_OP("grid.field", PL_VALUES(record), PL_TYPES(parser->unknown), field));
}

static PlValue *parse_factor(Parser *parser) {
    for (PlValue *value = parse_primary(parser);;) {
        if (take(parser, "'"))
            value = build_matrix(parser, "grid.transpose", PL_VALUES(value));
        else if (take(parser, "."))
            value = parse_field(parser, value);
        else
            return value;
    }
}

// Starts after the operator, whose place the op gets.
static PlValue *parse_binary(Parser *parser, const char *name, PlValue *lhs,
                             PlValue *(*parse_rhs)(Parser *parser)) {
    PlLocation location = pl_builder_location(parser->builder);
    PlValue *rhs = parse_rhs(parser);
    pl_builder_set_location(parser->builder, location);
    return build_matrix(parser, name, PL_VALUES(lhs, rhs));
}

static PlValue *parse_term(Parser *parser) {
    for (PlValue *value = parse_factor(parser);;) {
        if (take(parser, "*"))
            value = parse_binary(parser, "grid.mul", value, parse_factor);
        else if (take(parser, "@"))
            value = parse_binary(parser, "grid.product", value, parse_factor);
        else
            return value;
    }
}

static PlValue *parse_sum(Parser *parser) {
    if (++parser->depth > DEEPEST_SUM)
        fail(parser, "the expression is nested too deeply");
    PlValue *value = parse_term(parser);
    while (take(parser, "+"))
        value = parse_binary(parser, "grid.add", value, parse_term);
    parser->depth--;
    return value;
}

// Functions and structs

static void parse_statements(Parser *parser) {
    for (;;) {
        if (take(parser, "let")) {
            PlAttr *name = parse_name(parser);
            expect(parser, "=");
            declare(parser, (Name){name, .value = parse_sum(parser)});
        } else if (take(parser, "print")) {
            PlValue *matrix = parse_sum(parser);
            pl_build(parser->builder, PL_OP("grid.print", PL_VALUES(matrix)));
        } else {
            return;
        }
    }
}

static void parse_body(Parser *parser, bool is_main) {
    PlValue *result = NULL;
    expect(parser, "{");
    parse_statements(parser);
    if (!is_main) {
        expect(parser, "return");
        result = grid_cast(parser->builder, parse_sum(parser), parser->unknown, NULL);
        if (!result)
            fail(parser, "a function gives a matrix");
    }
    expect(parser, "}");
    pl_build(parser->builder, PL_OP("grid.return", .operands = {&result, !is_main}));
}

static PlOp *build_function(Parser *parser, PlAttr *name, PlTypes inputs, bool is_main) {
    PlContext *context = parser->context;
    PlType *type = pl_type_function(context, inputs, (PlTypes){&parser->unknown, !is_main});
    PlAttr *visibility = pl_attr_string(context, pl_string(is_main ? "public" : "private"));
    return pl_build(parser->builder,
                    PL_OP("grid.func", .attrs = PL_NAMED_ATTRS(
                                           {"sym_name", name}, {"sym_visibility", visibility},
                                           {"function_type", pl_attr_of_type(context, type)})));
}

static void parse_function(Parser *parser) {
    bool is_main = strcmp(parser->token, "main") == 0;
    PlAttr *name = parse_name(parser);
    PlType *types[LONGEST_LIST];
    size_t count = 0, first = parser->name_count;
    expect(parser, "(");
    while (has_item(parser, count, ")")) {
        if (is_main)
            fail(parser, "main takes nothing");
        declare(parser, (Name){parse_name(parser)});
        PlType *type =
            take(parser, ":") ? look_up(parser, parse_name(parser)).type : parser->unknown;
        if (!type)
            fail(parser, "the name before this is no struct");
        types[grow(parser, &count)] = type;
    }
    PlTypes inputs = {types, count};
    PlOp *function = build_function(parser, name, inputs, is_main);
    PlBlock *body = pl_region_add_block(parser->context, pl_op_region(function, 0), inputs);
    for (size_t i = 0; i < count; i++)
        parser->names[first + i].value = pl_block_argument(body, i);
    pl_builder_move(parser->builder, body, NULL);
    parse_body(parser, is_main);
    pl_builder_move(parser->builder, pl_op_block(function), NULL);
    parser->name_count = first;
}

static void parse_struct(Parser *parser) {
    PlAttr *names[LONGEST_LIST] = {parse_name(parser)};
    size_t count = 1;
    expect(parser, "{");
    while (has_item(parser, count - 1, "}"))
        names[grow(parser, &count)] = parse_name(parser);
    PlType *type = pl_type_custom(parser->context, "grid.struct", (PlAttrs){names, count});
    declare(parser, (Name){names[0], type});
}

void grid_parse(PlContext *context, PlOp *module) {
    Parser parser = {context, pl_builder_create(context), grid_unknown_type(context), .line = 1,
                     .column = 1};
    pl_builder_move(parser.builder, pl_region_first_block(pl_op_region(module, 0)), NULL);
    for (advance(&parser); *parser.token;) {
        if (take(&parser, "struct")) {
            parse_struct(&parser);
        } else {
            expect(&parser, "def");
            parse_function(&parser);
        }
    }
    pl_builder_destroy(parser.builder);
}
