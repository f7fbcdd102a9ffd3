// Reads affine expressions, maps and integer sets.
#include "text/parse/state.h"

// The inputs of a map or a set, which are either declared before it or are the values that it uses.
typedef struct AffineScope {
    bool takes_values;
    Operands dims, symbols; // the values
    AffineMap map;
    Bools is_equality;
} AffineScope;

static AffineExpr *parse_sum(PlParser *parser, AffineScope *scope);

// A value that comes again is the dimension or symbol that it first was.
static AffineExpr *parse_value_input(PlParser *parser, AffineScope *scope, bool is_symbol) {
    Operand operand;
    if (!scope->takes_values) {
        parse_unexpected(parser, "a declared dimension or symbol");
        return NULL;
    }
    if (!parse_operand(parser, &operand))
        return NULL;
    NameKey key = numbered_key(name_key((Str){operand.position, operand.length}), operand.number);
    const Name *known = name_table_find(&parser->affine_names, key);
    if (known)
        return known->meaning;
    Operands *operands = is_symbol ? &scope->symbols : &scope->dims;
    AffineExpr *input = is_symbol ? expr_symbol(operands->count) : expr_dim(operands->count);
    list_push(operands, operand);
    name_table_add(&parser->affine_names, key, input, 0);
    return input;
}

static AffineExpr *parse_named_input(PlParser *parser, AffineScope *scope) {
    if (scope->takes_values && parse_optional_keyword(parser, "symbol")) {
        AffineExpr *symbol = expect(parser, '(') ? parse_value_input(parser, scope, true) : NULL;
        return symbol && expect(parser, ')') ? symbol : NULL;
    }
    AffineExpr *input = name_table_meaning(&parser->affine_names, token_text(parser));
    if (input)
        advance(parser);
    else
        parse_error(parser, here(parser), "'%s' is not declared as a dimension or a symbol",
                    excerpt(token_text(parser)));
    return input;
}

static AffineExpr *parse_constant(PlParser *parser, bool is_negative) {
    uint64_t magnitude = 0;
    if (!parse_unsigned(parser, "an index", (uint64_t)INT64_MAX + is_negative, &magnitude))
        return NULL;
    return expr_constant((int64_t)(is_negative ? 0 - magnitude : magnitude));
}

static AffineExpr *parse_factor(PlParser *parser, AffineScope *scope);

// What follows a `(` or a `-`.
static AffineExpr *parse_nested_factor(PlParser *parser, AffineScope *scope) {
    if (take(parser, '(')) {
        AffineExpr *inner = parse_sum(parser, scope);
        return inner && expect(parser, ')') ? inner : NULL;
    }
    advance(parser);
    if (at(parser, TOKEN_INTEGER))
        return parse_constant(parser, true);
    AffineExpr *negated = parse_factor(parser, scope);
    return negated ? expr_negate(negated) : NULL;
}

static AffineExpr *parse_factor(PlParser *parser, AffineScope *scope) {
    switch (parse_peek(parser)) {
    case TOKEN_VALUE:
        return parse_value_input(parser, scope, false);
    case TOKEN_WORD:
        return parse_named_input(parser, scope);
    case TOKEN_INTEGER:
        return parse_constant(parser, false);
    case '(':
    case '-': {
        AffineExpr *expr = enter_nesting(parser) ? parse_nested_factor(parser, scope) : NULL;
        leave_nesting(parser);
        return expr;
    }
    default:
        parse_unexpected(parser, "an affine expression");
        return NULL;
    }
}

// Only tests.
static bool take_product_operator(PlParser *parser, AffineKind *kind) {
    if (take(parser, '*'))
        *kind = AFFINE_MUL;
    else if (parse_optional_keyword(parser, "floordiv"))
        *kind = AFFINE_FLOORDIV;
    else if (parse_optional_keyword(parser, "ceildiv"))
        *kind = AFFINE_CEILDIV;
    else if (parse_optional_keyword(parser, "mod"))
        *kind = AFFINE_MOD;
    else
        return false;
    return true;
}

// A chain of operators nests to the left, so it too has a depth.
static AffineExpr *check_depth(PlParser *parser, Position position, AffineExpr *expr) {
    bool fits = expr->depth <= current_context()->affordable_depth;
    return fits || parse_too_deep(parser, position, expr->depth) ? expr : NULL;
}

static AffineExpr *parse_product(PlParser *parser, AffineScope *scope) {
    AffineExpr *lhs = parse_factor(parser, scope);
    while (lhs) {
        Position position = here(parser);
        AffineKind kind;
        if (!take_product_operator(parser, &kind))
            break;
        AffineExpr *rhs = parse_factor(parser, scope);
        if (!rhs)
            return NULL;
        if (rhs->has_dims && (kind != AFFINE_MUL || lhs->has_dims)) {
            parse_error(parser, position, "the expression is not affine: %s uses a dimension",
                        kind == AFFINE_MUL ? "each factor" : "the divisor");
            return NULL;
        }
        lhs = check_depth(parser, position, expr_binary(kind, lhs, rhs));
    }
    return lhs;
}

