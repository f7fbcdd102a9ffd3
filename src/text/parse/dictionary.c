// Reads dictionaries, and remembers those that come again.
#include "text/parse/state.h"

typedef struct Entries {
    NamedAttrs *list;
    Map names;
} Entries;

static bool parse_entry(PlParser *parser, void *data) {
    Entries *entries = data;
    Position position = here(parser);
    Str name;
    if (!at(parser, TOKEN_WORD) && !at(parser, TOKEN_STRING))
        return parse_expected(parser, "an attribute's name");
    if (!parse_keyword_or_string(parser, &name))
        return false;
    if (name.length == 0)
        return parse_error(parser, position, "an attribute's name cannot be empty");
    NamedAttr entry = {.name = attr_string(name)};
    if (!map_add(&entries->names, entry.name))
        return parse_error(parser, position, "the dictionary has '%s' twice", excerpt(name));
    entry.value = take(parser, '=') ? parse_attr(parser) : attr_unit();
    if (!entry.value)
        return false;
    list_push(entries->list, entry);
    return true;
}

// A dictionary as it was read. The attribute is there if the text has been remembered.
typedef struct Dictionary {
    NamedAttrs entries;
    PlAttr *attr;
} Dictionary;

// What is within another attribute is not looked up, since its text has been searched already.
static Str guess_dictionary(const PlParser *parser) {
    enum { LONGEST_PHRASE = 8 << 10 };
    bool is_outermost = at(parser, '{') && parser->nesting_depth == 0;
    Position end = is_outermost ? guess_closing(here(parser), '}', LONGEST_PHRASE) : NULL;
    return end ? str_between(here(parser), end) : (Str){0};
}

// Only a text that is in order is remembered, so the attribute has its entries as the text does.
static void remember_dictionary(PlParser *parser, Str text, NamedAttrs entries) {
    if (named_attrs_sorted(entries).items != entries.items)
        return;
    PlAttr *attr = attr_dictionary(entries);
    phrases_hold(parser->phrases, attr);
    *(PlAttr **)phrase_store(parser->phrases, text, sizeof attr) = attr;
}

static bool read_dictionary(PlParser *parser, Dictionary *dictionary) {
    Str text = guess_dictionary(parser);
    Recall recall = text.length > 0 ? phrase_recall(parser->phrases, text) : (Recall){0};
    if (recall.meaning) {
        PlAttr *attr = *(PlAttr *const *)recall.meaning;
        *dictionary = (Dictionary){attr->entries, attr};
        lexer_resume_at(&parser->lexer, text.data + text.length);
        return true;
    }
    *dictionary = (Dictionary){0};
    uint32_t mark = diagnostics_mark();
    uint32_t stateful_calls = parser->stateful_calls;
    if (!parse_list(parser, DELIMITER_BRACE, parse_entry, &(Entries){&dictionary->entries}))
        return false;
    if (recall.was_missed && parser->lexer.previous_end == text.data + text.length &&
        diagnostics_mark() == mark && parser->stateful_calls == stateful_calls)
        remember_dictionary(parser, text, dictionary->entries);
    return true;
}

static PlAttr *dictionary_attr(Dictionary dictionary) {
    return dictionary.attr ? dictionary.attr : attr_dictionary(dictionary.entries);
}

bool parse_entries(PlParser *parser, NamedAttrs *entries) {
    Dictionary dictionary;
    bool is_read = read_dictionary(parser, &dictionary);
    *entries = dictionary.entries;
    return is_read;
}

PlAttr *parse_dictionary(PlParser *parser) {
    Dictionary dictionary;
    return read_dictionary(parser, &dictionary) ? dictionary_attr(dictionary) : NULL;
}

bool parse_optional_dictionary(PlParser *parser, PlAttr **dictionary) {
    Dictionary read = {0};
    if (at(parser, '{') && !read_dictionary(parser, &read))
        return false;
    *dictionary = read.entries.count > 0 ? dictionary_attr(read) : NULL;
    return true;
}

bool parse_attr_dict(PlParser *parser, PlOpState *state) {
    if (LIKELY(!at(parser, '{')))
        return true;
    NamedAttrs entries = {0};
    if (!parse_entries(parser, &entries))
        return false;
    state_set_attrs(state, entries);
    return true;
}

bool parse_attr_dict_with_keyword(PlParser *parser, PlOpState *state) {
    if (!parse_optional_keyword(parser, "attributes"))
        return true;
    return at(parser, '{') ? parse_attr_dict(parser, state) : parse_expected_token(parser, '{');
}
