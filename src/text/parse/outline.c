#include "text/parse/outline.h"

#include "text/parse/state.h"

// What one thread reads bodies with.
typedef struct Reader {
    PlParser *parser;
    PlRegion *ruin; // the body that it has failed in, or null
} Reader;

struct Outline {
    Document document;
    PlOp *module;
    UnreadBodies bodies;
    Map bodies_by_function;
    Lock lock; // guards the two fields below
    Map readers_by_worker;
    VEC(Reader *) readers;
};

// Leaving bodies out

// A function that is a large part of the text does better with all threads at work in it.
static size_t longest_unread_body(const PlParser *parser) {
    enum { FEWEST_PARTS = 8, SMALL_BODY = 128 << 10 };
    return MAX(parser->document->source.text.length / FEWEST_PARTS, SMALL_BODY);
}

static size_t indentation_of(Line line) {
    return strspn(line.start, " \t");
}

// Whether the brace is followed by an op, on a line of its own that is indented further.
static bool opens_indented_ops(Lexer lexer) {
    Line heading = lexer.line;
    lexer_advance(&lexer);
    return is_start_of_op(lexer.kind) && indentation_of(lexer.line) > indentation_of(heading);
}

// Whether the line's first token is a closing brace with this indentation.
static bool is_closing_line(Line line, size_t indentation, Position text_end) {
    return indentation < (size_t)(text_end - line.start) && line.start[indentation] == '}' &&
           indentation_of(line) == indentation;
}

// Moves the lexer past the brace that seems to end the body, if it is near enough. No text is
// searched in vain twice.
static bool skip_body(PlParser *parser) {
    Lexer *lexer = &parser->lexer;
    if (lexer->start < parser->searched_end || !opens_indented_ops(*lexer))
        return false;
    size_t indentation = indentation_of(line_of(parser, parser->op.position));
    Position end =
        lexer->start + MIN((size_t)(lexer->text_end - lexer->start), longest_unread_body(parser));
    Line line = lexer->line;
    for (Position at = lexer->start; (at = memchr(at, '\n', (size_t)(end - at)));) {
        line = (Line){++at, line.number + 1};
        if (is_closing_line(line, indentation, end)) {
            lexer->line = line;
            lexer_resume_at(lexer, at + indentation + 1);
            return true;
        }
    }
    parser->searched_end = end;
    return false;
}

bool parse_function_region(PlParser *parser, PlRegion *region, Arguments arguments) {
    bool may_skip = parser->document->reading == READING_OUTLINE && parser->region_depth <= 1;
    Lexer at_brace = parser->lexer;
    if (!may_skip || !skip_body(parser))
        return parse_region(parser, region, arguments);
    UnreadBody body = {add_entry_block(parser, region, arguments), at_brace,
                       parser->lexer.previous_end, parser->op, parser->region_depth};
    for (uint32_t i = 0; i < arguments.count; i++)
        vec_push(&body.names, arguments.items[i].name);
    vec_push(&parser->unread_bodies, body);
    vec_push(&parser->open_regions, region);
    return true;
}

void unread_bodies_free(UnreadBodies *bodies) {
    for (uint32_t i = 0; i < bodies->count; i++)
        vec_free(&bodies->items[i].names);
    vec_free(bodies);
}

// The outline

static bool index_bodies(Outline *outline) {
    for (uint32_t i = 0; i < outline->bodies.count; i++) {
        UnreadBody *body = &outline->bodies.items[i];
        PlOp *function = block_parent(body->entry);
        if (op_parent(function) != outline->module)
            return false;
        body->entry->region->is_unread = true;
        map_put(&outline->bodies_by_function, function, body);
    }
    return true;
}

Outline *outline_read(Source source) {
    Outline *outline = NEW(Outline);
    outline->bodies_by_function = outline->readers_by_worker = LASTING_MAP;
    lock_init(&outline->lock);
    document_open(&outline->document, source);
    outline->document.reading = READING_OUTLINE;
    uint32_t constants = constants_mark();
    outline->module = document_read(&outline->document, &outline->bodies);
    if (outline->module && index_bodies(outline)) {
        // A phrase may name an alias that the bodies cannot see.
        document_forget_phrases(&outline->document);
        constants_drain(constants);
        outline->document.reading = READING_BODIES;
        return outline;
    }
    if (outline->module)
        op_erase(outline->module);
    outline_close(outline);
    return NULL;
}

PlOp *outline_module(const Outline *outline) {
    return outline->module;
}

Ops outline_functions(const Outline *outline) {
    Ops functions = {0};
    for (uint32_t i = 0; i < outline->bodies.count; i++)
        list_push(&functions, block_parent(outline->bodies.items[i].entry));
    return functions;
}

bool outline_lacks_body_of(const Outline *outline, const PlOp *op) {
    return map_contains(&outline->bodies_by_function, op);
}

// A ruin is cleared only now, since other threads ask whether its function has a body.
void outline_close(Outline *outline) {
    for (uint32_t i = 0; i < outline->readers.count; i++) {
        Reader *reader = outline->readers.items[i];
        if (reader->ruin)
            parser_discard(reader->parser, reader->ruin);
        parser_destroy(reader->parser);
        DELETE(reader);
    }
    vec_free(&outline->readers);
    map_free(&outline->readers_by_worker);
    map_free(&outline->bodies_by_function);
    unread_bodies_free(&outline->bodies);
    document_close(&outline->document);
    DELETE(outline);
}

// Reading bodies

static Reader *reader_of_this_thread(Outline *outline, const UnreadBody *body) {
    lock_acquire(&outline->lock);
    Reader *reader = map_get(&outline->readers_by_worker, current_worker());
    if (!reader) {
        reader = NEW(Reader);
        reader->parser = parser_create(&outline->document, body->lexer);
        reader->parser->is_ahead = true;
        reader->parser->horizon = outline->bodies.items[0].lexer.start;
        vec_push(&outline->readers, reader);
        map_put(&outline->readers_by_worker, current_worker(), reader);
    }
    lock_release(&outline->lock);
    return reader;
}

static bool read_body(PlParser *parser, const UnreadBody *body) {
    PlRegion *region = body->entry->region;
    Arguments arguments = {0};
    for (uint32_t i = 0; i < body->names.count; i++)
        list_push(&arguments, (Argument){.name = body->names.items[i]});
    parser->lexer = body->lexer;
    parser->op = body->op;
    parser->region_depth = body->region_depth;
    parser->open_regions.count = 0;
    parser->pending_file = (SourceFile){0};
    return parse_region(parser, region, arguments) && parser->lexer.previous_end == body->end &&
           resolve_pending_locations(parser, region->owner);
}

bool outline_read_body(Outline *outline, PlOp *function) {
    const UnreadBody *body = map_get(&outline->bodies_by_function, function);
    PlRegion *region = body->entry->region;
    Reader *reader = reader_of_this_thread(outline, body);
    assert(!reader->ruin);
    uint32_t constants = constants_mark();
    reader->ruin = read_body(reader->parser, body) ? NULL : region;
    constants_drain(constants);
    region->is_unread = false;
    return !reader->ruin;
}
