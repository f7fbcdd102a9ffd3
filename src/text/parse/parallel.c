// Reads a long block on several threads.
//
// The text ahead is cut at lines that start as the next op does. That is only a guess at where ops
// of this block start, so each piece is read apart, into a block of its own, and counts only if the
// piece before it ended exactly there. To a piece, the values before it are not yet defined, and
// they replace its stand-ins when it joins the block. A piece that has anything to report, or whose
// meaning may depend in another way on the text around it, is dropped with all after it, and read
// again in order.
#include "ir/parallel.h"
#include "text/parse/state.h"

enum {
    SHORTEST_PIECE = 128 << 10,
    PIECES_PER_THREAD = 8,
    MOST_PIECES = 128,
};

typedef struct Piece {
    Position start; // of its first token
    Position limit; // the start of the next piece, or the end of the text
    uint32_t line_breaks;
    Lexer lexer;      // at its start
    PlParser *parser; // at its end; null if it was not read
    PlRegion region;  // one block with its ops
    bool is_read;
    atomic_bool is_ready; // to be joined or dropped
} Piece;

typedef struct Round {
    PlParser *parser;
    PlBlock *block;
    Piece *pieces;
    uint32_t count;
    atomic_uint useful_count; // what follows a piece that has missed its limit is not even read
    atomic_bool is_settling;  // its holder may change the parser, the block and the count below
    uint32_t settled_count;
} Round;

// Cutting

// The first line that starts with `heading` and breaks from the one before it in `window`, or null.
static Position find_line(Str window, Str heading, Position text_end) {
    Position end = window.data + window.length;
    for (Position at = window.data; (at = memchr(at, '\n', (size_t)(end - at)));) {
        if (str_starts_with(str_between(++at, text_end), heading))
            return at;
    }
    return NULL;
}

static void cut_text(Round *round, size_t step, uint32_t most) {
    const Lexer *lexer = &round->parser->lexer;
    Str heading =
        str_between(lexer->line.start, lexer->kind == TOKEN_VALUE ? lexer->start + 1 : lexer->end);
    size_t indent = (size_t)(lexer->start - lexer->line.start);
    round->pieces = SCRATCH(Piece, most);
    for (Position start = lexer->start; round->count < most && start != lexer->text_end;) {
        bool is_last = (size_t)(lexer->text_end - start) < 2 * step;
        Position line =
            is_last ? NULL : find_line((Str){start + step, step}, heading, lexer->text_end);
        Position limit = line ? line + indent : (is_last ? lexer->text_end : start + step);
        round->pieces[round->count++] = (Piece){start, limit};
        if (!line)
            return;
        start = limit;
    }
}

static bool count_piece_lines(void *data, uint32_t index) {
    Piece *piece = &((Round *)data)->pieces[index];
    piece->line_breaks = count_line_breaks(str_between(piece->start, piece->limit));
    return true;
}

static void start_lexers(Round *round) {
    parallel_for(round->count - 1, count_piece_lines, round);
    Lexer lexer = round->parser->lexer;
    ptrdiff_t indent = lexer.start - lexer.line.start;
    uint32_t line = lexer.line.number;
    for (uint32_t i = 0; i < round->count; i++) {
        Piece *piece = &round->pieces[i];
        lexer.line = (Line){piece->start - indent, line};
        lexer_resume_at(&lexer, piece->start);
        piece->lexer = lexer;
        line += piece->line_breaks;
    }
}

// Reading

static void read_piece(Round *round, uint32_t index) {
    Piece *piece = &round->pieces[index];
    PlParser *parser = piece->parser = parser_create(round->parser->document, piece->lexer);
    parser->op = round->parser->op;
    parser->region_depth = round->parser->region_depth;
    parser->is_ahead = true;

    uint32_t mark = diagnostics_mark();
    PlBlock *block = region_add_block(&piece->region, NO_TYPES, PL_UNKNOWN_LOCATION);
    bool is_read = true;
    while (is_read && here(parser) < piece->limit && is_start_of_op(parser->lexer.kind))
        is_read = parse_op(parser, block);
    piece->is_read = is_read && parser->blocks.names.count == 0 && parser->stateful_calls == 0 &&
                     diagnostics_mark() == mark;
    diagnostics_discard(mark);
    if ((!piece->is_read || here(parser) != piece->limit) && index < round->useful_count)
        atomic_store(&round->useful_count, index + 1);
}

static bool join_piece(PlParser *parser, Piece *piece, PlBlock *block) {
    if (piece->start != here(parser) || !piece->is_read || !adopt_values(parser, piece->parser))
        return false;
    block_inline(piece->region.first_block, block, NULL, NO_VALUES);
    parser->lexer = piece->parser->lexer;
    UnreadBodies *unread = &piece->parser->unread_bodies;
    for (uint32_t i = 0; i < unread->count; i++)
        vec_push(&parser->unread_bodies, unread->items[i]);
    unread->count = 0;
    if (piece->parser->pending_file.name)
        parser->pending_file = piece->parser->pending_file;
    return true;
}

// Joins or drops pieces in order, as far as they are ready.
static void settle_pieces(Round *round) {
    for (; round->settled_count < round->count; round->settled_count++) {
        Piece *piece = &round->pieces[round->settled_count];
        if (!atomic_load(&piece->is_ready))
            return;
        if (!piece->parser)
            continue;
        if (!join_piece(round->parser, piece, round->block))
            parser_discard(piece->parser, &piece->region);
        parser_destroy(piece->parser);
    }
}

// One thread at a time settles pieces, while they are in the cache and the others read on.
static bool read_and_settle(void *data, uint32_t index) {
    Round *round = data;
    if (index < atomic_load(&round->useful_count))
        read_piece(round, index);
    atomic_store(&round->pieces[index].is_ready, true);
    if (!atomic_exchange(&round->is_settling, true)) {
        settle_pieces(round);
        atomic_store(&round->is_settling, false);
    }
    return true;
}

// Returns whether every guess was right.
static bool read_round(PlParser *parser, PlBlock *block, size_t step) {
    ScratchMark mark = scratch_mark();
    Round round = {parser, block};
    cut_text(&round, step,
             MIN(current_context()->options.thread_count * PIECES_PER_THREAD, MOST_PIECES));
    if (round.count > 1) {
        start_lexers(&round);
        atomic_init(&round.useful_count, round.count);
        parallel_for(round.count, read_and_settle, &round);
        settle_pieces(&round);
    }
    Position limit = round.pieces[round.count - 1].limit;
    scratch_release(mark);
    if (here(parser) < limit)
        parser->misread_length += (size_t)(limit - here(parser));
    return here(parser) == limit;
}

// Wrong guesses may cost as much as the text so far, and no more.
static bool may_guess(const PlParser *parser) {
    return is_start_of_op(parser->lexer.kind) && parser->forward_count == 0 &&
           parser->misread_length <= (size_t)(here(parser) - parser->document->source.text.data);
}

// A step a little shorter than the last function finds the start of each one of that length.
void parse_ahead(PlParser *parser, PlBlock *block, size_t last_op_length) {
    if (!can_run_in_parallel())
        return;
    size_t step =
        MAX(block->last_op->region_count > 0 ? last_op_length / 4 * 3 : 0, SHORTEST_PIECE);
    while (may_guess(parser) && read_round(parser, block, step))
        parser_release_text(parser);
}
