// Reads a property as custom syntax has it: without what its kind makes plain.
#include "text/parse/state.h"

// The type that the text leaves out, or null.
static PlType *implied_type(const Property *property) {
    switch (property->kind) {
    case PROPERTY_STRING:
        return type_none();
    case PROPERTY_TYPED:
        return property->type.only_type;
    default:
        return property_integer_type(property->kind);
    }
}

static PlAttr *parse_plain_property(PlParser *parser, const Property *property) {
    Position position = here(parser);
    PlAttr *value = parse_attr_with_type(parser, implied_type(property));
    if (!value || attr_meets(value, property->kind))
        return value;
    parse_error(parser, position, "'%.*s' must be of kind '%.*s', but is %s",
                STR_ARGS(property->name), STR_ARGS(property->kind_text), attr_text(value));
    return NULL;
}

PlAttr *parse_property(PlParser *parser, const Property *property) {
    switch (property->kind) {
    case PROPERTY_SYMBOL_NAME:
        return parse_symbol_name(parser);
    case PROPERTY_ENUM:
        return parse_enum(parser, property->enum_def);
    case PROPERTY_CUSTOM:
        return parse_custom_attr(parser, property->kind_def);
    default:
        if (at(parser, '[') && property_array_element(property->kind))
            return parse_stripped_array(parser, property_array_element(property->kind));
        return parse_plain_property(parser, property);
    }
}

bool parse_at_property(const PlParser *parser, const Property *property) {
    switch (property->kind) {
    case PROPERTY_SYMBOL_NAME:
    case PROPERTY_FLAT_SYMBOL_REF:
    case PROPERTY_SYMBOL_REF:
        return at(parser, TOKEN_SYMBOL);
    case PROPERTY_STRING:
        return at(parser, TOKEN_STRING);
    case PROPERTY_ENUM:
        return parse_at_enum(parser, property->enum_def);
    case PROPERTY_CUSTOM:
        return at(parser, '<') || at(parser, TOKEN_HASH);
    case PROPERTY_TYPE:
        return parse_at_type(parser);
    case PROPERTY_DICTIONARY:
        return at(parser, '{');
    default:
        // A brace starts the op's own dictionary, or a region.
        return !at(parser, '{') && parse_at_attr(parser);
    }
}
