// The parser's entry points.
#include "text/parse/state.h"

void document_open(Document *document, Source source) {
    *document = (Document){.source = source,
                           .file = source_file(source.name),
                           .resources = LASTING_MAP,
                           .distinct_attrs = LASTING_MAP,
                           .phrases_by_worker = LASTING_MAP};
    lock_init(&document->lock);
}

void document_forget_phrases(Document *document) {
    for (uint32_t i = 0; i < document->all_phrases.count; i++)
        phrases_destroy(document->all_phrases.items[i]);
    vec_free(&document->all_phrases);
    map_free(&document->phrases_by_worker);
}

void document_close(Document *document) {
    alias_table_free(&document->aliases);
    document_forget_phrases(document);
    map_free(&document->resources);
    map_free(&document->distinct_attrs);
    held_attrs_release(&document->named_attrs);
    for (uint32_t i = 0; i < document->all_resources.count; i++)
        resource_release(document->all_resources.items[i]);
    vec_free(&document->all_resources);
    external_resources_free(&document->external_resources);
}

static PlParser *parser_at_start(Document *document) {
    return parser_create(document, lexer_start(document->source.text, document->source.first_line));
}

// Whole files

// Why the bytes are no UTF-8 text at all, or null.
static const char *check_encoding(Str text) {
    // Without a byte-order mark, the first character is ASCII, so one of its two bytes is zero.
    if (str_starts_with(text, str("\xFF\xFE")) || str_starts_with(text, str("\xFE\xFF")) ||
        (text.length >= 4 && !text.data[0] != !text.data[1] && !text.data[2] != !text.data[3]))
        return "this is UTF-16, and Pleat reads UTF-8; convert it with "
               "'iconv -f UTF-16 -t UTF-8'";
    return NULL;
}

static bool parse_top_level(PlParser *parser, PlBlock *block) {
    Isolation nothing = isolation_begin(parser);
    Position since = here(parser);
    while (!at(parser, TOKEN_END)) {
        ScratchMark mark = scratch_mark();
        bool is_read;
        if (at(parser, TOKEN_HASH) || at(parser, TOKEN_BANG))
            is_read = parse_alias_definition(parser);
        else if (at(parser, TOKEN_METADATA_BEGIN))
            is_read = parse_metadata(parser);
        else
            is_read = parse_some_ops(parser, block, &since);
        scratch_release(mark);
        if (!is_read)
            return false;
    }
    return isolation_end(parser, nothing) && check_blocks_are_defined(parser);
}

PlOp *top_level_create(SourceFile file) {
    PlLocation location = location_in_file(file, 0, 0);
    PlOpState state = {.info = op_info_named(str("builtin.module")), .location = location};
    region_add_block(state_add_region(&state), NO_TYPES, location);
    return op_create(&state);
}

PlOp *top_level_finish(PlOp *module) {
    PlBlock *body = op_body(module, 0);
    PlOp *only = block_has_one_op(body) ? body->first_op : NULL;
    if (current_context()->options.has_implicit_module && (!only || only->info != module->info))
        return module;
    if (only)
        op_detach(only);
    else
        error_at(module->location, "without an implicit module, a file must hold exactly one op");
    op_drop_references(module);
    op_erase(module);
    return only;
}

static PlOp *parse_document(PlParser *parser) {
    PlOp *module = top_level_create(parser->document->file);
    if (parse_top_level(parser, op_body(module, 0)) && resolve_pending_locations(parser, module))
        return top_level_finish(module);
    parser_discard(parser, op_region(module, 0));
    op_erase(module);
    return NULL;
}

PlOp *document_read(Document *document, UnreadBodies *unread) {
    Str byte_order_mark = str("\xEF\xBB\xBF");
    Str *text = &document->source.text;
    if (str_starts_with(*text, byte_order_mark))
        *text = str_drop(*text, byte_order_mark.length);
    const char *complaint = check_encoding(*text);
    if (complaint) {
        error_at(location_in_file(document->file, 0, 0), "%s", complaint);
        return NULL;
    }
    PlParser *parser = parser_at_start(document);
    Listener *listener = listeners_mute();
    PlOp *module = parse_document(parser);
    listeners_restore(listener);
    if (module)
        op_adopt_external_resources(module, &document->external_resources);
    SWAP(*unread, parser->unread_bodies);
    parser_destroy(parser);
    return module;
}

PlOp *parse_source(Source source) {
    Document document;
    document_open(&document, source);
    PlOp *module = document_read(&document, &(UnreadBodies){0});
    document_close(&document);
    return module;
}

// One type or attribute

static PlParser *open_text(Document *document, Str text, const Embedding *embedding) {
    char *padded = scratch_allocate_zeroed(text.length + SOURCE_PADDING);
    array_move(padded, text.data, text.length);
    document_open(document,
                  (Source){.name = str("<text>"), .text = {padded, text.length}, .first_line = 1});
    document->embedding = embedding;
    return parser_at_start(document);
}

// Returns whether what has been read was all of the text.
static bool close_text(PlParser *parser, bool is_read) {
    bool is_whole = is_read && expect(parser, TOKEN_END);
    document_close(parser->document);
    parser_destroy(parser);
    return is_whole;
}

PlType *parse_embedded_type(Str text, const Embedding *embedding) {
    Document document;
    PlParser *parser = open_text(&document, text, embedding);
    PlType *type = parse_type(parser);
    return close_text(parser, type != NULL) ? type : NULL;
}

PlAttr *parse_embedded_attr(Str text, const Embedding *embedding) {
    Document document;
    PlParser *parser = open_text(&document, text, embedding);
    PlAttr *attr = parse_attr(parser);
    return close_text(parser, attr != NULL) ? attr : NULL;
}

PlType *parse_type_text(Str text) {
    return parse_embedded_type(text, NULL);
}

PlAttr *parse_attr_text(Str text) {
    return parse_embedded_attr(text, NULL);
}
