// Reads what starts with `!` or `#` and is no alias: the types, attributes and enums of dialects.
#include "text/parse/state.h"

// Dialects that are not registered. Their text is kept as it is.

static Position skip_quoted(Position at, Position text_end) {
    for (at++; at < text_end && *at != '"' && *at != '\n'; at++)
        at += *at == '\\';
    return at < text_end && *at == '"' ? at : NULL;
}

// Just after the bracket that closes the `<` at `start`, or null after an error.
static Position skip_brackets(PlParser *parser, Position start) {
    static const char opening[] = "<[({";
    static const char closing[] = ">])}";
    LIST(char) awaited = {0};
    for (Position at = start; at < parser->lexer.text_end; at++) {
        const char *bracket = memchr(opening, *at, sizeof opening - 1);
        if (bracket) {
            list_push(&awaited, closing[bracket - opening]);
        } else if (at[0] == '-' && at[1] == '>') {
            at++;
        } else if (*at == '"') {
            at = skip_quoted(at, parser->lexer.text_end);
            if (!at)
                break;
        } else if (memchr(closing, *at, sizeof closing - 1)) {
            if (*at != list_last(awaited))
                break;
            if (--awaited.count == 0)
                return at + 1;
        }
    }
    parse_error(parser, start, "the brackets and quotes after this '<' do not pair up");
    return NULL;
}

static bool is_dialect_name(Str name) {
    return name.length > 0 && !is_digit(*name.data) && *name.data != '$' &&
           !memchr(name.data, '-', name.length);
}

// The body is `name<...>` in `!dialect.name<...>`, and what the brackets hold in `!dialect<...>`.
static bool parse_opaque_body(PlParser *parser, Str dialect, Str *body) {
    Str name = token_text(parser);
    if (!current_context()->options.allow_unregistered_dialects)
        return unknown_kind(parser, name.data, name);
    if (!is_dialect_name(dialect))
        return parse_error(parser, name.data, "'%s' is no name for a dialect", excerpt(dialect));
    Position end = parser->lexer.end;
    if (*end == '<')
        end = skip_brackets(parser, end);
    if (!end)
        return false;
    *body = str_between(dialect.data + dialect.length + 1, has_dot(name) ? end : end - 1);
    lexer_skip_to(&parser->lexer, end);
    return true;
}

// Registered dialects

static Str dialect_of_token(const PlParser *parser) {
    return str_before(str_drop(token_text(parser), 1), '.');
}

// `!dialect.name`, or `!dialect<name`, after which a `>` is still to come.
typedef struct KindName {
    Position position;
    Str text; // with its `!` or `#`, and a dot
    bool is_enclosed;
} KindName;

static bool parse_kind_name(PlParser *parser, KindName *name) {
    *name = (KindName){here(parser), token_text(parser), !has_dot(token_text(parser))};
    advance(parser);
    if (!name->is_enclosed)
        return true;
    Str word;
    if (!expect(parser, '<') || !parse_any_keyword(parser, &word))
        return false;
    name->text = str(str_format("%.*s.%.*s", STR_ARGS(name->text), STR_ARGS(word)));
    return true;
}

static bool has_stateful_parse(const PlKindDef *def) {
    return def->parse && !(def->traits & PL_STATELESS_PARSE) && !kind_is_built_in(def);
}

static PlAttr *parse_parameters(PlParser *parser, const PlKindDef *def) {
    if (has_stateful_parse(def) && !parse_may_call_stateful_hook(parser))
        return NULL;
    Position position = here(parser);
    PlAttr *parameters = def->parse ? def->parse(parser, def->user_data)
                                    : parse_attr_list(parser, DELIMITER_OPTIONAL_ANGLE);
    const char *complaint =
        parameters && def->check ? def->check(parameters, def->user_data) : NULL;
    if (!complaint)
        return parameters;
    parse_error(parser, MIN(position, parser->lexer.previous_end), "%s", complaint);
    return NULL;
}

static PlType *parse_stripped_type(PlParser *parser, const PlKindDef *def) {
    PlAttr *parameters = enter_nesting(parser) ? parse_parameters(parser, def) : NULL;
    leave_nesting(parser);
    return parameters ? type_custom(def, parameters->elements) : NULL;
}

PlType *parse_dialect_type(PlParser *parser) {
    if (parse_at_alias(parser))
        return (PlType *)(uintptr_t)parse_alias_use(parser);
    Str dialect = dialect_of_token(parser);
    if (!dialect_named(dialect)) {
        Str body;
        return parse_opaque_body(parser, dialect, &body) ? type_opaque(dialect, body) : NULL;
    }
    KindName name;
    if (!parse_kind_name(parser, &name))
        return NULL;
    const PlKindDef *def = type_def_named(str_drop(name.text, 1));
    if (!def) {
        unknown_kind(parser, name.position, name.text);
        return NULL;
    }
    PlAttr *parameters = parse_parameters(parser, def);
    if (!parameters || (name.is_enclosed && !expect(parser, '>')))
        return NULL;
    return type_custom(def, parameters->elements);
}

PlType *parse_custom_type(PlParser *parser, const PlKindDef *def) {
    if (!at(parser, TOKEN_BANG))
        return parse_stripped_type(parser, def);
    Position position = here(parser);
    PlType *type = parse_type(parser);
    if (!type || type->def == def)
        return type;
    parse_error(parser, position, "expected !%s, but found %s", def->name, type_text(type));
    return NULL;
}