static AffineExpr *parse_sum(PlParser *parser, AffineScope *scope) {
    AffineExpr *lhs = parse_product(parser, scope);
    while (lhs && (at(parser, '+') || at(parser, '-'))) {
        Position position = here(parser);
        bool is_difference = at(parser, '-');
        advance(parser);
        AffineExpr *rhs = parse_product(parser, scope);
        if (!rhs)
            return NULL;
        lhs =
            check_depth(parser, position, is_difference ? expr_sub(lhs, rhs) : expr_add(lhs, rhs));
    }
    return lhs;
}

static bool parse_result(PlParser *parser, void *data) {
    AffineScope *scope = data;
    AffineExpr *expr = parse_sum(parser, scope);
    if (expr)
        list_push(&scope->map.results, expr);
    return expr != NULL;
}

// Maps and sets that declare their inputs

static bool declare(PlParser *parser, AffineExpr *input) {
    if (!at(parser, TOKEN_WORD))
        return parse_expected(parser, "a name for a dimension or a symbol");
    Str name = token_text(parser);
    if (name_table_meaning(&parser->affine_names, name))
        return parse_error(parser, name.data, "'%s' is declared twice", excerpt(name));
    name_table_add(&parser->affine_names, name_key(name), input, 0);
    advance(parser);
    return true;
}

static bool declare_dim(PlParser *parser, void *data) {
    AffineMap *map = data;
    return declare(parser, expr_dim(map->dim_count++));
}

static bool declare_symbol(PlParser *parser, void *data) {
    AffineMap *map = data;
    return declare(parser, expr_symbol(map->symbol_count++));
}

static bool parse_declarations(PlParser *parser, AffineMap *map) {
    name_table_truncate(&parser->affine_names, 0);
    return parse_list(parser, DELIMITER_PAREN, declare_dim, map) &&
           parse_list(parser, DELIMITER_OPTIONAL_SQUARE, declare_symbol, map);
}

bool parse_affine_map(PlParser *parser, AffineMap *map) {
    AffineScope scope = {0};
    bool is_read = parse_declarations(parser, &scope.map) && expect(parser, TOKEN_ARROW) &&
                   parse_list(parser, DELIMITER_PAREN, parse_result, &scope);
    *map = scope.map;
    return is_read;
}

static bool parse_constraint(PlParser *parser, void *data) {
    AffineScope *scope = data;
    AffineExpr *lhs = parse_sum(parser, scope);
    if (!lhs)
        return false;
    TokenKind relation = parse_peek(parser);
    if (!(take(parser, '>') || take(parser, '<') || take(parser, '=')) || !take(parser, '='))
        return parse_unexpected(parser, "'>=', '<=' or '=='");
    AffineExpr *rhs = parse_sum(parser, scope);
    if (!rhs)
        return false;
    list_push(&scope->map.results, relation == '<' ? expr_sub(rhs, lhs) : expr_sub(lhs, rhs));
    list_push(&scope->is_equality, relation == '=');
    return true;
}

bool parse_integer_set(PlParser *parser, IntegerSet *set) {
    AffineScope scope = {0};
    if (!parse_declarations(parser, &scope.map) || !expect(parser, ':') ||
        !parse_list(parser, DELIMITER_PAREN, parse_constraint, &scope))
        return false;
    if (scope.is_equality.count == 0) {
        // The set of all points is written 0 == 0.
        list_push(&scope.map.results, expr_constant(0));
        list_push(&scope.is_equality, true);
    }
    *set = (IntegerSet){scope.map, scope.is_equality};
    return true;
}

// Maps and expressions of values

static AffineScope scope_of_values(PlParser *parser) {
    parser->name_merges++;
    name_table_truncate(&parser->affine_names, 0);
    return (AffineScope){.takes_values = true};
}

bool parse_affine_map_of_operands(PlParser *parser, Delimiter delimiter, AffineMap *map,
                                  Operands *operands) {
    AffineScope scope = scope_of_values(parser);
    if (!parse_list(parser, delimiter, parse_result, &scope))
        return false;
    *map = (AffineMap){scope.map.results, scope.dims.count, scope.symbols.count};
    list_append(operands, scope.dims);
    list_append(operands, scope.symbols);
    return true;
}

AffineExpr *parse_affine_expr_of_operands(PlParser *parser, Operands *dims, Operands *symbols) {
    AffineScope scope = scope_of_values(parser);
    AffineExpr *expr = parse_sum(parser, &scope);
    list_append(dims, scope.dims);
    list_append(symbols, scope.symbols);
    return expr;
}
