// Reads `dense_resource<name>`, and the `{-# #-}` section that holds the data.
#include "number/hex.h"
#include "text/parse/state.h"

// A blob starts with its alignment, in four bytes.
enum { ALIGNMENT_DIGITS = 8 };

static Resource *parse_resource_name(PlParser *parser) {
    Str name;
    if (parser->is_ahead || !parse_keyword_or_string(parser, &name))
        return NULL;
    Document *document = parser->document;
    PlAttr *key = attr_string(name);
    if (document->embedding && map_contains(document->embedding->resources, key))
        return map_get(document->embedding->resources, key);
    MapEntry *entry = map_entry(&document->resources, key);
    if (!entry->pointer) {
        entry->pointer = resource_create(key);
        vec_push(&document->all_resources, entry->pointer);
    }
    return entry->pointer;
}

PlAttr *parse_dense_resource(PlParser *parser, PlType *type) {
    Resource *resource = expect(parser, '<') ? parse_resource_name(parser) : NULL;
    if (!resource || !expect(parser, '>'))
        return NULL;
    Position position = here(parser);
    if (!type)
        type = parse_colon_type(parser);
    if (!type)
        return NULL;
    if (type_is_shaped(type))
        return attr_resource(type, resource);
    parse_error(parser, position, "a resource needs a shaped type, not %s", type_text(type));
    return NULL;
}

static bool parse_blob(PlParser *parser, void *data UNUSED) {
    Resource *resource = parse_resource_name(parser);
    if (!resource || !expect(parser, ':'))
        return false;
    Position position = here(parser);
    Str digits;
    if (!parse_hex_string(parser, &digits))
        return false;
    if (digits.length < ALIGNMENT_DIGITS)
        return parse_error(parser, position, "a blob starts with its alignment, in four bytes");
    uint8_t bytes[ALIGNMENT_DIGITS / 2];
    hex_decode(digits.data, sizeof bytes, bytes);
    Int alignment = int_load(32, bytes);
    if (!int_is_zero(alignment) && !int_is_power_of_two(alignment))
        return parse_error(parser, position,
                           "a blob's alignment must be a power of two, but is %" PRIu64,
                           int_to_unsigned(alignment));
    resource_set_hex(resource, (uint32_t)int_to_unsigned(alignment),
                     str_drop(digits, ALIGNMENT_DIGITS), parser->document->source.outlives_context);
    return true;
}

static bool parse_dialect_resources(PlParser *parser, void *data UNUSED) {
    Position position = here(parser);
    Str dialect;
    if (!parse_any_keyword(parser, &dialect) || !expect(parser, ':'))
        return false;
    return parse_list(parser, DELIMITER_BRACE, parse_blob, NULL) &&
           (str_is(dialect, "builtin") ||
            parse_error(parser, position, "only the builtin dialect has resources, not '%s'",
                        excerpt(dialect)));
}

static bool parse_external_entry(PlParser *parser, void *owner) {
    Str key;
    if (!parse_keyword_or_string(parser, &key) || !expect(parser, ':'))
        return false;
    Str value = token_text(parser);
    if (!take(parser, TOKEN_STRING) && !parse_optional_keyword(parser, "true") &&
        !parse_optional_keyword(parser, "false"))
        return parse_unexpected(parser, "a string, 'true' or 'false'");
    external_resources_add(&parser->document->external_resources, *(Str *)owner, key, value);
    return true;
}

static bool parse_external_resources(PlParser *parser, void *data UNUSED) {
    Str owner;
    return parse_any_keyword(parser, &owner) && expect(parser, ':') &&
           parse_list(parser, DELIMITER_BRACE, parse_external_entry, &owner);
}

static bool parse_section(PlParser *parser, void *data UNUSED) {
    ItemParser parse_group;
    if (parse_optional_keyword(parser, "dialect_resources"))
        parse_group = parse_dialect_resources;
    else if (parse_optional_keyword(parser, "external_resources"))
        parse_group = parse_external_resources;
    else
        return parse_unexpected(parser, "'dialect_resources' or 'external_resources'");
    return expect(parser, ':') && parse_list(parser, DELIMITER_BRACE, parse_group, NULL);
}

bool parse_metadata(PlParser *parser) {
    if (!expect(parser, TOKEN_METADATA_BEGIN))
        return false;
    if (!at(parser, TOKEN_METADATA_END) && !parse_list(parser, DELIMITER_NONE, parse_section, NULL))
        return false;
    return expect(parser, TOKEN_METADATA_END);
}
