// Reads a long run of functions on several threads.
//
// The rest of the text is cut at lines that start as the last function did. That is only a guess
// at where functions start, so each piece is read apart, into a block of its own, and counts only
// if the piece before it ended exactly there. A piece that has anything to report, or whose meaning
// may depend on the text before it, is dropped with all after it, and read again in order.
#include "ir/parallel.h"
#include "text/parse_state.h"

enum { SHORTEST_PIECE = 32 << 10, PIECES_PER_THREAD = 16, MOST_PIECES = 128 };

typedef struct Piece {
    Position start; // of its first token
    Position limit; // the start of the next piece, or the end of the text
    uint32_t line_breaks;
    Lexer lexer;     // at its start, and then at its end
    PlRegion region; // one block with its ops; none if it is dropped
    SourceFile pending_file;
} Piece;

typedef struct Pieces {
    const PlParser *parser;
    VEC(Piece) list;
} Pieces;

// Cutting

static void add_piece(Pieces *pieces, Position start, Position text_end) {
    if (pieces->list.count > 0)
        list_last(pieces->list).limit = start;
    vec_push(&pieces->list, (Piece){.start = start, .limit = text_end});
}

// The first line that starts with `heading` and breaks from the one before it in `window`, or null.
static Position find_line(Str window, Str heading, Position text_end) {
    Position end = window.data + window.length;
    for (Position at = window.data; (at = memchr(at, '\n', (size_t)(end - at)));) {
        if (str_starts_with(str_between(++at, text_end), heading))
            return at;
    }
    return NULL;
}

static void cut_text(Pieces *pieces) {
    const Lexer *lexer = &pieces->parser->lexer;
    Str heading = str_between(lexer->line.start, lexer->end);
    size_t indent = (size_t)(lexer->start - lexer->line.start);
    size_t length = (size_t)(lexer->text_end - lexer->start);
    size_t count = MIN(current_context()->options.thread_count * PIECES_PER_THREAD, MOST_PIECES);
    size_t step = MAX(length / count, SHORTEST_PIECE);
    add_piece(pieces, lexer->start, lexer->text_end);
    for (size_t offset = step; offset + step <= length; offset += step) {
        Position line = find_line((Str){lexer->start + offset, step}, heading, lexer->text_end);
        if (line)
            add_piece(pieces, line + indent, lexer->text_end);
    }
}

static bool count_piece_lines(void *data, uint32_t index) {
    Piece *piece = &((Pieces *)data)->list.items[index];
    piece->line_breaks = count_line_breaks(str_between(piece->start, piece->limit));
    return true;
}

static void start_lexers(Pieces *pieces) {
    parallel_for(pieces->list.count - 1, count_piece_lines, pieces);
    Lexer lexer = pieces->parser->lexer;
    ptrdiff_t indent = lexer.start - lexer.line.start;
    uint32_t line = lexer.line.number;
    for (uint32_t i = 0; i < pieces->list.count; i++) {
        Piece *piece = &pieces->list.items[i];
        lexer.line = (Line){piece->start - indent, line};
        lexer_resume_at(&lexer, piece->start);
        piece->lexer = lexer;
        line += piece->line_breaks;
    }
}

// Reading

static bool at_op_without_results(const PlParser *parser) {
    return at(parser, TOKEN_WORD) || at(parser, TOKEN_STRING);
}

static bool shares_no_names(const PlParser *parser) {
    return parser->values.names.count == 0 && parser->forward_count == 0 &&
           parser->blocks.names.count == 0;
}

static bool read_piece(void *data, uint32_t index) {
    const Pieces *pieces = data;
    Piece *piece = &pieces->list.items[index];
    PlParser *parser = parser_create(pieces->parser->document, piece->lexer);
    parser->op = pieces->parser->op;
    parser->region_depth = pieces->parser->region_depth;
    parser->is_ahead = true;

    uint32_t mark = diagnostics_mark();
    PlBlock *block = region_add_block(&piece->region, NO_TYPES, PL_UNKNOWN_LOCATION);
    bool is_read = true;
    while (is_read && here(parser) < piece->limit && at_op_without_results(parser))
        is_read = parse_op(parser, block);
    if (!is_read || !shares_no_names(parser) || diagnostics_mark() != mark)
        parser_discard(parser, &piece->region);
    diagnostics_discard(mark);

    piece->lexer = parser->lexer;
    piece->pending_file = parser->pending_file;
    parser_destroy(parser);
    return true;
}

static void join_pieces(PlParser *parser, Pieces *pieces, PlBlock *block) {
    for (uint32_t i = 0; i < pieces->list.count; i++) {
        Piece *piece = &pieces->list.items[i];
        if (piece->start != here(parser) || !piece->region.first_block) {
            region_clear(&piece->region);
            continue;
        }
        block_inline(piece->region.first_block, block, NULL, NO_VALUES);
        parser->lexer = piece->lexer;
        if (piece->pending_file.name)
            parser->pending_file = piece->pending_file;
    }
}

void parse_functions_ahead(PlParser *parser, PlBlock *block) {
    if (parser->is_ahead || parser->has_read_ahead || !at_op_without_results(parser) ||
        !shares_no_names(parser) || !can_run_in_parallel())
        return;
    // Once for a text, so that wrong guesses cost no more than the text's length.
    parser->has_read_ahead = true;
    Pieces pieces = {.parser = parser};
    cut_text(&pieces);
    if (pieces.list.count > 1) {
        start_lexers(&pieces);
        parallel_for(pieces.list.count, read_piece, &pieces);
        join_pieces(parser, &pieces, block);
    }
    vec_free(&pieces.list);
}
