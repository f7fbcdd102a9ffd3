// The parser's tokens, positions, errors and lists.
#include "ir/attr/limits.h"
#include "text/parse/state.h"

enum { LONGEST_EXCERPT = 60 };

static Phrases *phrases_of_this_thread(Document *document) {
    lock_acquire(&document->lock);
    Phrases *phrases = map_get(&document->phrases_by_worker, current_worker());
    if (!phrases) {
        phrases = phrases_create();
        vec_push(&document->all_phrases, phrases);
        map_put(&document->phrases_by_worker, current_worker(), phrases);
    }
    lock_release(&document->lock);
    return phrases;
}

PlParser *parser_create(Document *document, Lexer lexer) {
    PlParser *parser = NEW(PlParser);
    parser->document = document;
    parser->lexer = lexer;
    parser->phrases = phrases_of_this_thread(document);
    parser->resident_start = lexer.start;
    parser->horizon = lexer.text_end;
    parser->op.default_dialect = "builtin";
    return parser;
}

void parser_release_text(PlParser *parser) {
    parser->resident_start = parser->document->source.is_mapped
                                 ? system_release_pages(parser->resident_start, here(parser))
                                 : here(parser);
}

bool parse_may_call_stateful_hook(PlParser *parser) {
    parser->stateful_calls++;
    return !parser->is_ahead;
}

void parser_destroy(PlParser *parser) {
    name_table_free(&parser->values);
    name_table_free(&parser->forward_values);
    name_table_free(&parser->blocks);
    name_table_free(&parser->affine_names);
    vec_free(&parser->open_regions);
    vec_free(&parser->inner_values);
    unread_bodies_free(&parser->unread_bodies);
    DELETE(parser);
}

// Positions

TokenKind parse_peek(const PlParser *parser) {
    return parser->lexer.kind;
}

Str parse_peek_text(const PlParser *parser) {
    return token_text(parser);
}

Position parse_position(const PlParser *parser) {
    return here(parser);
}

Position parse_op_position(const PlParser *parser) {
    return parser->op.position;
}

// Counts lines from the nearest known one, so that the arguments of a function cost no more than
// their text, however they are laid out.
NOINLINE Line line_of(PlParser *parser, Position position) {
    Line line = parser->recent_line;
    if (line.start && position >= line.start && position <= parser->recent_line_end)
        return line;
    if (!line.start || position < line.start ||
        position - line.start > parser->lexer.line.start - position)
        line = parser->lexer.line;

    Position text = parser->document->source.text.data;
    while (position < line.start) {
        Position newline = memrchr(text, '\n', (size_t)(line.start - 1 - text));
        line = (Line){newline ? newline + 1 : text, line.number - 1};
    }
    Position end;
    while ((end = memchr(line.start, '\n', (size_t)(parser->lexer.text_end - line.start))) &&
           end < position)
        line = (Line){end + 1, line.number + 1};
    parser->recent_line = line;
    parser->recent_line_end = end ? end : parser->lexer.text_end;
    return line;
}

PlLocation parse_location_of(PlParser *parser, Position position) {
    Line line = parser->lexer.line;
    if (UNLIKELY(position < line.start || position > parser->lexer.end))
        line = line_of(parser, position);
    return location_on_line(parser, line, position);
}

// Errors

const char *excerpt(Str text) {
    if (text.length <= LONGEST_EXCERPT)
        return str_terminate(text);
    return str_format("%.*s...", LONGEST_EXCERPT, text.data);
}

bool parse_error(PlParser *parser, Position position, const char *format, ...) {
    // Whatever the syntax expected, a broken token is the cause.
    if (at(parser, TOKEN_ERROR))
        return error_at(parse_location_of(parser, here(parser)), "%s", parser->lexer.complaint);
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_format_list(format, arguments);
    va_end(arguments);
    return report(PL_SEVERITY_ERROR, parse_location_of(parser, position), message);
}

static bool report_expected(PlParser *parser, Position position, const char *what) {
    if (at(parser, TOKEN_END))
        return parse_error(parser, position, "expected %s, but the text ends", what);
    return parse_error(parser, position, "expected %s, but found '%s'", what,
                       excerpt(token_text(parser)));
}

bool parse_unexpected(PlParser *parser, const char *what) {
    // After a final newline there is no line to point at.
    bool is_past_end = at(parser, TOKEN_END) && here(parser) > parser->document->source.text.data;
    return report_expected(parser, here(parser) - is_past_end, what);
}