// Enums

static bool parse_enum_case(PlParser *parser, const PlEnumDef *def, uint64_t *value) {
    Position position = here(parser);
    Str name;
    if (!parse_keyword_or_string(parser, &name))
        return false;
    const PlEnumCase *found = enum_case_named(def, name);
    if (found) {
        *value |= found->value;
        return true;
    }
    Buffer names = {0};
    for (const PlEnumCase *known = def->cases; known->name; known++)
        buffer_format(&names, "%s%s", known == def->cases ? "" : ", ", known->name);
    return parse_error(parser, position, "'%s' is no case of %s, which has: %s", excerpt(name),
                       def->name, buffer_finish(&names).data);
}

bool parse_enum_value(PlParser *parser, const PlEnumDef *def, uint64_t *value) {
    *value = 0;
    do {
        if (!parse_enum_case(parser, def, value))
            return false;
    } while (def->separator && take(parser, def->separator[strspn(def->separator, " ")]));
    return true;
}

static PlAttr *parse_stripped_enum(PlParser *parser, const PlEnumDef *def) {
    bool is_angled = def->form == PL_ENUM_ANGLED;
    uint64_t value;
    if ((is_angled && !expect(parser, '<')) || !parse_enum_value(parser, def, &value) ||
        (is_angled && !expect(parser, '>')))
        return NULL;
    return attr_enum(def, value);
}

bool parse_at_enum(const PlParser *parser, const PlEnumDef *def) {
    if (def->form == PL_ENUM_ANGLED)
        return at(parser, '<') || at(parser, TOKEN_HASH);
    return at(parser, TOKEN_STRING) ||
           (at(parser, TOKEN_WORD) && enum_case_named(def, token_text(parser)));
}

static PlAttr *wrong_attr(PlParser *parser, Position position, const char *wanted, PlAttr *found) {
    parse_error(parser, position, "expected #%s, but found %s", wanted, attr_text(found));
    return NULL;
}

PlAttr *parse_enum(PlParser *parser, const PlEnumDef *def) {
    if (!at(parser, TOKEN_HASH))
        return parse_stripped_enum(parser, def);
    Position position = here(parser);
    PlAttr *attr = parse_attr(parser);
    return !attr || enum_accepts(def, attr) ? attr : wrong_attr(parser, position, def->name, attr);
}

// Attributes

static PlAttr *parse_stripped_attr(PlParser *parser, const PlKindDef *def) {
    PlAttr *parameters = enter_nesting(parser) ? parse_parameters(parser, def) : NULL;
    leave_nesting(parser);
    return parameters ? attr_custom(def, parameters->elements, NULL) : NULL;
}

PlAttr *parse_custom_attr(PlParser *parser, const PlKindDef *def) {
    if (!at(parser, TOKEN_HASH))
        return parse_stripped_attr(parser, def);
    Position position = here(parser);
    PlAttr *attr = parse_attr(parser);
    if (!attr || attr_is_custom(attr, def))
        return attr;
    return wrong_attr(parser, position, def->name, attr);
}

static PlAttr *parse_registered_attr(PlParser *parser, Spelling *slot) {
    if (spelling_is(slot, token_text(parser))) {
        advance(parser);
        return parse_stripped_attr(parser, slot->meaning);
    }
    KindName name;
    if (!parse_kind_name(parser, &name))
        return NULL;
    const PlEnumDef *enum_def = enum_def_named(str_drop(name.text, 1));
    const PlKindDef *def = enum_def ? NULL : attr_def_named(str_drop(name.text, 1));
    if (def && !name.is_enclosed)
        *slot = (Spelling){name.text, def};
    PlAttr *attr = NULL;
    if (def)
        attr = parse_stripped_attr(parser, def);
    else if (enum_def)
        attr = parse_stripped_enum(parser, enum_def);
    else
        unknown_kind(parser, name.position, name.text);
    return attr && (!name.is_enclosed || expect(parser, '>')) ? attr : NULL;
}

// Leaves `type` as it is if there is none. `none` becomes null.
static bool parse_trailing_type(PlParser *parser, PlType **type) {
    if (!parse_optional_colon_type(parser, type))
        return false;
    if (*type && (*type)->kind == TYPE_NONE)
        *type = NULL;
    return true;
}

PlAttr *parse_dialect_attr(PlParser *parser, PlType *type) {
    if (parse_at_alias(parser))
        return meant_attr(parse_alias_use(parser));
    Spelling *slot = spelling_slot(&parser->name_spellings, token_text(parser));
    if (!spelling_is(slot, token_text(parser)) && !dialect_named(dialect_of_token(parser))) {
        Str dialect = dialect_of_token(parser);
        Str body;
        bool is_read =
            parse_opaque_body(parser, dialect, &body) && parse_trailing_type(parser, &type);
        return is_read ? attr_opaque(dialect, body, type) : NULL;
    }
    PlAttr *attr = parse_registered_attr(parser, slot);
    if (!attr || !parse_trailing_type(parser, &type))
        return NULL;
    if (!type || attr->kind != ATTR_CUSTOM)
        return attr;
    return attr_custom(attr->custom.def, attr->custom.parameters->elements, type);
}
