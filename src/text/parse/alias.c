// Reads the definitions of aliases, and their uses.
//
// Half of a text with debug information is such definitions. An outline only notes where they are,
// and each is read at its first use, by the thread that reads the function with that use.
#include "text/parse/state.h"

bool parse_at_alias(const PlParser *parser) {
    return *parser->lexer.end != '<' && !has_dot(token_text(parser));
}

// Definitions

static AliasMeaning parse_attr_meaning(PlParser *parser) {
    PlLocation location;
    if (parse_at_keyword(parser, "loc"))
        return parse_whole_location(parser, &location) ? meaning_of_location(location) : NO_MEANING;
    PlAttr *attr = parse_attr(parser);
    return attr_is(attr, ATTR_LOCATION) ? meaning_of_location(attr->location) : (uintptr_t)attr;
}

// The rest of the line, if that is short and another definition comes next; or nothing.
static Str guess_definition(Position start, Position text_end) {
    enum { LONGEST_DEFERRED = 4 << 10 };
    Position end = memchr(start, '\n', MIN((size_t)(text_end - start), LONGEST_DEFERRED));
    return end && end[1] == '#' ? str_between(start, end) : (Str){0};
}

// These are the kinds that come in great numbers.
static bool skip_meaning(PlParser *parser) {
    if (parser->document->reading != READING_OUTLINE ||
        !(at(parser, TOKEN_HASH) || parse_at_keyword(parser, "loc")))
        return false;
    Str text = guess_definition(here(parser), parser->lexer.text_end);
    if (text.length == 0)
        return false;
    lexer_resume_at(&parser->lexer, text.data + text.length);
    return true;
}

bool parse_alias_definition(PlParser *parser) {
    Str name = token_text(parser);
    bool is_type = at(parser, TOKEN_BANG);
    if (has_dot(name))
        return parse_error(parser, name.data, "a name with a '.' is a dialect's, and no alias");
    AliasSlot *slot = alias_table_slot(&parser->document->aliases, name);
    if (slot->text)
        return parse_error(parser, name.data, "the alias '%s' is defined twice", excerpt(name));
    advance(parser);
    if (!expect(parser, '='))
        return false;
    Position text = here(parser);
    if (!is_type && skip_meaning(parser)) {
        vec_push(&parser->document->deferred_aliases, slot);
    } else {
        AliasMeaning meaning = is_type ? (uintptr_t)parse_type(parser) : parse_attr_meaning(parser);
        if (meaning == NO_MEANING)
            return false;
        atomic_store_explicit(&slot->meaning, meaning, memory_order_relaxed);
    }
    slot->text = text;
    return true;
}

// Definitions that an outline has skipped

// It must have ended where the outline went on.
static AliasMeaning parse_skipped_meaning(PlParser *parser) {
    Str text = guess_definition(here(parser), parser->lexer.text_end);
    AliasMeaning meaning = parse_attr_meaning(parser);
    return here(parser) == text.data + text.length + 1 ? meaning : NO_MEANING;
}

// Two threads that read one at the same time find the same meaning.
static NOINLINE AliasMeaning read_deferred(PlParser *parser, AliasSlot *slot) {
    if (parser->has_failed_in_alias)
        return NO_MEANING;
    Lexer lexer = parser->lexer;
    Position horizon = parser->horizon;
    bool was_in_alias = parser->is_in_deferred_alias;
    parser->horizon = slot->text;
    parser->is_in_deferred_alias = true;
    lexer_resume_at(&parser->lexer, slot->text);
    AliasMeaning meaning = parse_skipped_meaning(parser);
    parser->lexer = lexer;
    parser->horizon = horizon;
    parser->is_in_deferred_alias = was_in_alias;
    parser->has_failed_in_alias |= meaning == NO_MEANING;
    if (meaning == NO_MEANING)
        return NO_MEANING;
    if (!means_location(meaning))
        phrases_hold(parser->phrases, meant_attr(meaning));
    atomic_store_explicit(&slot->meaning, meaning, memory_order_release);
    return meaning;
}

static inline AliasMeaning meaning_in(PlParser *parser, AliasSlot *slot) {
    AliasMeaning meaning = atomic_load_explicit(&slot->meaning, memory_order_acquire);
    return meaning != NO_MEANING ? meaning : read_deferred(parser, slot);
}

bool parse_unused_aliases(PlParser *parser) {
    const Document *document = parser->document;
    bool is_read = true;
    for (uint32_t i = 0; is_read && i < document->deferred_aliases.count; i++) {
        ScratchMark mark = scratch_mark();
        is_read = meaning_in(parser, document->deferred_aliases.items[i]) != NO_MEANING;
        scratch_release(mark);
    }
    return is_read;
}

// Uses

AliasMeaning alias_meaning(PlParser *parser, Str name, Position horizon) {
    AliasSlot *slot = alias_table_find(&parser->document->aliases, name);
    return slot && slot->text && slot->text < horizon ? meaning_in(parser, slot) : NO_MEANING;
}

// No name with a dot has been defined.
AliasMeaning parse_peek_alias(PlParser *parser, Position horizon) {
    if ((!at(parser, TOKEN_HASH) && !at(parser, TOKEN_BANG)) || *parser->lexer.end == '<')
        return NO_MEANING;
    return alias_meaning(parser, token_text(parser), horizon);
}

AliasMeaning parse_alias_use(PlParser *parser) {
    AliasMeaning meaning = parse_peek_alias(parser, parser->horizon);
    if (meaning != NO_MEANING)
        advance(parser);
    else
        parse_error(parser, here(parser), "the alias '%s' is not defined",
                    excerpt(token_text(parser)));
    return meaning;
}
