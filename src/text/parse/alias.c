// Reads the definitions of aliases, and their uses.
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
    if (!attr)
        return NO_MEANING;
    if (attr->kind == ATTR_LOCATION)
        return meaning_of_location(attr->location);
    held_attrs_add(&parser->document->named_attrs, attr);
    return (uintptr_t)attr;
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
    AliasMeaning meaning = is_type ? (uintptr_t)parse_type(parser) : parse_attr_meaning(parser);
    if (meaning != NO_MEANING)
        *slot = (AliasSlot){text, meaning};
    return meaning != NO_MEANING;
}

// Uses

AliasMeaning alias_meaning(const PlParser *parser, Str name, Position horizon) {
    const AliasSlot *slot = alias_table_find(&parser->document->aliases, name);
    return slot && slot->text && slot->text < horizon ? slot->meaning : NO_MEANING;
}

// No name with a dot has been defined.
AliasMeaning parse_peek_alias(const PlParser *parser, Position horizon) {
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