// What is missing most likely belongs on the line that was being read.
bool parse_expected(PlParser *parser, const char *what) {
    const Lexer *lexer = &parser->lexer;
    bool is_on_later_line = lexer->previous_end < lexer->line.start &&
                            lexer->previous_end > parser->document->source.text.data;
    return report_expected(parser, is_on_later_line ? lexer->previous_end : lexer->start, what);
}

bool parse_expected_token(PlParser *parser, TokenKind kind) {
    static const char *const names[] = {
        [TOKEN_END] = "the end of the text",
        [TOKEN_WORD] = "a keyword",
        [TOKEN_INTEGER] = "an integer",
        [TOKEN_FLOAT] = "a float",
        [TOKEN_STRING] = "a string",
        [TOKEN_VALUE] = "a value ('%name')",
        [TOKEN_BLOCK] = "a block ('^name')",
        [TOKEN_SYMBOL] = "a symbol ('@name')",
        [TOKEN_HASH] = "an attribute ('#name')",
        [TOKEN_BANG] = "a type ('!name')",
        [TOKEN_ARROW] = "'->'",
        [TOKEN_ELLIPSIS] = "'...'",
        [TOKEN_METADATA_BEGIN] = "'{-#'",
        [TOKEN_METADATA_END] = "'#-}'",
    };
    return parse_expected(parser, names[kind] ? names[kind] : str_format("'%c'", kind));
}

bool parse_too_deep(PlParser *parser, Position position, uint32_t depth) {
    return parse_error(parser, position, "%s", too_deep_fault(depth));
}

bool check_nesting(PlParser *parser, Position position, Nesting nesting) {
    const char *fault = nesting_fault(nesting);
    return !fault || parse_error(parser, position, "%s", fault);
}

// Tokens

bool parse_expect(PlParser *parser, TokenKind kind) {
    return expect(parser, kind);
}

bool parse_optional(PlParser *parser, TokenKind kind) {
    return take(parser, kind);
}

static inline bool at_word(const PlParser *parser, Str word) {
    return at(parser, TOKEN_WORD) && *here(parser) == *word.data &&
           str_equal(token_text(parser), word);
}

bool parse_at_keyword(const PlParser *parser, const char *keyword) {
    return at(parser, TOKEN_WORD) && *here(parser) == *keyword && at_word(parser, str(keyword));
}

bool parse_optional_word(PlParser *parser, Str keyword) {
    return at_word(parser, keyword) && take(parser, TOKEN_WORD);
}

bool parse_optional_keyword(PlParser *parser, const char *keyword) {
    return parse_at_keyword(parser, keyword) && take(parser, TOKEN_WORD);
}

bool parse_keyword(PlParser *parser, const char *keyword) {
    return parse_optional_keyword(parser, keyword) ||
           parse_unexpected(parser, str_format("'%s'", keyword));
}

bool parse_any_keyword(PlParser *parser, Str *keyword) {
    *keyword = token_text(parser);
    return take(parser, TOKEN_WORD) || parse_unexpected(parser, "a keyword");
}

bool parse_keyword_or_string(PlParser *parser, Str *text) {
    if (at(parser, TOKEN_STRING))
        return parse_string(parser, text);
    *text = token_text(parser);
    return take(parser, TOKEN_WORD) || parse_unexpected(parser, "a keyword or a string");
}

// Lists

static bool parse_items(PlParser *parser, ItemParser parse_item, void *data) {
    do {
        if (!parse_item(parser, data))
            return false;
    } while (take(parser, ','));
    return true;
}

bool parse_list(PlParser *parser, Delimiter delimiter, ItemParser parse_item, void *data) {
    static const char *const brackets[] = {
        [DELIMITER_PAREN] = "()",  [DELIMITER_OPTIONAL_PAREN] = "()",
        [DELIMITER_SQUARE] = "[]", [DELIMITER_OPTIONAL_SQUARE] = "[]",
        [DELIMITER_ANGLE] = "<>",  [DELIMITER_OPTIONAL_ANGLE] = "<>",
        [DELIMITER_BRACE] = "{}",  [DELIMITER_OPTIONAL_BRACE] = "{}",
    };
    if (delimiter == DELIMITER_NONE)
        return parse_items(parser, parse_item, data);
    char open = brackets[delimiter][0];
    char close = brackets[delimiter][1];
    if (!take(parser, open))
        return delimiter >= DELIMITER_OPTIONAL_PAREN || parse_expected_token(parser, open);
    if (!at(parser, close) && !parse_items(parser, parse_item, data))
        return false;
    return take(parser, close) || parse_expected(parser, str_format("',' or '%c'", close));
}
